#include "impacts/attached.h"

#include "impacts/candidates.h"
#include "impacts/paths.h"
#include "motion/bodies.h"
#include "motion/present.h"
#include "state/couplings.h"
#include "state/links.h"

// A contact that bears this share of its bodies' weight rests, and passes a blow on as a joint
// does.
#define BEARING_LOAD 0.05F
// It holds a body up if its normal is this near the vertical, as a cosine.
#define SUPPORT_COSINE 0.5F
// An impact reaches this many bodies through contacts, and the second number through joints. A
// heavy one reaches up to the third, until they outweigh it by that factor. The sub-step does the
// rest.
#define LEAST_REACH 8
#define JOINTED_REACH 12
#define MOST_REACH 24
#define OUTWEIGHED 3.0

double striking_share(const System *system) {
  const SystemBody *first = system->bodies.at;
  return maxd(first->mass.x, first[system->bodies.count > 1].mass.x) / system->mass;
}

bool take_body(World *world, Impacts *impacts, int32_t index) {
  StepContext *context = impacts->context;
  const Body *body = &world->bodies.at[index];
  if (body->type != CAROM_DYNAMIC || place_of(&impacts->assembly, body) != FIXED_PLACE) {
    return true;
  }
  if (!body->slot) {
    wake_in_mid_step(world, impacts, index);
  }
  return add_member(world, &impacts->assembly, body, state_now(context, body->slot).velocity);
}

static void velocities_now(const World *world, const StepContext *context, const int32_t bodies[2],
                           F4 velocity[2]) {
  for (int32_t side = 0; side < 2; side++) {
    velocity[side] = state_now(context, world->bodies.at[bodies[side]].slot).velocity;
  }
}

RowGroup *add_touch(World *world, Impacts *impacts, int32_t index, const Touch *touch,
                    uint32_t points, const Vec centers[2]) {
  StepContext *context = impacts->context;
  const int32_t *bodies = world->contacts.at[index].body;
  RowGroup *group = add_group(world, &impacts->assembly, index, false, bodies);
  if (!group) {
    return NULL;
  }
  F4 velocity[2];
  velocities_now(world, context, bodies, velocity);
  add_contact_rows(world, &impacts->assembly, touch, points, centers, velocity);
  for (int32_t i = group->first; i < group->first + group->count; i++) {
    const Row *row = &impacts->assembly.system.rows.at[i];
    impacts->assembly.sources.at[i].before = (float)(row->velocity - row->goal);
  }
  return group;
}

// A member that came earlier has dealt with all that it shares with later ones.
INLINE bool is_dealt_with(const Impacts *impacts, const Body *other, int32_t place) {
  return place_of(&impacts->assembly, other) != FIXED_PLACE &&
         place_of(&impacts->assembly, other) < place;
}

// Takes a body in if the impact reaches it, and returns whether it is a member or cannot move.
static bool reach(World *world, Impacts *impacts, int32_t index, bool by_joint) {
  const Assembly *assembly = &impacts->assembly;
  const Body *body = &world->bodies.at[index];
  if (body->type != CAROM_DYNAMIC || place_of(assembly, body) != FIXED_PLACE) {
    return true;
  }
  int32_t count = assembly->members.count;
  bool heavy = OUTWEIGHED * striking_share(&assembly->system) > 1.0;
  return count < (heavy      ? MOST_REACH
                  : by_joint ? JOINTED_REACH
                             : LEAST_REACH) &&
         take_body(world, impacts, index);
}

// A crowd that is churning hides what comes of a light blow from another body, so its lanes may
// pass that on. A wall has to stop all of it, and what may shatter has to feel all of it.
INLINE bool is_hidden(const World *world, const Impacts *impacts, const Body *member) {
  const System *system = &impacts->assembly.system;
  const RowGroup *first = impacts->assembly.groups.at;
  return has_flags(impacts->context, member->slot, SOLVER_CROWDED) &&
         is_restless(impacts->context, member) &&
         striking_share(system) * system->mass <= OUTWEIGHED * member->mass && !first->is_joint &&
         first->place[0] != FIXED_PLACE &&
         !(world->contacts.at[first->index].flags & CONTACT_EXACT);
}

static float weight_of(const World *world, const Body *body) {
  return body->type == CAROM_DYNAMIC ? length(linear_part(applied_acceleration(world, body)))
                                     : 0.0F;
}

