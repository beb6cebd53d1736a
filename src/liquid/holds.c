#include "liquid/holds.h"

#include "query/search.h"
#include "state/joints.h"
#include "state/links.h"

// What does not move counts as the mass of this many squares of liquid as wide as the body is long.
// That is far more than the body drags along, yet a sealed basin can be made up to its volume.
#define GROUND_MASS 10.0F
// A hold leaves at least this share of a body's mobility, so that rounding cannot make it negative.
#define LEAST_MOBILITY 1e-4F
// Half of a wobble's torque is left out once its squared phase in a sub-step is 1 over this.
#define WOBBLE_MARGIN 3.0F

F4 yield_to(const Mover *mover, F4 impulse) {
  return mover->mobility[0] * impulse[0] + mover->mobility[1] * impulse[1] +
         mover->mobility[2] * impulse[2];
}

// Adds a mass that moves at the speed along this row, by the Sherman-Morrison formula.
static void add_mass(Mover *mover, F4 row, float mass) {
  F4 yield = yield_to(mover, row);
  float softness = maxf(1.0F / mass, LEAST_MOBILITY * motion_dot(row, row * mover->response));
  F4 change = finite_or_zero4(yield / (motion_dot(row, yield) + softness));
  for (int32_t k = 0; k < 3; k++) {
    mover->mobility[k] -= change * lane_of(&yield, k);
  }
}

// Only locks, and limits that bear a load, hold firmly.
static void add_joint(const World *world, Mover *mover, End end, float ground, float dt) {
  const Joint *joint = &world->joints.at[end_owner(end)];
  int32_t side = end_side(end);
  if (joint->kind == CAROM_COUPLING || world->bodies.at[joint->body[!side]].type == CAROM_DYNAMIC) {
    return;
  }
  JointAxis axes[JOINT_AXES];
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  JointPose pose = joint_present_pose(world, joint);
  joint_kinds[joint->kind]->find_axes(joint, &pose, axes);
  F4 responses[2] = {mover->response, mover->response};
  for (int32_t i = joint_constraints(joint, axes, responses, constraints); i--;) {
    JointPart part = constraints[i].part;
    F4 row = axes[constraints[i].axis].jacobian[side];
    float force = joint->forces[constraints[i].axis][part];
    if (part == PART_LOCK || (part < PART_MOTOR && force != 0.0F)) {
      float size = body_length(&world->bodies.at[mover->body]);
      add_mass(mover, row, is_zero(linear_part(row)) ? ground * size * size : ground);
      mover->one_sided += row * (part == PART_LOCK ? 0.0F : force);
    }
  }
  // A pull off the centre makes a very light body wobble faster than the liquid steps, and to
  // expect the last torque again would pump that up. So its spin is expected to stay as it is.
  const Body *body = &world->bodies.at[mover->body];
  float phase =
      WOBBLE_MARGIN * dot(pose.arm[side], joint->reaction[side]) * mover->response[2] * dt * dt;
  float balancing = body->reaction[2] - mover->last_acceleration[2] * body->inertia;
  mover->reaction[2] = balancing + (mover->reaction[2] - balancing) / (1.0F + phase * phase);
}

// A contact adds the mass whose weight it bears, so that a load is counted once among all that
// carry it. Of two bodies only the lighter gets any.
static void add_contact(const World *world, Mover *mover, End end, float ground) {
  const Contact *contact = &world->contacts.at[end_owner(end)];
  const Body *body = &world->bodies.at[mover->body];
  const Body *other = &world->bodies.at[contact->body[!end_side(end)]];
  float most = other->type == CAROM_DYNAMIC ? other->mass : ground;
  float force = contact_load(contact);
  if (!(contact->flags & CONTACT_TOUCHING && most > body->mass && force > 0.0F)) {
    return;
  }
  int32_t own = contact->piece[end_side(end)];
  int32_t theirs = contact->piece[!end_side(end)];
  Touch touch = touch_of(&world->hulls.at[theirs], piece_frame(world, theirs),
                         &world->hulls.at[own], piece_frame(world, own));
  Vec center = touch_center(&touch);
  F4 row = point_jacobian(sub(center, body->frame.position), touch.normal);
  float gravity = length(world->header.def.gravity);
  float lifting = clampf(-motion_dot(row, mover->last_acceleration), -0.9F * gravity, gravity);
  float mass = minf(force * inverse_or_zero(gravity + lifting), most) - body->mass;
  if (mass > 0.0F) {
    add_mass(mover, row, mass);
    // The last force had the load's inertia in it, which must not count twice.
    mover->reaction -= row * (mass * lifting);
    mover->one_sided += row * force;
    // A load that lies flat turns with the body. It has at least the inertia of a thin rod.
    float reach = length(sub(touch.points[deeper_point(&touch)], center));
    float inertia = mass * reach * reach / 3.0F;
    add_mass(mover, (F4){0.0F, 0.0F, 1.0F}, inertia);
    mover->reaction[2] +=
        clampf(inertia * mover->last_acceleration[2], -force * reach, force * reach);
  }
}

void find_holds(const LiquidStep *step, Mover *mover) {
  const World *world = step->world;
  const Body *body = &world->bodies.at[mover->body];
  float ground = GROUND_MASS * step->density * body_length(body) * body_length(body);
  for (int32_t k = 0; k < 3; k++) {
    mover->mobility[k] = keep((I4){0, 1, 2, 3} == k, mover->response);
  }
  if (body->type == CAROM_DYNAMIC) {
    EACH_JOINT(end, world, body) { add_joint(world, mover, end, ground, step->dt); }
    EACH_CONTACT(end, world, body) { add_contact(world, mover, end, ground); }
  }
  F4 acceleration = finite_or_zero4(yield_to(mover, mover->applied + mover->reaction));
  mover->velocity += (acceleration - mover->acceleration) * step->dt;
  mover->acceleration = acceleration;
}

F4 unheld_impulse(const Mover *mover, float dt) {
  F4 row = mover->one_sided;
  // Whether it is pressed against a stop also depends on what else holds it, such as a hinge.
  F4 impulse = (mover->applied + mover->reaction - row) * dt + mover->impulse;
  float excess = motion_dot(row, impulse * mover->response - yield_to(mover, impulse));
  return row * (maxf(excess, 0.0F) * inverse_or_zero(motion_dot(row, row * mover->response)));
}
