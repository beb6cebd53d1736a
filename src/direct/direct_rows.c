#include "direct/direct_rows.h"

#include "direct/riding.h"
#include "dynamics/contact_lanes.h"
#include "dynamics/hook.h"
#include "dynamics/motion.h"
#include "dynamics/swept_joints.h"
#include "state/couplings.h"
#include "state/links.h"

INLINE DirectBody *direct_body(const StepContext *context, int32_t slot) {
  return &context->direct.bodies.at[context->bodies.at[slot].direct];
}

void place_members(const World *world, StepContext *context, float time) {
  const IndexTable *members = &context->assembly.members;
  Placement *placements = context->direct.placements.at;
  for (int32_t first = 0; first < members->count; first += LANES) {
    int32_t count = mini(LANES, members->count - first);
    float turns[LANES] = {0};
    for (int32_t i = 0; i < count; i++) {
      int32_t slot = members->at[first + i];
      F4 travel = time > 0.0F ? context->travel.at[slot] +
                                    system_velocity(&context->assembly.system, first + i) * time
                              : direct_body(context, slot)->start;
      placements[first + i].travel = travel;
      turns[i] = travel[2];
    }
    Vec4 rotations = rotation4((F4){turns[0], turns[1], turns[2], turns[3]});
    for (int32_t i = 0; i < count; i++) {
      placements[first + i].rotation = rotate(
          body_in_slot(world, members->at[first + i])->frame.rotation, lane_vec(&rotations, i));
    }
  }
}

Placement placement_of(const StepContext *context, const Body *body, float time) {
  int32_t place = place_of(context, body);
  if (place != FIXED_PLACE) {
    return context->direct.placements.at[place];
  }
  return placement_after(body,
                         context->travel.at[body->slot] + context->velocity.at[body->slot] * time);
}

void contact_frames(const World *world, const StepContext *context, const Contact *contact,
                    float time, Transform frames[2]) {
  Vec origin = world->bodies.at[contact->body[1]].frame.position;
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    Placement place = placement_of(context, body, time);
    frames[side] = (Transform){add(sub(body->frame.position, origin), linear_part(place.travel)),
                               place.rotation};
  }
}

// NOLINTNEXTLINE(misc-no-recursion): no coupling takes another
JointPose place_joint(const World *world, const StepContext *context, const Joint *joint,
                      float time, JointAxis *axes) {
  Placement places[2] = {placement_of(context, &world->bodies.at[joint->body[0]], time),
                         placement_of(context, &world->bodies.at[joint->body[1]], time)};
  JointPose pose = joint_pose(world, joint, places);
  joint_kinds[joint->kind]->find_axes(joint, &pose, axes);
  for (int32_t side = 0; joint->kind == CAROM_COUPLING && side < 2; side++) {
    JointAxis own[JOINT_AXES];
    JointPose coupled = place_joint(world, context, coupled_joint(world, joint, side), time, own);
    add_coupled_axis(world, joint, side, &coupled, axes);
    pose.angle = axes[0].value;
  }
  return pose;
}

// The two bodies of a contact or joint.
typedef struct {
  F4 velocity[2];
  F4 shift[2]; // by impacts, in this sub-step
  F4 response[2];
} Ends;

static Ends ends_of(const World *world, const StepContext *context, const int32_t bodies[2],
                    DirectSolve solve) {
  Ends ends;
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[bodies[side]];
    int32_t slot = body->slot;
    ends.velocity[side] = solve == SOLVE_ERRORS ? splat(0.0F) : context->velocity.at[slot];
    ends.shift[side] = is_direct(context, slot)
                           ? context->travel.at[slot] - direct_body(context, slot)->start
                           : splat(0.0F);
    ends.response[side] = body_response(body);
  }
  return ends;
}

// ---- Contacts ----

