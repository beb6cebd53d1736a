// The line moves to the right, and meets the points in the order of their numbers. Each solid
// stretch of it has a front: the chain of points, from its floor edge to its ceiling edge, behind
// which all is triangles already.
#include "geometry/plane_sweep.h"

#include "base/memory.h"
#include "base/sort.h"
#include "geometry/orient.h"

// Edges that lie on each other are taken up again at every end among them. No drawing stacks more.
#define RESTARTS_PER_EDGE 16
// A plane graph has under 3 edges a point, and the line holds 1 more. Each makes one wedge of
// solid, and so one node; a point that splits a front takes 2 more.
#define NODES_PER_EDGE 6

enum { DOWN, UP };

typedef struct Node {
  int32_t point;
  struct Node *link[2]; // DOWN and UP the front
} Node;

typedef struct Edge {
  int32_t ends[2]; // left, right
  int32_t weight;  // what crossing it upwards adds to the winding number
  int32_t winding; // above it
  bool hole;
  struct Edge *next; // that starts at the same point
  Node *node;        // its end of the front that it borders
  Node *newest;      // of the front above it
} Edge;

typedef struct {
  Mesh *mesh;
  Edge **starts; // for each point, the edges that begin there
  Edge **line;   // the edges that the line crosses, from the bottom up
  int32_t line_count;
  Node *spare_nodes;
  int32_t point; // where the line is
  int32_t restarts_left;
  int32_t error; // after one, the sweep only looks for a crossing, which says more
} PlaneSweep;

// 1 if the point is above the edge, -1 if below.
static int32_t side_of(const PlaneSweep *sweep, const Edge *edge, int32_t point) {
  const Vec *points = sweep->mesh->points.at;
  return orient(points[edge->ends[0]], points[edge->ends[1]], points[point]);
}

static Node *new_node(PlaneSweep *sweep) {
  *sweep->spare_nodes = (Node){sweep->point, {NULL, NULL}};
  return sweep->spare_nodes++;
}

// Makes the line's point the end of a front, and cuts off every triangle that it can see.
static Node *extend_front(PlaneSweep *sweep, Node *end, int32_t way) {
  const Vec *points = sweep->mesh->points.at;
  for (; end->link[way]; end = end->link[way]) {
    int32_t corners[3] = {sweep->point};
    corners[1 + way] = end->point;
    corners[2 - way] = end->link[way]->point;
    if (orient(points[corners[0]], points[corners[1]], points[corners[2]]) <= 0) {
      break;
    }
    if (!mesh_add_triangle(sweep->mesh, corners)) {
      sweep->error = CAROM_NO_MEMORY;
    }
  }
  Node *node = new_node(sweep);
  node->link[way] = end;
  end->link[!way] = node;
  return node;
}

// Brings the point into the fronts around the edges from `first` to before `last`, which end at
// it. `ends` gets its nodes in the fronts below and above them.
static void close_fronts(PlaneSweep *sweep, int32_t first, int32_t last, Node *ends[2]) {
  Edge **line = sweep->line;
  for (int32_t place = first; place < last; place++) {
    if (line[place]->winding == 1) {
      ends[UP] = extend_front(sweep, line[place]->node, UP);
    } else if (place == first) {
      ends[DOWN] = line[first - 1]->newest = extend_front(sweep, line[first]->node, DOWN);
    }
  }
}

// A point in the midst of the solid splits the front at its newest node, which it can always see.
static void split_front(PlaneSweep *sweep, Edge *floor, Edge *ceiling, Node *ends[2]) {
  Node *upper = new_node(sweep);
  *upper = *floor->newest;
  *(upper->link[UP] ? &upper->link[UP]->link[DOWN] : &ceiling->node) = upper;
  ends[UP] = extend_front(sweep, upper, UP);
  ends[DOWN] = floor->newest = extend_front(sweep, floor->newest, DOWN);
}

// Hands the fronts to the edges that start at the point. With none, two fronts become one.
static void open_fronts(PlaneSweep *sweep, int32_t first, int32_t last, Node *ends[2]) {
  Node *node = ends[DOWN];
  if (first == last && node) {
    node->link[UP] = ends[UP]->link[UP];
    node->link[UP]->link[DOWN] = node;
  }
  for (int32_t place = first; place < last; place++) {
    Edge *edge = sweep->line[place];
    if (edge->winding == 1) {
      node = place + 1 == last ? ends[UP] : new_node(sweep);
    }
    edge->node = edge->newest = node;
  }
}

static void start_edge(PlaneSweep *sweep, Edge *edge, int32_t point) {
  edge->ends[0] = point;
  edge->next = sweep->starts[point];
  sweep->starts[point] = edge;
  sweep->restarts_left--;
}

