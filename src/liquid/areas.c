#include "liquid/areas.h"

#include "geometry/cut.h"
#include "geometry/overlap.h"
#include "liquid/liquids.h"
#include "liquid/outline.h"
#include "liquid/solids.h"
#include "liquid/stage.h"
#include "liquid/tiles.h"

#include <string.h>

// A place is taken if the density there is more than this, as it is anywhere below a surface.
#define OCCUPIED 0.45F
// In spacings. Nor is a particle put this near to another.
#define CROWDING 0.6F
// Or this near to a solid, where it would be unclear which side it is on.
#define TOUCHING 0.05F
// Points count as this much further up and to the right, so that none lies on a seam.
#define SEAM 1e-3F
#define ROUNDNESS 0.01F

typedef struct {
  World *world;
  LiquidWork *work;
  Vec position; // of the area
  Vec first;    // the lattice's point (0, 0), from there
  float spacing;
} Filling;

// Leaves the hulls that have an inside in `cut`, and gives their box and area.
static int32_t cut_area(World *world, const CaromGeometry *area, Box *box, double *size) {
  world->cut.count = 0;
  int32_t error = cut_geometry(area, &world->cut);
  int32_t kept = 0;
  *box = box_empty();
  for (int32_t i = 0; !error && i < world->cut.count; i++) {
    const Hull *hull = &world->cut.at[i];
    if (!is_thin(hull)) {
      *box = box_union(*box, hull_box(hull, (Transform){.rotation = {1.0F, 0.0F}}));
      *size += hull_area(hull).area;
      world->cut.at[kept++] = *hull;
    }
  }
  error = !error && kept == 0 && world->cut.count > 0 ? CAROM_NO_AREA : error;
  world->cut.count = kept;
  return error;
}

// Along one axis, the first point of the lattice that is past the box's low side. An area that is
// narrower than the spacing gets a row down its middle, unless the lattice travels across it.
static float first_point(double low, double high, double point, double spacing, bool travels) {
  if (high - low < spacing && !travels) {
    return (float)(0.5 * (low + high));
  }
  return (float)(point + spacing * __builtin_ceil((low - point) / spacing - SEAM));
}

INLINE uint64_t place_key(int32_t column, int32_t row) {
  return make_key((uint32_t)row, (uint32_t)column);
}
INLINE Vec place_of(const Filling *filling, uint64_t key) {
  Vec steps = vec((float)key_low(key), (float)key_high(key));
  return add(filling->position, add_scaled(filling->first, steps, filling->spacing));
}

// Appends the places in a hull to `keys`, row by row.
static int32_t list_places(const Filling *filling, const Hull *hull) {
  KeyTable *keys = &filling->world->keys;
  EdgeTable *edges = &filling->work->edges;
  float spacing = filling->spacing;
  Transform frame = {neg(filling->first), vec(1.0F, 0.0F)};
  edges->count = 0;
  if (!add_outline(edges, hull, frame, 0.0F, ROUNDNESS * spacing)) {
    return CAROM_NO_MEMORY;
  }
  // The low sides of an area are in it and the high ones are not, as with the pixels of a picture.
  I4 rows = floor_index(hull_box(hull, frame) * (-1.0F / spacing) + (F4){0, SEAM, 0, -SEAM});
  for (int32_t row = maxi(-rows[1], 0); row <= rows[3]; row++) {
    float y = ((float)row + SEAM) * spacing;
    Vec span = vec(HUGE_FLOAT, -HUGE_FLOAT);
    for (int32_t i = 0; i < edges->count; i++) {
      Edge edge = edges->at[i];
      if ((edge.from.y <= y) != (edge.to.y <= y)) {
        float x = lerp(edge.from, edge.to, (y - edge.from.y) / (edge.to.y - edge.from.y)).x;
        span = vec(minf(span.x, x), maxf(span.y, x));
      }
    }
    I4 columns = floor_index((F4){SEAM - span.x / spacing, span.y / spacing - SEAM});
    for (int32_t column = maxi(-columns[0], 0); column <= columns[1]; column++) {
      if (keys->count > 2 * CAROM_MAX_PARTICLES) {
        return CAROM_TOO_MANY_PARTICLES;
      }
      if (!PUSH(*keys, place_key(column, row))) {
        return CAROM_NO_MEMORY;
      }
    }
  }
  return CAROM_OK;
}

// The quadratic B-spline, whose values a spacing apart add up to 1.
INLINE float spline_weight(float distance) {
  float outer = maxf(1.5F - absf(distance), 0.0F);
  float inner = maxf(0.5F - absf(distance), 0.0F);
  return 0.5F * outer * outer - 1.5F * inner * inner;
}

// Sums the density of the particles at each place in `keys`.
static void measure_places(const Filling *filling, Box box, float *densities) {
  const World *world = filling->world;
  const KeyTable *keys = &world->keys;
  box = box_grow(box + box_at(filling->position), 1.5F * filling->spacing);
  for (int32_t i = 0; i < world->particles.count; i++) {
    Vec point = position_of(&world->particles.at[i]);
    if (!box_contains(box, box_at(point))) {
      continue;
    }
    Vec steps = scale(sub(sub(point, filling->position), filling->first), 1.0F / filling->spacing);
    I4 nearest = floor_index(motion_of(steps, 0.0F) + 0.5F);
    for (int32_t row = maxi(nearest[1] - 1, 0); row <= nearest[1] + 1 && nearest[0] >= -1; row++) {
      for (int32_t at = lower_bound(keys, place_key(maxi(nearest[0] - 1, 0), row));
           at < keys->count && keys->at[at] <= place_key(nearest[0] + 1, row); at++) {
        Vec apart = sub(steps, vec((float)key_low(keys->at[at]), (float)row));
        densities[at] +=
            length(apart) < CROWDING ? 1.0F : spline_weight(apart.x) * spline_weight(apart.y);
      }
    }
  }
}

