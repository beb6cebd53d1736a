#include "step/jointing.h"

#include "state/events.h"
#include "state/joints.h"
#include "state/links.h"
#include "state/sleep.h"
#include "step/batches.h"
#include "step/movers.h"

#define LAST_COLOR (JOINT_COLORS - 1)
#define JOINTS_PER_AWAKE_BODY 4

INLINE bool is_pin(const Joint *joint) {
  return joint->kind == CAROM_REVOLUTE && joint->tuning.parts == 0;
}

// A joint for which no colour is left has a batch to itself.
INLINE Seat find_seat(Stage *stage, Batches *batches, int32_t first_group, Body *const bodies[2]) {
  uint32_t taken = 0;
  for (int32_t side = 0; side < 2; side++) {
    taken |=
        bodies[side]->type == CAROM_DYNAMIC ? stage->movers.at[bodies[side]->slot].joint_colors : 0;
  }
  int32_t color = first_lane(~taken | 1U << LAST_COLOR);
  for (int32_t side = 0; side < 2; side++) {
    stage->movers.at[bodies[side]->slot].joint_colors |= 1U << color;
    stage->movers.at[bodies[side]->slot].flags |= MOVER_JOINED;
  }
  return color == LAST_COLOR ? seat_in_batch(batches, batch_add(batches, first_group + color))
                             : seat_in_group(batches, first_group + color);
}

INLINE void seat_vec(Vec4 *field, Seat seat, Vec value) {
  LANE(field->x, seat) = value.x;
  LANE(field->y, seat) = value.y;
}

INLINE void seat_arms(JointArms *arms, Seat seat, const Joint *joint, Body *const bodies[2]) {
  // An anchor on what cannot move serves as that body's centre, so that a far origin costs no
  // digits.
  Vec centers[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = bodies[side];
    Vec anchor =
        joint->kind == CAROM_TARGET && side == 0 ? joint->tuning.target : joint->anchor[side];
    Vec arm = rotate(body->frame.rotation, sub(anchor, body->local_center));
    centers[side] = body->slot ? body->frame.position : add(body->frame.position, arm);
    seat_vec(&arms->arm[side], seat, body->slot ? arm : vec(0.0F, 0.0F));
  }
  seat_vec(&arms->apart, seat, sub(centers[1], centers[0]));
}

static void use_part(JointBatch *batch, Seat seat, const Joint *joint, int32_t row,
                     JointPart part) {
  batch->head.parts |= part_bit(row, part);
  LANE(batch->rows[row].impulses[part], seat) = joint->forces[row][part];
}

static void seat_lock(JointBatch *batch, Seat seat, const Joint *joint, int32_t row, float at) {
  use_part(batch, seat, joint, row, PART_LOCK);
  INT_LANE(batch->rows[row].locked, seat) = -1;
  LANE(batch->rows[row].rest, seat) = at;
}

static void seat_limit(JointBatch *batch, Seat seat, const Joint *joint, int32_t row, Vec range) {
  use_part(batch, seat, joint, row, PART_LOWER);
  use_part(batch, seat, joint, row, PART_UPPER);
  LANE(batch->rows[row].min, seat) = range.x;
  LANE(batch->rows[row].max, seat) = range.y;
}

static void seat_spring(JointBatch *batch, Seat seat, const Joint *joint, int32_t row, float rest) {
  use_part(batch, seat, joint, row, PART_SPRING);
  LANE(batch->rows[row].frequency, seat) = 2.0F * PI * joint->tuning.frequency;
  LANE(batch->rows[row].damping_ratio, seat) = joint->tuning.damping_ratio;
  LANE(batch->rows[row].rest, seat) = rest;
}

static void seat_parts(JointBatch *batch, Seat seat, const Joint *joint) {
  const JointKind *kind = joint_kinds[joint->kind];
  const CaromJointTuning *tuning = &joint->tuning;
  for (int32_t row = 0; row < kind->rows; row++) {
    LANE(batch->rows[row].min, seat) = -HUGE_FLOAT;
    LANE(batch->rows[row].max, seat) = HUGE_FLOAT;
    if (joint->kind == CAROM_TARGET) {
      seat_spring(batch, seat, joint, row, 0.0F);
    } else if (row < kind->locks) {
      seat_lock(batch, seat, joint, row, 0.0F);
    }
  }
  if (joint->kind == CAROM_PULLEY) {
    seat_limit(batch, seat, joint, 0, vec(-HUGE_FLOAT, joint->length));
  } else if (!tuning->parts && (joint->kind == CAROM_DISTANCE || joint->kind == CAROM_WELD)) {
    seat_lock(batch, seat, joint, kind->drive_row,
              joint->kind == CAROM_WELD ? 0.0F : joint->length);
  }
  if (tuning->parts & CAROM_LIMIT) {
    seat_limit(batch, seat, joint, kind->drive_row, vec(tuning->min, tuning->max));
  }
  if (tuning->parts & CAROM_MOTOR) {
    use_part(batch, seat, joint, kind->motor_row, PART_MOTOR);
    LANE(batch->rows[kind->motor_row].speed, seat) = tuning->speed;
    LANE(batch->rows[kind->motor_row].max_force, seat) = tuning->max_force;
  }
  if ((tuning->parts & CAROM_SPRING) && joint->kind != CAROM_TARGET) {
    seat_spring(batch, seat, joint, kind->drive_row, tuning->rest);
  }
}

