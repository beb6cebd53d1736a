#include "solver/joint.h"

#include "solver/joints/kinds.h"

// A spring's force is explicit, which keeps its energy, while it turns through less than this
// angle of its cycle in a sub-step. A stiffer one turns implicit, which keeps it stable.
#define EXPLICIT_PHASE 0.35F

const JointKind *const joint_kinds[] = {
    [CAROM_REVOLUTE] = &revolute_joint, [CAROM_PRISMATIC] = &prismatic_joint,
    [CAROM_WHEEL] = &wheel_joint,       [CAROM_DISTANCE] = &distance_joint,
    [CAROM_WELD] = &revolute_joint,     [CAROM_TARGET] = &target_joint,
    [CAROM_PULLEY] = &pulley_joint,     [CAROM_GEAR] = &gear_joint,
};

INLINE const JointKind *kind_of(const JointBatch *batch) {
  return joint_kinds[joint_batch_kind(batch)];
}

INLINE bool has_part(const JointBatch *batch, int32_t row, JointPart part) {
  return batch->head.parts & part_bit(row, part);
}

static F4 coupling(const BatchHead *head, const Gradient *a, const Gradient *b) {
  F4 sum = splat(0.0F);
  for (int32_t side = 0; side < 2; side++) {
    sum += head->inverse_mass[side] * dot4(a->linear[side], b->linear[side]) +
           head->inverse_inertia[side] * a->angular[side] * b->angular[side];
  }
  return sum;
}

INLINE F4 row_speed(const JointRow *row, const Motion4 bodies[2]) {
  const Gradient *gradient = &row->gradient;
  return (dot4(gradient->linear[0], bodies[0].linear) + gradient->angular[0] * bodies[0].angular) +
         (dot4(gradient->linear[1], bodies[1].linear) + gradient->angular[1] * bodies[1].angular);
}

static void apply(const BatchHead *head, const JointRow *row, Motion4 bodies[2], F4 impulse) {
  const Gradient *gradient = &row->gradient;
  for (int32_t side = 0; side < 2; side++) {
    strike(&bodies[side], head, side, scale4(gradient->linear[side], impulse),
           gradient->angular[side] * impulse);
  }
}

INLINE F4 net_impulse(const JointRow *row) {
  const F4 *parts = row->impulses;
  return parts[PART_LOCK] + (parts[PART_LOWER] - parts[PART_UPPER]) + parts[PART_MOTOR] +
         parts[PART_SPRING];
}

// Takes from each row what the locks before it already hold (Gram and Schmidt's process, weighed by
// mass). The rows then do not disturb each other, and one pass solves the joint as a block.
static void find_rows(JointBatch *batch, F4 *travel) {
  const JointKind *kind = kind_of(batch);
  JointPose pose = joint_pose(&batch->head, &batch->start, travel);
  batch->arm[0] = pose.arm[0];
  batch->arm[1] = pose.arm[1];
  kind->find_rows(batch, &pose);
  for (int32_t i = 0; i < kind->rows; i++) {
    Gradient *own = &batch->rows[i].gradient;
    F4 whole = coupling(&batch->head, own, own);
    for (int32_t j = 0; j < mini(i, kind->locks); j++) {
      const Gradient *lock = &batch->rows[j].gradient;
      F4 share = coupling(&batch->head, own, lock) * batch->rows[j].mass;
      for (int32_t side = 0; side < 2; side++) {
        own->linear[side] = sub4(own->linear[side], scale4(lock->linear[side], share));
        own->angular[side] -= share * lock->angular[side];
      }
      own->value -= share * lock->value;
    }
    F4 left = coupling(&batch->head, own, own);
    batch->rows[i].mass = keep(left > 1e-9F * whole, inverse_or_zero4(left));
  }
}

INLINE void gather_both(const JointBatch *batch, F4 *rows, Motion4 bodies[2]) {
  for (int32_t side = 0; side < 2; side++) {
    bodies[side] = gather(rows, &batch->head.offset[side]);
  }
}

INLINE void scatter_both(const JointBatch *batch, F4 *rows, const Motion4 bodies[2]) {
  for (int32_t side = 0; side < 2; side++) {
    scatter(rows, &batch->head.offset[side], bodies[side]);
  }
}

