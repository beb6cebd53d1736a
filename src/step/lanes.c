#include "step/lanes.h"

#include "state/events.h"
#include "step/flights.h"

// Nearer than this, two shapes have met.
#define TOUCH_SEPARATION 5e-4F
// A lane that stops a slower approach than this is only bearing a load.
#define LEAST_HIT_SPEED 0.1F

void seat_surface(const World *world, Seat seat, const Contact *contact) {
  ContactBatch *batch = (ContactBatch *)seat.head;
  float resistance = maxf(piece_surface(world, contact->piece[0])->rolling_resistance,
                          piece_surface(world, contact->piece[1])->rolling_resistance);
  // The arm of the resisting torque is that share of the rolling body's radius.
  float radius = absf(LANE(batch->tangent_lever[1], seat));
  if (LANE(batch->head.inverse_mass[0], seat) > 0.0F) {
    radius = minf(radius, absf(LANE(batch->tangent_lever[0], seat)));
  }
  batch->head.parts |= CONTACTS_SURFACE;
  LANE(batch->surface_speed, seat) = surface_speed_of(world, contact);
  LANE(batch->rolling, seat) = resistance * radius;
  LANE(batch->rolling_impulse, seat) = contact->forces[3];
}

static float along_row(Vec normal, const float lever[2], F4 a, F4 b) {
  return dot(normal, linear_part(b - a)) + lever[1] * b[2] - lever[0] * a[2];
}

void seat_late(World *world, Stage *stage, int32_t index, const Touch *touch, Vec arms[2][2]) {
  Contact *contact = &world->contacts.at[index];
  const Body *a = &world->bodies.at[contact->body[0]];
  const Body *b = &world->bodies.at[contact->body[1]];
  int32_t level = stage->movers.at[b->slot].level;
  bool anchored = a->type != CAROM_DYNAMIC;
  if (!anchored && stage->movers.at[a->slot].level != level) {
    return;
  }
  Seat seat = {0};
  if (RESERVE_MORE(stage->late, 1)) {
    seat = seat_in_batch(&stage->contacts, batch_add(&stage->contacts, OVERFLOW_GROUP));
  }
  if (!seat.head) {
    world->out_of_memory = true;
    return;
  }
  APPEND(stage->late, seat.batch);
  seat.head->level = level;

  Quartet four;
  for (int32_t lane = 0; lane < LANES; lane++) {
    quartet_put(&four, lane, world, index);
  }
  contact->forces = splat(0.0F);
  ContactBatch draft;
  draft_lanes(&four, &draft, (I4){(int32_t)contact->flags}, splat(contact->friction));
  Vec normal = touch->normal;
  draft.normal = splat_vec(normal);
  F4 travel[2] = {progress_now(stage, a->slot).travel, progress_now(stage, b->slot).travel};
  Motions motions = stage_motions(stage);
  float closed[2];
  for (int32_t i = 0; i < 2; i++) {
    float lever[2] = {cross(arms[i][0], normal), cross(arms[i][1], normal)};
    float separation = touch->separations[i] - along_row(normal, lever, travel[0], travel[1]);
    closed[i] = along_row(normal, lever, motions.travel[a->slot], motions.travel[b->slot]);
    draft.points[i].first_separation = splat(i < touch->count ? separation : FAR_SEPARATION);
    draft.points[i].lever[0] = splat(lever[0]);
    draft.points[i].lever[1] = splat(lever[1]);
    draft.tangent_lever[i] = splat(dot(arms[deeper_point(touch)][i], normal));
  }
  seat_draft(world, stage, seat, &four, &draft, 0);
  ContactBatch *batch = (ContactBatch *)seat.head;
  contacts_prepare(batch, &motions, &stage->paces[level]);
  for (int32_t i = 0; i < touch->count; i++) {
    LANE(batch->points[i].separation, seat) += closed[i];
  }
  // The manifold that these forces will be kept with must be this one.
  contact->pose.position.x = HUGE_FLOAT;
}

// With its gaps wide open, the lane's next pass takes back whatever it had started with.
void unseat(World *world, Stage *stage, int32_t index) {
  Role *role = &stage->roles.at[index];
  Seat seat = role_seat(stage, role);
  ContactBatch *batch = (ContactBatch *)seat.head;
  for (int32_t i = 0; i < 2; i++) {

    LANE(batch->points[i].first_separation, seat) = LANE(batch->points[i].separation, seat) =
        FAR_SEPARATION;
  }
  INT_LANE(batch->head.owner, seat) = 0;

  role->lane = 0;
  world->contacts.at[index].forces = splat(0.0F);
  world->contacts.at[index].impulse += finite_or_zero(batch->total)[seat.lane];
}

