#include "character/move.h"

#include "solver/law.h"

// What retreats at this share of its speed is being pushed, and is not climbed.
#define PUSHED_SHARE 0.05F
// A character bounces only if gravity would take this many steps to stop it, so bouncing ends.
#define LEAST_BOUNCE_STEPS 1.5F
// Less than this share of a move is no headway.
#define NO_HEADWAY 0.01F
// Normals this alike, as a cosine, are those of one curved obstacle and not of a wedge.
#define SAME_OBSTACLE 0.999F
// A slide leans away from its obstacle by this angle, which is above a float's rounding.
#define LEAN 1e-5F
// A long walk is taken in strides of half a size, so that it meets one step at a time.
#define MOST_STRIDES 16
// Bounds how far it reaches down to stay on the ground, as a slope.
#define STEEPEST_DESCENT 3.0F

Vec along_slope(Vec side, Vec normal, float distance) {
  Vec up = left_of(side);
  float gradient = -dot(normal, side) / maxf(dot(normal, up), 0.01F);
  return scale(add_scaled(side, up, gradient), distance);
}

static float height_of(const Walker *walker, Vec point) { return dot(point, walker->up); }

static Obstacle advance(Walker *walker, Vec move) {
  Obstacle hit = cast_character(walker, move).hit;
  walker->frame.position = add_scaled(walker->frame.position, move, hit.cast.fraction);
  return hit;
}

// Makes `motion` leave the plane at no less than `least`. On a slope that is too steep, steering
// gives way first, so that it can neither climb nor hang on.
static Vec deflect(const Walker *walker, Vec motion, Vec normal, float least) {
  float rise = height_of(walker, normal);
  if (rise > 0.0F && !is_walkable(walker, normal)) {
    float across = dot(normal, walker->side);
    float allowed = minf(least - height_of(walker, motion) * rise, 0.0F);
    float excess = allowed - dot(motion, walker->side) * across;
    motion = excess > 0.0F ? add_scaled(motion, walker->side, excess / across) : motion;
  }
  return add_scaled(motion, normal, maxf(least - dot(motion, normal), 0.0F));
}

void note_obstacle(const Walker *walker, Vec normal) {
  *(height_of(walker, normal) < -CEILING_COSINE ? &walker->row->ceiling : &walker->row->wall) =
      normal;
}

bool bounce(const Walker *walker, const Obstacle *obstacle, Vec normal, Vec *velocity) {
  const World *world = walker->world;
  float own = piece_surface(world, walker->piece)->restitution;
  float kick = kick_between(world, walker->piece, obstacle->piece);
  if (own == CAROM_UNSET && kick == 0.0F) {
    return false;
  }
  float closing =
      dot(sub(obstacle_velocity(walker, obstacle), add(*velocity, walker->row->carry)), normal);
  float restitution = mix_restitution(world->header.def.restitution_rule, own,
                                      piece_surface(world, obstacle->piece)->restitution);
  float rebound = kick + (own == CAROM_UNSET ? 0.0F : closing * restitution);
  float pull = absf(dot(character_gravity(world, walker->row), normal));
  if (rebound <= LEAST_BOUNCE_STEPS * pull * walker->dt + walker->least_speed ||
      closing + rebound <= 0.0F) {
    return false;
  }
  *velocity = add_scaled(*velocity, normal, closing + rebound);
  return true;
}

// It may follow an obstacle that retreats, but gains no speed from one that comes on.
static void yield_to(Walker *walker, const Obstacle *obstacle, Vec normal) {
  Character *row = walker->row;
  note_obstacle(walker, obstacle->cast.normal);
  row->block = normal;
  row->block_speed = dot(obstacle_velocity(walker, obstacle), normal);
  const World *world = walker->world;
  int32_t other = world->pieces.at[obstacle->piece].body;
  row->block_body = body_handle(world, other);
  // Two that lean on each other would otherwise coast for ever at whatever speed they once had.
  if ((world->bodies.at[other].flags & BODY_CHARACTER) && dot(walker->steering, normal) < 0.0F) {
    row->block_speed = minf(row->block_speed, 0.0F);
  }
  if (!walker->ground.piece &&
      dot(row->carry, normal) < minf(row->block_speed, 0.0F) - walker->least_speed) {
    row->carry = vec(0.0F, 0.0F);
  }
  float least = minf(row->block_speed - dot(row->carry, normal), 0.0F);
  if (bounce(walker, obstacle, normal, &row->velocity)) {
    row->block = vec(0.0F, 0.0F);
  } else {
    row->velocity = deflect(walker, row->velocity, normal, least);
  }
}