// The rows turn with the bodies, so the next sub-step must start from their new directions.
static void follow_bodies(JointBatch *batch, const Motions *motions, bool first) {
  int32_t rows = kind_of(batch)->rows;
  Motion4 unbound[2];
  gather_both(batch, motions->unbound, unbound);
  for (int32_t i = 0; i < rows && !first; i++) {
    apply(&batch->head, &batch->rows[i], unbound, net_impulse(&batch->rows[i]));
  }
  find_rows(batch, motions->travel);
  for (int32_t i = 0; i < rows; i++) {
    apply(&batch->head, &batch->rows[i], unbound, -net_impulse(&batch->rows[i]));
  }
  scatter_both(batch, motions->unbound, unbound);
}

static void scale_impulses(JointBatch *batch, float factor) {
  for (int32_t i = 0; i < JOINT_ROWS; i++) {
    for (int32_t part = 0; part < JOINT_PARTS; part++) {
      batch->rows[i].impulses[part] = finite_or_zero(batch->rows[i].impulses[part] * factor);
    }
  }
}

// Moves the lock, or a limit that has been passed, to where the row is for this step.
static void hide_stretch(JointRow *row, const Pace *pace) {
  const F4 *parts = row->impulses;
  F4 pull = parts[PART_UPPER] - parts[PART_LOWER] - parts[PART_LOCK];
  F4 sag = sag_under(pull * inverse_or_zero4(row->mass), pace->joint);
  F4 value = row->gradient.value;
  row->rest += keep(row->locked, hidden_error(value - row->rest, sag));
  row->min += keep(value < row->min, min4(hidden_error(value - row->min, sag), splat(0.0F)));
  row->max += keep(value > row->max, max4(hidden_error(value - row->max, sag), splat(0.0F)));
}

void joints_prepare(JointBatch *batch, const Motions *motions, const Pace *pace) {
  scale_impulses(batch, pace->h);
  follow_bodies(batch, motions, true);
  for (int32_t i = 0; pace->stiffened && i < kind_of(batch)->rows; i++) {
    hide_stretch(&batch->rows[i], pace);
  }
}

// One row's impulses while they are being solved.
typedef struct {
  JointRow *row;
  F4 speed, change;
} RowSolve;

INLINE F4 rigid_impulse(const RowSolve *solve, JointPart part, F4 excess_speed) {
  return solve->row->impulses[part] - solve->row->mass * excess_speed;
}

INLINE void set_impulse(RowSolve *solve, JointPart part, F4 impulse, float direction) {
  F4 change = direction * (impulse - solve->row->impulses[part]);
  solve->row->impulses[part] = impulse;
  solve->change += change;
  solve->speed += change * inverse_or_zero4(solve->row->mass);
}

// j = -h (k x + c v'), where v' is the speed that j itself leaves.
static void solve_spring(RowSolve *solve, F4 spring_mass, float h) {
  const JointRow *row = solve->row;
  F4 response = inverse_or_zero4(row->mass);
  F4 stiffness = spring_mass * row->frequency * row->frequency;
  F4 phase = h * root4(stiffness * response);
  F4 implicit = clamp4(phase / EXPLICIT_PHASE - 1.0F, splat(0.0F), splat(1.0F));
  F4 drag =
      h * (2.0F * spring_mass * row->damping_ratio * row->frequency + implicit * h * stiffness);
  F4 free_speed = solve->speed - row->impulses[PART_SPRING] * response;
  F4 pull = h * stiffness * (row->gradient.value - row->rest) + drag * free_speed;
  set_impulse(solve, PART_SPRING, -pull / (1.0F + drag * response), 1.0F);
}

static void solve_limit(RowSolve *solve, JointPart part, F4 room, const Pace *pace, bool pushing) {
  float direction = part == PART_LOWER ? 1.0F : -1.0F;
  room = min4(room, splat(CAROM_MAX_COORDINATE));
  if (!pushing) {
    // A limit that has just pushed is reached. The hair of room left must not pass for speed.
    room = keep(solve->row->impulses[part] == 0.0F, room);
  }
  F4 allowed = max4(room * pace->inverse_h, pushing ? mending_speed(room, pace) : splat(0.0F));
  F4 impulse = (pushing ? pace->joint.scale : 1.0F) *
               rigid_impulse(solve, part, direction * solve->speed + allowed);
  set_impulse(solve, part, max4(splat(0.0F), impulse), direction);
}

