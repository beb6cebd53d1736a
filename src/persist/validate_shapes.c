// Checks the tile maps, and that each shape lists exactly its own pieces.
#include "persist/validate.h"
#include "state/checks.h"
#include "state/pieces.h"

static bool is_map_valid(const TileMap *map, int32_t room) {
  if (room * sizeof(F4) < sizeof *map || check_map_counts(map) || map->length != map_length(map) ||
      map->length > room || check_map_cells(map) || map->tile_count <= CAROM_TILE_FULL ||
      !vec_bounded(map->frame.position, CAROM_MAX_SIZE) ||
      !within(dot(map->frame.rotation, map->frame.rotation), 0.99F, 1.01F)) {
    return false;
  }
  const int32_t *starts = map_starts(map);
  bool valid = starts[0] == 0 && starts[1] == 0 && starts[map->tile_count] == map->part_count;
  for (int32_t tile = CAROM_TILE_FULL; tile < map->tile_count; tile++) {
    valid &= starts[tile] < starts[tile + 1];
  }
  for (const TilePart *part = map_parts(map); part < map_parts(map) + map->part_count; part++) {
    valid &= is_hull_valid(&part->hull) && is_kept_surface(&part->surface) &&
             is_part_in_range(map, &part->hull);
  }
  return valid;
}

// Returns how many there are, or -1 for a fault.
static int32_t count_maps(const World *world) {
  int32_t count = 0;
  for (int32_t start = 0; start < world->tile_maps.count; count++) {
    const TileMap *map = (const TileMap *)&world->tile_maps.at[start];
    if (!is_map_valid(map, world->tile_maps.count - start) ||
        !pool_live(&world->shape_pool, map->shape) ||
        world->shapes.at[map->shape].tile_map != start + 1) {
      return -1;
    }
    start += map->length;
  }
  return count;
}

static bool is_span_valid(const World *world, int32_t shape, TileSpan span) {
  if (!world->shapes.at[shape].tile_map) {
    return is_cleared(&span, sizeof span);
  }
  const TileMap *map = shape_map(world, shape);
  return span.part < map->part_count && span.cell >= 0 && span.columns > 0 && span.rows > 0 &&
         span.cell % map->columns + span.columns <= map->columns &&
         span.cell / map->columns <= map->rows - span.rows;
}

// A handle's sign marks the pieces already met.
static bool are_pieces_listed(World *world, int32_t shape) {
  const Shape *row = &world->shapes.at[shape];
  int32_t count = 0;
  EACH_PIECE_OF_SHAPE(piece, world, shape) {
    if (!pool_live(&world->piece_pool, piece) || world->piece_pool.at[piece].handle < 0 ||
        world->pieces.at[piece].shape != shape || world->pieces.at[piece].body != row->body ||
        !is_span_valid(world, shape, world->pieces.at[piece].span)) {
      return false;
    }
    world->piece_pool.at[piece].handle |= INT32_MIN;
    count++;
  }
  return count == row->pieces && !(row->tile_map && row->first_piece);
}

bool are_shapes_valid(World *world) {
  int32_t maps = count_maps(world);
  for (int32_t shape = 1; shape < world->shapes.count; shape++) {
    maps -= world->shapes.at[shape].tile_map != 0;
  }
  bool valid = maps == 0;
  for (int32_t shape = 1; valid && shape < world->shapes.count; shape++) {
    valid = are_pieces_listed(world, shape);
  }
  for (int32_t piece = 1; piece < world->piece_pool.count; piece++) {
    valid &= pool_live(&world->piece_pool, piece) == (world->piece_pool.at[piece].handle < 0);
    world->piece_pool.at[piece].handle &= INT32_MAX;
  }
  return valid;
}
