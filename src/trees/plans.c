// Tells which mechanisms are trees of hinges, and lists their links.
#include "base/sort.h"
#include "motion/ratings.h"
#include "state/joints.h"
#include "state/links.h"
#include "trees/trees.h"

// A float keeps three digits of the lightest link beside a tree of this many times its mass.
#define MOST_MASS_RATIO 1e4F
// The ground at a second pin weighs this many times the tree, within ten times the ratio above.
#define GROUND_MASS 1e3F
// An error of more than this, in radians or as a share of a link, is no tree's own. It is left to
// the direct solve, which undoes it with no speed.
#define MOST_TREE_ERROR 0.1F
// A shorter chain is not folded, since that would cost many of them more than it saved one.
#define LEAST_FOLDED_LINKS 8
// Nobody can tell how a loose tree of this many hinged links should have tumbled. A cart has fewer.
#define LEAST_FLAILING_LINKS 4

#define NO_ANCHOR 3U

INLINE bool has_angle_parts(const Joint *joint) {
  return joint->tuning.parts || joint_kinds[joint->kind]->rigid;
}

INLINE const Body *other_body(const World *world, End end) {
  return &world->bodies.at[world->joints.at[end_owner(end)].body[!end_side(end)]];
}

// The root's own pin is the one that is exactly rigid, and the only one that may move.
INLINE uint32_t anchor_rank(const World *world, End end) {
  const Body *other = other_body(world, end);
  if (other->type == CAROM_DYNAMIC || (other->flags & BODY_DISABLED)) {
    return NO_ANCHOR;
  }
  return other->type == CAROM_KINEMATIC ? 0
                                        : 2 - has_angle_parts(&world->joints.at[end_owner(end)]);
}

// The joint that should hold a root to the ground, or NO_END.
INLINE End best_anchor(const World *world, const Body *body, uint32_t *rank) {
  End best = NO_END;
  *rank = NO_ANCHOR;
  EACH_JOINT(end, world, body) {
    uint32_t own = anchor_rank(world, end);
    best = own < *rank ? end : best;
    *rank = own < *rank ? own : *rank;
  }
  return best;
}

uint64_t root_rank(const World *world, const Member *member) {
  const Body *body = body_in_slot(world, member->slot);
  uint32_t rank = NO_ANCHOR;
  if (member->anchored) {
    best_anchor(world, body, &rank);
  }
  return make_key(rank, body->age);
}

INLINE bool is_in_error(const World *world, const Joint *joint) {
  const Body *a = &world->bodies.at[joint->body[0]];
  const Body *b = &world->bodies.at[joint->body[1]];
  Vec gap = sub(to_world(b->frame, sub(joint->anchor[1], b->local_center)),
                to_world(a->frame, sub(joint->anchor[0], a->local_center)));
  if (!(rough_length(gap) <= MOST_TREE_ERROR * joint_size(world, joint))) {
    return true;
  }
  if (joint->tuning.parts ? !(joint->tuning.parts & CAROM_LIMIT) : !has_angle_parts(joint)) {
    return false;
  }
  float angle = joint_angle(world, joint);
  float allowed = joint->tuning.parts ? clampf(angle, joint->tuning.min, joint->tuning.max) : 0.0F;
  return absf(angle - allowed) > MOST_TREE_ERROR;
}

// The lanes know no bound on a pin's force or a spring's, and no rebound.
static bool fits_lane(const World *world, const Joint *joint) {
  const CaromJointTuning *tuning = &joint->tuning;
  return joint_kinds[joint->kind]->hinge && !is_breakable(joint) && tuning->restitution == 0.0F &&
         !((tuning->parts & CAROM_SPRING) && tuning->max_spring_force < CAROM_MAX_FORCE) &&
         !is_in_error(world, joint);
}

// Lists a link's pins to the ground as leaves, but for its own. Returns whether they can be that.
static bool plan_leaves(Trees *trees, const World *world, int32_t link, TreePlan *plan) {
  LinkPlan own = trees->link_plans.at[plan->first + link];
  EACH_JOINT(end, world, &world->bodies.at[own.body]) {
    const Joint *joint = &world->joints.at[end_owner(end)];
    const Body *other = other_body(world, end);
    if (end == own.joint || other->type == CAROM_DYNAMIC || (other->flags & BODY_DISABLED)) {
      continue;
    }
    if (other->type != CAROM_STATIC || !fits_lane(world, joint)) {
      return false;
    }
    plan->has_angles |= has_angle_parts(joint);
    if (!PUSH(trees->link_plans, (LinkPlan){joint->body[!end_side(end)], link, end ^ 1})) {
      trees->context->failed = true;
      return false;
    }
  }
  return true;
}

