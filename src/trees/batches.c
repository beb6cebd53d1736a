// Deals trees of one shape into batches, reads their joints into the lanes, and writes them back.
#include "base/sort.h"
#include "base/trig.h"
#include "motion/hinges.h"
#include "motion/present.h"
#include "state/links.h"
#include "trees/angles.h"
#include "trees/trees.h"

// A limit that pushed in the last step starts locked if it is still within this angle.
#define REACHED_LIMIT 1e-3F
// A motor that gave less than this share of its force was holding its speed.
#define SATURATED 0.999F

// What two links must share to lie in one batch.
INLINE uint32_t link_shape(const World *world, const LinkPlan *link) {
  return 2U * (uint32_t)link->parent + (world->bodies.at[link->body].type != CAROM_DYNAMIC);
}

INLINE int32_t lanes_taken(const TreePlan *plan) { return 1 + plan->folded; }

static uint32_t shape_hash(const Trees *trees, const World *world, const TreePlan *plan) {
  uint32_t hash = plan->has_angles + 2U * plan->folded;
  for (int32_t i = 0; i < plan->count; i++) {
    hash = (hash + link_shape(world, &trees->link_plans.at[plan->first + i]) + 1U) * 0x9E3779B1U;
  }
  return hash;
}

static bool have_one_shape(const Trees *trees, const World *world, const TreePlan *a,
                           const TreePlan *b) {
  bool same = a->count == b->count && a->has_angles == b->has_angles && a->folded == b->folded;
  for (int32_t i = 0; same && i < a->count; i++) {
    same = link_shape(world, &trees->link_plans.at[a->first + i]) ==
           link_shape(world, &trees->link_plans.at[b->first + i]);
  }
  return same;
}

// The four joints of a link. `sign` is 1 where the link is the joint's b, and -1 where it is a.
typedef struct {
  const Joint *joints[LANES];
  const Body *bodies[2][LANES]; // the parents, and the link's own
  I4 is_b;
  F4 sign;
} Hinges;

static NOINLINE void read_spring(TreeAngle *angle, int32_t lane, const World *world,
                                 const StepContext *context, const Joint *joint) {
  JointAxis axes[JOINT_AXES];
  joint_axes_now(world, context, joint, axes);
  F4 response[2] = {body_response(&world->bodies.at[joint->body[0]]),
                    body_response(&world->bodies.at[joint->body[1]])};
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  joint_constraints(joint, axes, response, constraints);
  assert(constraints->part == PART_SPRING);
  SpringDrag drag = spring_drag(splat(constraints->stiffness), splat(constraints->damping),
                                splat(constraints->mass), context->h);
  LANE(angle->stiffness, lane) = constraints->stiffness;
  LANE(angle->rest, lane) = constraints->target;
  LANE(angle->first_drag, lane) = drag.first[0];
  LANE(angle->second_drag, lane) = drag.second[0];
}

