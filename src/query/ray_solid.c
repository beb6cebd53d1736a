#include "query/ray_solid.h"

#include "geometry/overlap.h"
#include "query/search.h"

// Halving a piece's width this often reaches a float's last place.
#define HALVINGS 24

static bool has_inside(const Hull *hull) {
  return !hull->curve && (hull->count > 2 || hull->radius > 0.0F);
}

static bool holds(const Hull *hull, Vec local) {
  F4 first = dot4(hull->normals[0], sub4(splat_vec(local), hull->corners[0]));
  F4 rest = dot4(hull->normals[1], sub4(splat_vec(local), hull->corners[1]));
  // Rounding may leave a crack between two pieces.
  return hull->count > 2 && all_lanes(max4(first, rest) <= 1e-7F * length(local));
}

bool is_solid_at(const Ray *ray, int32_t shape, Vec point) {
  World *world = ray->world;
  broad_phase_find(&world->broad_phase, ALL_TREES, box_at(point));
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    int32_t piece = world->broad_phase.found.at[i];
    if (shape && world->pieces.at[piece].shape != shape) {
      continue;
    }
    const Hull *hull = &world->hulls.at[piece];
    Vec local = to_local(piece_frame(world, piece), point);
    bool is_round = shape && hull->radius > 0.0F && !hull->curve;
    if ((is_round ? hull_holds(hull, local) : holds(hull, local)) &&
        filter_takes(world, ray->filter, piece)) {
      return true;
    }
  }
  return false;
}

INLINE Vec point_at(const Ray *ray, float distance) {
  return add_scaled(ray->from, ray->direction, distance);
}

static bool nearly_holds(const Ray *ray, int32_t piece, float distance) {
  Vec point = point_at(ray, distance);
  Transform pose = relative_transform(piece_frame(ray->world, piece), frame_at(point));
  return collide(&ray->world->hulls.at[piece], &POINT_HULL, pose).separation <=
         noise_at(ray, piece, length(point));
}

// For a piece that nearly holds the ray at `inside`. It is convex, so bisection finds the way out,
// whether it is round or not.
static float leaving_distance(const Ray *ray, int32_t piece, float inside) {
  const Hull *hull = &ray->world->hulls.at[piece];
  float outside = inside + 3.0F * (hull_max_extent(hull, hull->middle) + hull->radius);
  for (int32_t i = 0; i < HALVINGS; i++) {
    float middle = 0.5F * (inside + outside);
    *(nearly_holds(ray, piece, middle) ? &inside : &outside) = middle;
  }
  return inside;
}

// Follows the ray from piece to piece, until none takes it more than `noise` further.
__attribute__((cold)) static float end_of_solid(const Ray *ray, int32_t shape, float noise) {
  World *world = ray->world;
  const IndexTable *found = &world->broad_phase.found;
  float reached = 0.0F;
  for (float before = -HUGE_FLOAT; reached > before + noise && reached < ray->length;) {
    before = reached;
    broad_phase_find(&world->broad_phase, ALL_TREES,
                     box_grow(box_at(point_at(ray, before)), noise));
    for (int32_t i = 0; i < found->count; i++) {
      int32_t piece = found->at[i];
      if (world->pieces.at[piece].shape == shape && has_inside(&world->hulls.at[piece]) &&
          filter_takes(world, ray->filter, piece) && nearly_holds(ray, piece, before)) {
        reached = maxf(reached, leaving_distance(ray, piece, before));
      }
    }
  }
  return reached;
}

// A ray that leaves from the very surface, as a reflected one does, does not start inside. The
// noise is that of the shape's first piece at the start, since the piece that asks depends on the
// order of the search.
static void study_start(Ray *ray, int32_t shape) {
  ray->asked_shape = shape;
  ray->inside_until = 0.0F;
  if (!is_solid_at(ray, shape, ray->from)) {
    return;
  }
  const World *world = ray->world;
  int32_t first = INT32_MAX;
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    int32_t piece = world->broad_phase.found.at[i];
    first = world->pieces.at[piece].shape == shape ? mini(first, piece) : first;
  }
  float noise = noise_at(ray, first, length(ray->from));
  Vec ahead = point_at(ray, noise);
  if (is_solid_at(ray, shape, ahead)) {
    Vec left = scale(left_of(ray->direction), 2.0F * noise);
    float side = (float)is_solid_at(ray, shape, sub(ahead, left)) -
                 (float)is_solid_at(ray, shape, add(ahead, left));
    ray->open_side = scale(left, side);
    ray->inside_until = end_of_solid(ray, shape, noise);
  }
}

bool is_still_inside(Ray *ray, int32_t piece, float distance) {
  const World *world = ray->world;
  int32_t shape = world->pieces.at[piece].shape;
  if (world->shapes.at[shape].pieces <= 1 || !has_inside(&world->hulls.at[piece])) {
    return false;
  }
  if (shape != ray->asked_shape) {
    study_start(ray, shape);
  }
  if (distance > ray->inside_until || is_zero(ray->open_side)) {
    return distance <= ray->inside_until;
  }
  // A ray that slides along a floor meets a wall or a ramp, where its open side closes.
  Vec beside = add(point_at(ray, distance), ray->open_side);
  Vec way = scale(ray->direction, 16.0F * length(ray->open_side));
  return is_solid_at(ray, shape, sub(beside, way)) || !is_solid_at(ray, shape, add(beside, way));
}
