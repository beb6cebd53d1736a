#include "soft/neighbourhood.h"

#include "geometry/tolerances.h"
#include "motion/present.h"
#include "motion/ratings.h"
#include "soft/coupling.h"
#include "solver/newton.h"
#include "state/links.h"

// A neighbourhood grows through contacts to the first number of bodies, and through joints to the
// second. What lies beyond is expected to do what it did in the last sub-step.
#define CONTACT_REACH 24
#define JOINT_REACH 64
// A contact gets rows within this share of its size, and twice the way of a sub-step.
#define ROW_MARGIN 0.5F
// The active rows can cycle. After this many changes, the iteration takes the members to be free.
// That is the most that they can yield, so it then approaches the answer without overshooting.
#define MOST_CHANGES 6

// The place of a body in the last neighbourhood.
static int32_t place_of(const SoftScratch *scratch, int32_t body) {
  const Mover *mover = find_mover(scratch, body);
  return mover && mover->neighbourhood == scratch->neighbourhoods.count ? mover->place
                                                                        : FIXED_PLACE;
}

// Makes a body a member if there is room. Returns whether it is one, or cannot move.
static bool reach(SoftScratch *scratch, Neighbourhood *group, int32_t index, int32_t most) {
  const Body *body = &scratch->world->bodies.at[index];
  System *system = &group->system;
  if (body->type != CAROM_DYNAMIC || place_of(scratch, index) != FIXED_PLACE) {
    return true;
  }
  if (system->bodies.count >= most || !body->slot || (body->flags & BODY_SOFT)) {
    return false;
  }
  int32_t place = enlist(scratch, index);
  if (place < 0 || scratch->movers.at[place].neighbourhood ||
      !fits(scratch,
            system_reserve(system, &scratch->systems, 1, 0) && PUSH(scratch->members, place))) {
    return false;
  }
  Mover *mover = &scratch->movers.at[place];
  mover->neighbourhood = scratch->neighbourhoods.count;
  mover->place = system_add_body(system, &scratch->systems, body->mass,
                                 mover->response[2] > 0.0F ? body->inertia : 0.0F, mover->velocity);
  Vec apart = sub(mover->origin, member_of(scratch, group, 0)->origin);
  system->span = maxf(system->span, rough_length(apart) + body_length(body));
  return true;
}

// Takes in both bodies of a joint or a contact, and makes room for its rows.
static bool connect(SoftScratch *scratch, Neighbourhood *group, const int32_t bodies[2],
                    int32_t most) {
  bool linked =
      reach(scratch, group, bodies[0], most) && reach(scratch, group, bodies[1], most) &&
      fits(scratch, system_reserve(&group->system, &scratch->systems, 0, MOST_JOINT_CONSTRAINTS));
  group->open |= !linked;
  return linked;
}

static Row *add_row(SoftScratch *scratch, Neighbourhood *group, const int32_t bodies[2],
                    const F4 jacobian[2]) {
  int32_t places[2];
  F4 velocities[2];
  for (int32_t side = 0; side < 2; side++) {
    places[side] = place_of(scratch, bodies[side]);
    velocities[side] =
        rigid_motion(scratch->solver, &scratch->world->bodies.at[bodies[side]]).velocity;
  }
  return system_add_row(&group->system, &scratch->systems, places, jacobian, velocities);
}

