#include "step/character_sight.h"

#include "base/trig.h"
#include "query/search.h"
#include "state/contacts.h"

Frame frame_before(const World *world, int32_t body) {
  const Pose *pose = &world->poses.at[body];
  bool turned = pose->before[2] != pose->now[2];
  return (Frame){linear_part(pose->before),
                 turned ? turn_of(pose->before[2]) : world->bodies.at[body].frame.turn};
}

Vec tame_velocity(Vec velocity) {
  return linear_part(
      clamp4(motion_of(velocity, 0.0F), splat(-CAROM_MAX_SPEED), splat(CAROM_MAX_SPEED)));
}

Vec obstacle_velocity(const World *world, const Obstacle *obstacle) {
  const Body *body = &world->bodies.at[world->pieces.at[obstacle->piece].body];
  Vec arm = sub(obstacle->cast.point, body->frame.at);
  return tame_velocity(add_scaled(linear_part(body->velocity), left_of(arm), body->velocity[2]));
}

static bool is_solid(const Mover *mover, int32_t piece) {
  const World *world = mover->world;
  return !piece_surface(world, piece)->sensor && pieces_may_meet(world, mover->piece, piece) &&
         world->pieces.at[piece].body != mover->ignored_body;
}

// Judged by the poses before the step, so that a rising platform still catches a falling character.
static bool is_passing_through(const Mover *mover, int32_t piece) {
  const World *world = mover->world;
  if (is_zero(piece_surface(world, piece)->one_way)) {
    return false;
  }
  Frame pose = frame_in(frame_before(world, world->pieces.at[piece].body), mover->start);
  return mover->row->dropping ||
         collide(&world->hulls.at[piece], &world->hulls.at[mover->piece], pose).gap <
             -PASSING_DEPTH - mover->noise;
}

static const IndexTable *find_near(const Mover *mover, const Hull *hull, Frame frame, Vec move) {
  Forest *forest = &mover->world->forest;
  forest_find(forest, ALL_TREES, box_sweep(hull_box(hull, frame), move));
  return &forest->found;
}

void notice_passing(Mover *mover) {
  const Hull *hull = &mover->world->hulls.at[mover->piece];
  const IndexTable *near = find_near(mover, hull, mover->start, vec(0.0F, 0.0F));
  for (int32_t i = 0; i < near->count; i++) {
    mover->passing |= is_solid(mover, near->at[i]) && is_passing_through(mover, near->at[i]);
  }
}

static bool stops(const Mover *mover, const Obstacle *obstacle) {
  const CaromSurface *surface = piece_surface(mover->world, obstacle->piece);
  // While it passes through one piece of a platform, the corner of the next must not catch it.
  return is_zero(surface->one_way) ||
         (one_way_blocks(surface, piece_frame(mover->world, obstacle->piece).turn,
                         obstacle->cast.normal) &&
          !(mover->passing && obstacle->cast.at_corner) &&
          !is_passing_through(mover, obstacle->piece));
}

static void keep_least(Obstacle *best, uint64_t *least, const Obstacle *other, float rank) {
  uint64_t key = make_key(float_rank(rank), other->piece);
  if (key < *least) {
    *least = key;
    *best = *other;
  }
}

static Sight sweep(const Mover *mover, const Hull *hull, Frame frame, Vec move) {
  const World *world = mover->world;
  const IndexTable *near = find_near(mover, hull, frame, move);
  Sight sight = {0};
  uint64_t least[] = {UINT64_MAX, UINT64_MAX};
  float fraction = 1.0F;
  for (int32_t i = 0; i < near->count; i++) {
    int32_t piece = near->at[i];
    if (!is_solid(mover, piece)) {
      continue;
    }
    Obstacle met = {
        piece, cast_hull(&world->hulls.at[piece], piece_frame(world, piece), hull, frame, move)};
    if (!stops(mover, &met)) {
      continue;
    }
    if (met.cast.fraction <= 1.0F) {
      // Between a floor and a steep slope that are as near, it stands on the floor.
      float handicap = is_walkable(mover, met.cast.normal) ? 0.0F : 4.0F * mover->noise;
      keep_least(&sight.hit, &least[0], &met, met.cast.fraction * length(move) + handicap);
      fraction = minf(fraction, met.cast.fraction);
    }
    // The solver lets dynamic bodies sink in a little, which must not shove the character.
    met.cast.gap += world->bodies.at[world->pieces.at[piece].body].type == CAROM_DYNAMIC ? SLOP : 0;
    if (met.cast.gap < 0.0F) {
      keep_least(&sight.overlap, &least[1], &met, met.cast.gap);
    }
  }
  sight.hit.cast.fraction = fraction;
  return sight;
}

Sight look(const Mover *mover, Vec move) {
  return sweep(mover, &mover->world->hulls.at[mover->piece], mover->frame, move);
}

Sight plumb(const Mover *mover, Vec from, float bottom) {
  Hull point = {.count = 1};
  return sweep(mover, &point, frame_at(from), scale(mover->up, bottom - dot(from, mover->up)));
}
