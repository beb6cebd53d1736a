#include "motion/context.h"

#define TICK_RATE 10.0
// An island that is too large for an echo is searched again this often in a second. It takes far
// longer than a tick to break up and settle, and until then no echo would be seen.
#define ECHO_TICK_RATE 2.0
// The lanes' stiffness is given for this many sub-steps in a usual step.
#define USUAL_SUBSTEPS 4.0F
// Stiffness follows the usual step, and beyond this it would only amplify rounding.
#define SHORTEST_USUAL_STEP (1.0F / 2000.0F)
// The usual step is the longest of about this many, so that one short step changes no stiffness.
#define USUAL_STEP_MEMORY 60.0F
// A step shorter than this share of the usual one counts for less in what is learned from it, since
// a force found over so little time is mostly the noise of an impulse.
#define TRUSTED_STEP 0.5F

static void set_clock(World *world, StepContext *context, float dt) {
  float substeps = (float)world->header.def.substeps;
  float usual = clampf(maxf(dt, world->header.usual_step - dt / USUAL_STEP_MEMORY),
                       SHORTEST_USUAL_STEP, LONGEST_USUAL_STEP);
  context->dt = dt;
  context->usual_step = world->header.usual_step = usual;
  context->trust =
      context->probe == PROBE_MEASURES ? 1.0F : minf(dt / (TRUSTED_STEP * usual), 1.0F);
  context->substeps = (int32_t)(substeps * maxf(dt / LONGEST_USUAL_STEP, 1.0F) + 0.99F);
  // Half of what more sub-steps bring goes to stiffness, and half to convergence.
  context->spring_rate = minf(substeps, rootf(substeps * USUAL_SUBSTEPS)) / usual;
  context->h = dt / (float)context->substeps;
  context->inverse_h = 1.0F / context->h;
  context->substep_start = context->now = 0.0F;
}

INLINE bool ends_tick(const World *world, float dt, double rate) {
  double ticks = world->header.time * rate;
  return __builtin_floor(ticks + dt * rate) != __builtin_floor(ticks);
}

bool context_begin(World *world, StepContext *context, float dt, Probe probe) {
  assert(dt > 0.0F && context->bodies.count == 0);
  int32_t slots = world->header.movable_count + 1;
  context->probe = probe;
  context->ticks = ends_tick(world, dt, TICK_RATE);
  context->kept_flags =
      ~(uint32_t)((probe || context->ticks ? BODY_IN_HEAP : 0) |
                  (probe || ends_tick(world, dt, ECHO_TICK_RATE) ? BODY_UNDAMPED : 0));
  context->solved = context->failed = false;
  set_clock(world, context, dt);
  return RESERVE(context->velocity, slots) && RESERVE(context->travel, slots) &&
         RESERVE(context->baseline, slots) && RESERVE(context->drives, slots) &&
         RESERVE(context->bodies, slots) && RESERVE(context->euler, slots);
}
