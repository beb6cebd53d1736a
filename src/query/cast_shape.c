#include "geometry/cast.h"
#include "query/queries.h"
#include "query/ray_walk.h"
#include "query/search.h"

bool cast_shape(World *world, Vec from, Vec to, const CaromFilter *filter) {
  Vec move = sub(to, from);
  Vec direction = unit(move);
  float distance = length(move);
  float limit = distance;
  uint64_t least = UINT64_MAX;
  Cast nearest = {0};
  for (int32_t i = 0; i < world->cut.count; i++) {
    const Hull *hull = &world->cut.at[i];
    RayWalk walk;
    ray_walk_start(&walk, &world->broad_phase, hull_box(hull, frame_at(from)), direction, distance);
    for (int32_t piece = 0; (piece = ray_walk_next(&walk, limit)) != 0;) {
      if (!filter_takes(world, filter, piece)) {
        continue;
      }
      Cast cast =
          cast_hull(&world->hulls.at[piece], piece_frame(world, piece), hull, frame_at(from), move);
      // Of overlaps the deepest wins, since it is the least likely to be with an inner face.
      float rank = cast.separation;
      if (cast.separation < 0.0F) {
        cast.fraction = 0.0F;
      } else if (cast.fraction <= 1.0F) {
        rank = cast.fraction * distance +
               inner_face_handicap(world, piece, cast.point, cast.normal, direction);
      }
      uint64_t key = make_key(float_rank(rank), piece);
      if (cast.fraction <= 1.0F && key < least) {
        least = key;
        nearest = cast;
        limit = clampf(rank, 0.0F, distance);
      }
    }
  }
  return least == UINT64_MAX ||
         add_hit(world, key_low(least), nearest.point, nearest.normal, nearest.fraction);
}
