#include "step/islands.h"

#include "base/sort.h"
#include "state/sleep.h"
#include "step/batches.h"
#include "step/movers.h"

// A constraint sags by load / (m w^2), and twice the sub-steps make it four times as stiff. In a
// heap the load spreads and the sag is harmless; in a tower or a chain it adds up, and they buckle.
// So each sag counts by the cube of its share of the island's weight, and the sum may reach this
// share of the bodies' size.
#define ALLOWED_STRAIN 0.008F
// A column of more bodies than this needs more stiffness again, not to buckle.
#define STOUT_HEIGHT 10.0F
// Large islands stop at the level at which their bodies take this many sub-steps for each usual
// one.
#define MOST_WORK 32768
// Larger bodies may not sag further for it.
#define LARGEST_SIZE 0.5F
// A need is learnt and forgotten at these rates a second. A load that rocks or swings comes and
// goes, and a stiffness that followed it would pump it up.
#define LEARNING_RATE 20.0F
#define FORGETTING_RATE 1.0F
#define MOST_STIFFENING 1e5F
// A large world's loads change slowly, so they are only weighed once in so many steps.
#define STEPS_BETWEEN_WEIGHINGS 8U
#define SMALL_WORLD 64

INLINE int32_t root_of(Mover *movers, int32_t slot) {
  while (movers[slot].island != slot) {
    slot = movers[slot].island = movers[movers[slot].island].island;
  }
  return slot;
}

static void join_by(Stage *stage, const Batches *batches) {
  Mover *movers = stage->movers.at;
  for (int32_t i = 0; i < batches->rows.count; i++) {
    const BatchHead *head = batch_at(batches, i);
    uint32_t lanes = lane_bits((head->inverse_mass[0] > 0.0F) & (head->inverse_mass[1] > 0.0F));
    for (; lanes; lanes &= lanes - 1) {
      int32_t a = root_of(movers, batch_slot(head, 0, first_lane(lanes)));
      int32_t b = root_of(movers, batch_slot(head, 1, first_lane(lanes)));
      movers[maxi(a, b)].island = mini(a, b);
    }
  }
}

// Leaves each mover's `island` at the root, which is the island's lowest slot.
static void find_islands(Stage *stage) {
  join_by(stage, &stage->contacts);
  join_by(stage, &stage->pins);
  join_by(stage, &stage->joints);
  Mover *movers = stage->movers.at;
  for (int32_t slot = 0; slot < stage->movers.count; slot++) {
    movers[slot].island = movers[movers[slot].island].island;
    stage->islands.at[slot] = (Island){0};
  }
  stage->has_islands = true;
}

INLINE Island *island_of(const Stage *stage, int32_t slot) {
  return &stage->islands.at[stage->movers.at[slot].island];
}

// A float's bits, read as a whole number, are close to a multiple of its logarithm.
typedef union {
  float value;
  int32_t bits;
} FloatBits;

#define BITS_OF_ONE 0x3f800000

INLINE float rough_log(float value) { return (float)((FloatBits){value}.bits - BITS_OF_ONE); }
INLINE float rough_exp(float log) { return (FloatBits){.bits = (int32_t)log + BITS_OF_ONE}.value; }

// `strain` is the sag over the body's size.
INLINE void add_strain(Island *island, float load, float strain) {
  float bodies_borne = minf(load / island->usual_weight, (float)island->bodies);
  float share = bodies_borne / (float)island->bodies;
  island->strain += strain * share * share * share * maxf(bodies_borne / STOUT_HEIGHT, 1.0F);
  island->worst_strain = maxf(island->worst_strain, strain);
}

INLINE float size_of(const Body *body) { return clampf(body->girth, 4.0F * SLOP, LARGEST_SIZE); }

// `compliance` is 1 / w^2 at level 0.
static void add_strains(const World *world, Stage *stage, const Batches *batches,
                        float compliance) {
  bool joints = batches != &stage->contacts;
  for (int32_t i = 0; i < batches->rows.count; i++) {
    const BatchHead *head = batch_at(batches, i);
    F4 sags = head->load * (head->inverse_mass[0] + head->inverse_mass[1]) * compliance;
    uint32_t free_a = lane_bits(head->inverse_mass[0] > 0.0F);
    uint32_t free_b = lane_bits(head->inverse_mass[1] > 0.0F);
    for (Seat seat = {0}; seat.lane < head->used; seat.lane++) {
      int32_t slot = batch_slot(head, (int32_t)(free_b >> seat.lane & 1), seat.lane);
      Island *island = island_of(stage, slot);
      island->anchored |= !((free_a & free_b) >> seat.lane & 1);
      island->joined |= joints;
      float size = joints ? LARGEST_SIZE : size_of(&world->bodies.at[world->awake.at[slot]]);
      add_strain(island, LANE(head->load, seat), LANE(sags, seat) / size);
    }
  }
}

