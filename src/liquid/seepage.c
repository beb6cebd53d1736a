#include "liquid/seepage.h"

#include "liquid/solids.h"

// In cells. Particles can be counted on to fill a wider gap.
#define WIDEST_CRACK 0.75F
// The solver lets bodies overlap a little, so the search for the other side starts this far inside.
#define DEEPEST_OVERLAP 0.2F
#define SHORTEST_STRETCH 0.05F
// Some of a stretch may face nothing: a corner that has sunk through a thin floor, or a pocket that
// no particle can reach. That may be this long, and this share of the rest, up to the most.
#define ALWAYS_EXPOSED 0.5F
#define EXPOSED_SHARE 0.5F
#define MOST_EXPOSED 5.0F
// A node with less room is in a crack or a corner. One along a plain wall has at least an eighth.
#define MOUTH_ROOM 0.12F
// The cosine of the most that a polygon's stretch may turn. A crate in a corner is lifted, but
// liquid does not get round behind a piston.
#define LEAST_ALIGNMENT (-0.3F)
// A key holds a wall's edge, how far along that it is, and its index.
#define WALL_BITS 24
#define SHARE_BITS 14

// A place on a solid's outline.
typedef struct {
  int32_t edge;
  float distance; // along that, in cells
} Mark;

static float edge_cells(const LiquidStep *step, int32_t index) {
  Edge edge = step->work->edges.at[index];
  return length(sub(edge.to, edge.from)) * step->per_width;
}

// `end` is -1 for where the wall starts, 0 for its middle and 1 for where it stops.
static Mark mark_of(const LiquidStep *step, const Wall *wall, float end) {
  Edge edge = step->work->edges.at[wall->edge];
  Vec middle = sub(wall_point(step, wall), edge.from);
  return (Mark){wall->edge, dot(middle, unit(sub(edge.to, edge.from))) * step->per_width +
                                0.5F * end * length(wall->normal)};
}

typedef enum { COVER_NONE, COVER_OWN, COVER_OTHER } Cover;

static Cover cover_at(LiquidStep *step, int32_t body, Vec point, Vec normal, bool *fits) {
  Vec from = add_scaled(point, normal, -DEEPEST_OVERLAP * step->width);
  Vec to = add_scaled(point, normal, WIDEST_CRACK * step->width);
  *fits = *fits && find_solids(step, box_union(box_at(from), box_at(to)));
  if (!*fits) {
    return COVER_NONE;
  }
  const Solid *solid =
      solid_at(step->work, add_scaled(point, normal, 0.02F * step->width), step->commonest);
  if (solid) {
    return step->world->pieces.at[solid->piece].body == body ? COVER_OWN : COVER_OTHER;
  }
  return is_blocked(step, from, to, step->commonest, body) ? COVER_OTHER : COVER_NONE;
}

// Appends a wall of the first one's node for each cell's length between the two, or none if that
// is in the open.
static bool trace_stretch(LiquidStep *step, Wall first, Mark end, bool whole_way_round) {
  LiquidWork *work = step->work;
  Solid solid = work->solids.at[first.solid];
  int32_t body = work->movers.at[solid.mover].body;
  Vec center = node_center(step, &work->nodes.at[first.node]);
  int32_t kept = work->walls.count;
  float exposed = 0.0F;
  float covered = 0.0F;
  Vec facing = {0};
  bool fits = true;
  for (Mark at = mark_of(step, &first, 1.0F);; whole_way_round = false) {
    bool last = at.edge == end.edge && !whole_way_round;
    Edge edge = work->edges.at[at.edge];
    Vec along = unit(sub(edge.to, edge.from));
    float stop = last ? end.distance : edge_cells(step, at.edge);
    int32_t parts = (int32_t)clampf(stop - at.distance + 1.0F - SHORTEST_STRETCH, 0.0F, 1e4F);
    for (int32_t i = 0; i < parts; i++) {
      float size = (stop - at.distance) / (float)parts;
      Vec point =
          add_scaled(edge.from, along, (at.distance + ((float)i + 0.5F) * size) * step->width);
      Cover cover = cover_at(step, body, point, right_of(along), &fits);
      Wall wall = {scale(left_of(along), size), scale(sub(point, center), step->per_width),
                   first.node, first.solid, at.edge};
      exposed += size * (float)(cover == COVER_NONE);
      covered += size * (float)(cover == COVER_OTHER);
      facing = cover == COVER_OTHER && is_zero(facing) ? along : facing;
      if (exposed > MOST_EXPOSED ||
          (cover == COVER_OTHER && !solid.round && dot(facing, along) < LEAST_ALIGNMENT)) {
        work->walls.count = kept;
        return fits;
      }
      fits = cover == COVER_OWN || PUSH(work->walls, wall);
    }
    if (last) {
      work->walls.count =
          exposed > ALWAYS_EXPOSED + EXPOSED_SHARE * covered ? kept : work->walls.count;
      return fits;
    }
    at = (Mark){at.edge + 1 < solid.end_edge ? at.edge + 1 : solid.first_edge, 0.0F};
  }
}

