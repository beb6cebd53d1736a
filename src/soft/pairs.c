#include "soft/pairs.h"

#include "collide/filter.h"
#include "geometry/manifold.h"
#include "soft/constants.h"
#include "soft/coupling.h"
#include "state/events.h"
#include "state/links.h"

// A blow is reported as a hit from this many spacings a second: a fall of a few millimetres.
#define LEAST_HIT_SPACINGS 3.0F

INLINE uint64_t key_of(const SoftPair *pair) { return make_key(pair->body, pair->piece); }

bool may_touch(const World *world, int32_t soft_body, int32_t piece) {
  RowRange grips = world->soft.grips.count ? soft_grips(world, soft_body) : (RowRange){0};
  for (int32_t i = grips.first; i < grips.end; i++) {
    const Body *glued =
        &world->bodies.at[pool_find(&world->body_pool, world->soft.grips.at[i].other)];
    if (glued->type != CAROM_DYNAMIC) {
      continue;
    }
    EACH_JOINT(end, world, glued) {
      const Joint *joint = &world->joints.at[end_owner(end)];
      if (!joint->collide && joint->body[!end_side(end)] == world->pieces.at[piece].body) {
        return false;
      }
    }
  }
  return pair_kind(world, first_piece(world, soft_body), piece) == PAIR_SOFT;
}

bool comes_within(const World *world, int32_t soft_body, int32_t piece, float reach) {
  const Body *body = &world->bodies.at[soft_body];
  const Hull *hull = &world->hulls.at[piece];
  Transform pose = relative_transform(body_origin(body),
                                      body_origin(&world->bodies.at[world->pieces.at[piece].body]));
  Box box = box_grow(hull_box(hull, pose), maxf(reach, 0.0F));
  EACH_PIECE(own, world, body) {
    const Hull *triangle = &world->hulls.at[own];
    if (box_overlaps(box, hull_box(triangle, (Transform){.rotation = {1.0F, 0.0F}})) &&
        collide(triangle, hull, pose).separation < reach) {
      return true;
    }
  }
  return false;
}

static void list_pairs(SoftScratch *scratch, const Mover *mover) {
  World *world = scratch->world;
  int32_t own = first_piece(world, mover->body);
  broad_phase_find(&world->broad_phase, ALL_TREES, mover->covered + box_at(mover->origin));
  const IndexTable *found = &world->broad_phase.found;
  if (!fits(scratch, RESERVE_MORE(scratch->keys, found->count + 1))) {
    return;
  }
  APPEND(scratch->keys, make_key(mover->body, own));
  for (int32_t i = 0; i < found->count; i++) {
    int32_t piece = found->at[i];
    int32_t index = world->pieces.at[piece].body;
    uint64_t key = make_key(mover->body, piece);
    if (world->bodies.at[index].flags & BODY_SOFT) {
      // Each of its pieces stands for the same pair.
      Mover *other = find_mover(scratch, index);
      if (!other || other == mover || other->listed_by == mover->body) {
        continue;
      }
      other->listed_by = mover->body;
      key = make_key(mini(index, mover->body), first_piece(world, maxi(index, mover->body)));
    }
    if (may_touch(world, mover->body, piece)) {
      APPEND(scratch->keys, key);
    }
  }
}

static const SoftPair *stored_pair(const World *world, int32_t body, int32_t piece) {
  RowRange pairs = soft_pairs(world, body);
  for (int32_t i = pairs.first; i < pairs.end; i++) {
    const SoftPair *pair = &world->soft.pairs.at[i];
    if (pair->piece == piece && pair_other(world, pair)) {
      return pair;
    }
  }
  return NULL;
}

static bool are_glued(const World *world, int32_t soft_body, int32_t other) {
  RowRange grips = soft_grips(world, soft_body);
  for (int32_t i = grips.first; i < grips.end; i++) {
    if (world->soft.grips.at[i].other == body_handle(world, other)) {
      return true;
    }
  }
  return false;
}

static void recall_contacts(SoftScratch *scratch, NearPair *pair, const SoftPair *stored) {
  pair->row.touching = stored->touching;
  pair->row.slipping = stored->slipping;
  pair->least_gap = -stored->contact.depth;
  pair->row.first_contact = scratch->contacts.count;
  if (!fits(scratch, RESERVE_MORE(scratch->contacts, stored->contact_count))) {
    return;
  }
  pair->row.contact_count = stored->contact_count;
  for (int32_t i = 0; i < stored->contact_count; i++) {
    const SoftContact *kept = &scratch->world->soft.contacts.at[stored->first_contact + i];
    PointContact *contact = &scratch->contacts.at[scratch->contacts.count++];
    contact->point = kept->point;
    contact->edge = kept->edge;
    contact->recalled = vec(kept->normal_force, kept->friction_force);
    contact->normal_impulse = kept->normal_force * scratch->h;
    contact->friction_impulse = kept->friction_force * scratch->h;
  }
}

