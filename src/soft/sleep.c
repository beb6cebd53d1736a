#include "soft/sleep.h"

#include "soft/constants.h"
#include "soft/pairs.h"
#include "state/links.h"
#include "state/sleep.h"

#define CALM_TIME 0.5F
// Speeds over the root of the size, as twins under one gravity have them. Friction would soon stop
// a body below the first. Nothing stops one that glides or swings, so it must be far slower.
#define DROWSY_SPEED 0.02F
#define CALM_GLIDING_SPEED 1.4e-3F
// A body that is damped for longer than this still has far to creep at that speed.
#define CALM_DAMPING 0.1F
// The `still_time` that a step leaves a soft body with. Whatever wakes it makes that 0.
#define UNDISTURBED 1e-9F

static uint32_t mix_words(uint32_t hash, const void *row, size_t bytes) {
  for (size_t i = 0; i < bytes / sizeof hash; i++) {
    hash = (hash ^ ((const uint32_t *)row)[i]) * 0x9E3779B1U;
    hash ^= hash >> 15;
  }
  return hash;
}

// Never 0, which stands for one that is yet to be taken.
static uint32_t body_fingerprint(const World *world, int32_t index) {
  const Body *body = &world->bodies.at[index];
  uint32_t hash = (uint32_t)(index << 3 | body->type << 1) | (body->flags & BODY_DISABLED);
  return mix_words(hash, &body->angle, sizeof body->angle) | 1U;
}

static uint32_t pair_fingerprint(const World *world, const SoftPair *pair) {
  int32_t other = pair_other(world, pair);
  if (!other || world->bodies.at[other].type == CAROM_DYNAMIC) {
    return other ? 1 : 2; // a dynamic one wakes with its ring
  }
  uint32_t hash = body_fingerprint(world, other) + may_touch(world, pair->body, pair->piece);
  hash = mix_words(hash, &world->hulls.at[pair->piece], sizeof(Hull));
  return mix_words(hash, piece_surface(world, pair->piece), sizeof(CaromSurface)) | 1U;
}

static bool is_moving(const Body *body) {
  return body->slot && (body->type == CAROM_DYNAMIC || any_lane(body->velocity != 0.0F));
}

static bool has_changed(SupportNote *note, const Body *body, uint32_t fingerprint) {
  // Body 0 has no mass, and stays behind when the world is shifted.
  bool moved = body->mass > 0.0F && !is_zero(sub(body->frame.position, note->position));
  bool changed = note->fingerprint && (moved || note->fingerprint != fingerprint);
  *note = (SupportNote){body->frame.position, fingerprint};
  return changed;
}

// Takes the fingerprints of all that a sleeper rests on, and returns whether any has changed.
static bool review_supports(World *world, int32_t body) {
  bool changed = false;
  RowRange pairs = soft_pairs(world, body);
  for (int32_t i = pairs.first; i < pairs.end; i++) {
    SoftPair *pair = &world->soft.pairs.at[i];
    changed |= has_changed(&pair->note, &world->bodies.at[pair_other(world, pair)],
                           pair_fingerprint(world, pair));
  }
  RowRange grips = soft_grips(world, body);
  for (int32_t i = grips.first; i < grips.end; i++) {
    SoftGrip *grip = &world->soft.grips.at[i];
    int32_t other = pool_find(&world->body_pool, grip->other);
    changed |= has_changed(&grip->note, &world->bodies.at[other], body_fingerprint(world, other)) ||
               is_moving(&world->bodies.at[other]);
  }
  return changed;
}

static float fastest_node(const World *world, const Soft *soft) {
  const SoftNode *nodes = soft_nodes(world, soft);
  float most = 0.0F;
  for (int32_t i = 0; i < soft->outline_count; i++) {
    most = maxf(most, dot(nodes[i].velocity, nodes[i].velocity));
  }
  return rootf(most);
}

// How far a point of the body may move in the step.
static float reach_of(const World *world, const Body *body, float dt) {
  float speed = length(linear_part(body->velocity)) + absf(body->velocity[2]) * body->max_extent;
  return dt *
         (speed + (body->type == CAROM_DYNAMIC ? dt * length(world->header.def.gravity) : 0.0F));
}

static Box box_of(const Body *body, float reach) {
  return box_grow(box_at(body->frame.position), body->max_extent + reach);
}

