#include "state/checks.h"

#include "state/rows.h"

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
         is_body_given(&(BodyGiven){
             .charge = def->charge, .inertia = def->inertia, .center = def->local_center}) &&
         is_factor(def->linear_damping) && is_factor(def->angular_damping) &&
         bounded(def->gravity_scale, CAROM_MAX_FACTOR);
}

static bool is_force(float value) { return within(value, 0.0F, CAROM_MAX_FORCE); }

static bool is_unset_or_up_to(float value, float most) {
  return value == CAROM_UNSET || within(value, 0.0F, most);
}

bool is_surface(const CaromSurface *surface) {
  return surface && within(surface->density, CAROM_MIN_DENSITY, CAROM_MAX_DENSITY) &&
         is_factor(surface->friction) && is_factor(surface->rolling_resistance) &&
         is_unset_or_up_to(surface->static_friction, CAROM_MAX_FACTOR) &&
         is_unset_or_up_to(surface->restitution, 1.0F) &&
         is_unset_or_up_to(surface->break_impulse, CAROM_MAX_FORCE) &&
         within(surface->kick, 0.0F, CAROM_MAX_SPEED) &&
         bounded(surface->surface_speed, CAROM_MAX_SPEED) &&
         vec_bounded(surface->one_way, HUGE_FLOAT);
}

bool is_joint_tuning(int32_t kind, const CaromJointTuning *tuning) {
  return tuning && (tuning->parts & ~joint_kinds[kind]->parts) == 0 &&
         bounded(tuning->min, HUGE_FLOAT) && within(tuning->max, tuning->min, HUGE_FLOAT) &&
         tuning->min <= FURTHEST && tuning->max >= -FURTHEST &&
         within(tuning->restitution, 0.0F, 1.0F) && bounded(tuning->speed, CAROM_MAX_SPEED) &&
         is_force(tuning->max_force) && is_factor(tuning->frequency) &&
         is_factor(tuning->damping_ratio) && is_force(tuning->stiffness) &&
         is_force(tuning->damping) && bounded(tuning->rest, FURTHEST) &&
         is_force(tuning->max_spring_force) && is_place(tuning->target) &&
         vec_bounded(tuning->velocity, CAROM_MAX_SPEED) &&
         bounded(tuning->angular_velocity, CAROM_MAX_SPEED) && is_force(tuning->max_torque) &&
         is_force(tuning->break_force) && is_force(tuning->break_torque);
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