// On the ground every obstacle is an upright wall.
static void stop_at(Walker *walker, const Obstacle *obstacle) {
  float across = dot(obstacle->cast.normal, walker->side);
  yield_to(walker, obstacle, across < 0.0F ? neg(walker->side) : walker->side);
}

// A capsule meets the edge of a step at a steep angle. What counts is whether there is ground just
// beyond the edge, or beyond its bevel, no higher than `top`. If so, takes that ground's normal.
static bool is_step(const Walker *walker, Obstacle *edge, float top) {
  Vec point = edge->cast.point;
  float onward = dot(edge->cast.normal, walker->side) < 0.0F ? 1.0F : -1.0F;
  Vec above = add_scaled(point, walker->up, top + 4.0F * walker->noise - height_of(walker, point));
  for (int32_t i = 0; i < 2; i++) {
    float beyond = i == 0 ? 4.0F * walker->noise : 0.5F * walker->size;
    Vec move = scale(walker->side, onward * beyond);
    CastResult result =
        cast_down(walker, add(above, move), height_of(walker, point) - 2.0F * beyond);
    // Ground that lies behind a thin line does not count.
    if (!result.overlap.piece && is_walkable(walker, result.hit.cast.normal) &&
        !cast_point(walker, above, move).hit.piece) {
      edge->cast.normal = result.hit.cast.normal;
      return true;
    }
  }
  return false;
}

// Comes down on ground within `reach` that is no higher than `top`, or stays and returns false.
static bool settle(Walker *walker, float reach, float top, bool climbing) {
  Obstacle below = cast_character(walker, scale(walker->up, -reach)).hit;
  float drop = reach * below.cast.fraction;
  float height = height_of(walker, below.cast.point);
  if (!below.piece || height > top) {
    return false;
  }
  if (!is_walkable(walker, below.cast.normal)) {
    // It follows the edge of a stair down, but not that of a cliff.
    float bottom = height - walker->row->form.step_height - 4.0F * walker->noise;
    bool sinks = !climbing && drop > walker->noise;
    // The middle of a wide capsule may be past the next stair already.
    Vec over_tread = lerp(walker->frame.position, below.cast.point, 0.5F);
    if ((sinks && !cast_down(walker, over_tread, bottom).hit.piece) ||
        !is_step(walker, &below, top)) {
      return false;
    }
  }
  walker->frame.position = add_scaled(walker->frame.position, walker->up, -drop);
  walker->ground = below;
  return true;
}

// Up, across and down again. What gives way is pushed instead.
static bool climb(Walker *walker, const Obstacle *wall, float distance) {
  Character *row = walker->row;
  float speed = dot(row->velocity, walker->side);
  float retreat = dot(sub(obstacle_velocity(walker, wall), row->carry), walker->side);
  if (row->form.step_height == 0.0F || retreat * speed > PUSHED_SHARE * speed * speed) {
    return false;
  }
  Walker trial = *walker;
  float reach = row->form.step_height + 2.0F * walker->noise;
  float top = height_of(walker, walker->ground.cast.point) + reach;
  float lifted = reach * advance(&trial, scale(walker->up, reach)).cast.fraction;
  Obstacle next = advance(&trial, scale(walker->side, distance));
  if (next.cast.fraction < NO_HEADWAY ||
      !settle(&trial, lifted + CHARACTER_SKIN * walker->size, top, true)) {
    return false;
  }
  *walker = trial;
  if (next.piece && !is_walkable(walker, next.cast.normal)) {
    stop_at(walker, &next);
  }
  return true;
}