static int32_t level_for(float stiffening, int32_t bodies) {
  int32_t level = 0;
  for (; level < LEVELS - 1 && stiffening > 1.0F && bodies <= MOST_WORK >> (level + 1); level++) {
    stiffening *= level < 2 ? 0.65F * 0.65F : 0.25F;
  }
  return level;
}

static float remember(float known, float needed, float dt) {
  float rate = needed > known ? LEARNING_RATE : FORGETTING_RATE;
  float blend = known + (needed - known) * minf(rate * dt, 1.0F);
  return blend > 1e-3F ? minf(blend, MOST_STIFFENING) : 0.0F;
}

static bool weighing_is_due(const World *world, const Stage *stage) {
  if (stage->contacts.rows.count + stage->pins.rows.count + stage->joints.rows.count == 0) {
    return false;
  }
  return stage->has_shock || world->header.hard || world->header.joint_count > 0 ||
         stage->movers.count < SMALL_WORLD || world->header.steps % STEPS_BETWEEN_WEIGHINGS == 1;
}

void choose_levels(const World *world, Stage *stage) {
  if (!weighing_is_due(world, stage)) {
    return;
  }
  find_islands(stage);
  float gravity = length(world->header.def.gravity);
  for (int32_t slot = 1; slot < stage->movers.count; slot++) {
    const Body *body = &world->bodies.at[world->awake.at[slot]];
    Island *island = island_of(stage, slot);
    float weight = body->mass * maxf(gravity * absf(body->gravity_scale), EARTH_GRAVITY);
    island->weight += weight;
    island->usual_weight += rough_log(weight / EARTH_GRAVITY);
    island->stiffening += weight * body->stiffening;
    island->bodies++;
  }
  for (int32_t slot = 1; slot < stage->movers.count; slot++) {
    Island *island = &stage->islands.at[slot];
    if (island->bodies > 0) {
      island->usual_weight =
          EARTH_GRAVITY * rough_exp(island->usual_weight / (float)island->bodies);
    }
  }
  float period = USUAL_STEP / (float)world->header.def.substeps;
  float soft = period * period / (CONTACT_PHASE * CONTACT_PHASE);
  float firm = period * period / (FIRM_PHASE * FIRM_PHASE);
  add_strains(world, stage, &stage->contacts, soft);
  add_strains(world, stage, &stage->pins, firm);
  add_strains(world, stage, &stage->joints, firm);
  for (int32_t slot = 1; stage->has_shock && slot < stage->movers.count; slot++) {
    const Body *body = &world->bodies.at[world->awake.at[slot]];
    float shock = stage->movers.at[slot].shock;
    add_strain(island_of(stage, slot), shock, shock * body->inverse_mass * soft / size_of(body));
  }

  for (int32_t slot = 1; slot < stage->movers.count; slot++) {
    Mover *mover = &stage->movers.at[slot];
    Island *island = island_of(stage, slot);
    if (mover->island == slot) {
      // A lone body on the ground has nothing to pass a load along.
      bool chain = island->bodies > 1 || island->joined;
      float stiffening = maxf(chain ? island->strain / ALLOWED_STRAIN : 0.0F, island->worst_strain);
      island->stiffening = remember(island->stiffening / island->weight, stiffening, stage->dt);
      island->level = level_for(maxf(island->stiffening, stiffening), island->bodies);
      stage->top_level = maxi(stage->top_level, island->level);
    }
    mover->level = island->level;
    mover->stiffening = island->stiffening;
    if (island->joined && !island->anchored) {
      const Body *body = &world->bodies.at[world->awake.at[slot]];
      float h = stage->paces[mover->level].h;
      stage->drives.at[slot].lag =
          motion_of(world->header.def.gravity, 0.0F) * body->gravity_scale * h;
    }
  }
}

void put_still_islands_to_sleep(World *world, Stage *stage) {
  if (!stage->has_islands) {
    find_islands(stage);
  }
  int32_t count = stage->movers.count;
  for (int32_t slot = 1; slot < count; slot++) {
    const Body *body = &world->bodies.at[world->awake.at[slot]];
    island_of(stage, slot)->restless |= body->still_time < TIME_TO_SLEEP;
  }
  // Falling asleep changes the slots, so the sleepers are listed first, each after its root.
  KeyTable *sleepers = &world->keys;
  sleepers->count = 0;
  for (int32_t slot = 1; slot < count; slot++) {
    int32_t root = world->awake.at[stage->movers.at[slot].island];
    if (!island_of(stage, slot)->restless &&
        !PUSH(*sleepers, make_key((uint32_t)root, (uint32_t)world->awake.at[slot]))) {
      world->starved = true;
      return;
    }
  }
  for (int32_t i = 0; i < sleepers->count; i++) {
    fall_asleep(world, key_low(sleepers->at[i]), key_high(sleepers->at[i]));
  }
}
