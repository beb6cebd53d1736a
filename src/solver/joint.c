#include "solver/joint.h"

#include "solver/joints/kinds.h"

// A load stops this share of its pulley's rope short of the wheel, where the rope has a direction.
#define PULLEY_STOP 0.005F

const JointKind *const joint_kinds[JOINT_KINDS] = {
    [CAROM_REVOLUTE] = &revolute_joint, [CAROM_PRISMATIC] = &prismatic_joint,
    [CAROM_WHEEL] = &wheel_joint,       [CAROM_DISTANCE] = &distance_joint,
    [CAROM_WELD] = &weld_joint,         [CAROM_TARGET] = &target_joint,
    [CAROM_PULLEY] = &pulley_joint,     [CAROM_GEAR] = &gear_joint,
    [CAROM_JOINT_MOTOR] = &motor_joint, [CAROM_PATH] = &path_joint,
    [CAROM_COUPLING] = &coupling_joint,
};

// The mass that a spring's frequency refers to. Along a line it is the reduced mass, however the
// anchors swing. For an angle it is the inertia while the locks hold, by Gram and Schmidt's
// process.
static float spring_mass(const JointKind *kind, const JointAxis *axes, const F4 response[2]) {
  if (kind->slides) {
    return inverse_or_zero(response[0][0] + response[1][0]);
  }
  F4 free[JOINT_AXES][2];
  float masses[JOINT_AXES] = {0};
  for (int32_t i = 0; i <= kind->drive_axis; i++) {
    free[i][0] = axes[i].jacobian[0];
    free[i][1] = axes[i].jacobian[1];
    for (int32_t j = 0; j < i; j++) {
      float share = row_coupling(free[i], free[j], response) * masses[j];
      free[i][0] -= free[j][0] * share;
      free[i][1] -= free[j][1] * share;
    }
    masses[i] = inverse_or_zero(row_coupling(free[i], free[i], response));
  }
  return masses[kind->drive_axis];
}

INLINE JointConstraint held_at(int32_t axis, JointPart part, float value) {
  return (JointConstraint){.axis = axis,
                           .part = part,
                           .target = value,
                           .min_force = part == PART_LOWER ? 0.0F : -HUGE_FLOAT,
                           .max_force = part == PART_UPPER ? 0.0F : HUGE_FLOAT};
}

INLINE JointConstraint driven_at(int32_t axis, float speed, float most) {
  return (JointConstraint){
      .axis = axis, .part = PART_MOTOR, .target = speed, .min_force = -most, .max_force = most};
}

INLINE bool has_ends(const Joint *joint) { return joint->kind == CAROM_PATH && !joint->loop; }

JointConstraint joint_limit(const Joint *joint, JointPart part) {
  bool given = joint->tuning.parts & CAROM_LIMIT;
  float value = part == PART_UPPER ? (given ? joint->tuning.max : HUGE_FLOAT)
                                   : (given ? joint->tuning.min : 0.0F);
  return held_at(joint_kinds[joint->kind]->drive_axis, part,
                 has_ends(joint) ? clampf(value, 0.0F, joint->length) : value);
}

static int32_t spring_constraints(const Joint *joint, const JointAxis *axes, const F4 response[2],
                                  JointConstraint *out) {
  const JointKind *kind = joint_kinds[joint->kind];
  const CaromJointTuning *tuning = &joint->tuning;
  int32_t drive = kind->drive_axis;
  int32_t count = 0;
  float mass = spring_mass(kind, axes, response);
  float frequency = 2.0F * PI * tuning->frequency;
  float most = minf(kind->pulls ? tuning->max_force : HUGE_FLOAT, tuning->max_spring_force);
  float stiffness = minf(tuning->stiffness + mass * frequency * frequency, HUGE_FLOAT);
  float damping =
      minf(tuning->damping + 2.0F * mass * tuning->damping_ratio * frequency, HUGE_FLOAT);
  for (int32_t axis = drive; axis < (kind->pulls ? kind->axes : drive + 1); axis++) {
    out[count++] = (JointConstraint){axis,    PART_SPRING, kind->pulls ? 0.0F : tuning->rest,
                                     -most,   most,        stiffness,
                                     damping, mass};
  }
  return count;
}

int32_t joint_constraints(const Joint *joint, const JointAxis *axes, const F4 response[2],
                          JointConstraint *out) {
  const JointKind *kind = joint_kinds[joint->kind];
  const CaromJointTuning *tuning = &joint->tuning;
  int32_t drive = kind->drive_axis;
  int32_t count = 0;
  if (kind->pulls || (tuning->parts & CAROM_SPRING)) {
    count = spring_constraints(joint, axes, response, out);
  }
  if (tuning->parts & CAROM_MOTOR) {
    out[count++] = driven_at(kind->motor_axis, tuning->speed, tuning->max_force);
  }
  if (kind->drives) {
    out[count++] = driven_at(0, tuning->velocity.x, tuning->max_force);
    out[count++] = driven_at(1, tuning->velocity.y, tuning->max_force);
    out[count++] = driven_at(2, tuning->angular_velocity, tuning->max_torque);
  }
  if ((tuning->parts & CAROM_LIMIT) && tuning->min == tuning->max) {
    out[count++] = joint_limit(joint, PART_LOCK);
  } else if ((tuning->parts & CAROM_LIMIT) || has_ends(joint)) {
    out[count++] = joint_limit(joint, PART_LOWER);
    out[count++] = joint_limit(joint, PART_UPPER);
  } else if (kind->rigid && !tuning->parts) {
    out[count++] =
        held_at(drive, kind->rope ? PART_UPPER : PART_LOCK, kind->slides ? joint->length : 0.0F);
  }
  for (int32_t side = !joint->body[0]; kind->rope && side < 2; side++) {
    out[count++] = held_at(1 + side, PART_LOWER, PULLEY_STOP * joint->length);
  }
  for (int32_t axis = 0; axis < kind->locks; axis++) {
    out[count++] = held_at(axis, PART_LOCK, 0.0F);
  }
  assert(count <= MOST_JOINT_CONSTRAINTS);
  return count;
}

// Beyond the stretch at which its force is greatest, the energy grows in a straight line.
float joint_elastic_energy(const Joint *joint, const JointAxis *axes, const F4 response[2]) {
  JointConstraint list[MOST_JOINT_CONSTRAINTS];
  int32_t count = joint_constraints(joint, axes, response, list);
  float squares = 0.0F;
  for (int32_t i = 0; i < count && list[i].part == PART_SPRING; i++) {
    float stretch = axes[list[i].axis].value - list[i].target;
    squares += stretch * stretch;
  }
  if (count == 0 || !(squares > 0.0F && list->stiffness > 0.0F)) {
    return 0.0F;
  }
  float force = minf(list->stiffness * rootf(squares), list->max_force);
  return force * (rootf(squares) - 0.5F * force / list->stiffness);
}
