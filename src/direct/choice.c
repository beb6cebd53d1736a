#include "direct/choice.h"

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
// It takes leverage too: the top must be this many sizes above the strained body.
#define TOWER_HEIGHT 10.0F
// A lane loses the square of the angle by which its pair turns in a step, as a share of the energy.
#define ROUGH_TURN 0.02F
// A body that moves by more sizes than this in a usual step is restless. Its loads are then mostly
// blows, and no sag is seen.
#define CALM_SPEED 0.1F
// An island keeps its rows at this factor short of any of those, so that it does not flicker.
#define HYSTERESIS 1.5F
// Fine errors are seen only among this many bodies. Among more, each hides behind the others'
// unrest.
#define FEW_BODIES 3
// A heap has more bodies than this, and one of them has this many neighbours. Friction can make its
// direct solve any amount dearer than the lanes, and none of its bodies is watched on its own.
#define HEAP_BODIES 16
#define HEAP_NEIGHBOURS 4
// So is a bed of any number: one of those is this many times as thick as the island's thinnest.
// Little is seen of how far pebbles give under a crate, and only by giving do they share its
// weight.
#define BED_SIZES 5.0F
// A probe for forces solves larger heaps, up to where they would no longer converge.
#define PROBED_HEAP_BODIES 100

// What a body asks for its island, as bits.
typedef enum {
  NEEDS_NONE = 0,
  NEEDS_ROWS = 1,
  NEEDS_ROWS_IF_FEW = 2,
  NEEDS_ROWS_IF_CALM = 4,
  NEEDS_ROWS_IF_TOWER = 8, // and calm
} Need;

// The weight with which one of a pair presses on the other.
static float pressing_weight(const World *world, const Contact *contact, const Body *a,
                             const Body *b) {
  Vec normal;
  contact_clearance(contact, a->frame, b->frame, &normal);
  float by_a = a->type == CAROM_DYNAMIC
                   ? a->mass * dot(linear_part(applied_acceleration(world, a)), normal)
                   : 0.0F;
  return maxf(by_a, -b->mass * dot(linear_part(applied_acceleration(world, b)), normal));
}

// What bears a body's weight shares it with at most all its other neighbours.
static float supports_of(const World *world, const Body *body) {
  int32_t count = 0;
  EACH_CONTACT(end, world, body) {
    count += (world->contacts.at[end_owner(end)].flags & CONTACT_NEAR) != 0;
  }
  return (float)maxi(count, 1);
}

