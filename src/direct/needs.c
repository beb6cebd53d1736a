#include "direct/needs.h"

#include "collide/narrow.h"
#include "motion/bodies.h"
#include "state/links.h"

// Strain is the sag that a lane would give a contact, over its size. This much shows anywhere.
#define PLAIN_STRAIN 0.08F
// This much shifts the angle at which a lone body tips by about 1%.
#define FINE_STRAIN 0.003F
// That matters only while one of its two points bears less than this share of the load.
#define TIPPING_SHARE 0.15F
// A tower buckles in the lanes once its strain, times the weights that it bears, is a few times
// this.
#define TOWER_STRAIN 0.08F
// A lane loses the square of the angle by which its pair turns in a step, as a share of the energy.
#define ROUGH_TURN 0.02F
// Between loose bodies it takes this much for the lane's fixed levers to show, as lost angular
// momentum.
#define SPINNING_TURN 0.1F
// Beyond this, rows would not hold either, and the pair is left to its impacts.
#define WHIRLING_TURN 0.3F
// An island keeps its rows at this factor short of any of those, so that it does not flicker.
#define HYSTERESIS 1.5F
// A load that is handed to the lanes overshoots by this factor as they sag, which must not be what
// brings the rows back.
#define OVERSHOOT 2.0F
// A body lies still if it moves by fewer sizes than this in a step, which is rounding.
#define STILL_SHARE 1e-6F
// Static friction is near its limit from this share of it on.
#define NEARLY_SLIPPING 0.8F
// Contacts are sifted this many at a time.
#define RUN 128

// How hard a body's weight presses along a direction, less what its joints bear of it.
static float weight_along(const World *world, const Body *body, Vec direction) {
  if (body->type != CAROM_DYNAMIC) {
    return 0.0F;
  }
  float borne = 0.0F;
  EACH_JOINT(end, world, body) {
    borne -= dot(world->joints.at[end_owner(end)].reaction[end_side(end)], direction);
  }
  return body->mass * dot(linear_part(applied_acceleration(world, body)), direction) -
         maxf(borne, 0.0F);
}

// The weight with which one of a pair presses on the other.
static float pressing_weight(const World *world, const Contact *contact, const Body *a,
                             const Body *b) {
  Vec normal;
  contact_clearance(contact, a->frame, b->frame, &normal);
  return maxf(weight_along(world, a, normal), weight_along(world, b, neg(normal)));
}

int32_t near_contacts(const World *world, const Body *body) {
  int32_t count = 0;
  EACH_CONTACT(end, world, body) {
    count += (world->contacts.at[end_owner(end)].flags & CONTACT_NEAR) != 0;
  }
  return count;
}

// The most by which a piece with corners turns in this step.
INLINE float turn_of(const StepContext *context, const Contact *contact, const Body *a,
                     const Body *b) {
  return maxf(contact->max_extent[0] > 0.0F ? context->bodies.at[a->slot].sweep[2] : 0.0F,
              contact->max_extent[1] > 0.0F ? context->bodies.at[b->slot].sweep[2] : 0.0F);
}

// Whether a pair that is on its own would leave its plane within the step.
static bool is_rough(const StepContext *context, const Contact *contact, const Body *a,
                     const Body *b) {
  float turn = context->bodies.at[b->slot].sweep[2] - context->bodies.at[a->slot].sweep[2];
  return (contact->flags & MANIFOLD_CORNER) ||
         (contact->max_extent[1] > 0.0F && absf(turn) > ROUGH_TURN);
}

// Whether a body with corners begins to lie on the ground. A lane takes some steps to find how its
// load is shared, and one that is all but tipping or slipping would go in that time.
static bool is_set_down(const StepContext *context, const Contact *contact, const Body *a,
                        const Body *b) {
  Vec normal;
  float reach = TOUCH_SEPARATION * contact->size;
  return contact->max_extent[1] > 0.0F && !has_flags(context, b->slot, SOLVER_HELD) &&
         contact_clearance(contact, a->frame, b->frame, &normal) < reach &&
         absf(dot(normal, linear_part(context->bodies.at[b->slot].sweep))) < reach;
}

// A lane creeps while it takes up a load, so it cannot tell just when static friction lets go.
INLINE bool is_nearly_slipping(const Contact *contact) {
  return (contact->flags & (CONTACT_GRIPS | CONTACT_HOLDING)) ==
             (CONTACT_GRIPS | CONTACT_HOLDING) &&
         absf(contact->forces[FRICTION_FORCE]) >
             NEARLY_SLIPPING * contact->friction * contact_load(contact);
}

