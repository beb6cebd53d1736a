// Snapshots, hashes and saved worlds.
#include "api/handles.h"
#include "persist/hash.h"
#include "persist/image.h"
#include "persist/snapshot.h"
#include "persist/validate.h"

int32_t carom_world_sections(CaromHandle world, CaromSection *out) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  return out ? list_sections(found, out) : CAROM_BAD_VALUE;
}

int32_t carom_world_reopen(CaromHandle world, CaromSection *sections, int32_t count) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  return sections && reopen_sections(found, sections, count) ? CAROM_OK : CAROM_BAD_VALUE;
}

int32_t carom_world_hash(CaromHandle world, uint32_t *out) {
  World *found = view_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  if (!out) {
    return CAROM_BAD_VALUE;
  }
  uint64_t hash = world_hash(found);
  out[0] = (uint32_t)(hash >> 32);
  out[1] = (uint32_t)hash;
  return CAROM_OK;
}

int32_t carom_world_save(CaromHandle world, uint8_t *out, int32_t capacity) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  if (capacity < 0 || (capacity > 0 && !out)) {
    return CAROM_BAD_VALUE;
  }
  uint64_t bytes = image_size(found);
  if (bytes > INT32_MAX) {
    return CAROM_TOO_LARGE;
  }
  if (bytes <= (uint32_t)capacity) {
    image_write(found, out);
  }
  return (int32_t)bytes;
}

CaromHandle carom_world_load(const uint8_t *image, int32_t bytes) {
  if (!image || bytes < 0) {
    return CAROM_BAD_VALUE;
  }
  World *world = NULL;
  int32_t error = image_read(image, (uint32_t)bytes, &world);
  return error ? error : adopt_world(world);
}

int32_t carom_world_validate(CaromHandle world) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  return are_tables_valid(found) && is_broad_phase_valid(found) ? CAROM_OK : CAROM_BAD_IMAGE;
}
