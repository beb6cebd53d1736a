#include "islands/search.h"

#include "state/links.h"

bool search_begin(Search *search, const World *world, Links links) {
  int32_t slots = world->awake.count;
  if (!RESERVE(search->members, slots) || !RESERVE(search->marks, slots + LANES)) {
    return false;
  }
  clear_row(search->marks.at, sizeof(I4) * (uint32_t)(slots / LANES + 1));
  search->members.count = search->first = 0;
  search->links = links;
  return true;
}

void search_from(Search *search, int32_t slot) {
  assert(slot > 0 && !was_reached(search, slot));
  search->first = search->members.count;
  search->met_earlier = false;
  search->joint_ends = 0;
  APPEND(search->members, (Member){slot, -1, false, false, NO_END});
  search->marks.at[slot] = search->members.count;
}

// Returns whether the body can be a member.
INLINE bool reach(Search *search, const Body *body, int32_t parent, End joint) {
  if (!body->slot || body->type != CAROM_DYNAMIC) {
    return false;
  }
  int32_t *mark = &search->marks.at[body->slot];
  if (!*mark) {
    APPEND(search->members, (Member){body->slot, parent, false, false, joint});
    *mark = search->members.count;
  }
  search->met_earlier |= *mark <= search->first;
  return true;
}

int32_t search_around(Search *search, const World *world, int32_t place) {
  assert(is_below(place, island_size(search)));
  const Body *body = body_in_slot(world, island_member(search, place)->slot);
  EACH_JOINT(end, world, body) {
    const Joint *joint = &world->joints.at[end_owner(end)];
    if (reach(search, &world->bodies.at[joint->body[!end_side(end)]], place, end ^ 1)) {
      search->joint_ends++;
    } else {
      search->members.at[search->first + place].anchored = true;
    }
  }
  int32_t neighbours = 0;
  for (End end = search->links ? body->contacts : NO_END; end != NO_END;
       end = contact_link(world, end)->next) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    if ((contact->flags & search->links) && !(contact->flags & CONTACT_PASSIVE)) {
      neighbours += reach(search, &world->bodies.at[contact->body[!end_side(end)]], place, NO_END);
    }
  }
  return neighbours;
}

void search_give_up(Search *search) {
  for (int32_t i = search->first; i < search->members.count; i++) {
    search->members.at[i].given_up = true;
  }
}

void search_again_from(Search *search, const World *world, int32_t slot) {
  assert(island_place(search, body_in_slot(world, slot)) >= 0);
  if (island_member(search, 0)->slot == slot) {
    return;
  }
  while (search->members.count > search->first) {
    search->marks.at[search->members.at[--search->members.count].slot] = 0;
  }
  search_from(search, slot);
  for (int32_t place = 0; place < island_size(search); place++) {
    search_around(search, world, place);
  }
}
