#include "step/narrow.h"

#include "state/events.h"
#include "state/sleep.h"
#include "step/ghosts.h"
#include "step/lanes.h"
#include "step/movers.h"
#include "step/sweeps.h"
#include "step/watches.h"

// A manifold is kept while its pieces have shifted by less than this, and than this share of their
// size. This is Erin Catto's contact recycling.
#define MOST_DRIFT 0.02F
#define DRIFT_PER_SIZE 0.1F
// Nearer than this, a pair always gets a lane.
#define RESTING_GAP 1e-3F
// A lane takes the surfaces for flat and still. Past these shares of their size, a sideways shift
// makes that too rough: for bodies in a pile, and for one that flies.
#define SIDEWAYS_IN_PILE 0.5F
#define SIDEWAYS_IN_FLIGHT 0.05F

typedef struct {
  int32_t index;
  Contact *contact;
  Body *body[2];
  Vec shift;    // how b is expected to move relative to a in this step
  float swing;  // how far turning can move their surfaces
  float bend;   // how far forces can
  float margin; // and what the solver may add
} Visit;

// Loads stay with their places along the face, and leave a point that has lifted.
static void carry_forces(Contact *contact, const Site *site) {
  F4 forces = contact->forces;
  if (maxf(site->gap[0], site->gap[1]) > SLOP) {
    bool second = site->gap[1] < site->gap[0];
    float sum = forces[0] + forces[1];
    contact->forces = (F4){second ? 0.0F : sum, second ? sum : 0.0F, forces[2], forces[3]};
  }
}

static void find_manifold(const World *world, Contact *contact, const Body *a, const Body *b) {
  Frame b_in_a = frame_in(a->frame, b->frame);
  Frame origins = {add(to_world(b_in_a, neg(b->local_center)), a->local_center), b_in_a.turn};
  const Hull *hulls[2] = {&world->hulls.at[contact->piece[0]], &world->hulls.at[contact->piece[1]]};
  Manifold manifold = collide(hulls[0], hulls[1], origins);
  bool flip = manifold.flags & MANIFOLD_FLIPPED;
  const Body *reference = flip ? b : a;
  const Body *incident = flip ? a : b;
  contact->pose = frame_in(reference->frame, incident->frame);
  contact->normal = manifold.normal;
  contact->offset = manifold.offset - dot(manifold.normal, reference->local_center);
  contact->radius = hulls[!flip]->radius;
  contact->points[0] = sub(manifold.points[0], incident->local_center);
  contact->points[1] = sub(manifold.points[1], incident->local_center);
  contact->gap = manifold.gap;
  contact->flags = (contact->flags & ~(uint32_t)CONTACT_MANIFOLD) | manifold.flags;
}

INLINE void place_site(const Contact *contact, Vec reference_turn, Frame pose, Site *site) {
  bool flip = contact->flags & MANIFOLD_FLIPPED;
  float sign = flip ? -1.0F : 1.0F;
  Vec normal = unrotate(pose.turn, contact->normal);
  float height = dot(contact->normal, pose.at) - contact->offset;
  float aside = sign * cross(pose.at, contact->normal);
  float depths[2];
  for (int32_t i = 0; i < 2; i++) {
    float lever = sign * cross(contact->points[i], normal);
    depths[i] = dot(contact->points[i], normal) - contact->radius;
    site->gap[i] = height + depths[i];
    site->lever[i][flip] = lever + aside;
    site->lever[i][!flip] = lever;
  }
  site->gap[1] = contact->flags & MANIFOLD_PAIR ? site->gap[1] : FAR_GAP;
  site->tangent_lever[flip] = sign * contact->offset;
  site->tangent_lever[!flip] = sign * minf(depths[0], depths[1]);
  site->normal = scale(rotate(reference_turn, contact->normal), sign);
}

// These two are false if the pieces surely stay apart.
INLINE bool locate_hulls(const World *world, const Visit *visit, Site *site) {
  Contact *contact = visit->contact;
  bool flip = contact->flags & MANIFOLD_FLIPPED;
  Frame pose = frame_in(visit->body[flip]->frame, visit->body[!flip]->frame);
  float drift = rough_length(sub(pose.at, contact->pose.at)) +
                rough_length(sub(pose.turn, contact->pose.turn)) * contact->reach[!flip];
  float reach = rough_length(visit->shift) + visit->swing + visit->bend + visit->margin;
  if (contact->gap - drift > reach) {
    return false;
  }
  if (drift <= minf(MOST_DRIFT, DRIFT_PER_SIZE * contact->size)) {
    place_site(contact, visit->body[flip]->frame.turn, pose, site);
    return true;
  }
  find_manifold(world, contact, visit->body[0], visit->body[1]);
  if (contact->gap > reach) {
    return false;
  }
  place_site(contact, visit->body[contact->flags & MANIFOLD_FLIPPED]->frame.turn, contact->pose,
             site);
  carry_forces(contact, site);
  return true;
}

