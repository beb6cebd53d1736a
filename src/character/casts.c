#include "character/casts.h"

#include "base/trig.h"
#include "collide/filter.h"
#include "query/search.h"

Transform frame_before(const World *world, int32_t body) {
  const Pose *pose = &world->poses.at[body];
  bool turned = pose->before[2] != pose->now[2];
  return (Transform){linear_part(pose->before),
                     turned ? rotation_of(pose->before[2]) : world->bodies.at[body].frame.rotation};
}

Vec clamp_velocity(Vec velocity) {
  return linear_part(
      clamp4(motion_of(velocity, 0.0F), splat(-CAROM_MAX_SPEED), splat(CAROM_MAX_SPEED)));
}

Vec obstacle_velocity(const World *world, const Obstacle *obstacle) {
  int32_t index = world->pieces.at[obstacle->piece].body;
  const Body *body = &world->bodies.at[index];
  F4 velocity = body->velocity;
  // A steered body has arrived and stopped, but is likely to go on as it came.
  if (body->type == CAROM_KINEMATIC && all_lanes(velocity == 0.0F)) {
    F4 way = world->poses.at[index].now - world->poses.at[index].before;
    velocity = motion_of(linear_part(way), wrap_angle(way[2])) / world->header.horizon;
  }
  Vec arm = sub(obstacle->cast.point, body->frame.position);
  return clamp_velocity(add_scaled(linear_part(velocity), left_of(arm), velocity[2]));
}

static bool is_solid(const Walker *walker, int32_t piece) {
  const World *world = walker->world;
  return pair_kind(world, walker->piece, piece) == PAIR_SOLID &&
         world->pieces.at[piece].body != walker->ignored_body;
}

// Judged by the poses before the step, so that a rising platform still catches a falling character.
static bool is_passing_through(const Walker *walker, int32_t piece) {
  const World *world = walker->world;
  if (is_zero(piece_surface(world, piece)->one_way)) {
    return false;
  }
  Transform pose =
      relative_transform(frame_before(world, world->pieces.at[piece].body), walker->start);
  return walker->row->dropping ||
         collide(&world->hulls.at[piece], &world->hulls.at[walker->piece], pose).separation <
             -PASSING_DEPTH * walker->size - walker->noise;
}

static const IndexTable *find_near(const Walker *walker, const Hull *hull, Transform frame,
                                   Vec move) {
  BroadPhase *broad_phase = &walker->world->broad_phase;
  broad_phase_find(broad_phase, ALL_TREES, box_sweep(hull_box(hull, frame), move));
  return &broad_phase->found;
}

static void notice_passing(Walker *walker) {
  const Hull *hull = &walker->world->hulls.at[walker->piece];
  const IndexTable *near = find_near(walker, hull, walker->start, vec(0.0F, 0.0F));
  for (int32_t i = 0; i < near->count; i++) {
    walker->passing |= is_solid(walker, near->at[i]) && is_passing_through(walker, near->at[i]);
  }
}

// A gravity scale of 0, as on a ladder, leaves the floor a floor.
Vec character_up(const World *world, const Body *body) {
  Vec down = unit(world->header.def.gravity);
  return body->gravity_scale < 0.0F ? down : neg(down);
}

Walker start_walker(World *world, Character *row, float dt) {
  Transform start = frame_before(world, row->body);
  Vec up = character_up(world, &world->bodies.at[row->body]);
  float size = character_size(row);
  Walker walker = {.world = world,
                   .row = row,
                   .piece = row->piece,
                   .start = start,
                   .frame = start,
                   .up = up,
                   .side = right_of(up),
                   .least_rise = least_rise_of(row),
                   .size = size,
                   .noise = cast_noise(size, length(start.position)),
                   .least_speed = LEAST_CHARACTER_SPEED * size / dt,
                   .dt = dt};
  notice_passing(&walker);
  return walker;
}

static bool stops(const Walker *walker, const Obstacle *obstacle) {
  const CaromSurface *surface = piece_surface(walker->world, obstacle->piece);
  // While it passes through one piece of a platform, the corner of the next must not catch it.
  return is_zero(surface->one_way) ||
         (one_way_blocks(surface, piece_frame(walker->world, obstacle->piece).rotation,
                         obstacle->cast.normal) &&
          !(walker->passing && obstacle->cast.at_corner) &&
          !is_passing_through(walker, obstacle->piece));
}

static void keep_least(Obstacle *best, uint64_t *least, const Obstacle *other, float rank) {
  uint64_t key = make_key(float_rank(rank), other->piece);
  if (key < *least) {
    *least = key;
    *best = *other;
  }
}

static CastResult sweep(const Walker *walker, const Hull *hull, Transform frame, Vec move) {
  const World *world = walker->world;
  const IndexTable *near = find_near(walker, hull, frame, move);
  CastResult result = {0};
  uint64_t least[] = {UINT64_MAX, UINT64_MAX};
  float fraction = 1.0F;
  for (int32_t i = 0; i < near->count; i++) {
    int32_t piece = near->at[i];
    if (!is_solid(walker, piece)) {
      continue;
    }
    Obstacle met = {piece, cast_hull(&world->hulls.at[piece], piece_frame(world, piece), hull,
                                     frame, move, walker->size)};
    if (!stops(walker, &met)) {
      continue;
    }
    if (met.cast.fraction <= 1.0F) {
      // Between a floor and a steep slope that are as near, it stands on the floor.
      float handicap = is_walkable(walker, met.cast.normal) ? 0.0F : 4.0F * walker->noise;
      keep_least(&result.hit, &least[0], &met, met.cast.fraction * length(move) + handicap);
      fraction = minf(fraction, met.cast.fraction);
    }
    met.cast.separation += world->bodies.at[world->pieces.at[piece].body].type == CAROM_DYNAMIC
                               ? CHARACTER_SKIN * walker->size
                               : 0;
    if (met.cast.separation < 0.0F) {
      keep_least(&result.overlap, &least[1], &met, met.cast.separation);
    }
  }
  result.hit.cast.fraction = fraction;
  return result;
}

CastResult cast_character(const Walker *walker, Vec move) {
  return sweep(walker, &walker->world->hulls.at[walker->piece], walker->frame, move);
}

CastResult cast_point(const Walker *walker, Vec from, Vec move) {
  return sweep(walker, &POINT_HULL, frame_at(from), move);
}

CastResult cast_down(const Walker *walker, Vec from, float bottom) {
  return cast_point(walker, from, scale(walker->up, bottom - dot(from, walker->up)));
}