INLINE void read_angle(TreeAngle *angle, const World *world, const StepContext *context,
                       const Hinges *four) {
  clear_row(angle, sizeof *angle);
  I4 parts = EACH_OF(four->joints, tuning.parts);
  I4 welded = (parts == 0) & ((I4)EACH_OF(four->joints, kind) == CAROM_WELD);
  I4 limited = has_flag(parts, CAROM_LIMIT);
  F4 min = pick(limited, (F4)EACH_OF(four->joints, tuning.min), keep(~welded, splat(-HUGE_FLOAT)));
  F4 max = pick(limited, (F4)EACH_OF(four->joints, tuning.max), keep(~welded, splat(HUGE_FLOAT)));
  F4 turned = COLUMNS(four->bodies[1], slot).y - COLUMNS(four->bodies[0], slot).y;
  Quad kept = COLUMNS(four->joints, rest_angle);
  F4 value = kept.y + wrap_angle4(four->sign * turned - kept.x - kept.y);
  I4 at_min = ((F4)EACH_OF(four->joints, forces[ANGLE_AXIS][PART_LOWER]) > 0.0F) &
              (value < min + REACHED_LIMIT);
  I4 at_max = ((F4)EACH_OF(four->joints, forces[ANGLE_AXIS][PART_UPPER]) < 0.0F) &
              (value > max - REACHED_LIMIT);
  angle->angle = four->sign * value;
  angle->min = pick(four->is_b, min, -max);
  angle->max = pick(four->is_b, max, -min);
  angle->at_low = (four->is_b & at_min) | (~four->is_b & at_max) | (min == max);
  angle->at_high = (four->is_b & at_max) | (~four->is_b & at_min) | (min == max);
  angle->locked = angle->at_low | angle->at_high;
  I4 driven = has_flag(parts, CAROM_MOTOR);
  if (any_lane(driven)) {
    F4 most = keep(driven, (F4)EACH_OF(four->joints, tuning.max_force));
    F4 force = four->sign * (F4)EACH_OF(four->joints, forces[ANGLE_AXIS][PART_MOTOR]);
    angle->speed = keep(driven, four->sign * (F4)EACH_OF(four->joints, tuning.speed));
    angle->most = 0.5F * context->h * most;
    angle->locked |= abs4(force) < SATURATED * most;
    angle->saturated = pick(force < 0.0F, -angle->most, angle->most);
  }
  for (uint32_t lanes = lane_bits(has_flag(parts, CAROM_SPRING)); lanes; lanes &= lanes - 1) {
    read_spring(angle, first_lane(lanes), world, context, four->joints[first_lane(lanes)]);
  }
  angle->rest *= four->sign;
  angle->drag = angle->first_drag;
}

INLINE Vec4 arm_to(const Body *const bodies[LANES], Vec4 anchor, Vec4 *center) {
  Quad frame = COLUMNS(bodies, frame);
  Quad local = COLUMNS(bodies, local_center);
  *center = (Vec4){frame.x, frame.y};
  return rotate4((Vec4){frame.z, frame.w}, sub4(anchor, (Vec4){local.x, local.y}));
}

INLINE void read_pin(TreeLink *link, TreeLink *parent, const StepContext *context,
                     const Hinges *four) {
  Quad anchors = COLUMNS(four->joints, anchor);
  I4 is_b = four->is_b;
  Vec4 centers[2];
  link->parent_arm = arm_to(
      four->bodies[0], (Vec4){pick(is_b, anchors.x, anchors.z), pick(is_b, anchors.y, anchors.w)},
      &centers[0]);
  link->arm = arm_to(four->bodies[1],
                     (Vec4){pick(is_b, anchors.z, anchors.x), pick(is_b, anchors.w, anchors.y)},
                     &centers[1]);
  // The large terms cancel first, so that a far origin costs no digits.
  Vec4 apart = sub4(centers[1], centers[0]);
  link->gap = add4(sub4(apart, link->parent_arm), link->arm);
  if (any_lane(link->grounded)) {
    link->gap =
        pick_vec4(link->grounded, sub4(add4(apart, link->arm), link->parent_arm), link->gap);
    link->arm = keep_vec4(~link->grounded, link->arm);
    F4 spread = parent->own_inertia / parent->mass + dot4(link->parent_arm, link->parent_arm);
    link->own_inertia = link->inertia = pick(link->grounded, link->mass * spread, link->inertia);
    // The link that only fills up a half has no mass, but it must have some inertia.
    link->mass = keep(link->joint != NO_END, link->mass);
  }
  link->gap = add4(link->gap, sub4(link->travel.linear, parent->travel.linear));
  link->arm_length = length4(link->arm);
  link->parent_arm_length = length4(link->parent_arm);
  // A wheel's turn bends no path, however fast it is.
  link->swings = link->arm_length * link->arm_length * link->mass > 1e-6F * link->own_inertia;
  parent->swings |= link->parent_arm_length * link->parent_arm_length * parent->mass >
                    1e-6F * parent->own_inertia;
  // Only for the first factor: it is no part of this step's total.
  link->impulse = scale4((Vec4){EACH_OF(four->joints, forces[0][PART_LOCK]),
                                EACH_OF(four->joints, forces[1][PART_LOCK])},
                         four->sign * (0.5F * context->h));
  link->total = scale4(link->impulse, splat(-1.0F));
}

