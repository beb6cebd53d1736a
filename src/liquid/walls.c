#include "liquid/walls.h"

#include "liquid/holds.h"
#include "liquid/solids.h"

// In cells: a wall drags the particles that are nearer than this, less and less with distance.
#define DRAG_REACH 0.75F
// The share of its slip that a particle at a wall loses in a second. It stands for a boundary layer
// that is far thinner than the grid.
#define DRAG_RATE 20.0F
// On a static wall that is at most this share of the pressure, so that a fast, thin sheet runs on.
#define WALL_FRICTION 0.04F
// On a moving one it falls with the body's size past this many cells, by at most this factor, so
// that a boat glides and a chip is damped.
#define SMALL_BODY 1.5F
#define MOST_RELIEF 5.0F
// About this many particles drag a small body at once. A body that is lighter than they are must
// not take on their speed, since they flow the other way round it, and it would never rise.
#define DRAGGING_PARTICLES 4.0F
// A corner takes two pushes and a wedge a few more. What is left after these is a crack.
#define MOST_PUSHES 6
// A particle that is this share of the clearance from a wall is far enough.
#define CLEAR_ENOUGH 0.98F

typedef struct {
  const Barrier *barrier; // null if there is none in reach
  Vec normal;             // in the world, at the end of the sub-step
  float distance;         // negative if the path crosses it
} Encounter;

// Where a point of the end of the sub-step would have been at its start, if the solid had carried
// it.
INLINE Vec carried_back(const Barrier *barrier, Vec point) {
  return add(barrier->pivot,
             unrotate(barrier->turn, sub(sub(point, barrier->shift), barrier->pivot)));
}
static Vec carried_on(const Barrier *barrier, Vec point) {
  return add(add(barrier->pivot, rotate(barrier->turn, sub(point, barrier->pivot))),
             barrier->shift);
}

// The first barrier that the path crosses, or else the nearest to its end. In that order, the seam
// between two flush solids is never met. With `at_start`, all is as it was before the sub-step.
static Encounter meet(const LiquidStep *step, Vec start, Vec end, bool at_start) {
  const LiquidWork *work = step->work;
  Encounter best = {.distance = DRAG_REACH * step->width};
  float earliest = HUGE_FLOAT;
  float slack = 1e-3F * step->width;
  for (int32_t i = 0; i < work->near_barriers.count; i++) {
    const Barrier *barrier = &work->near_barriers.at[i];
    bool moves = barrier->moves && !at_start;
    // x is along the edge, and y to its left.
    Vec a = unrotate(barrier->along, sub(start, barrier->from));
    Vec b = unrotate(barrier->along, sub(moves ? carried_back(barrier, end) : end, barrier->from));
    float side = barrier->thin && a.y > 0.0F ? 1.0F : -1.0F;
    if (side * a.y >= 0.0F && side * b.y <= 0.0F && a.y != b.y) {
      float time = a.y / (a.y - b.y);
      if (time < earliest && within(a.x + time * (b.x - a.x), -slack, barrier->length + slack)) {
        earliest = time;
        best = (Encounter){barrier, vec(0.0F, side), minf(side * b.y, -1.0F / HUGE_FLOAT)};
      }
    }
    if (earliest == HUGE_FLOAT && absf(b.y) < best.distance && (barrier->thin || b.y < 0.0F)) {
      Vec apart = vec(b.x - clampf(b.x, 0.0F, barrier->length), b.y);
      float distance = length(apart);
      if (distance < best.distance && distance > 0.0F) {
        best = (Encounter){barrier, scale(apart, 1.0F / distance), distance};
      }
    }
  }
  if (best.barrier) {
    best.normal = rotate(best.barrier->turn, rotate(best.barrier->along, best.normal));
  }
  return best;
}

// Takes this share of the particle's speed along `direction`, relative to the wall, but no more
// than `most` at a static one. A share of 1 is along the normal, and only stops an approach.
static void exchange(LiquidStep *step, Particle *particle, const Encounter *met, Vec direction,
                     float share, float most) {
  const Solid *solid = &step->work->solids.at[met->barrier->solid];
  Vec velocity = velocity_of(particle);
  float change = 0.0F;
  bool normal = share == 1.0F;
  if (!solid->mover) {
    change = clampf(-share * dot(velocity, direction), normal ? 0.0F : -most, most);
  } else {
    Mover *mover = &step->work->movers.at[solid->mover];
    Vec point = add_scaled(position_of(particle), met->normal, -met->distance);
    touch_mover(step, solid->mover, position_of(particle));
    Vec center = add(met->barrier->pivot, met->barrier->shift);
    F4 jacobian = point_jacobian(sub(solid->round && normal ? center : point, mover->end.position),
                                 direction);
    float mass = step->world->liquids.at[particle->tag.liquid].def.density * step->width *
                 step->width * (1.0F / (CELL_SPACINGS * CELL_SPACINGS));
    change = share * (motion_dot(jacobian, mover->velocity) - dot(velocity, direction)) /
             (1.0F + (normal ? 1.0F : DRAGGING_PARTICLES) * mass *
                         motion_dot(jacobian, yield_to(mover, jacobian)));
    change = finite_or_zero(normal ? maxf(change, 0.0F) : change);
    // Drops that merely lie on a body do not weigh on it. They stand for a film that would run off,
    // and as whole particles they would sink a float by half a spacing.
    float blow = normal ? maxf(change - maxf(-dot(mover->fall, direction), 0.0F), 0.0F) : change;
    push_mover(mover, finite_or_zero4(jacobian * (-mass * blow)));
  }
  particle->motion += pair_of(vec(0.0F, 0.0F), scale(direction, change));
}

