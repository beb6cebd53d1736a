#include "solver/pin.h"

#include <stddef.h>

// Inverts the 2 x 2 response of the anchors to an impulse, in units of the linear response so that
// no product leaves a float's range.
INLINE void set_arms(PinBatch *batch, Vec4 a, Vec4 b) {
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

INLINE void apply(const PinBatch *batch, F4 *rows, Motion4 a, Motion4 b, Vec4 impulse) {
  const BatchHead *head = &batch->head;
  a.linear = sub4(a.linear, scale4(impulse, head->inverse_mass[0]));
  a.angular -= head->inverse_inertia[0] * cross4(batch->arm[0], impulse);
  scatter(rows, &head->offset[0], a);
  strike(&b, head, 1, impulse, cross4(batch->arm[1], impulse));
  scatter(rows, &head->offset[1], b);
}

INLINE Vec4 parting_velocity(const PinBatch *batch, Motion4 a, Motion4 b) {
  const Vec4 *arm = batch->arm;
  return (Vec4){(b.linear.x - a.linear.x) + (a.angular * arm[0].y - b.angular * arm[1].y),
                (b.linear.y - a.linear.y) + (b.angular * arm[1].x - a.angular * arm[0].x)};
}

static void hide_stretch(PinBatch *batch, const Pace *pace) {
  Motion4 pulled[2] = {0};
  for (int32_t side = 0; side < 2; side++) {
    Vec4 pull = scale4(batch->impulse, splat(side ? -1.0F : 1.0F));
    strike(&pulled[side], &batch->head, side, pull, cross4(batch->arm[side], pull));
  }
  Vec4 speed = parting_velocity(batch, pulled[0], pulled[1]);
  Vec4 hidden = {hidden_error(batch->separation.x, sag_under(speed.x, pace->joint)),
                 hidden_error(batch->separation.y, sag_under(speed.y, pace->joint))};
  batch->separation = sub4(batch->separation, hidden);
  batch->start.apart = sub4(batch->start.apart, hidden);
}

void pins_prepare(PinBatch *batch, const Motions *motions, const Pace *pace) {
  const JointArms *start = &batch->start;
  set_arms(batch, start->arm[0], start->arm[1]);
  batch->separation = add4(start->apart, sub4(start->arm[1], start->arm[0]));
  batch->impulse = scale4(batch->impulse, splat(pace->h));
  if (pace->stiffened) {
    hide_stretch(batch, pace);
  }
  apply(batch, motions->unbound, gather(motions->unbound, &batch->head.offset[0]),
        gather(motions->unbound, &batch->head.offset[1]), scale4(batch->impulse, splat(-1.0F)));
}

INLINE void solve(PinBatch *batch, F4 *velocity, const Pace *soft) {
  Motion4 a = gather(velocity, &batch->head.offset[0]);
  Motion4 b = gather(velocity, &batch->head.offset[1]);
  Vec4 excess = parting_velocity(batch, a, b);
  if (soft) {
    excess = add4(excess, (Vec4){mending_speed(batch->separation.x, soft),
                                 mending_speed(batch->separation.y, soft)});
  }
  Vec4 impulse = {batch->impulse.x - (batch->mass_xx * excess.x + batch->mass_xy * excess.y),
                  batch->impulse.y - (batch->mass_xy * excess.x + batch->mass_yy * excess.y)};
  if (soft) {
    impulse = scale4(impulse, splat(soft->joint.scale));
  }
  Vec4 change = sub4(impulse, batch->impulse);
  batch->impulse = impulse;
  apply(batch, velocity, a, b, change);
}

NOINLINE void pins_push(PinBatch *batches, const int32_t *order, int32_t count,
                        const Motions *motions, const Pace *pace) {
  F4 *velocity = motions->velocity;
  Pace soft = *pace;
  for (int32_t i = 0; i < count; i++) {
    solve(&batches[order[i]], velocity, &soft);
  }
}

// The next sub-step starts from this one's impulse, whose torque has changed with the arm.
INLINE void shift_torque(const PinBatch *batch, F4 *unbound, int32_t side, Vec4 swing) {
  F4 change = batch->head.inverse_inertia[side] * cross4(swing, batch->impulse);
  for (int32_t lane = 0; lane < LANES; lane++) {
    ((float *)row_at(unbound, &batch->head.offset[side], lane))[2] += change[lane];
  }
}

NOINLINE void pins_relax(PinBatch *batches, const int32_t *order, int32_t count,
                         const Motions *motions) {
  Motions rows = *motions;
  for (int32_t i = 0; i < count; i++) {
    PinBatch *batch = &batches[order[i]];
    JointPose pose = joint_pose(&batch->head, &batch->start, rows.travel);
    shift_torque(batch, rows.unbound, 0, sub4(pose.arm[0], batch->arm[0]));
    shift_torque(batch, rows.unbound, 1, sub4(batch->arm[1], pose.arm[1]));
    batch->separation = pose.separation;
    set_arms(batch, pose.arm[0], pose.arm[1]);
    solve(batch, rows.velocity, NULL);
    batch->total = add4(batch->total, batch->impulse);
  }
}