// Whether a pair that is on its own would leave its plane within the step.
static bool is_rough(const World *world, const StepContext *context, const Contact *contact,
                     const Body *a, const Body *b) {
  F4 sweeps[2] = {context->bodies.at[a->slot].sweep, context->bodies.at[b->slot].sweep};
  float slide = length(linear_part(sweeps[1] - sweeps[0]));
  const Hull *ground = &world->hulls.at[contact->piece[0]];
  if (contact->flags & MANIFOLD_CORNER) {
    return true;
  }
  // A chain of segments that are shorter than the body stands for a curve.
  if (ground->count == 2 && ground->radius == 0.0F && slide > TOUCH_SEPARATION * contact->size &&
      length(sub(hull_corner(ground, 1), hull_corner(ground, 0))) < body_length(b)) {
    return true;
  }
  return contact->max_extent[1] > 0.0F && absf(sweeps[1][2] - sweeps[0][2]) > ROUGH_TURN;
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

INLINE Need need_of(const World *world, const Direct *direct, const Contact *contact,
                    uint32_t flags) {
  const StepContext *context = direct->context;
  const Body *a = &world->bodies.at[contact->body[0]];
  const Body *b = &world->bodies.at[contact->body[1]];
  bool anchored = a->type != CAROM_DYNAMIC;
  bool alone = !(flags & (SOLVER_CROWDED | SOLVER_JOINTED));
  float load = contact_load(contact);
  if (contact->flags & MANIFOLD_CURVED) {
    return NEEDS_ROWS;
  }
  uint32_t need = NEEDS_NONE;
  if (alone && anchored) {
    need |= is_set_down(context, contact, a, b) ? NEEDS_ROWS_IF_FEW | NEEDS_ROWS_IF_CALM : 0U;
    need |= (contact->flags & CONTACT_TOUCHING) && is_rough(world, context, contact, a, b)
                ? NEEDS_ROWS_IF_FEW
                : 0U;
  }
  float response = a->inverse_mass + b->inverse_mass;
  float give = (flags & SOLVER_WAS_DIRECT ? HYSTERESIS : 1.0F) * response * context->h *
               sag_time(direct->contacts->softness[anchored]) / contact->size;
  bool may_tip = contact->max_extent[1] > 0.0F &&
                 minf(contact->forces[0], contact->forces[1]) <= TIPPING_SHARE * load;
  float least = alone && may_tip ? FINE_STRAIN : PLAIN_STRAIN;
  float gravity = rough_length(world->header.def.gravity);
  float heaviest = maxf(anchored ? 0.0F : a->mass, b->mass) * gravity;
  // A pair that may bounce is left to its impacts until it bears a load.
  if (heaviest * give > least && (load > 0.0F || contact->restitution == 0.0F)) {
    float foreseen = pressing_weight(world, contact, a, b) * give;
    foreseen /=
        foreseen > PLAIN_STRAIN ? supports_of(world, !anchored && a->mass > b->mass ? a : b) : 1.0F;
    need |= foreseen > PLAIN_STRAIN ? NEEDS_ROWS : foreseen > least ? NEEDS_ROWS_IF_FEW : 0U;
  }
  float strain = load * give;
  // Only faces resist bending, so only they can be too soft at it.
  bool buckles = !(flags & SOLVER_JOINTED) && (contact->flags & MANIFOLD_PAIR) &&
                 strain > FINE_STRAIN && strain * load * response > TOWER_STRAIN * gravity;
  // What has rows keeps them through a blow, or it would sink and then swell again.
  uint32_t if_strained = flags & SOLVER_WAS_DIRECT ? NEEDS_ROWS : NEEDS_ROWS_IF_CALM;
  return need | (strain > PLAIN_STRAIN ? if_strained : 0U) | (buckles ? NEEDS_ROWS_IF_TOWER : 0U);
}

// What a moving kinematic body has sunk into must give, and only the lanes let it.
static bool is_being_crushed(const World *world, const Body *body) {
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    const Body *pusher = &world->bodies.at[contact->body[0]];
    if ((contact->flags & CONTACT_NEAR) && pusher->type == CAROM_KINEMATIC &&
        any_lane(pusher->velocity != 0.0F)) {
      Touch touch = cached_touch(world, contact, pusher->frame, body->frame);
      if (touch_separation(&touch) < -LINEAR_SLOP * contact->size) {
        return true;
      }
    }
  }
  return false;
}

INLINE bool is_restless(const StepContext *context, const Body *body) {
  return furthest_move(context->bodies.at[body->slot].sweep, body->max_extent) *
             context->usual_step >
         CALM_SPEED * context->dt * body_size(body);
}