// A pair that is apart and fast is left to its impact, since its plane is no guide to a near miss.
static DirectUse use_of(World *world, const StepContext *context, Contact *contact,
                        float *separation) {
  Transform frames[2];
  contact_frames(world, context, contact, 0.0F, frames);
  Ends ends = ends_of(world, context, contact->body, SOLVE_VELOCITIES);
  F4 spins = abs4((F4){ends.velocity[0][2], ends.velocity[1][2]});
  Vec relative = linear_part(ends.velocity[1] - ends.velocity[0]);
  float way = context->params.h * (length(relative) + spins[0] * contact->max_extent[0] +
                                   spins[1] * contact->max_extent[1]);
  float margin = ROW_MARGIN * contact->size;
  Vec normal;
  *separation = contact_clearance(contact, frames[0], frames[1], &normal);
  if (*separation > margin + way) {
    return USE_NONE;
  }
  update_manifold(world, contact, frames[0], frames[1]);
  Touch touch = cached_touch(contact, frames[0], frames[1]);
  *separation = touch_separation(&touch);
  if ((contact->flags & CONTACT_ONE_WAY) &&
      passes_through(world, contact, touch.normal, *separation, -dot(relative, touch.normal))) {
    *separation = HUGE_FLOAT;
    return USE_NONE;
  }
  bool bears = contact->forces[0] + contact->forces[1] > 0.0F && !(touch.flags & MANIFOLD_CORNER);
  bool closed = *separation <= LINEAR_SLOP * contact->size;
  if (!bears && (closed || *separation < 2.0F * way) &&
      !((contact->flags & (CONTACT_CIRCLES | CONTACT_SEAMED)) == CONTACT_CIRCLES)) {
    Poses poses = {context->travel.at, context->velocity.at, 0.0F};
    Seam seam = find_seam(world, poses, contact, touch.normal, touch.flags);
    if (seam) {
      return seam == SEAM_COVERED ? USE_COVERED : USE_NONE;
    }
  }
  return closed || (*separation <= margin && way <= margin) ? USE_ROWS : USE_NONE;
}

static bool begin_island(World *world, StepContext *context, const DirectIsland *island,
                         DirectSolve solve) {
  assembly_begin(context);
  Direct *direct = &context->direct;
  bool fits =
      RESERVE(direct->placements, island->count) && RESERVE(direct->tensions, island->count);
  for (int32_t i = 0; fits && i < island->count; i++) {
    int32_t slot = direct->bodies.at[island->first + i].slot;
    fits = add_member(world, context, body_in_slot(world, slot),
                      solve == SOLVE_ERRORS ? splat(0.0F) : context->velocity.at[slot]);
  }
  context->assembly.system.failed |= !fits;
  if (fits) {
    place_members(world, context, 0.0F);
  }
  return fits;
}

void collide_island(World *world, StepContext *context, const DirectIsland *island) {
  bool fits = begin_island(world, context, island, SOLVE_VELOCITIES);
  for (int32_t i = 0; fits && i < island->count; i++) {
    const Body *body = body_in_slot(world, context->assembly.members.at[i]);
    uint32_t flags = 0;
    EACH_CONTACT(end, world, body) {
      Contact *contact = &world->contacts.at[end_owner(end)];
      const Body *other = &world->bodies.at[contact->body[0]];
      if (!end_side(end) || (contact->flags & CONTACT_PASSIVE) ||
          (other->type == CAROM_DYNAMIC && place_of(context, other) == FIXED_PLACE)) {
        continue;
      }
      ContactSlot *slot = &context->slots.at[end_owner(end)];
      DirectUse use = use_of(world, context, contact, &slot->separation);
      use = use == USE_ROWS && !may_push(world, context, contact) ? USE_NONE : use;
      if (use != USE_ROWS) {
        contact->forces = splat(0.0F);
      }
      slot->use = (uint8_t)use;
      flags |= contact->flags;
    }
    if (flags & MANIFOLD_CURVED) {
      cover_ridden_curves(world, context, body);
    }
  }
  assembly_end(world, context);
}

// Only a point that has just pushed, or that has met and will not bounce, has a velocity to agree.
static uint32_t closed_points(const Contact *contact, const Touch *touch, bool probing) {
  bool pushed = probing || contact->forces[0] + contact->forces[1] > 0.0F;
  uint32_t points = 0;
  for (int32_t i = 0; i < touch->count && (pushed || contact->restitution == 0.0F); i++) {
    bool bears = probing || contact->forces[i] > 0.0F;
    points |= (uint32_t)(touch->separations[i] <=
                         (bears ? LINEAR_SLOP : 2.0F * MEETING_SEPARATION) * contact->size)
              << i;
  }
  return points;
}

