#include "soft/solve.h"

#include "soft/constants.h"
#include "soft/contacts.h"
#include "soft/grips.h"
#include "soft/motion.h"
#include "soft/neighbourhood.h"
#include "soft/response.h"

#define MOST_SOFT_ITERATIONS 12
// After a pair's first visit in a round, only a change of this share of its settled speed is made.
#define REVISITING_SHARE 0.5F
// A pair slips when its friction comes to this share of its bound, which leaves room for rounding.
#define SLIPPING_SHARE 0.999F
// A gap that is within this share of the skin from its due is left as it is.
#define DEAD_BAND 0.5F
// An overlap is undone no faster than this times the root of the spacing, in metres a second. On
// Earth that throws a body up by a thirtieth of a spacing.
#define PARTING_SPEED 0.8F
// To undo an overlap against a force is work from nowhere, so that with a dynamic rigid body waits
// until a blow is over. Its rate is halved by a force that gives the heavier body this, in m/s^2.
#define BEARABLE_ACCELERATION 40.0F

INLINE void turn_and_push(const SoftScratch *scratch, Mover *mover, Vec arm, Vec impulse) {
  push_whole(scratch, mover, point_jacobian(arm, impulse));
}

INLINE Vec impulse_of(Vec normal, float along_normal, float along_tangent) {
  return rotate(normal, vec(along_normal, along_tangent));
}

NOINLINE void warm_start(SoftScratch *scratch) {
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    const NearPair *pair = &scratch->pairs.at[i];
    for (int32_t k = 0; k < pair->row.contact_count; k++) {
      PointContact *contact = &scratch->contacts.at[pair->row.first_contact + k];
      if (contact->normal_impulse == 0.0F) {
        continue;
      }
      Mover *point = mover_of(scratch, pair, contact->flipped);
      Mover *surface = mover_of(scratch, pair, !contact->flipped);
      Vec impulse = impulse_of(contact->normal, contact->normal_impulse, contact->friction_impulse);
      turn_and_push(scratch, point, contact->arms[0], impulse);
      turn_and_push(scratch, surface, contact->arms[1], neg(impulse));
      point->load += contact->normal_impulse * point->response[0];
      surface->load += contact->normal_impulse * surface->response[0];
      if (point->model) {
        Vec *to = &as_vecs(point->model->impulses)[contact->nodes[0]];
        *to = add_scaled(*to, impulse, point->response[0]);
      }
      if (surface->model) {
        Vec *to = as_vecs(surface->model->impulses);
        float end = contact->along * surface->response[0];
        to[contact->nodes[1]] =
            add_scaled(to[contact->nodes[1]], neg(impulse), surface->response[0] - end);
        to[contact->nodes[2]] = add_scaled(to[contact->nodes[2]], neg(impulse), end);
      }
    }
  }
  for (int32_t i = 0; i < scratch->welds.count; i++) {
    warm_start_weld(scratch, &scratch->welds.at[i]);
  }
}

INLINE float skin_of(const NearPair *pair, const PointContact *contact) {
  return contact->nodes[0] == NO_NODE ? 0.0F : pair->skin;
}

static void prepare_pair(const SoftScratch *scratch, NearPair *pair) {
  float inverse_h = 1.0F / scratch->h;
  const Mover *other = mover_of(scratch, pair, 1);
  float response = minf(mover_of(scratch, pair, 0)->response[0], other->response[0]);
  float easing = other->model ? 0.0F : response * inverse_h / BEARABLE_ACCELERATION;
  float slop = TOUCH_SLOP * pair->spacing;
  float band = DEAD_BAND * pair->skin;
  float parting = PARTING_SPEED * rootf(pair->spacing);
  pair->prepared = scratch->round;
  pair->settled = settled_speed(scratch, pair->movers, pair->spacing);
  for (int32_t k = 0; k < pair->row.contact_count; k++) {
    PointContact *contact = &scratch->contacts.at[pair->row.first_contact + k];
    const Mover *point = mover_of(scratch, pair, contact->flipped);
    const Mover *surface = mover_of(scratch, pair, !contact->flipped);
    Vec velocity = unrotate(contact->normal, contact_velocity(point, surface, contact));
    float gap = contact->gap - skin_of(pair, contact);
    // A contact that presses closes its gap gently, and not at all within the dead band, or the
    // iteration's errors would rattle it.
    float gentle = minf(gap, contact->normal_impulse > 0.0F ? slop : 0.0F);
    float rate = minf(CORRECTION_RATE / (1.0F + contact->normal_impulse * easing), inverse_h);
    float error = gentle - clampf(gentle, -band, band);
    contact->normal_speed = velocity.x + maxf(error * rate, -parting) + (gap - gentle) * inverse_h;
    contact->tangent_speed = velocity.y + pair->surface_speed;
    if (point->model) {
      contact->local_normals[0] = unrotate(point->model->turn, contact->normal);
    }
    if (surface->model) {
      contact->local_normals[1] = unrotate(surface->model->turn, contact->normal);
    }
    if (other->revised != pair->revised) {
      contact->compliance[0] = 0.0F;
    }
  }
  pair->revised = other->revised;
}

