#include "contacts/contacts.h"
#include "solver/law.h"

// An overlap this many sizes deeper than its load explains is undone by moving and not by pushing.
#define OVERLAP_BAND 0.03F
// What cannot move gives way by no more sizes than this, whatever the load.
#define DEEPEST_SAG 0.25F

// A lane may be part of an echo if it sags by this many sizes, and a pass changes its speed by this
// many in a usual step. Less would throw nothing far enough to be seen.
#define ECHO_STRAIN 0.04F
#define ECHO_SPEED 0.02F
// Bodies that are more alike than this share a blow too quickly to echo.
#define ECHO_MASS_RATIO 1.5F
// One that is this much heavier is not held by the neighbours that bury it.
#define UNBURIED_MASS_RATIO 10.0F

// The two bodies' motion, reduced to what a contact can change.
typedef struct {
  F4 along; // b's linear motion less a's, in one direction
  F4 spin_a, spin_b;
} Relative;

INLINE Relative relative(Motion4 a, Motion4 b, Vec4 direction) {
  return (Relative){dot4(direction, sub4(b.linear, a.linear)), a.angular, b.angular};
}

INLINE F4 at_levers(Relative motion, const F4 lever[2]) {
  return motion.along + (lever[1] * motion.spin_b - lever[0] * motion.spin_a);
}

INLINE F4 response_at_levers(const BatchHead *head, const F4 lever[2]) {
  return head->inverse_mass[0] + head->inverse_mass[1] +
         head->inverse_inertia[0] * lever[0] * lever[0] +
         head->inverse_inertia[1] * lever[1] * lever[1];
}

INLINE void turn_bodies(Relative *motion, const BatchHead *head, const F4 lever[2], F4 impulse,
                        bool anchored) {
  if (!anchored) {
    motion->spin_a -= head->inverse_inertia[0] * lever[0] * impulse;
  }
  motion->spin_b += head->inverse_inertia[1] * lever[1] * impulse;
}

// The linear impulse is applied once, when all the rows have been solved.
INLINE void put_back(F4 *rows, const BatchHead *head, Motion4 a, Motion4 b, Relative motion,
                     Vec4 impulse, bool anchored) {
  if (!anchored) {
    Vec4 linear = sub4(a.linear, scale4(impulse, head->inverse_mass[0]));
    scatter(rows, &head->offset[0], (Motion4){linear, motion.spin_a});
  }
  Vec4 linear = add4(b.linear, scale4(impulse, head->inverse_mass[1]));
  scatter(rows, &head->offset[1], (Motion4){linear, motion.spin_b});
}

// A contact may not pull. Returns the change.
INLINE F4 add_impulse(ContactPoints *point, const BatchHead *head, Relative *motion, F4 wanted,
                      bool anchored) {
  F4 change = max4(wanted, 0.0F - point->impulse);
  point->impulse += change;
  turn_bodies(motion, head, point->lever, change, anchored);
  return change;
}

// The second point's speed, once the first has had an impulse. Taken from the motion before that,
// most of it need not wait for the impulse.
INLINE F4 second_speed(const ContactBatch *batch, Relative before, F4 impulse, bool anchored) {
  const BatchHead *head = &batch->head;
  const F4 *first = batch->points[0].lever;
  const F4 *second = batch->points[1].lever;
  F4 coupling = head->inverse_mass[1] + head->inverse_inertia[1] * first[1] * second[1];
  if (!anchored) {
    coupling += head->inverse_mass[0] + head->inverse_inertia[0] * first[0] * second[0];
  }
  return at_levers(before, second) + coupling * impulse;
}

INLINE void add_moments(F4 moments[2], const F4 lever[2], F4 impulse) {
  moments[0] += lever[0] * impulse;
  moments[1] += lever[1] * impulse;
}

// Gives one side's bodies an impulse, and a moment about their centres.
INLINE void give(F4 *rows, const BatchHead *head, int32_t side, Vec4 impulse, F4 moment) {
  Quad each = motion_rows(
      (Motion4){scale4(impulse, head->inverse_mass[side]), moment * head->inverse_inertia[side]});
#pragma GCC unroll 4
  for (int32_t lane = 0; lane < LANES; lane++) {
    F4 *row = row_at(rows, &head->offset[side], lane);
    *row = side ? *row + (&each.x)[lane] : *row - (&each.x)[lane];
  }
}

