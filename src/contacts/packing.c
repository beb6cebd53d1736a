#include "contacts/packing.h"

#include "contacts/hook.h"
#include "contacts/routes.h"
#include "contacts/surfaces.h"
#include "motion/present.h"
#include "state/contacts.h"
#include "state/events.h"

// A lane starts a step with no more load than sinks it in by this many sizes. A crusher would wind
// it up without end, and shoot out whatever slipped free.
#define MOST_KEPT_SAG 1.0F

// For a contact that gets no constraint, and is that far apart.
static void release_contact(World *world, Contact *contact, float separation) {
  contact->forces = splat(0.0F);
  contact->impulse = 0.0F;
  if (separation > LINEAR_SLOP * contact->size) {
    stop_touching(world, contact);
  }
}

void release_far_contact(World *world, Contact *contact) {
  contact->flags &= ~(uint32_t)(CONTACT_PASSING | CONTACT_NEAR | CONTACT_COLOR);
  release_contact(world, contact, HUGE_FLOAT);
}

// False if memory cannot grow.
static bool set_surface(const World *world, Contacts *contacts, ContactBatch *batch, int32_t lane,
                        const Contact *contact) {
  if (!(batch->parts & CONTACTS_SURFACE)) {
    batch->surface = contacts->surfaces.count;
    if (!PUSH(contacts->surfaces, (ContactSurface){0})) {
      return false;
    }
    batch->parts |= CONTACTS_SURFACE;
  }
  ContactSurface *surface = &contacts->surfaces.at[batch->surface];
  float radii[2] = {LANE(batch->tangent_lever[0], lane), LANE(batch->tangent_lever[1], lane)};
  LANE(surface->speed, lane) = surface_speed_of(world, contact);
  LANE(surface->rolling, lane) = rolling_arm(world, contact, radii);
  LANE(surface->rolling_impulse, lane) = contact->forces[3] * contacts->context->h;
  return true;
}

static float closing_speed(const StepContext *context, const ContactBatch *batch, int32_t lane) {
  F4 a = context->velocity.at[offset_slot(&batch->head.offset[0], lane)];
  F4 b = context->velocity.at[offset_slot(&batch->head.offset[1], lane)];
  float closing = -HUGE_FLOAT;
  for (int32_t i = 0; i < 2 && LANE(batch->points[i].first_separation, lane) < FAR_SEPARATION;
       i++) {
    const F4 *lever = batch->points[i].lever;
    closing = maxf(closing, LANE(lever[0], lane) * a[2] - LANE(lever[1], lane) * b[2]);
  }
  return closing - dot(lane_vec(&batch->normal, lane), linear_part(b - a));
}

// What rides on a moving platform stays awake, however slowly it goes.
INLINE void keep_rider_awake(World *world, const Contact *contact) {
  const Body *a = &world->bodies.at[contact->body[0]];
  if (a->type == CAROM_KINEMATIC && any_lane(a->velocity != 0.0F)) {
    world->bodies.at[contact->body[1]].still_time = 0.0F;
  }
}

// Deals with a contact that needs more than a lane, and returns whether it keeps that.
static NOINLINE bool route_contact(World *world, Contacts *contacts, const NearContacts *four,
                                   const ContactBatch *batch, int32_t lane, bool snags) {
  StepContext *context = contacts->context;
  Contact *contact = four->contacts[lane];
  Vec normal = lane_vec(&batch->normal, lane);
  float separation = lane_of(&four->separation, lane);
  bool watched = lane_bits(four->routes.watched) >> lane & 1;
  bool has_lane = !(lane_bits(four->routes.laneless) >> lane & 1);
  if ((contact->flags & CONTACT_ONE_WAY) &&
      passes_through(world, contact, normal, separation, closing_speed(context, batch, lane))) {
    has_lane = false;
    watched = separation >= LINEAR_SLOP * contact->size;
    separation = HUGE_FLOAT;
  }
  if (has_lane && snags &&
      find_seam(world, poses_now(context), contact, normal, contact->flags | MANIFOLD_RIM)) {
    has_lane = false;
    forget_manifold(contact); // the true face takes over within a hair
  }
  if (!has_lane) {
    release_contact(world, contact, separation);
  }
  if (watched) {
    context->failed |= !watch_contact(contacts, (int32_t)(contact - world->contacts.at));
    contacts->slots.at[contact - world->contacts.at].blow =
        lane_bits(four->routes.pressed) >> lane & 1;
  }
  if (has_lane) {
    keep_rider_awake(world, contact);
  }
  return has_lane;
}

