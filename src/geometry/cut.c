#include "geometry/cut.h"

#include "base/trig.h"
#include "geometry/cut_curve.h"
#include "geometry/polygon.h"

static bool is_size(float size) { return within(size, CAROM_MIN_SIZE, CAROM_MAX_SIZE); }

// A core too thin to survive rounding becomes a line or a point: a capsule or a circle.
static int32_t cut_box(const CaromGeometry *box, HullSink *sink) {
  float radius = box->radius;
  if (!is_size(box->width) || !is_size(box->height) ||
      !within(radius, 0.0F, 0.5F * minf(box->width, box->height))) {
    return CAROM_BAD_VALUE;
  }
  Vec half = vec(0.5F * box->width - radius, 0.5F * box->height - radius);
  float noise = radius > 0.0F ? 5e-7F * (box->width + box->height + length(box->offset)) : 0.0F;
  half = vec(half.x > noise ? half.x : 0.0F, half.y > noise ? half.y : 0.0F);
  sink_add_rectangle(sink, neg(half), half, radius);
  return CAROM_OK;
}

static int32_t cut_capsule(float height, float radius, HullSink *sink) {
  if (!within(height, 0.0F, CAROM_MAX_SIZE) || !is_size(radius)) {
    return CAROM_BAD_VALUE;
  }
  Vec ends[] = {vec(0.0F, -0.5F * height), vec(0.0F, 0.5F * height)};
  sink_add(sink, ends, 2, radius);
  return CAROM_OK;
}

static int32_t cut_chain(const CaromGeometry *chain, HullSink *sink) {
  int32_t first = sink->hulls->count;
  Vec ends[2] = {chain->points[0]};
  for (int32_t i = 1; i <= chain->count; i++) {
    // A loop of two points is one segment.
    if (i == chain->count && (!chain->loop || sink->hulls->count - first < 2)) {
      break;
    }
    ends[1] = chain->points[i % chain->count];
    int32_t before = sink->hulls->count;
    sink_add(sink, ends, 2, 0.0F);
    if (sink->hulls->count > before) {
      ends[0] = ends[1];
    }
  }
  return CAROM_OK;
}

static int32_t cut_points(const CaromGeometry *geometry, HullSink *sink) {
  if (geometry->count > CAROM_MAX_POINTS) {
    return CAROM_TOO_LARGE;
  }
  if (geometry->count == 0) {
    return CAROM_NO_AREA;
  }
  if (geometry->count < 0 || !geometry->points) {
    return CAROM_BAD_VALUE;
  }
  for (int32_t i = 0; i < geometry->count; i++) {
    if (!vec_bounded(geometry->points[i], CAROM_MAX_SIZE)) {
      return CAROM_BAD_VALUE;
    }
  }
  if (geometry->kind == CAROM_POLYGON) {
    return cut_polygon(geometry, sink);
  }
  return geometry->smooth ? cut_smooth_chain(geometry, sink) : cut_chain(geometry, sink);
}

static int32_t cut_by_kind(const CaromGeometry *geometry, HullSink *sink) {
  switch (geometry->kind) {
  case CAROM_CIRCLE:
    return cut_capsule(0.0F, geometry->radius, sink);
  case CAROM_BOX:
    return cut_box(geometry, sink);
  case CAROM_CAPSULE:
    return cut_capsule(geometry->length, geometry->radius, sink);
  case CAROM_ARC:
    return cut_arc(geometry, sink);
  case CAROM_POLYGON:
  case CAROM_CHAIN:
    return cut_points(geometry, sink);
  default:
    return CAROM_BAD_VALUE;
  }
}

// Checks the placement, and turns the sink to it.
static bool place_sink(const CaromGeometry *geometry, HullSink *sink) {
  if (!vec_bounded(geometry->offset, CAROM_MAX_SIZE) ||
      !bounded(geometry->angle, CAROM_MAX_FACTOR)) {
    return false;
  }
  sink->frame = (Transform){geometry->offset, rotation_of(wrap_angle(geometry->angle))};
  return true;
}

static int32_t cut_solid(const CaromGeometry *geometry, HullSink *sink) {
  int32_t first = sink->hulls->count;
  int32_t error = place_sink(geometry, sink) ? cut_by_kind(geometry, sink) : CAROM_BAD_VALUE;
  return error || sink->hulls->count > first ? error : CAROM_NO_AREA;
}

// Appends the legend's parts, each labelled with its place in the legend as its `block`. The full
// tile's one part comes first. Returns the number of tiles, or a CaromError.
static int32_t cut_legend(const CaromTileMap *given, HullSink *sink) {
  sink->frame.rotation.x = 1.0F;
  sink_add_rectangle(sink, vec(-0.5F, -0.5F), vec(0.5F, 0.5F), 0.0F);
  int32_t tile = CAROM_TILE_FULL;
  if (given->legend_count < 0 || (given->legend_count > 0 && !given->legend)) {
    return CAROM_BAD_VALUE;
  }
  for (int32_t i = 0; i < given->legend_count; i++) {
    const CaromTileShape *entry = &given->legend[i];
    if (entry->tile != tile + 1 && (entry->tile != tile || i == 0)) {
      return CAROM_BAD_VALUE;
    }
    tile = entry->tile;
    sink->label.block = i;
    int32_t error = cut_solid(&entry->shape.geometry, sink);
    if (error || sink->hulls->count > CAROM_MAX_LEGEND + 1) {
      return error ? error : CAROM_TOO_LARGE;
    }
  }
  return tile + 1;
}