static bool plan_tree(Trees *trees, const World *world, const Search *search, TreePlan *plan) {
  uint32_t rank = 0;
  End anchor = best_anchor(world, body_in_slot(world, island_member(search, 0)->slot), &rank);
  int32_t anchored = anchor != NO_END;
  if (anchored) {
    int32_t ground = world->joints.at[end_owner(anchor)].body[!end_side(anchor)];
    APPEND(trees->link_plans, (LinkPlan){ground, 0, NO_END});
  }
  float mass = 0.0F;
  float lightest = HUGE_FLOAT;
  for (int32_t place = 0; place < island_size(search); place++) {
    const Member *member = island_member(search, place);
    const Body *body = body_in_slot(world, member->slot);
    End own = place ? member->joint : anchor;
    bool pinned = own != NO_END;
    if (body->inverse_inertia == 0.0F ||
        (pinned && !fits_lane(world, &world->joints.at[end_owner(own)]))) {
      return false;
    }
    plan->has_angles |= pinned && has_angle_parts(&world->joints.at[end_owner(own)]);
    plan->has_welds |= pinned && world->joints.at[end_owner(own)].kind == CAROM_WELD;
    mass += body->mass;
    lightest = minf(lightest, body->mass);
    APPEND(trees->link_plans,
           (LinkPlan){world->awake.at[member->slot], maxi(member->parent + anchored, 0), own});
  }
  plan->anchor_mass = minf(GROUND_MASS * mass, 10.0F * MOST_MASS_RATIO * lightest);
  bool fits = mass <= MOST_MASS_RATIO * lightest && island_size(search) + anchored > 1;
  for (int32_t place = 0; fits && place < island_size(search); place++) {
    fits = !island_member(search, place)->anchored ||
           plan_leaves(trees, world, place + anchored, plan);
  }
  plan->count = trees->link_plans.count - plan->first;
  return fits;
}

// Whether it is a long chain. Its root becomes a leaf, so that must be no moving or welded ground.
static bool can_fold(const Trees *trees, const World *world, const TreePlan *plan) {
  const LinkPlan *links = &trees->link_plans.at[plan->first];
  int32_t type = world->bodies.at[links->body].type;
  bool folds =
      plan->count >= LEAST_FOLDED_LINKS &&
      (type == CAROM_DYNAMIC ||
       (type == CAROM_STATIC && !has_angle_parts(&world->joints.at[end_owner(links[1].joint)])));
  for (int32_t i = 1; folds && i < plan->count; i++) {
    folds = links[i].parent == i - 1;
  }
  return folds;
}

// Lists a chain again as two halves that start at its middle link. If they differ in length, the
// first ends in a link with no joint and no mass.
static void fold(Trees *trees, TreePlan *plan) {
  int32_t middle = (plan->count - 1) / 2;
  int32_t half = plan->count - middle;
  if (!RESERVE_MORE(trees->link_plans, 2 * half)) {
    trees->context->failed = true;
    return;
  }
  const LinkPlan *whole = &trees->link_plans.at[plan->first];
  LinkPlan *halves = &trees->link_plans.at[trees->link_plans.count];
  halves[0] = halves[half] = (LinkPlan){whole[middle].body, 0, NO_END};
  for (int32_t i = 1; i < half; i++) {
    halves[i] = i > middle
                    ? (LinkPlan){0, i - 1, NO_END}
                    : (LinkPlan){whole[middle - i].body, i - 1, whole[middle - i + 1].joint ^ 1};
    halves[half + i] = (LinkPlan){whole[middle + i].body, i - 1, whole[middle + i].joint};
  }
  plan->first = trees->link_plans.count;
  plan->count = half;
  plan->folded = true;
  trees->link_plans.count += 2 * half;
}

bool trees_take(Trees *trees, const World *world, const Search *search) {
  TreePlan plan = {.first = trees->link_plans.count};
  bool room =
      RESERVE_MORE(trees->link_plans, island_size(search) + 1) && RESERVE_MORE(trees->plans, 1);
  trees->context->failed |= !room;
  bool has_loop = search->joint_ends > 2 * (island_size(search) - 1);
  if (!room || has_loop || !plan_tree(trees, world, search, &plan)) {
    trees->link_plans.count = plan.first;
    return false;
  }
  bool loose =
      plan.count == island_size(search) && plan.count >= LEAST_FLAILING_LINKS && !plan.has_welds;
  if (can_fold(trees, world, &plan)) {
    fold(trees, &plan);
  }
  APPEND(trees->plans, plan);
  for (int32_t place = 0; place < island_size(search); place++) {
    int32_t slot = island_member(search, place)->slot;
    bool flails = loose && (body_in_slot(world, slot)->flags & BODY_TUMBLING) &&
                  !has_flags(trees->context, slot, SOLVER_DRIVEN);
    trees->context->bodies.at[slot].flags |= SOLVER_IN_TREE | (flails ? SOLVER_FLAILING : 0U);
  }
  return true;
}