static void seat_general(const World *world, Seat seat, Joint *joint, Body *const bodies[2]) {
  JointBatch *batch = (JointBatch *)seat.head;
  seat_arms(&batch->start, seat, joint, bodies);
  seat_vec(&batch->axis, seat, rotate(bodies[0]->frame.rotation, joint->axis));
  for (int32_t side = 0; side < 2; side++) {
    Vec center =
        bodies[side]->slot ? bodies[side]->frame.position : joint_anchor(world, joint, side);
    seat_vec(&batch->ground[side], seat, sub(joint->ground[side], center));
  }
  LANE(batch->angle, seat) =
      joint->kind == CAROM_GEAR ? joint->rest_angle : joint_angle(world, joint);
  LANE(batch->ratio, seat) = joint->ratio;
  LANE(batch->most_force, seat) = joint->tuning.max_force;
  seat_parts(batch, seat, joint);
}

// What a much heavier body may put on the joint before its pull has been felt.
INLINE float hanging_weight(Body *const bodies[2]) {
  float least = minf(bodies[0]->inverse_mass, bodies[1]->inverse_mass);
  float most = maxf(bodies[0]->inverse_mass, bodies[1]->inverse_mass);
  return least > 0.0F && most > HEAVY_RATIO * least ? EARTH_GRAVITY / least : 0.0F;
}

INLINE void seat_joint(World *world, Stage *stage, int32_t index, Body *const bodies[2]) {
  Joint *joint = &world->joints.at[index];
  bool pin = is_pin(joint);
  Seat seat = find_seat(stage, pin ? &stage->pins : &stage->joints,
                        pin ? 0 : joint->kind * JOINT_COLORS, bodies);
  if (!seat.head) {
    stage->failed = true;
    return;
  }
  seat_bodies(seat, index, bodies[0], bodies[1]);
  LANE(seat.head->load, seat) = maxf(length(joint->reaction[1]), hanging_weight(bodies));
  if (pin) {
    PinBatch *batch = (PinBatch *)seat.head;
    seat_arms(&batch->start, seat, joint, bodies);
    seat_vec(&batch->impulse, seat, vec(joint->forces[0][PART_LOCK], joint->forces[1][PART_LOCK]));
  } else {
    seat_general(world, seat, joint, bodies);
  }
}

INLINE bool is_driven(const Joint *joint, Body *const bodies[2]) {
  return ((joint->tuning.parts & CAROM_MOTOR) && joint->tuning.speed != 0.0F) ||
         (bodies[0]->type == CAROM_KINEMATIC && any_lane(bodies[0]->velocity != 0.0F)) ||
         (bodies[1]->type == CAROM_KINEMATIC && any_lane(bodies[1]->velocity != 0.0F));
}

// A joint is seated by its dynamic body, b if both are.
static void visit_end(World *world, Stage *stage, End end) {
  const Joint *joint = &world->joints.at[end_owner(end)];
  Body *bodies[2] = {&world->bodies.at[joint->body[0]], &world->bodies.at[joint->body[1]]};
  const Body *other = bodies[!end_side(end)];
  if (other->flags & BODY_DISABLED) {
    return;
  }
  if (!other->slot && other->type == CAROM_DYNAMIC) {
    wake(world, joint->body[!end_side(end)]);
    movers_admit(world, stage);
  }
  int32_t seater = bodies[1]->type == CAROM_DYNAMIC;
  if (end_side(end) == seater && bodies[seater]->type == CAROM_DYNAMIC) {
    bodies[seater]->still_time = is_driven(joint, bodies) ? 0.0F : bodies[seater]->still_time;
    seat_joint(world, stage, end_owner(end), bodies);
  }
}

