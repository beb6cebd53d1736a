// Deals constraints into batches of four that share no dynamic body, by colouring them greedily. It
// works on a window of them at a time, so that a large world's batches stay near their bodies.
#ifndef CAROM_DYNAMICS_COLORING_H
#define CAROM_DYNAMICS_COLORING_H

#include "dynamics/context.h"

#define COLORING_WINDOW 1024
/// This many may arrive together when the window is all but full.
#define COLORING_RUN 128

/// Makes a batch of `count` items. Either all or none of them have slot 0 on side 0.
typedef void BatchBuilder(World *world, StepContext *context, const GraphItem *items,
                          int32_t count);

/// Makes room for a window in Graph.items. False if memory cannot grow.
bool coloring_reserve(Graph *graph, int32_t items);
/// Builds batches of all of Graph.items, colour by colour, and empties it.
void color_items(World *world, StepContext *context, BatchBuilder *build);

#endif