float lane_separation(const Stage *stage, const Role *role) {
  Seat seat = role_seat(stage, role);
  F4 separations = least_separations((const ContactBatch *)seat.head);
  return LANE(separations, seat);
}

float lane_closing_speed(const Stage *stage, const Role *role) {
  Seat seat = role_seat(stage, role);
  const ContactBatch *batch = (const ContactBatch *)seat.head;
  F4 a = stage->velocity.at[batch_slot(seat.head, 0, seat.lane)];
  F4 b = stage->velocity.at[batch_slot(seat.head, 1, seat.lane)];
  float closing = -HUGE_FLOAT;
  for (int32_t i = 0; i < 2 && LANE(batch->points[i].first_separation, seat) < FAR_SEPARATION;
       i++) {
    float lever[2] = {LANE(batch->points[i].lever[0], seat), LANE(batch->points[i].lever[1], seat)};
    closing = maxf(closing, -along_row(lane_vec(&batch->normal, seat.lane), lever, a, b));
  }
  return closing;
}

// A blow without a bounce that the lane took. The bodies still hold the state before the step.
static void report_hit(World *world, const Stage *stage, int32_t index, int32_t since) {
  const Contact *contact = &world->contacts.at[index];
  int32_t watch = stage->roles.at[index].watch;
  if (watch && stage->watches.at[watch - 1].struck) {
    return;
  }
  Touch touch = contact_touch(world, contact);
  Vec point = touch_center(&touch);
  Vec velocity[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    velocity[side] = add_scaled(linear_part(body->velocity),
                                left_of(sub(point, body->frame.position)), body->velocity[2]);
  }
  Vec relative = sub(velocity[1], velocity[0]);
  float normal_velocity = dot(relative, touch.normal);
  if (normal_velocity < -LEAST_HIT_SPEED) {
    CaromContact where = {.point = point,
                          .normal = touch.normal,
                          .depth = maxf(-touch_separation(&touch), 0.0F),
                          .impulse = contact->impulse};
    log_hit(world, contact, (CaromEvent){0, where, relative, normal_velocity, 0.0F}, since);
  }
}

static void note_touch(World *world, Stage *stage, int32_t index, bool touches) {
  Contact *contact = &world->contacts.at[index];
  if (!touches) {
    stop_touching(world, contact);
  } else if (!is_heard(world, contact, TOUCH_EVENTS) || !PUSH(stage->afterwards, index)) {
    start_touching(world, contact, NULL);
  }
}

// In the contacts' own order, which is the order of their memory.
NOINLINE void store_contacts(World *world, Stage *stage) {
  int32_t since = world->log.count;
  bool hits_heard = world->listening_anywhere & EVENT_BIT(CAROM_EVENT_HIT);
  const Role *roles = stage->roles.at;
  Mover *movers = stage->movers.at;
  for (int32_t index = 0; index < stage->roles.count; index++) {
    if (!roles[index].lane) {
      continue;
    }
    Seat seat = role_seat(stage, &roles[index]);
    const ContactBatch *batch = (const ContactBatch *)seat.head;
    Contact *contact = &world->contacts.at[index];
    F4 impulses = {LANE(batch->points[0].impulse, seat), LANE(batch->points[1].impulse, seat),
                   LANE(batch->friction_impulse, seat), LANE(batch->rolling_impulse, seat)};
    contact->forces = finite_or_zero(impulses * stage->paces[batch->head.level].inverse_h);
    float total = finite_or_zero(splat(LANE(batch->total, seat)))[0];
    contact->impulse += total;
    bool pressed = total > 0.0F;
    movers[batch_slot(seat.head, 0, seat.lane)].flags |= pressed * MOVER_PRESSED;
    movers[batch_slot(seat.head, 1, seat.lane)].flags |= pressed * MOVER_PRESSED;
    bool touched = contact->flags & CONTACT_TOUCHING;
    float separation = lane_separation(stage, &roles[index]) - LANE(batch->hidden, seat);
    bool touches = pressed | (separation <= (touched ? SLOP : TOUCH_SEPARATION));
    if (touches != touched) {
      note_touch(world, stage, index, touches);
    }
    if (hits_heard && pressed && is_heard(world, contact, EVENT_BIT(CAROM_EVENT_HIT))) {
      report_hit(world, stage, index, since);
    }
  }
}