// When most bodies are awake, reading the table in order beats walking each body's list.
static int32_t assign_all_joints(World *world, Stage *stage) {
  int32_t awake = world->awake.count;
  for (int32_t index = 1; index < world->joints.count; index++) {
    const Joint *joint = &world->joints.at[index];
    const Body *a = &world->bodies.at[joint->body[0]];
    const Body *b = &world->bodies.at[joint->body[1]];
    bool has_a = a->slot > 0 && a->slot < awake;
    bool has_b = b->slot > 0 && b->slot < awake;
    // With both awake, the end that does not seat it has nothing to do.
    bool by_b = has_b && (!has_a || b->type == CAROM_DYNAMIC);
    if (has_a || has_b) {
      visit_end(world, stage, 2 * index + by_b);
    }
  }
  return awake;
}

NOINLINE int32_t assign_joints(World *world, Stage *stage, int32_t first) {
  if (first == 1 && world->joints.count < JOINTS_PER_AWAKE_BODY * world->awake.count) {
    first = assign_all_joints(world, stage);
  }
  for (int32_t slot = first; world->header.joint_count > 0 && slot < world->awake.count; slot++) {
    EACH_JOINT(end, world, &world->bodies.at[world->awake.at[slot]]) {
      visit_end(world, stage, end);
    }
  }
  return world->awake.count;
}

INLINE Joint *finish_lane(World *world, Stage *stage, Seat seat, Vec reaction_a, Vec reaction_b) {
  int32_t index = INT_LANE(seat.head->owner, seat) - 1;
  Joint *joint = &world->joints.at[index];
  joint->reaction[0] = reaction_a;
  joint->reaction[1] = reaction_b;
  F4 turns = {stage->travel.at[batch_slot(seat.head, 0, seat.lane)][2],
              stage->travel.at[batch_slot(seat.head, 1, seat.lane)][2]};
  turns = keep(abs4(turns) <= CAROM_MAX_SPEED, turns);
  if (joint->kind == CAROM_GEAR) {
    joint->angle += turns[0];
    joint->rest_angle += turns[1] + joint->ratio * turns[0];
  } else {
    joint->angle = joint_angle(world, joint) + (turns[1] - turns[0]);
  }
  float most = joint->tuning.break_force;
  if (most > 0.0F && maxf(length(reaction_a), length(reaction_b)) > most) {
    if (PUSH(stage->broken, index)) {
      log_event(world, CAROM_EVENT_BREAK, world->joint_pool.at[index].handle);
    } else {
      world->out_of_memory = true;
    }
  }
  return joint;
}

INLINE Vec4 sound_vec(Vec4 value, float factor) {
  return (Vec4){finite_or_zero(value.x * factor), finite_or_zero(value.y * factor)};
}

static void store_pins(World *world, Stage *stage, PinBatch *batch) {
  Vec4 force = sound_vec(batch->impulse, stage->paces[batch->head.level].inverse_h);
  Vec4 mean = sound_vec(batch->total, 1.0F / stage->dt);
  for (uint32_t lanes = lane_bits(batch->head.owner != 0); lanes; lanes &= lanes - 1) {
    Seat seat = {.head = &batch->head, .lane = first_lane(lanes)};
    Vec reaction = vec(LANE(mean.x, seat), LANE(mean.y, seat));
    Joint *joint = finish_lane(world, stage, seat, neg(reaction), reaction);
    joint->forces[0][PART_LOCK] = LANE(force.x, seat);
    joint->forces[1][PART_LOCK] = LANE(force.y, seat);
    joint->torque[0] = joint->torque[1] = 0.0F;
  }
}

static void store_general(World *world, Stage *stage, JointBatch *batch) {
  joints_finish(batch, &stage->paces[batch->head.level], 1.0F / stage->dt);
  for (uint32_t lanes = lane_bits(batch->head.owner != 0); lanes; lanes &= lanes - 1) {
    Seat seat = {.head = &batch->head, .lane = first_lane(lanes)};
    Joint *joint = finish_lane(world, stage, seat, lane_vec(&batch->reaction[0], seat.lane),
                               lane_vec(&batch->reaction[1], seat.lane));
    joint->torque[0] = LANE(batch->torque[0], seat);
    joint->torque[1] = LANE(batch->torque[1], seat);
    for (int32_t row = 0; row < JOINT_ROWS; row++) {
      for (int32_t part = 0; part < JOINT_PARTS; part++) {
        joint->forces[row][part] = LANE(batch->rows[row].impulses[part], seat);
      }
    }
  }
}

NOINLINE void store_joints(World *world, Stage *stage) {
  for (int32_t i = 0; i < stage->pins.rows.count; i++) {
    store_pins(world, stage, (PinBatch *)batch_at(&stage->pins, i));
  }
  for (int32_t i = 0; i < stage->joints.rows.count; i++) {
    store_general(world, stage, (JointBatch *)batch_at(&stage->joints, i));
  }
}