static void add_joint(SoftScratch *scratch, Neighbourhood *group, const Joint *joint) {
  const World *world = scratch->world;
  const Body *ends[] = {&world->bodies.at[joint->body[0]], &world->bodies.at[joint->body[1]]};
  group->open |= joint->kind == CAROM_COUPLING;
  if (joint->kind == CAROM_COUPLING || (joint->flags & JOINT_BROKEN) ||
      ((ends[0]->flags | ends[1]->flags) & BODY_DISABLED) ||
      !connect(scratch, group, joint->body, JOINT_REACH)) {
    return;
  }
  JointAxis axes[JOINT_AXES];
  JointPose pose = joint_axes_now(world, scratch->solver, joint, axes);
  float h = scratch->h;
  // Tension turns a link back into line, which is geometric stiffness.
  for (int32_t side = 0; side < 2; side++) {
    int32_t place = place_of(scratch, joint->body[side]);
    if (place != FIXED_PLACE) {
      group->system.bodies.at[place].drag +=
          h * h * maxf(dot(joint->reaction[side], pose.arm[side]), 0.0F);
    }
  }
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  int32_t count = joint_constraints(
      joint, axes, (F4[]){body_response(ends[0]), body_response(ends[1])}, constraints);
  for (const JointConstraint *part = constraints; part < constraints + count; part++) {
    const JointAxis *axis = &axes[part->axis];
    Row *row = add_row(scratch, group, joint->body, axis->jacobian);
    float offset = axis->value - part->target;
    float rating = is_zero(linear_part(axis->jacobian[1])) ? joint->tuning.break_torque
                                                           : joint->tuning.break_force;
    float most = rating > 0.0F ? rating * rated_time(scratch->solver) : HUGE_FLOAT;
    row->low = maxf(part->min_force * h, -most);
    row->high = minf(part->max_force * h, most);
    if (part->part == PART_SPRING) {
      row->rigid = false;
      row->base = -h * part->stiffness * offset;
      row->stiffness = h * (part->damping + h * part->stiffness);
    } else {
      // A limit may be reached in this sub-step. Errors are left to the rigid solver.
      row->goal = part->part == PART_MOTOR
                      ? part->target
                      : (constraint_error(part, axis->value) - offset) / scratch->rigid_h;
    }
  }
}

static void add_contact(SoftScratch *scratch, Neighbourhood *group, const Contact *contact,
                        int32_t most) {
  const World *world = scratch->world;
  uint32_t flags = contact->flags;
  if ((flags & (CONTACT_PASSIVE | CONTACT_PASSING | CONTACT_DISABLED)) ||
      (flags & (CONTACT_ONE_WAY | CONTACT_TOUCHING)) == CONTACT_ONE_WAY) {
    return;
  }
  SweepPair pair = sweeps_now(world, scratch->solver, contact);
  const Sweep *sides = pair.sides;
  Touch touch = sweeps_touch(&sides[0], &sides[1]);
  float speed = length(sub(sides[1].velocity, sides[0].velocity)) +
                absf(sides[0].spin) * sides[0].max_extent +
                absf(sides[1].spin) * sides[1].max_extent;
  if (touch_separation(&touch) > ROW_MARGIN * contact->size + 2.0F * speed * scratch->rigid_h ||
      (contact_load(contact) == 0.0F &&
       find_seam(world, poses_now(scratch->solver), contact, touch.normal, touch.flags)) ||
      !connect(scratch, group, contact->body, most)) {
    return;
  }
  // The rigid solver's friction on a belt or a rolling ball is not copied, nor is a bumper's kick.
  group->open |= (flags & (CONTACT_SURFACE | CONTACT_KICKS)) != 0;
  bool rubs = contact->friction > 0.0F && !(flags & CONTACT_SURFACE);
  for (int32_t i = 0; i < touch.count + rubs; i++) {
    bool presses = i < touch.count;
    Vec point = touch.points[presses ? i : deeper_point(&touch)];
    Vec direction = presses ? touch.normal : left_of(touch.normal);
    Row *row = add_row(scratch, group, contact->body,
                       (F4[]){-point_jacobian(sub(point, sides[0].frame.position), direction),
                              point_jacobian(sub(point, sides[1].frame.position), direction)});
    row->impulse = lane_of(&contact->forces, presses ? i : 2) * scratch->h; // as in the last step
    if (presses) {
      row->low = 0.0;
      row->goal =
          minf(TOUCH_SEPARATION * contact->size - touch.separations[i], 0.0F) / scratch->rigid_h;
    } else {
      row->bounds = BOUNDS_FRICTION;
      row->partner = group->system.rows.count - 1 - touch.count;
      row->partners = (int8_t)touch.count;
      row->limit = contact->friction;
    }
  }
}

