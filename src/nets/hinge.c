#include "nets/hinge.h"

#include "base/trig.h"

// A hinge's arms are brought up to date once they have turned this far in a step, in radians.
#define STILL_TURN 0.01F

typedef struct {
  float h, inverse_h;
  Softness joint;
} SubstepParams;

INLINE SubstepParams params_of(Hinges hinges, const StepContext *context) {
  return (SubstepParams){context->h, context->inverse_h, hinges.softness};
}

INLINE Vec4 rotation_by(F4 angle) {
  return all_lanes(abs4(angle) < 0.75F) ? small_rotation4(angle) : rotation4(angle);
}

INLINE Vec4 times_mass(const HingeBatch *batch, Vec4 velocity) {
  return (Vec4){batch->mass_xx * velocity.x + batch->mass_xy * velocity.y,
                batch->mass_xy * velocity.x + batch->mass_yy * velocity.y};
}

// The velocity at which a unit angular impulse parts the anchors.
INLINE Vec4 pin_coupling(const HingeBatch *batch) {
  Vec4 sum = add4(scale4(batch->arm[0], batch->head.inverse_inertia[0]),
                  scale4(batch->arm[1], batch->head.inverse_inertia[1]));
  return (Vec4){-sum.y, sum.x};
}

// Inverts the 2 x 2 response of the anchors to an impulse, in units of the linear response so that
// no product leaves a float's range.
INLINE void set_arms(HingeBatch *batch, Vec4 a, Vec4 b) {
  const BatchHead *head = &batch->head;
  F4 mass = inverse_or_zero4(head->inverse_mass[0] + head->inverse_mass[1]);
  Vec4 turn_a = scale4(a, head->inverse_inertia[0] * mass);
  Vec4 turn_b = scale4(b, head->inverse_inertia[1] * mass);
  F4 xx = 1.0F + (turn_a.y * a.y + turn_b.y * b.y);
  F4 xy = turn_a.x * a.y + turn_b.x * b.y;
  F4 yy = 1.0F + (turn_a.x * a.x + turn_b.x * b.x);
  // Written as a sum of positive terms, since xx yy - xy^2 cancels when an arm is long.
  F4 scale = mass / (xx + yy - 1.0F + cross4(turn_a, turn_b) * cross4(a, b));
  batch->mass_xx = yy * scale;
  batch->mass_xy = xy * scale;
  batch->mass_yy = xx * scale;
  batch->arm[0] = a;
  batch->arm[1] = b;
}

// The angle's mass while the pin holds. The floor is what rounding leaves of the difference.
INLINE void set_angular_mass(const HingeBatch *batch, HingeAngle *angle) {
  Vec4 coupling = pin_coupling(batch);
  F4 unpinned = batch->head.inverse_inertia[0] + batch->head.inverse_inertia[1];
  angle->pin_share = times_mass(batch, coupling);
  angle->response = max4(unpinned - dot4(coupling, angle->pin_share), 1e-6F * unpinned);
  angle->mass = inverse_or_zero4(angle->response);
}

INLINE F4 angular_impulse(const HingeAngle *angle) {
  return angle->limit_impulse + angle->motor_impulse + angle->spring_impulse;
}

INLINE void apply(const HingeBatch *batch, F4 *rows, Motion4 a, Motion4 b, Vec4 impulse, F4 turn) {
  const BatchHead *head = &batch->head;
  a.linear = sub4(a.linear, scale4(impulse, head->inverse_mass[0]));
  a.angular -= head->inverse_inertia[0] * (cross4(batch->arm[0], impulse) + turn);
  scatter(rows, &head->offset[0], a);
  b.linear = add4(b.linear, scale4(impulse, head->inverse_mass[1]));
  b.angular += head->inverse_inertia[1] * (cross4(batch->arm[1], impulse) + turn);
  scatter(rows, &head->offset[1], b);
}

