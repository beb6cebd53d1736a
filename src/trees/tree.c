#include "trees/tree.h"

INLINE Vec4 times_linear(const Inertia4 *inertia, Vec4 a) {
  return (Vec4){inertia->xx * a.x + inertia->xy * a.y, inertia->xy * a.x + inertia->yy * a.y};
}

INLINE Vec4 add_scaled4(Vec4 a, Vec4 b, F4 k) { return add4(a, scale4(b, k)); }

// For the `bytes` of a folded root that sum over its children.
static void add_other_half(void *sums, uint32_t bytes) {
  for (F4 *sum = sums; sum < (F4 *)sums + bytes / sizeof(F4); sum++) {
    *sum += other_half(*sum);
  }
}

INLINE void add_tension(Tension *tension, F4 force, Vec4 arm, F4 arm_length) {
  tension->moment += force * arm_length;
  tension->force += force;
  tension->anchor = add_scaled4(tension->anchor, arm, force);
}

// Geometric stiffness. A link under tension springs back into line. Where that is faster than the
// sub-step can follow, its inertia about the mean of its anchors is made up to h^2 K. It keeps its
// angular momentum, so that gives it no energy.
INLINE void steady(TreeLink *link, Tension tension, float h, I4 raised, I4 lowered) {
  F4 needed = tension.moment * h;
  if (!any_lane((needed > link->own_inertia) | (link->inertia > link->own_inertia))) {
    return;
  }
  Vec4 anchor = scale4(tension.anchor, inverse_or_zero4(tension.force));
  needed = max4(link->own_inertia, needed - link->mass * dot4(anchor, anchor));
  I4 rises = raised & (needed > link->inertia);
  link->velocity.angular *= pick(rises, link->inertia / needed, splat(1.0F));
  link->inertia = pick(rises | lowered, needed, link->inertia);
}

// The inertia of a link and all beyond it, about its pin. It clears the sum for the next factor.
INLINE Inertia4 whole_inertia(TreeLink *link) {
  Inertia4 whole = link->beyond;
  F4 zero = splat(0.0F);
  link->beyond = (Inertia4){zero, zero, zero, {zero, zero}, zero};
  link->tension = (Tension){zero, zero, {zero, zero}};
  Vec4 moment = scale4(link->arm, link->mass);
  whole.xx += link->mass;
  whole.yy += link->mass;
  whole.coupling = sub4(whole.coupling, left_of4(moment));
  // Rounding beside a far heavier child could make its part negative.
  whole.angular = max4(whole.angular, zero) + link->inertia + dot4(moment, link->arm);
  return whole;
}

// Lets the link turn about its pin, and adds what is left of its inertia to its parent's.
INLINE void eliminate(TreeLink *link, TreeLink *parent, const TreeAngle *angle) {
  Inertia4 shown = whole_inertia(link);
  F4 compliance = 1.0F / (angle ? shown.angular + angle->drag : shown.angular);
  if (angle) {
    link->carried = pick(angle->locked, splat(1.0F), angle->drag * compliance);
    compliance = keep(~angle->locked, compliance);
  }
  Vec4 give = scale4(shown.coupling, compliance);
  link->compliance = compliance;
  link->coupling = shown.coupling;
  link->shown.xx = shown.xx -= give.x * shown.coupling.x;
  link->shown.xy = shown.xy -= give.x * shown.coupling.y;
  link->shown.yy = shown.yy -= give.y * shown.coupling.y;
  link->reach = sub4(link->parent_arm, parent->arm);
  Vec4 swing = left_of4(link->reach);
  Vec4 coupling = times_linear(&shown, swing);
  F4 angular = dot4(swing, coupling);
  if (angle) {
    link->shown.coupling = scale4(shown.coupling, link->carried);
    link->shown.angular = shown.angular * link->carried;
    coupling = add4(coupling, link->shown.coupling);
    angular += link->shown.angular + 2.0F * dot4(swing, link->shown.coupling);
  }
  Inertia4 *sum = &parent->beyond;
  sum->xx += shown.xx;
  sum->xy += shown.xy;
  sum->yy += shown.yy;
  sum->coupling = add4(sum->coupling, coupling);
  sum->angular += angular;
}

