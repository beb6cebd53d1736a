#include "direct/curvature.h"

#include "collide/narrow.h"
#include "direct/riding.h"
#include "direct/rows.h"

// A drag that has to grow by less than this factor is not worth factoring the system again.
#define DRAG_GROWTH 1.5
// Newton's iterations for the curvature of a sub-step's path. One gains energy, and two are usual.
#define MOST_CORRECTIONS 4
// A joint is jolted if it would part by this share of its arms in a sub-step.
#define JOLT 0.003F
// They are trusted if bending the path takes less than this share of the kinetic energy, which is a
// turn of half a radian.
#define MOST_CURVATURE_WORK 0.25

INLINE bool raise_drag(double *drag, double needed) {
  bool raised = needed > DRAG_GROWTH * *drag;
  *drag = raised ? needed : *drag;
  return raised;
}

// Sums (|F| |r|, |F|, |F| r) over each body's joints. A rod's last row resists its swing.
static bool add_tension(F4 *tensions, System *system, const RowGroup *group, float time) {
  Row *rows = &system->rows.at[group->first];
  int32_t count = group->count - (group->length > 0.0F);
  float impulse = 0.0F;
  double inverse_mass = 0.0;
  for (int32_t side = 0, end = 0; side < 2; side++) {
    if (group->place[side] == FIXED_PLACE) {
      continue;
    }
    Triple sum = {0};
    for (int32_t i = 0; i < count; i++) {
      add_multiple(&sum, rows[i].jacobian[end], rows[i].impulse);
    }
    end++;
    impulse = (float)__builtin_sqrt(sum.x * sum.x + sum.y * sum.y);
    Vec arm = group->arm[side];
    tensions[group->place[side]] += (F4){length(arm), 1.0F, arm.x, arm.y} * impulse;
    inverse_mass += 1.0 / system->bodies.at[group->place[side]].mass.x;
  }
  return count < group->count &&
         raise_drag(&rows[count].stiffness,
                    finite_or_zero(time * impulse / group->length) - 1.0 / inverse_mass);
}

// Geometric stiffness. A link under tension springs back into line. Where that is faster than the
// sub-step can follow, a drag on its turning makes up its inertia to h^2 K. The inertia that counts
// is about the mean of its anchors. Returns whether some drag has grown.
static bool steady(Direct *direct, Assembly *assembly, float time) {
  System *system = &assembly->system;
  F4 *tensions = direct->tensions.at;
  bool raised = false;
  clear_row(tensions, (uint32_t)system->bodies.count * sizeof(F4));
  for (int32_t i = 0; i < assembly->groups.count; i++) {
    raised |= assembly->groups.at[i].is_joint &&
              add_tension(tensions, system, &assembly->groups.at[i], time);
  }
  for (int32_t i = 0; i < system->bodies.count; i++) {
    SystemBody *body = &system->bodies.at[i];
    F4 tension = finite_or_zero4(tensions[i]);
    if (time * tension[0] > body->mass.z && body->turns) {
      Vec anchor = vec(tension[2] / tension[1], tension[3] / tension[1]);
      raised |= raise_drag(&body->drag,
                           time * tension[0] - (body->mass.z + body->mass.x * dot(anchor, anchor)));
    }
  }
  return raised;
}

void solve_steadied(Direct *direct, Assembly *assembly, float time) {
  int32_t round = 1;
  do {
    system_solve(&assembly->system, STAGE_TOLERANCE);
  } while (round++ < MOST_CORRECTIONS && steady(direct, assembly, time));
}

static Touch fresh_touch(const World *world, const Contact *contact, const Transform frames[2]) {
  return touch_of(&world->hulls.at[contact->piece[0]],
                  hull_frame(&world->bodies.at[contact->body[0]], frames[0]),
                  &world->hulls.at[contact->piece[1]],
                  hull_frame(&world->bodies.at[contact->body[1]], frames[1]));
}

// On a curve made of flush pieces, the move ends on another piece than it began on.
static float lowest_on_surface(const World *world, const Direct *direct, const Assembly *assembly,
                               const Contact *own, Vec normal, float separation) {
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    const Contact *other =
        group->is_joint || group->count ? NULL : &world->contacts.at[group->index];
    if (!other || other->piece[1] != own->piece[1] || other->body[0] != own->body[0]) {
      continue;
    }
    Transform frames[2];
    contact_frames(world, direct, other, true, frames);
    Touch touch = fresh_touch(world, other, frames);
    if (dot(touch.normal, normal) > SMOOTH_TURN) {
      separation = minf(separation, touch_separation(&touch));
    }
  }
  return separation;
}

static void contact_values(const World *world, const Direct *direct, const DirectIsland *island,
                           const RowGroup *group, float *values) {
  const Assembly *assembly = &island->assembly;
  const Contact *contact = &world->contacts.at[group->index];
  Transform frames[2];
  contact_frames(world, direct, contact, true, frames);
  if (contact->flags & MANIFOLD_CURVED) {
    curve_separations(world, contact, frames, values);
    return;
  }
  Touch touch = cached_touch(world, contact, frames[0], frames[1]);
  values[0] = touch.separations[0];
  values[1] = touch.separations[1];
  bool bears = contact_load(contact) > 0.0F;
  float apart = assembly->sources.at[group->first].value;
  apart = touch.count > 1 ? minf(apart, assembly->sources.at[group->first + 1].value) : apart;
  bool closed = bears || apart <= TOUCH_SEPARATION * contact->size;
  // A corner curves away from its plane, and a pair that has yet to meet may pass a face's end.
  if (!(contact->flags & CONTACT_CIRCLES) &&
      (closed ? touch.count == 1 && (contact->flags & MANIFOLD_CORNER)
              : touch_separation(&touch) < 0.0F)) {
    Touch fresh = fresh_touch(world, contact, frames);
    values[0] = maxf(values[0], touch_separation(&fresh));
    values[1] = maxf(values[1], touch_separation(&fresh));
  }
  if (closed && touch.count == 1 && island->has_covered) {
    values[0] = lowest_on_surface(world, direct, assembly, contact, group->normal, values[0]);
  }
}

