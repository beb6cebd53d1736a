#include "direct/rest.h"

#include "direct/curvature.h"

// A body is still below this share of the speed that the forces give in half a sub-step. That is
// about what a solve leaves open.
#define RESTING_SHARE (2.0F * STAGE_TOLERANCE)

bool come_to_rest(const World *world, const StepContext *context, DirectIsland *island,
                  DirectSolve solve) {
  const Assembly *assembly = &island->assembly;
  const System *system = &assembly->system;
  float least = RESTING_SHARE * (float)system->speed;
  // A move has rounding in it too. Repeating the impulses that stop that would show in a joint's
  // force.
  bool forgives = solve == SOLVE_VELOCITIES && island->has_contacts;
  for (int32_t i = 0; forgives && i < island->count; i++) {
    forgives = !has_flags(context, assembly->members.at[i], SOLVER_JOINTED);
  }
  float least_before = least + (forgives ? rounding_speed(context, system) : 0.0F);
  for (int32_t i = 0; i < island->count; i++) {
    int32_t slot = assembly->members.at[i];
    float length = body_length(body_in_slot(world, slot));
    if (furthest_move(context->velocity.at[slot], length) > least ||
        furthest_move(verlet_body(context, slot)->earlier, length) > least_before) {
      return false;
    }
  }
  bool driven = context->probe || island->has_beads;
  for (int32_t i = 0; i < system->rows.count; i++) {
    driven |= system->rows.at[i].outside != 0.0;
  }
  for (int32_t i = 0; !driven && i < island->count; i++) {
    F4 earlier = verlet_body(context, assembly->members.at[i])->earlier;
    add_multiple(&system->bodies.at[i].before, triple_of(earlier), -1.0);
  }
  return !driven;
}

bool is_as_before(const World *world, const StepContext *context, const Assembly *assembly) {
  const System *system = &assembly->system;
  float least = 2.0F * RESTING_SHARE * (float)system->speed;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    int32_t slot = assembly->members.at[i];
    F4 change = context->velocity.at[slot] - motion_from(system->bodies.at[i].before);
    if (furthest_move(change, body_length(body_in_slot(world, slot))) > least) {
      return false;
    }
  }
  return true;
}
