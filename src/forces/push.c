#include "forces/push.h"

// Drag takes at most this share of a velocity at a go, so that the velocity before can be told.
#define MOST_DRAG_LOSS 0.9F
// Buoyancy is followed exactly up to this angle of its cycle in a sub-step. That is far short of
// the usual limit of 2, because a body that comes and goes meets its force all at once.
#define BOBBING_PHASE 0.5F
// A magnetic force is made up for a changed path if it turns by less than this in a sub-step, in
// radians. Beyond that the correction would overshoot.
#define MOST_CORRECTED_TURN 0.5F

// `densest` gains the density of each fluid within `margin` of the body's reach.
static Load find_load(FieldTree *tree, const World *world, const Subject *subject, F4 travel,
                      float margin, float *densest) {
  Vec center = add(world->bodies.at[subject->index].frame.position, linear_part(travel));
  field_tree_find(tree, world, box_grow(box_at(center), subject->radius + margin));
  Load load = {.force = motion_of(subject->pull, 0.0F)};
  for (int32_t i = 0; i < tree->found.count; i++) {
    const FieldView *view = &tree->found.at[i];
    add_load_in(&load, world, view, subject->index, travel, subject->velocity);
    if (view->field->def.kind == CAROM_FIELD_FLUID) {
      *densest = maxf(*densest, view->field->def.density);
    }
  }
  return load;
}

// A body that would bob faster than `span` can follow takes its buoyancy implicitly, as if it had
// more inertia. This is how much more, as a share.
static F4 bobbing_inertia(const Body *body, F4 stiffness, float span) {
  float pace = span / BOBBING_PHASE;
  return clamp4(body_response(body) * stiffness * (pace * pace) - 1.0F, splat(0.0F),
                splat(CAROM_MAX_FACTOR));
}

// A very light body can fall from the air to far below its waterline within `span`. So it takes the
// stiffness that it is about to meet, and comes down to the surface gently.
static Load load_with_foresight(FieldTree *tree, const World *world, const Subject *subject,
                                float span) {
  const Body *body = &world->bodies.at[subject->index];
  F4 travel = subject->travel + subject->velocity * (0.5F * span);
  Vec fall = scale(linear_part(bounded_acceleration(subject->acceleration)), span * span);
  float densest = 0.0F;
  Load load = find_load(tree, world, subject, travel, rough_length(fall), &densest);
  // No waterline is longer than the body is wide, so most bodies need no second look.
  float radius = subject->radius;
  F4 stiffest = (F4){1.0F, 0.0F, radius * radius, 0.0F} *
                (4.0F * radius * densest * rough_length(world->header.def.gravity));
  if (any_lane(bobbing_inertia(body, finite_or_zero4(stiffest), span) > 0.0F)) {
    Load lower = find_load(tree, world, subject, travel + motion_of(fall, 0.0F), 0.0F, &densest);
    load.stiffness = max4(load.stiffness, lower.stiffness);
    load.surfaced |= lower.surfaced;
  }
  return load;
}

INLINE F4 turned_back(Vec turn, F4 motion) {
  return motion_of(unrotate(turn, linear_part(motion)), motion[2]);
}

// Drag and the magnetic force follow the velocity, and are taken at its mean, by the implicit
// midpoint rule. On a body that is held they are taken as they stand. Either way, forces that
// balance still do, and no drag is too strong.
Push find_push(FieldTree *tree, const World *world, const Subject *subject, float span,
               float time) {
  const Body *body = &world->bodies.at[subject->index];
  F4 velocity = subject->velocity;
  F4 own = subject->acceleration;
  float ahead = subject->held ? 0.0F : 0.5F;
  Load load = load_with_foresight(tree, world, subject, span);

  // Buoyancy is stiff only along gravity, so these lanes are (down, across, angle).
  Vec down = is_zero(world->header.def.gravity) ? vec(1.0F, 0.0F) : unit(world->header.def.gravity);
  F4 bobbing = bobbing_inertia(body, load.stiffness, span);
  // Bobbing that is too fast to follow is also damped, while the body is at the surface.
  F4 pull = bounded_acceleration(
      turned_back(down, bounded_acceleration(body_response(body) * load.force)) -
      turned_back(down, velocity) * bobbing * (load.surfaced ? 0.5F / span : 0.0F));
  F4 decay = bobbing + min4(body_response(body) * min4(load.resistance, splat(HUGE_FLOAT)) * time,
                            splat(HUGE_FLOAT));
  F4 share = 1.0F / max4(1.0F + decay * ahead, decay / MOST_DRAG_LOSS);
  F4 push = share * pull + (share - 1.0F) * turned_back(down, own);
  push = motion_of(rotate(down, linear_part(push)), push[2]);
  F4 loss = decay * share;
  loss = motion_of(lerp(vec(loss[1], loss[0]), linear_part(loss), down.x * down.x), loss[2]);

  float rate =
      clampf(load.turning * body->inverse_mass, -CAROM_MAX_SPEED, CAROM_MAX_SPEED) * share[1];
  float half_turn = 0.5F * span * rate;
  Vec mean = add_scaled(linear_part(velocity), linear_part(own + push), ahead * span);
  mean = scale(add_scaled(mean, right_of(mean), half_turn), 1.0F / (1.0F + half_turn * half_turn));
  Vec bend = scale(right_of(mean), rate);
  return (Push){.acceleration = bounded_acceleration(push + motion_of(bend, 0.0F)),
                .loss = loss,
                .expected = subject->travel + motion_of(mean, 0.0F) * span,
                .bend = bend,
                .turning = absf(rate * span) < MOST_CORRECTED_TURN ? rate : 0.0F,
                .reached = rate != 0.0F || any_lane((pull != 0.0F) | (decay != 0.0F))};
}

bool may_vary(FieldTree *tree, const World *world, const Body *body, Box box) {
  field_tree_find(tree, world, box);
  for (int32_t i = 0; i < tree->found.count; i++) {
    const Field *field = tree->found.at[i].field;
    if ((field->def.kind != CAROM_FIELD_UNIFORM || field->has_area) &&
        is_in_mask(world, field, body)) {
      return true;
    }
  }
  return false;
}

// A magnetic impulse is q B times the travel, turned aside. This makes up the difference, and takes
// back the work that was done.
Vec magnetic_correction(const Push *push, Vec off, Vec velocity) {
  Vec turn = scale(right_of(off), push->turning);
  Vec turned = add(velocity, turn);
  float gain = dot(push->bend, off) + dot(turn, lerp(velocity, turned, 0.5F));
  float excess = gain * inverse_or_zero(dot(turned, turned) + dot(turn, turn));
  Vec change = add_scaled(turn, turned, -clampf(excess, -0.5F, 0.5F));
  return linear_part(finite_or_zero4(motion_of(change, 0.0F)));
}