static void solve_row(JointBatch *batch, int32_t i, Motion4 bodies[2], const Pace *pace,
                      bool pushing) {
  JointRow *row = &batch->rows[i];
  const BatchHead *head = &batch->head;
  RowSolve solve = {row, row_speed(row, bodies), splat(0.0F)};
  if (pushing && has_part(batch, i, PART_SPRING)) {
    // A fixed mass gives a fixed stiffness, however the anchors swing.
    F4 reduced_mass = inverse_or_zero4(head->inverse_mass[0] + head->inverse_mass[1]);
    solve_spring(&solve, kind_of(batch)->slides ? reduced_mass : row->mass, pace->h);
  }
  if (has_part(batch, i, PART_MOTOR)) {
    F4 most = row->max_force * pace->h;
    F4 impulse = rigid_impulse(&solve, PART_MOTOR, solve.speed - row->speed);
    set_impulse(&solve, PART_MOTOR, clamp4(impulse, -most, most), 1.0F);
  }
  if (has_part(batch, i, PART_LOWER)) {
    solve_limit(&solve, PART_LOWER, row->gradient.value - row->min, pace, pushing);
    solve_limit(&solve, PART_UPPER, row->max - row->gradient.value, pace, pushing);
  }
  if (has_part(batch, i, PART_LOCK)) {
    F4 mending = pushing ? mending_speed(row->gradient.value - row->rest, pace) : splat(0.0F);
    F4 excess = solve.speed + mending;
    F4 impulse = keep(row->locked, (pushing ? pace->joint.scale : 1.0F) *
                                       rigid_impulse(&solve, PART_LOCK, excess));
    solve.change += impulse - row->impulses[PART_LOCK];
    row->impulses[PART_LOCK] = impulse;
  }
  apply(head, row, bodies, solve.change);
}

// A target's two springs share one greatest force.
static void bound_pull(JointBatch *batch, Motion4 bodies[2], float h) {
  JointRow *rows = batch->rows;
  Vec4 pull = add4(scale4(rows[0].gradient.linear[1], rows[0].impulses[PART_SPRING]),
                   scale4(rows[1].gradient.linear[1], rows[1].impulses[PART_SPRING]));
  F4 kept = min4(splat(1.0F), h * batch->most_force * inverse_or_zero4(root4(dot4(pull, pull))));
  for (int32_t i = 0; i < 2; i++) {
    F4 impulse = kept * rows[i].impulses[PART_SPRING];
    apply(&batch->head, &rows[i], bodies, impulse - rows[i].impulses[PART_SPRING]);
    rows[i].impulses[PART_SPRING] = impulse;
  }
}

static void solve(JointBatch *batch, F4 *velocity, const Pace *pace, bool pushing) {
  Motion4 bodies[2];
  gather_both(batch, velocity, bodies);
  for (int32_t i = kind_of(batch)->rows - 1; i >= 0; i--) {
    solve_row(batch, i, bodies, pace, pushing);
  }
  if (pushing && joint_batch_kind(batch) == CAROM_TARGET) {
    bound_pull(batch, bodies, pace->h);
  }
  scatter_both(batch, velocity, bodies);
}

void joints_push(JointBatch *batch, const Motions *motions, const Pace *pace) {
  solve(batch, motions->velocity, pace, true);
}

void joints_relax(JointBatch *batch, const Motions *motions, const Pace *pace) {
  follow_bodies(batch, motions, false);
  solve(batch, motions->velocity, pace, false);
  for (int32_t i = 0; i < kind_of(batch)->rows; i++) {
    batch->rows[i].total += net_impulse(&batch->rows[i]);
  }
}

void joints_finish(JointBatch *batch, const Pace *pace, float inverse_dt) {
  scale_impulses(batch, pace->inverse_h);
  for (int32_t side = 0; side < 2; side++) {
    Vec4 force = splat_vec(vec(0.0F, 0.0F));
    F4 torque = splat(0.0F);
    for (int32_t i = 0; i < kind_of(batch)->rows; i++) {
      const JointRow *row = &batch->rows[i];
      force = add4(force, scale4(row->gradient.linear[side], row->total * inverse_dt));
      torque += row->gradient.angular[side] * row->total * inverse_dt;
    }
    batch->reaction[side] = (Vec4){finite_or_zero(force.x), finite_or_zero(force.y)};
    batch->torque[side] = finite_or_zero(torque - cross4(batch->arm[side], force));
  }
}