static void add_contact(World *world, StepContext *context, DirectIsland *island, int32_t index,
                        DirectSolve solve) {
  Contact *contact = &world->contacts.at[index];
  Transform frames[2];
  contact_frames(world, context, contact, 0.0F, frames);
  Touch touch = cached_touch(contact, frames[0], frames[1]);
  float settled = -TOUCH_SEPARATION * contact->size;
  island->has_errors |= touch_separation(&touch) < 2.0F * settled;
  uint32_t points = solve == SOLVE_VELOCITIES ? closed_points(contact, &touch, world->probing) : 3U;
  RowGroup *group = add_group(world, context, index, false, contact->body);
  if (!group) {
    return;
  }
  Ends ends = ends_of(world, context, contact->body, solve);
  Vec centers[2] = {frames[0].position, frames[1].position};
  add_contact_rows(world, context, &touch, points, centers, ends.velocity, solve != SOLVE_ERRORS);
  for (int32_t i = group->first; i < group->first + group->count; i++) {
    Row *row = &context->assembly.system.rows.at[i];
    RowSource *source = &context->assembly.sources.at[i];
    if (solve == SOLVE_ERRORS) {
      float most = speed_for(context, PUSH_OUT_SPEED, contact->size) * context->dt;
      row->goal = source->value > 0.0F ? -source->value
                                       : clampf(0.5F * settled - source->value, 0.0F, most);
      continue;
    }
    row->impulse = 0.5F * context->params.h * contact->forces[source->axis];
    if (solve == SOLVE_POSITIONS && is_normal_row(group, source)) {
      Vec point = touch.points[source->axis];
      F4 jacobian[2] = {-point_jacobian(sub(point, centers[0]), touch.normal),
                        point_jacobian(sub(point, centers[1]), touch.normal)};
      source->holds = true;
      source->shift = row_velocity(jacobian, ends.shift);
      // A probe is too short to close a gap, so it takes what touches as closed.
      bool touches = world->probing && source->value <= LINEAR_SLOP * contact->size;
      source->target = touches ? source->value : minf(source->value, 0.0F);
    }
  }
}

// ---- Joints ----

// The implicit midpoint rule keeps a spring's energy, and both halves of the sub-step get its
// force. One that is too stiff for the sub-step would ring, so that turns into backward Euler.
static void make_spring(const StepContext *context, Row *row, RowSource *source,
                        const JointConstraint *spring, DirectSolve solve) {
  double h = context->params.h;
  double midpoint = 0.5 * h * (spring->damping + 0.5 * h * spring->stiffness);
  double implicit =
      clampf((float)(midpoint * inverse_or_zero(spring->mass)) - STIFF_SPRING, 0.0F, 1.0F);
  row->rigid = false;
  row->stiffness = midpoint + implicit * 0.25 * h * h * spring->stiffness;
  if (solve == SOLVE_POSITIONS) {
    row->base = -0.5 * h * spring->stiffness * (source->value - spring->target);
    source->target = source->value;
  } else {
    row->base = row->impulse;
    row->stiffness *= implicit;
    row->goal = row->velocity;
  }
}

static void add_constraint(const World *world, StepContext *context, DirectIsland *island,
                           const Joint *joint, const JointAxis *axes,
                           const JointConstraint *constraint, const Ends *ends, DirectSolve solve) {
  const JointAxis *axis = &axes[constraint->axis];
  float force = joint->forces[constraint->axis][constraint->part];
  bool is_limit = constraint->part == PART_LOWER || constraint->part == PART_UPPER;
  float error = constraint_error(constraint, axis->value);
  island->has_errors |= error != 0.0F && absf(error) > JOINT_SLOP * error_scale(world, joint, axis);
  if (solve == SOLVE_ERRORS ? constraint->part >= PART_MOTOR
                            : solve == SOLVE_VELOCITIES && is_limit && force == 0.0F) {
    return;
  }
  float half = 0.5F * context->params.h;
  Row *row = add_joint_row(context, axes, constraint, ends->velocity, half);
  RowSource *source = &context->assembly.sources.at[context->assembly.sources.count - 1];
  if (solve == SOLVE_ERRORS) {
    row->goal =
        clampf(constraint->target - axis->value, -CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE);
    return;
  }
  row->impulse = half * force;
  source->shift = row_velocity(axis->jacobian, ends->shift);
  source->holds = solve == SOLVE_POSITIONS && constraint->part != PART_MOTOR;
  if (constraint->part == PART_MOTOR) {
    row->goal = constraint->target;
  } else if (constraint->part == PART_SPRING) {
    make_spring(context, row, source, constraint, solve);
  } else {
    // An error stays as it is. Closing it by a velocity would do work against the joint's tension.
    float free =
        clampf(constraint->target - axis->value, -CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE);
    source->target = axis->value + (error != 0.0F ? 0.0F : free);
  }
}