// Searches the island of a body, and returns its oldest if it should get rows, or else 0. The
// answer is the same from whichever body it starts.
static int32_t judge_island(const World *world, const Direct *direct, Search *search,
                            int32_t slot) {
  const StepContext *context = direct->context;
  int32_t most = context->probe ? PROBED_HEAP_BODIES : HEAP_BODIES;
  uint32_t need = NEEDS_NONE;
  float packed = 0.0F; // the size of the thickest body with a heap's neighbours
  float thinnest = HUGE_FLOAT;
  bool restless = false;
  Vec up = scale(world->header.def.gravity, -inverse_or_zero(length(world->header.def.gravity)));
  float top = -HUGE_FLOAT;
  float tower_top = HUGE_FLOAT;
  search_from(search, slot);
  for (int32_t place = 0; place < island_size(search); place++) {
    int32_t member = island_member(search, place)->slot;
    const Body *body = body_in_slot(world, member);
    bool surrounded = search_around(search, world, place) >= HEAP_NEIGHBOURS;
    packed = maxf(packed, surrounded ? body_size(body) : 0.0F);
    thinnest = minf(thinnest, body_size(body));
    bool is_heap = (packed > 0.0F && island_size(search) > most) ||
                   (!context->probe && packed > BED_SIZES * thinnest);
    if (search->met_earlier || (body->flags & BODY_IN_NET) || is_heap ||
        (!context->probe && context->kinematic.count > 0 && is_being_crushed(world, body))) {
      return 0;
    }
    need |= direct->needs.at[member];
    float height = dot(up, body->frame.position);
    top = maxf(top, height);
    if (direct->needs.at[member] & NEEDS_ROWS_IF_TOWER) {
      tower_top = minf(tower_top, height + TOWER_HEIGHT * body_size(body));
    }
    restless |= is_restless(context, body);
    slot = body->age < body_in_slot(world, slot)->age ? member : slot;
  }
  bool strained = (need & NEEDS_ROWS_IF_CALM) || top >= tower_top;
  bool fine = (need & NEEDS_ROWS_IF_FEW) && island_size(search) <= FEW_BODIES;
  return (need & NEEDS_ROWS) || fine || (strained && !restless) ? slot : 0;
}

INLINE void note_need(Direct *direct, int32_t slot, Need need) {
  if (direct->needs.at[slot] == NEEDS_NONE) {
    APPEND(direct->needy, slot);
  }
  direct->needs.at[slot] |= (uint8_t)need;
}

// A pair that is buried is left out: if its island is no heap, that has an edge which is not.
static NOINLINE void find_needs(const World *world, Direct *direct) {
  const StepContext *context = direct->context;
  const Coloring *coloring = &direct->contacts->coloring;
  for (int32_t i = 0; i < coloring->items.count; i++) {
    const ColoredItem *item = &coloring->items.at[i];
    uint32_t a = context->bodies.at[item->slot[0]].flags;
    uint32_t b = context->bodies.at[item->slot[1]].flags;
    if ((b & (item->slot[0] ? a : b) & SOLVER_BURIED) && !(b & SOLVER_WAS_DIRECT)) {
      continue;
    }
    // The controller places a character that no joint holds, so its strain shows nowhere.
    const Contact *contact = &world->contacts.at[item->index];
    const Body *body = &world->bodies.at[contact->body[1]];
    Need need = (body->flags & BODY_CHARACTER) && body->joints == NO_END
                    ? NEEDS_NONE
                    : need_of(world, direct, contact, a | b);
    if (need != NEEDS_NONE &&
        ((need & (NEEDS_ROWS | NEEDS_ROWS_IF_FEW)) || !is_restless(context, body))) {
      note_need(direct, item->slot[1], need);
    }
  }
}

NOINLINE void choose_direct_islands(World *world, Direct *direct, Search *search) {
  StepContext *context = direct->context;
  int32_t slots = context->bodies.count;
  if (!RESERVE(direct->needs, slots + (int32_t)sizeof(F4)) || !RESERVE(direct->needy, slots)) {
    context->failed = true;
    return;
  }
  clear_row(direct->needs.at, sizeof(F4) * ((uint32_t)slots / sizeof(F4) + 1));
  for (int32_t slot = 1; context->probe && slot < slots; slot++) {
    if (has_flags(context, slot, SOLVER_DYNAMIC)) {
      note_need(direct, slot, NEEDS_ROWS);
    }
  }
  find_needs(world, direct);
  context->failed |= direct->needy.count > 0 && !search_begin(search, world, BY_NEAR_CONTACTS);
  for (int32_t i = 0; i < direct->needy.count && !context->failed; i++) {
    int32_t slot = direct->needy.at[i];
    int32_t oldest = was_reached(search, slot) ? 0 : judge_island(world, direct, search, slot);
    if (oldest) {
      search_again_from(search, world, oldest);
      if (!would_fill_in(direct, world, search)) {
        direct_take(direct, world, search, true);
      }
    }
  }
}