F4 lanes_prepare(ContactBatch *batch, F4 rolling_impulse, StepContext *context, Softness soft) {
  BatchHead *head = &batch->head;
  F4 friction = 0.0F - batch->friction_impulse;
  F4 moments[2] = {batch->tangent_lever[0] * friction - rolling_impulse,
                   batch->tangent_lever[1] * friction - rolling_impulse};
  batch->friction_mass = inverse_or_zero4(response_at_levers(head, batch->tangent_lever));
  F4 pressure = splat(0.0F);
  F4 deepest = batch->total = pressure;
  bool anchored = batch->parts & CONTACTS_ANCHORED;
  float sagging = sag_time(soft);
  for (int32_t i = 0; i < (batch->parts & CONTACTS_PAIRED ? 2 : 1); i++) {
    ContactPoints *point = &batch->points[i];
    F4 response = response_at_levers(head, point->lever);
    point->mass = inverse_or_zero4(response);
    // Pushing against a deep overlap would store energy in the contact, and throw the bodies. So it
    // is shown only the sag that its load explains.
    F4 sag = point->impulse * response * sagging;
    F4 shown = anchored ? min4(sag, DEEPEST_SAG * batch->size) : sag;
    F4 excess = 0.0F - point->first_separation - shown;
    F4 hidden = keep(excess > shown + OVERLAP_BAND * batch->size, excess);
    point->separation = point->first_separation += hidden;
    deepest = max4(deepest, hidden);
    pressure -= point->impulse;
    add_moments(moments, point->lever, 0.0F - point->impulse);
  }
  Vec4 impulse = rotate4(batch->normal, (Vec4){pressure, friction});
  F4 *baseline = context->baseline.at;
  if (!anchored) {
    give(baseline, head, 0, impulse, moments[0]);
  }
  give(baseline, head, 1, impulse, moments[1]);
  return deepest;
}

static void apply_at_levers(const ContactBatch *batch, F4 *rows, const F4 lever[2], F4 impulse) {
  const BatchHead *head = &batch->head;
  give(rows, head, 0, scale4(batch->normal, impulse), lever[0] * impulse);
  give(rows, head, 1, scale4(batch->normal, impulse), lever[1] * impulse);
}

// Each impact is whole in itself, so none adds energy, and none enters the warm start.
INLINE void bounce(ContactBatch *batch, StepContext *context, F4 restitution, F4 least_speed) {
  float h = context->h;
  const BatchHead *head = &batch->head;
  const ContactPoints *points = batch->points;
  Relative motion = relative(gather(context->velocity.at, &head->offset[0]),
                             gather(context->velocity.at, &head->offset[1]), batch->normal);
  I4 meets[2];
  for (int32_t i = 0; i < 2; i++) {
    F4 speed = at_levers(motion, points[i].lever);
    meets[i] = (speed < -least_speed) & (points[i].separation + speed * h < 0.0F);
  }
  if (!any_lane(meets[0] | meets[1])) {
    return;
  }
  // Two points that both meet strike as one, at their middle.
  F4 second = keep(meets[1], pick(meets[0], splat(0.5F), splat(1.0F)));
  F4 lever[2];
  for (int32_t side = 0; side < 2; side++) {
    lever[side] = points[0].lever[side] + second * (points[1].lever[side] - points[0].lever[side]);
  }
  F4 impulse =
      keep(meets[0] | meets[1], IMPACT_IMPULSE(at_levers(motion, lever), restitution,
                                               inverse_or_zero4(response_at_levers(head, lever))));
  batch->total += impulse;
  apply_at_levers(batch, context->velocity.at, lever, impulse);
  apply_at_levers(batch, context->baseline.at, lever, impulse);
}

NOINLINE void bounce_contacts(Contacts *contacts) {
  for (int32_t i = 0; i < contacts->bouncing.count; i++) {
    const BouncingBatch *bouncing = &contacts->bouncing.at[i];
    bounce(&contacts->batches[bouncing->anchored].at[bouncing->batch], contacts->context,
           bouncing->restitution, bouncing->least_speed);
  }
}