static void wake_what_it_nears(World *world, const Soft *soft, float dt) {
  const Body *body = &world->bodies.at[soft->body];
  RowRange grips = soft_grips(world, soft->body);
  for (int32_t i = grips.first; i < grips.end; i++) {
    int32_t other = pool_find(&world->body_pool, world->soft.grips.at[i].other);
    world->soft.grips.at[i].note = (SupportNote){0};
    if (world->bodies.at[other].type == CAROM_DYNAMIC && !world->bodies.at[other].slot) {
      wake(world, other);
    }
  }
  if (world->broad_phase.roots.trees[TREE_ASLEEP].leaves == 0) {
    return;
  }
  float reach = reach_of(world, body, dt) + dt * fastest_node(world, soft) +
                (SOFT_SKIN + TOUCH_SLOP) * soft->spacing;
  broad_phase_find(&world->broad_phase, 1U << TREE_ASLEEP, box_of(body, reach));
  // In the order of their indices, since the order of waking is part of the state.
  const IndexTable *found = &world->broad_phase.found;
  KeyTable *keys = &world->keys;
  keys->count = 0;
  for (int32_t i = 0; i < found->count; i++) {
    int32_t piece = found->at[i];
    int32_t other = world->pieces.at[piece].body;
    if (world->bodies.at[other].type == CAROM_DYNAMIC && may_touch(world, soft->body, piece) &&
        comes_within(world, soft->body, piece, reach)) {
      world->out_of_memory |= !PUSH(*keys, (uint64_t)other);
    }
  }
  sort_keys(keys->at, keys->count);
  for (int32_t i = 0; i < keys->count; i++) {
    wake(world, key_low(keys->at[i]));
  }
}

static bool is_approached(World *world, const Soft *soft, float dt) {
  float margin = TOUCH_SLOP * soft->spacing;
  broad_phase_find(&world->broad_phase, 1U << TREE_AWAKE,
                   box_of(&world->bodies.at[soft->body], margin));
  const IndexTable *found = &world->broad_phase.found;
  for (int32_t i = 0; i < found->count; i++) {
    int32_t piece = found->at[i];
    const Body *other = &world->bodies.at[world->pieces.at[piece].body];
    if (!(other->flags & BODY_SOFT) && is_moving(other) && may_touch(world, soft->body, piece) &&
        comes_within(world, soft->body, piece, margin + reach_of(world, other, dt))) {
      return true;
    }
  }
  return false;
}

// Whether a piece that does not move of itself has been put inside a sleeper.
static bool is_intruded(const World *world, const Soft *soft, const IndexTable *placed) {
  Box box = box_of(&world->bodies.at[soft->body], 0.0F);
  for (int32_t i = 0; i < placed->count; i++) {
    int32_t piece = placed->at[i];
    if (box_overlaps(box, world->proxies.at[piece].box) && may_touch(world, soft->body, piece) &&
        comes_within(world, soft->body, piece, -SHALLOW_DEPTH * soft->spacing)) {
      return true;
    }
  }
  return false;
}

void wake_for_soft_bodies(World *world, float dt) {
  IndexTable *placed = &world->cut_ends;
  placed->count = 0;
  for (int32_t i = 0; i < world->moved.count; i++) {
    int32_t piece = world->moved.at[i];
    if (world->proxies.at[piece].tree != TREE_NONE &&
        world->bodies.at[world->pieces.at[piece].body].type != CAROM_DYNAMIC) {
      world->out_of_memory |= !PUSH(*placed, piece);
    }
  }
  for (int32_t i = 0; i < world->soft.bodies.count; i++) {
    Soft *soft = &world->soft.bodies.at[i];
    const Body *body = &world->bodies.at[soft->body];
    if (body->next_asleep && (review_supports(world, soft->body) ||
                              is_approached(world, soft, dt) || is_intruded(world, soft, placed))) {
      wake(world, soft->body);
    }
    if (body->slot) {
      soft->calm_time = body->still_time == 0.0F ? 0.0F : soft->calm_time;
      wake_what_it_nears(world, soft, dt);
    }
  }
}

static bool is_slow(const Body *body, float speed, float size) {
  float own = furthest_move(body->velocity, body_length(body));
  return own * own <= speed * speed * size;
}

// A partner that is not slow keeps the soft body awake. Friction is what lets that stop soon.
static void judge_link(const SoftScratch *scratch, const int32_t movers[2], bool grips) {
  Mover *first = &scratch->movers.at[movers[0]];
  Mover *other = &scratch->movers.at[movers[1]];
  Body *body = &scratch->world->bodies.at[other->body];
  first->gripped |= grips;
  other->gripped |= grips;
  if (other->model || !body->slot) {
    return;
  }
  bool dynamic = body->type == CAROM_DYNAMIC;
  bool moved = any_lane(other->read != 0.0F);
  if (dynamic ? (body->flags & BODY_CHARACTER) || !is_slow(body, DROWSY_SPEED, body_length(body))
              : moved) {
    first->soft->calm_time = -HUGE_FLOAT;
  }
  body->still_time = dynamic ? 0.0F : body->still_time;
}

void count_calm_time(const SoftScratch *scratch, float dt) {
  const World *world = scratch->world;
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    const NearPair *pair = &scratch->pairs.at[i];
    if (pair->near && pair->movers[0] != pair->movers[1]) {
      judge_link(scratch, pair->movers, pair->friction > 0.0F && pair->row.contact.impulse > 0.0F);
    }
  }
  for (int32_t i = 0; i < scratch->welds.count; i++) {
    const Weld *weld = &scratch->welds.at[i];
    judge_link(scratch, weld->movers, weld->cluster->count > 1);
  }
  for (int32_t i = 0; i < scratch->movers.count; i++) {
    const Mover *mover = &scratch->movers.at[i];
    Soft *soft = mover->soft;
    if (!soft) {
      continue;
    }
    Body *body = &world->bodies.at[mover->body];
    float size = rootf(soft->rest_area);
    float speed = DROWSY_SPEED * CALM_DAMPING / maxf(soft->material.damping, CALM_DAMPING);
    bool calm = fastest_node(world, soft) <= speed * rootf(size) && !soft->untangling &&
                is_slow(body, mover->gripped ? speed : CALM_GLIDING_SPEED, size);
    soft->calm_time = calm ? clampf(soft->calm_time + dt, 0.0F, CALM_TIME) : 0.0F;
    body->still_time = UNDISTURBED;
  }
}