static void drag(LiquidStep *step, Particle *particle, const Encounter *met) {
  int32_t body = step->work->movers.at[step->work->solids.at[met->barrier->solid].mover].body;
  float size = body ? body_length(&step->world->bodies.at[body]) * step->per_width : 0.0F;
  float rate = DRAG_RATE / clampf(size / SMALL_BODY, 1.0F, MOST_RELIEF);
  float loss = rate * step->dt * (1.0F - met->distance * step->per_width / DRAG_REACH);
  float pressure = maxf(particle->pressure, 0.0F) * step->dt / step->density + step->fall;
  float share = loss / (1.0F + loss);
  // Across the wall, too: a body that is finer than the grid has nothing else to damp it.
  exchange(step, particle, met, left_of(met->normal), share, WALL_FRICTION * pressure);
  if (met->barrier->moves) {
    exchange(step, particle, met, met->normal, share, 0.0F);
  }
}

// With no room at the end of its path, a particle goes with the last moving wall that pushed it. If
// that would take it through another it stays, so a static wall always holds.
// Nor is it carried clear of that wall's path, as one that spins fast would carry it.
static Vec refuge(const LiquidStep *step, Vec start, const Barrier *pusher, Box known) {
  Vec carried = pusher ? carried_on(pusher, start) : start;
  bool goes =
      pusher && box_contains(pusher->box, box_at(carried)) && box_contains(known, box_at(carried));
  return goes && meet(step, start, carried, false).distance >= 0.0F ? carried : start;
}

// Every wall in the box `known` is among the near barriers, so the particle must not leave that.
static void stop_particle(LiquidStep *step, Vec start, Particle *particle, Box known) {
  float clearance = WALL_CLEARANCE * step->width;
  const Barrier *pusher = NULL;
  Encounter met = meet(step, start, position_of(particle), false);
  for (int32_t i = 0; i < MOST_PUSHES && met.distance < CLEAR_ENOUGH * clearance; i++) {
    assert(met.barrier);
    pusher = met.barrier->moves ? met.barrier : pusher;
    particle->motion += motion_of(scale(met.normal, clearance - met.distance), 0.0F);
    met.distance = clearance;
    exchange(step, particle, &met, met.normal, 1.0F, HUGE_FLOAT);
    met = meet(step, start, position_of(particle), false);
  }
  // It may move about in a crack that it is in already, but not go into one.
  if (!box_contains(known, box_at(position_of(particle))) ||
      (met.distance < CLEAR_ENOUGH * clearance &&
       (met.distance < 0.0F || met.distance < 0.9F * meet(step, start, start, true).distance))) {
    particle->motion = pair_of(refuge(step, start, pusher, known), velocity_of(particle));
  } else if (met.barrier) {
    drag(step, particle, &met);
  }
  particle->motion =
      pick(abs4(particle->motion) <= MOTION_LIMITS, particle->motion, motion_of(start, 0.0F));
}

static void add_barriers(LiquidStep *step, int32_t index, Box box) {
  LiquidWork *work = step->work;
  const Solid *solid = &work->solids.at[index];
  Mover *mover = &work->movers.at[solid->mover];
  Barrier barrier = {.solid = index, .thin = solid->thin, .turn = {1.0F, 0.0F}};
  if (solid->mover) {
    settle_mover(step, mover);
    barrier.pivot = lerp(box_low(solid->box), box_high(solid->box), 0.5F);
    barrier.moves = !all_lanes(pair_of(mover->frame.position, mover->frame.rotation) ==
                               pair_of(mover->end.position, mover->end.rotation));
  }
  if (barrier.moves) {
    Vec turn = unrotate(mover->frame.rotation, mover->end.rotation);
    Vec arm = sub(barrier.pivot, mover->frame.position);
    barrier.shift =
        add(sub(mover->end.position, mover->frame.position), sub(rotate(turn, arm), arm));
    barrier.turn = solid->round ? barrier.turn : turn;
  }
  for (int32_t i = solid->first_edge; i < solid->end_edge; i++) {
    Edge edge = work->edges.at[i];
    barrier.box = box_union(box_at(edge.from), box_at(edge.to));
    if (barrier.moves) {
      barrier.box = box_union(barrier.box, box_union(box_at(carried_on(&barrier, edge.from)),
                                                     box_at(carried_on(&barrier, edge.to))));
    }
    barrier.box = box_grow(barrier.box, DRAG_REACH * step->width);
    barrier.length = length(sub(edge.to, edge.from));
    if (box_overlaps(barrier.box, box) && barrier.length > 0.0F) {
      barrier.along = scale(sub(edge.to, edge.from), 1.0F / barrier.length);
      barrier.from = edge.from;
      mover->near = true;
      step->failed |= !PUSH(work->barriers, barrier);
    }
  }
}