// The collision law with e = 0, on the impulse summed over the sub-step, and softened.
INLINE F4 push_point(ContactBatch *batch, ContactPoints *point, Relative *motion, F4 speed,
                     F4 inverse_h, Softness soft, bool anchored) {
  // All of an open separation may close, and a share of an overlap must be undone.
  F4 allowed = max4(point->separation * inverse_h, point->separation * soft.rate);
  F4 mass = soft.scale * point->mass;
  F4 wanted = ((soft.scale - 1.0F) * point->impulse - mass * allowed) - mass * speed;
  if (anchored) {
    F4 room = max4(point->separation + DEEPEST_SAG * batch->size, splat(0.0F));
    wanted = max4(wanted, -point->mass * (speed + room * inverse_h));
  }
  return add_impulse(point, &batch->head, motion, wanted, anchored);
}

// Returns the change in the pressure.
INLINE F4 push(ContactBatch *batch, F4 *velocity, F4 inverse_h, Softness soft, bool anchored) {
  const BatchHead *head = &batch->head;
  ContactPoints *points = batch->points;
  Motion4 a = gather(velocity, &head->offset[0]);
  Motion4 b = gather(velocity, &head->offset[1]);
  Relative before = relative(a, b, batch->normal);
  Relative motion = before;
  F4 change = push_point(batch, &points[0], &motion, at_levers(before, points[0].lever), inverse_h,
                         soft, anchored);
  if (batch->parts & CONTACTS_PAIRED) {
    change += push_point(batch, &points[1], &motion, second_speed(batch, before, change, anchored),
                         inverse_h, soft, anchored);
  }
  put_back(velocity, head, a, b, motion, scale4(batch->normal, change), anchored);
  return change;
}

// An echo needs a mass behind the lane that it does not know of: a heavy body, or a mechanism. It
// throws that back only if it is not buried too.
uint32_t echo_parts(const BatchHead *head, const I4 flags[2]) {
  uint32_t bits = 0;
  for (int32_t side = 0; side < 2; side++) {
    I4 buried = has_flag(flags[side], SOLVER_BURIED);
    F4 ratio = pick(buried, splat(UNBURIED_MASS_RATIO), splat(ECHO_MASS_RATIO));
    I4 massive = (head->inverse_mass[!side] > ratio * head->inverse_mass[side]) |
                 (~buried & has_flag(flags[side], SOLVER_EXACT));
    bits |= lane_bits(massive & has_flag(flags[side], SOLVER_DYNAMIC) &
                      ~has_flag(flags[side], SOLVER_UNDAMPED))
            << LANES * side;
  }
  return bits * CONTACTS_ECHO_UNIT;
}

// A lane that is not `unloading` is taking a blow, which the next sub-step would give again. If its
// body is calm or driven, it is only taking up a load.
static NOINLINE void note_jolted(Contacts *contacts, const ContactBatch *batch, uint32_t ends,
                                 uint32_t unloading) {
  StepContext *context = contacts->context;
  for (; ends; ends &= ends - 1) {
    int32_t lane = first_lane(ends) % LANES;
    int32_t slot = offset_slot(&batch->head.offset[first_lane(ends) / LANES], lane);
    bool strikes = !has_flags(context, slot, SOLVER_DRIVEN) &&
                   rough_length(linear_part(context->bodies.at[slot].sweep)) * context->usual_step >
                       CALM_SPEED * context->dt * lane_of(&batch->size, lane);
    if (!has_flags(context, slot, SOLVER_UNDAMPED) && (strikes || unloading >> lane & 1)) {
      context->failed |= !PUSH(contacts->jolted, slot);
    }
  }
}

// What cannot move comes last, so that it has the last word.
NOINLINE void push_contacts(Contacts *contacts) {
  F4 *velocity = contacts->context->velocity.at;
  F4 inverse_h = splat(contacts->context->inverse_h);
#pragma GCC unroll 2
  for (int32_t anchored = 0; anchored < 2; anchored++) {
    ContactBatch *batches = contacts->batches[anchored].at;
    Softness soft = contacts->softness[anchored];
    F4 least_load = splat(ECHO_STRAIN / sag_time(contacts->softness[0]));
    F4 least_change = splat(ECHO_SPEED / contacts->context->usual_step);
    for (int32_t i = 0, count = contacts->batches[anchored].count; i < count; i++) {
      ContactBatch *batch = &batches[i];
      F4 change = push(batch, velocity, inverse_h, soft, anchored);
      if (batch->parts < CONTACTS_ECHO_UNIT) {
        continue;
      }
      F4 unit = batch->points[0].mass * batch->size;
      uint32_t jolts =
          lane_bits((abs4(change) > least_change * unit) &
                    (batch->points[0].impulse + batch->points[1].impulse > least_load * unit));
      uint32_t ends = (jolts | jolts << LANES) & batch->parts / CONTACTS_ECHO_UNIT;
      if (ends) {
        note_jolted(contacts, batch, ends, lane_bits(change < 0.0F));
      }
    }
  }
}

