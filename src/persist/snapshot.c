#include "persist/snapshot.h"

// The header and the broad phase's roots come before the tables.
#define FIXED_SECTIONS 2

int32_t list_sections(World *world, CaromSection *out) {
  out[0] = (CaromSection){&world->header, sizeof world->header, 0};
  out[1] = (CaromSection){&world->broad_phase.roots, sizeof world->broad_phase.roots, 0};
  int32_t count = FIXED_SECTIONS;
  for (int32_t i = 0; i < world_table_count; i++) {
    const TableInfo *info = &world_tables[i];
    const Table *table = world_table(world, info);
    if (info->role != TABLE_SCRATCH) {
      assert(count < CAROM_MAX_SECTIONS);
      out[count++] = (CaromSection){table->at, (uint32_t)table->count * info->row_bytes,
                                    info->role == TABLE_RARE ? world->geometry_stamp : 0};
    }
  }
  return count;
}

// Returns the stamp that the TABLE_RARE sections share, or 0 if any section does not fit.
static uint32_t check_tables(World *world, const CaromSection *section) {
  uint32_t stamp = 0;
  for (int32_t i = 0; i < world_table_count; i++) {
    const TableInfo *info = &world_tables[i];
    const Table *table = world_table(world, info);
    if (info->role == TABLE_SCRATCH) {
      continue;
    }
    uint32_t rows = section->bytes / info->row_bytes;
    bool fits = rows * info->row_bytes == section->bytes && rows <= (uint32_t)table->capacity;
    if (info->role == TABLE_RARE) {
      stamp = stamp ? stamp : section->stamp;
      fits &= stamp != 0 && section->stamp == stamp && stamp <= world->stamps_given &&
              (stamp != world->geometry_stamp || rows == (uint32_t)table->count);
    }
    if (!fits) {
      return 0;
    }
    section++;
  }
  return stamp;
}

bool reopen_sections(World *world, CaromSection *sections, int32_t count) {
  CaromSection own[CAROM_MAX_SECTIONS];
  if (count != list_sections(world, own) || sections[0].bytes != own[0].bytes ||
      sections[1].bytes != own[1].bytes) {
    return false;
  }
  uint32_t stamp = check_tables(world, sections + FIXED_SECTIONS);
  if (!stamp) {
    return false;
  }
  world->geometry_stamp = stamp;
  for (int32_t i = 0; i < count; i++) {
    sections[i].address = own[i].stamp == stamp ? NULL : own[i].address;
  }
  sections += FIXED_SECTIONS;
  for (int32_t i = 0; i < world_table_count; i++) {
    const TableInfo *info = &world_tables[i];
    if (info->role != TABLE_SCRATCH) {
      world_table(world, info)->count = (int32_t)(sections++->bytes / info->row_bytes);
    }
  }
  return true;
}
