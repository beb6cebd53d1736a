#include "liquid/seepage.h"

#include "liquid/basins.h"
#include "liquid/mouths.h"
#include "liquid/pockets.h"
#include "liquid/solids.h"

// Lengths are in cells. Particles can be counted on to fill a wider gap than this.
#define WIDEST_CRACK 0.75F
// The solver lets bodies overlap a little, so the search for the other side starts this far inside.
#define DEEPEST_OVERLAP 0.2F
// A probe goes round the body at this distance, so that seams between its pieces do not matter. Its
// stride is shorter, so that it cannot pass through one.
#define PROBE_DISTANCE 0.35F
#define PROBE_STRIDE 0.3F
// This much of a crack may face nothing, as does a corner that has sunk through a thin floor.
#define MOST_EXPOSED 0.5F
// A mouth may seem this far behind the walk, by rounding.
#define NEAR_ENOUGH 0.02F
// Over the body's length: no stretch of its outline, nor a pocket's band of nodes, is longer.
#define LONGEST_STRETCH 8.0F
// Cosines. A piston lies flat against two walls that face each other.
#define FLAT 0.8F
#define OPPOSED (-0.98F)

// A walk along a body's outline from a mouth.
typedef struct {
  LiquidStep *step;
  int32_t mover, solid;
  float size; // the body's length, in cells
  Mouth *from;
  Mouth *to;           // where it has come to liquid again
  bool passes, passed; // it may go past smaller basins, as those in pockets are; it has
  float inside;        // not 0 while it is within one
  int32_t covered_end; // the number of walls after the last that faced a solid, or 0
  Vec point, outward;
  Vec bore;      // the normal of the first wall that it lay flat against
  float exposed; // since it last faced a solid
  bool piston, in_pocket;
} Walk;

// What the mouth's liquid would press with at that point, at rest.
static float still_pressure(const Walk *walk, Vec point) {
  const LiquidStep *step = walk->step;
  const GridNode *node = &step->work->nodes.at[walk->from->node];
  Vec way = scale(sub(point, node_center(step, node)), step->per_width);
  return node->pressure + node->density * dot(step->work->movers.at[walk->mover].fall, way);
}

// Whether another solid lies just outside. It also notes whether the body is a piston.
static bool is_covered(Walk *walk, bool straight) {
  LiquidStep *step = walk->step;
  int32_t body = step->work->movers.at[walk->mover].body;
  Vec from = add_scaled(walk->point, walk->outward, -DEEPEST_OVERLAP * step->width);
  Vec to = add_scaled(walk->point, walk->outward, WIDEST_CRACK * step->width);
  find_solids(step, box_union(box_at(from), box_at(to)));
  Vec normal = straight ? walk->outward : vec(0.0F, 0.0F);
  float share = first_crossing(step, from, to, step->commonest, body, false, &normal);
  if (share > 1.0F && !solid_at(step->work, lerp(from, to, 0.25F), step->commonest)) {
    return false;
  }
  float gap = share * (DEEPEST_OVERLAP + WIDEST_CRACK) - DEEPEST_OVERLAP;
  if ((share > 1.0F || gap < 2.0F * WALL_CLEARANCE) && dot(normal, walk->outward) > FLAT) {
    walk->piston |= dot(normal, walk->bore) < OPPOSED;
    walk->bore = is_zero(walk->bore) ? normal : walk->bore;
  }
  return true;
}

// Whether the walk is still in a crack, or in a pocket behind one.
static bool is_shut_in(Walk *walk, float stride) {
  LiquidStep *step = walk->step;
  if (is_covered(walk, stride > 0.8F * PROBE_STRIDE)) {
    walk->covered_end = step->work->walls.count;
    walk->exposed = 0.0F;
    walk->in_pocket = false;
    return !walk->piston;
  }
  walk->exposed += stride;
  if (walk->exposed <= MOST_EXPOSED || walk->in_pocket) {
    return true;
  }
  if (!walk->covered_end || still_pressure(walk, walk->point) <= 0.0F) {
    return false;
  }
  Vec probe = add_scaled(walk->point, walk->outward, PROBE_DISTANCE * step->width);
  Space space = space_at(step, probe, walk->size);
  walk->in_pocket = space == SPACE_POCKET;
  return space != SPACE_OPEN;
}