// Or about to be: at a curve's end, the manifold is a corner's.
INLINE bool is_on_curve(const World *world, const Contact *contact) {
  return (contact->flags & MANIFOLD_CURVED) ||
         ((contact->flags & CONTACT_SEAMED) &&
          (world->hulls.at[contact->piece[0]].curve || world->hulls.at[contact->piece[1]].curve));
}

// For the ways in which a lane errs however light its load.
INLINE uint32_t need_for_motion(const World *world, const StepContext *context,
                                const Contact *contact, const Body *a, const Body *b,
                                uint32_t flags) {
  if (is_on_curve(world, contact)) {
    return NEEDS_ROWS;
  }
  // A lane takes a link for its own mass, so what drives a machine would overshoot. And a
  // character's controller sets its velocity in each step, which would make a drift of that.
  bool exacting = is_nearly_slipping(contact) ||
                  (a->type == CAROM_KINEMATIC && (flags & SOLVER_JOINTED)) ||
                  ((a->flags | b->flags) & BODY_CHARACTER);
  if (a->type == CAROM_DYNAMIC || (flags & (SOLVER_CROWDED | SOLVER_JOINTED))) {
    exacting |= !(flags & (SOLVER_CROWDED | SOLVER_BURIED | SOLVER_JOINTED)) &&
                (contact->flags & CONTACT_TOUCHING) &&
                within(turn_of(context, contact, a, b), SPINNING_TURN, WHIRLING_TURN);
    return exacting ? NEEDS_ROWS_IF_FEW : NEEDS_NONE;
  }
  // Nobody can tell how a body with corners should have tumbled.
  if ((b->flags & BODY_TUMBLING) && contact->max_extent[1] > 0.0F) {
    return exacting ? NEEDS_ROWS_IF_FEW : NEEDS_NONE;
  }
  if (is_set_down(context, contact, a, b)) {
    return NEEDS_ROWS_IF_FEW | NEEDS_ROWS_IF_CALM;
  }
  // What has been put down keeps its rows while it lies still, which costs little. A lane would let
  // it settle, with a tremor.
  F4 sweep = context->bodies.at[b->slot].sweep;
  exacting |= (flags & (SOLVER_HELD | SOLVER_WAS_DIRECT)) != SOLVER_HELD &&
              furthest_move(sweep, b->max_extent) < STILL_SHARE * contact->size;
  return exacting || ((contact->flags & CONTACT_TOUCHING) && is_rough(context, contact, a, b))
             ? NEEDS_ROWS_IF_FEW
             : NEEDS_NONE;
}

INLINE bool may_tip(const Contact *contact) {
  return contact->max_extent[1] > 0.0F &&
         minf(contact->forces[0], contact->forces[1]) <= TIPPING_SHARE * contact_load(contact);
}

// What is the same for every contact.
typedef struct {
  float sags[2]; // for each unit of acceleration that a load gives; as Contacts.softness
  float gravity;
} Scales;

// For the sag of a load that it bears, or that it is about to.
INLINE uint32_t need_for_strain(const World *world, const Scales *scales, const Contact *contact,
                                const Body *a, const Body *b, uint32_t flags) {
  bool anchored = a->type != CAROM_DYNAMIC;
  bool alone = !(flags & (SOLVER_CROWDED | SOLVER_JOINTED));
  float load = contact_load(contact);
  uint32_t need = NEEDS_NONE;
  float response = a->inverse_mass + b->inverse_mass;
  float give = (flags & SOLVER_WAS_DIRECT ? HYSTERESIS : 1.0F) * response * scales->sags[anchored] /
               contact->size;
  float gravity = scales->gravity;
  float heaviest = maxf(anchored ? 0.0F : a->mass, b->mass) * gravity;
  if (maxf(heaviest, OVERSHOOT * load) * give <= FINE_STRAIN) {
    return NEEDS_NONE;
  }
  float least = alone && !((a->flags | b->flags) & BODY_TUMBLING) && may_tip(contact)
                    ? FINE_STRAIN
                    : PLAIN_STRAIN;
  // A pair that may bounce is left to its impacts until it bears a load.
  if (heaviest * give > least && (load > 0.0F || contact->restitution == 0.0F)) {
    float foreseen = pressing_weight(world, contact, a, b) * give;
    if (foreseen > PLAIN_STRAIN) {
      // The heavier one's weight may be shared by all that it is near.
      foreseen /= (float)maxi(near_contacts(world, !anchored && a->mass > b->mass ? a : b), 1);
    }
    need |= foreseen > PLAIN_STRAIN ? NEEDS_ROWS : foreseen > least ? NEEDS_ROWS_IF_FEW : 0U;
  }
  float strain = load * give;
  float peak = flags & SOLVER_WAS_DIRECT ? OVERSHOOT * strain : strain;
  // Only faces resist bending, so only they can be too soft at it.
  bool buckles = !(flags & SOLVER_JOINTED) && (contact->flags & MANIFOLD_PAIR) &&
                 peak > FINE_STRAIN && peak * load * response > TOWER_STRAIN * gravity;
  // What has rows keeps them through a blow, or it would sink and then swell again.
  need |= (flags & SOLVER_WAS_DIRECT) && strain > PLAIN_STRAIN ? NEEDS_ROWS : 0U;
  return need | (peak > PLAIN_STRAIN ? NEEDS_ROWS_IF_CALM : 0U) |
         (buckles ? NEEDS_ROWS_IF_TOWER : 0U);
}