// Gives a group's values after the trial move, and returns whether they count. A bead's rows are
// straight, as beads.h explains. So are any joint's in a probe, which is so short that their bend
// is all rounding. Its second solve then finds the whole centripetal force.
INLINE bool find_trial_values(const World *world, const Direct *direct, const DirectIsland *island,
                              const RowGroup *group, float *values) {
  if (!group->is_joint) {
    if (group->count > 0) {
      contact_values(world, direct, island, group, values);
    }
    return true;
  }
  const Joint *joint = &world->joints.at[group->index];
  if (direct->context->probe || joint->kind == CAROM_PATH) {
    return false;
  }
  JointAxis axes[JOINT_AXES];
  place_joint(world, direct, joint, true, axes);
  for (int32_t axis = 0; axis < joint_kinds[joint->kind]->axes; axis++) {
    values[axis] = axes[axis].value;
  }
  return true;
}

// How far the trial move is from holding the constraints.
typedef struct {
  float speed;  // the most by which an active row's goal changed, or an idle one came to be broken
  double doubt; // the energy that those changes stand for
  double work;  // that the curvature's part of the goals does
} Correction;

// `trust` is the share of the curvature that is taken in.
static Correction correct_goals(const World *world, Direct *direct, DirectIsland *island,
                                float trust) {
  const StepContext *context = direct->context;
  Assembly *assembly = &island->assembly;
  double h = context->h;
  Correction correction = {0};
  place_members(world, direct, island, true);
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    float values[JOINT_AXES] = {0};
    bool straight = !find_trial_values(world, direct, island, group, values);
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      const RowSource *source = &assembly->sources.at[i];
      Row *row = &assembly->system.rows.at[i];
      if (!source->holds) {
        continue;
      }
      double start = (double)source->value + source->shift;
      double bend =
          straight ? 0.0
                   : trust * finite_or_zero((float)((values[source->constraint.axis] - start) / h -
                                                    row->velocity));
      // In a very short step the bend is mostly rounding. A contact that pushed too little makes
      // up for it in the second half, but one that pushed too much cannot.
      bool is_noise = context->probe ||
                      (context->trust < 1.0F && -bend < rounding_speed(context, &assembly->system));
      bend = is_noise && !group->is_joint && bend < 0.0 ? 0.0 : bend;
      double goal = (source->target - start) / h - bend;
      bool idle = assembly->system.started && row->state != ROW_ACTIVE;
      double change = idle ? row->state * (row->velocity - goal) : __builtin_fabs(goal - row->goal);
      correction.speed = maxf(correction.speed, (float)change);
      correction.doubt += row->rigid ? __builtin_fabs(row->impulse) * change : 0.0;
      correction.work -= row->rigid ? row->impulse * bend : 0.0;
      row->goal = goal;
    }
  }
  return correction;
}

// Whether a push has left some link of a mechanism with a spin that its joints have yet to see.
// That is no guide to the bend, and in a taut chain it would lead to a move that has no like in
// nature.
static bool is_jolted(const StepContext *context, const Assembly *assembly) {
  bool jolted = false;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    for (int32_t i = group->first; group->is_joint && i < group->first + group->count; i++) {
      const Row *row = &assembly->system.rows.at[i];
      jolted |= assembly->sources.at[i].constraint.part == PART_LOCK &&
                absd(row->velocity) * context->h >
                    JOLT * (rough_length(group->arm[0]) * (group->place[0] != FIXED_PLACE) +
                            rough_length(group->arm[1]));
    }
  }
  return jolted;
}

// Where the corrections do not converge, as for a rope that is all but straight or a body that
// spins radians in a sub-step, straight rows are used. Those only ever take energy away.
NOINLINE void solve_curved(const World *world, Direct *direct, DirectIsland *island) {
  const StepContext *context = direct->context;
  Assembly *assembly = &island->assembly;
  System *system = &assembly->system;
  // The impulses are those of half a sub-step.
  float time = 2.0F * context->h;
  double energy = system_energy(system, true);
  correct_goals(world, direct, island, is_jolted(context, assembly) ? 0.0F : context->trust);
  steady(direct, assembly, time);
  for (int32_t round = 1;; round++) {
    bool converged = system_solve(system, STAGE_TOLERANCE);
    bool raised = steady(direct, assembly, time);
    Correction correction = correct_goals(world, direct, island, context->trust);
    bool last = !converged || round == MOST_CORRECTIONS;
    bool settled = correction.speed <= maxf(STAGE_TOLERANCE * (float)system->speed,
                                            rounding_speed(context, &assembly->system));
    if (correction.work <= MOST_CURVATURE_WORK * energy &&
        ((settled && !raised) || (last && correction.doubt <= MOST_DOUBT * energy))) {
      return;
    }
    if (last) {
      correct_goals(world, direct, island, 0.0F);
      system->iterations = 0;
      solve_steadied(direct, assembly, time);
      return;
    }
  }
}