static void stride(Walker *walker, float distance) {
  float steepest = rootf(1.0F - walker->least_rise * walker->least_rise) / walker->least_rise;
  float reach = walker->row->form.step_height + CHARACTER_SKIN * walker->size +
                4.0F * walker->noise + 2.0F * absf(distance) * minf(steepest, STEEPEST_DESCENT);
  Vec normal = walker->ground.cast.normal;
  for (int32_t i = 0; i < MOST_SLIDES && distance != 0.0F; i++) {
    Obstacle hit = advance(walker, along_slope(walker->side, normal, distance));
    distance *= 1.0F - hit.cast.fraction;
    normal = hit.cast.normal;
    if (is_walkable(walker, normal)) {
      walker->ground = hit;
    } else if (hit.piece) {
      if (climb(walker, &hit, distance)) {
        return;
      }
      stop_at(walker, &hit);
      break;
    }
  }
  float top = height_of(walker, walker->frame.position);
  if (!settle(walker, reach, top, false)) {
    walker->ground.piece = 0;
  }
}

float walk(Walker *walker, float distance) {
  int32_t strides = 1 + (int32_t)minf(2.0F * absf(distance) / walker->size, MOST_STRIDES - 1);
  float each = distance / (float)strides;
  for (; strides > 0 && walker->ground.piece; strides--) {
    stride(walker, each);
  }
  return each * (float)strides;
}

typedef struct {
  Obstacle last;
  Vec left;    // of the move
  bool wedged; // between two obstacles
} Slide;

static Slide slide(Walker *walker, Vec move, bool lands) {
  Slide result = {.left = move};
  for (int32_t i = 0; i < MOST_SLIDES && !result.wedged; i++) {
    Obstacle hit = advance(walker, move);
    result.left = scale(result.left, 1.0F - hit.cast.fraction);
    Vec last_normal = result.last.cast.normal;
    result.last = hit.piece ? hit : result.last;
    if (!hit.piece || (lands && is_walkable(walker, hit.cast.normal))) {
      break;
    }
    // Leaning a hair away keeps rounding from finding the same obstacle again.
    move = deflect(walker, result.left, hit.cast.normal, LEAN * length(result.left));
    // Each of two obstacles turns it into the other.
    result.wedged = i > 0 && hit.cast.fraction < NO_HEADWAY &&
                    dot(hit.cast.normal, last_normal) < SAME_OBSTACLE &&
                    (i == MOST_SLIDES - 1 || dot(move, last_normal) < -NO_HEADWAY * length(move));
  }
  return result;
}

void displace(Walker *walker, Vec move) { slide(walker, move, false); }

void fly(Walker *walker, Vec move) {
  Slide result = slide(walker, move, true);
  if (is_walkable(walker, result.last.cast.normal)) {
    walker->ground = result.last;
    walk(walker, dot(result.left, walker->side));
  } else if (result.wedged) {
    walker->row->velocity = vec(0.0F, 0.0F);
    // Its stand-in leans on the wedge, and does not strike it anew in every step.
    walker->row->block = neg(unit(move));
    walker->row->block_speed = 0.0F;
    note_obstacle(walker, result.last.cast.normal);
    // In a crevice it stands, so that it can jump out.
    if (height_of(walker, move) < 0.0F) {
      walker->ground = result.last;
      walker->ground.cast.normal = walker->up;
    }
  } else if (result.last.piece) {
    yield_to(walker, &result.last, result.last.cast.normal);
  }
}

Obstacle depenetrate(Walker *walker) {
  bool wedged = false;
  for (int32_t i = 0; i < MOST_SLIDES && !wedged; i++) {
    Obstacle overlap = cast_character(walker, vec(0.0F, 0.0F)).overlap;
    if (!overlap.piece) {
      return overlap;
    }
    Vec normal = overlap.cast.normal;
    wedged = slide(walker, scale(normal, walker->noise - overlap.cast.separation), false).wedged;
    Vec velocity = add(walker->row->velocity, walker->row->carry);
    if (is_walkable(walker, normal)) {
      bool caught = dot(sub(obstacle_velocity(walker, &overlap), velocity), normal) >= 0.0F;
      walker->ground = caught && !walker->ground.piece ? overlap : walker->ground;
    } else if (!walker->ground.piece) {
      yield_to(walker, &overlap, normal);
    } else if (absf(dot(normal, walker->side)) > 0.5F) {
      stop_at(walker, &overlap);
    }
  }
  return cast_character(walker, vec(0.0F, 0.0F)).overlap;
}