INLINE void note_overlaps(Contacts *contacts, const ContactBatch *batch, F4 hidden) {
  for (uint32_t lanes = lane_bits((hidden > 0.0F) & (batch->owner != 0)); lanes;
       lanes &= lanes - 1) {
    DeepOverlap overlap = {INT_LANE(batch->owner, first_lane(lanes)) - 1,
                           lane_of(&hidden, first_lane(lanes))};
    contacts->context->failed |= !PUSH(contacts->overlaps, overlap);
  }
}

INLINE void drop_unbearable_loads(ContactBatch *batch, Softness soft) {
  F4 load = batch->points[0].impulse + batch->points[1].impulse;
  F4 sag = load * (batch->head.inverse_mass[0] + batch->head.inverse_mass[1]) * sag_time(soft);
  F4 most = MOST_KEPT_SAG * batch->size;
  if (any_lane(sag > most)) {
    F4 share = pick(sag > most, most / sag, splat(1.0F));
    batch->points[0].impulse *= share;
    batch->points[1].impulse *= share;
    batch->friction_impulse *= share;
  }
}

static void keep_contact_lanes(ContactBatch *batch, I4 kept) {
  keep_lanes(&batch->head, sizeof *batch - offsetof(ContactBatch, head), kept);
}

static NOINLINE void fill_batch(const World *world, const StepContext *context,
                                const ColoredItem *items, int32_t count, NearContacts *four,
                                ContactBatch *batch) {
  Quad columns = transpose(*(const F4 *)&items[0], *(const F4 *)&items[1], *(const F4 *)&items[2],
                           *(const F4 *)&items[3]);
  batch->owner = (I4)columns.x + 1;
  batch->head.offset[0] = (I4)columns.y * slot_offset(1);
  batch->head.offset[1] = (I4)columns.z * slot_offset(1);
  Contact *rows = world->contacts.at;
  for (int32_t lane = 0; lane < LANES; lane++) {
    four->contacts[lane] = &rows[items[lane].index];
  }
  for (int32_t lane = 0; !items->slot[0] && lane < LANES; lane++) {
    INT_LANE(batch->head.offset[0], lane) =
        slot_offset(world->bodies.at[four->contacts[lane]->body[0]].slot);
  }
  four->renewed |= wide_collide(world, four->contacts, (1U << count) - 1, &four->seen);
  place_points(four->contacts, &four->seen, batch);
  for (int32_t side = 0; side < 2; side++) {
    const SolverBody *bodies[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
      bodies[lane] = lane_body(context, &batch->head, side, lane);
    }
    Quad response = COLUMNS(bodies, inverse_mass);
    Quad sweeps = COLUMNS(bodies, sweep);
    batch->head.inverse_mass[side] = response.x;
    batch->head.inverse_inertia[side] = response.y;
    four->flags[side] = (I4)response.z;
    four->sweeps[side] = sweeps;
  }
  Quad forces = COLUMNS(four->contacts, forces);
  I4 paired = has_flag(four->seen.flags, MANIFOLD_PAIR);
  float h = context->h;
  batch->points[0].impulse = forces.x * h;
  batch->points[1].impulse = keep(paired, forces.y * h);
  batch->friction_impulse = forces.z * h;
  batch->friction = four->seen.friction;
  batch->size = four->seen.size;
  batch->parts =
      (any_lane(paired) ? CONTACTS_PAIRED : 0U) | (items->slot[0] ? 0U : CONTACTS_ANCHORED);
  four->load = forces.x + forces.y;
  four->approach = expected_approach(four->sweeps, &four->seen);
  four->separation = min4(batch->points[0].first_separation, batch->points[1].first_separation);
  four->routes = choose_routes(context, four, batch);
}

