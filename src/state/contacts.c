#include "state/contacts.h"

#include "solver/law.h"
#include "state/events.h"
#include "state/links.h"
#include "state/proxies.h"

INLINE End *first_of_body(World *world, End end) {
  return &world->bodies.at[world->contacts.at[end_owner(end)].body[end_side(end)]].contacts;
}

// It goes before its piece's other contacts, or with none before all of its body's.
static void link_end(World *world, End end) {
  End *first = &world->proxies.at[end_piece(world, end)].contacts;
  End *first_of_all = first_of_body(world, end);
  link_insert(world, contact_link, first_of_all, end, *first == NO_END ? *first_of_all : *first);
  *first = end;
}

static void unlink_end(World *world, End end) {
  int32_t piece = end_piece(world, end);
  End *first = &world->proxies.at[piece].contacts;
  if (*first == end) {
    End next = contact_link(world, end)->next;
    *first = is_end_of(world, next, piece) ? next : NO_END;
  }
  link_remove(world, contact_link, first_of_body(world, end), end);
}

static void settle(World *world, int32_t index) {
  for (int32_t side = 0; side < 2; side++) {
    End end = 2 * index + side;
    int32_t piece = end_piece(world, end);
    link_settle(world, contact_link, first_of_body(world, end), end);
    if (!is_end_of(world, contact_link(world, end)->previous, piece)) {
      world->proxies.at[piece].contacts = end;
    }
  }
}

static void move(World *world, int32_t from, int32_t to) {
  if (from != to) {
    copy_row(&world->contacts.at[to], &world->contacts.at[from], sizeof(Contact));
    settle(world, to);
  }
}

static End swapped(End end, int32_t a, int32_t b) {
  int32_t owner = end_owner(end);
  return owner == a || owner == b ? 2 * (a + b - owner) + end_side(end) : end;
}

void contact_swap(World *world, int32_t a, int32_t b) {
  if (a == b) {
    return;
  }
  Contact *rows[2] = {&world->contacts.at[a], &world->contacts.at[b]};
  Contact first;
  copy_row(&first, rows[0], sizeof first);
  copy_row(rows[0], rows[1], sizeof first);
  copy_row(rows[1], &first, sizeof first);
  // The two may be neighbours in a list.
  for (int32_t i = 0; i < 4; i++) {
    Link *link = &rows[i >> 1]->links[i & 1];
    *link = (Link){swapped(link->next, a, b), swapped(link->previous, a, b)};
  }
  settle(world, a);
  settle(world, b);
}

static uint32_t side_flags(const Body *body, const CaromSurface *surface) {
  bool seamed = body->type != CAROM_DYNAMIC || (body->flags & BODY_COMPOUND);
  bool active = surface->surface_speed != 0.0F || surface->rolling_resistance > 0.0F;
  return (surface->sensor ? CONTACT_SENSOR | CONTACT_PASSIVE : 0U) |
         (is_zero(surface->one_way) ? 0U : CONTACT_ONE_WAY) | (seamed ? CONTACT_SEAMED : 0U) |
         (active ? CONTACT_SURFACE : 0U);
}

static uint32_t extra_flags(const CaromSurface *surface) {
  return (surface->static_friction >= 0.0F ? CONTACT_GRIPS : 0U) |
         (surface->kick > 0.0F ? CONTACT_KICKS : 0U) |
         (surface->break_impulse >= 0.0F ? CONTACT_BRITTLE : 0U);
}

void contact_renew(const World *world, Contact *contact) {
  const CaromSurface *surfaces[2];
  contact->flags &=
      CONTACT_MANIFOLD | CONTACT_TOUCHING | CONTACT_PASSING | CONTACT_HOLDING | CONTACT_CATCHING;
  contact->size =
      pair_size(&world->pieces.at[contact->piece[0]], &world->pieces.at[contact->piece[1]]);
  for (int32_t side = 0; side < 2; side++) {
    const Piece *piece = &world->pieces.at[contact->piece[side]];
    surfaces[side] = piece_surface(world, contact->piece[side]);
    contact->flags |= side_flags(&world->bodies.at[piece->body], surfaces[side]);
    if (world->header.has_extras) {
      contact->flags |= extra_flags(surfaces[side]);
    }
    contact->max_extent[side] = piece->max_extent;
  }
  if (world->bodies.at[contact->body[1]].type != CAROM_DYNAMIC) {
    contact->flags |= CONTACT_PASSIVE;
  }
  if (!(contact->flags & CONTACT_ONE_WAY)) {
    contact->flags &= ~(uint32_t)CONTACT_PASSING;
  }
  if (contact->max_extent[0] == 0.0F && contact->max_extent[1] == 0.0F) {
    contact->flags = (contact->flags & ~(uint32_t)CONTACT_MANIFOLD) | CONTACT_CIRCLES |
                     MANIFOLD_CORNER | MANIFOLD_RIM;
    contact->normal = contact->points[0] = contact->points[1] = vec(0.0F, 0.0F);
    contact->offset = world->hulls.at[contact->piece[0]].radius;
    contact->radius = world->hulls.at[contact->piece[1]].radius;
  }
  contact->friction = rootf(surfaces[0]->friction * surfaces[1]->friction);
  contact->restitution = mix_restitution(world->header.def.restitution_rule,
                                         surfaces[0]->restitution, surfaces[1]->restitution);
  // Only a restitution of its own makes a character bounce off what cannot move.
  if ((world->bodies.at[contact->body[1]].flags & BODY_CHARACTER) &&
      surfaces[1]->restitution == CAROM_UNSET &&
      world->bodies.at[contact->body[0]].type != CAROM_DYNAMIC) {
    contact->restitution = 0.0F;
  }
  contact->pose = (Transform){.position = {HUGE_FLOAT, 0.0F}};
}