// Coulomb's law, and its like for rolling: stops `slip` if an impulse within `most` can.
INLINE F4 resist(F4 *impulse, F4 mass, F4 slip, F4 most) {
  F4 old = *impulse;
  *impulse = clamp4(old - mass * slip, -most, most);
  return *impulse - old;
}

INLINE void resist_rolling(const BatchHead *head, ContactSurface *surface, Relative *motion,
                           F4 pressure) {
  F4 mass = inverse_or_zero4(head->inverse_inertia[0] + head->inverse_inertia[1]);
  F4 change = resist(&surface->rolling_impulse, mass, motion->spin_b - motion->spin_a,
                     surface->rolling * pressure);
  motion->spin_a -= head->inverse_inertia[0] * change;
  motion->spin_b += head->inverse_inertia[1] * change;
}

// A point that is still apart is not slowed ahead of time, so that its blow falls in one sub-step.
INLINE F4 relax_point(ContactPoints *point, const BatchHead *head, Relative *motion, F4 speed,
                      F4 inverse_h, bool anchored) {
  F4 separation = point->separation;
  F4 mass = keep((separation <= 0.0F) | (point->impulse > 0.0F), point->mass);
  F4 least_speed = min4(splat(0.0F), separation * -inverse_h);
  return add_impulse(point, head, motion, mass * (least_speed - speed), anchored);
}

INLINE void relax(ContactBatch *batch, ContactSurface *surfaces, F4 *velocity, F4 *travel,
                  F4 inverse_h, bool anchored, bool paired) {
  const BatchHead *head = &batch->head;
  Relative moved =
      relative(gather(travel, &head->offset[0]), gather(travel, &head->offset[1]), batch->normal);
  // These are stored first, which frees the registers that they take.
  for (int32_t i = 0; i < 1 + paired; i++) {
    ContactPoints *point = &batch->points[i];
    point->separation = point->first_separation + at_levers(moved, point->lever);
  }
  Motion4 a = gather(velocity, &head->offset[0]);
  Motion4 b = gather(velocity, &head->offset[1]);
  Relative motion = relative(a, b, batch->normal);
  F4 slide = cross4(batch->normal, sub4(b.linear, a.linear));

  ContactPoints *points = batch->points;
  Relative before = motion;
  F4 change = relax_point(&points[0], head, &motion, at_levers(before, points[0].lever), inverse_h,
                          anchored);
  F4 pressure = points[0].impulse;
  if (paired) {
    change += relax_point(&points[1], head, &motion, second_speed(batch, before, change, anchored),
                          inverse_h, anchored);
    pressure += points[1].impulse;
  }
  batch->total += pressure;

  if (batch->parts & CONTACTS_SURFACE) {
    resist_rolling(head, &surfaces[batch->surface], &motion, pressure);
    slide += surfaces[batch->surface].speed;
  }
  motion.along = slide;
  F4 grip = resist(&batch->friction_impulse, batch->friction_mass,
                   at_levers(motion, batch->tangent_lever), batch->friction * pressure);
  turn_bodies(&motion, head, batch->tangent_lever, grip, anchored);
  put_back(velocity, head, a, b, motion, rotate4(batch->normal, (Vec4){change, grip}), anchored);
}

NOINLINE void relax_contacts(Contacts *contacts) {
  F4 *velocity = contacts->context->velocity.at;
  F4 *travel = contacts->context->travel.at;
  F4 inverse_h = splat(contacts->context->inverse_h);
  ContactSurface *surfaces = contacts->surfaces.at;
#pragma GCC unroll 2
  for (int32_t anchored = 0; anchored < 2; anchored++) {
    ContactBatch *batches = contacts->batches[anchored].at;
    for (int32_t i = 0, count = contacts->batches[anchored].count; i < count; i++) {
      relax(&batches[i], surfaces, velocity, travel, inverse_h, anchored,
            batches[i].parts & CONTACTS_PAIRED);
    }
  }
}