INLINE bool is_any_heard(const World *world, const NearContacts *four) {
  bool heard = false;
  for (int32_t lane = 0; lane < LANES; lane++) {
    heard |= is_heard(world, four->contacts[lane], HOOK_EVENT);
  }
  return heard;
}

// Asks about the pairs that are to get a lane or are all but touching. The rest are asked about
// when they strike. Returns the lanes that are switched off.
static NOINLINE uint32_t ask_about_lanes(World *world, const StepContext *context,
                                         const NearContacts *four) {
  I4 due = ~four->routes.laneless | (four->separation <= SPECULATIVE_MARGIN * four->seen.size);
  uint32_t off = 0;
  for (uint32_t lanes = lane_bits(four->approach.near & due); lanes; lanes &= lanes - 1) {
    off |= (uint32_t)!ask_hook(world, context, four->contacts[first_lane(lanes)])
           << first_lane(lanes);
  }
  return off;
}

// Tells the contacts of the batch that is being built where they are, and counts their neighbours.
INLINE void assign_lanes(const World *world, Contacts *contacts, const ColoredItem *items,
                         const NearContacts *four, uint32_t kept) {
  ContactSlot *slots = contacts->slots.at;
  bool anchored = !items->slot[0];
  const ContactBatches *batches = &contacts->batches[anchored];
  const BatchHead *head = &batches->at[batches->count].head;
  int32_t code = 1 + 2 * LANES * batches->count + anchored;
  uint32_t plain = anchored ? 0U : ~lane_bits(has_flag(four->seen.flags, CONTACT_SEAMED));
#pragma GCC unroll 4
  for (int32_t lane = 0; lane < LANES; lane++) {
    if (kept >> lane & 1) {
      ContactSlot *slot = &slots[items[lane].index];
      four->contacts[lane]->impulse = 0.0F;
      slot->lane = code + 2 * lane;
      if (plain >> lane & 1) {
        slot->counted = true;
        add_neighbours(lane_body(contacts->context, head, 0, lane),
                       lane_body(contacts->context, head, 1, lane));
      } else if (!anchored) {
        count_neighbours(world, contacts, items[lane].index);
      }
    }
  }
}