INLINE float static_friction_of(const CaromSurface *surface) {
  return surface->static_friction < 0.0F ? surface->friction : surface->static_friction;
}

static void add_pair(SoftScratch *scratch, int32_t body, int32_t piece) {
  const World *world = scratch->world;
  int32_t other = world->pieces.at[piece].body;
  int32_t place = enlist(scratch, other);
  if (place < 0) {
    return;
  }
  scratch->movers.at[place].paired = true;
  const Soft *soft = find_mover(scratch, body)->soft;
  const Soft *other_soft = scratch->movers.at[place].soft;
  const CaromSurface *own = piece_surface(world, first_piece(world, body));
  const CaromSurface *theirs = piece_surface(world, piece);
  NearPair *pair = &scratch->pairs.at[scratch->pairs.count++];
  *pair = (NearPair){
      .row = {.body = body,
              .piece = piece,
              .contact = {.a = shape_handle(world, world->bodies.at[body].shapes),
                          .b = shape_handle(world, world->pieces.at[piece].shape)}},
      .movers = {scratch->bodies.at[body].mover - 1, place},
      .friction = rootf(own->friction * theirs->friction),
      .surface_speed = other == body ? 0.0F : own->surface_speed + theirs->surface_speed,
      .spacing = other_soft ? minf(soft->spacing, other_soft->spacing) : soft->spacing,
      .glued = !other_soft && are_glued(world, body, other),
  };
  pair->static_friction =
      maxf(rootf(static_friction_of(own) * static_friction_of(theirs)), pair->friction);
  float rigid_skin = world->bodies.at[other].type == CAROM_DYNAMIC ? RIGID_SKIN : WALL_SKIN;
  pair->skin = (other_soft ? SOFT_SKIN : rigid_skin) * pair->spacing;
  const SoftPair *stored = stored_pair(world, body, piece);
  if (stored) {
    recall_contacts(scratch, pair, stored);
  }
  // A one-way shape holds a body only once all of it is through.
  pair->passing = !is_zero(theirs->one_way) && !other_soft && !pair->row.touching &&
                  comes_within(world, body, piece, -TOUCH_SLOP * pair->spacing);
}

// Merges the listed keys into the pairs, which stay in order.
static void add_pairs(SoftScratch *scratch) {
  const KeyTable *keys = &scratch->keys;
  if (!fits(scratch, RESERVE(scratch->spare_pairs, scratch->pairs.count + keys->count))) {
    return;
  }
  sort_keys(keys->at, keys->count);
  SWAP_TABLES(scratch->pairs, scratch->spare_pairs);
  const NearPairs *old = &scratch->spare_pairs;
  scratch->pairs.count = 0;
  int32_t next = 0;
  for (int32_t i = 0; i <= keys->count; i++) {
    uint64_t key = i < keys->count ? keys->at[i] : UINT64_MAX;
    for (; next < old->count && key_of(&old->at[next].row) <= key; next++) {
      APPEND(scratch->pairs, old->at[next]);
    }
    bool known =
        scratch->pairs.count > 0 && key_of(&scratch->pairs.at[scratch->pairs.count - 1].row) == key;
    if (i < keys->count && !known) {
      add_pair(scratch, key_high(key), key_low(key));
    }
  }
}

void cover_movers(SoftScratch *scratch) {
  scratch->keys.count = 0;
  for (int32_t i = 0; i < scratch->movers.count; i++) {
    scratch->movers.at[i].listed_by = 0;
  }
  for (int32_t i = 0; i < scratch->movers.count; i++) {
    Mover *mover = &scratch->movers.at[i];
    if (!mover->model) {
      continue;
    }
    float margin = SEARCH_MARGIN * mover->soft->spacing;
    if (!box_contains(mover->covered, box_grow(mover->box, margin))) {
      // Another soft body's boxes do not allow for its deforming, so this one's does twice.
      float time = scratch->time_left;
      Box swept = box_sweep(mover->box, scale(linear_part(mover->velocity), time));
      float bend = 0.5F * time * time * rough_length(linear_part(mover->drift));
      mover->covered = box_grow(swept, 2.0F * (margin + mover->deviation * time) + bend);
      list_pairs(scratch, mover);
    }
  }
  if (scratch->keys.count > 0) {
    add_pairs(scratch);
  }
}

static void report_hit(World *world, const NearPair *pair) {
  const SoftPair *row = &pair->row;
  if (is_pair_heard(world, row, EVENT_BIT(CAROM_EVENT_HIT)) &&
      pair->closing > LEAST_HIT_SPACINGS * pair->spacing) {
    log_between_shapes(world, (CaromEvent){.kind = CAROM_EVENT_HIT,
                                           .contact = row->contact,
                                           .relative_velocity = pair->approach,
                                           .normal_velocity = -pair->closing});
  }
}

