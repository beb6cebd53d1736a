#include "direct/direct.h"

#include "contacts/touches.h"
#include "direct/beads.h"
#include "direct/breaking.h"
#include "direct/crushing.h"
#include "direct/curvature.h"
#include "direct/projection.h"
#include "direct/rest.h"
#include "direct/rows.h"
#include "motion/bodies.h"
#include "motion/present.h"
#include "state/links.h"

#define EACH_ISLAND(island, direct)                                                                \
  for (DirectIsland *island = (direct)->islands.at; /* NOLINT(bugprone-macro-parentheses) */       \
       (island) && (island) < (direct)->islands.at + (direct)->islands.count; (island)++)

// Returns whether it can be solved.
INLINE bool bind(DirectIsland *island) {
  if (!island->assembly.failed) {
    assembly_bind(&island->assembly);
  }
  return !island->assembly.failed;
}

// The lanes may start from these forces, so a very short step, with all its solves, counts for
// little. A probe keeps the mean of its two solves.
static void keep_forces(World *world, StepContext *context, const Assembly *assembly,
                        DirectSolve solve) {
  float trust =
      context->probe || context->trust == 1.0F ? 1.0F : context->trust / (float)context->substeps;
  float share = context->probe == PROBE_MEASURES && solve == SOLVE_VELOCITIES ? 0.5F : trust;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    F4 forces = splat(0.0F);
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      const JointConstraint *source = &assembly->sources.at[i].constraint;
      float force =
          finite_or_zero((float)assembly->system.rows.at[i].impulse * 2.0F * context->inverse_h);
      if (!group->is_joint) {
        forces = pick(all_but_lane(source->axis), forces, splat(force));
      } else if (source->part < JOINT_PARTS) {
        float *kept = &world->joints.at[group->index].forces[source->axis][source->part];
        *kept = source->part == PART_SPRING ? force : *kept * (1.0F - trust) + force * trust;
      }
    }
    if (!group->is_joint) {
      F4 *kept = &world->contacts.at[group->index].forces;
      *kept = *kept * (1.0F - share) + forces * share;
    }
    for (int32_t side = 0; side < 2 && any_lane(forces != 0.0F); side++) {
      if (group->place[side] != FIXED_PLACE) {
        context->bodies.at[assembly->members.at[group->place[side]]].flags |= SOLVER_PUSHED;
      }
    }
  }
}

static void solve_rows(const World *world, Direct *direct, DirectIsland *island,
                       DirectSolve solve) {
  if (solve == SOLVE_POSITIONS) {
    solve_curved(world, direct, island);
  } else {
    system_solve(&island->assembly.system, STAGE_TOLERANCE);
  }
}

// A solve that turns out to be a crush is made again, with bounds on what drives it.
static void solve_uncrushed(const World *world, Direct *direct, DirectIsland *island,
                            DirectSolve solve) {
  for (;; island->crushed = true) {
    set_goals(world, direct, island, solve);
    double falling = island->assembly.system.speed;
    if (island->crushed) {
      limit_pushes(&island->assembly);
    }
    solve_rows(world, direct, island, solve);
    if (island->crushed || uncrushed_share(&island->assembly, falling) == 1.0) {
      return;
    }
  }
}

static void give_velocities(World *world, Direct *direct, DirectIsland *island, DirectSolve solve) {
  Assembly *assembly = &island->assembly;
  while (island->has_ratings && break_weakest_joint(world, direct->context, assembly)) {
    island->outdated = true;
    solve_rows(world, direct, island, solve);
  }
  for (int32_t i = 0; i < island->count; i++) {
    set_velocity(direct->context, assembly->members.at[i], system_velocity(&assembly->system, i));
  }
}

// The contacts that may get rows are watched for impacts too.
static void watch_body(World *world, Direct *direct, const Body *body) {
  EACH_CONTACT(end, world, body) {
    Contact *contact = &world->contacts.at[end_owner(end)];
    if (contact->flags & CONTACT_NEAR) {
      world->out_of_memory |= !watch_contact(direct->contacts, end_owner(end));
      contact->impulse = 0.0F;
    }
  }
}

NOINLINE void direct_prepare(World *world, Direct *direct) {
  EACH_ISLAND(island, direct) {
    for (int32_t i = 0; island->has_contacts && i < island->count; i++) {
      watch_body(world, direct, body_in_slot(world, direct->slots.at[island->first + i]));
    }
    collide_island(world, direct, island);
    assemble_island(world, direct, island, false);
  }
}

