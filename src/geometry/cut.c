#include "geometry/cut.h"

#include "base/trig.h"
#include "geometry/polygon.h"
#include "geometry/tiles.h"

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
    if (i == chain->count && (chain->kind == CAROM_CHAIN || sink->hulls->count - first < 2)) {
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
  return geometry->kind == CAROM_POLYGON ? cut_polygon(geometry, sink) : cut_chain(geometry, sink);
}

static int32_t cut_by_kind(const CaromGeometry *geometry, HullSink *sink) {
  switch (geometry->kind) {
  case CAROM_CIRCLE:
    return cut_capsule(0.0F, geometry->radius, sink);
  case CAROM_BOX:
    return cut_box(geometry, sink);
  case CAROM_CAPSULE:
    return cut_capsule(geometry->height, geometry->radius, sink);
  case CAROM_POLYGON:
  case CAROM_CHAIN:
  case CAROM_LOOP:
    return cut_points(geometry, sink);
  case CAROM_TILES:
    return cut_tiles(geometry, sink);
  default:
    return CAROM_BAD_VALUE;
  }
}

int32_t cut_geometry(const CaromGeometry *geometry, HullTable *hulls) {
  if (!geometry || !vec_bounded(geometry->offset, CAROM_MAX_SIZE) ||
      !bounded(geometry->angle, CAROM_MAX_FACTOR)) {
    return CAROM_BAD_VALUE;
  }
  int32_t first = hulls->count;
  HullSink sink = {hulls, {geometry->offset, rotation_of(wrap_angle(geometry->angle))}, false};
  int32_t error = cut_by_kind(geometry, &sink);
  if (sink.out_of_memory) {
    error = CAROM_NO_MEMORY;
  } else if (!error && hulls->count == first && geometry->kind != CAROM_TILES) {
    error = CAROM_NO_AREA;
  }
  if (error) {
    hulls->count = first;
  }
  return error;
}