static void add_joint(World *world, StepContext *context, DirectIsland *island, int32_t index,
                      DirectSolve solve) {
  const Joint *joint = &world->joints.at[index];
  const JointKind *kind = joint_kinds[joint->kind];
  RowGroup *group = add_group(world, context, index, true, joint->body);
  if (!group) {
    return;
  }
  JointAxis axes[JOINT_AXES];
  JointPose pose = place_joint(world, context, joint, 0.0F, axes);
  System *system = &context->assembly.system;
  for (int32_t side = 0; side < 2; side++) {
    group->arm[side] = pose.arm[side];
    system->span = group->place[side] == FIXED_PLACE
                       ? system->span
                       : maxf(system->span, rough_length(pose.arm[side]));
  }
  Ends ends = ends_of(world, context, joint->body, solve);
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  int32_t count = joint_constraints(joint, axes, ends.response, constraints);
  for (int32_t i = 0; i < count; i++) {
    add_constraint(world, context, island, joint, axes, &constraints[i], &ends, solve);
  }
  if (joint->kind == CAROM_COUPLING) {
    int32_t carriers[2];
    coupling_carriers(world, joint, carriers);
    Ends more = ends_of(world, context, carriers, solve);
    add_carriers(world, context, carriers, axes, more.velocity);
    context->assembly.sources.at[group->first].shift += row_velocity(axes[1].jacobian, more.shift);
  }
  for (int32_t i = 0; (kind->pulls || kind->drives) && i < mini(group->count, 2); i++) {
    Row *row = &system->rows.at[group->first + i];
    row->bounds = BOUNDS_DISC;
    row->partner = group->first + 1 - i;
    row->limit = (float)row->high;
  }
  group->length = kind->swings && solve != SOLVE_VELOCITIES ? axes[kind->drive_axis].value : 0.0F;
  if (group->length > 0.0F) {
    Row *damper = add_row(context, axes[kind->axes - 1].jacobian, ends.velocity,
                          (RowSource){.part = JOINT_PARTS});
    damper->rigid = false;
    damper->stiffness = 0.0;
  }
}

// A joint is added by its dynamic body, b if both are.
INLINE bool adds_joint(const World *world, End end) {
  const Joint *joint = &world->joints.at[end_owner(end)];
  const Body *other = &world->bodies.at[joint->body[!end_side(end)]];
  return !(other->flags & BODY_DISABLED) && (end_side(end) || other->type != CAROM_DYNAMIC);
}

NOINLINE bool assemble_island(World *world, StepContext *context, DirectIsland *island,
                              DirectSolve solve) {
  if (!begin_island(world, context, island, solve)) {
    return false;
  }
  island->has_errors = false;
  context->direct.covered.count = 0;
  for (int32_t i = 0; i < island->count; i++) {
    const Body *body = body_in_slot(world, context->assembly.members.at[i]);
    EACH_JOINT(end, world, body) {
      if (adds_joint(world, end)) {
        add_joint(world, context, island, end_owner(end), solve);
      }
    }
    EACH_CONTACT(end, world, body) {
      DirectUse use = end_side(end) ? context->slots.at[end_owner(end)].use : USE_NONE;
      if (use == USE_ROWS) {
        add_contact(world, context, island, end_owner(end), solve);
      } else if (use == USE_COVERED) {
        context->assembly.system.failed |= !PUSH(context->direct.covered, end_owner(end));
      }
    }
  }
  return true;
}
