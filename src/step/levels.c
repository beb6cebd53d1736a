// A constraint sags by load / (m w^2). Each need below is the factor by which w^2 must grow.
#include "step/levels.h"

#include "step/batches.h"
#include "step/islands.h"
#include "step/movers.h"

// Joints may stretch by this share of the bodies' length.
#define ALLOWED_STRETCH 0.005F
// For each this many bodies an island may stretch, or crush one body, as much again: in a net or a
// heap it is hardly seen, and costly to undo.
#define LARGE_ISLAND 400.0F
// What is under a heavy body may sag by this share of its size.
#define ALLOWED_STRAIN 0.008F
// In a heap of like bodies the sag is harmless until its mean is this share.
#define HEAP_STRAIN 0.25F
// Larger bodies may not sag further for it.
#define LARGEST_SIZE 0.5F
// Greenhill's factor for a column that buckles under its own weight, with a margin for its lean.
#define BUCKLING 10.0F
// A broad foot can hide a thin tower, so this top share of the height is also judged alone.
#define ABOVE_FOOT 0.75F
#define FEWEST_IN_TOWER 4
// Beyond this many times the heaviest body's weight, a load is a passing blow or a heap's.
#define HEAVIEST_LOADS 4.0F
// An island stops at the level at which its bodies and lanes, times its sub-steps, come to this.
#define MOST_WORK 32768
// A need is learnt and forgotten at these rates a second. A load that rocks or swings comes and
// goes, and a stiffness that followed it would pump it up.
#define LEARNING_RATE 20.0F
#define FORGETTING_RATE 1.0F
// Each change of level jolts the load, so an island keeps its stiffness while it needs a share of
// it: a small share if it is small and so costs little, and all of it from this many bodies up.
#define COSTLY_ISLAND 256.0F
#define LEAST_KEPT_NEED 0.2F
#define MOST_STIFFENING 1e5F
// With fewer awake bodies than this, the islands are weighed in every step.
#define SMALL_WORLD 64

INLINE float size_of(const Body *body) {
  return clampf(body->min_extent, 4.0F * SLOP, LARGEST_SIZE);
}

static void weigh_bodies(const World *world, Stage *stage) {
  float gravity = length(world->header.def.gravity);
  Vec down = unit(world->header.def.gravity);
  for (int32_t slot = 1; slot < stage->movers.count; slot++) {
    const Body *body = &world->bodies.at[world->awake.at[slot]];
    Island *island = island_of(stage, slot);
    float weight = body->mass * maxf(gravity * absf(body->gravity_scale), EARTH_GRAVITY) +
                   rough_length(linear_part(body->force));
    island->weight += weight;
    island->heaviest = maxf(island->heaviest, weight);
    island->stiffening += weight * body->stiffening;
    island->size += size_of(body);
    island->length +=
        clampf(2.0F * (body->max_extent + body->min_extent), 4.0F * SLOP, 2.0F * LARGEST_SIZE);
    float depth = dot(body->frame.position, down);
    island->top = island->bodies ? minf(island->top, depth) : depth;
    island->bottom = island->bodies ? maxf(island->bottom, depth) : depth;
    island->bodies++;
  }
}

static void measure_columns(const World *world, Stage *stage) {
  Vec down = unit(world->header.def.gravity);
  for (int32_t slot = 1; slot < stage->movers.count; slot++) {
    const Body *body = &world->bodies.at[world->awake.at[slot]];
    Island *island = island_of(stage, slot);
    if (!body->pieces || island->bodies < FEWEST_IN_TOWER) {
      continue;
    }
    Box box = world->proxies.at[body->pieces].box;
    Vec span = sub(box_high(box), box_low(box));
    bool above_foot =
        dot(body->frame.position, down) - island->top < ABOVE_FOOT * (island->bottom - island->top);
    for (Column *column = island->columns; column <= &island->columns[above_foot]; column++) {
      column->bodies += 1.0F;
      column->thickness += absf(down.x) * span.x + absf(down.y) * span.y;
      column->breadth += absf(down.y) * span.x + absf(down.x) * span.y;
    }
  }
}

