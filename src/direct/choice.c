#include "direct/choice.h"

#include "collide/narrow.h"
#include "direct/needs.h"
#include "motion/bodies.h"
#include "state/links.h"

// Buckling takes leverage: a tower's top is above its strained body by this many times that one's
// length.
#define TOWER_HEIGHT 2.4F
// Fine errors are seen only among this many bodies. Among more, each hides behind the others'
// unrest.
#define FEW_BODIES 3
// A heap has more bodies than this, and one of them has this many neighbours. Friction can make its
// direct solve any amount dearer than the lanes, and none of its bodies is watched on its own.
#define HEAP_BODIES 16
#define HEAP_NEIGHBOURS 4
// So is an island whose mechanisms have more contacts than that number of bodies.
// So is a bed of any number: one of those is this many times as thick as the island's thinnest.
// Little is seen of how far pebbles give under a crate, and only by giving do they share its
// weight.
#define BED_SIZES 5.0F
// A body of this many sizes, such as a box of three by one, has neighbours by its length alone.
#define BEAM_LENGTH 4.0F
// The loads in a building are within this angle of upright.
#define MOST_LEAN 0.05F
// Rubble is calm only below this speed. Until it has settled its loads are a wedge's, which come
// and go.
#define SETTLED_SPEED (0.1F * CALM_SPEED)
// A probe for forces solves larger heaps, up to where they would no longer converge.
#define PROBED_HEAP_BODIES 100

// Whether a body stands in a building, and is not leaning in rubble or being shoved. Friction then
// has little to decide, so the direct solve is quick.
static bool stands_square(const World *world, const Body *body, Vec up) {
  float load = 0.0F;
  float sideways = 0.0F;
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    Vec normal;
    contact_clearance(contact, world->bodies.at[contact->body[0]].frame,
                      world->bodies.at[contact->body[1]].frame, &normal);
    load += contact_load(contact);
    sideways += contact_load(contact) * absf(cross(normal, up));
  }
  return sideways <= MOST_LEAN * load;
}

// The height of the island's highest body that lies flat on another. Only such a stack can buckle,
// where a jumble would roll. Rows may put a face's whole load on one point, and the island would
// then flicker between them and the lanes.
static float top_of_stack(const World *world, const Search *search, Vec up) {
  float top = -HUGE_FLOAT;
  for (int32_t place = 0; place < island_size(search); place++) {
    const Body *body = body_in_slot(world, island_member(search, place)->slot);
    EACH_CONTACT(end, world, body) {
      const Contact *contact = &world->contacts.at[end_owner(end)];
      bool flat = body->flags & BODY_DIRECT
                      ? (contact->flags & MANIFOLD_PAIR) && contact_load(contact) > 0.0F
                      : contact->forces[0] > 0.0F && contact->forces[1] > 0.0F;
      if (flat && world->bodies.at[contact->body[0]].type == CAROM_DYNAMIC) {
        top = maxf(top, dot(up, body->frame.position));
      }
    }
  }
  return top;
}

// Searches the island of a body, and returns its oldest if it should get rows, or else 0. The
// answer is the same from whichever body it starts.
static int32_t judge_island(const World *world, const Direct *direct, Search *search,
                            int32_t slot) {
  const StepContext *context = direct->context;
  int32_t most = context->probe ? PROBED_HEAP_BODIES : HEAP_BODIES;
  bool only_few = direct->needs.at[slot] == NEEDS_ROWS_IF_FEW;
  uint32_t need = NEEDS_NONE;
  float packed = 0.0F; // the size of the thickest body with a heap's neighbours
  float thinnest = HUGE_FLOAT;
  int32_t tangled = 0;
  bool restless = false;
  bool settling = false;
  bool driven = false; // so a load may be a motor's push, and no tower's weight
  Vec up = scale(world->header.def.gravity, -inverse_or_zero(length(world->header.def.gravity)));
  float tower_top = HUGE_FLOAT;
  bool upright = !only_few;   // it is calm, and every member stands square
  bool framed = !is_zero(up); // it has no joints, and only beams have a heap's neighbours
  search_from(search, slot);
  for (int32_t place = 0; place < island_size(search); place++) {
    int32_t member = island_member(search, place)->slot;
    const Body *body = body_in_slot(world, member);
    bool surrounded = search_around(search, world, place) >= HEAP_NEIGHBOURS;
    packed = maxf(packed, surrounded ? body_size(body) : 0.0F);
    thinnest = minf(thinnest, body_size(body));
    tangled += has_flags(context, member, SOLVER_JOINTED) ? near_contacts(world, body) : 0;
    restless |= is_restless(context, body);
    settling |= is_faster_than(context, body, SETTLED_SPEED);
    upright = upright && !restless && stands_square(world, body, up);
    framed &= body->joints == NO_END &&
              (!surrounded || body_length(body) >= BEAM_LENGTH * body_size(body));
    bool building = upright && framed;
    bool is_heap = tangled > most || (packed > 0.0F && !building && island_size(search) > most) ||
                   (!context->probe && packed > BED_SIZES * thinnest);
    if (search->met_earlier || (only_few && island_size(search) > FEW_BODIES) ||
        (body->flags & BODY_IN_NET) || is_heap) {
      search_give_up(search);
      return 0;
    }
    need |= direct->needs.at[member];
    driven |= has_flags(context, member, SOLVER_DRIVEN);
    if (direct->needs.at[member] & NEEDS_ROWS_IF_TOWER) {
      tower_top = minf(tower_top, dot(up, body->frame.position) + TOWER_HEIGHT * body_length(body));
    }
    slot = body->age < body_in_slot(world, slot)->age ? member : slot;
  }
  bool strained =
      (need & NEEDS_ROWS_IF_CALM) || ((need & NEEDS_ROWS_IF_TOWER) && !driven && !restless &&
                                      top_of_stack(world, search, up) >= tower_top);
  bool fine = (need & NEEDS_ROWS_IF_FEW) && island_size(search) <= FEW_BODIES;
  bool is_rubble = packed > 0.0F && !upright;
  return (need & NEEDS_ROWS) || fine || (strained && !(is_rubble ? settling : restless)) ? slot : 0;
}

static void consider_island(const World *world, Direct *direct, Search *search, int32_t slot) {
  int32_t oldest = judge_island(world, direct, search, slot);
  if (oldest) {
    search_again_from(search, world, oldest);
    if (would_fill_in(direct, world, search)) {
      search_give_up(search);
    } else {
      direct_take(direct, world, search, true);
    }
  }
}

NOINLINE void choose_direct_islands(World *world, Direct *direct, Search *search) {
  StepContext *context = direct->context;
  context->failed |= !find_needs(world, direct);
  context->failed |= direct->needy.count > 0 && !search_begin(search, world, BY_NEAR_CONTACTS);
  // An island in which nothing asks for more than NEEDS_ROWS_IF_FEW comes last, and is soon given
  // up.
  for (int32_t only_few = 0; only_few < 2; only_few++) {
    for (int32_t i = 0; i < direct->needy.count && !context->failed; i++) {
      int32_t slot = direct->needy.at[i];
      if ((direct->needs.at[slot] == NEEDS_ROWS_IF_FEW) != only_few) {
        continue;
      }
      if (!was_reached(search, slot)) {
        consider_island(world, direct, search, slot);
      }
      body_in_slot(world, slot)->flags |=
          !only_few && was_given_up(search, slot) ? BODY_IN_HEAP : 0U;
    }
  }
}
