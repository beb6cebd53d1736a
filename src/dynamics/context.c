#include "dynamics/context.h"

static void set_params(World *world, StepContext *context, float dt) {
  float substeps = (float)world->header.def.substeps;
  float usual = clampf(maxf(dt, world->header.usual_step - dt / USUAL_STEP_MEMORY),
                       SHORTEST_USUAL_STEP, LONGEST_USUAL_STEP);
  context->dt = dt;
  context->usual_step = world->header.usual_step = usual;
  context->trust =
      world->probing == PROBE_MEASURES ? 1.0F : minf(dt / (TRUSTED_STEP * usual), 1.0F);
  context->substeps = (int32_t)(substeps * maxf(dt / LONGEST_USUAL_STEP, 1.0F) + 0.99F);
  // Half of what more sub-steps bring goes to stiffness, and half to convergence.
  float rate = minf(substeps, rootf(substeps * USUAL_SUBSTEPS)) / usual;
  float h = dt / (float)context->substeps;
  context->params = (SubstepParams){
      .h = h,
      .inverse_h = 1.0F / h,
      .contact = make_softness(CONTACT_PHASE * rate, CONTACT_DAMPING, h),
      .anchored = make_softness(ANCHORED_PHASE * rate, CONTACT_DAMPING, h),
      .joint = make_softness(JOINT_PHASE * rate, JOINT_DAMPING, h),
  };
}

bool context_begin(World *world, StepContext *context, float dt) {
  int32_t slots = world->header.movable_count + 1;
  set_params(world, context, dt);
  context->substep_start = context->now = 0.0F;
  context->solved = context->failed = context->rebounds = false;
  context->graph.lanes = 0;
  return RESERVE(context->velocity, slots) && RESERVE(context->travel, slots) &&
         RESERVE(context->unbound, slots) && RESERVE(context->drives, slots) &&
         RESERVE(context->bodies, slots) && RESERVE(context->graph.slots, slots);
}

bool watch_contact(StepContext *context, int32_t contact) {
  ContactSlot *slot = &context->slots.at[contact];
  if (!slot->candidate) {
    if (!PUSH(context->candidates, contact)) {
      return false;
    }
    slot->candidate = context->candidates.count;
  }
  return true;
}

void note_strain(StepContext *context, int32_t slot, float strain) {
  SolverBody *body = &context->bodies.at[slot];
  if ((body->flags & SOLVER_DYNAMIC) && strain > body->strain) {
    context->failed |= body->strain == 0.0F && !PUSH(context->strained, slot);
    body->strain = strain;
  }
}

void note_unstable(StepContext *context, int32_t slot) {
  context->bodies.at[slot].flags |= SOLVER_UNSTABLE;
  note_strain(context, slot, CHAIN_STRAIN);
}
