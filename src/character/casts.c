#include "character/casts.h"

#include "base/trig.h"
#include "collide/filter.h"
#include "query/search.h"
#include "state/overruled.h"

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

Vec obstacle_velocity(const Walker *walker, const Obstacle *obstacle) {
  const World *world = walker->world;
  int32_t index = world->pieces.at[obstacle->piece].body;
  const Body *body = &world->bodies.at[index];
  F4 velocity = body->velocity;
  // A steered body has arrived and stopped, but is likely to go on as it came.
  if (body->type == CAROM_KINEMATIC && all_lanes(velocity == 0.0F)) {
    F4 way = world->poses.at[index].now - world->poses.at[index].before;
    velocity = motion_of(linear_part(way), wrap_angle(way[2])) / world->header.horizon;
  }
  Vec arm = sub(obstacle->cast.point, seen_by(walker, body->frame).position);
  return clamp_velocity(add_scaled(linear_part(velocity), left_of(arm), velocity[2]));
}

// Judged by the poses before the step, so that a rising platform still catches a falling character.
static bool is_passing_through(const Walker *walker, int32_t piece) {
  const World *world = walker->world;
  Transform pose = relative_transform(
      seen_by(walker, frame_before(world, world->pieces.at[piece].body)), walker->start);
  return walker->row->dropping ||
         collide(&world->hulls.at[piece], &world->hulls.at[walker->piece], pose).separation <
             -PASSING_DEPTH * walker->size - walker->noise;
}

// With room for the rounding of the sum.
INLINE Box box_in_world(const Walker *walker, Box box) {
  return box_grow(box, 2e-7F * rough_length(walker->origin)) + box_at(walker->origin);
}

// Lists what is in the box, with room for the casts that usually follow.
static void cover(const Walker *walker, Box box) {
  World *world = walker->world;
  Neighbours *near = walker->near;
  const Character *row = walker->row;
  const IndexTable *found = &world->broad_phase.found;
  near->covered = box_grow(box, rough_length(add(row->velocity, row->carry)) * walker->dt +
                                    (is_zero(walker->up) ? 0.0F : row->form.step_height) +
                                    SPECULATIVE_MARGIN * walker->size);
  near->list.count = 0;
  broad_phase_find(&world->broad_phase, ALL_TREES, box_in_world(walker, near->covered));
  if (!RESERVE(near->list, found->count)) {
    world->out_of_memory = true;
    return;
  }
  for (int32_t i = 0; i < found->count; i++) {
    int32_t piece = found->at[i];
    if (pair_kind(world, walker->piece, piece) >= PAIR_SOLID &&
        !is_overruled(world, piece, walker->piece)) {
      Neighbour *other = &near->list.at[near->list.count++];
      other->pair = cast_pair(&world->hulls.at[piece], seen_by(walker, piece_frame(world, piece)),
                              &world->hulls.at[walker->piece], walker->size);
      other->seen = (Cast){.separation = -HUGE_FLOAT};
      other->seen_from = vec(HUGE_FLOAT, 0.0F);
      other->piece = piece;
      other->body = world->pieces.at[piece].body;
      other->skin = world->bodies.at[other->body].type == CAROM_DYNAMIC
                        ? CHARACTER_SKIN * walker->size
                        : 0.0F;
      other->one_way = !is_zero(piece_surface(world, piece)->one_way);
    }
  }
}

// A gravity scale of 0, as on a ladder, leaves the floor a floor.
Vec character_up(const World *world, const Character *row) {
  if (!is_zero(row->up)) {
    return row->up;
  }
  Vec down = unit(world->header.def.gravity);
  return world->bodies.at[row->body].gravity_scale < 0.0F ? down : neg(down);
}