static bool is_in_a_solid(World *world, int32_t liquid, Vec point, float margin) {
  broad_phase_find(&world->broad_phase, ALL_TREES, box_grow(box_at(point), margin));
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    int32_t piece = world->broad_phase.found.at[i];
    Transform origin = body_origin(&world->bodies.at[world->pieces.at[piece].body]);
    if (length(way_to_hull(&world->hulls.at[piece], to_local(origin, point))) < margin &&
        blocked_liquids(world, piece) >> liquid & 1) {
      return true;
    }
  }
  return false;
}

// Leaves the free places in `keys`, in order.
static int32_t find_places(const Filling *filling, int32_t liquid, Box box) {
  World *world = filling->world;
  KeyTable *keys = &world->keys;
  int32_t error = CAROM_OK;
  keys->count = 0;
  for (int32_t i = 0; !error && i < world->cut.count; i++) {
    error = list_places(filling, &world->cut.at[i]);
  }
  filling->work->edges.count = 0;
  IndexTable *sums = &filling->work->homes;
  if (error || !RESERVE(*sums, keys->count + 1)) {
    return error ? error : CAROM_NO_MEMORY;
  }
  float *densities = memset(sums->at, 0, (size_t)keys->count * sizeof(float));
  sort_keys(keys->at, keys->count);
  measure_places(filling, box, densities);
  int32_t kept = 0;
  uint64_t last = UINT64_MAX;
  for (int32_t i = 0; i < keys->count; i++) {
    uint64_t key = keys->at[i];
    Vec point = place_of(filling, key);
    if (densities[i] <= OCCUPIED && key != last && vec_bounded(point, CAROM_MAX_COORDINATE) &&
        !is_in_a_solid(world, liquid, point, TOUCHING * filling->spacing)) {
      keys->at[kept++] = key;
    }
    last = key;
  }
  keys->count = kept;
  return reserve_particles(world, kept);
}

int32_t fill_area(World *world, int32_t liquid, const CaromGeometry *area, Vec position,
                  Vec velocity) {
  const LiquidSpace *space = world->liquid_space.at;
  double spacing = space->spacing;
  Box box;
  double size = 0.0;
  int32_t error = cut_area(world, area, &box, &size);
  if (error || world->cut.count == 0) {
    return error;
  }
  Vec low = box_low(box);
  Vec high = box_high(box);
  if (size > CAROM_MAX_PARTICLES * spacing * spacing * 1.001 ||
      rough_length(sub(high, low)) > 2.0 * CAROM_MAX_PARTICLES * spacing) {
    return CAROM_TOO_MANY_PARTICLES;
  }
  // The clock is wrapped, since only its changes matter.
  double time = world->header.time - 0x1p20 * __builtin_floor(world->header.time * 0x1p-20);
  Filling filling = {
      world, liquid_work(world), position,
      vec(first_point(low.x, high.x,
                      space->lattice.x + 0.5 * spacing + velocity.x * time - position.x, spacing,
                      absf(velocity.x) > absf(velocity.y)),
          first_point(low.y, high.y,
                      space->lattice.y + 0.5 * spacing + velocity.y * time - position.y, spacing,
                      absf(velocity.y) >= absf(velocity.x) && velocity.y != 0.0F)),
      space->spacing};
  error = filling.work ? find_places(&filling, liquid, box) : CAROM_NO_MEMORY;
  if (error) {
    return error;
  }
  for (int32_t i = 0; i < world->keys.count; i++) {
    add_particle(world, liquid, pair_of(place_of(&filling, world->keys.at[i]), velocity));
  }
  return world->keys.count;
}

int32_t count_in_area(World *world, int32_t liquid, const CaromGeometry *area, Vec position,
                      bool drain) {
  Box box;
  double size = 0.0;
  int32_t error = cut_area(world, area, &box, &size);
  int32_t ranks = world->liquids.at[liquid].count;
  LiquidWork *work = liquid_work(world);
  if (error || !work || !RESERVE(work->homes, ranks + 1)) {
    return error ? error : CAROM_NO_MEMORY;
  }
  int32_t count = 0;
  for (int32_t i = 0; i < world->particles.count; i++) {
    const Particle *particle = &world->particles.at[i];
    if (particle->tag.liquid == liquid) {
      Vec point = sub(position_of(particle), position);
      bool inside = false;
      for (int32_t k = 0; k < world->cut.count && !inside && box_contains(box, box_at(point));
           k++) {
        inside = hull_holds(&world->cut.at[k], point);
      }
      work->homes.at[particle->tag.rank] = inside;
      count += inside;
    }
  }
  return drain && count ? remove_particles(world, liquid, work->homes.at) : count;
}