INLINE void note_need(Direct *direct, int32_t slot, uint32_t need) {
  if (direct->needs.at[slot] == NEEDS_NONE) {
    APPEND(direct->needy, slot);
  }
  direct->needs.at[slot] |= (uint8_t)need;
}

INLINE void ask_contact(const World *world, Direct *direct, const Scales *scales,
                        const ColoredItem *item) {
  const StepContext *context = direct->context;
  uint32_t a = context->bodies.at[item->slot[0]].flags;
  uint32_t b = context->bodies.at[item->slot[1]].flags;
  const Contact *contact = &world->contacts.at[item->index];
  const Body *other = &world->bodies.at[contact->body[0]];
  const Body *body = &world->bodies.at[contact->body[1]];
  // The controller places a character that no joint holds, so fixed ground need not be exact.
  if ((body->flags & BODY_CHARACTER) && body->joints == NO_END && !item->slot[0]) {
    return;
  }
  uint32_t need = need_for_motion(world, context, contact, other, body, a | b) |
                  need_for_strain(world, scales, contact, other, body, a | b);
  if (need != NEEDS_NONE &&
      ((need & (NEEDS_ROWS | NEEDS_ROWS_IF_FEW)) || !is_restless(context, body))) {
    note_need(direct, item->slot[1], need);
  }
}

// A pair that is buried is left out: if its island is no heap, that has an edge which is not. With
// no branch, since the answer cannot be foreseen.
static NOINLINE int32_t list_exposed(const StepContext *context, const ColoredItem *items,
                                     int32_t count, const ColoredItem **exposed) {
  const SolverBody *bodies = context->bodies.at;
  int32_t found = 0;
  for (const ColoredItem *item = items; item < items + count; item++) {
    uint32_t b = bodies[item->slot[1]].flags;
    uint32_t both = b & bodies[item->slot[!item->slot[0]]].flags;
    exposed[found] = item;
    uint32_t hidden = (both / SOLVER_BURIED & ~(b / SOLVER_WAS_DIRECT)) | b / SOLVER_IN_HEAP;
    found += hidden & 1 ? 0 : 1;
  }
  return found;
}

static NOINLINE void ask_contacts(const World *world, Direct *direct) {
  const StepContext *context = direct->context;
  const Coloring *coloring = &direct->contacts->coloring;
  const Softness *soft = direct->contacts->softness;
  Scales scales = {{context->h * sag_time(soft[0]), context->h * sag_time(soft[1])},
                   rough_length(world->header.def.gravity)};
  for (int32_t first = 0; first < coloring->items.count; first += RUN) {
    const ColoredItem *asked[RUN];
    int32_t count = list_exposed(context, &coloring->items.at[first],
                                 mini(RUN, coloring->items.count - first), asked);
    for (int32_t i = 0; i < count; i++) {
      ask_contact(world, direct, &scales, asked[i]);
    }
  }
}

bool find_needs(const World *world, Direct *direct) {
  const StepContext *context = direct->context;
  int32_t slots = context->bodies.count;
  if (!RESERVE(direct->needs, slots + (int32_t)sizeof(F4)) || !RESERVE(direct->needy, slots)) {
    return false;
  }
  clear_row(direct->needs.at, sizeof(F4) * ((uint32_t)slots / sizeof(F4) + 1));
  for (int32_t slot = 1; context->probe && slot < slots; slot++) {
    if (has_flags(context, slot, SOLVER_DYNAMIC)) {
      note_need(direct, slot, NEEDS_ROWS);
    }
  }
  ask_contacts(world, direct);
  return true;
}