// The root turns freely too, and `shown` then holds the inverse of its linear part.
INLINE void factor_root(TreeLink *root) {
  Inertia4 whole = whole_inertia(root);
  root->compliance = 1.0F / whole.angular;
  root->coupling = whole.coupling;
  Vec4 give = scale4(whole.coupling, root->compliance);
  F4 unit = 1.0F / (whole.xx + whole.yy); // keeps the determinant within a float's range
  F4 xx = (whole.xx - give.x * whole.coupling.x) * unit;
  F4 xy = (whole.xy - give.x * whole.coupling.y) * unit;
  F4 yy = (whole.yy - give.y * whole.coupling.y) * unit;
  F4 scale = unit / (xx * yy - xy * xy);
  root->shown.xx = yy * scale;
  root->shown.xy = -xy * scale;
  root->shown.yy = xx * scale;
}

INLINE void factor(HingeTree tree, float h, float scale, I4 raised, I4 lowered, bool has_angles) {
  bool weighs = any_lane(raised);
  for (int32_t i = tree.count - 1; i > 0; i--) {
    TreeLink *link = &tree.links[i];
    TreeLink *parent = &tree.links[link->parent];
    if (weighs) {
      F4 force = length4(link->impulse) * scale;
      Tension tension = link->tension;
      add_tension(&tension, force, link->arm, link->arm_length);
      add_tension(&parent->tension, force, link->parent_arm, link->parent_arm_length);
      steady(link, tension, h, raised, lowered);
    }
    eliminate(link, parent, has_angles ? &tree.angles[i] : NULL);
  }
}

NOINLINE void tree_factor(HingeTree tree, const StepContext *context, float tension, I4 raised,
                          I4 lowered) {
  assert(tree.count > 1 && !any_lane(lowered & ~raised));
  if (tree.angles) {
    factor(tree, context->h, tension, raised, lowered, true);
  } else {
    factor(tree, context->h, tension, raised, lowered, false);
  }
  TreeLink *root = tree.links;
  if (tree.folded) {
    add_other_half(&root->beyond, sizeof root->beyond);
    add_other_half(&root->tension, sizeof root->tension);
  }
  if (!any_lane(root->grounded)) {
    steady(root, root->tension, context->h, raised, lowered);
    factor_root(root);
  }
}

INLINE Vec4 anchor_velocity(const TreeLink *link, Vec4 arm, bool moves) {
  if (!moves) {
    return add_scaled4(link->velocity.linear, left_of4(arm), link->velocity.angular);
  }
  Vec4 turn = {link->bend.x, link->bend.y + link->velocity.angular};
  return add4(add4(link->velocity.linear, link->drift), rotate4(turn, arm));
}

// Passes on to the parent the impulse that the pin must give, were the parent to stay as it is.
INLINE void pass_inwards(TreeLink *link, TreeLink *parent, TreeAngle *angle, Vec4 error,
                         I4 active) {
  link->error = error;
  Vec4 linear = add4(link->bias.linear, times_linear(&link->shown, error));
  F4 unpaid = splat(0.0F);
  F4 angular = splat(0.0F);
  if (angle) {
    F4 spin = link->velocity.angular - parent->velocity.angular;
    F4 slip = angle->error = keep(active & angle->locked, angle->goal - spin);
    unpaid = keep(active & ~angle->locked,
                  angle->base - angle->drag * spin + angle->saturated - angle->impulse);
    linear = add_scaled4(linear, link->shown.coupling, slip);
    angular = dot4(link->shown.coupling, error) + link->shown.angular * slip + unpaid +
              link->carried * (link->bias.angular - unpaid);
    angle->unpaid = unpaid;
  }
  linear = add_scaled4(linear, link->coupling, link->compliance * (unpaid - link->bias.angular));
  link->change = (Motion4){linear, angular}; // kept here until the way back
  parent->bias.linear = add4(parent->bias.linear, linear);
  parent->bias.angular += angular + cross4(link->reach, linear);
}

