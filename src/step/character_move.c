#include "step/character_move.h"

#define MOST_SLIDES 6
// A long walk is taken in strides of half the radius, so that it meets one step at a time.
#define MOST_STRIDES 16
// Bounds how far it reaches down to stay on the ground, as a slope.
#define STEEPEST_DESCENT 3.0F

Vec along_slope(Vec side, Vec normal, float distance) {
  Vec up = left_of(side);
  float gradient = -dot(normal, side) / maxf(dot(normal, up), 0.01F);
  return scale(add_scaled(side, up, gradient), distance);
}

static float height_of(const Mover *mover, Vec point) { return dot(point, mover->up); }

static Obstacle advance(Mover *mover, Vec move) {
  Obstacle hit = look(mover, move).hit;
  mover->frame.at = add_scaled(mover->frame.at, move, hit.cast.fraction);
  return hit;
}

// Makes `motion` leave the plane at no less than `least`. On a slope that is too steep, steering
// gives way first, so that it can neither climb nor hang on.
static Vec deflect(const Mover *mover, Vec motion, Vec normal, float least) {
  float rise = height_of(mover, normal);
  if (rise > 0.0F && !is_walkable(mover, normal)) {
    float across = dot(normal, mover->side);
    float allowed = minf(least - height_of(mover, motion) * rise, 0.0F);
    float excess = allowed - dot(motion, mover->side) * across;
    motion = excess > 0.0F ? add_scaled(motion, mover->side, excess / across) : motion;
  }
  return add_scaled(motion, normal, maxf(least - dot(motion, normal), 0.0F));
}

// It may follow an obstacle that retreats, but gains no speed from one that comes on.
static void yield_to(Mover *mover, const Obstacle *obstacle, Vec normal) {
  Character *row = mover->row;
  row->block = normal;
  row->block_speed = dot(obstacle_velocity(mover->world, obstacle), normal);
  if (!mover->ground.piece && dot(row->carry, normal) < minf(row->block_speed, 0.0F) - 0.01F) {
    row->carry = vec(0.0F, 0.0F);
  }
  float least = minf(row->block_speed - dot(row->carry, normal), 0.0F);
  row->velocity = deflect(mover, row->velocity, normal, least);
}

// On the ground every obstacle is an upright wall.
static void stop_at(Mover *mover, const Obstacle *obstacle) {
  float across = dot(obstacle->cast.normal, mover->side);
  yield_to(mover, obstacle, across < 0.0F ? neg(mover->side) : mover->side);
}

// A capsule meets the edge of a step at a steep angle. What counts is whether there is ground just
// beyond the edge, or beyond its bevel, no higher than `top`. If so, takes that ground's normal.
static bool is_step(const Mover *mover, Obstacle *edge, float top) {
  Vec point = edge->cast.point;
  float onward = dot(edge->cast.normal, mover->side) < 0.0F ? 1.0F : -1.0F;
  Vec above = add_scaled(point, mover->up, top + 4.0F * mover->noise - height_of(mover, point));
  for (int32_t i = 0; i < 2; i++) {
    float beyond = i == 0 ? 4.0F * mover->noise : 0.5F * mover->radius;
    Sight sight = plumb(mover, add_scaled(above, mover->side, onward * beyond),
                        height_of(mover, point) - 2.0F * beyond);
    if (!sight.overlap.piece && is_walkable(mover, sight.hit.cast.normal)) {
      edge->cast.normal = sight.hit.cast.normal;
      return true;
    }
  }
  return false;
}

// Comes down on ground within `reach` that is no higher than `top`, or stays and returns false.
static bool settle(Mover *mover, float reach, float top, bool climbing) {
  Obstacle below = look(mover, scale(mover->up, -reach)).hit;
  float drop = reach * below.cast.fraction;
  float height = height_of(mover, below.cast.point);
  if (!below.piece || height > top) {
    return false;
  }
  if (!is_walkable(mover, below.cast.normal)) {
    // It follows the edge of a stair down, but not that of a cliff.
    float bottom = height - mover->row->step_height - 4.0F * mover->noise;
    bool sinks = !climbing && drop > 4.0F * mover->noise;
    if ((sinks && !plumb(mover, mover->frame.at, bottom).hit.piece) ||
        !is_step(mover, &below, top)) {
      return false;
    }
  }
  mover->frame.at = add_scaled(mover->frame.at, mover->up, -drop);
  mover->ground = below;
  return true;
}