NOINLINE void hinges_prepare(Hinges hinges, StepContext *context) {
  for (int32_t i = 0; i < hinges.count; i++) {
    HingeBatch *batch = &hinges.batches[i];
    set_arms(batch, batch->first_arm[0], batch->first_arm[1]);
    batch->separation = batch->first_separation;
    batch->total = splat_vec(vec(0.0F, 0.0F));
    F4 turn = splat(0.0F);
    if (batch->parts) {
      HingeAngle *angle = &hinges.angles[batch->angle];
      set_angular_mass(batch, angle);
      angle->angle = batch->first_angle;
      angle->stiffness += angle->mass * angle->frequency * angle->frequency;
      angle->damping += 2.0F * angle->mass * angle->damping_ratio * angle->frequency;
      turn = -angular_impulse(angle);
    }
    apply(batch, context->baseline.at, gather(context->baseline.at, &batch->head.offset[0]),
          gather(context->baseline.at, &batch->head.offset[1]),
          scale4(batch->impulse, splat(-1.0F)), turn);
  }
}

INLINE void set_part(const HingeAngle *angle, F4 *part, F4 impulse, F4 *speed) {
  *speed += (impulse - *part) * angle->response;
  *part = impulse;
}

// The speed at which the room left may be used up. A limit that has just pushed is reached, and the
// hair of room left must not pass for speed.
INLINE F4 allowance(F4 room, I4 reached, const SubstepParams *params, bool pushing) {
  room = min4(room, splat(CAROM_MAX_COORDINATE));
  return pushing ? max4(room * params->inverse_h, max4(room, splat(-1.0F)) * params->joint.rate)
                 : max4(keep(~reached, room) * params->inverse_h, splat(0.0F));
}

// Returns the change in the angular impulse.
INLINE F4 solve_angle(HingeAngle *angle, uint32_t parts, F4 speed, const SubstepParams *params,
                      bool pushing) {
  F4 before = angular_impulse(angle);
  if (pushing && (parts & CAROM_SPRING)) {
    F4 drag = net_spring_drag(angle->stiffness, angle->damping, angle->response, params->h);
    F4 free_speed = speed - angle->spring_impulse * angle->response;
    F4 pull = params->h * angle->stiffness * (angle->angle - angle->rest) + drag * free_speed;
    F4 most = angle->max_spring_impulse;
    set_part(angle, &angle->spring_impulse,
             clamp4(-pull / (1.0F + drag * angle->response), -most, most), &speed);
  }
  if (parts & CAROM_MOTOR) {
    F4 wanted = angle->motor_impulse - angle->mass * (speed - angle->speed);
    set_part(angle, &angle->motor_impulse, clamp4(wanted, -angle->max_impulse, angle->max_impulse),
             &speed);
  }
  if (parts & CAROM_LIMIT) {
    F4 old = angle->limit_impulse;
    F4 down = allowance(angle->angle - angle->min, old > 0.0F, params, pushing);
    F4 up = allowance(angle->max - angle->angle, old < 0.0F, params, pushing);
    F4 wanted = max4(old - angle->mass * (speed + down), splat(0.0F)) +
                min4(old - angle->mass * (speed - up), splat(0.0F));
    F4 given = angle->total + angle->motor_impulse + angle->spring_impulse;
    angle->limit_impulse = clamp4(pushing ? params->joint.scale * wanted : wanted,
                                  -angle->most - given, angle->most - given);
  }
  return angular_impulse(angle) - before;
}

