#include "dynamics/hinge_lanes.h"

#include "dynamics/contact_lanes.h"
#include "dynamics/reactions.h"
#include "state/links.h"

#define ANGLE_AXIS 2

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

static void add_angles(StepContext *context, HingeBatch *batch, const Joint *const joints[LANES],
                       int32_t count) {
  Graph *graph = &context->graph;
  if (!RESERVE_MORE(graph->angles, 1)) {
    context->failed = true;
    return;
  }
  batch->angle = graph->angles.count++;
  HingeAngle *angle = &graph->angles.at[batch->angle];
  clear_row(angle, sizeof *angle);
  angle->min = splat(-HUGE_FLOAT);
  angle->max = splat(HUGE_FLOAT);
  for (int32_t lane = 0; lane < count; lane++) {
    if (parts_of(joints[lane])) {
      set_angle_lane(angle, lane, joints[lane], context->params.h);
    }
  }
}

// Geometric stiffness: a link under tension springs back into line, and faster than a sub-step can
// follow unless it is given this much inertia. The spin that comes with that is not kept.
static void steady_link(const World *world, StepContext *context, int32_t slot, float inertia) {
  SolverBody *solver = &context->bodies.at[slot];
  const Body *body = body_in_slot(world, slot);
  float share = 1.0F / (inertia * solver->inverse_inertia);
  if (share < 1.0F && joint_link(world, body->joints)->next != NO_END) {
    solver->inverse_inertia *= share;
    context->drives.at[slot].damping[2] *= share;
  }
}

INLINE F4 lock_forces(const Joint *const joints[LANES], int32_t axis) {
  return (F4){joints[0]->forces[axis][PART_LOCK], joints[1]->forces[axis][PART_LOCK],
              joints[2]->forces[axis][PART_LOCK], joints[3]->forces[axis][PART_LOCK]};
}

NOINLINE void build_hinge_batch(World *world, StepContext *context, const GraphItem *items,
                                int32_t count) {
  if (!RESERVE_MORE(context->graph.hinges, 1)) {
    context->failed = true;
    return;
  }
  HingeBatch *batch = &context->graph.hinges.at[context->graph.hinges.count++];
  const Joint *joints[LANES];
  const Body *bodies[2][LANES];
  float h = context->params.h;
  batch->parts = 0;
  for (int32_t lane = 0; lane < LANES; lane++) {
    int32_t index = items[lane < count ? lane : 0].index;
    const Joint *joint = joints[lane] = &world->joints.at[index];
    for (int32_t side = 0; side < 2; side++) {
      bodies[side][lane] = &world->bodies.at[joint->body[side]];
      ((int32_t *)&batch->head.offset[side])[lane] = bodies[side][lane]->slot * (int32_t)sizeof(F4);
    }
    ((int32_t *)&batch->owner)[lane] = lane < count ? index + 1 : 0;
    batch->parts |= parts_of(joint);
  }
  batch->impulse = (Vec4){h * lock_forces(joints, 0), h * lock_forces(joints, 1)};
  Quad anchors = COLUMNS(joints, anchor);
  F4 impulse = root4(dot4(batch->impulse, batch->impulse));
  F4 response = splat(0.0F);
  Vec4 centers[2];
  F4 angles[2];
  batch->length = splat(HUGE_FLOAT);
  for (int32_t side = 0; side < 2; side++) {
    Quad frame = COLUMNS(bodies[side], frame);
    Quad local = COLUMNS(bodies[side], local_center);
    Quad masses = COLUMNS(bodies[side], inverse_mass);
    Quad extents = COLUMNS(bodies[side], slot);
    Vec4 anchor = side ? (Vec4){anchors.z, anchors.w} : (Vec4){anchors.x, anchors.y};
    Vec4 arm = rotate4((Vec4){frame.z, frame.w}, sub4(anchor, (Vec4){local.x, local.y}));
    batch->first_arm[side] = arm;
    centers[side] = (Vec4){frame.x, frame.y};
    angles[side] = extents.y;
    response += masses.x;
    batch->length =
        min4(batch->length, pick(masses.x > 0.0F, extents.z + extents.w, splat(HUGE_FLOAT)));
    F4 inertia = 2.0F * h * impulse * root4(dot4(arm, arm));
    for (uint32_t lanes = lane_bits(inertia * masses.y > 1.0F); lanes; lanes &= lanes - 1) {
      steady_link(world, context, bodies[side][first_lane(lanes)]->slot,
                  lane_of(&inertia, first_lane(lanes)));
    }
  }
  Vec4 apart = add4(sub4(sub4(centers[1], centers[0]), batch->first_arm[0]), batch->first_arm[1]);
  batch->first_separation = apart;
  Quad kept = COLUMNS(joints, rest_angle);
  batch->first_angle = kept.y + wrap_angle4(angles[1] - angles[0] - kept.x - kept.y);
  F4 opening = max4(abs4(apart.x), abs4(apart.y));
  F4 error = max4(impulse * response * sag_time(context->params.joint), opening);
  F4 strain = error * inverse_or_zero4(batch->length);
  for (uint32_t lanes = lane_bits((strain > LEAST_STRAIN / HYSTERESIS) & (batch->owner != 0));
       lanes; lanes &= lanes - 1) {
    const GraphItem *item = &items[first_lane(lanes)];
    int32_t slot = maxi(item->slot[0], item->slot[1]);
    note_strain(context, slot, lane_of(&strain, first_lane(lanes)));
    if (lane_bits(opening > TORN_HINGE * batch->length) >> first_lane(lanes) & 1) {
      note_unstable(context, slot);
    }
  }
  if (batch->parts) {
    add_angles(context, batch, joints, count);
  }
}

