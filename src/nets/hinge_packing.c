// Reads a net's hinges into their lanes, and writes them back.
#include "base/trig.h"
#include "motion/hinges.h"
#include "motion/ratings.h"
#include "nets/parts.h"
#include "state/links.h"

// A hinge that has given this share of what its rating allows has been held to that.
#define WHOLE_RATING 0.9999F

// What a rating lets a joint give in this step. One of 0 never breaks.
INLINE F4 rated_impulse(const StepContext *context, F4 rating) {
  return pick(rating > 0.0F, rating * rated_time(context), splat(HUGE_FLOAT));
}

static void set_angle_lane(HingeAngle *angle, int32_t lane, const Joint *joint, float h) {
  const CaromJointTuning *tuning = &joint->tuning;
  const float *forces = joint->forces[ANGLE_AXIS];
  if (!tuning->parts || (tuning->parts & CAROM_LIMIT)) {
    LANE(angle->min, lane) = tuning->parts ? tuning->min : 0.0F;
    LANE(angle->max, lane) = tuning->parts ? tuning->max : 0.0F;
    LANE(angle->limit_impulse, lane) =
        h * (forces[PART_LOCK] + forces[PART_LOWER] + forces[PART_UPPER]);
  }
  if (tuning->parts & CAROM_MOTOR) {
    LANE(angle->speed, lane) = tuning->speed;
    LANE(angle->max_impulse, lane) = h * tuning->max_force;
    LANE(angle->motor_impulse, lane) = h * forces[PART_MOTOR];
  }
  if (tuning->parts & CAROM_SPRING) {
    LANE(angle->frequency, lane) = 2.0F * PI * tuning->frequency;
    LANE(angle->damping_ratio, lane) = tuning->damping_ratio;
    LANE(angle->stiffness, lane) = joint->tuning.stiffness;
    LANE(angle->damping, lane) = joint->tuning.damping;
    LANE(angle->max_spring_impulse, lane) = h * joint->tuning.max_spring_force;
    LANE(angle->rest, lane) = tuning->rest;
    LANE(angle->spring_impulse, lane) = h * forces[PART_SPRING];
  }
}

// A weld with no spring is a limit.
INLINE uint32_t parts_of(const Joint *joint) {
  return joint->tuning.parts ? (uint32_t)joint->tuning.parts
                             : (joint_kinds[joint->kind]->rigid ? CAROM_LIMIT : 0U);
}

static void add_angles(Nets *nets, HingeBatch *batch, const Joint *const joints[LANES],
                       int32_t count) {
  StepContext *context = nets->context;
  if (!RESERVE_MORE(nets->angles, 1)) {
    context->failed = true;
    return;
  }
  batch->angle = nets->angles.count++;
  HingeAngle *angle = &nets->angles.at[batch->angle];
  clear_row(angle, sizeof *angle);
  angle->min = splat(-HUGE_FLOAT);
  angle->max = splat(HUGE_FLOAT);
  angle->most = rated_impulse(context, (F4)EACH_OF(joints, tuning.break_torque));
  for (int32_t lane = 0; lane < count; lane++) {
    if (parts_of(joints[lane])) {
      set_angle_lane(angle, lane, joints[lane], context->h);
    }
  }
}

// Geometric stiffness: a link under tension springs back into line, and faster than a sub-step can
// follow unless it is given this much inertia. The spin that comes with that is not kept.
static void steady_link(const World *world, StepContext *context, int32_t slot, float inertia) {
  SolverBody *solver = &context->bodies.at[slot];
  if (joint_link(world, body_in_slot(world, slot)->joints)->next != NO_END) {
    solver->inverse_inertia = minf(solver->inverse_inertia, 1.0F / inertia);
    solver->flags |= SOLVER_STEADIED;
  }
}