// The compliances along a normal, between it and the tangent, and along the tangent.
INLINE F4 resolved(F4 answers, Vec normal) {
  float mixed = 0.5F * (answers[1] + answers[2]);
  F4 squares = {normal.x * normal.x, normal.x * normal.y, normal.y * normal.y};
  float along = answers[0] * squares[0] + 2.0F * mixed * squares[1] + answers[3] * squares[2];
  return (F4){along, (answers[3] - answers[0]) * squares[1] + mixed * (squares[0] - squares[2]),
              answers[0] + answers[3] - along};
}

INLINE F4 rigid_compliance(const Mover *mover, Vec arm, Vec normal) {
  F4 along = point_jacobian(arm, normal);
  F4 across = point_jacobian(arm, left_of(normal));
  F4 pressed = times3(&mover->yielding, along);
  return (F4){motion_dot(pressed, along), motion_dot(pressed, across),
              motion_dot(times3(&mover->yielding, across), across)};
}

// False if memory cannot grow.
static bool find_compliance(const Mover *point, const Mover *surface, PointContact *contact) {
  const int32_t *nodes = contact->nodes;
  if ((point->model && !has_node_columns(point->model, nodes[0])) ||
      (surface->model && !(has_node_columns(surface->model, nodes[1]) &&
                           has_node_columns(surface->model, nodes[2])))) {
    return false;
  }
  F4 sum = splat(0.0F);
  if (point != surface) {
    sum = rigid_compliance(point, contact->arms[0], contact->normal) +
          rigid_compliance(surface, contact->arms[1], contact->normal);
  }
  if (point->model) {
    sum += point->response[0] *
           resolved(point->model->compliances[nodes[0]].own, contact->local_normals[0]);
  }
  const SoftModel *model = surface->model;
  if (model) {
    float end = contact->along;
    float start = 1.0F - end;
    F4 answers = start * start * model->compliances[nodes[1]].own +
                 2.0F * start * end * model->compliances[nodes[2]].previous +
                 end * end * model->compliances[nodes[2]].own;
    if (point == surface) {
      answers -= 2.0F * (start * answer(model, nodes[1], nodes[0]) +
                         end * answer(model, nodes[2], nodes[0]));
    }
    sum += surface->response[0] * resolved(answers, contact->local_normals[1]);
  }
  contact->compliance[0] = sum[0];
  contact->compliance[1] = sum[1];
  contact->compliance[2] = sum[2];
  // Rounding can leave nothing between two nodes that are glued together.
  return minf(sum[0], sum[2]) > 1e-6F * (point->model ? point : surface)->response[0];
}

INLINE int32_t tracked_pairs(const SoftModel *model) {
  return model->cluster_count ? model->pair_count : model->outline_count / 2;
}

INLINE SoftModel *deforming(Mover *mover) {
  SoftModel *model = mover->model;
  if (!mover->deformed) {
    mover->deformed = true;
    prefetch_columns(model, 0, tracked_pairs(model));
  }
  return model;
}

INLINE void push_node(Mover *mover, int32_t node, Vec impulse) {
  SoftModel *model = deforming(mover);
  const F4 *columns = node_columns(model, node);
  F4 *gained = model->gained;
  for (int32_t i = 0, count = tracked_pairs(model); i < count; i++) {
    gained[i] += impulse.x * columns[2 * i] + impulse.y * columns[2 * i + 1];
  }
  as_vecs(model->impulses)[node] = add(as_vecs(model->impulses)[node], impulse);
}

