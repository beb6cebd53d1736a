#include "step/movers.h"

#include "base/trig.h"
#include "state/events.h"
#include "state/proxies.h"
#include "step/batches.h"

// A body that rests on something is still below this speed. Friction would soon stop it anyway.
#define RESTING_SPEED 0.05F
// Nothing stops a body that drifts or swings, so it must be far slower.
#define DRIFTING_SPEED 0.001F
// Slack shrinks by this much a step, so that a box that has become too roomy is found out.
#define SLACK_DECAY 0.002F

INLINE F4 pose_of(const Body *body) { return motion_of(body->frame.position, body->angle); }

INLINE F4 acceleration_of(const World *world, const Body *body) {
  return fall_in(world, body, 1.0F) + body_response(body) * body->force;
}

static void stop_and_report(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  body->velocity = body->force = body->carry = splat(0.0F);
  body->flags &= ~(uint32_t)BODY_STEERED;
  log_event(world, CAROM_EVENT_OVERFLOW, body_handle(world, index));
}

NOINLINE void movers_aim(World *world, float dt) {
  bool longer = dt > world->header.horizon;
  world->header.horizon = dt;
  for (int32_t slot = 1; slot < world->awake.count; slot++) {
    Body *body = &world->bodies.at[world->awake.at[slot]];
    bool steered = body->flags & BODY_STEERED;
    if (steered) {
      F4 way = body->force - pose_of(body);
      way = motion_of(linear_part(way), wrap_angle(way[2])) / dt;
      body->velocity = clamp4(way, splat(-2.0F * CAROM_MAX_SPEED), splat(2.0F * CAROM_MAX_SPEED));
    }
    if (longer || steered || any_lane(body->force != 0.0F)) {
      proxies_fit(world, body);
    }
  }
}

// exp(-x) and (1 - exp(-x)) / x by their series, in a form that stays right for any x.
static Drive drive_of(const World *world, const Body *body, float h) {
  Drive drive = {.linear_damping = 1.0F, .angular_damping = 1.0F};
  if (body->type != CAROM_DYNAMIC) {
    return drive;
  }
  drive.kick = acceleration_of(world, body) * h;
  if ((body->flags & (BODY_ADRIFT | BODY_JOINED)) == (BODY_ADRIFT | BODY_JOINED)) {
    drive.lag = linear_part(fall_in(world, body, h));
  }
  if (body->linear_damping + body->angular_damping > 0.0F) {
    F4 x = (F4){body->linear_damping, body->linear_damping, body->angular_damping, 0.0F} * h;
    F4 series = 1.0F + x * (0.5F + x * (1.0F / 6.0F));
    F4 damping = 1.0F / (1.0F + x * series);
    drive.kick *= series * damping;
    drive.linear_damping = damping[0];
    drive.angular_damping = damping[2];
  }
  return drive;
}

NOINLINE void movers_admit(World *world, Stage *stage) {
  float dt = stage->dt;
  for (int32_t slot = stage->movers.count; slot < world->awake.count; slot++) {
    int32_t index = world->awake.at[slot];
    Body *body = &world->bodies.at[index];
    Drive drive = drive_of(world, body, stage->paces[0].h);
    F4 gain = drive.kick * (float)stage->substeps;
    if (!all_lanes(abs4(body->velocity + gain) <= CAROM_MAX_SPEED)) {
      stop_and_report(world, index);
      drive.kick = gain = splat(0.0F);
    }
    // What holds a body up cancels its weight.
    bool held = (body->flags & BODY_RESTING) && all_lanes(body->force == 0.0F);
    F4 sweep = body->velocity * dt;
    sweep[2] = absf(sweep[2]) + 0.5F * dt * absf(gain[2]);
    sweep[3] = held ? 0.0F : 0.5F * dt * (absf(gain[0]) + absf(gain[1]));
    stage->drives.at[slot] = drive;
    stage->velocity.at[slot] = stage->unbound.at[slot] = body->velocity;
    stage->travel.at[slot] = splat(0.0F);
    stage->movers.at[slot] = (Mover){.sweep = sweep};
    if (body->type == CAROM_KINEMATIC) {
      stage->movers.at[slot].flags = MOVER_KINEMATIC;
      APPEND(stage->kinematic, slot);
    }
  }
  stage->movers.count = world->awake.count;
}