// The pressure goes evenly from that at one end to that at the other.
static bool add_stretch(LiquidStep *step, Wall first, Wall second, bool wraps) {
  LiquidWork *work = step->work;
  int32_t start = work->walls.count;
  if (!trace_stretch(step, first, mark_of(step, &second, -1.0F),
                     wraps && first.edge == second.edge)) {
    return false;
  }
  int32_t count = work->walls.count - start;
  if (!RESERVE_MORE(work->walls, count)) {
    return false;
  }
  Vec apart = sub(work->nodes.at[first.node].cell, work->nodes.at[second.node].cell);
  for (int32_t i = 0; i < count; i++) {
    Wall *wall = &work->walls.at[start + i];
    Vec share = scale(wall->normal, ((float)i + 0.5F) / (float)count);
    APPEND(work->walls,
           (Wall){share, add(wall->middle, apart), second.node, wall->solid, wall->edge});
    wall->normal = sub(wall->normal, share);
  }
  return true;
}

// The mouth of a crack is wet, but so narrow that a body could hardly draw liquid through it. Its
// walls go to the roomiest wet node beside it.
static void widen_mouth(const GridNode *nodes, Wall *wall) {
  const GridNode *own = &nodes[wall->node];
  for (int32_t side = 0; side < 4 && own->room < MOUTH_ROOM; side++) {
    const GridNode *other = &nodes[own->links[side]];
    if (other->row && other->room > nodes[wall->node].room) {
      wall->node = own->links[side];
    }
  }
  wall->middle = add(wall->middle, sub(own->cell, nodes[wall->node].cell));
}

INLINE int32_t wall_of(uint64_t key) { return key_low(key) & ((1 << WALL_BITS) - 1); }

bool add_seepage(LiquidStep *step) {
  LiquidWork *work = step->work;
  KeyTable *order = &work->events;
  order->count = 0;
  for (int32_t i = 0; i < mini(work->walls.count, 1 << WALL_BITS); i++) {
    Wall *wall = &work->walls.at[i];
    const Solid *solid = &work->solids.at[wall->solid];
    if (solid->mover && !solid->thin && wall->edge != SEAL && work->nodes.at[wall->node].row &&
        step->world->bodies.at[work->movers.at[solid->mover].body].type == CAROM_DYNAMIC) {
      widen_mouth(work->nodes.at, wall);
      float share =
          mark_of(step, wall, 0.0F).distance * inverse_or_zero(edge_cells(step, wall->edge));
      uint64_t place = (uint64_t)(clampf(share, 0.0F, 0.9999F) * (1 << SHARE_BITS));
      if (!PUSH(*order, ((uint64_t)wall->edge << SHARE_BITS | place) << WALL_BITS | (uint64_t)i)) {
        return false;
      }
    }
  }
  sort_keys(order->at, order->count);
  bool fits = true;
  for (int32_t i = 0, first = 0; fits && i < order->count; i++) {
    Wall wall = work->walls.at[wall_of(order->at[i])];
    bool wraps =
        i + 1 == order->count || work->walls.at[wall_of(order->at[i + 1])].solid != wall.solid;
    fits =
        add_stretch(step, wall, work->walls.at[wall_of(order->at[wraps ? first : i + 1])], wraps);
    first = wraps ? i + 1 : first;
  }
  return fits;
}
