#include "dynamics/coloring.h"

// The last colours are for constraints with what cannot move.
#define COLORS 32
#define ANCHORED_COLORS 0xFF000000U

bool coloring_reserve(Graph *graph, int32_t items) {
  int32_t rows = mini(items + 1, COLORING_WINDOW + COLORING_RUN);
  return RESERVE(graph->items, rows) && RESERVE(graph->sorted, rows);
}

// An item for which no colour is left gets COLORS.
static void choose_colors(Graph *graph, SolverBody *bodies, int32_t *counts) {
  GraphItem *items = graph->items.at;
  for (int32_t i = 0; i < graph->items.count; i++) {
    bodies[items[i].slot[0]].colors = bodies[items[i].slot[1]].colors = 0;
  }
  for (int32_t i = 0; i < graph->items.count; i++) {
    SolverBody *a = &bodies[items[i].slot[0]];
    SolverBody *b = &bodies[items[i].slot[1]];
    uint32_t barred = items[i].slot[0] ? a->colors | ANCHORED_COLORS : ~ANCHORED_COLORS;
    uint32_t free = ~(barred | (items[i].slot[1] ? b->colors : 0U));
    a->colors |= free & -free;
    b->colors |= free & -free;
    items[i].color = free ? first_lane(free) : COLORS;
    counts[items[i].color]++;
  }
}

// Those that are left over take another round.
NOINLINE void color_items(World *world, StepContext *context, BatchBuilder *build) {
  Graph *graph = &context->graph;
  while (graph->items.count > 0) {
    int32_t ends[COLORS + 2] = {0};
    choose_colors(graph, context->bodies.at, ends + 1);
    for (int32_t color = 0; color < COLORS; color++) {
      ends[color + 1] += ends[color];
    }
    GraphItem *sorted = graph->sorted.at;
    for (int32_t i = 0; i < graph->items.count; i++) {
      sorted[ends[graph->items.at[i].color]++] = graph->items.at[i];
    }
    for (int32_t color = 0, first = 0; color < COLORS; first = ends[color++]) {
      for (; first < ends[color]; first += LANES) {
        build(world, context, &sorted[first], mini(ends[color] - first, LANES));
      }
    }
    graph->items.count = 0;
    for (int32_t i = ends[COLORS - 1]; i < ends[COLORS]; i++) {
      APPEND(graph->items, sorted[i]);
    }
  }
}
