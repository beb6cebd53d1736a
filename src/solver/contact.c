#include "solver/contact.h"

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

// The collision law with e = 0, on the impulse summed over the sub-step, which may not pull.
INLINE F4 solve_point(ContactPoints *point, const BatchHead *head, Relative *motion, F4 allowed,
                      F4 softness, bool soft, bool anchored) {
  F4 rigid = point->impulse - point->mass * (at_levers(*motion, point->lever) + allowed);
  F4 impulse = max4(splat(0.0F), soft ? softness * rigid : rigid);
  F4 change = impulse - point->impulse;
  point->impulse = impulse;
  turn_bodies(motion, head, point->lever, change, anchored);
  return change;
}

INLINE F4 linear_response(const BatchHead *head, bool anchored) {
  return anchored ? head->inverse_mass[1] : head->inverse_mass[0] + head->inverse_mass[1];
}

// Pushing against a deep overlap would store energy in the contact, and throw the bodies. So it is
// shown only the sag that its load explains.
INLINE F4 hide_overlap(ContactPoints *point, F4 response, const Pace *pace, bool anchored) {
  F4 sag = sag_under(point->impulse * response, anchored ? pace->anchored : pace->contact);
  I4 deep = point->first_separation < (pace->stiffened ? -sag : -2.0F * sag - OVERLAP_BAND);
  F4 hidden = keep(deep, max4(-point->first_separation - sag - MENDED_ERROR, splat(0.0F)));
  point->separation = point->first_separation += hidden;
  return hidden;
}

void contacts_prepare(ContactBatch *batch, const Motions *motions, const Pace *pace) {
  BatchHead *head = &batch->head;
  I4 paired = (batch->points[1].first_separation < FAR_SEPARATION) & (head->owner != 0);
  head->parts |= (any_lane(paired) ? CONTACTS_PAIRED : 0U) |
                 (any_lane(head->inverse_mass[0] > 0.0F) ? 0U : CONTACTS_ANCHORED);
  Motion4 a = gather(motions->unbound, &head->offset[0]);
  Motion4 b = gather(motions->unbound, &head->offset[1]);
  Relative motion = {.spin_a = a.angular, .spin_b = b.angular};
  F4 pressure = splat(0.0F);
  bool anchored = head->parts & CONTACTS_ANCHORED;
  for (int32_t i = 0; i < (head->parts & CONTACTS_PAIRED ? 2 : 1); i++) {
    ContactPoints *point = &batch->points[i];
    F4 response = response_at_levers(head, point->lever);
    point->mass = inverse_or_zero4(response);
    point->impulse *= pace->h;
    batch->hidden = max4(batch->hidden, hide_overlap(point, response, pace, anchored));
    pressure += point->impulse;
    turn_bodies(&motion, head, point->lever, -point->impulse, false);
  }
  batch->friction_mass = inverse_or_zero4(response_at_levers(head, batch->tangent_lever));
  batch->friction_impulse *= pace->h;
  turn_bodies(&motion, head, batch->tangent_lever, -batch->friction_impulse, false);
  if (head->parts & CONTACTS_SURFACE) {
    F4 direct[2] = {splat(1.0F), splat(1.0F)};
    batch->rolling_impulse *= pace->h;
    turn_bodies(&motion, head, direct, -batch->rolling_impulse, false);
  }
  Vec4 impulse = rotate4(batch->normal, (Vec4){-pressure, -batch->friction_impulse});
  put_back(motions->unbound, head, a, b, motion, impulse, anchored);
}

// The closing speed that a gap allows: all of an open one, and a share of an overlap, reversed.
INLINE F4 pushing_allowance(F4 separation, F4 inverse_h, F4 rate) {
  return max4(max4(separation * inverse_h, separation * rate), splat(-MOST_PUSH_SPEED));
}

INLINE void push(ContactBatch *batch, F4 *velocity, F4 inverse_h, Softness soft, bool anchored) {
  const BatchHead *head = &batch->head;
  Motion4 a = gather(velocity, &head->offset[0]);
  Motion4 b = gather(velocity, &head->offset[1]);
  Relative motion = relative(a, b, batch->normal);
  ContactPoints *points = batch->points;
  F4 allowed = pushing_allowance(points[0].separation, inverse_h, splat(soft.rate));
  F4 change = solve_point(&points[0], head, &motion, allowed, splat(soft.scale), true, anchored);
  if (head->parts & CONTACTS_PAIRED) {
    motion.along += linear_response(head, anchored) * change;
    allowed = pushing_allowance(points[1].separation, inverse_h, splat(soft.rate));
    change += solve_point(&points[1], head, &motion, allowed, splat(soft.scale), true, anchored);
  }
  put_back(velocity, head, a, b, motion, scale4(batch->normal, change), anchored);
}

