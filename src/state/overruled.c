#include "state/overruled.h"

#include "state/contacts.h"
#include "state/events.h"
#include "state/links.h"

// The flags that a ruling may change.
#define TERMS (CONTACT_ASKED | CONTACT_PASSIVE | CONTACT_SURFACE | CONTACT_GRIPS)

void switch_off(World *world, Contact *contact) {
  contact->flags = (contact->flags & ~(uint32_t)CONTACT_NEAR) | CONTACT_OFF | CONTACT_PASSIVE;
  contact->forces = splat(0.0F);
  world->overruled = true;
}

// A character cannot do without its own shape.
float break_impulse_of(const World *world, int32_t piece) {
  const Piece *row = &world->pieces.at[piece];
  const Character *character = character_of(world, row->body);
  float most = piece_surface(world, piece)->break_impulse;
  return most < 0.0F || (character && character->shape == shape_handle(world, row->shape))
             ? HUGE_FLOAT
             : most;
}

bool is_shattered(const World *world, int32_t piece) {
  for (int32_t i = 0; i < world->shattered.count; i++) {
    if (break_together(world, world->shattered.at[i].piece, piece)) {
      return true;
    }
  }
  return false;
}

void note_shattered(World *world, int32_t piece, int32_t other, Vec point, Vec normal) {
  const Piece *pieces = world->pieces.at;
  Shattered entry = {piece,
                     pieces[piece].span.cell,
                     {shape_handle(world, pieces[piece].shape),
                      shape_handle(world, pieces[other].shape), point, normal, 0.0F,
                      break_impulse_of(world, piece)}};
  world->overruled = true;
  world->out_of_memory |= !is_shattered(world, piece) && !PUSH(world->shattered, entry);
}

bool is_overruled(const World *world, int32_t host, int32_t visitor) {
  if (!world->overruled) {
    return false;
  }
  EACH_CONTACT_OF_PIECE(end, world, visitor) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    if (contact->piece[!end_side(end)] == host && is_off(contact)) {
      return true;
    }
  }
  return is_shattered(world, host) || is_shattered(world, visitor);
}

void forget_rulings(World *world) {
  for (int32_t i = 0; world->overruled && i < world->header.active_contacts; i++) {
    Contact *contact = &world->contacts.at[i];
    if (contact->flags & CONTACT_ASKED) {
      Contact renewed = *contact;
      contact_renew(world, &renewed);
      contact->friction = contact->flags & CONTACT_GRIPS ? contact->friction : renewed.friction;
      contact->flags = (contact->flags & ~(uint32_t)TERMS) | (renewed.flags & TERMS);
      contact->restitution = renewed.restitution;
    }
  }
  world->overruled = false;
}