// Up, across and down again. What gives way is pushed instead.
static bool climb(Mover *mover, const Obstacle *wall, float distance) {
  Character *row = mover->row;
  float speed = dot(row->velocity, mover->side);
  float retreat = dot(sub(obstacle_velocity(mover->world, wall), row->carry), mover->side);
  if (row->step_height == 0.0F || retreat * speed > 0.05F * speed * speed) {
    return false;
  }
  Mover trial = *mover;
  float reach = row->step_height + 2.0F * mover->noise;
  float top = height_of(mover, mover->ground.cast.point) + reach;
  float lifted = reach * advance(&trial, scale(mover->up, reach)).cast.fraction;
  Obstacle next = advance(&trial, scale(mover->side, distance));
  if (next.cast.fraction < 0.01F || !settle(&trial, lifted + SLOP, top, true)) {
    return false;
  }
  *mover = trial;
  if (next.piece && !is_walkable(mover, next.cast.normal)) {
    stop_at(mover, &next);
  }
  return true;
}

static void stride(Mover *mover, float distance) {
  float steepest = rootf(1.0F - mover->least_rise * mover->least_rise) / mover->least_rise;
  float reach = mover->row->step_height + SLOP + 4.0F * mover->noise +
                2.0F * absf(distance) * minf(steepest, STEEPEST_DESCENT);
  Vec normal = mover->ground.cast.normal;
  for (int32_t i = 0; i < MOST_SLIDES && distance != 0.0F; i++) {
    Obstacle hit = advance(mover, along_slope(mover->side, normal, distance));
    distance *= 1.0F - hit.cast.fraction;
    normal = hit.cast.normal;
    if (is_walkable(mover, normal)) {
      mover->ground = hit;
    } else if (hit.piece) {
      if (climb(mover, &hit, distance)) {
        return;
      }
      stop_at(mover, &hit);
      break;
    }
  }
  float top = height_of(mover, mover->frame.at);
  if (!settle(mover, reach, top, false)) {
    mover->ground.piece = 0;
  }
}

float walk(Mover *mover, float distance) {
  int32_t strides = 1 + (int32_t)minf(2.0F * absf(distance) / mover->radius, MOST_STRIDES - 1);
  float each = distance / (float)strides;
  for (; strides > 0 && mover->ground.piece; strides--) {
    stride(mover, each);
  }
  return each * (float)strides;
}

typedef struct {
  Obstacle last;
  Vec left;    // of the move
  bool wedged; // between two obstacles
} Slide;

static Slide slide(Mover *mover, Vec move, bool lands) {
  Slide result = {.left = move};
  for (int32_t i = 0; i < MOST_SLIDES; i++) {
    Obstacle hit = advance(mover, move);
    result.left = scale(result.left, 1.0F - hit.cast.fraction);
    result.wedged = hit.piece && i == MOST_SLIDES - 1 && hit.cast.fraction < 0.01F &&
                    dot(hit.cast.normal, result.last.cast.normal) < 0.999F;
    result.last = hit.piece ? hit : result.last;
    if (!hit.piece || (lands && is_walkable(mover, hit.cast.normal))) {
      break;
    }
    // Leaning a hair away keeps rounding from finding the same obstacle again.
    move = deflect(mover, result.left, hit.cast.normal, 1e-5F * length(result.left));
  }
  return result;
}

void shove(Mover *mover, Vec move) { slide(mover, move, false); }

void fly(Mover *mover, Vec move) {
  Slide result = slide(mover, move, true);
  if (is_walkable(mover, result.last.cast.normal)) {
    mover->ground = result.last;
    walk(mover, dot(result.left, mover->side));
  } else if (result.wedged) {
    mover->row->velocity = vec(0.0F, 0.0F);
    // In a crevice it stands, so that it can jump out.
    if (height_of(mover, move) < 0.0F) {
      mover->ground = result.last;
      mover->ground.cast.normal = mover->up;
    }
  } else if (result.last.piece) {
    yield_to(mover, &result.last, result.last.cast.normal);
  }
}

void make_way(Mover *mover) {
  for (int32_t i = 0; i < MOST_SLIDES; i++) {
    Obstacle overlap = look(mover, vec(0.0F, 0.0F)).overlap;
    if (!overlap.piece) {
      return;
    }
    Vec normal = overlap.cast.normal;
    shove(mover, scale(normal, mover->noise - overlap.cast.gap));
    Vec velocity = add(mover->row->velocity, mover->row->carry);
    if (is_walkable(mover, normal)) {
      bool caught = dot(sub(obstacle_velocity(mover->world, &overlap), velocity), normal) >= 0.0F;
      mover->ground = caught && !mover->ground.piece ? overlap : mover->ground;
    } else if (!mover->ground.piece) {
      yield_to(mover, &overlap, normal);
    } else if (absf(dot(normal, mover->side)) > 0.5F) {
      stop_at(mover, &overlap);
    }
  }
}
