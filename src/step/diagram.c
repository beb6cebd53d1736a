#include "step/diagram.h"

#include "collide/narrow.h"
#include "direct/islands.h"
#include "forces/laws.h"
#include "forces/mutual.h"
#include "liquid/stage.h"
#include "query/search.h"
#include "soft/measure.h"
#include "state/couplings.h"
#include "state/links.h"
#include "state/mass.h"
#include "state/sleep.h"
#include "step/scratch.h"
#include "step/step.h"

#include <string.h>

// Forces are measured over this share of a usual step. More would blur them, and less would amplify
// rounding.
#define PROBE_STEP (1.0F / 32.0F)
// A heap has taken up its load when a further step changes that by less than this share. One that
// can do so needs far fewer steps than these.
#define SETTLED_LOAD 1e-3F
#define MOST_SETTLING_STEPS 6
// Friction of less than this share of the normal force is within the solve's tolerance.
#define LEAST_SHOWN_FRICTION 2e-4F

static bool copy_state(World *copy, World *world) {
  copy->header = world->header;
  memcpy(&copy->broad_phase.roots, &world->broad_phase.roots, sizeof world->broad_phase.roots);
  for (int32_t i = 0; i < world_table_count; i++) {
    const TableInfo *info = &world_tables[i];
    const Table *from = world_table(world, info);
    Table *to = world_table(copy, info);
    if (info->role != TABLE_SCRATCH && from->count > 0) {
      if (!table_reserve(to, from->count, info->row_bytes)) {
        return false;
      }
      memcpy(to->at, from->at, (size_t)from->count * info->row_bytes);
      to->count = from->count;
    }
  }
  return world_reserve(copy, 0, 0, 0);
}

static bool step_copy(World *copy, const World *world, double dt, Probe kind) {
  for (int32_t index = 1; index < copy->bodies.count; index++) {
    wake(copy, index);
    copy->bodies.at[index].force = world->bodies.at[index].force;
    copy->bodies.at[index].flags &= ~(uint32_t)(BODY_STEERED | BODY_FORCED);
  }
  return world_step(copy, dt, kind) == CAROM_OK;
}

static float total_load(const World *world) {
  float load = 0.0F;
  for (int32_t i = 0; i < world->contacts.count; i++) {
    const Contact *contact = &world->contacts.at[i];
    bool direct = world->bodies.at[contact->body[1]].flags & BODY_DIRECT;
    load += direct ? contact_load(contact) : 0.0F;
  }
  return load;
}

// The first steps have next to no length. They take any blows, and let a heap that has never been
// solved take up its load. The last finds the forces.
static bool probe(World *copy, const World *world) {
  WorldHeader *header = &copy->header;
  header->def.substeps = 1;
  header->def.sleep = false;
  header->usual_step = header->usual_step > 0.0F ? header->usual_step : LONGEST_USUAL_STEP;
  measure_reshaped_bodies(copy);
  for (int32_t index = 1; index < copy->joints.count; index++) {
    copy->joints.at[index].tuning.break_force = 0.0F;
    copy->joints.at[index].tuning.break_torque = 0.0F;
  }
  bool fits = true;
  float load = total_load(copy);
  for (int32_t round = 0; fits && round < MOST_SETTLING_STEPS; round++) {
    float before = load;
    fits = step_copy(copy, world, CAROM_MIN_STEP, PROBE_SETTLES);
    load = total_load(copy);
    if (absf(load - before) <= SETTLED_LOAD * load) {
      break;
    }
  }
  return fits && step_copy(copy, world, PROBE_STEP * header->usual_step, PROBE_MEASURES);
}

typedef struct {
  World *world;
  const World *copy;
  int32_t body;
  int32_t first; // the body's first word in `results`
  Vec sum;
  bool fits;
} Diagram;