// The islands are sets of bodies, in which body 0 stands for all that is restless. A body's
// `parent` is one more than the index that it names, and each that has one is listed in `keys`.
static int32_t root_of(const SoftScratch *scratch, int32_t body) {
  BodyScratch *bodies = scratch->bodies.at;
  while (bodies[body].parent > 0 && bodies[body].parent != body + 1) {
    int32_t parent = bodies[body].parent - 1;
    bodies[body].parent = bodies[parent].parent;
    body = parent;
  }
  return body;
}

static bool is_calm(const SoftScratch *scratch, int32_t index) {
  const Body *body = &scratch->world->bodies.at[index];
  const Mover *mover = find_mover(scratch, index);
  if (body->flags & BODY_SOFT) {
    return mover && mover->soft->calm_time >= CALM_TIME;
  }
  bool partner = mover && mover->linked && body->still_time == 0.0F;
  return partner ? is_slow(body, DROWSY_SPEED, body_length(body)) : body->still_time >= CALM_TIME;
}

static void join(SoftScratch *scratch, int32_t a, int32_t b) {
  const int32_t ends[] = {a, b};
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &scratch->world->bodies.at[ends[side]];
    if (body->type != CAROM_DYNAMIC || !body->slot) {
      return;
    }
    if (!scratch->bodies.at[ends[side]].parent) {
      scratch->bodies.at[ends[side]].parent = is_calm(scratch, ends[side]) ? ends[side] + 1 : 1;
      APPEND(scratch->keys, (uint64_t)ends[side]);
    }
  }
  int32_t first = root_of(scratch, a);
  int32_t second = root_of(scratch, b);
  scratch->bodies.at[maxi(first, second)].parent = mini(first, second) + 1;
}

static void find_islands(SoftScratch *scratch) {
  const World *world = scratch->world;
  scratch->bodies.at[0].parent = 1;
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    const NearPair *pair = &scratch->pairs.at[i];
    join(scratch, pair->row.body, mover_of(scratch, pair, pair->near)->body);
  }
  for (int32_t i = 0; i < scratch->welds.count; i++) {
    const int32_t *movers = scratch->welds.at[i].movers;
    join(scratch, scratch->movers.at[movers[0]].body, scratch->movers.at[movers[1]].body);
  }
  // The list grows as the search reaches rigid bodies. A restless island is not followed, and one
  // that meets it from the other side becomes restless too.
  for (int32_t i = 0; i < scratch->keys.count; i++) {
    int32_t index = key_low(scratch->keys.at[i]);
    const Body *body = &world->bodies.at[index];
    if (root_of(scratch, index) == 0) {
      continue;
    }
    EACH_CONTACT(end, world, body) {
      const Contact *contact = &world->contacts.at[end_owner(end)];
      if ((contact->flags & (CONTACT_TOUCHING | CONTACT_SENSOR)) == CONTACT_TOUCHING) {
        join(scratch, index, contact->body[!end_side(end)]);
      }
    }
    EACH_JOINT(end, world, body) {
      join(scratch, index, world->joints.at[end_owner(end)].body[!end_side(end)]);
    }
  }
}

static void still_nodes(World *world, int32_t body) {
  const Soft *soft = soft_of(world, body);
  SoftNode *nodes = soft_nodes(world, soft);
  for (int32_t i = 0; i < soft->node_count; i++) {
    nodes[i].velocity = vec(0.0F, 0.0F);
    nodes[i].before = nodes[i].position;
  }
  review_supports(world, body);
}

void put_calm_islands_to_sleep(SoftScratch *scratch) {
  World *world = scratch->world;
  bool drowsy = false;
  for (int32_t i = 0; i < scratch->movers.count; i++) {
    const Soft *soft = scratch->movers.at[i].soft;
    drowsy |= soft && soft->calm_time >= CALM_TIME;
  }
  KeyTable *keys = &scratch->keys;
  if (!drowsy || !world->header.def.sleep || !fits(scratch, RESERVE(*keys, world->awake.count))) {
    return;
  }
  keys->count = 0;
  find_islands(scratch);
  // A root has the least index of its island, and so falls asleep first.
  sort_keys(keys->at, keys->count);
  for (int32_t i = 0; i < keys->count; i++) {
    int32_t body = key_low(keys->at[i]);
    int32_t root = root_of(scratch, body);
    if (root) {
      fall_asleep(world, body, root);
      if (world->bodies.at[body].flags & BODY_SOFT) {
        still_nodes(world, body);
      }
    }
  }
  for (int32_t i = 0; i < keys->count; i++) {
    scratch->bodies.at[key_low(keys->at[i])].parent = 0;
  }
}