INLINE void push_edge(Mover *mover, const PointContact *contact, Vec impulse) {
  SoftModel *model = deforming(mover);
  Vec end = scale(impulse, contact->along);
  Vec start = sub(impulse, end);
  const F4 *first = node_columns(model, contact->nodes[1]);
  const F4 *second = node_columns(model, contact->nodes[2]);
  F4 *gained = model->gained;
  for (int32_t i = 0, count = tracked_pairs(model); i < count; i++) {
    gained[i] += (start.x * first[2 * i] + start.y * first[2 * i + 1]) +
                 (end.x * second[2 * i] + end.y * second[2 * i + 1]);
  }
  Vec *impulses = as_vecs(model->impulses);
  impulses[contact->nodes[1]] = add(impulses[contact->nodes[1]], start);
  impulses[contact->nodes[2]] = add(impulses[contact->nodes[2]], end);
}

INLINE float friction_of(const NearPair *pair) {
  return pair->row.slipping ? pair->friction : pair->static_friction;
}

// Returns the change of speed that it made.
INLINE float solve_contact(const SoftScratch *scratch, const NearPair *pair, Mover *point,
                           Mover *surface, PointContact *contact, float negligible) {
  Vec speed = unrotate(contact->normal, sub(velocity_at(point->change, contact->arms[0]),
                                            velocity_at(surface->change, contact->arms[1])));
  speed = add(speed, vec(contact->normal_speed, contact->tangent_speed));
  if (point->model) {
    Vec gained = as_vecs(point->model->gained)[contact->nodes[0]];
    speed = add(speed, unrotate(contact->local_normals[0], gained));
  }
  if (surface->model) {
    const Vec *gains = as_vecs(surface->model->gained);
    Vec gained = lerp(gains[contact->nodes[1]], gains[contact->nodes[2]], contact->along);
    speed = sub(speed, unrotate(contact->local_normals[1], gained));
  }
  if (contact->normal_impulse == 0.0F && speed.x >= 0.0F) {
    return 0.0F;
  }
  float *compliance = contact->compliance;
  if (compliance[0] == 0.0F && !find_compliance(point, surface, contact)) {
    compliance[0] = contact->normal_impulse = contact->friction_impulse = 0.0F;
    return 0.0F;
  }
  float normal = maxf(contact->normal_impulse - speed.x / compliance[0], 0.0F);
  float pressed = normal - contact->normal_impulse;
  float grip = is_buried_pair(pair) ? 0.0F : friction_of(pair) * normal;
  float friction = clampf(
      contact->friction_impulse - (speed.y + compliance[1] * pressed) / compliance[2], -grip, grip);
  float rubbed = friction - contact->friction_impulse;
  float changed = absf(pressed) * compliance[0] + absf(rubbed) * compliance[2];
  if (!(changed > negligible)) {
    return 0.0F;
  }
  contact->normal_impulse = normal;
  contact->friction_impulse = friction;
  Vec impulse = impulse_of(contact->normal, pressed, rubbed);
  turn_and_push(scratch, point, contact->arms[0], impulse);
  turn_and_push(scratch, surface, contact->arms[1], neg(impulse));
  if (point->model) {
    push_node(point, contact->nodes[0],
              scale(impulse_of(contact->local_normals[0], pressed, rubbed), point->response[0]));
  }
  if (surface->model) {
    push_edge(surface, contact,
              scale(impulse_of(contact->local_normals[1], pressed, rubbed), -surface->response[0]));
  }
  return changed;
}

// Returns whether any mover is left unsettled.
static bool iterate(SoftScratch *scratch) {
  int32_t iteration = scratch->iteration++;
  bool unsettled = false;
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    NearPair *pair = &scratch->pairs.at[i];
    Mover *movers[] = {mover_of(scratch, pair, 0), mover_of(scratch, pair, 1)};
    if (!pair->row.contact_count || maxi(movers[0]->unsettled, movers[1]->unsettled) < iteration) {
      continue;
    }
    float negligible = NEGLIGIBLE_SPEED * pair->spacing;
    if (pair->prepared == scratch->round) {
      negligible = maxf(negligible, REVISITING_SHARE * pair->settled);
    }
    if (pair->prepared != scratch->round || pair->revised != movers[1]->revised) {
      prepare_pair(scratch, pair);
    }
    float changed = 0.0F;
    PointContact *contact = &scratch->contacts.at[pair->row.first_contact];
    for (int32_t left = pair->row.contact_count; left > 0; left--, contact++) {
      changed = maxf(changed, solve_contact(scratch, pair, movers[contact->flipped],
                                            movers[!contact->flipped], contact, negligible));
    }
    if (changed > pair->settled) {
      unsettled = true;
      unsettle(movers[0], iteration + 1);
      unsettle(movers[1], iteration + 1);
    }
  }
  for (int32_t i = 0; i < scratch->welds.count; i++) {
    unsettled |= solve_weld(scratch, &scratch->welds.at[i], iteration);
  }
  return solve_neighbourhoods(scratch) || unsettled;
}

