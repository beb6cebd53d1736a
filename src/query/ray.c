#include "geometry/curve.h"
#include "query/queries.h"
#include "query/ray_solid.h"
#include "query/ray_walk.h"
#include "query/search.h"

#define NO_HIT UINT64_MAX

typedef struct {
  float distance; // where the ray's line enters the hull, which may be behind its start
  float rank;     // the distance, with any handicap
  Vec normal;     // in the hull's frame
} Entry;

// How much further off a hit is to be ranked. At a seam an inner face is as near as the outer one,
// and must lose to it.
static float inner_face_handicap(const Ray *ray, int32_t piece, Vec point, Vec normal) {
  float reach = 8.0F * noise_at(ray, piece, length(point));
  Vec onward = cross(normal, ray->direction) > 0.0F ? left_of(normal) : right_of(normal);
  return is_solid_at(ray, 0, add_scaled(point, add_scaled(onward, normal, 0.125F), reach)) ? reach
                                                                                           : 0.0F;
}

static void enter_corners(const Hull *hull, Vec from, Vec direction, Entry *entry) {
  for (int32_t i = 0; i < hull->count; i++) {
    Vec offset = sub(hull_corner(hull, i), from);
    float aside = cross(direction, offset);
    float squared_half_chord = hull->radius * hull->radius - aside * aside;
    if (squared_half_chord < 0.0F) {
      continue;
    }
    float half_chord = rootf(squared_half_chord);
    float distance = dot(direction, offset) - half_chord;
    if (distance < entry->rank) {
      Vec arm = add_scaled(scale(direction, -half_chord), right_of(direction), aside);
      *entry = (Entry){distance, distance, scale(arm, 1.0F / hull->radius)};
    }
  }
}

// A face is crossed if its ends lie on both sides of the ray. Pieces that share a corner agree on
// its side, so no ray slips between them.
static void enter_faces(const Ray *ray, int32_t piece, Transform frame, Transform local,
                        Entry *entry) {
  const Hull *hull = &ray->world->hulls.at[piece];
  for (int32_t i = 0; i < hull->count; i++) {
    Vec normal = hull_normal(hull, i);
    Vec from = add_scaled(local.position, normal, -hull->radius);
    Vec start = sub(hull_corner(hull, i), from);
    Vec end = sub(hull_corner(hull, hull_next(hull, i)), from);
    float left = cross(local.rotation, start);
    float right = -cross(local.rotation, end);
    if (left < 0.0F || right < 0.0F || left + right == 0.0F) {
      continue;
    }
    // The plane gives more digits, but a glancing ray must still meet it within the face.
    float ends[] = {dot(local.rotation, start), dot(local.rotation, end)};
    float distance = dot(normal, start) / minf(dot(normal, local.rotation), -1e-20F);
    distance = clampf(distance, minf(ends[0], ends[1]), maxf(ends[0], ends[1]));
    float rank = distance;
    if (minf(left, right) < noise_at(ray, piece, length(ray->from) + absf(distance))) {
      rank += inner_face_handicap(ray, piece, add_scaled(ray->from, ray->direction, distance),
                                  rotate(frame.rotation, normal));
    }
    if (rank < entry->rank) {
      *entry = (Entry){distance, rank, normal};
    }
  }
}

// Returns the hit's key, which orders hits from near to far, or NO_HIT.
static uint64_t try_piece(Ray *ray, int32_t piece, Entry *entry) {
  const World *world = ray->world;
  const Hull *hull = &world->hulls.at[piece];
  Transform frame = piece_frame(world, piece);
  Transform local = relative_transform(frame, (Transform){ray->from, ray->direction});
  *entry = (Entry){.distance = HUGE_FLOAT, .rank = HUGE_FLOAT};
  if (hull->radius > 0.0F) {
    enter_corners(hull, local.position, local.rotation, entry);
  }
  if (hull->curve) {
    entry->distance = entry->rank = curve_ray(hull, local.position, local.rotation, &entry->normal);
  } else if (hull->count > 1) {
    enter_faces(ray, piece, frame, local, entry);
  }
  if (entry->distance <= 0.0F || entry->distance > ray->length ||
      !filter_takes(world, ray->filter, piece) || is_still_inside(ray, piece, entry->distance)) {
    return NO_HIT;
  }
  return make_key(float_rank(entry->rank), piece);
}

static bool report(const Ray *ray, int32_t piece, const Entry *entry) {
  return add_hit(ray->world, piece, add_scaled(ray->from, ray->direction, entry->distance),
                 rotate(piece_frame(ray->world, piece).rotation, entry->normal),
                 entry->distance / ray->length);
}

static bool cast_to_nearest(Ray *ray, RayWalk *walk) {
  uint64_t least = NO_HIT;
  Entry nearest = {.rank = ray->length};
  for (int32_t piece = 0; (piece = ray_walk_next(walk, nearest.rank)) != 0;) {
    Entry entry;
    uint64_t key = try_piece(ray, piece, &entry);
    if (key < least) {
      least = key;
      nearest = entry;
    }
  }
  return least == NO_HIT || report(ray, key_low(least), &nearest);
}

// Replaces the keys of (shape, piece) with those of each shape's nearest hit.
static void keep_nearest_of_shapes(Ray *ray, KeyTable *keys) {
  int32_t count = keys->count;
  sort_keys(keys->at, count);
  keys->count = 0;
  for (int32_t i = 0; i < count;) {
    uint64_t least = NO_HIT;
    for (int32_t shape = key_high(keys->at[i]); i < count && key_high(keys->at[i]) == shape; i++) {
      Entry entry;
      uint64_t key = try_piece(ray, key_low(keys->at[i]), &entry);
      least = key < least ? key : least;
    }
    if (least != NO_HIT) {
      Entry entry;
      try_piece(ray, key_low(least), &entry);
      APPEND(*keys, make_key(float_rank(entry.distance), key_low(least)));
    }
  }
  sort_keys(keys->at, keys->count);
}

__attribute__((cold)) static bool cast_to_all(Ray *ray, RayWalk *walk) {
  KeyTable *keys = &ray->world->keys;
  bool fits = true;
  keys->count = 0;
  for (int32_t piece = 0; fits && (piece = ray_walk_next(walk, ray->length)) != 0;) {
    fits = PUSH(*keys, make_key(ray->world->pieces.at[piece].shape, piece));
  }
  keep_nearest_of_shapes(ray, keys);
  for (int32_t i = 0; fits && i < keys->count; i++) {
    Entry entry;
    try_piece(ray, key_low(keys->at[i]), &entry);
    fits = report(ray, key_low(keys->at[i]), &entry);
  }
  return fits;
}

bool cast_ray(World *world, Vec from, Vec to, bool all, const CaromFilter *filter) {
  Vec span = sub(to, from);
  Ray ray = {.world = world,
             .filter = filter,
             .from = from,
             .direction = unit(span),
             .length = length(span)};
  if (ray.length == 0.0F) {
    return true;
  }
  RayWalk walk;
  ray_walk_start(&walk, &world->broad_phase, box_at(from), ray.direction, ray.length);
  return all ? cast_to_all(&ray, &walk) : cast_to_nearest(&ray, &walk);
}