// Returns whether the pieces are few enough, and all within the limit on size.
static bool fill_map(TileMap *map, const CaromShapeDef *shape, const HullSink *legend) {
  const CaromTileMap *given = shape->geometry.tiles;
  int32_t *starts = map_starts(map);
  bool in_range = true;
  for (int32_t i = 0; i < map->part_count; i++) {
    CaromTileShape entry = {.tile = CAROM_TILE_FULL};
    if (i > 0) {
      entry = given->legend[legend->labels->at[i].block];
    }
    const Hull *hull = &legend->hulls->at[i];
    if (!(entry.overrides >> offsetof(CaromSurface, break_impulse) / sizeof(uint32_t) & 1)) {
      entry.shape.surface.break_impulse = shape->surface.break_impulse;
    }
    map_parts(map)[i] = (TilePart){*hull, entry.shape.surface, entry.overrides};
    starts[entry.tile + 1] = i + 1;
    in_range &= is_part_in_range(map, hull);
  }
  uint16_t *cells = map_cells(map);
  int64_t pieces = 0;
  for (int32_t cell = 0; cell < map->columns * map->rows; cell++) {
    int32_t tile = cells[cell] = given->cells[cell];
    pieces += tile < map->tile_count ? starts[tile + 1] - starts[tile] : 0;
  }
  return pieces <= CAROM_MAX_TILES && in_range;
}

// Appends the map to `maps`.
static int32_t build_map(const CaromShapeDef *shape, Transform frame, HullSink *legend,
                         TileMapTable *maps) {
  const CaromTileMap *given = shape->geometry.tiles;
  if (!given || given->columns < 0 || given->rows < 0) {
    return CAROM_BAD_VALUE;
  }
  int64_t cells = (int64_t)given->columns * given->rows;
  if (cells > CAROM_MAX_TILES) {
    return CAROM_TOO_LARGE;
  }
  if (cells && !given->cells) {
    return CAROM_BAD_VALUE;
  }
  TileMap head = {.frame = frame,
                  .size = given->cell_size,
                  .columns = cells ? given->columns : 1,
                  .rows = cells ? given->rows : 0,
                  .tile_count = cut_legend(given, legend)};
  if (legend->out_of_memory || head.tile_count < 0) {
    return legend->out_of_memory ? CAROM_NO_MEMORY : head.tile_count;
  }
  head.part_count = legend->hulls->count;
  int32_t error = check_map_counts(&head);
  if (error) {
    return error;
  }
  head.length = map_length(&head);
  if (!RESERVE_MORE(*maps, head.length)) {
    return CAROM_NO_MEMORY;
  }
  TileMap *map = __builtin_memset(maps->at + maps->count, 0, head.length * sizeof(F4));
  *map = head;
  maps->count += head.length;
  return fill_map(map, shape, legend) ? check_map_cells(map) : CAROM_TOO_LARGE;
}

static int32_t cut_map(const CaromShapeDef *shape, HullSink *sink, TileMapTable *maps) {
  HullTable parts = {0};
  LabelTable labels = {0};
  int32_t start = maps->count;
  int32_t error =
      place_sink(&shape->geometry, sink)
          ? build_map(shape, sink->frame, &(HullSink){.hulls = &parts, .labels = &labels}, maps)
          : CAROM_BAD_VALUE;
  table_free(&parts.raw);
  table_free(&labels.raw);
  if (!error) {
    const TileMap *map = (const TileMap *)&maps->at[start];
    for (int32_t block = 0; block < block_count(map) && !sink->out_of_memory; block++) {
      cut_block(map, block, sink);
    }
  }
  return error;
}

int32_t cut_labelled(const CaromShapeDef *shape, HullTable *hulls, LabelTable *labels,
                     TileMapTable *maps) {
  const CaromGeometry *geometry = &shape->geometry;
  HullSink sink = {.hulls = hulls, .labels = labels};
  int32_t error = is_tile_map(geometry) ? cut_map(shape, &sink, maps) : cut_solid(geometry, &sink);
  return sink.out_of_memory ? CAROM_NO_MEMORY : error;
}

int32_t cut_geometry(const CaromGeometry *geometry, HullTable *hulls) {
  if (!geometry) {
    return CAROM_BAD_VALUE;
  }
  int32_t first = hulls->count;
  TileMapTable maps = {0};
  int32_t error =
      cut_labelled(&(CaromShapeDef){CAROM_DEFAULT_SURFACE(), *geometry}, hulls, NULL, &maps);
  table_free(&maps.raw);
  if (error) {
    hulls->count = first;
  }
  return error;
}