void movers_admit_late(World *world, Stage *stage) {
  int32_t first = stage->movers.count;
  movers_admit(world, stage);
  for (int32_t slot = first; slot < stage->movers.count; slot++) {
    stage->drives.at[slot].kick = splat(0.0F);
    stage->movers.at[slot].bend[3] = stage->now;
    stage->has_islands = false;
    APPEND(stage->by_level, slot);
    stage->level_counts[0]++;
  }
}

void movers_schedule(const World *world, Stage *stage) {
  for (int32_t level = stage->top_level; level >= 0; level--) {
    int32_t first = stage->by_level.count;
    for (int32_t slot = 1; slot < stage->movers.count; slot++) {
      if (stage->top_level == 0 || stage->movers.at[slot].level == level) {
        APPEND(stage->by_level, slot);
      }
    }
    stage->level_counts[level] = stage->by_level.count - first;
    for (int32_t i = first; level > 0 && i < stage->by_level.count; i++) {
      int32_t slot = stage->by_level.at[i];
      const Body *body = &world->bodies.at[world->awake.at[slot]];
      Drive *drive = &stage->drives.at[slot];
      Drive finer = drive_of(world, body, stage->paces[level].h);
      drive->kick = keep(drive->kick != 0.0F, finer.kick);
      drive->linear_damping = finer.linear_damping;
      drive->angular_damping = finer.angular_damping;
    }
  }
}

void movers_accelerate(Stage *stage, const int32_t *slots, int32_t count) {
  Motions motions = stage_motions(stage);
  const Drive *drives = stage->drives.at;
  for (int32_t i = 0; i < count; i++) {
    int32_t slot = slots[i];
    F4 before = motions.velocity[slot];
    F4 unbound = before * damping_of(&drives[slot]) + drives[slot].kick;
    motions.velocity[slot] = unbound + (before - motions.unbound[slot]);
    motions.unbound[slot] = unbound;
  }
}

// A body that no constraint has touched moves at its mean velocity, which gives the parabola.
void movers_move(Stage *stage, const int32_t *slots, int32_t count, float h) {
  Motions motions = stage_motions(stage);
  const Drive *drives = stage->drives.at;
  for (int32_t i = 0; i < count; i++) {
    int32_t slot = slots[i];
    F4 velocity = motions.velocity[slot];
    F4 from = all_lanes(velocity == motions.unbound[slot])
                  ? (velocity - drives[slot].kick) / damping_of(&drives[slot])
                  : velocity - motion_of(drives[slot].lag, 0.0F);
    motions.travel[slot] += (from + velocity) * (0.5F * h);
  }
}

// Adds the travel with Kahan's compensation, so that slow motion far from the origin is not lost.
static float finish_pose(World *world, const Stage *stage, int32_t slot) {
  int32_t index = world->awake.at[slot];
  Body *body = &world->bodies.at[index];
  F4 old = pose_of(body);
  F4 travel = stage->travel.at[slot] + body->carry;
  F4 pose = old + travel;
  F4 velocity = stage->velocity.at[slot];
  F4 most = {CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE, CAROM_MAX_SPEED, 0.0F};
  if (!all_lanes((abs4(pose) <= most) & (abs4(velocity) <= CAROM_MAX_SPEED))) {
    stop_and_report(world, index);
    stage->travel.at[slot] = splat(0.0F);
    return body->angle;
  }
  body->carry = finite_or_zero(travel - (pose - old));
  body->velocity = keep(abs4(velocity) > 1e-15F, velocity);
  if (body->flags & BODY_STEERED) {
    pose = body->force;
    body->velocity = body->carry = splat(0.0F);
  }
  body->force = splat(0.0F);
  body->frame.position = linear_part(pose);
  body->angle = wrap_angle(pose[2]);
  return body->angle;
}

