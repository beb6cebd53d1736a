#include "direct/beads.h"

#include "direct/rows.h"
#include "motion/present.h"

typedef struct {
  Joint *joint;
  int32_t slot;
  float way;      // along the wire, at its settled travel
  WirePoint from; // there
} Bead;

// Returns whether the group is a path joint's.
static bool find_bead(const World *world, const StepContext *context, const RowGroup *group,
                      Bead *bead) {
  if (!group->is_joint || world->joints.at[group->index].kind != CAROM_PATH) {
    return false;
  }
  bead->joint = &world->joints.at[group->index];
  bead->slot = world->bodies.at[bead->joint->body[1]].slot;
  JointAxis axes[JOINT_AXES];
  joint_axes_now(world, context, bead->joint, axes);
  bead->way = axes[1].value;
  bead->from = wire_at(bead->joint, world->knots.at, bead->way);
  return !(bead->joint->flags & JOINT_BROKEN);
}

typedef struct {
  F4 shift; // from the end of the straight move to the wire
  Vec turn; // of the wire, as a cosine and a sine
  float way;
} Bend;

static Bend bend_of(const World *world, const StepContext *context, const Bead *bead, F4 travel) {
  Vec move = linear_part(travel - verlet_body(context, bead->slot)->start);
  float along = clampf(finite_or_zero(dot(move, bead->from.tangent)), -CAROM_MAX_COORDINATE,
                       CAROM_MAX_COORDINATE);
  WirePoint to = wire_at(bead->joint, world->knots.at, (double)bead->way + along);
  Vec shift = add_scaled(wire_chord(&bead->from, &to), bead->from.tangent, -along);
  return (Bend){motion_of(shift, 0.0F), unrotate(bead->from.tangent, to.tangent),
                bead->way + along};
}

void place_beads(const World *world, Direct *direct, const DirectIsland *island) {
  Bead bead;
  for (int32_t g = 0; g < island->assembly.groups.count; g++) {
    if (find_bead(world, direct->context, &island->assembly.groups.at[g], &bead)) {
      F4 *travel = &direct->placements.at[bead.slot].travel;
      *travel += bend_of(world, direct->context, &bead, *travel).shift;
    }
  }
}

NOINLINE void bend_beads(World *world, Direct *direct, const DirectIsland *island) {
  StepContext *context = direct->context;
  Bead bead;
  for (int32_t g = 0; g < island->assembly.groups.count; g++) {
    if (!find_bead(world, context, &island->assembly.groups.at[g], &bead)) {
      continue;
    }
    F4 velocity = context->velocity.at[bead.slot];
    F4 *travel = &context->travel.at[bead.slot];
    Bend bend = bend_of(world, context, &bead, *travel + velocity * context->h);
    Vec change = sub(rotate(bend.turn, linear_part(velocity)), linear_part(velocity));
    add_velocity(context, bead.slot, motion_of(change, 0.0F));
    *travel += bend.shift - motion_of(change, 0.0F) * context->h;
    bead.joint->angle = bend.way;
    bead.joint->impulses[0] +=
        body_in_slot(world, bead.slot)->mass * cross(bead.from.tangent, change);
  }
}

bool bring_beads_within_limits(World *world, Direct *direct, const DirectIsland *island) {
  StepContext *context = direct->context;
  bool moved = false;
  Bead bead;
  for (int32_t g = 0; g < island->assembly.groups.count; g++) {
    if (!find_bead(world, context, &island->assembly.groups.at[g], &bead) ||
        !(bead.joint->tuning.parts & CAROM_LIMIT)) {
      continue;
    }
    float way = clampf(bead.way, joint_limit(bead.joint, PART_LOWER).target,
                       joint_limit(bead.joint, PART_UPPER).target);
    if (way != bead.way) {
      WirePoint to = wire_at(bead.joint, world->knots.at, way);
      verlet_body(context, bead.slot)->start = context->travel.at[bead.slot] +=
          motion_of(wire_chord(&bead.from, &to), 0.0F);
      bead.joint->angle = way;
      moved = true;
    }
  }
  return moved;
}