// Like forces from one source become one, at their centre of pressure. `arm` is from the centre of
// mass.
static void add_force(Diagram *diagram, int32_t kind, CaromHandle source, Vec force, Vec arm) {
  World *world = diagram->world;
  force = linear_part(finite_or_zero4(motion_of(force, 0.0F)));
  if (is_zero(force)) {
    return;
  }
  CaromForce entry = {body_handle(world, diagram->body), kind, source, force,
                      add(world->bodies.at[diagram->body].frame.position, arm)};
  diagram->sum = add(diagram->sum, force);
  for (int32_t word = diagram->first; word < world->results.count;
       word += sizeof entry / sizeof(uint32_t)) {
    CaromForce *like = (CaromForce *)&world->results.at[word];
    if (like->kind == kind && like->source == source &&
        dot(unit(like->force), unit(force)) > SMOOTH_TURN) {
      like->force = add(like->force, force);
      like->point = lerp(like->point, entry.point, rough_length(force) / rough_length(like->force));
      return;
    }
  }
  diagram->fits &= add_result(world, &entry, sizeof entry);
}

// Leaves out the contacts with `ground`.
static void add_constraint_forces(Diagram *diagram, CaromHandle ground) {
  // The lanes find nothing in so short a step, so a heap that they have keeps its last forces.
  bool in_lanes =
      (diagram->copy->bodies.at[diagram->body].flags & (BODY_HELD | BODY_DIRECT)) == BODY_HELD;
  const World *copy = in_lanes ? diagram->world : diagram->copy;
  const Body *body = &copy->bodies.at[diagram->body];
  EACH_CONTACT(end, copy, body) {
    const Contact *contact = &copy->contacts.at[end_owner(end)];
    CaromHandle other = body_handle(copy, contact->body[!end_side(end)]);
    float both = contact_load(contact);
    // An arc that was left in mid-step has given up its forces, but not its impulse.
    float pressure = contact->flags & MANIFOLD_BURIED
                         ? contact->impulse * inverse_or_zero(copy->header.horizon)
                         : both;
    if (!(pressure > 0.0F && contact->impulse > 0.0F) || other == ground) {
      continue;
    }
    Transform frames[2];
    for (int32_t side = 0; side < 2; side++) {
      frames[side] =
          frame_after(&copy->bodies.at[contact->body[side]], splat(0.0F), body->frame.position);
    }
    Touch touch = cached_touch(copy, contact, frames[0], frames[1]);
    Vec arm = lerp(touch.points[0], touch.points[touch.count > 1],
                   contact->forces[1] * inverse_or_zero(both));
    Vec normal = end_side(end) ? touch.normal : neg(touch.normal);
    float friction = contact->forces[FRICTION_FORCE];
    add_force(diagram, CAROM_FORCE_NORMAL, other, scale(normal, pressure), arm);
    if (absf(friction) > LEAST_SHOWN_FRICTION * pressure) {
      add_force(diagram, CAROM_FORCE_FRICTION, other, scale(left_of(normal), friction), arm);
    }
  }
  bool coupled = false;
  EACH_JOINT(end, copy, body) {
    const Joint *joint = &copy->joints.at[end_owner(end)];
    Vec anchor = joint_kinds[joint->kind]->central
                     ? vec(0.0F, 0.0F)
                     : sub(joint->anchor[end_side(end)], body->local_center);
    coupled |= joint->was_coupled;
    if (!(copy->bodies.at[joint->body[!end_side(end)]].flags & BODY_DISABLED)) {
      add_force(diagram, CAROM_FORCE_JOINT, copy->joint_pool.at[end_owner(end)].handle,
                joint->reaction[end_side(end)], rotate(body->frame.rotation, anchor));
    }
  }
  for (int32_t index = 1; coupled && index < copy->joints.count; index++) {
    const Joint *joint = &copy->joints.at[index];
    if (joint->kind == CAROM_COUPLING) {
      add_force(diagram, CAROM_FORCE_JOINT, copy->joint_pool.at[index].handle,
                carrier_force(copy, joint, diagram->body), vec(0.0F, 0.0F));
    }
  }
}

static void add_own_forces(Diagram *diagram) {
  const World *world = diagram->world;
  const Body *body = &world->bodies.at[diagram->body];
  Vec velocity = linear_part(body->velocity);
  Vec center = {0};
  add_force(diagram, CAROM_FORCE_WEIGHT, 0,
            scale(world->header.def.gravity, body->mass * body->gravity_scale), center);
  add_force(diagram, CAROM_FORCE_APPLIED, 0, linear_part(body->force), center);
  add_force(diagram, CAROM_FORCE_DAMPING, 0, scale(velocity, -body->mass * body->linear_damping),
            center);
  Vec arm = center;
  Vec buoyancy = liquid_force(world, diagram->body, &arm);
  add_force(diagram, CAROM_FORCE_LIQUID, 0, buoyancy, arm);
  EACH_FIELD(field, world) {
    Load load = {0};
    add_load(&load, world, field, diagram->body, splat(0.0F), body->velocity);
    add_force(diagram, CAROM_FORCE_FIELD, world->field_pool.at[field_index(world, field)].handle,
              add_scaled(linear_part(load.force), right_of(velocity), load.turning), load.arm);
  }
}