// The first place from `low` to `high` whose edge is not below the point.
static int32_t find_place(const PlaneSweep *sweep, int32_t low, int32_t high, int32_t point) {
  while (low < high) {
    int32_t middle = (low + high) / 2;
    if (side_of(sweep, sweep->line[middle], point) > 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static void move_tail(PlaneSweep *sweep, int32_t from, int32_t to) {
  size_t bytes = (size_t)(sweep->line_count - from) * sizeof(Edge *);
  __builtin_memmove(sweep->line + to, sweep->line + from, bytes);
  sweep->line_count += to - from;
}

// Puts the edges that start at the point on the line, from `first` on, and returns their end. Of
// two that coincide, the shorter takes both weights and the longer starts again after it.
static int32_t insert_edges(PlaneSweep *sweep, int32_t first) {
  int32_t last = first;
  for (Edge *edge = sweep->starts[sweep->point], *next = NULL; edge; edge = next) {
    next = edge->next;
    int32_t place = find_place(sweep, first, last, edge->ends[1]);
    if (place < last && side_of(sweep, sweep->line[place], edge->ends[1]) == 0) {
      Edge *longer = sweep->line[place];
      if (longer->ends[1] < edge->ends[1]) {
        longer = edge;
        edge = sweep->line[place];
      }
      edge->weight += longer->weight;
      edge->hole |= longer->hole;
      if (longer->ends[1] > edge->ends[1]) {
        start_edge(sweep, longer, edge->ends[1]);
      }
    } else {
      move_tail(sweep, place, place + 1);
      last++;
    }
    sweep->line[place] = edge;
  }
  return last;
}

// Gives the new edges their winding numbers, drops those that cancelled, and returns their end.
static int32_t wind_edges(PlaneSweep *sweep, int32_t first, int32_t last) {
  int32_t kept = first;
  for (int32_t place = first; place < last; place++) {
    Edge *edge = sweep->line[place];
    edge->winding = edge->weight + (kept > 0 ? sweep->line[kept - 1]->winding : 0);
    if (!sweep->error && (edge->winding < 0 || edge->winding > 1)) {
      sweep->error = edge->hole && edge->winding < 0 ? CAROM_BAD_HOLE : CAROM_SELF_CROSSING;
    }
    sweep->line[kept] = edge;
    kept += edge->weight != 0;
  }
  move_tail(sweep, last, kept);
  return kept;
}

static bool straddles(const PlaneSweep *sweep, const Edge *edge, const Edge *other) {
  return side_of(sweep, edge, other->ends[0]) * side_of(sweep, edge, other->ends[1]) < 0;
}

// Two edges are neighbours on the line before they cross, so only new neighbours need the test.
static bool crosses_edge_below(const PlaneSweep *sweep, int32_t place) {
  Edge *const *line = sweep->line;
  return place > 0 && place < sweep->line_count && straddles(sweep, line[place - 1], line[place]) &&
         straddles(sweep, line[place], line[place - 1]);
}

// False at a crossing.
static bool pass_point(PlaneSweep *sweep) {
  int32_t first = find_place(sweep, 0, sweep->line_count, sweep->point);
  int32_t last = first;
  for (; last < sweep->line_count && side_of(sweep, sweep->line[last], sweep->point) == 0; last++) {
    if (sweep->line[last]->ends[1] != sweep->point) {
      start_edge(sweep, sweep->line[last], sweep->point);
    }
  }
  Node *ends[2] = {NULL, NULL};
  if (!sweep->error) {
    close_fronts(sweep, first, last, ends);
  }
  move_tail(sweep, last, first);
  int32_t end = wind_edges(sweep, first, insert_edges(sweep, first));
  if (!sweep->error) {
    if (first == last && first < end && sweep->line[first]->winding == 0) {
      split_front(sweep, sweep->line[first - 1], sweep->line[end], ends);
    }
    open_fronts(sweep, first, end, ends);
  }
  return sweep->restarts_left >= 0 && !crosses_edge_below(sweep, first) &&
         !crosses_edge_below(sweep, end);
}

static void link_edges(PlaneSweep *sweep, const Outline *outline, const int32_t *numbers,
                       Edge *edges) {
  for (int32_t i = 0; i < outline->count; i++, numbers += 2) {
    edges[i] = (Edge){.ends = {0, maxi(numbers[0], numbers[1])},
                      .weight = numbers[0] < numbers[1] ? 1 : -1,
                      .hole = outline->edges[i].hole};
    if (numbers[0] != numbers[1]) {
      start_edge(sweep, &edges[i], mini(numbers[0], numbers[1]));
    }
  }
}

int32_t sweep_triangulate(const Outline *outline, Mesh *mesh) {
  size_t count = (size_t)outline->count;
  size_t bytes_per_edge = 2 * sizeof(Edge *) + sizeof(Edge) + NODES_PER_EDGE * sizeof(Node);
  Edge **room = memory_take(count * bytes_per_edge);
  if (!room || !RESERVE(mesh->points, outline->count)) {
    memory_give(room);
    return CAROM_NO_MEMORY;
  }
  Edge *edges = (Edge *)(room + 2 * count);
  PlaneSweep sweep = {.mesh = mesh,
                      .starts = room,
                      .line = room + count,
                      .spare_nodes = (Node *)(edges + count),
                      .restarts_left = RESTARTS_PER_EDGE * outline->count};
  __builtin_memset(sweep.starts, 0, count * sizeof(Edge *));
  // The numbering borrows room that the sweep does not need yet.
  int32_t *numbers = (int32_t *)sweep.spare_nodes;
  mesh->points.count = outline_number_points(outline, (uint64_t *)edges, mesh->points.at, numbers);
  link_edges(&sweep, outline, numbers, edges);
  for (; sweep.point < mesh->points.count; sweep.point++) {
    if (!pass_point(&sweep)) {
      sweep.error = CAROM_SELF_CROSSING;
      break;
    }
  }
  memory_give(room);
  return sweep.error;
}