// What is under a heavy body sags in series, so each lane counts by its share of the whole load.
INLINE void add_burden(Island *island, float load, float strain_per_load) {
  load = minf(load, HEAVIEST_LOADS * island->heaviest);
  float share = minf(load / island->weight, 1.0F);
  float strain = load * strain_per_load;
  island->burden += strain * share * share;
  island->worst_strain = maxf(island->worst_strain, strain);
}

// `compliance` is 1 / w^2 at level 0.
static void weigh_lanes(const World *world, Stage *stage, const Batches *batches,
                        float compliance) {
  bool joints = batches != &stage->contacts;
  for (int32_t i = 0; i < batches->rows.count; i++) {
    const BatchHead *head = batch_at(batches, i);
    F4 give = (head->inverse_mass[0] + head->inverse_mass[1]) * compliance;
    F4 lighter = max4(head->inverse_mass[0], head->inverse_mass[1]);
    uint32_t free_a = lane_bits(head->inverse_mass[0] > 0.0F);
    uint32_t free_b = lane_bits(head->inverse_mass[1] > 0.0F);
    for (Seat seat = {0}; seat.lane < head->used; seat.lane++) {
      int32_t slot = batch_slot(head, (int32_t)(free_b >> seat.lane & 1), seat.lane);
      Island *island = island_of(stage, slot);
      float load = LANE(head->load, seat);
      island->anchored |= !((free_a & free_b) >> seat.lane & 1);
      island->lanes[joints]++;
      island->sag[joints] += (joints ? load : minf(load, island->weight)) * LANE(give, seat);
      if (!joints && island->heaviest * LANE(lighter, seat) > HEAVY_RATIO * EARTH_GRAVITY) {
        const Body *body = &world->bodies.at[world->awake.at[slot]];
        add_burden(island, load, LANE(give, seat) / size_of(body));
      }
    }
  }
}

static float weakness_of(Column column, float height) {
  float layers = column.bodies * minf(height * inverse_or_zero(column.thickness), 1.0F);
  float slenderness = layers * layers * inverse_or_zero(column.breadth);
  return height * slenderness * slenderness;
}

// This follows from the island's shape, so it is known before the load has come down the column.
static float tower_need(const Island *island, float gravity, float compliance) {
  if (!island->anchored || island->lanes[0] <= island->lanes[1]) {
    return 0.0F;
  }
  float height = island->bottom - island->top;
  return BUCKLING * gravity * compliance *
         maxf(weakness_of(island->columns[0], height),
              weakness_of(island->columns[1], ABOVE_FOOT * height) / ABOVE_FOOT);
}

static float load_need(const Island *island) {
  float bodies = (float)island->bodies;
  float leniency = 1.0F + bodies / LARGE_ISLAND;
  float heap =
      island->sag[0] / (float)maxi(island->lanes[0], 1) / (HEAP_STRAIN * island->size / bodies);
  float stretch = island->sag[1] / (float)maxi(island->lanes[1], 1) /
                  (ALLOWED_STRETCH * island->length / bodies);
  return maxf(maxf(heap, island->burden / ALLOWED_STRAIN),
              maxf(stretch, island->worst_strain) / leniency);
}

static float remember(const Island *island, float needed, float dt) {
  float known = island->stiffening / island->weight;
  bool kept = needed > maxf(known * (float)island->bodies / COSTLY_ISLAND, LEAST_KEPT_NEED);
  float rate = needed > known ? LEARNING_RATE : (kept ? 0.0F : FORGETTING_RATE);
  float blend = known + (needed - known) * minf(rate * dt, 1.0F);
  return blend > 1e-3F ? minf(blend, MOST_STIFFENING) : 0.0F;
}