NOINLINE void contacts_push(ContactBatch *batches, const int32_t *order, int32_t count,
                            const Motions *motions, const Pace *pace) {
  F4 *velocity = motions->velocity;
  F4 inverse_h = splat(pace->inverse_h);
  for (int32_t i = 0; i < count; i++) {
    ContactBatch *batch = &batches[order[i]];
    if (batch->head.parts & CONTACTS_ANCHORED) {
      push(batch, velocity, inverse_h, pace->anchored, true);
    } else {
      push(batch, velocity, inverse_h, pace->contact, false);
    }
  }
}

INLINE void measure_separations(ContactBatch *batch, F4 *travel) {
  const BatchHead *head = &batch->head;
  Relative moved =
      relative(gather(travel, &head->offset[0]), gather(travel, &head->offset[1]), batch->normal);
  ContactPoints *points = batch->points;
  points[0].separation = points[0].first_separation + at_levers(moved, points[0].lever);
  if (head->parts & CONTACTS_PAIRED) {
    points[1].separation = points[1].first_separation + at_levers(moved, points[1].lever);
  }
}

// Coulomb's law, and its like for rolling: stops `slip` if an impulse within `most` can.
INLINE F4 resist(F4 *impulse, F4 mass, F4 slip, F4 most) {
  F4 old = *impulse;
  *impulse = clamp4(old - mass * slip, -most, most);
  return *impulse - old;
}

INLINE void resist_rolling(ContactBatch *batch, Relative *motion, F4 pressure) {
  const BatchHead *head = &batch->head;
  F4 mass = inverse_or_zero4(head->inverse_inertia[0] + head->inverse_inertia[1]);
  F4 change = resist(&batch->rolling_impulse, mass, motion->spin_b - motion->spin_a,
                     batch->rolling * pressure);
  motion->spin_a -= head->inverse_inertia[0] * change;
  motion->spin_b += head->inverse_inertia[1] * change;
}

INLINE void relax(ContactBatch *batch, F4 *velocity, F4 inverse_h, bool anchored) {
  const BatchHead *head = &batch->head;
  Motion4 a = gather(velocity, &head->offset[0]);
  Motion4 b = gather(velocity, &head->offset[1]);
  Relative motion = relative(a, b, batch->normal);
  F4 slide = cross4(batch->normal, sub4(b.linear, a.linear));
  F4 zero = splat(0.0F);
  F4 ahead = inverse_h * batch->wariness;

  ContactPoints *points = batch->points;
  F4 allowed = max4(zero, points[0].separation) * ahead;
  F4 change = solve_point(&points[0], head, &motion, allowed, zero, false, anchored);
  F4 pressure = points[0].impulse;
  if (head->parts & CONTACTS_PAIRED) {
    motion.along += linear_response(head, anchored) * change;
    allowed = max4(zero, points[1].separation) * ahead;
    change += solve_point(&points[1], head, &motion, allowed, zero, false, anchored);
    pressure += points[1].impulse;
  }
  batch->total += pressure;

  if (head->parts & CONTACTS_SURFACE) {
    resist_rolling(batch, &motion, pressure);
    slide += batch->surface_speed;
  }
  motion.along = slide;
  F4 grip = resist(&batch->friction_impulse, batch->friction_mass,
                   at_levers(motion, batch->tangent_lever), batch->friction * pressure);
  turn_bodies(&motion, head, batch->tangent_lever, grip, anchored);
  put_back(velocity, head, a, b, motion, rotate4(batch->normal, (Vec4){change, grip}), anchored);
}

NOINLINE void contacts_relax(ContactBatch *batches, const int32_t *order, int32_t count,
                             const Motions *motions, const Pace *pace) {
  F4 *velocity = motions->velocity;
  F4 *travel = motions->travel;
  F4 inverse_h = splat(pace->inverse_h);
  for (int32_t i = 0; i < count; i++) {
    ContactBatch *batch = &batches[order[i]];
    measure_separations(batch, travel);
    if (batch->head.parts & CONTACTS_ANCHORED) {
      relax(batch, velocity, inverse_h, true);
    } else {
      relax(batch, velocity, inverse_h, false);
    }
  }
}