// There are four `items`, of which those past `count` repeat the first.
static NOINLINE void add_batch(World *world, Contacts *contacts, const ColoredItem *items,
                               int32_t count) {
  StepContext *context = contacts->context;
  int32_t anchored = !items->slot[0];
  ContactBatches *batches = &contacts->batches[anchored];
  if (!RESERVE_MORE(*batches, 1)) {
    context->failed = true;
    return;
  }
  ContactBatch *batch = &batches->at[batches->count];
  NearContacts four;
  uint32_t off = 0;
  four.renewed = 0;
  fill_batch(world, context, items, count, &four, batch);
  if ((world->listening_anywhere & HOOK_EVENT) && is_any_heard(world, &four)) {
    off = ask_about_lanes(world, context, &four);
    // What the hook sets has a say in the routes.
    fill_batch(world, context, items, count, &four, batch);
  }
  uint32_t used = (1U << count) - 1;
  uint32_t kept = used & ~off & lane_bits(four.approach.near);
  for (uint32_t lanes = used & ~kept; lanes; lanes &= lanes - 1) {
    release_far_contact(world, four.contacts[first_lane(lanes)]);
  }
  uint32_t snags = may_snag(&four);
  uint32_t unusual =
      snags | lane_bits(four.routes.watched | has_flag(four.seen.flags, CONTACT_ONE_WAY) |
                        has_flag(four.flags[0], SOLVER_KINEMATIC));
  for (uint32_t lanes = kept & unusual; lanes; lanes &= lanes - 1) {
    int32_t lane = first_lane(lanes);
    kept ^= (uint32_t)!route_contact(world, contacts, &four, batch, lane, snags >> lane & 1)
            << lane;
  }
  if (!kept) {
    return;
  }
  for (uint32_t lanes = kept & lane_bits(has_flag(four.seen.flags, CONTACT_SURFACE)); lanes;
       lanes &= lanes - 1) {
    context->failed |=
        !set_surface(world, contacts, batch, first_lane(lanes), four.contacts[first_lane(lanes)]);
  }
  assign_lanes(world, contacts, items, &four, kept);
  I4 kept_lanes = lanes_of(kept);
  if (kept != ALL_LANES) {
    keep_contact_lanes(batch, kept_lanes);
  }
  if (any_lane(four.routes.bouncy & kept_lanes)) {
    BouncingBatch bouncing = {four.seen.restitution,
                              pick(four.routes.bouncy, four.least_bounce_speed, splat(HUGE_FLOAT)),
                              anchored, batches->count};
    context->failed |= !PUSH(contacts->bouncing, bouncing);
  }
  batch->parts |= echo_parts(&batch->head, four.flags);
  drop_unbearable_loads(batch, contacts->softness[anchored]);
  note_overlaps(contacts, batch,
                lanes_prepare(batch, rolling_impulses(contacts, batch), context,
                              contacts->softness[anchored]));
  batches->count++;
}

static void leave_out_direct(World *world, Contacts *contacts) {
  Coloring *coloring = &contacts->coloring;
  int32_t count = 0;
  for (int32_t i = 0; i < coloring->items.count; i++) {
    const ColoredItem *item = &coloring->items.at[i];
    if (is_direct(contacts->context, item->slot[1])) {
      world->contacts.at[item->index].flags &= ~(uint32_t)CONTACT_COLOR;
      keep_rider_awake(world, &world->contacts.at[item->index]);
    } else {
      coloring->items.at[count++] = *item;
    }
  }
  coloring->items.count = count;
}

typedef struct {
  const World *world;
  const ColoredItem *items;
} Newcomers;

INLINE uint64_t age_of(const Newcomers *newcomers, int32_t item) {
  return contact_age(newcomers->world,
                     &newcomers->world->contacts.at[newcomers->items[item].index]);
}

static uint32_t second_age(const void *data, int32_t item) { return (uint32_t)age_of(data, item); }

NOINLINE void pack_contacts(World *world, Contacts *contacts, bool any_direct) {
  Coloring *coloring = &contacts->coloring;
  if (any_direct) {
    leave_out_direct(world, contacts);
  }
  if (!coloring_begin(coloring, contacts->context->bodies.count)) {
    contacts->context->failed = true;
    return;
  }
  Newcomers newcomers = {world, coloring->items.at};
  uint64_t *keys = coloring->newcomers.at;
  for (int32_t i = 0; i < coloring->newcomers.count; i++) {
    keys[i] |= age_of(&newcomers, key_low(keys[i])) >> 32 << 32;
  }
  sort_keys_then_by(keys, coloring->newcomers.count, second_age, &newcomers);
  coloring_shuffle(coloring);
  if (!coloring_finish(coloring)) {
    contacts->context->failed = true;
    return;
  }
  for (int32_t i = 0; i < coloring->newcomers.count; i++) {
    const ColoredItem *item = &coloring->items.at[key_low(keys[i])];
    world->contacts.at[item->index].flags |= color_to_keep(item) * CONTACT_COLOR_UNIT;
  }
  for (int32_t first = 0, count = 0; first < coloring->sorted.count; first += count) {
    count = batch_size(coloring, first);
    const ColoredItem *items = &coloring->sorted.at[first];
    ColoredItem padded[LANES];
    for (int32_t lane = 0; count < LANES && lane < LANES; lane++) {
      padded[lane] = items[lane < count ? lane : 0];
    }
    add_batch(world, contacts, count < LANES ? padded : items, count);
  }
}