Walker start_walker(World *world, Neighbours *near, Character *row, float dt) {
  Transform before = frame_before(world, row->body);
  Transform start = {row->residue, before.rotation};
  Vec up = character_up(world, row);
  float size = character_size(row);
  Walker walker = {.world = world,
                   .near = near,
                   .row = row,
                   .piece = row->piece,
                   .origin = before.position,
                   .start = start,
                   .frame = start,
                   .steering = row->velocity,
                   .up = up,
                   .side = right_of(up),
                   .least_rise = least_rise_of(row),
                   .size = size,
                   .noise = cast_noise(size, 0.0F),
                   .least_speed = LEAST_CHARACTER_SPEED * size / dt,
                   .dt = dt};
  Box box = hull_box(&world->hulls.at[row->piece], start);
  cover(&walker, box);
  // A piece that is far from its own body's origin, as in a long level, is known only that well.
  float most_noise = cast_noise(size, length(walker.origin));
  for (int32_t i = 0; i < near->list.count; i++) {
    walker.noise = clampf(near->list.at[i].pair.noise, walker.noise, most_noise);
  }
  for (int32_t i = 0; i < near->list.count; i++) {
    int32_t piece = near->list.at[i].piece;
    walker.passing |= near->list.at[i].one_way &&
                      box_overlaps(box_in_world(&walker, box), world->proxies.at[piece].box) &&
                      is_passing_through(&walker, piece);
  }
  return walker;
}

// For a one-way shape. While it passes through one piece of a platform, the corner of the next must
// not catch it.
static bool stops(const Walker *walker, const Neighbour *other, const Cast *cast) {
  return one_way_blocks(piece_surface(walker->world, other->piece),
                        other->pair.fixed_frame.rotation, cast->normal) &&
         !(walker->passing && cast->at_corner) && !is_passing_through(walker, other->piece);
}

// Whether the plane that was last seen keeps them apart for the whole move. Without a move, only an
// overlap deeper than the skin matters.
INLINE bool stays_apart(const Neighbour *other, Vec from, Vec move) {
  float closing = -dot(other->seen.normal, move);
  float separation = other->seen.separation + dot(other->seen.normal, sub(from, other->seen_from));
  float spare = is_zero(move) ? other->skin : -maxf(closing, 0.0F);
  return separation + spare > 2.0F * other->pair.noise;
}

static Cast cast_at(Neighbour *other, Transform frame, Vec move) {
  if (!is_zero(sub(frame.position, other->seen_from))) {
    other->seen = cast_start(&other->pair, frame);
    other->seen_from = frame.position;
  }
  return dot(other->seen.normal, move) < 0.0F ? cast_onward(&other->pair, other->seen, frame, move)
                                              : other->seen;
}

static void keep_least(Obstacle *best, uint64_t *least, const Obstacle *other, float rank) {
  uint64_t key = make_key(float_rank(rank), other->piece);
  if (key < *least) {
    *least = key;
    *best = *other;
  }
}

static CastResult sweep(const Walker *walker, const Hull *hull, Transform frame, Vec move) {
  const Neighbours *near = walker->near;
  Box box = box_sweep(hull_box(hull, frame), move);
  if (!box_contains(near->covered, box)) {
    cover(walker, box);
  }
  box = box_in_world(walker, box);
  CastResult result = {0};
  uint64_t least[] = {UINT64_MAX, UINT64_MAX};
  float fraction = 1.0F;
  for (int32_t i = 0; i < near->list.count; i++) {
    Neighbour *other = &near->list.at[i];
    const CastPair *pair = &other->pair;
    if ((hull == pair->moving && stays_apart(other, frame.position, move)) ||
        other->body == walker->ignored_body ||
        !box_overlaps(box, walker->world->proxies.at[other->piece].box)) {
      continue;
    }
    Obstacle met = {other->piece, hull == pair->moving
                                      ? cast_at(other, frame, move)
                                      : cast_hull(pair->fixed, pair->fixed_frame, hull, frame, move,
                                                  walker->size)};
    met.cast.separation += other->skin;
    if ((met.cast.fraction > 1.0F && met.cast.separation >= 0.0F) ||
        (other->one_way && !stops(walker, other, &met.cast))) {
      continue;
    }
    if (met.cast.fraction <= 1.0F) {
      // Between a floor and a steep slope that are as near, it stands on the floor.
      float handicap = is_walkable(walker, met.cast.normal) ? 0.0F : 4.0F * walker->noise;
      keep_least(&result.hit, &least[0], &met, met.cast.fraction * length(move) + handicap);
      fraction = minf(fraction, met.cast.fraction);
    }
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
