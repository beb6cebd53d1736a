#include "trees/angles.h"

// A hinge that passes its bound by less than this in a sub-step, in radians, is only rounding.
#define ANGLE_NOISE 1e-7F

// Locks the hinge at that spin, or at the limit that is in the way.
INLINE void set_goal(TreeAngle *angle, F4 wanted) {
  angle->goal = clamp4(wanted, angle->low, angle->high);
  angle->at_low = angle->locked & (angle->goal == angle->low);
  angle->at_high = angle->locked & (angle->goal == angle->high);
}

INLINE void begin_solve(TreeAngle *angle, F4 low, F4 high) {
  angle->low = low;
  angle->high = high;
  set_goal(angle, pick(angle->at_low, low, pick(angle->at_high, high, angle->speed)));
  angle->total += angle->impulse;
  angle->impulse = splat(0.0F);
}

// The spin that uses up the room to a limit, or that undoes a share of an error.
INLINE F4 spin_to(F4 room, I4 passed, const StepContext *context, float error_rate) {
  room = clamp4(room, splat(-CAROM_MAX_COORDINATE), splat(CAROM_MAX_COORDINATE));
  return room * pick(passed, splat(error_rate), splat(context->inverse_h));
}

NOINLINE bool aim_angles_for_move(HingeTree tree, const StepContext *context, float error_rate) {
  I4 changed = {0};
  for (int32_t i = 1; i < tree.count; i++) {
    TreeAngle *angle = &tree.angles[i];
    const TreeLink *link = &tree.links[i];
    F4 drift = (link->drift_turn - tree.links[link->parent].drift_turn) * context->inverse_h;
    I4 rigid = angle->min == angle->max;
    begin_solve(angle,
                spin_to(angle->min - angle->angle, rigid | (angle->angle < angle->min), context,
                        error_rate) -
                    drift,
                spin_to(angle->max - angle->angle, rigid | (angle->angle > angle->max), context,
                        error_rate) -
                    drift);
    angle->base = -0.5F * context->h * angle->stiffness * (angle->angle - angle->rest) -
                  angle->first_drag * drift;
    changed |= angle->drag != angle->first_drag;
    angle->drag = angle->first_drag;
  }
  return any_lane(changed);
}

NOINLINE void aim_angles_after_move(HingeTree tree) {
  for (int32_t i = 1; i < tree.count; i++) {
    TreeAngle *angle = &tree.angles[i];
    F4 spin = hinge_spin(tree, i);
    F4 rigid = rigid_impulse(angle, spin);
    // A limit that has undone an error takes that push back, so that it leaves no speed.
    I4 undid = (angle->at_low & (angle->goal > 0.0F) & (rigid > 0.0F)) |
               (angle->at_high & (angle->goal < 0.0F) & (rigid < 0.0F));
    angle->base = angle->impulse - rigid + angle->second_drag * spin - keep(undid, rigid);
    angle->drag = angle->second_drag;
    begin_solve(angle, keep(~angle->at_low, splat(-HUGE_FLOAT)),
                keep(~angle->at_high, splat(HUGE_FLOAT)));
  }
}

// A hinge that leaves its limit goes to its motor's speed before it is freed, since the motor's
// whole force could be far too much.
INLINE I4 review(TreeAngle *angle, F4 spin, F4 noise, I4 active) {
  F4 impulse = rigid_impulse(angle, spin);
  F4 least = pick(angle->at_high, splat(-HUGE_FLOAT),
                  pick(angle->goal < angle->speed, angle->most, -angle->most));
  F4 greatest = pick(angle->at_low, splat(HUGE_FLOAT),
                     pick(angle->goal > angle->speed, -angle->most, angle->most));
  F4 speed = clamp4(angle->speed, angle->low, angle->high);
  F4 slowest = pick(angle->saturated < 0.0F, speed, angle->low);
  F4 fastest = pick(angle->saturated > 0.0F, speed, angle->high);
  I4 leaves = active & angle->locked & ((impulse < least) | (impulse > greatest));
  I4 caught = active & ~angle->locked & ((spin < slowest - noise) | (spin > fastest + noise));
  if (!any_lane(leaves | caught)) {
    return leaves;
  }
  I4 driven = leaves & (speed != angle->goal) & (abs4(impulse) < angle->most);
  I4 freed = leaves & ~driven;
  angle->saturated = pick(freed, clamp4(impulse, least, greatest), angle->saturated);
  angle->locked = (angle->locked & ~freed) | caught;
  set_goal(angle, pick(caught, clamp4(spin, slowest, fastest), pick(driven, speed, angle->goal)));
  return leaves | caught;
}

NOINLINE I4 review_angles(HingeTree tree, const StepContext *context, I4 active) {
  I4 changed = {0};
  for (int32_t i = 1; i < tree.count; i++) {
    changed |= review(&tree.angles[i], hinge_spin(tree, i), splat(ANGLE_NOISE * context->inverse_h),
                      active);
  }
  return whole_trees(tree, changed);
}