void add_late_lane(World *world, Contacts *contacts, int32_t index, const Touch *touch,
                   const Vec centers[2]) {
  StepContext *context = contacts->context;
  Contact *contact = &world->contacts.at[index];
  int32_t anchored = world->bodies.at[contact->body[0]].type != CAROM_DYNAMIC;
  ContactBatches *batches = &contacts->batches[anchored];
  if (!RESERVE_MORE(*batches, 1)) {
    world->out_of_memory = true;
    return;
  }
  ContactBatch *batch = &batches->at[batches->count];
  clear_row(batch, sizeof *batch);
  contacts->slots.at[index].lane = 1 + 2 * LANES * batches->count++ + anchored;
  batch->parts = (touch->count > 1 ? CONTACTS_PAIRED : 0U) | (anchored ? CONTACTS_ANCHORED : 0U);
  batch->owner[0] = index + 1;
  batch->friction[0] = contact->friction;
  batch->size[0] = contact->size;
  set_lane_vec(&batch->normal, 0, touch->normal);
  float to_come[2] = {0.0F, 0.0F}; // between the start of the sub-step and now
  float so_far[2] = {0.0F, 0.0F};
  I4 flags[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    flags[side] = (I4){(int32_t)context->bodies.at[body->slot].flags};
    batch->head.offset[side][0] = slot_offset(body->slot);
    batch->head.inverse_mass[side][0] = body->inverse_mass;
    batch->head.inverse_inertia[side][0] = body->inverse_inertia;
    batch->tangent_lever[side][0] =
        dot(sub(touch->points[deeper_point(touch)], centers[side]), touch->normal);
    F4 travel = state_now(context, body->slot).travel;
    for (int32_t i = 0; i < 2; i++) {
      F4 jacobian = point_jacobian(sub(touch->points[i], centers[side]), touch->normal);
      batch->points[i].lever[side][0] = jacobian[2];
      jacobian = side ? jacobian : -jacobian;
      so_far[i] += motion_dot(jacobian, travel);
      to_come[i] += motion_dot(jacobian, travel - context->travel.at[body->slot]);
    }
  }
  for (int32_t i = 0; i < 2; i++) {
    batch->points[i].first_separation[0] =
        i < touch->count ? touch->separations[i] - to_come[i] : FAR_SEPARATION;
  }
  contact->forces = splat(0.0F);
  contact->flags |= CONTACT_NEAR;
  if (contact->flags & CONTACT_SURFACE) {
    world->out_of_memory |= !set_surface(world, contacts, batch, 0, contact);
  }
  batch->parts |= echo_parts(&batch->head, flags);
  lanes_prepare(batch, splat(0.0F), context, contacts->softness[anchored]);
  for (int32_t i = 0; i < touch->count; i++) {
    batch->points[i].first_separation[0] -= so_far[i] - to_come[i];
  }
  // The manifold that these forces will be kept with must be this one.
  forget_manifold(contact);
}

void withdraw_lane(World *world, Contacts *contacts, int32_t index) {
  ContactSlot *slot = &contacts->slots.at[index];
  ContactLane lane = lane_in_slot(contacts, slot);
  world->contacts.at[index].impulse += finite_or_zero(LANE(lane.batch->total, lane.lane));
  ContactBatch undoing = *lane.batch;
  F4 sign = keep(~all_but_lane(lane.lane), splat(-1.0F));
  undoing.points[0].impulse *= sign;
  undoing.points[1].impulse *= sign;
  undoing.friction_impulse *= sign;
  lanes_prepare(&undoing, rolling_impulses(contacts, &undoing) * sign, contacts->context,
                contacts->softness[0]);
  keep_contact_lanes(lane.batch, all_but_lane(lane.lane));
  slot->lane = 0;
}