INLINE void solve(HingeBatch *batch, HingeAngle *angles, F4 *velocity, const SubstepParams *params,
                  bool pushing) {
  Motion4 a = gather(velocity, &batch->head.offset[0]);
  Motion4 b = gather(velocity, &batch->head.offset[1]);
  const Vec4 *arm = batch->arm;
  Vec4 excess = {(b.linear.x - a.linear.x) + (a.angular * arm[0].y - b.angular * arm[1].y),
                 (b.linear.y - a.linear.y) + (b.angular * arm[1].x - a.angular * arm[0].x)};
  if (pushing) {
    excess.x += clamp4(batch->separation.x, -batch->length, batch->length) * params->joint.rate;
    excess.y += clamp4(batch->separation.y, -batch->length, batch->length) * params->joint.rate;
  }
  Vec4 impulse = sub4(batch->impulse, times_mass(batch, excess));
  if (pushing) {
    impulse = scale4(impulse, splat(params->joint.scale));
  }
  F4 turn = splat(0.0F);
  if (batch->parts) {
    HingeAngle *angle = &angles[batch->angle];
    F4 speed = b.angular - a.angular + dot4(pin_coupling(batch), sub4(impulse, batch->impulse));
    turn = solve_angle(angle, batch->parts, speed, params, pushing);
    impulse = sub4(impulse, scale4(angle->pin_share, turn));
  }
  if (batch->rated) {
    Vec4 total = add4(batch->total, impulse);
    F4 over = max4(1.0F - batch->most * inverse_or_zero4(length4(total)), splat(0.0F));
    impulse = sub4(impulse, scale4(total, keep(length4(total) > batch->most, over)));
  }
  Vec4 change = sub4(impulse, batch->impulse);
  batch->impulse = impulse;
  apply(batch, velocity, a, b, change, turn);
}

NOINLINE void hinges_push(Hinges hinges, StepContext *context) {
  F4 *velocity = context->velocity.at;
  SubstepParams own = params_of(hinges, context);
  for (int32_t i = 0; i < hinges.count; i++) {
    solve(&hinges.batches[i], hinges.angles, velocity, &own, true);
  }
}

// The next sub-step starts from this one's impulse, whose torque has changed with the arm.
INLINE void shift_torque(const HingeBatch *batch, F4 *baseline, int32_t side, Vec4 swing) {
  F4 change = batch->head.inverse_inertia[side] * cross4(swing, batch->impulse);
  for (int32_t lane = 0; lane < LANES; lane++) {
    ((float *)row_at(baseline, &batch->head.offset[side], lane))[2] += change[lane];
  }
}

NOINLINE void hinges_relax(Hinges hinges, StepContext *context) {
  F4 *velocity = context->velocity.at;
  F4 *travel = context->travel.at;
  F4 *baseline = context->baseline.at;
  SubstepParams own = params_of(hinges, context);
  for (int32_t i = 0; i < hinges.count; i++) {
    HingeBatch *batch = &hinges.batches[i];
    Motion4 a = gather(travel, &batch->head.offset[0]);
    Motion4 b = gather(travel, &batch->head.offset[1]);
    const Vec4 *first = batch->first_arm;
    Vec4 swung = {a.angular * first[0].y - b.angular * first[1].y,
                  b.angular * first[1].x - a.angular * first[0].x};
    // Arms that have hardly turned in this step serve as they are.
    I4 turned = max4(abs4(a.angular), abs4(b.angular)) > STILL_TURN;
    if (any_lane(turned)) {
      Vec4 arm_a = pick_vec4(turned, rotate4(rotation_by(a.angular), first[0]), batch->arm[0]);
      Vec4 arm_b = pick_vec4(turned, rotate4(rotation_by(b.angular), first[1]), batch->arm[1]);
      swung = pick_vec4(turned, sub4(sub4(arm_b, first[1]), sub4(arm_a, first[0])), swung);
      shift_torque(batch, baseline, 0, sub4(arm_a, batch->arm[0]));
      shift_torque(batch, baseline, 1, sub4(batch->arm[1], arm_b));
      set_arms(batch, arm_a, arm_b);
    }
    batch->separation = add4(batch->first_separation, add4(swung, sub4(b.linear, a.linear)));
    if (batch->parts) {
      HingeAngle *angle = &hinges.angles[batch->angle];
      angle->angle = batch->first_angle + (b.angular - a.angular);
      set_angular_mass(batch, angle);
    }
    solve(batch, hinges.angles, velocity, &own, false);
    batch->total = add4(batch->total, batch->impulse);
    if (batch->parts) {
      hinges.angles[batch->angle].total += angular_impulse(&hinges.angles[batch->angle]);
    }
  }
}
