#include "geometry/cast.h"
#include "query/queries.h"
#include "query/ray_walk.h"
#include "query/search.h"

// A cast's size is its hull's min extent, or for a line
// this share of its length.
#define CAST_LINE_SIZE 0.02F

typedef struct {
  const CaromFilter *filter;
  const Hull *hull;
  Vec from, move;
  float size;
} ShapeCast;

// A hit on the inside of a seam takes the normal of the neighbour that hides it, whichever shape
// that belongs to.
static void smooth_over_seam(World *world, const ShapeCast *given, int32_t piece, Cast *cast) {
  Transform frame = frame_at(add_scaled(given->from, given->move, cast->fraction));
  float tolerance = SEAM_NOISES * cast_noise(given->size, length(cast->point));
  const IndexTable *near = &world->broad_phase.found;
  broad_phase_find(&world->broad_phase, ALL_TREES, box_grow(box_at(cast->point), tolerance));
  Vec outward = cast->normal;
  for (int32_t i = 0, chosen = INT32_MAX; i < near->count; i++) {
    int32_t other = near->at[i];
    if (other == piece || !filter_takes(world, given->filter, other)) {
      continue;
    }
    CastPair pair =
        cast_pair(&world->hulls.at[other], piece_frame(world, other), given->hull, given->size);
    Cast touch = cast_start(&pair, frame);
    for (int32_t face = 0; face < pair.fixed->count && other < chosen; face++) {
      Vec normal;
      if (rests_on_face(&pair, frame, face, &normal) && touch.separation <= 2.0F * tolerance &&
          dot(normal, given->move) < 0.0F && dot(normal, outward) < 1.0F - FLUSH_SLOPE &&
          is_buried(&world->hulls.at[piece], piece_frame(world, piece), outward, touch.point,
                    normal, tolerance)) {
        chosen = other;
        cast->normal = normal;
      }
    }
  }
}

// A miss has a fraction of more than 1. One that starts in overlap has its separation, which is
// negative, so that the deepest wins: that is the least likely to be with an inner face.
static Cast cast_at_piece(World *world, const ShapeCast *given, int32_t piece) {
  Cast cast = cast_hull(&world->hulls.at[piece], piece_frame(world, piece), given->hull,
                        frame_at(given->from), given->move, given->size);
  if (cast.separation < 0.0F) {
    cast.fraction = cast.separation;
  } else if (cast.fraction <= 1.0F) {
    smooth_over_seam(world, given, piece, &cast);
  }
  return cast;
}

bool cast_shape(World *world, Vec from, Vec to, bool all, const CaromFilter *filter) {
  Vec move = sub(to, from);
  float distance = length(move);
  float limit = distance;
  bool fits = true;
  for (int32_t i = 0; i < world->cut.count; i++) {
    const Hull *hull = &world->cut.at[i];
    float size = maxf(hull_min_extent(hull), CAST_LINE_SIZE * hull_max_extent(hull, hull->middle));
    ShapeCast given = {filter, hull, from, move, size};
    RayWalk walk;
    ray_walk_start(&walk, &world->broad_phase, hull_box(hull, frame_at(from)), unit(move),
                   distance);
    for (int32_t piece = 0; (piece = ray_walk_next(&walk, limit)) != 0;) {
      Cast cast = filter_takes(world, filter, piece) ? cast_at_piece(world, &given, piece)
                                                     : (Cast){.fraction = HUGE_FLOAT};
      if (cast.fraction <= 1.0F) {
        limit = all ? limit : clampf(cast.fraction * distance, 0.0F, limit);
        fits &= add_candidate(world, piece, cast.point, cast.normal, cast.fraction);
      }
    }
  }
  return fits && keep_nearest_hits(world, all);
}