// A member that came earlier has dealt with all that it shares with later ones.
static bool is_dealt_with(const SoftScratch *scratch, int32_t other, int32_t place) {
  return is_below(place_of(scratch, other), place);
}

// As one in a tower does. A body with more neighbours spreads a load over a heap, which would be
// dear to solve.
static bool passes_load_on(const World *world, const Body *body) {
  int32_t count = 0;
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    count += (contact->flags & (CONTACT_TOUCHING | CONTACT_PASSIVE)) == CONTACT_TOUCHING &&
             world->bodies.at[contact->body[!end_side(end)]].type == CAROM_DYNAMIC;
  }
  return count <= 2;
}

static void gather(SoftScratch *scratch, int32_t first, float spacing) {
  const World *world = scratch->world;
  const Mover *seed = &scratch->movers.at[first];
  if (seed->model || !can_move(seed) || seed->neighbourhood ||
      !fits(scratch, RESERVE_MORE(scratch->neighbourhoods, 1))) {
    return;
  }
  Neighbourhood *group = &scratch->neighbourhoods.at[scratch->neighbourhoods.count++];
  *group = (Neighbourhood){.first_member = scratch->members.count,
                           .first_response = scratch->responses.count,
                           .spacing = spacing};
  System *system = &group->system;
  system_begin(system, &scratch->systems);
  reach(scratch, group, seed->body, 1);
  for (int32_t place = 0; place < system->bodies.count; place++) {
    const Body *body = &world->bodies.at[member_of(scratch, group, place)->body];
    EACH_JOINT(end, world, body) {
      const Joint *joint = &world->joints.at[end_owner(end)];
      if (!is_dealt_with(scratch, joint->body[!end_side(end)], place)) {
        add_joint(scratch, group, joint);
      }
    }
    int32_t most = place == 0 || passes_load_on(world, body) ? CONTACT_REACH : 0;
    EACH_CONTACT(end, world, body) {
      const Contact *contact = &world->contacts.at[end_owner(end)];
      if (!is_dealt_with(scratch, contact->body[!end_side(end)], place)) {
        add_contact(scratch, group, contact, most);
      }
    }
  }
  int32_t count = system->bodies.count;
  group->pushed = group->has_rows =
      system->rows.count > 0 && fits(scratch, RESERVE_MORE(scratch->responses, count * count) &&
                                                  system_close(system, &scratch->systems));
  scratch->responses.count += group->has_rows ? count * count : 0;
  for (int32_t place = 0; place < count; place++) {
    Mover *mover = member_of(scratch, group, place);
    if (!group->open) {
      mover->drift = mover->applied;
    }
    system->bodies.at[place].before = triple_of(mover->velocity + mover->drift * scratch->h);
  }
}

void gather_neighbourhoods(SoftScratch *scratch) {
  SystemStore *store = &scratch->systems;
  for (int32_t i = 0; i < scratch->members.count; i++) {
    Mover *mover = &scratch->movers.at[scratch->members.at[i]];
    mover->neighbourhood = 0;
    mover->yielding = diagonal3(mover->response);
  }
  scratch->neighbourhoods.count = scratch->members.count = scratch->responses.count = 0;
  store->bodies.count = store->rows.count = 0;
  store->matrices.pivots.count = store->matrices.blocks.count = 0;
  for (int32_t i = 0; i < scratch->welds.count; i++) {
    const int32_t *movers = scratch->welds.at[i].movers;
    gather(scratch, movers[1], scratch->movers.at[movers[0]].soft->spacing);
  }
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    const NearPair *pair = &scratch->pairs.at[i];
    if (pair->row.contact_count) {
      gather(scratch, pair->movers[1], pair->spacing);
    }
  }
  for (int32_t i = 0; i < scratch->neighbourhoods.count; i++) {
    if (scratch->neighbourhoods.at[i].has_rows) {
      system_bind(&scratch->neighbourhoods.at[i].system, store);
    }
  }
}