INLINE void read_body(TreeLink *link, const StepContext *context, const Body *const bodies[LANES],
                      F4 anchor_mass) {
  F4 zero = splat(0.0F);
  link->grounded = (I4)EACH_OF(bodies, type) != CAROM_DYNAMIC;
  link->offset = (I4)EACH_OF(bodies, slot) * slot_offset(1);
  link->mass = pick(link->grounded, anchor_mass, (F4)EACH_OF(bodies, mass));
  link->own_inertia = pick(link->grounded, anchor_mass, (F4)EACH_OF(bodies, inertia));
  link->inertia = link->own_inertia;
  link->velocity = gather(context->velocity.at, &link->offset);
  link->travel = gather(context->travel.at, &link->offset);
  link->lead = zero;
  link->swings = (I4){0};
  link->arm = link->impulse = link->total = (Vec4){zero, zero};
  link->beyond = (Inertia4){zero, zero, zero, {zero, zero}, zero};
  link->tension = (Tension){zero, zero, {zero, zero}};
  link->bias = (Motion4){{zero, zero}, zero};
}

static NOINLINE void read_batch(Trees *trees, const World *world, TreeBatch *batch,
                                const TreePlan *const plans[LANES]) {
  const StepContext *context = trees->context;
  HingeTree tree = tree_of(trees, batch);
  F4 anchor_mass = EACH_OF(plans, anchor_mass);
  const LinkPlan *runs[LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    runs[lane] = &trees->link_plans.at[plans[lane]->first + (lane & tree.folded) * tree.count];
  }
  for (int32_t i = 0; i < tree.count; i++) {
    TreeLink *link = &tree.links[i];
    Hinges four;
    for (int32_t lane = 0; lane < LANES; lane++) {
      const LinkPlan *first = runs[lane];
      link->parent = first[i].parent;
      INT_LANE(link->joint, lane) = first[i].joint;
      four.joints[lane] = &world->joints.at[maxi(end_owner(first[i].joint), 0)];
      four.bodies[0][lane] = &world->bodies.at[first[link->parent].body];
      four.bodies[1][lane] = &world->bodies.at[first[i].body];
    }
    read_body(link, context, four.bodies[1], anchor_mass);
    // Both halves of a folded tree have its root.
    link->owners = lane_bits(~link->grounded) & ((1U << batch->lanes) - 1) &
                   (tree.folded && i == 0 ? 5U : ALL_LANES);
    if (i > 0) {
      four.is_b = (link->joint & 1) != 0;
      four.sign = pick(four.is_b, splat(1.0F), splat(-1.0F));
      read_pin(link, &tree.links[link->parent], context, &four);
      if (tree.angles) {
        read_angle(&tree.angles[i], world, context, &four);
      }
    }
  }
  tree_factor(tree, context, 2.0F, ~(I4){0}, ~(I4){0});
  // The first sub-step takes its velocities afresh, and has these only for its guess.
  for (int32_t i = 0; i < tree.count; i++) {
    tree.links[i].velocity = gather(context->velocity.at, &tree.links[i].offset);
  }
}