int32_t contact_create(World *world, int32_t piece_a, int32_t piece_b) {
  world->header.new_contacts++;
  int32_t index = world->header.active_contacts++;
  move(world, index, world->contacts.count++);
  const Piece *a = &world->pieces.at[piece_a];
  const Piece *b = &world->pieces.at[piece_b];
  bool dynamic[2] = {world->bodies.at[a->body].type == CAROM_DYNAMIC,
                     world->bodies.at[b->body].type == CAROM_DYNAMIC};
  bool flip = dynamic[0] == dynamic[1] ? b->age < a->age : dynamic[0];
  Contact *contact = &world->contacts.at[index];
  clear_row(contact, sizeof *contact);
  contact->piece[flip] = piece_a;
  contact->piece[!flip] = piece_b;
  for (int32_t side = 0; side < 2; side++) {
    contact->body[side] = world->pieces.at[contact->piece[side]].body;
    link_end(world, 2 * index + side);
  }
  contact_renew(world, contact);
  return index;
}

void contact_destroy(World *world, int32_t index) {
  Contact *contact = &world->contacts.at[index];
  stop_touching(world, contact);
  for (int32_t side = 0; side < 2; side++) {
    unlink_end(world, 2 * index + side);
  }
  if (index < world->header.active_contacts) {
    move(world, --world->header.active_contacts, index);
    index = world->header.active_contacts;
  }
  move(world, --world->contacts.count, index);
}

void contact_pass_to(World *world, End end, int32_t piece) {
  Contact *contact = &world->contacts.at[end_owner(end)];
  assert(world->pieces.at[piece].body == contact->body[end_side(end)]);
  unlink_end(world, end);
  contact->piece[end_side(end)] = piece;
  link_end(world, end);
  contact_renew(world, contact);
}

void contact_deactivate(World *world, int32_t index) {
  contact_swap(world, index, --world->header.active_contacts);
}

End contact_activate(World *world, End end) {
  if (end_owner(end) < world->header.active_contacts) {
    return end;
  }
  int32_t index = world->header.active_contacts++;
  contact_swap(world, end_owner(end), index);
  return 2 * index + end_side(end);
}

void activate_contacts_of(World *world, const Body *body) {
  EACH_CONTACT(end, world, body) { end = contact_activate(world, end); }
}

End destroy_and_go_on(World *world, End end) {
  End next = contact_link(world, end)->next;
  int32_t index = end_owner(end);
  int32_t last_active = world->header.active_contacts - 1;
  int32_t last = world->contacts.count - 1;
  contact_destroy(world, index);
  if (next == NO_END) {
    return next;
  }
  int32_t owner = end_owner(next);
  if (index <= last_active && owner == last_active) {
    owner = index;
  } else if (owner == last) {
    owner = maxi(index, last_active);
  }
  return 2 * owner + end_side(next);
}

void body_refresh_pairs(World *world, int32_t index) {
  const Body *body = &world->bodies.at[index];
  while (body->contacts != NO_END) {
    contact_destroy(world, end_owner(body->contacts));
  }
  EACH_PIECE(piece, world, body) { proxy_drop(world, piece); }
}

void end_contacts_between(World *world, const Body *body, int32_t other, uint32_t spared) {
  for (End end = body->contacts; end != NO_END;) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    bool ends = contact->body[!end_side(end)] == other && !(contact->flags & spared);
    end = ends ? destroy_and_go_on(world, end) : contact_link(world, end)->next;
  }
}

static Box paired_box(const World *world, int32_t body) {
  Box box = box_empty();
  EACH_PIECE(piece, world, &world->bodies.at[body]) {
    box = box_union(box, world->proxies.at[piece].paired);
  }
  return box;
}

void find_pairs_between(World *world, int32_t body, int32_t other) {
  const Body *row = &world->bodies.at[other];
  // Pairing afresh is always right, and cheaper than finding the box of all a level's pieces.
  bool is_level = row->type == CAROM_STATIC && world->pieces.at[row->pieces].next;
  if (is_level || box_overlaps(paired_box(world, body), paired_box(world, other))) {
    body_refresh_pairs(world, body);
    proxies_fit(world, &world->bodies.at[body]);
  }
}

Touch contact_touch(const World *world, const Contact *contact) {
  return touch_of(
      &world->hulls.at[contact->piece[0]], body_origin(&world->bodies.at[contact->body[0]]),
      &world->hulls.at[contact->piece[1]], body_origin(&world->bodies.at[contact->body[1]]));
}
