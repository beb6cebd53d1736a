#include "direct/rows.h"

#include "contacts/hook.h"
#include "direct/beads.h"
#include "direct/riding.h"
#include "motion/present.h"
#include "motion/ratings.h"
#include "state/couplings.h"
#include "state/links.h"

// An error in a joint of more than this, in its bodies' lengths, is projected away.
#define JOINT_SLOP 1e-4F

void place_members(const World *world, Direct *direct, const DirectIsland *island, bool ahead) {
  const StepContext *context = direct->context;
  const int32_t *slots = &direct->slots.at[island->first];
  Placement *placements = direct->placements.at;
  for (int32_t first = 0; first < island->count; first += LANES) {
    int32_t count = mini(LANES, island->count - first);
    F4 turns = splat(0.0F);
    for (int32_t i = 0; i < count; i++) {
      int32_t slot = slots[first + i];
      F4 travel = ahead ? context->travel.at[slot] +
                              system_velocity(&island->assembly.system, first + i) * context->h
                        : verlet_body(context, slot)->start;
      placements[slot].travel = travel;
      turns = pick(all_but_lane(i), turns, splat(travel[2]));
    }
    Vec4 rotations = rotation4(turns);
    for (int32_t i = 0; i < count; i++) {
      placements[slots[first + i]].rotation =
          rotate(body_in_slot(world, slots[first + i])->frame.rotation, lane_vec(&rotations, i));
    }
  }
  if (ahead && island->has_beads) {
    place_beads(world, direct, island);
  }
}

INLINE Placement placement_of(const Direct *direct, const Body *body, bool ahead) {
  const StepContext *context = direct->context;
  if (!body->slot) {
    return (Placement){splat(0.0F), body->frame.rotation};
  }
  if (body->type == CAROM_DYNAMIC) {
    assert(has_flags(context, body->slot, SOLVER_ASSEMBLED));
    return direct->placements.at[body->slot];
  }
  return placement_after(body, context->travel.at[body->slot] +
                                   context->velocity.at[body->slot] * (ahead ? context->h : 0.0F));
}

void contact_frames(const World *world, const Direct *direct, const Contact *contact, bool ahead,
                    Transform frames[2]) {
  Vec origin = world->bodies.at[contact->body[1]].frame.position;
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    Placement place = placement_of(direct, body, ahead);
    frames[side] = (Transform){add(sub(body->frame.position, origin), linear_part(place.travel)),
                               place.rotation};
  }
}

// NOLINTNEXTLINE(misc-no-recursion): no coupling takes another
JointPose place_joint(const World *world, const Direct *direct, const Joint *joint, bool ahead,
                      JointAxis *axes) {
  Placement places[2] = {placement_of(direct, &world->bodies.at[joint->body[0]], ahead),
                         placement_of(direct, &world->bodies.at[joint->body[1]], ahead)};
  JointPose pose = joint_pose(world, joint, places);
  joint_kinds[joint->kind]->find_axes(joint, &pose, axes);
  for (int32_t side = 0; joint->kind == CAROM_COUPLING && side < 2; side++) {
    JointAxis own[JOINT_AXES];
    JointPose coupled = place_joint(world, direct, coupled_joint(world, joint, side), ahead, own);
    add_coupled_axis(world, joint, side, &coupled, axes);
    pose.angle = axes[0].value;
  }
  return pose;
}

INLINE void velocities_of(const World *world, const StepContext *context, const int32_t bodies[2],
                          F4 velocity[2]) {
  for (int32_t side = 0; side < 2; side++) {
    velocity[side] = context->velocity.at[world->bodies.at[bodies[side]].slot];
  }
}

