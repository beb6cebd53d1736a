#include "mechanisms/mechanisms.h"

#include "state/links.h"

// Finds a mechanism, in an order that follows from its own bodies.
static void find_mechanism(const World *world, Search *search, int32_t slot) {
  search_from(search, slot);
  uint64_t best = UINT64_MAX;
  for (int32_t place = 0; place < island_size(search); place++) {
    search_around(search, world, place);
    uint64_t rank = root_rank(world, island_member(search, place));
    slot = rank < best ? island_member(search, place)->slot : slot;
    best = rank < best ? rank : best;
  }
  search_again_from(search, world, slot);
}

// A net is dear to tell, so its bodies remember it until one of them gains or loses a joint. Its
// joints then choose their colours anew.
static void mark_net(World *world, const Search *search, bool is_net) {
  for (int32_t place = 0; place < island_size(search); place++) {
    Body *body = body_in_slot(world, island_member(search, place)->slot);
    body->flags = (body->flags & ~(uint32_t)BODY_IN_NET) | (is_net ? BODY_IN_NET : 0U);
    for (End end = is_net ? body->joints : NO_END; end != NO_END;
         end = joint_link(world, end)->next) {
      world->joints.at[end_owner(end)].flags &= ~(uint32_t)JOINT_COLOR;
    }
  }
}

NOINLINE void assign_mechanisms(World *world, Mechanisms *mechanisms, Search *search,
                                Direct *direct) {
  StepContext *context = mechanisms->context;
  context->failed |= !search_begin(search, world, BY_JOINTS);
  bool has_nets = false;
  for (int32_t slot = 1; slot < context->bodies.count && !context->failed; slot++) {
    if ((context->bodies.at[slot].flags & (SOLVER_JOINTED | SOLVER_EXACT)) != SOLVER_JOINTED ||
        was_reached(search, slot)) {
      continue;
    }
    if (body_in_slot(world, slot)->flags & BODY_IN_NET) {
      has_nets = true;
      continue;
    }
    find_mechanism(world, search, slot);
    bool is_tree = trees_take(&mechanisms->trees, world, search);
    bool is_net = !is_tree && would_fill_in(direct, world, search);
    if (!is_tree && !is_net) {
      direct_take(direct, world, search, false);
    }
    mark_net(world, search, is_net);
    has_nets |= is_net;
  }
  if (has_nets && !context->failed) {
    nets_take(world, &mechanisms->nets, &mechanisms->joints);
  }
}
