#include "impacts/cascades.h"

// A cascade has this many impacts in a sub-step, and more for each body. That is enough for a block
// to bounce between a wall and one of a million times its mass.
#define MOST_IMPACTS 4096
#define IMPACTS_PER_BODY 8
// Once it has overrun, it has this many for each body against walls.
#define WALL_IMPACTS_PER_BODY 4

// Null for a body that has had no impact.
static Cascade *cascade_of(const Impacts *impacts, int32_t slot) {
  if (!has_flags(impacts->context, slot, SOLVER_DEFLECTED)) {
    return NULL;
  }
  Cascade *all = impacts->cascades.at;
  while (all[slot].parent != slot) {
    slot = all[slot].parent = all[all[slot].parent].parent;
  }
  if (all[slot].since != impacts->context->substep_start) {
    all[slot].since = impacts->context->substep_start;
    all[slot].work = 0;
  }
  return &all[slot];
}

void count_round(Impacts *impacts, int32_t work) {
  const Assembly *assembly = &impacts->assembly;
  Cascade *root = cascade_of(impacts, assembly->members.at[0]);
  assert(root);
  for (int32_t place = 1; place < assembly->members.count; place++) {
    Cascade *other = cascade_of(impacts, assembly->members.at[place]);
    if (other != root) {
      other->parent = root->parent;
      root->bodies += other->bodies;
      root->work += other->work;
      root->overrun |= other->overrun;
    }
  }
  root->work += work;
  if (!root->overrun && root->work > MOST_IMPACTS + IMPACTS_PER_BODY * root->bodies) {
    root->overrun = true;
    root->work = 0;
  }
}

bool is_overrun(const Impacts *impacts, int32_t slot) {
  const Cascade *cascade = cascade_of(impacts, slot);
  return cascade && cascade->overrun;
}

bool may_strike(const World *world, const Impacts *impacts, const Contact *contact) {
  const Body *a = &world->bodies.at[contact->body[0]];
  const Cascade *cascade = cascade_of(impacts, world->bodies.at[contact->body[1]].slot);
  if (cascade && cascade->overrun) {
    return a->type != CAROM_DYNAMIC && cascade->work < WALL_IMPACTS_PER_BODY * cascade->bodies;
  }
  return !is_overrun(impacts, a->slot);
}