// Returns how many of the plans from that place in `shapes` on it has taken.
static int32_t add_batch(Trees *trees, const World *world, int32_t first) {
  const TreePlan *plans[LANES] = {&trees->plans.at[key_low(trees->shapes.at[first])]};
  int32_t width = lanes_taken(plans[0]);
  int32_t taken = 1;
  for (int32_t lane = 1; lane < LANES; lane++) {
    const TreePlan *next = lane == taken * width && first + taken < trees->shapes.count
                               ? &trees->plans.at[key_low(trees->shapes.at[first + taken])]
                               : NULL;
    bool fits = next && have_one_shape(trees, world, plans[0], next);
    plans[lane] = fits ? next : plans[lane % width ? lane - 1 : 0];
    taken += fits;
  }
  int32_t count = plans[0]->count;
  int32_t angles = plans[0]->has_angles ? count : 0;
  if (!RESERVE_MORE(trees->batches, 1) || !RESERVE_MORE(trees->links, count) ||
      !RESERVE_MORE(trees->angles, angles)) {
    trees->context->failed = true;
    return taken;
  }
  TreeBatch *batch = &trees->batches.at[trees->batches.count++];
  *batch = (TreeBatch){.first = trees->links.count,
                       .count = count,
                       .angles = angles ? trees->angles.count : -1,
                       .lanes = taken * width,
                       .folded = plans[0]->folded};
  trees->links.count += count;
  trees->angles.count += angles;
  read_batch(trees, world, batch, plans);
  return taken;
}

NOINLINE void trees_pack(Trees *trees, const World *world) {
  if (!RESERVE(trees->shapes, trees->plans.count)) {
    trees->context->failed = true;
    return;
  }
  for (int32_t i = 0; i < trees->plans.count; i++) {
    APPEND(trees->shapes, make_key(shape_hash(trees, world, &trees->plans.at[i]), (uint32_t)i));
  }
  if (trees->shapes.count > 2) {
    sort_keys(trees->shapes.at, trees->shapes.count);
  }
  for (int32_t first = 0; first < trees->shapes.count;) {
    first += add_batch(trees, world, first);
  }
}

// The forces of the limit, the motor and the spring in the last solve, as the child has them.
INLINE Quad angle_forces(const TreeAngle *angle, F4 spin, const StepContext *context) {
  F4 rigid = rigid_impulse(angle, spin);
  F4 pressing = pick(angle->goal < angle->speed, angle->most, -angle->most);
  F4 motor = pick((angle->at_low | angle->at_high) & (angle->goal != angle->speed), pressing,
                  clamp4(rigid, -angle->most, angle->most));
  F4 rate = splat(2.0F * context->inverse_h);
  return (Quad){keep(angle->at_low | angle->at_high, rigid - motor) * rate, motor * rate,
                (angle->impulse - rigid) * rate, splat(0.0F)};
}

NOINLINE void trees_store(const Trees *trees, World *world) {
  const StepContext *context = trees->context;
  for (int32_t b = 0; b < trees->batches.count; b++) {
    const TreeBatch *batch = &trees->batches.at[b];
    HingeTree tree = tree_of(trees, batch);
    for (int32_t i = 1; i < tree.count; i++) {
      const TreeLink *link = &tree.links[i];
      const TreeAngle *angle = tree.angles ? &tree.angles[i] : NULL;
      F4 sign = pick((link->joint & 1) != 0, splat(1.0F), splat(-1.0F));
      Quad totals =
          motion_rows((Motion4){scale4(add4(link->total, link->impulse), sign),
                                angle ? (angle->total + angle->impulse) * sign : splat(0.0F)});
      Quad forces = motion_rows((Motion4){
          scale4(add4(link->last, link->impulse), sign * context->inverse_h), splat(0.0F)});
      Quad parts = forces;
      if (angle) {
        parts = angle_forces(angle, hinge_spin(tree, i), context);
        parts = transpose(parts.x * sign, parts.y * sign, parts.z * sign, parts.w);
      }
      for (int32_t lane = 0; lane < batch->lanes; lane++) {
        End end = INT_LANE(link->joint, lane);
        if (end == NO_END) {
          continue;
        }
        Joint *joint = &world->joints.at[end_owner(end)];
        keep_pin(joint, context, (&totals.x)[lane], (&forces.x)[lane]);
        if (angle) {
          keep_angle(joint, context, (&parts.x)[lane]);
        }
      }
    }
  }
}