INLINE void take_change(TreeLink *link, Vec4 at_pin, F4 spin) {
  F4 zero = splat(0.0F);
  link->change = (Motion4){at_pin, spin};
  link->bias = (Motion4){{zero, zero}, zero};
  link->velocity.linear =
      add4(link->velocity.linear, sub4(at_pin, scale4(left_of4(link->arm), spin)));
  link->velocity.angular += spin;
}

INLINE void pass_outwards(TreeLink *link, const TreeLink *parent, TreeAngle *angle) {
  F4 parent_spin = parent->change.angular;
  Vec4 carried = add_scaled4(parent->change.linear, left_of4(link->reach), parent_spin);
  Vec4 at_pin = add4(carried, link->error);
  Vec4 impulse = add4(link->change.linear, times_linear(&link->shown, carried));
  F4 spin = -link->compliance * (link->bias.angular + dot4(link->coupling, at_pin));
  if (angle) {
    impulse = add_scaled4(impulse, link->shown.coupling, parent_spin);
    angle->impulse += link->change.angular + dot4(link->shown.coupling, carried) +
                      link->shown.angular * parent_spin;
    spin += link->carried * (parent_spin + angle->error) + link->compliance * angle->unpaid;
  }
  link->impulse = add4(link->impulse, impulse);
  take_change(link, at_pin, spin);
}

static void solve_root(TreeLink *root, bool folded) {
  F4 zero = splat(0.0F);
  if (folded) {
    add_other_half(&root->bias, sizeof root->bias);
  }
  if (any_lane(root->grounded)) {
    root->bias = root->change = (Motion4){{zero, zero}, zero};
    return;
  }
  Vec4 impulse =
      sub4(scale4(root->coupling, root->compliance * root->bias.angular), root->bias.linear);
  Vec4 linear = times_linear(&root->shown, impulse);
  take_change(root, linear,
              -root->compliance * (root->bias.angular + dot4(root->coupling, linear)));
}

INLINE void solve_inwards(HingeTree tree, float error_rate, I4 active, bool moves,
                          bool has_angles) {
  for (int32_t i = tree.count - 1; i > 0; i--) {
    TreeLink *link = &tree.links[i];
    TreeLink *parent = &tree.links[link->parent];
    Vec4 error = sub4(anchor_velocity(parent, link->parent_arm, moves),
                      anchor_velocity(link, link->arm, moves));
    if (moves) {
      error = sub4(error, scale4(link->gap, splat(error_rate)));
    }
    pass_inwards(link, parent, has_angles ? &tree.angles[i] : NULL, keep_vec4(active, error),
                 active);
  }
}

static NOINLINE void solve_outwards(TreeLink *links, TreeAngle *angles, int32_t count,
                                    bool folded) {
  solve_root(links, folded);
  for (int32_t i = 1; angles && i < count; i++) {
    pass_outwards(&links[i], &links[links[i].parent], &angles[i]);
  }
  for (int32_t i = 1; !angles && i < count; i++) {
    pass_outwards(&links[i], &links[links[i].parent], NULL);
  }
}

NOINLINE void tree_solve_positions(HingeTree tree, float error_rate, I4 active) {
  if (tree.angles) {
    solve_inwards(tree, error_rate, active, true, true);
  } else {
    solve_inwards(tree, error_rate, active, true, false);
  }
  solve_outwards(tree.links, tree.angles, tree.count, tree.folded);
}

NOINLINE void tree_solve_velocities(HingeTree tree, I4 active) {
  if (tree.angles) {
    solve_inwards(tree, 0.0F, active, false, true);
  } else {
    solve_inwards(tree, 0.0F, active, false, false);
  }
  solve_outwards(tree.links, tree.angles, tree.count, tree.folded);
}