NOINLINE void solve_round(SoftScratch *scratch) {
  scratch->round++;
  for (int32_t left = MOST_SOFT_ITERATIONS; left > 0 && iterate(scratch);) {
    left--;
  }
  scratch->iteration++; // what is still unsettled stays so
  for (int32_t i = 0; i < scratch->movers.count; i++) {
    Mover *mover = &scratch->movers.at[i];
    if (mover->deformed) {
      apply_gains(mover);
    }
    mover->velocity += mover->change;
    mover->change = splat(0.0F);
    if (!mover->model) {
      mover->surprise = furthest_move(mover->velocity - mover->searched,
                                      scratch->world->bodies.at[mover->body].max_extent);
    }
  }
}

static void hold_back(const SoftScratch *scratch, const NearPair *pair,
                      const PointContact *contact) {
  const Mover *point = mover_of(scratch, pair, contact->flipped);
  const Mover *surface = mover_of(scratch, pair, !contact->flipped);
  float end =
      contact->gap + scratch->h * dot(contact_velocity(point, surface, contact), contact->normal);
  float least = contact->flipped ? -TOUCH_SLOP * pair->spacing : 0.4F * pair->skin;
  float missing = (minf(contact->gap, least) - end) / scratch->h;
  if (!(missing > 0.0F)) {
    return;
  }
  if (!contact->flipped) {
    Vec *velocity = &as_vecs(point->model->velocities)[contact->nodes[0]];
    *velocity = add_scaled(*velocity, contact->normal, missing);
    return;
  }
  Vec *velocities = as_vecs(surface->model->velocities);
  float shares[] = {1.0F - contact->along, contact->along};
  missing /= shares[0] * shares[0] + shares[1] * shares[1];
  for (int32_t i = 0; i < 2; i++) {
    Vec *velocity = &velocities[contact->nodes[1 + i]];
    *velocity = add_scaled(*velocity, contact->normal, -shares[i] * missing);
  }
}

// The pair's point and normal are those of its sub-step with the greatest impulse.
static void locate(const SoftScratch *scratch, NearPair *pair) {
  const Mover *first = mover_of(scratch, pair, 0);
  Vec arm = vec(0.0F, 0.0F);
  Vec normal = vec(0.0F, 0.0F);
  float total = 0.0F;
  for (int32_t k = 0; k < pair->row.contact_count; k++) {
    const PointContact *contact = &scratch->contacts.at[pair->row.first_contact + k];
    float weight = pair->greatest_impulse > 0.0F ? contact->normal_impulse
                                                 : (float)(contact->gap <= pair->least_gap);
    arm = add_scaled(arm, contact->arms[contact->flipped], weight);
    normal = add_scaled(normal, contact->normal, contact->flipped ? weight : -weight);
    total += weight;
  }
  pair->row.contact.point =
      add(first->origin, add_scaled(first->center, arm, inverse_or_zero(total)));
  pair->row.contact.normal = normal;
}

NOINLINE void finish_contacts(SoftScratch *scratch) {
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    NearPair *pair = &scratch->pairs.at[i];
    Mover *movers[] = {mover_of(scratch, pair, 0), mover_of(scratch, pair, 1)};
    pair->near = pair->row.contact_count > 0;
    pair->least_gap = HUGE_FLOAT;
    if (!pair->near) {
      continue;
    }
    float total = 0.0F;
    float rubbed = 0.0F;
    for (int32_t k = 0; k < pair->row.contact_count; k++) {
      const PointContact *contact = &scratch->contacts.at[pair->row.first_contact + k];
      if (!can_move(movers[1])) {
        hold_back(scratch, pair, contact);
      }
      total += contact->normal_impulse;
      rubbed += contact->friction_impulse;
      pair->least_gap = minf(pair->least_gap, contact->gap);
      Vec impulse = impulse_of(contact->normal, contact->normal_impulse, contact->friction_impulse);
      pair->row.force = add_scaled(pair->row.force, impulse, contact->flipped ? -1.0F : 1.0F);
    }
    pair->row.slipping = absf(rubbed) >= SLIPPING_SHARE * friction_of(pair) * total;
    pair->row.contact.impulse += total;
    if (total >= pair->greatest_impulse) {
      pair->greatest_impulse = total;
      locate(scratch, pair);
    }
    for (int32_t side = 0; side < 2 && movers[0] != movers[1]; side++) {
      movers[side]->linked = true;
      movers[side]->pushed |= total > 0.0F;
    }
  }
}