// Notes the mouths that the walk comes to in its next stride, on this side of the body.
static void meet_mouths(Walk *walk, Vec along) {
  LiquidStep *step = walk->step;
  LiquidWork *work = step->work;
  float least = PROBE_DISTANCE + PROBE_STRIDE;
  for (int32_t i = 0; i < work->mouths.count; i++) {
    Mouth *mouth = &work->mouths.at[i];
    Vec way = scale(sub(mouth->point, walk->point), step->per_width);
    // One that faces the other way is on the far side of a thin part, unless it is across a notch.
    bool behind = dot(way, along) < -NEAR_ENOUGH || (dot(mouth->outward, walk->outward) < -0.5F &&
                                                     dot(way, walk->outward) < NEAR_ENOUGH);
    if (length(way) >= least || behind || mouth->done ||
        (walk->passes && mouth->passer == walk->from)) {
      continue;
    }
    if (walk->passes && mouth->rows < walk->from->rows) {
      mouth->passer = walk->from;
      walk->inside += mouth->way;
      walk->passed = true;
    } else if (mouth->way != walk->from->way) {
      walk->to = mouth;
      least = length(way);
    }
  }
}

// Appends the chord from the walk's point to this one, as a wall of its first mouth's node.
static float add_chord(Walk *walk, Vec point) {
  LiquidStep *step = walk->step;
  Vec chord = scale(sub(point, walk->point), step->per_width);
  Vec center = node_center(step, &step->work->nodes.at[walk->from->node]);
  Wall wall = {scale(left_of(chord), walk->from->way),
               scale(sub(lerp(walk->point, point, 0.5F), center), step->per_width),
               walk->from->node, walk->solid, 0};
  step->failed |= !PUSH(step->work->walls, wall);
  walk->point = point;
  return length(chord);
}

static void follow_outline(Walk *walk) {
  LiquidStep *step = walk->step;
  for (int32_t left = (int32_t)minf(LONGEST_STRETCH * (walk->size + 1.0F) / PROBE_STRIDE, 1e4F);
       left--;) {
    Vec along = scale(left_of(walk->outward), walk->from->way);
    Vec probe = add_scaled(walk->point, walk->outward, PROBE_DISTANCE * step->width);
    meet_mouths(walk, along);
    if (walk->to) {
      return;
    }
    Vec point = probe = add_scaled(probe, along, PROBE_STRIDE * step->width);
    const Solid *solid = nearest_solid(step, &point, step->width, walk->mover);
    if (!solid) {
      return;
    }
    walk->solid = (int32_t)(solid - step->work->solids.at);
    walk->outward = unit(sub(probe, point));
    if (!is_shut_in(walk, add_chord(walk, point))) {
      return;
    }
  }
}

// The pressure goes evenly from that at the first mouth to that at the second. With no second it is
// that of still liquid, less a share that grows towards the end if liquid would run out there.
static void share_pressure(Walk *walk, int32_t first) {
  LiquidStep *step = walk->step;
  LiquidWork *work = step->work;
  int32_t end = work->walls.count;
  float total = 1e-9F;
  for (int32_t i = first; i < end; i++) {
    total += length(work->walls.at[i].normal);
  }
  float fading = 1.0F;
  if (!walk->to && first < end) {
    float last = still_pressure(walk, wall_point(step, &work->walls.at[end - 1]));
    fading = clampf(last * inverse_or_zero(still_pressure(walk, walk->from->point)), 0.0F, 1.0F);
  }
  float gone = 0.0F;
  for (int32_t i = first; i < end; i++) {
    Wall wall = work->walls.at[i];
    float size = length(wall.normal);
    float share = fading * (gone + 0.5F * size) / total;
    gone += size;
    share = walk->to || still_pressure(walk, wall_point(step, &wall)) > 0.0F ? share : 1.0F;
    work->walls.at[i].normal = scale(wall.normal, 1.0F - share);
    if (walk->to) {
      const GridNode *nodes = work->nodes.at;
      wall.normal = scale(wall.normal, share);
      wall.middle = add(wall.middle, sub(nodes[wall.node].cell, nodes[walk->to->node].cell));
      wall.node = walk->to->node;
      step->failed |= !PUSH(work->walls, wall);
    }
  }
}

// The pocket is at its mouth's pressure, so nothing rushes in. That would pull the body back each
// time that it opened the mouth, before a particle could pass. A pocket is small and lies deep.
static void trap_air(const Walk *walk, const Mouth *mouth) {
  LiquidStep *step = walk->step;
  GridNode *nodes = step->work->nodes.at;
  KeyTable *found = &step->work->stack;
  found->count = 0;
  step->failed |= !PUSH(*found, (uint64_t)mouth->own_node);
  bool shut = true;
  for (int32_t i = 0; shut && i < found->count; i++) {
    for (int32_t side = 0; shut && side < 4; side++) {
      int32_t index = nodes[key_low(found->at[i])].links[side];
      GridNode *node = &nodes[index];
      if (index >= FIRST_NODE && !node->row && !node->trapped) {
        node->trapped = true;
        step->failed |= !PUSH(*found, (uint64_t)index);
        shut = (float)i < LONGEST_STRETCH * (walk->size + 1.0F) &&
               still_pressure(walk, node_center(step, node)) > step->fall;
      }
    }
  }
  for (int32_t i = 0; !shut && i < found->count; i++) {
    nodes[key_low(found->at[i])].trapped = false;
  }
}