// A pair that is apart and fast is left to its impact, since its plane is no guide to a near miss.
static DirectUse use_of(World *world, const Direct *direct, Contact *contact, float *separation) {
  const StepContext *context = direct->context;
  Transform frames[2];
  contact_frames(world, direct, contact, false, frames);
  F4 velocity[2];
  velocities_of(world, context, contact->body, velocity);
  Vec relative = linear_part(velocity[1] - velocity[0]);
  float way = context->h * (length(relative) + absf(velocity[0][2]) * contact->max_extent[0] +
                            absf(velocity[1][2]) * contact->max_extent[1]);
  float margin = ROW_MARGIN * contact->size;
  Vec normal;
  *separation = contact_clearance(contact, frames[0], frames[1], &normal);
  if (*separation > margin + way) {
    return USE_NONE;
  }
  update_manifold(world, contact, frames[0], frames[1]);
  Touch touch = cached_touch(world, contact, frames[0], frames[1]);
  *separation = touch_separation(&touch);
  if ((contact->flags & CONTACT_ONE_WAY) &&
      passes_through(world, contact, touch.normal, *separation, -dot(relative, touch.normal))) {
    *separation = HUGE_FLOAT;
    return USE_NONE;
  }
  bool bears = contact_load(contact) > 0.0F && !(touch.flags & MANIFOLD_CORNER);
  bool closed = *separation <= LINEAR_SLOP * contact->size;
  if (!bears && (closed || *separation < 2.0F * way)) {
    Poses poses = {context->travel.at, context->velocity.at, 0.0F};
    Seam seam = find_seam(world, poses, contact, touch.normal, touch.flags);
    if (seam) {
      return seam == SEAM_COVERED ? USE_COVERED : USE_NONE;
    }
  }
  return closed || (*separation <= margin && way <= margin) ? USE_ROWS : USE_NONE;
}

void collide_island(World *world, Direct *direct, const DirectIsland *island) {
  place_members(world, direct, island, false);
  for (int32_t i = 0; island->has_contacts && i < island->count; i++) {
    const Body *body = body_in_slot(world, direct->slots.at[island->first + i]);
    uint32_t flags = 0;
    EACH_CONTACT(end, world, body) {
      Contact *contact = &world->contacts.at[end_owner(end)];
      const Body *other = &world->bodies.at[contact->body[0]];
      ContactSlot *slot = &direct->contacts->slots.at[end_owner(end)];
      if (!end_side(end) || (contact->flags & CONTACT_PASSIVE) || slot->lane ||
          (other->type == CAROM_DYNAMIC && direct_island_of(direct, other->slot) != island)) {
        continue;
      }
      DirectUse use = use_of(world, direct, contact, &slot->separation);
      use = use == USE_ROWS && !may_push(world, direct->context, contact) ? USE_NONE : use;
      if (use != USE_ROWS) {
        contact->forces = splat(0.0F);
      }
      slot->use = (uint8_t)use;
      flags |= contact->flags;
    }
    if (flags & MANIFOLD_CURVED) {
      cover_ridden_curves(world, direct->contacts, body);
    }
  }
}

// A contact that is covered has a group with no rows.
static void add_contact(World *world, const Direct *direct, DirectIsland *island, int32_t index) {
  const Contact *contact = &world->contacts.at[index];
  bool covered = direct->contacts->slots.at[index].use == USE_COVERED;
  island->has_covered |= covered;
  if (!add_group(world, &island->assembly, index, false, contact->body) || covered) {
    return;
  }
  Transform frames[2];
  contact_frames(world, direct, contact, false, frames);
  Touch touch = cached_touch(world, contact, frames[0], frames[1]);
  System *system = &island->assembly.system;
  system->reach = maxf(system->reach, rough_length(frames[0].position) + contact->max_extent[0]);
  island->has_errors |= touch_separation(&touch) < -2.0F * TOUCH_SEPARATION * contact->size;
  F4 velocity[2];
  velocities_of(world, direct->context, contact->body, velocity);
  add_contact_rows(world, &island->assembly, &touch, 3U,
                   (Vec[]){frames[0].position, frames[1].position}, velocity);
}