INLINE float kept_force(float impulse, float time) {
  return clampf(finite_or_zero(impulse / time), -CAROM_MAX_FORCE, CAROM_MAX_FORCE);
}

static void keep_pair(SoftScratch *scratch, NearPair *pair, float dt) {
  SoftPair *row = &pair->row;
  bool pressed = row->contact.impulse > 0.0F;
  bool touches = pair->movers[0] != pair->movers[1] &&
                 (pressed || pair->least_gap < pair->skin + (row->touching ? 1.0F : 0.1F) *
                                                                TOUCH_SLOP * pair->spacing);
  F4 place = finite_or_zero4(load_pair(&row->contact.point, &row->contact.normal));
  row->contact.point = linear_part(place);
  row->contact.normal = unit(vec(place[2], place[3]));
  row->contact.depth = maxf(finite_or_zero(-pair->least_gap), 0.0F);
  row->contact.impulse = kept_force(row->contact.impulse, 1.0F);
  row->force = vec(kept_force(row->force.x, dt), kept_force(row->force.y, dt));
  if (touches && pressed && !row->touching) {
    report_hit(scratch->world, pair);
  }
  soft_pair_touch(scratch->world, row, touches);
  if (!pair->near && !touches) {
    return;
  }
  SoftPair kept = *row;
  kept.first_contact = scratch->kept_contacts.count;
  for (int32_t i = 0; i < row->contact_count; i++) {
    const PointContact *contact = &scratch->contacts.at[row->first_contact + i];
    if (contact->normal_impulse > 0.0F) {
      Vec found = vec(kept_force(contact->normal_impulse, scratch->h),
                      kept_force(contact->friction_impulse, scratch->h));
      Vec force = lerp(contact->recalled, found, trust_in(scratch));
      APPEND(scratch->kept_contacts,
             (SoftContact){contact->point, contact->edge, kept_force(maxf(force.x, 0.0F), 1.0F),
                           kept_force(force.y, 1.0F)});
    }
  }
  kept.contact_count = scratch->kept_contacts.count - kept.first_contact;
  APPEND(scratch->kept_pairs, kept);
}

// A sleeper's pair stays as it is. Any other that this step did not find again has ended.
static void pass_over(SoftScratch *scratch, SoftPair *stored) {
  World *world = scratch->world;
  if (find_mover(scratch, stored->body) || (world->bodies.at[stored->body].flags & BODY_DISABLED)) {
    soft_pair_touch(world, stored, false);
    return;
  }
  SoftPair kept = *stored;
  kept.first_contact = scratch->kept_contacts.count;
  for (int32_t i = 0; i < stored->contact_count; i++) {
    APPEND(scratch->kept_contacts, world->soft.contacts.at[stored->first_contact + i]);
  }
  APPEND(scratch->kept_pairs, kept);
}

void store_pairs(SoftScratch *scratch, float dt) {
  World *world = scratch->world;
  SoftTables *tables = &world->soft;
  // The state's tables may not shrink, so the new rows are copied to them.
  int32_t most_pairs = tables->pairs.count + scratch->pairs.count;
  int32_t most_contacts = tables->contacts.count + scratch->contacts.count;
  if (!fits(scratch, RESERVE(scratch->kept_pairs, most_pairs) &&
                         RESERVE(tables->pairs, most_pairs) &&
                         RESERVE(scratch->kept_contacts, most_contacts) &&
                         RESERVE(tables->contacts, most_contacts))) {
    return;
  }
  scratch->kept_pairs.count = scratch->kept_contacts.count = 0;
  int32_t next = 0;
  for (int32_t i = 0; i <= scratch->pairs.count; i++) {
    uint64_t key = i < scratch->pairs.count ? key_of(&scratch->pairs.at[i].row) : UINT64_MAX;
    for (; next < tables->pairs.count && key_of(&tables->pairs.at[next]) <= key; next++) {
      SoftPair *stored = &tables->pairs.at[next];
      if (key_of(stored) < key || !pair_other(world, stored)) {
        pass_over(scratch, stored);
      }
    }
    if (i < scratch->pairs.count) {
      keep_pair(scratch, &scratch->pairs.at[i], dt);
    }
  }
  tables->pairs.count = tables->contacts.count = 0;
  for (int32_t i = 0; i < scratch->kept_pairs.count; i++) {
    APPEND(tables->pairs, scratch->kept_pairs.at[i]);
  }
  for (int32_t i = 0; i < scratch->kept_contacts.count; i++) {
    APPEND(tables->contacts, scratch->kept_contacts.at[i]);
  }
}