INLINE float furthest_move(F4 motion, float reach) {
  F4 size = abs4(motion);
  return maxf(size[0], size[1]) + size[2] * reach;
}

static void count_still_time(const Stage *stage, int32_t slot, Body *body) {
  uint32_t flags = stage->movers.at[slot].flags;
  float size = minf(body->min_extent, 1.0F);
  F4 motion = max4(abs4(body->velocity), abs4(stage->travel.at[slot]) / stage->dt);
  float speed = furthest_move(motion, body->max_extent + size);
  float limit =
      flags & MOVER_PRESSED ? clampf(size, 0.1F * RESTING_SPEED, RESTING_SPEED) : DRIFTING_SPEED;
  // Unless something holds it, a body under a force is at most at the top of its flight.
  bool flying =
      !(flags & (MOVER_PRESSED | MOVER_JOINED)) && any_lane(stage->drives.at[slot].kick != 0.0F);
  limit = flying || (flags & MOVER_KINEMATIC) ? 0.0F : limit;
  body->still_time = speed <= limit ? minf(body->still_time + stage->dt, 1e3F) : 0.0F;
}

INLINE uint32_t flags_after(const Stage *stage, int32_t slot, uint32_t flags) {
  const Mover *mover = &stage->movers.at[slot];
  int32_t neighbours = __builtin_popcount(mover->colors & FREE_COLOR_BITS);
  bool buried = (neighbours >= 3) & any_lane(stage->drives.at[slot].kick != 0.0F);
  flags -= flags & BODY_CROWDING ? BODY_CROWDING_STEP : 0U;
  return (flags & ~(uint32_t)(BODY_STEERED | BODY_RESTING | BODY_JOINED | BODY_BURIED)) |
         (neighbours >= 2 ? BODY_CROWDING : 0U) | (buried ? BODY_BURIED : 0U) |
         (mover->flags & MOVER_PRESSED ? BODY_RESTING : 0U) |
         (mover->flags & MOVER_JOINED ? BODY_JOINED : 0U);
}

static bool finish_body(World *world, const Stage *stage, int32_t slot, Vec turn) {
  int32_t index = world->awake.at[slot];
  Body *body = &world->bodies.at[index];
  body->frame.rotation = turn;
  body->flags = flags_after(stage, slot, body->flags);
  Pose *pose = &world->poses.at[index];
  *pose = (Pose){motion_of(body_origin(body).position, body->angle), pose->now};

  body->slack -= furthest_move(stage->travel.at[slot], body->max_extent) + SLACK_DECAY;
  if (body->slack < furthest_move(body->velocity, body->max_extent) * stage->dt) {
    proxies_fit(world, body);
  }
  if (!world->header.def.sleep) {
    return false;
  }
  count_still_time(stage, slot, body);
  return body->still_time >= TIME_TO_SLEEP;
}

NOINLINE bool movers_finish(World *world, Stage *stage) {
  bool drowsy = false;
  for (int32_t first = 1; first < stage->movers.count; first += LANES) {
    int32_t count = mini(LANES, stage->movers.count - first);
    float angles[LANES] = {0};
    for (int32_t lane = 0; lane < count; lane++) {
      angles[lane] = finish_pose(world, stage, first + lane);
    }
    Vec4 turns = rotation4((F4){angles[0], angles[1], angles[2], angles[3]});
    for (int32_t lane = 0; lane < count; lane++) {
      drowsy |= finish_body(world, stage, first + lane, lane_vec(&turns, lane));
    }
  }
  return drowsy;
}