INLINE bool locate_circles(const Visit *visit, Site *site) {
  Contact *contact = visit->contact;
  Vec apart = sub(visit->body[1]->frame.at, visit->body[0]->frame.at);
  float distance = length(apart);
  contact->gap = distance - contact->offset - contact->radius;
  if (contact->gap > rough_length(visit->shift) + visit->bend + visit->margin) {
    return false;
  }
  *site = (Site){.normal = distance > 1e-12F ? scale(apart, 1.0F / distance) : vec(0.0F, 1.0F),
                 .gap = {contact->gap, FAR_GAP},
                 .tangent_lever = {contact->offset, -contact->radius}};
  return true;
}

INLINE void leave_unseated(World *world, Contact *contact, float gap) {
  contact->forces = splat(0.0F);
  if ((contact->flags & CONTACT_TOUCHING) && gap > SLOP) {
    stop_touching(world, contact);
  }
}

INLINE float closing_speed(const Visit *visit, const Site *site) {
  F4 a = visit->body[0]->velocity;
  F4 b = visit->body[1]->velocity;
  float by_spin = maxf(site->lever[0][0] * a[2] - site->lever[0][1] * b[2],
                       site->lever[1][0] * a[2] - site->lever[1][1] * b[2]);
  return dot(site->normal, linear_part(a - b)) + by_spin;
}

INLINE bool is_held(const Body *body) { return body->flags & (BODY_RESTING | BODY_JOINED); }

INLINE bool needs_watching(const Stage *stage, const Visit *visit, const Site *site, float gap,
                           float approach) {
  const Contact *contact = visit->contact;
  if (approach > FAST_SIZES * contact->size) {
    return true;
  }
  bool held_a = is_held(visit->body[0]);
  bool held_b = is_held(visit->body[1]);
  if (contact->restitution > 0.0F) {
    float speed = closing_speed(visit, site) + 2.0F * visit->bend / stage->dt;
    if (speed > least_bounce_speed(contact, loading_of(contact, visit->body[0], visit->body[1]))) {
      return true;
    }
  }
  if (gap <= RESTING_GAP) {
    return !held_a && !held_b && visit->swing > DRIFT_PER_SIZE * contact->size;
  }
  bool in_pile = held_b && (held_a || visit->body[0]->type != CAROM_DYNAMIC);
  float sideways = absf(cross(visit->shift, site->normal)) + visit->swing;
  return (!held_a && !held_b) ||
         sideways > (in_pile ? SIDEWAYS_IN_PILE : SIDEWAYS_IN_FLIGHT) * contact->size;
}

// Warns the light body's island of what a much heavier newcomer will do to it.
static void note_shock(Stage *stage, const Visit *visit, Vec normal) {
  int32_t heavy = visit->body[1]->mass > visit->body[0]->mass;
  const Body *body = visit->body[heavy];
  if (body->mass > HEAVY_RATIO * visit->body[!heavy]->mass) {
    float speed = dot(linear_part(body->velocity), heavy ? neg(normal) : normal);
    float closing = minf(speed / stage->dt, -dot(visit->shift, normal) / (stage->dt * stage->dt));
    Mover *light = &stage->movers.at[visit->body[!heavy]->slot];
    light->shock = maxf(light->shock, body->mass * (EARTH_GRAVITY + maxf(closing, 0.0F)));
    stage->has_shock = true;
  }
}

INLINE Seat find_seat(Stage *stage, const Body *a, const Body *b) {
  Mover *mover_a = &stage->movers.at[a->slot];
  Mover *mover_b = &stage->movers.at[b->slot];
  bool anchored = a->type != CAROM_DYNAMIC;
  uint32_t colors = anchored ? ~mover_b->colors & ~0U << (OVERFLOW_GROUP + 1)
                             : ~(mover_a->colors | mover_b->colors) & ((1U << FREE_COLORS) - 1);
  if (!colors) {
    return overflow_seat(stage, anchored ? mover_b : mover_a, mover_b);
  }
  uint32_t color = colors & -colors;
  mover_a->colors |= color;
  mover_b->colors |= color;
  Seat seat = seat_in_group(&stage->contacts, first_lane(colors));
  if (anchored && seat.head) {
    seat.head->parts |= CONTACTS_ANCHORED;
  }
  return seat;
}

