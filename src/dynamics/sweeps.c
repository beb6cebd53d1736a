#include "dynamics/sweeps.h"

#include "dynamics/bodies.h"
#include "dynamics/joints.h"

// Joints come first and what cannot move last, so that it has the last word.
NOINLINE void sweeps_push(World *world, StepContext *context) {
  Graph *graph = &context->graph;
  Motions motions = context_motions(context);
  for (int32_t i = 0; i < graph->bouncing.count; i++) {
    const BouncingBatch *bouncing = &graph->bouncing.at[i];
    contacts_bounce(&graph->contacts[bouncing->anchored].at[bouncing->batch], &motions,
                    bouncing->restitution, bouncing->least_speed, context->params.h);
  }
  bodies_accelerate(context);
  push_joints(world, context);
  for (int32_t anchored = 0; anchored < 2; anchored++) {
    contacts_push(graph->contacts[anchored].at, graph->contacts[anchored].count, &motions,
                  &context->params);
  }
}

NOINLINE void sweeps_relax(World *world, StepContext *context) {
  Graph *graph = &context->graph;
  Motions motions = context_motions(context);
  relax_joints(world, context);
  for (int32_t anchored = 0; anchored < 2; anchored++) {
    contacts_relax(graph->contacts[anchored].at, graph->contacts[anchored].count,
                   graph->surfaces.at, &motions, &context->params);
  }
}