NOINLINE void direct_begin_solve(World *world, Direct *direct, DirectSolve solve) {
  assert(solve != SOLVE_ERRORS);
  StepContext *context = direct->context;
  bool any_at_rest = false;
  EACH_ISLAND(island, direct) {
    any_at_rest |= island->at_rest = island->at_rest && !island->outdated && bind(island) &&
                                     is_as_before(world, context, &island->assembly);
  }
  if (solve == SOLVE_VELOCITIES && !any_at_rest) {
    assemblies_clear(&direct->store);
  }
  EACH_ISLAND(island, direct) {
    if (island->at_rest && bind(island)) {
      give_velocities(world, direct, island, solve);
      continue;
    }
    if (solve == SOLVE_VELOCITIES) {
      collide_island(world, direct, island);
      assemble_island(world, direct, island, false);
    } else if (island->outdated) {
      place_members(world, direct, island, false);
      assemble_island(world, direct, island, false);
    }
    if (bind(island)) {
      solve_uncrushed(world, direct, island, solve);
      give_velocities(world, direct, island, solve);
      island->at_rest = come_to_rest(world, context, island, solve);
    }
  }
}

// Takes in what the lanes have done to the bodies, and returns whether that was anything.
static bool take_lane_impulses(const StepContext *context, Assembly *assembly) {
  System *system = &assembly->system;
  bool pushed = false;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    F4 change = context->velocity.at[assembly->members.at[i]] - system_velocity(system, i);
    add_multiple(&system->bodies.at[i].before, triple_of(change), 1.0);
    add_multiple(&system->bodies.at[i].velocity, triple_of(change), 1.0);
    pushed |= any_lane(change != 0.0F);
  }
  for (int32_t i = 0; pushed && i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    double velocity = row_velocity_now(system->bodies.at, row);
    system->speed = maxd(system->speed, absd(velocity - row->velocity));
    row->velocity = velocity;
  }
  system->iterations = 0;
  return pushed;
}

NOINLINE void direct_end_solve(World *world, Direct *direct, DirectSolve solve, bool again) {
  EACH_ISLAND(island, direct) {
    if (!bind(island)) {
      continue;
    }
    if (again && take_lane_impulses(direct->context, &island->assembly)) {
      island->at_rest = false;
      solve_rows(world, direct, island, solve);
      give_velocities(world, direct, island, solve);
    }
    keep_forces(world, direct->context, &island->assembly, solve);
    add_up_impulses(world, &island->assembly);
  }
}

void direct_steer(World *world, Direct *direct) {
  EACH_ISLAND(island, direct) {
    if (island->has_beads && bind(island)) {
      bend_beads(world, direct, island);
    }
  }
}

// The direct solve has no unrest to allow for, and a body that slides off a convex surface parts
// from it so slowly that the slop would report that late.
static bool has_slid_off(const World *world, const StepContext *context, const Contact *contact,
                         const ContactSlot *slot) {
  if (!(contact->flags & MANIFOLD_CORNER) || slot->struck || any_lane(contact->forces != 0.0F) ||
      slot->separation <= MEETING_SEPARATION * contact->size) {
    return false;
  }
  Meeting meeting = meeting_now(world, context, contact);
  return dot(meeting.velocity, meeting.normal) >
         least_speed(context, LEAST_BOUNCE_SPEED, contact->size);
}

static void note_touches(World *world, Direct *direct, const Body *body, int32_t since) {
  StepContext *context = direct->context;
  EACH_CONTACT(end, world, body) {
    const ContactSlot *slot = &direct->contacts->slots.at[end_owner(end)];
    Contact *contact = &world->contacts.at[end_owner(end)];
    if ((contact->flags & CONTACT_PASSIVE) || slot->lane ||
        !(slot->use == USE_ROWS || contact->impulse > 0.0F)) {
      continue;
    }
    if (slot->separation <= SPECULATIVE_MARGIN * contact->size) {
      count_neighbours(world, direct->contacts, end_owner(end));
    }
    if (end_side(end)) {
      // Being near is what has it released again.
      contact->flags |= CONTACT_NEAR;
      note_touch(world, direct->contacts, end_owner(end), slot->separation,
                 has_slid_off(world, context, contact, slot), since);
    }
  }
}

NOINLINE void direct_conclude(World *world, Direct *direct) {
  int32_t since = world->log.count;
  EACH_ISLAND(island, direct) {
    if (island->has_errors && !island->crushed) {
      project_errors(world, direct, island);
    }
    for (int32_t i = 0; island->has_contacts && i < island->count; i++) {
      note_touches(world, direct, body_in_slot(world, direct->slots.at[island->first + i]), since);
    }
  }
}