static void wake_both(World *world, Stage *stage, const Contact *contact) {
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    if (!body->slot && body->type == CAROM_DYNAMIC) {
      wake(world, contact->body[side]);
    }
  }
  movers_admit(world, stage);
}

INLINE bool has_sleeper(const Body *a, const Body *b) {
  return !b->slot || (!a->slot && a->type == CAROM_DYNAMIC);
}

INLINE void give_lane(World *world, Stage *stage, const Visit *visit, const Site *site) {
  Body *a = visit->body[0];
  Body *b = visit->body[1];
  if (has_sleeper(a, b)) {
    wake_both(world, stage, visit->contact);
  }
  if (a->type != CAROM_DYNAMIC) {
    // What rides on a moving platform stays awake, however slowly it goes.
    b->still_time = any_lane(a->velocity != 0.0F) ? 0.0F : b->still_time;
  } else if (!(visit->contact->flags & CONTACT_TOUCHING)) {
    note_shock(stage, visit, site->normal);
  }
  Seat seat = find_seat(stage, a, b);
  if (seat.head) {
    seat_contact(world, stage, seat, visit->index, site);
  } else {
    stage->failed = true;
  }
}

INLINE void assign(World *world, Stage *stage, int32_t index, Body *a, Body *b) {
  Contact *contact = &world->contacts.at[index];
  F4 sweep_a = stage->movers.at[a->slot].sweep;
  F4 sweep_b = stage->movers.at[b->slot].sweep;
  Visit visit = {index,
                 contact,
                 {a, b},
                 linear_part(sweep_b - sweep_a),
                 sweep_a[2] * contact->reach[0] + sweep_b[2] * contact->reach[1],
                 sweep_a[3] + sweep_b[3],
                 clampf(DRIFT_PER_SIZE * contact->size, SLOP, NEAR_GAP)};
  Site site;
  contact->impulse = 0.0F;
  if (!(contact->flags & CONTACT_CIRCLES ? locate_circles(&visit, &site)
                                         : locate_hulls(world, &visit, &site))) {
    contact->flags &= ~(uint32_t)CONTACT_PASSING;
    leave_unseated(world, contact, HUGE_FLOAT);
    return;
  }
  float gap = minf(site.gap[0], site.gap[1]);
  float approach = visit.swing + visit.bend - dot(visit.shift, site.normal);
  // A corner outside the manifold may be nearer than its points.
  if (minf(gap, contact->gap) > maxf(approach, 0.0F) + visit.margin) {
    leave_unseated(world, contact, gap);
    return;
  }
  bool ghost = (contact->flags & CONTACT_ONE_WAY) &&
               passes_through(world, contact, site.normal, gap, closing_speed(&visit, &site));
  if (ghost && gap < SLOP) {
    leave_unseated(world, contact, HUGE_FLOAT);
    return;
  }
  bool watched = ghost || needs_watching(stage, &visit, &site, gap, approach);
  bool seated = !watched || gap <= RESTING_GAP;
  if (seated && may_be_seam(contact, contact->flags) &&
      is_seam(world, stage, contact, site.normal, contact->flags)) {
    seated = false;
    contact->pose.at.x = HUGE_FLOAT; // the true face takes over within a hair
  }
  if (seated) {
    give_lane(world, stage, &visit, &site);
  } else {
    leave_unseated(world, contact, gap);
  }
  if (watched) {
    stage->failed |= !watch_contact(stage, index);
    if (has_sleeper(a, b) && will_meet(world, stage, contact)) {
      wake_both(world, stage, contact);
    }
  }
}

void assign_contacts(World *world, Stage *stage) {
  const Bound *bounds = world->bounds.at;
  int32_t index = stage->roles.count;
  while (index < world->header.active_contacts) {
    Contact *contact = &world->contacts.at[index];
    Body *a = &world->bodies.at[contact->body[0]];
    Body *b = &world->bodies.at[contact->body[1]];
    if (!box_overlaps(bounds[contact->piece[0]].paired, bounds[contact->piece[1]].paired)) {
      contact_destroy(world, index);
      continue;
    }
    if (!(a->slot | b->slot)) {
      if (contact->flags & CONTACT_PASSIVE) {
        sense(world, contact);
      }
      contact_deactivate(world, index);
      continue;
    }
    stage->roles.at[index] = (Role){0};
    if (contact->flags & CONTACT_PASSIVE) {
      stage->failed |= !PUSH(stage->afterwards, index);
    } else {
      assign(world, stage, index, a, b);
    }
    index++;
  }
  stage->roles.count = index;
}