static int32_t level_for(float need, const Island *island) {
  int32_t work = island->bodies + island->lanes[0] + island->lanes[1] + island->watches * LANES;
  int32_t level = 0;
  for (; level < LEVELS - 1 && need > 1.0F && work <= MOST_WORK >> (level + 1); level++) {
    float ratio = period_ratio(level, island->lanes[1] > island->lanes[0]);
    need *= ratio * ratio;
  }
  return level;
}

static bool weighing_is_due(const World *world, const Stage *stage) {
  if (stage->contacts.rows.count + stage->pins.rows.count + stage->joints.rows.count == 0) {
    return false;
  }
  return stage->has_shock || stage->movers.count < SMALL_WORLD ||
         world->header.unweighed == WEIGHING_DUE;
}

static void weigh_islands(const World *world, Stage *stage, float soft) {
  weigh_bodies(world, stage);
  measure_columns(world, stage);
  float firm = soft * (CONTACT_PHASE * CONTACT_PHASE) / (FIRM_PHASE * FIRM_PHASE);
  weigh_lanes(world, stage, &stage->contacts, soft);
  weigh_lanes(world, stage, &stage->pins, firm);
  weigh_lanes(world, stage, &stage->joints, firm);
  for (int32_t i = 0; i < stage->watches.count; i++) {
    const Contact *contact = &world->contacts.at[stage->watches.at[i].contact];
    island_of(stage, world->bodies.at[contact->body[1]].slot)->watches++;
  }
  for (int32_t slot = 1; stage->has_shock && slot < stage->movers.count; slot++) {
    const Body *body = &world->bodies.at[world->awake.at[slot]];
    float shock = stage->movers.at[slot].shock;
    Island *island = island_of(stage, slot);
    if (shock > 0.0F && island->anchored) {
      float strain = shock * body->inverse_mass * soft / size_of(body);
      // It is learnt at once, since it is only announced once.
      float share = minf(minf(shock, HEAVIEST_LOADS * island->heaviest) / island->weight, 1.0F);
      float need = strain * share * share / ALLOWED_STRAIN;
      island->stiffening = maxf(island->stiffening, need * island->weight);
    }
  }
}

NOINLINE bool choose_levels(World *world, Stage *stage) {
  world->header.unweighed = mini(world->header.unweighed, WEIGHING_DUE - 1) + 1;
  if (!weighing_is_due(world, stage)) {
    return true;
  }
  if (!find_islands(stage)) {
    return false;
  }
  float period = USUAL_STEP / (float)world->header.def.substeps;
  float soft = period * period / (CONTACT_PHASE * CONTACT_PHASE);
  float gravity = length(world->header.def.gravity);
  weigh_islands(world, stage, soft);
  for (int32_t slot = 1; slot < stage->movers.count; slot++) {
    Mover *mover = &stage->movers.at[slot];
    Island *island = island_of(stage, slot);
    if (island->first_slot == slot && island->weight > 0.0F) {
      float need = maxf(load_need(island), tower_need(island, gravity, soft));
      island->stiffening = remember(island, need, stage->dt);
      island->level = level_for(maxf(island->stiffening, need), island);
      stage->top_level = maxi(stage->top_level, island->level);
    }
    mover->level = island->level;
    Body *body = &world->bodies.at[world->awake.at[slot]];
    body->stiffening = island->stiffening;
    bool adrift = island->lanes[1] > 0 && !island->anchored;
    stage->drives.at[slot].lag =
        adrift ? linear_part(fall_in(world, body, stage->paces[island->level].h)) : vec(0.0F, 0.0F);
    body->flags = (body->flags & ~(uint32_t)(BODY_ADRIFT | BODY_HEAPED)) |
                  (adrift ? BODY_ADRIFT : 0U) | (island->lanes[0] >= ROUND_SIZE ? BODY_HEAPED : 0U);
  }
  world->header.unweighed = stage->top_level > 0 ? WEIGHING_DUE : 0;
  return true;
}