// The velocities that an impulse on one member gives each.
INLINE Matrix3 *responses_to(const SoftScratch *scratch, const Neighbourhood *group,
                             int32_t place) {
  return &scratch->responses.at[group->first_response + place * group->system.bodies.count];
}

void push_copy(const SoftScratch *scratch, Mover *mover, F4 impulse) {
  F4 own = mover->response * impulse;
  mover->gained += own;
  Neighbourhood *group =
      mover->neighbourhood ? &scratch->neighbourhoods.at[mover->neighbourhood - 1] : NULL;
  if (!group || !group->has_rows) {
    mover->change += own;
    return;
  }
  group->pushed = true;
  add_multiple(&group->system.bodies.at[mover->place].before, triple_of(own), 1.0);
  const Matrix3 *responses = responses_to(scratch, group, mover->place);
  for (int32_t i = 0; i < group->system.bodies.count && group->changes; i++) {
    member_of(scratch, group, i)->change += times3(&responses[i], impulse);
  }
}

static void find_responses(SoftScratch *scratch, Neighbourhood *group) {
  System *system = &group->system;
  Pivot *pivots = system->matrix.pivots.at;
  int32_t count = system->bodies.count;
  bool cycles = ++group->changes > MOST_CHANGES;
  take_newton_step(system); // for its factor
  for (int32_t place = 0; place < count; place++) {
    Mover *mover = member_of(scratch, group, place);
    if (!mover->paired) {
      continue;
    }
    Matrix3 *responses = responses_to(scratch, group, place);
    for (int32_t axis = 0; axis < 3; axis++) {
      F4 impulse = keep(((I4){0, 1, 2, 3} == axis) & (mover->response > 0.0F), splat(1.0F));
      for (int32_t i = 0; i < count; i++) {
        pivots[i].value = triple_of(i == place ? impulse : splat(0.0F));
      }
      cholesky_solve(&system->matrix);
      for (int32_t i = 0; i < count; i++) {
        F4 free = i == place ? mover->response * impulse : splat(0.0F);
        responses[i].rows[axis] = cycles ? free : motion_from(pivots[i].value);
      }
    }
    mover->yielding = responses[place];
    mover->revised = scratch->iteration;
  }
}

static uint32_t hash_active_rows(const System *system) {
  uint32_t hash = 1;
  for (int32_t i = 0; i < system->rows.count; i++) {
    hash = 0x9E3779B1U * hash + (system->rows.at[i].state == ROW_ACTIVE);
  }
  return hash;
}

bool solve_neighbourhoods(SoftScratch *scratch) {
  bool unsettled = false;
  for (int32_t i = 0; i < scratch->neighbourhoods.count; i++) {
    Neighbourhood *group = &scratch->neighbourhoods.at[i];
    System *system = &group->system;
    if (!group->pushed) {
      continue;
    }
    group->pushed = false;
    system->iterations = 0;
    system->speed = group->spacing;
    system_solve(system, NEGLIGIBLE_SPEED);
    for (int32_t place = 0; place < system->bodies.count; place++) {
      Mover *mover = member_of(scratch, group, place);
      F4 change = system_velocity(system, place) - mover->velocity;
      float extent = scratch->world->bodies.at[mover->body].max_extent;
      if (furthest_move(change - mover->change, extent) > SETTLED_SPEED * group->spacing) {
        unsettled = true;
        unsettle(mover, scratch->iteration);
      }
      mover->change = change;
    }
    uint32_t active = hash_active_rows(system);
    if (!group->changes || (active != group->active && group->changes <= MOST_CHANGES)) {
      group->active = active;
      find_responses(scratch, group);
    }
  }
  return unsettled;
}