// A pair that bounces passes a blow on by an impact of its own, as in Newton's cradle, unless it
// bears a load.
void attach_contact(World *world, Impacts *impacts, End end, int32_t place) {
  StepContext *context = impacts->context;
  int32_t index = end_owner(end);
  const Contact *contact = &world->contacts.at[index];
  if ((contact->flags & (CONTACT_TOUCHING | CONTACT_PASSIVE)) != CONTACT_TOUCHING) {
    return;
  }
  const Body *own = &world->bodies.at[contact->body[end_side(end)]];
  if (impacts->contacts->slots.at[index].lane && is_hidden(world, impacts, own)) {
    return;
  }
  int32_t other = contact->body[!end_side(end)];
  const Candidate *candidate = candidate_of(impacts, index);
  bool bears = load_of(world, contact) > BEARING_LOAD * weight_of(world, own) &&
               weight_of(world, own) > 0.0F;
  bool rests =
      bears || (candidate && candidate->stuck) ||
      (contact->restitution == 0.0F && has_constraint(&impacts->contacts->slots.at[index]));
  if (!rests || is_dealt_with(impacts, &world->bodies.at[other], place)) {
    return;
  }
  SweepPair pair = sweeps_now(world, context, contact);
  Touch touch = sweeps_touch(&pair.sides[0], &pair.sides[1]);
  // A pair that touches has no impact of its own unless it bounces, so it must be taken in here.
  float closed =
      (bears || contact->restitution == 0.0F ? LINEAR_SLOP : TOUCH_SEPARATION) * contact->size;
  uint32_t points =
      (touch.separations[0] <= closed) | (touch.count > 1 && touch.separations[1] <= closed) << 1;
  // Beyond the impact's reach, what bears a body's weight stands for the ground.
  float downwards = dot(linear_part(applied_acceleration(world, own)), touch.normal);
  bool supports =
      bears && (end_side(end) ? -downwards : downwards) > SUPPORT_COSINE * weight_of(world, own);
  if (!points || !(reach(world, impacts, other, false) || supports)) {
    return;
  }
  Vec centers[2] = {pair.sides[0].frame.position, pair.sides[1].frame.position};
  const RowGroup *group = add_touch(world, impacts, index, &touch, points, centers);
  for (int32_t i = 0; group && i < group->count; i++) {
    Row *row = &impacts->assembly.system.rows.at[group->first + i];
    RowSource *source = &impacts->assembly.sources.at[group->first + i];
    if (is_normal_row(group, source)) {
      row->goal = minf(source->before, 0.0F);
      source->before = maxf(source->before, 0.0F);
      row->impulse = bears ? STARTS_ACTIVE : 0.0;
    }
  }
}

// The rows are those of the sub-step's start, to which the new velocities are carried back.
void attach_joint(World *world, Impacts *impacts, End end, int32_t place) {
  StepContext *context = impacts->context;
  const Joint *joint = &world->joints.at[end_owner(end)];
  const Body *other = &world->bodies.at[joint->body[!end_side(end)]];
  if ((other->flags & BODY_DISABLED) || (joint->flags & JOINT_BROKEN) ||
      is_dealt_with(impacts, other, place)) {
    return;
  }
  JointAxis axes[JOINT_AXES];
  JointPose pose = joint_axes_now(world, context, joint, axes);
  F4 response[2] = {body_response(&world->bodies.at[joint->body[0]]),
                    body_response(&world->bodies.at[joint->body[1]])};
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  int32_t count = 0;
  for (int32_t i = 0, all = joint_constraints(joint, axes, response, constraints); i < all; i++) {
    const JointConstraint *constraint = &constraints[i];
    const JointAxis *axis = &axes[constraint->axis];
    bool slack = (constraint->part == PART_LOWER || constraint->part == PART_UPPER) &&
                 constraint_error(constraint, axis->value) == 0.0F &&
                 absf(axis->value - constraint->target) >
                     TOUCH_SEPARATION * joint_error_scale(world, joint, axis);
    if (constraint->part != PART_SPRING && !slack) {
      constraints[count++] = *constraint;
    }
  }
  int32_t carriers[2] = {0};
  if (joint->kind == CAROM_COUPLING) {
    coupling_carriers(world, joint, carriers);
  }
  // A coupling with a disabled carrier has no Jacobians.
  bool idle =
      (world->bodies.at[carriers[0]].flags | world->bodies.at[carriers[1]].flags) & BODY_DISABLED;
  if (count == 0 || idle || !reach(world, impacts, joint->body[!end_side(end)], true) ||
      !reach(world, impacts, carriers[0], true) || !reach(world, impacts, carriers[1], true) ||
      !add_group(world, &impacts->assembly, end_owner(end), true, joint->body)) {
    return;
  }
  System *system = &impacts->assembly.system;
  system->span = maxf(system->span, rough_length(pose.arm[end_side(end)]));
  F4 velocity[2];
  velocities_now(world, context, joint->body, velocity);
  F4 at_start[2] = {context->velocity.at[world->bodies.at[joint->body[0]].slot],
                    context->velocity.at[world->bodies.at[joint->body[1]].slot]};
  for (int32_t i = 0; i < count; i++) {
    Row *row =
        add_joint_row(&impacts->assembly, axes, &constraints[i], velocity, 0.5F * context->h);
    if (joint->kind == CAROM_COUPLING) {
      velocities_now(world, context, carriers, velocity);
      add_carriers(world, &impacts->assembly, carriers, axes, velocity);
    }
    // A limit that is being left takes nothing until the blow has turned that round.
    bool leaving =
        (row->low == 0.0 && row->velocity > 0.0) || (row->high == 0.0 && row->velocity < 0.0);
    row->goal = leaving ? 0.0 : row->velocity;
    // A lock keeps the speed at which its arms swing apart, but none that the lanes have just
    // given.
    if (constraints[i].part == PART_LOCK && joint->kind != CAROM_COUPLING && !context->solved) {
      row->goal -= row_velocity(axes[constraints[i].axis].jacobian, at_start);
    }
    impacts->assembly.sources.at[system->rows.count - 1].before =
        (float)(row->velocity - row->goal);
  }
}