static Box paths_box(const LiquidStep *step, int32_t first, int32_t end) {
  const Particle *starts = step->work->sorted.at;
  const Particle *ends = step->particles;
  F4 low = splat(HUGE_FLOAT);
  F4 high = splat(-HUGE_FLOAT);
  for (int32_t i = first; i < end; i++) {
    F4 both = SHUFFLE(starts[i].motion, ends[i].motion, 0, 1, 4, 5);
    low = min4(low, both);
    high = max4(high, both);
  }
  return min4(SHUFFLE(low, -high, 0, 1, 4, 5), SHUFFLE(low, -high, 2, 3, 6, 7));
}

static void stop_cell(LiquidStep *step, const Cell *cell, float margin) {
  LiquidWork *work = step->work;
  const Barrier *barriers = work->barriers.at;
  Box paths = paths_box(step, cell[0].first_particle, cell[1].first_particle);
  Box reach = box_grow(paths, margin);
  Box all = box_empty();
  int32_t liquid = 0;
  for (int32_t i = 0; i < work->barriers.count; i++) {
    all = box_overlaps(barriers[i].box, paths) ? box_union(all, barriers[i].box) : all;
  }
  for (int32_t i = cell[0].first_particle; all[0] < HUGE_FLOAT && i < cell[1].first_particle; i++) {
    Particle *particle = &step->particles[i];
    Vec start = position_of(&work->sorted.at[i]);
    if (!box_overlaps(all, box_union(box_at(start), box_at(position_of(particle))))) {
      continue;
    }
    if (liquid != particle->tag.liquid) {
      liquid = particle->tag.liquid;
      work->near_barriers.count = 0;
      for (int32_t k = 0; k < work->barriers.count; k++) {
        if (box_overlaps(barriers[k].box, reach) &&
            work->solids.at[barriers[k].solid].blocks >> liquid & 1) {
          APPEND(work->near_barriers, barriers[k]);
        }
      }
    }
    stop_particle(step, start, particle, box_grow(reach, 0.5F * DRAG_REACH * step->width));
  }
}

static void list_barriers(LiquidStep *step, Box box) {
  LiquidWork *work = step->work;
  work->barriers.count = 0;
  find_solids(step, box_grow(box, DRAG_REACH * step->width));
  for (int32_t i = 0; i < work->found.count; i++) {
    add_barriers(step, key_low(work->found.at[i]), box);
  }
  step->failed |= !RESERVE(work->near_barriers, work->barriers.count);
}

static void stop_tile(LiquidStep *step, const Tile *tile) {
  LiquidWork *work = step->work;
  const Cell *cells = &work->cells.at[tile->first_cell];
  int32_t count = __builtin_popcountll(tile->active);
  Box paths = paths_box(step, cells[0].first_particle, cells[count].first_particle);
  list_barriers(step, paths);
  if (work->barriers.count == 0) {
    return;
  }
  float pushes = 0.0F;
  float furthest = 0.0F;
  for (int32_t i = 0; i < work->barriers.count; i++) {
    const Barrier *barrier = &work->barriers.at[i];
    if (barrier->moves) {
      Vec to = add_scaled(barrier->from, barrier->along, barrier->length);
      pushes = maxf(pushes, maxf(length(sub(carried_on(barrier, barrier->from), barrier->from)),
                                 length(sub(carried_on(barrier, to), to))));
    }
  }
  for (int32_t i = cells[0].first_particle; i < cells[count].first_particle; i++) {
    F4 move = abs4(step->particles[i].motion - work->sorted.at[i].motion);
    furthest = maxf(furthest, move[0] + move[1]);
  }
  // A push can take a particle out of the box of its path. The barriers' boxes cover a short one.
  float margin = pushes + 0.5F * furthest;
  if (margin > 0.5F * DRAG_REACH * step->width) {
    list_barriers(step, box_grow(paths, margin));
  }
  for (int32_t i = 0; !step->failed && i < count; i++) {
    if (cells[i].first_particle < cells[i + 1].first_particle) {
      stop_cell(step, &cells[i], margin);
    }
  }
}

NOINLINE void stop_at_walls(LiquidStep *step) {
  for (int32_t i = step->pool->first_tile; i < step->pool->end_tile; i++) {
    const Tile *tile = ordered_tile(step->work, i);
    if (tile->occupied) {
      stop_tile(step, tile);
    }
  }
}
