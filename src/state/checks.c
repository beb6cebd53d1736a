#include "state/checks.h"

#include "solver/joint.h"

// Two anchors can lie this far from their bodies, and from each other.
#define FURTHEST (8.0F * CAROM_MAX_COORDINATE)

bool is_world_def(const CaromWorldDef *def) {
  return def && vec_bounded(def->gravity, CAROM_MAX_ACCELERATION) && def->substeps >= 1 &&
         def->substeps <= CAROM_MAX_SUBSTEPS && def->restitution_rule >= CAROM_PRODUCT &&
         def->restitution_rule <= CAROM_MAX;
}

bool is_body_def(const CaromBodyDef *def) {
  return def && def->type >= CAROM_DYNAMIC && def->type <= CAROM_KINEMATIC &&
         is_place(def->position) && bounded(def->angle, CAROM_MAX_FACTOR) &&
         vec_bounded(def->velocity, CAROM_MAX_SPEED) &&
         bounded(def->angular_velocity, CAROM_MAX_SPEED) &&
         (def->mass == 0.0F || within(def->mass, CAROM_MIN_MASS, CAROM_MAX_MASS)) &&
         is_factor(def->linear_damping) && is_factor(def->angular_damping) &&
         bounded(def->gravity_scale, CAROM_MAX_FACTOR);
}

bool is_surface(const CaromSurface *surface) {
  return surface && within(surface->density, CAROM_MIN_DENSITY, CAROM_MAX_DENSITY) &&
         is_factor(surface->friction) && is_factor(surface->rolling_resistance) &&
         (surface->restitution == CAROM_UNSET_RESTITUTION ||
          within(surface->restitution, 0.0F, 1.0F)) &&
         bounded(surface->surface_speed, CAROM_MAX_SPEED) &&
         vec_bounded(surface->one_way, HUGE_FLOAT);
}

bool are_extras(const CaromSurfaceExtras *extras) {
  return (extras->static_friction == CAROM_UNSET || is_factor(extras->static_friction)) &&
         within(extras->kick, 0.0F, CAROM_MAX_SPEED) &&
         (extras->break_impulse == CAROM_UNSET ||
          within(extras->break_impulse, 0.0F, CAROM_MAX_FORCE));
}

bool is_joint_tuning(int32_t kind, const CaromJointTuning *tuning) {
  return tuning && (tuning->parts & ~joint_kinds[kind]->parts) == 0 &&
         bounded(tuning->min, HUGE_FLOAT) && within(tuning->max, tuning->min, HUGE_FLOAT) &&
         tuning->min <= FURTHEST && tuning->max >= -FURTHEST &&
         bounded(tuning->speed, CAROM_MAX_SPEED) &&
         within(tuning->max_force, 0.0F, CAROM_MAX_FORCE) && is_factor(tuning->frequency) &&
         is_factor(tuning->damping_ratio) && bounded(tuning->rest, FURTHEST) &&
         is_place(tuning->target) && within(tuning->break_force, 0.0F, CAROM_MAX_FORCE);
}

bool is_joint_extras(const CaromJointExtras *extras) {
  bool valid = extras && extras->restitution <= 1.0F;
  for (uint32_t i = 0; valid && i < sizeof *extras / sizeof(float); i++) {
    valid = within(((const float *)extras)[i], 0.0F, CAROM_MAX_FORCE);
  }
  return valid;
}

bool is_joint_def(const CaromJointDef *def) {
  if (!def || def->kind < CAROM_REVOLUTE || def->kind >= JOINT_KINDS) {
    return false;
  }
  bool needs_axis = joint_kinds[def->kind]->has_direction;
  return vec_bounded(def->anchor_a, FURTHEST) && vec_bounded(def->anchor_b, FURTHEST) &&
         vec_bounded(def->axis, HUGE_FLOAT) && !(needs_axis && is_zero(def->axis)) &&
         is_place(def->ground_a) && is_place(def->ground_b) &&
         bounded(def->length, MAX_ROPE_LENGTH) && bounded(def->ratio, CAROM_MAX_FACTOR) &&
         (def->kind != CAROM_PULLEY || def->ratio > 0.0F) && bounded(def->angle, HUGE_FLOAT) &&
         is_joint_tuning(def->kind, &def->tuning);
}