NOINLINE void finish_hinge_batches(StepContext *context) {
  Graph *graph = &context->graph;
  int32_t count = 0;
  for (int32_t i = 0; i < graph->hinges.count; i++) {
    HingeBatch *batch = &graph->hinges.at[i];
    I4 kept = batch->owner != 0;
    for (int32_t side = 0; side < 2; side++) {
      const SolverBody *bodies[LANES];
      for (int32_t lane = 0; lane < LANES; lane++) {
        bodies[lane] = &context->bodies.at[batch_slot(&batch->head, side, lane)];
      }
      Quad response = COLUMNS(bodies, inverse_mass);
      batch->head.inverse_mass[side] = response.x;
      batch->head.inverse_inertia[side] = response.y;
      kept &= (I4){bodies[0]->island, bodies[1]->island, bodies[2]->island, bodies[3]->island} <= 0;
    }
    if (!all_lanes(kept)) {
      keep_lanes(&batch->head, sizeof *batch - offsetof(HingeBatch, head), kept);
      if (batch->parts) {
        keep_lanes(&graph->angles.at[batch->angle], sizeof(HingeAngle), kept);
      }
    }
    if (any_lane(kept) && count++ != i) {
      copy_row(&graph->hinges.at[count - 1], batch, sizeof *batch);
    }
  }
  graph->hinges.count = count;
}

static void store_angle(const StepContext *context, const HingeAngle *angle, int32_t lane,
                        Joint *joint) {
  float *forces = joint->forces[ANGLE_AXIS];
  F4 old = {forces[PART_LOCK] + forces[PART_LOWER] + forces[PART_UPPER], forces[PART_MOTOR],
            forces[PART_SPRING]};
  F4 found = {lane_of(&angle->limit_impulse, lane), lane_of(&angle->motor_impulse, lane),
              lane_of(&angle->spring_impulse, lane)};
  found = learned(context, old, found * context->params.inverse_h);
  bool locked = lane_of(&angle->min, lane) == lane_of(&angle->max, lane);
  forces[PART_LOCK] = locked ? found[0] : 0.0F;
  forces[PART_LOWER] = locked ? 0.0F : maxf(found[0], 0.0F);
  forces[PART_UPPER] = locked ? 0.0F : minf(found[0], 0.0F);
  forces[PART_MOTOR] = found[1];
  forces[PART_SPRING] = found[2];
}

NOINLINE void store_hinges(World *world, StepContext *context) {
  for (int32_t i = 0; i < context->graph.hinges.count; i++) {
    const HingeBatch *batch = &context->graph.hinges.at[i];
    const HingeAngle *angle = batch->parts ? &context->graph.angles.at[batch->angle] : NULL;
    F4 turn = gather(context->travel.at, &batch->head.offset[1]).angular -
              gather(context->travel.at, &batch->head.offset[0]).angular;
    F4 angles = batch->first_angle + keep(abs4(turn) <= CAROM_MAX_SPEED, turn);
    Quad totals =
        transpose(batch->total.x, batch->total.y, angle ? angle->total : splat(0.0F), splat(0.0F));
    for (uint32_t lanes = lane_bits(batch->owner != 0); lanes; lanes &= lanes - 1) {
      int32_t lane = first_lane(lanes);
      int32_t index = ((const int32_t *)&batch->owner)[lane] - 1;
      Joint *joint = &world->joints.at[index];
      F4 force =
          learned(context, (F4){joint->forces[0][PART_LOCK], joint->forces[1][PART_LOCK]},
                  motion_of(lane_vec(&batch->impulse, lane), 0.0F) * context->params.inverse_h);
      joint->forces[0][PART_LOCK] = force[0];
      joint->forces[1][PART_LOCK] = force[1];
      if (angle) {
        store_angle(context, angle, lane, joint);
      }
      joint->angle = lane_of(&angles, lane);
      conclude_hinge(world, context, index, (&totals.x)[lane]);
    }
  }
}
