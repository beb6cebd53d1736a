#include "soft/coupling.h"

#include "base/trig.h"
#include "motion/bodies.h"
#include "soft/motion.h"
#include "soft/response.h"

// An open neighbourhood differs from its copy anyway. This share of a push is put down to that.
#define OPEN_SLACK 0.25F
// A closed one differs by its bounces, which hold less than this times the energy that it has
// before and after the sub-step. Any more is a solve that has failed, as one of a taut chain can.
#define MOST_DIFFERENCE 4.0F

static F4 bounded_motion(F4 motion, float most) {
  return clamp4(finite_or_zero4(motion), splat(-most), splat(most));
}

// With the spins weighed by the body's radius of gyration.
static float weighed_dot(const Body *body, F4 a, F4 b) {
  return motion_dot(a, b * (F4){1.0F, 1.0F, body->inertia / body->mass, 0.0F});
}
INLINE float squared_size(const Body *body, F4 motion) { return weighed_dot(body, motion, motion); }

// Whether the rigid solver has a say in how it moves.
static bool is_shared(const Mover *mover, const Body *body) {
  return can_move(mover) && (!mover->model || body->joints != NO_END);
}

static const SoftPartner *find_partner(const World *world, int32_t body) {
  const SoftPartner *partners = world->soft.partners.at;
  int32_t low = 0;
  for (int32_t high = world->soft.partners.count; low < high;) {
    int32_t middle = (low + high) / 2;
    if ((partners[middle].body & SLOT_MASK) < body) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  bool found = low < world->soft.partners.count && partners[low].body == body_handle(world, body);
  return found ? &partners[low] : NULL;
}

// A blow from another rigid body is over by the next sub-step, and to expect it again would give
// the soft body energy. What lasts is the support of a load, so no more than that is expected.
static F4 lasting_part(const Body *body, F4 reaction, float borne, F4 applied) {
  float most = borne + rootf(squared_size(body, applied));
  float size = rootf(squared_size(body, reaction));
  return bounded_motion(size > most ? reaction * (most / size) : reaction, CAROM_MAX_FORCE);
}

int32_t enlist(SoftScratch *scratch, int32_t index) {
  if (scratch->bodies.at[index].mover) {
    return scratch->bodies.at[index].mover - 1;
  }
  if (!fits(scratch, RESERVE_MORE(scratch->movers, 1))) {
    return -1;
  }
  const World *world = scratch->world;
  const Body *body = &world->bodies.at[index];
  Mover *mover = &scratch->movers.at[scratch->movers.count++];
  scratch->bodies.at[index].mover = scratch->movers.count;
  *mover = (Mover){.response = body->slot ? body_response(body) : splat(0.0F),
                   .body = index,
                   .unsettled = -1,
                   .origin = body->frame.position};
  if (body->flags & BODY_SOFT) {
    load_nodes(scratch, mover);
  }
  const SoftPartner *partner = find_partner(world, index);
  if (partner) {
    mover->reaction = partner->reaction;
  } else if (is_shared(mover, body) && !mover->model) {
    mover->reaction = lasting_part(body, body->reaction * mover->response, 0.0F,
                                   applied_acceleration(world, body));
  }
  take_rigid_motion(scratch, mover, rigid_motion(scratch->solver, body), 0.0F);
  return scratch->movers.count - 1;
}

// Moves a soft body as a whole to where its joints have taken it.
static void follow_joints(Mover *mover, RigidMotion motion) {
  SoftModel *model = mover->model;
  Vec turn = rotation_of(wrap_angle(motion.travel[2] - mover->turned));
  for (int32_t i = 0; i < model->pair_count; i++) {
    model->positions[i] = both_of(linear_part(motion.travel)) +
                          rotate_both(turn, model->positions[i] - both_of(mover->center));
  }
  mover->turned = motion.travel[2];
  mover->center = basis_make(model, model->positions, &model->basis);
  add_rigid(model, &model->basis, model->velocities,
            motion.velocity - rigid_part(model, &model->basis, model->velocities));
  mover->velocity = motion.velocity;
}

void take_rigid_motion(const SoftScratch *scratch, Mover *mover, RigidMotion motion, float time) {
  const Body *body = &scratch->world->bodies.at[mover->body];
  bool shared = is_shared(mover, body);
  I4 moves = mover->response > 0.0F;
  mover->applied =
      keep(moves, mover->model ? applied_acceleration(scratch->world, body)
                               : rigid_acceleration(scratch->solver, body, &mover->lent));
  if (shared && mover->coupled) {
    F4 reaction = (motion.velocity - mover->expected) / time;
    mover->reaction = lasting_part(body, reaction, mover->borne, mover->applied);
  }
  mover->reaction = shared ? keep(moves, mover->reaction) : splat(0.0F);
  mover->drift = mover->applied + mover->reaction;
  mover->read = motion.velocity;
  mover->external = mover->gained = splat(0.0F);
  if (mover->model) {
    if (shared && mover->coupled) {
      follow_joints(mover, motion);
    }
    return;
  }
  mover->excess = mover->neighbourhood ? motion.velocity - mover->velocity : splat(0.0F);
  mover->velocity = motion.velocity;
  mover->center = linear_part(motion.travel);
  mover->rotation = rotate(body->frame.rotation, rotation_of(motion.travel[2]));
  mover->yielding = diagonal3(mover->response);
}

// A contact that held in the copy may not have in the rigid solver, which plays it a little later
// as an impact. A push that was meant for a held body has then sent a free one flying, with energy
// from nowhere. So the share of the difference that the push accounts for is taken back.
void take_back_excess(const SoftScratch *scratch) {
  for (int32_t g = 0; g < scratch->neighbourhoods.count; g++) {
    const Neighbourhood *group = &scratch->neighbourhoods.at[g];
    float work = 0.0F;
    float energy = 0.0F;
    float possible = 0.0F;
    for (int32_t i = 0; i < group->system.bodies.count && group->has_rows; i++) {
      const Mover *mover = member_of(scratch, group, i);
      const Body *body = &scratch->world->bodies.at[mover->body];
      F4 slack = (group->open ? OPEN_SLACK : 0.0F) * mover->given;
      work += body->mass * weighed_dot(body, mover->excess - slack, mover->given);
      energy += body->mass * squared_size(body, mover->excess);
      possible += body->mass * MOST_DIFFERENCE * mover->pace;
    }
    if (group->has_rows && !group->open && member_of(scratch, group, 0)->borne > 0.0F) {
      work = maxf(work, energy - possible);
    }
    float share = clampf(finite_or_zero(work * inverse_or_zero(energy)), 0.0F, 1.0F);
    for (int32_t i = 0; i < group->system.bodies.count; i++) {
      Mover *mover = member_of(scratch, group, i);
      mover->excess = finite_or_zero4(share * mover->excess);
      mover->velocity = mover->read -= mover->excess;
      mover->reaction *= 1.0F - share;
      mover->drift = mover->applied + mover->reaction;
    }
  }
}

// What soft bodies have added to its velocity in the rigid sub-step, as if it were free.
static F4 gain_of(const Mover *mover, const Body *body, float time) {
  F4 gain = mover->gained;
  if (mover->model) {
    // One that only follows is also put right for whatever the two solvers do differently.
    F4 external = is_shared(mover, body) ? mover->external : mover->applied * time;
    gain = mover->velocity - mover->read - external;
  }
  return bounded_motion(keep(mover->response > 0.0F, gain), CAROM_MAX_SPEED);
}

// As much of an impulse as balances the other forces is a force too. The rest changes the
// velocities before the move, as it did the copies'.
static void give_together(const SoftScratch *scratch, const int32_t *members, int32_t count) {
  float time = scratch->rigid_h;
  float work = 0.0F;
  float energy = 0.0F;
  float force = 0.0F;
  float mass = 0.0F;
  for (int32_t i = 0; i < count; i++) {
    Mover *mover = &scratch->movers.at[members[i]];
    const Body *body = &scratch->world->bodies.at[mover->body];
    F4 net = mover->velocity - mover->read;
    mover->given = gain_of(mover, body, time);
    mover->borne = rootf(squared_size(body, mover->given)) / time;
    force += body->mass * mover->borne;
    mass += body->mass;
    work += body->mass * weighed_dot(body, net, mover->given);
    energy += body->mass * squared_size(body, net);
  }
  float share = clampf(finite_or_zero(work * inverse_or_zero(energy)), 0.0F, 1.0F);
  for (int32_t i = 0; i < count; i++) {
    Mover *mover = &scratch->movers.at[members[i]];
    const Body *body = &scratch->world->bodies.at[mover->body];
    F4 gain = mover->given;
    F4 kick = bounded_motion(share * (mover->velocity - mover->read), CAROM_MAX_SPEED);
    rigid_push(scratch->solver, body, kick - mover->excess, gain - kick, &mover->lent);
    mover->expected = mover->applied * time +
                      (mover->model ? mover->read + gain : mover->velocity - mover->drift * time);
    mover->borne = maxf(mover->borne, force / mass);
    mover->pace = squared_size(body, mover->read) + squared_size(body, mover->velocity);
    mover->coupled = true;
  }
}

void give_rigid_impulses(const SoftScratch *scratch) {
  for (int32_t i = 0; i < scratch->neighbourhoods.count; i++) {
    const Neighbourhood *group = &scratch->neighbourhoods.at[i];
    give_together(scratch, &scratch->members.at[group->first_member], group->system.bodies.count);
  }
  for (int32_t i = 0; i < scratch->movers.count; i++) {
    if (can_move(&scratch->movers.at[i]) && !scratch->movers.at[i].neighbourhood) {
      give_together(scratch, &i, 1);
    }
  }
}

static SoftPartner partner_row(const SoftScratch *scratch, const Mover *mover) {
  const SoftPartner *known = find_partner(scratch->world, mover->body);
  SoftPartner row =
      known ? *known : (SoftPartner){.body = body_handle(scratch->world, mover->body)};
  float trust = trust_in(scratch);
  row.reaction = bounded_motion(row.reaction + trust * (mover->reaction - row.reaction),
                                CAROM_MAX_ACCELERATION);
  return row;
}

void store_partners(SoftScratch *scratch) {
  World *world = scratch->world;
  KeyTable *keys = &scratch->keys;
  int32_t old = world->soft.partners.count;
  keys->count = 0;
  if (!fits(scratch, RESERVE(*keys, scratch->movers.count) &&
                         RESERVE_MORE(world->soft.partners, scratch->movers.count))) {
    return;
  }
  for (int32_t i = 0; i < scratch->movers.count; i++) {
    const Mover *mover = &scratch->movers.at[i];
    if (is_shared(mover, &world->bodies.at[mover->body]) &&
        (mover->linked || mover->neighbourhood || mover->model)) {
      APPEND(*keys, make_key(mover->body, i));
    }
  }
  sort_keys(keys->at, keys->count);
  // The new rows wait after the old ones, which they learn from.
  for (int32_t i = 0; i < keys->count; i++) {
    world->soft.partners.at[old + i] =
        partner_row(scratch, &scratch->movers.at[key_low(keys->at[i])]);
  }
  world->soft.partners.count += keys->count;
  SPLICE(world->soft.partners, 0, -old);
}