// Liquid that is shut in a pocket would hold the body as a suction cup does, so it no longer
// counts.
static void drop_pockets(LiquidWork *work, const Mouth *from, const uint64_t *keys, int32_t count) {
  for (int32_t k = 0; k < work->mouths.count; k++) {
    Mouth *mouth = &work->mouths.at[k];
    mouth->done |= mouth->passer == from;
    for (int32_t i = 0; mouth->passer == from && i < count; i++) {
      Wall *wall = &work->walls.at[key_low(keys[i])];
      wall->normal = basin_of(work, wall->node) == mouth->basin ? vec(0.0F, 0.0F) : wall->normal;
    }
  }
}

// A seal bears pressure only where there is none behind it, as round a piston.
static void drop_seals(const LiquidStep *step, const uint64_t *keys, int32_t count) {
  LiquidWork *work = step->work;
  for (int32_t i = 0; i < count; i++) {
    Wall *wall = &work->walls.at[key_low(keys[i])];
    bool bears = wall->edge != SEAL;
    for (int32_t k = 0; !bears && k < work->mouths.count; k++) {
      const Mouth *mouth = &work->mouths.at[k];
      bears = mouth->leaks &&
              length(sub(wall_point(step, wall), mouth->point)) < WIDEST_CRACK * step->width;
    }
    wall->normal = bears ? wall->normal : vec(0.0F, 0.0F);
  }
}

static void seep_from(LiquidStep *step, Mouth *from, const uint64_t *keys, int32_t count) {
  LiquidWork *work = step->work;
  int32_t first = work->walls.count;
  int32_t mover = work->solids.at[from->solid].mover;
  float size = body_length(&step->world->bodies.at[work->movers.at[mover].body]) * step->per_width;
  from->done = true;
  Walk walk;
  // If what it went past was no pocket, it starts again and stops there.
  for (bool passes = true;; passes = false) {
    walk = (Walk){step,
                  mover,
                  from->solid,
                  size,
                  from,
                  .passes = passes,
                  .point = from->point,
                  .outward = from->outward};
    work->walls.count = first;
    follow_outline(&walk);
    if (walk.to || !walk.passed || !(walk.piston || walk.inside != 0.0F)) {
      break;
    }
  }
  from->leaks = !walk.to;
  if (!walk.to && (walk.piston || !walk.covered_end)) {
    work->walls.count = first;
    return;
  }
  if (walk.to) {
    add_chord(&walk, walk.to->point);
  } else {
    work->walls.count = walk.covered_end;
  }
  share_pressure(&walk, first);
  if (walk.passed) {
    drop_pockets(work, from, keys, count);
  }
  if (walk.to) {
    walk.to->done = true;
  }
  if (walk.to && walk.covered_end && walk.to->basin == from->basin) {
    trap_air(&walk, from);
    trap_air(&walk, walk.to);
  }
}

// Larger basins go first, so that they can take over the pockets.
static void seep_round_body(LiquidStep *step, const uint64_t *keys, int32_t count) {
  LiquidWork *work = step->work;
  int32_t first_added = work->walls.count;
  find_mouths(step, keys, count);
  for (;;) {
    Mouth *next = NULL;
    for (int32_t i = 0; i < work->mouths.count; i++) {
      Mouth *mouth = &work->mouths.at[i];
      next = !mouth->done && (!next || mouth->rows > next->rows) ? mouth : next;
    }
    if (!next) {
      break;
    }
    seep_from(step, next, keys, count);
  }
  drop_seals(step, keys, count);
  measure_piston(work, keys, count, first_added);
}

NOINLINE void add_seepage(LiquidStep *step) {
  LiquidWork *work = step->work;
  KeyTable *order = &work->events;
  order->count = 0;
  for (int32_t i = 0; i < work->walls.count; i++) {
    const Wall *wall = &work->walls.at[i];
    int32_t mover = work->solids.at[wall->solid].mover;
    if (mover && work->nodes.at[wall->node].row &&
        step->world->bodies.at[work->movers.at[mover].body].type == CAROM_DYNAMIC) {
      step->failed |= !PUSH(*order, make_key((uint32_t)mover, (uint32_t)i));
    }
  }
  sort_keys(order->at, order->count);
  for (int32_t first = 0, end = 1; first < order->count; first = end++) {
    while (end < order->count && key_high(order->at[end]) == key_high(order->at[first])) {
      end++;
    }
    seep_round_body(step, order->at + first, end - first);
  }
}
