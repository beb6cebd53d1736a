#include "soft/coupling.h"

#include "base/trig.h"
#include "motion/bodies.h"
#include "soft/burden.h"
#include "soft/motion.h"
#include "soft/response.h"

INLINE F4 bounded_motion(F4 motion, float most) {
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
static F4 lasting_part(const Body *body, F4 reaction, F4 given, F4 applied) {
  float most = rootf(squared_size(body, given)) + rootf(squared_size(body, applied));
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
    mover->given = keep(mover->response > 0.0F, partner->given);
    mover->reaction = partner->reaction;
    mover->returned = partner->returned;
  } else if (is_shared(mover, body) && !mover->model) {
    mover->reaction = lasting_part(body, body->reaction * mover->response, splat(0.0F),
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

// What its neighbours did about the soft bodies' last push is in `reaction`, and so that push moved
// it by its own mass. Only a change to the push meets their masses too.
static void take_up_burden(const World *world, Mover *mover) {
  const Body *body = &world->bodies.at[mover->body];
  F4 mass = {body->mass, body->mass, body->inertia, 0.0F};
  mover->burdened = burdened_mass(world, mover->body, mass * mover->given);
  mover->yielding = inverse3(&mover->burdened, body->inverse_inertia > 0.0F);
  mover->drift += mover->given - times3(&mover->yielding, mass * mover->given);
  mover->burden = rough_length(linear_part(times3(&mover->yielding, mass * mover->reaction)));
}

// If a support has given way, a push that was meant for a held body has sent a free one flying,
// with energy from nowhere. It gives back the share of the push that took it beyond its copy.
static F4 excess_velocity(const Body *body, Mover *mover, F4 velocity, float time) {
  F4 push = mover->given * time;
  float share = weighed_dot(body, push, velocity - mover->velocity) *
                inverse_or_zero(squared_size(body, push));
  mover->returned = clampf(finite_or_zero(share), 0.0F, 1.0F);
  return mover->returned * push;
}

void take_rigid_motion(const SoftScratch *scratch, Mover *mover, RigidMotion motion, float time) {
  const Body *body = &scratch->world->bodies.at[mover->body];
  bool shared = is_shared(mover, body);
  I4 moves = mover->response > 0.0F;
  mover->applied = keep(moves, applied_acceleration(scratch->world, body));
  if (shared && mover->coupled) {
    F4 reaction = (motion.velocity - mover->expected) / time;
    mover->reaction = lasting_part(body, reaction, mover->given, mover->applied);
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
  mover->excess =
      shared && mover->coupled ? excess_velocity(body, mover, motion.velocity, time) : splat(0.0F);
  mover->velocity = mover->read = motion.velocity - mover->excess;
  mover->center = linear_part(motion.travel);
  mover->rotation = rotate(body->frame.rotation, rotation_of(motion.travel[2]));
  if (shared) {
    take_up_burden(scratch->world, mover);
  }
}

void give_rigid_impulse(const SoftScratch *scratch, Mover *mover, float time) {
  const Body *body = &scratch->world->bodies.at[mover->body];
  if (!can_move(mover)) {
    return;
  }
  F4 gain = mover->response * times3(&mover->burdened, mover->gained);
  if (mover->model) {
    // One that only follows is also put right for whatever the two solvers do differently.
    F4 external = is_shared(mover, body) ? mover->external : mover->applied * time;
    gain = mover->velocity - mover->read - external;
  }
  gain = bounded_motion(keep(mover->response > 0.0F, gain), CAROM_MAX_SPEED);
  // As much of it as balances the other forces is a force too. The rest changes the velocity before
  // the move, as it did the copy's.
  F4 net = mover->velocity - mover->read;
  float kicked = weighed_dot(body, net, gain) * inverse_or_zero(squared_size(body, gain));
  F4 kick = gain * clampf(finite_or_zero(kicked), 0.0F, 1.0F);
  rigid_push(scratch->solver, body, kick - mover->excess, gain - kick, &mover->lent);
  mover->expected = mover->read + gain + mover->applied * time;
  mover->given = gain / time;
  mover->coupled = true;
}

static SoftPartner partner_row(const SoftScratch *scratch, const Mover *mover) {
  const SoftPartner *known = find_partner(scratch->world, mover->body);
  SoftPartner row =
      known ? *known : (SoftPartner){.body = body_handle(scratch->world, mover->body)};
  float trust = trust_in(scratch);
  row.given =
      bounded_motion(row.given + trust * (mover->given - row.given), CAROM_MAX_ACCELERATION);
  row.reaction = bounded_motion(row.reaction + trust * (mover->reaction - row.reaction),
                                CAROM_MAX_ACCELERATION);
  row.returned = mover->returned * trust;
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
    if (is_shared(mover, &world->bodies.at[mover->body]) && (mover->linked || mover->model)) {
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