// The controller, and no constraint, keeps a character on its ground.
static void add_supports(Diagram *diagram) {
  const Character *character = character_of(diagram->world, diagram->body);
  bool stands = character && pool_find(&diagram->world->body_pool, character->ground);
  add_constraint_forces(diagram, stands ? character->ground : 0);
  CaromForce soft;
  for (int32_t cursor = 0; next_soft_force(diagram->world, diagram->body, &cursor, &soft);) {
    add_force(diagram, soft.kind, soft.source, soft.force,
              sub(soft.point, diagram->world->bodies.at[diagram->body].frame.position));
  }
  if (stands) {
    Vec normal = character->ground_normal;
    Vec load = neg(diagram->sum);
    add_force(diagram, CAROM_FORCE_NORMAL, character->ground, scale(normal, dot(normal, load)),
              character->foot);
    add_force(diagram, CAROM_FORCE_FRICTION, character->ground,
              scale(left_of(normal), cross(normal, load)), character->foot);
  }
}

static bool take_body(Diagram *diagram, int32_t index, int32_t only) {
  const Body *body = &diagram->world->bodies.at[index];
  diagram->body = index;
  diagram->first = diagram->world->results.count;
  diagram->sum = vec(0.0F, 0.0F);
  return (!only || index == only) && body->inverse_mass > 0.0F && !(body->flags & BODY_DISABLED);
}

static void add_mutual_forces(Diagram *diagram, int32_t only) {
  const World *world = diagram->world;
  Members *members = &diagram->copy->scratch->forcing.members;
  EACH_FIELD(field, world) {
    if (field->def.kind != CAROM_FIELD_MUTUAL) {
      continue;
    }
    list_members(members, world, field);
    place_listed(members, world, field, NULL, 0.0F);
    attract_members(members);
    for (int32_t i = 0; i < members->bodies.count; i++) {
      if (take_body(diagram, members->bodies.at[i], only)) {
        add_force(diagram, CAROM_FORCE_FIELD,
                  world->field_pool.at[field_index(world, field)].handle, member_force(members, i),
                  vec(0.0F, 0.0F));
      }
    }
  }
}

static void discard(World *copy) {
  scratch_free(copy);
  world_destroy(copy);
}

// Null if memory cannot grow.
static World *probed_copy(World *world) {
  World *copy = world_create(&world->header.def);
  if (copy && !(copy_state(copy, world) && probe(copy, world))) {
    discard(copy);
    return NULL;
  }
  return copy;
}

bool query_reactions(World *world) {
  World *copy = probed_copy(world);
  bool fits = copy;
  for (int32_t index = 1; fits && index < world->joints.count; index++) {
    if (pool_live(&world->joint_pool, index)) {
      // The lanes find nothing in so short a step, so a net keeps its last forces.
      const Joint *joint = &copy->joints.at[index];
      uint32_t flags =
          copy->bodies.at[joint->body[0]].flags | copy->bodies.at[joint->body[1]].flags;
      joint = flags & BODY_IN_NET ? &world->joints.at[index] : joint;
      CaromReaction reaction = {world->joint_pool.at[index].handle, joint->reaction[0],
                                joint->reaction[1], joint->torque[0], joint->torque[1]};
      fits = add_result(world, &reaction, sizeof reaction);
    }
  }
  if (copy) {
    discard(copy);
  }
  return fits;
}

bool query_forces(World *world, int32_t only) {
  World *copy = probed_copy(world);
  if (!copy) {
    return false;
  }
  Diagram diagram = {.world = world, .copy = copy, .fits = true};
  for (int32_t index = 1; diagram.fits && index < world->bodies.count; index++) {
    if (take_body(&diagram, index, only)) {
      add_own_forces(&diagram);
      add_supports(&diagram);
    }
  }
  if (diagram.fits) {
    add_mutual_forces(&diagram, only);
  }
  discard(copy);
  return diagram.fits;
}
