#include "impacts/paths.h"

#include "collide/pairs.h"
#include "motion/bodies.h"
#include "state/contacts.h"
#include "state/events.h"
#include "state/links.h"
#include "state/proxies.h"
#include "state/sleep.h"

static void note_deflection(Impacts *impacts, int32_t slot) {
  StepContext *context = impacts->context;
  F4 travel = state_now(context, slot).travel;
  impacts->deflections.at[slot] = (Deflection){linear_part(travel), travel[2], context->now};
  if (!has_flags(context, slot, SOLVER_DEFLECTED)) {
    impacts->cascades.at[slot] = (Cascade){.parent = slot, .bodies = 1};
    context->bodies.at[slot].flags |= SOLVER_DEFLECTED;
  }
}

BodyState path_from(const StepContext *context, int32_t slot, Deflection last, float from) {
  F4 velocity =
      (state_now(context, slot).travel - travel_by(last)) / maxf(context->now - last.time, 1e-9F);
  return (BodyState){travel_by(last) + velocity * (from - last.time), velocity, vec(0.0F, 0.0F)};
}

Paths paths_of(const World *world, const StepContext *context, const int32_t pieces[2],
               const Deflection lasts[2]) {
  const Piece *rows[2] = {&world->pieces.at[pieces[0]], &world->pieces.at[pieces[1]]};
  const Body *bodies[2] = {&world->bodies.at[rows[0]->body], &world->bodies.at[rows[1]->body]};
  Paths paths;
  paths.from = maxf(lasts[0].time, lasts[1].time);
  paths.duration = context->now - paths.from;
  for (int32_t side = 0; side < 2; side++) {
    paths.sides[side] =
        piece_sweep(world, pieces[side], pair_size(rows[0], rows[1]), bodies[1]->frame.position,
                    path_from(context, bodies[side]->slot, lasts[side], paths.from));
  }
  return paths;
}

static void sweep_sensor(World *world, const Impacts *impacts, Contact *contact) {
  if ((contact->flags & (CONTACT_SENSOR | CONTACT_TOUCHING)) != CONTACT_SENSOR) {
    return;
  }
  Deflection lasts[2] = {last_deflection(impacts, world->bodies.at[contact->body[0]].slot),
                         last_deflection(impacts, world->bodies.at[contact->body[1]].slot)};
  Paths paths = paths_of(world, impacts->context, contact->piece, lasts);
  // A slower body cannot cross a sensor unseen.
  float least = least_speed(impacts->context, LEAST_HIT_SPEED, contact->size);
  float time = time_of_impact(&paths.sides[0], &paths.sides[1], paths.duration, least);
  if (time <= paths.duration) {
    Sweep a = sweep_after(&paths.sides[0], time);
    Sweep b = sweep_after(&paths.sides[1], time);
    Touch touch = sweeps_touch(&a, &b);
    if (touch_separation(&touch) <= 2.0F * meeting_separation(&a, &b)) {
      start_touching(world, contact, NULL);
    }
  }
}

Box path_box(const Sweep *sweep, float duration) {
  Box box =
      box_sweep(hull_box(sweep->hull, sweep_hull_frame(sweep)), scale(sweep->velocity, duration));
  return box_grow(box, minf(absf(sweep->spin) * duration, 2.0F) * sweep->max_extent +
                           0.5F * duration * duration * rough_length(sweep->acceleration));
}

void replan(World *world, StepContext *context, const Body *body) {
  BodyState progress = state_now(context, body->slot);
  F4 *planned = &context->bodies.at[body->slot].sweep;
  F4 way = progress.velocity * context->dt;
  *planned = (F4){way[0], way[1], absf(way[2]), (*planned)[3]};
  EACH_PIECE(piece, world, body) {
    Sweep sweep = piece_sweep(world, piece, 0.0F, vec(0.0F, 0.0F), progress);
    Box needed = path_box(&sweep, context->dt - context->now);
    Box box = world->proxies.at[piece].box;
    if (!box_contains(box, needed) && all_lanes(abs4(needed) < 8.0F * CAROM_MAX_COORDINATE)) {
      proxy_set(world, piece, box_union(box, needed));
    }
  }
}

void deflect(World *world, Impacts *impacts, const Body *body, F4 change) {
  StepContext *context = impacts->context;
  int32_t slot = body->slot;
  if (impacts->contacts->deferred.count > 0) {
    EACH_CONTACT(end, world, body) {
      sweep_sensor(world, impacts, &world->contacts.at[end_owner(end)]);
    }
  }
  note_deflection(impacts, slot);
  add_velocity(context, slot, change);
  if (verlet_body(context, slot)) {
    verlet_body(context, slot)->earlier += change;
  }
  context->travel.at[slot] -= change * (context->now - context->substep_start);
  replan(world, context, body);
}

// Gives slots to the contacts that have become active in mid-step.
static void admit_late_contacts(World *world, Contacts *contacts) {
  StepContext *context = contacts->context;
  while (contacts->slots.count < world->header.active_contacts) {
    int32_t index = contacts->slots.count;
    APPEND(contacts->slots, (ContactSlot){0});
    world->contacts.at[index].impulse = 0.0F;
    const int32_t *bodies = world->contacts.at[index].body;
    note_walls(context->bodies.at, &world->bodies.at[bodies[0]], &world->bodies.at[bodies[1]]);
    if (world->contacts.at[index].flags & CONTACT_PASSIVE) {
      world->out_of_memory |= !PUSH(contacts->deferred, index);
    }
  }
}

void wake_in_mid_step(World *world, Impacts *impacts, int32_t index) {
  StepContext *context = impacts->context;
  int32_t first = context->bodies.count;
  wake(world, index);
  bodies_admit_late(world, context);
  admit_late_contacts(world, impacts->contacts);
  for (int32_t slot = first; slot < context->bodies.count; slot++) {
    note_deflection(impacts, slot);
  }
}

void pair_widened_proxies(World *world, Contacts *contacts) {
  if (world->moved.count == 0) {
    return;
  }
  // No contact can end in mid-step, so no box may shrink.
  for (int32_t i = 0; i < world->moved.count; i++) {
    const Proxy *proxy = &world->proxies.at[world->moved.at[i]];
    if (!box_contains(proxy->box, proxy->paired)) {
      proxy_set(world, world->moved.at[i], box_union(proxy->box, proxy->paired));
    }
  }
  world->out_of_memory |= !find_pairs(world, &contacts->slots.raw, sizeof(ContactSlot), false);
  admit_late_contacts(world, contacts);
}

NOINLINE void sweep_sensors(World *world, const Impacts *impacts) {
  const IndexTable *deferred = &impacts->contacts->deferred;
  for (int32_t i = 0; i < deferred->count; i++) {
    sweep_sensor(world, impacts, &world->contacts.at[deferred->at[i]]);
  }
}