static void add_joint(World *world, const Direct *direct, DirectIsland *island, int32_t index) {
  const StepContext *context = direct->context;
  Assembly *assembly = &island->assembly;
  System *system = &assembly->system;
  const Joint *joint = &world->joints.at[index];
  const JointKind *kind = joint_kinds[joint->kind];
  RowGroup *group = add_group(world, assembly, index, true, joint->body);
  if (!group) {
    return;
  }
  island->has_beads |= joint->kind == CAROM_PATH;
  island->has_ratings |= is_breakable(joint);
  JointAxis axes[JOINT_AXES];
  JointPose pose = place_joint(world, direct, joint, false, axes);
  F4 response[2];
  for (int32_t side = 0; side < 2; side++) {
    group->arm[side] = pose.arm[side];
    response[side] = body_response(&world->bodies.at[joint->body[side]]);
    if (group->place[side] != FIXED_PLACE) {
      system->span = maxf(system->span, rough_length(pose.arm[side]));
    }
  }
  F4 velocity[2];
  velocities_of(world, context, joint->body, velocity);
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  int32_t count = joint_constraints(joint, axes, response, constraints);
  for (int32_t i = 0; i < count; i++) {
    const JointAxis *axis = &axes[constraints[i].axis];
    float error = constraint_error(&constraints[i], axis->value);
    error = error != 0.0F ? absf(error) / joint_error_scale(world, joint, axis) : 0.0F;
    island->has_errors |= error > JOINT_SLOP;
    island->torn |= error > LINEAR_SLOP;
    Row *row = add_joint_row(assembly, axes, &constraints[i], velocity, 0.5F * context->h);
    row->rigid = constraints[i].part != PART_SPRING;
    if ((kind->pulls || kind->drives) && i < 2) {
      row->bounds = BOUNDS_DISC;
      row->partner = group->first + 1 - i;
      row->limit = (float)row->high;
    }
  }
  if (joint->kind == CAROM_COUPLING) {
    int32_t carriers[2];
    coupling_carriers(world, joint, carriers);
    velocities_of(world, context, carriers, velocity);
    add_carriers(world, assembly, carriers, axes, velocity);
  }
  group->length = kind->swings ? axes[kind->drive_axis].value : 0.0F;
  if (group->length > 0.0F) {
    add_row(assembly, axes[kind->axes - 1].jacobian, velocity, kind->axes - 1)->rigid = false;
  }
}

// A joint is added by its dynamic body, b if both are.
INLINE bool adds_joint(const World *world, End end) {
  const Joint *joint = &world->joints.at[end_owner(end)];
  const Body *other = &world->bodies.at[joint->body[!end_side(end)]];
  return !(other->flags & BODY_DISABLED) && !(joint->flags & JOINT_BROKEN) &&
         (end_side(end) || other->type != CAROM_DYNAMIC);
}

NOINLINE bool assemble_island(World *world, Direct *direct, DirectIsland *island, bool with_walls) {
  Assembly *assembly = &island->assembly;
  const int32_t *slots = &direct->slots.at[island->first];
  island->has_errors = island->has_beads = island->has_ratings = island->has_covered = false;
  island->outdated = island->torn = false;
  assembly_begin(world, assembly, &direct->store);
  for (int32_t i = 0; i < island->count; i++) {
    add_member(world, assembly, body_in_slot(world, slots[i]),
               direct->context->velocity.at[slots[i]]);
  }
  for (int32_t i = 0; i < island->count; i++) {
    const Body *body = body_in_slot(world, slots[i]);
    EACH_JOINT(end, world, body) {
      if (adds_joint(world, end)) {
        add_joint(world, direct, island, end_owner(end));
      }
    }
    for (End end = island->has_contacts || with_walls ? body->contacts : NO_END; end != NO_END;
         end = contact_link(world, end)->next) {
      const ContactSlot *slot = &direct->contacts->slots.at[end_owner(end)];
      if (end_side(end) && (slot->use != USE_NONE || (with_walls && is_anchored_lane(slot)))) {
        add_contact(world, direct, island, end_owner(end));
      }
    }
  }
  return assembly_close(world, assembly);
}
