#include "soft/burden.h"

#include "base/motion.h"
#include "state/contacts.h"
#include "state/joints.h"
#include "state/links.h"

// In the body's own masses. With more, its own would be lost in the rounding of the inverse.
#define MOST_BURDEN 2000.0F
// Between two links of a chain, each stands for this many of its masses.
// Less lets a soft body pump a bridge, and much more throws a slack one.
#define CHAIN_MASS 4.0F
// A contact lets go when it is pulled. It lends the mass that the push on it would stop at this
// acceleration, so a light touch lends little. In metres a second squared.
#define LENDING_ACCELERATION 2.0F
// Two faces that are tilted by less than this, in radians, touch at both ends.
#define FLAT_TILT 0.01F
// Each neighbour counts once, however many pieces touch. A body with more has little room to move.
#define MOST_NEIGHBOURS 8

// The neighbour's mass as a push there feels it. With no direction, the least for any.
static float mass_at(const Body *neighbour, Vec point, Vec direction) {
  Vec arm = sub(point, neighbour->frame.position);
  float lever = is_zero(direction) ? length(arm) : cross(arm, direction);
  float response = neighbour->inverse_mass + neighbour->inverse_inertia * lever * lever;
  return response > 0.0F ? 1.0F / response : HUGE_FLOAT;
}

static void add_row(Matrix3 *matrix, const Body *body, Vec point, Vec direction, float mass) {
  F4 row = point_jacobian(sub(point, body->frame.position), direction);
  for (int32_t i = 0; i < 3; i++) {
    matrix->rows[i] += minf(mass, MOST_BURDEN * body->mass) * row[i] * row;
  }
}

static void add_joint(Matrix3 *matrix, const World *world, const Joint *joint, int32_t side) {
  const Body *body = &world->bodies.at[joint->body[side]];
  const Body *neighbour = &world->bodies.at[joint->body[!side]];
  Vec point = joint_anchor(world, joint, 1);
  if (joint->kind == CAROM_REVOLUTE || joint->kind == CAROM_WELD) {
    bool is_link = joint_link(world, neighbour->joints)->next != NO_END &&
                   joint_link(world, body->joints)->next != NO_END;
    float mass = minf(mass_at(neighbour, point, vec(0.0F, 0.0F)) * (is_link ? CHAIN_MASS : 1.0F),
                      HUGE_FLOAT);
    add_row(matrix, body, point, vec(1.0F, 0.0F), mass);
    add_row(matrix, body, point, vec(0.0F, 1.0F), mass);
    return;
  }
  Vec direction = vec(0.0F, 0.0F);
  if (joint->kind == CAROM_PRISMATIC || joint->kind == CAROM_WHEEL) {
    direction = left_of(rotate(world->bodies.at[joint->body[0]].frame.rotation, joint->axis));
  } else if (joint->kind == CAROM_DISTANCE && joint->tuning.parts == 0) {
    direction = unit(sub(point, joint_anchor(world, joint, 0)));
  }
  add_row(matrix, body, point, direction, mass_at(neighbour, point, direction));
}

// Two faces share a push between their ends as a lever does. One that falls outside tips them
// apart.
static void add_contact(Matrix3 *matrix, const World *world, const Contact *contact, int32_t side,
                        F4 force) {
  const Body *body = &world->bodies.at[contact->body[side]];
  Touch touch = contact_touch(world, contact);
  Vec normal = side ? neg(touch.normal) : touch.normal;
  float push = dot(linear_part(force), normal);
  Vec span = sub(touch.points[1], touch.points[0]);
  float second = (float)deeper_point(&touch);
  if (!(push > 0.0F)) {
    return;
  }
  if (touch.count == 2 &&
      absf(touch.separations[0] - touch.separations[1]) < FLAT_TILT * length(span)) {
    float torque = force[2] - cross(sub(touch.points[0], body->frame.position), linear_part(force));
    second = clampf(finite_or_zero(torque / (cross(span, normal) * push)), 0.0F, 1.0F);
  }
  for (int32_t i = 0; i < touch.count; i++) {
    float mass = mass_at(&world->bodies.at[contact->body[!side]], touch.points[i], normal);
    add_row(matrix, body, touch.points[i], normal,
            (i ? second : 1.0F - second) * minf(mass, push / LENDING_ACCELERATION));
  }
}

Matrix3 burdened_mass(const World *world, int32_t index, F4 force) {
  const Body *body = &world->bodies.at[index];
  Matrix3 matrix = diagonal3((F4){body->mass, body->mass, body->inertia});
  EACH_JOINT(end, world, body) {
    add_joint(&matrix, world, &world->joints.at[end_owner(end)], end_side(end));
  }
  int32_t counted[MOST_NEIGHBOURS];
  int32_t count = 0;
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    int32_t other = contact->body[!end_side(end)];
    bool counts = (contact->flags & (CONTACT_TOUCHING | CONTACT_SENSOR)) == CONTACT_TOUCHING &&
                  count < MOST_NEIGHBOURS && any_lane(force != 0.0F);
    for (int32_t i = 0; i < count && world->bodies.at[other].type == CAROM_DYNAMIC; i++) {
      counts &= counted[i] != other;
    }
    if (counts) {
      add_contact(&matrix, world, contact, end_side(end), force);
      counted[count++] = other;
    }
  }
  return matrix;
}