NOINLINE void add_hinge_batch(World *world, Nets *nets, const ColoredItem *items, int32_t count) {
  StepContext *context = nets->context;
  if (!RESERVE_MORE(nets->hinges, 1)) {
    context->failed = true;
    return;
  }
  HingeBatch *batch = &nets->hinges.at[nets->hinges.count++];
  const Joint *joints[LANES];
  const Body *bodies[2][LANES];
  float h = context->h;
  uint32_t parts = 0;
  I4 owner;
#pragma GCC unroll 4
  for (int32_t lane = 0; lane < LANES; lane++) {
    int32_t index = owner[lane] = items[lane < count ? lane : 0].index;
    const Joint *joint = joints[lane] = &world->joints.at[index];
    bodies[0][lane] = &world->bodies.at[joint->body[0]];
    bodies[1][lane] = &world->bodies.at[joint->body[1]];
    parts |= parts_of(joint);
  }
  batch->parts = parts;
  batch->owner = (owner + 1) & ((I4){0, 1, 2, 3} < count);
  batch->impulse = (Vec4){h * (F4)EACH_OF(joints, forces[0][PART_LOCK]),
                          h * (F4)EACH_OF(joints, forces[1][PART_LOCK])};
  batch->most = rated_impulse(context, (F4)EACH_OF(joints, tuning.break_force));
  batch->rated = any_lane(batch->most < HUGE_FLOAT);
  Quad anchors = COLUMNS(joints, anchor);
  F4 impulse = root4(dot4(batch->impulse, batch->impulse));
  Vec4 centers[2];
  F4 angles[2];
  batch->length = splat(HUGE_FLOAT);
#pragma GCC unroll 2
  for (int32_t side = 0; side < 2; side++) {
    Quad frame = COLUMNS(bodies[side], frame);
    Quad local = COLUMNS(bodies[side], local_center);
    Quad masses = COLUMNS(bodies[side], inverse_mass);
    Quad extents = COLUMNS(bodies[side], slot);
    Vec4 anchor = side ? (Vec4){anchors.z, anchors.w} : (Vec4){anchors.x, anchors.y};
    Vec4 arm = rotate4((Vec4){frame.z, frame.w}, sub4(anchor, (Vec4){local.x, local.y}));
    batch->first_arm[side] = arm;
    batch->head.offset[side] = (I4)extents.x * slot_offset(1);
    centers[side] = (Vec4){frame.x, frame.y};
    angles[side] = extents.y;
    batch->length =
        min4(batch->length, pick(masses.x > 0.0F, extents.z + extents.w, splat(HUGE_FLOAT)));
    F4 inertia = 2.0F * h * impulse * root4(dot4(arm, arm));
    for (uint32_t lanes = lane_bits((inertia * masses.y > 1.0F) & (batch->owner != 0)); lanes;
         lanes &= lanes - 1) {
      steady_link(world, context, offset_slot(&batch->head.offset[side], first_lane(lanes)),
                  lane_of(&inertia, first_lane(lanes)));
    }
  }
  Vec4 apart = add4(sub4(sub4(centers[1], centers[0]), batch->first_arm[0]), batch->first_arm[1]);
  batch->first_separation = apart;
  Quad kept = COLUMNS(joints, rest_angle);
  batch->first_angle = kept.y + wrap_angle4(angles[1] - angles[0] - kept.x - kept.y);
  if (batch->parts) {
    add_angles(nets, batch, joints, count);
  }
}

NOINLINE void weigh_hinges(const World *world, Nets *nets) {
  StepContext *context = nets->context;
  for (int32_t slot = 1; nets->hinges.count > 0 && slot < context->bodies.count; slot++) {
    if (has_flags(context, slot, SOLVER_STEADIED)) {
      context->drives.at[slot].damping[2] *=
          context->bodies.at[slot].inverse_inertia * body_in_slot(world, slot)->inertia;
    }
  }
  for (int32_t i = 0; i < nets->hinges.count; i++) {
    HingeBatch *batch = &nets->hinges.at[i];
    for (int32_t side = 0; side < 2; side++) {
      const SolverBody *bodies[LANES];
      for (int32_t lane = 0; lane < LANES; lane++) {
        bodies[lane] = lane_body(context, &batch->head, side, lane);
      }
      Quad response = COLUMNS(bodies, inverse_mass);
      batch->head.inverse_mass[side] = response.x;
      batch->head.inverse_inertia[side] = response.y;
    }
    I4 kept = batch->owner != 0;
    if (!all_lanes(kept)) {
      keep_lanes(&batch->head, sizeof *batch - offsetof(HingeBatch, head), kept);
    }
  }
}

NOINLINE void store_hinges(World *world, const Nets *nets) {
  const StepContext *context = nets->context;
  for (int32_t i = 0; i < nets->hinges.count; i++) {
    const HingeBatch *batch = &nets->hinges.at[i];
    const HingeAngle *angle = batch->parts ? &nets->angles.at[batch->angle] : NULL;
    Quad totals = motion_rows((Motion4){batch->total, angle ? angle->total : splat(0.0F)});
    Quad forces = motion_rows((Motion4){batch->impulse, splat(0.0F)});
    Quad torques = forces;
    uint32_t broken =
        batch->rated ? lane_bits(length4(batch->total) > WHOLE_RATING * batch->most) : 0;
    if (angle) {
      torques =
          transpose(angle->limit_impulse, angle->motor_impulse, angle->spring_impulse, splat(0.0F));
      broken |= lane_bits(abs4(angle->total) > WHOLE_RATING * angle->most);
    }
    for (uint32_t lanes = lane_bits(batch->owner != 0); lanes; lanes &= lanes - 1) {
      int32_t lane = first_lane(lanes);
      Joint *joint = &world->joints.at[INT_LANE(batch->owner, lane) - 1];
      keep_pin(joint, context, (&totals.x)[lane], (&forces.x)[lane] * context->inverse_h);
      if (angle) {
        keep_angle(joint, context, (&torques.x)[lane] * context->inverse_h);
      }
      if (broken >> lane & 1) {
        joint->flags |= JOINT_BROKEN;
      }
    }
  }
}
