#include "direct/islands.h"

#include "state/links.h"

// A chain takes one product of blocks for each link, and a truss two. A net takes more than this
// once it is some eight bodies wide, and its cost then grows with the square of its width.
#define MOST_PRODUCTS_PER_LINK 15

// Returns the number of links to earlier members, or -1 if memory cannot grow.
static int32_t join_neighbours(Direct *direct, Cholesky *matrix, const World *world,
                               const Search *search, int32_t place) {
  const Body *body = body_in_slot(world, island_member(search, place)->slot);
  int32_t links = 0;
  for (int32_t kind = 0; kind < (search->links ? 2 : 1); kind++) {
    for (End end = kind ? body->contacts : body->joints; end != NO_END;
         end = (kind ? contact_link : joint_link)(world, end)->next) {
      const Contact *contact = kind ? &world->contacts.at[end_owner(end)] : NULL;
      const int32_t *bodies = kind ? contact->body : world->joints.at[end_owner(end)].body;
      int32_t other = island_place(search, &world->bodies.at[bodies[!end_side(end)]]);
      if (!is_below(other, place) || (kind && !(contact->flags & search->links))) {
        continue;
      }
      if (!RESERVE_MORE(direct->trial.couplings, 1)) {
        return -1;
      }
      cholesky_join(matrix, &direct->trial, other, place);
      links++;
    }
  }
  return links;
}

bool would_fill_in(Direct *direct, const World *world, const Search *search) {
  int32_t count = island_size(search);
  // No factor of so few bodies can pass the limit.
  if (count * (count + 1) <= 6 * MOST_PRODUCTS_PER_LINK) {
    return false;
  }
  Cholesky matrix;
  int32_t links = cholesky_begin(&matrix, &direct->trial, count, 1) ? 0 : -1;
  for (int32_t place = 0; links >= 0 && place < count; place++) {
    int32_t more = join_neighbours(direct, &matrix, world, search, place);
    links = more < 0 ? more : links + more;
  }
  Layout layout = links < 0
                      ? LAYOUT_NO_MEMORY
                      : cholesky_lay_out(&matrix, &direct->trial, MOST_PRODUCTS_PER_LINK * links);
  cholesky_end(&matrix, &direct->trial);
  direct->context->failed |= layout == LAYOUT_NO_MEMORY;
  return layout == LAYOUT_TOO_DENSE;
}

void direct_take(Direct *direct, const World *world, const Search *search, bool with_contacts) {
  StepContext *context = direct->context;
  int32_t count = island_size(search);
  if (!RESERVE_MORE(direct->islands, 1) || !RESERVE_MORE(direct->slots, count) ||
      !RESERVE(direct->island_of, world->awake.count) ||
      !RESERVE(direct->placements, world->awake.count) || !RESERVE(direct->tensions, count)) {
    context->failed = true;
    return;
  }
  DirectIsland *island = &direct->islands.at[direct->islands.count];
  island->first = direct->slots.count;
  island->count = count;
  island->has_contacts = with_contacts;
  island->crushed = island->at_rest = false;
  for (int32_t place = 0; place < count; place++) {
    int32_t slot = island_member(search, place)->slot;
    assert(!has_flags(context, slot, SOLVER_EXACT));
    context->bodies.at[slot].flags |= SOLVER_ASSEMBLED | (with_contacts ? SOLVER_DIRECT : 0U);
    direct->island_of.at[slot] = direct->islands.count;
    APPEND(direct->slots, slot);
  }
  direct->islands.count++;
}

void outdate_islands(const World *world, Direct *direct, const int32_t bodies[2]) {
  for (int32_t side = 0; side < 2; side++) {
    int32_t slot = world->bodies.at[bodies[side]].slot;
    if (has_flags(direct->context, slot, SOLVER_ASSEMBLED)) {
      direct->islands.at[direct->island_of.at[slot]].outdated = true;
    }
  }
}
