// With a damping time b and a sub-step h, let weight = max(H^2, b h) and share = b h / weight,
// where H is the longest sub-step. Then
//
//   v' = (1 - share) v + (M + weight K)^-1 (share M v + h forces)
//
// damps the deformation with the stress b K v, and is stable for any stiffness. At b = h it is the
// backward Euler method, and at b = 0 it loses no energy. The weight does not fall with h, or a
// short step would leave the stiffest modes with speeds that the next long one could not follow.
#include "soft/motion.h"

#include "base/trig.h"
#include "soft/constants.h"
#include "soft/elastic.h"
#include "soft/factor.h"
#include "soft/response.h"
#include "state/events.h"

// Contacts and a stale factor stir the stiffest modes, so those always lose this share in a
// sub-step. It is a damping time of 1 ms: a damping ratio of 1% at 3 Hz.
#define LEAST_DAMPING_SHARE 0.25F
// Any blow puts energy into the modes that are too stiff for a sub-step, where it is hidden until
// they give it back. So they lose this share while one lands.
#define BLOW_DAMPING_SHARE 0.5F
// An element may turn this far against the body, in radians, before the matrix is made anew. Where
// sound crosses more nodes than STALE_COURANT in a sub-step, it may turn that much less.
#define STALE_TURN 0.1F
#define STALE_COURANT 3.0F
// Damping weighs the stiffness more than stability needs, so the matrix of a damped body may be
// further out of date, by up to this factor.
#define MOST_LEEWAY 2.5F
// A blow at more than this share of the speed of sound would crush the material flat. The rest of
// its speed is taken by viscosity, as in a shock: enough to stop it within the body's size over
// SHOCK_STRENGTH. That fades within SHOCK_TIME.
#define ELASTIC_MACH 0.4F
#define SHOCK_STRENGTH 1.5F
#define SHOCK_TIME 0.017F
// An element that stays inside out for this many sub-steps is caught there, and the body is then
// untangled for as many.
#define TANGLED_SUBSTEPS 48
// Untangling adds energy, which this many of the times that sound takes to cross the body damp
// away.
#define UNTANGLING_DAMPING 4.0F
// A body is in a vice if it bears VICE_LOAD times the impulse that would move it by VICE_MOVE of a
// spacing in a sub-step. For a disc of half a metre, that is over a thousand times its weight.
#define VICE_LOAD 20.0F
#define VICE_MOVE 0.125F

void load_nodes(const SoftScratch *scratch, Mover *mover) {
  const Body *body = &scratch->world->bodies.at[mover->body];
  SoftModel *model = mover->model = scratch->bodies.at[mover->body].model;
  const Soft *soft = mover->soft = soft_of(scratch->world, mover->body);
  const SoftNode *nodes = soft_nodes(scratch->world, soft);
  mover->rotation = body->frame.rotation;
  mover->center = linear_part(body->carry);
  mover->velocity = body->velocity;
  mover->covered = box_empty();
  model->positions[model->pair_count - 1] = model->velocities[model->pair_count - 1] = splat(0.0F);
  Moduli moduli = moduli_of(&soft->material, body->mass);
  bool factor_fits = model->weight == soft->factored_weight &&
                     model->untangling == soft->factored_untangling &&
                     model->moduli.shear == moduli.shear && model->moduli.bulk == moduli.bulk &&
                     model->moduli.barrier == moduli.barrier;
  for (int32_t i = 0; i < model->node_count; i++) {
    F4 turned = rotate_both(mover->rotation, load_pair(&nodes[i].position, &nodes[i].velocity));
    F4 whole = SHUFFLE(body->carry, body->velocity, 0, 1, 4, 5) +
               (F4){0.0F, 0.0F, -turned[1], turned[0]} * body->velocity[2];
    store_pair(&as_vecs(model->positions)[i], &as_vecs(model->velocities)[i], turned + whole);
    Vec *factored_at = &model->nodes[i].factored_at;
    factor_fits &= __builtin_memcmp(factored_at, &nodes[i].factored_at, sizeof(Vec)) == 0;
    *factored_at = nodes[i].factored_at;
  }
  if (!factor_fits) {
    model->moduli = moduli;
    model->weight = soft->factored_weight;
    model->untangling = soft->factored_untangling;
    if (model->weight > 0.0F) {
      model_factor(model);
    }
  }
}

INLINE float greatest_length(F4 squares) { return rootf(greatest4(squares)[0]); }
INLINE F4 squared_lengths(F4 pair) {
  F4 squares = pair * pair;
  return squares + SHUFFLE(squares, squares, 1, 0, 3, 2);
}

void bound_outline(Mover *mover, float h) {
  const SoftModel *model = mover->model;
  F4 low = splat(HUGE_FLOAT);
  F4 high = -low;
  F4 squares = splat(0.0F);
  F4 whole = both_of(linear_part(mover->velocity));
  for (int32_t i = 0; i < model->outline_count / 2; i++) {
    F4 now = model->positions[i];
    F4 end = now + h * model->velocities[i];
    low = min4(low, min4(now, end));
    high = max4(high, max4(now, end));
    squares = max4(squares, squared_lengths(model->velocities[i] - whole));
  }
  mover->box = min4(SHUFFLE(low, -high, 0, 1, 4, 5), SHUFFLE(low, -high, 2, 3, 6, 7));
  mover->deviation = greatest_length(squares);
  mover->has_edges = false;
}

NOINLINE void survey(Mover *mover, float h) {
  SoftModel *model = mover->model;
  mover->center = basis_make(model, model->positions, &model->basis);
  mover->velocity = rigid_part(model, &model->basis, model->velocities);
  if (mover->response[2] > 0.0F) {
    mover->response[2] = mover->response[0] * inverse_or_zero(model->basis.spread);
  }
  mover->yielding = diagonal3(mover->response);
  bound_outline(mover, h);
}

// The rotation that best lays the positions that the factor was made for on the present ones.
static Vec turn_since_factor(const SoftModel *model) {
  F4 along = splat(0.0F);
  F4 across = splat(0.0F);
  for (int32_t i = 0; i < model->pair_count; i++) {
    F4 then = model->shares[i] * model->factored_basis.turned[i];
    along += then * model->basis.turned[i];
    across += left_of_both(then) * model->basis.turned[i];
  }
  return turn_towards(vec(sum_of_lanes(along), sum_of_lanes(across)));
}

static NOINLINE void factor_anew(Mover *mover, float weight, bool untangling) {
  SoftModel *model = mover->model;
  for (int32_t i = 0; i < model->node_count; i++) {
    model->nodes[i].factored_at = sub(as_vecs(model->positions)[i], mover->center);
  }
  model->weight = weight;
  model->untangling = untangling;
  model->turn = vec(1.0F, 0.0F);
  model_factor(model);
}

static float damping_time(Mover *mover, float sound, float h) {
  Soft *soft = mover->soft;
  float excess = maxf(mover->closing - ELASTIC_MACH * sound, 0.0F);
  float crossing = rootf(soft->rest_area) / sound;
  float shock = crossing *
                maxf(SHOCK_STRENGTH * excess / sound, soft->untangling ? UNTANGLING_DAMPING : 0.0F);
  if (mover->closing > 0.0F) {
    shock = maxf(shock, BLOW_DAMPING_SHARE * LONGEST_SOFT_SUBSTEP * minf(mover->courant, 1.0F));
  }
  float own = maxf(soft->material.damping, LEAST_DAMPING_SHARE * LONGEST_SOFT_SUBSTEP);
  shock =
      minf(maxf(finite_or_zero(shock), soft->shock / (1.0F + h / SHOCK_TIME)), CAROM_MAX_FACTOR);
  soft->shock = shock > own ? shock : 0.0F;
  return maxf(own, shock);
}

// Adds the elastic impulses, and sees to it that the factor fits. Returns the damping's share.
static float prepare_solve(Mover *mover, float h) {
  SoftModel *model = mover->model;
  Soft *soft = mover->soft;
  float sound = rootf(model->moduli.barrier / BARRIER_STIFFNESS * soft->rest_area);
  soft->untangling =
      soft->tangled >= TANGLED_SUBSTEPS ? TANGLED_SUBSTEPS : maxi(soft->untangling - 1, 0);
  mover->courant = LONGEST_SOFT_SUBSTEP * sound / soft->spacing;
  float damping = damping_time(mover, sound, h);
  float weight = maxf(h * damping, LONGEST_SOFT_SUBSTEP * LONGEST_SOFT_SUBSTEP);
  float leeway = minf(rootf(weight) / LONGEST_SOFT_SUBSTEP, MOST_LEEWAY);
  float tolerance = STALE_TURN * minf(leeway, STALE_COURANT / mover->courant);
  bool untangling = soft->untangling > 0;
  model->turn = turn_since_factor(model);
  ElasticReport report = add_elastic_impulses(model, h, untangling, tolerance, leeway);
  soft->tangled = report.tangled ? mini(soft->tangled + 1, TANGLED_SUBSTEPS) : 0;
  if (report.stale || weight != model->weight || untangling != model->untangling) {
    factor_anew(mover, weight, untangling);
  }
  return damping * h / weight;
}

// A spinning node moves along a chord, which points inwards. That is no deformation, so it goes
// past the matrix too; damping it would swell the body.
static float inward_rate(float spin, float h) {
  float sine = minf(absf(spin) * h, 0.9F);
  return sine * sine / (h + h * rootf(1.0F - sine * sine));
}

NOINLINE void accelerate_nodes(const SoftScratch *scratch, Mover *mover) {
  SoftModel *model = mover->model;
  const Body *body = &scratch->world->bodies.at[mover->body];
  float h = scratch->h;
  prefetch(model, (size_t)((char *)model->edges - (char *)model));
  prefetch(model->matrix.blocks, model->matrix.block_count * sizeof(Block4));
  float share = prepare_solve(mover, h);

  // The last chord points outwards by as much, and a share of that is kept.
  mover->inwards = inward_rate(mover->velocity[2], h);
  float inwards = (2.0F - share) * mover->inwards;
  F4 linear = both_of(linear_part(mover->velocity));
  float spin = mover->velocity[2];
  F4 drag = {body->linear_damping, body->linear_damping, body->angular_damping, 0.0F};
  F4 free = (mover->velocity + mover->drift * h) / (1.0F + drag * h);
  mover->external += free - mover->velocity;
  mover->velocity = keep(mover->response > 0.0F, free + mover->change);
  mover->change = splat(0.0F);

  F4 *kept = model->gained;
  for (int32_t i = 0; i < model->pair_count; i++) {
    F4 turned = model->basis.turned[i];
    F4 deforming = model->velocities[i] - (linear + spin * turned);
    F4 chord = inwards * left_of_both(turned);
    model->impulses[i] += model->shares[i] * (share * deforming - chord);
    kept[i] = (1.0F - share) * deforming + chord;
  }
  respond(model, &model->basis, model->turn, model->impulses);
  linear = both_of(linear_part(mover->velocity));
  spin = mover->velocity[2];
  F4 squares = splat(0.0F);
  for (int32_t i = 0; i < model->pair_count; i++) {
    F4 velocity = (kept[i] + model->impulses[i]) + (linear + spin * model->basis.turned[i]);
    squares = max4(squares, squared_lengths(velocity - model->velocities[i]));
    model->earlier[i] = model->velocities[i];
    model->velocities[i] = velocity;
    model->impulses[i] = kept[i] = splat(0.0F);
  }
  mover->surprise = greatest_length(squares);
}

// The iteration keeps only the outline's nodes up to date, unless the body has clusters.
static void gain_inside(SoftModel *model) {
  int32_t count = model->pair_count;
  int32_t first = model->cluster_count ? count : model->outline_count / 2;
  Vec *impulses = as_vecs(model->impulses);
  prefetch_columns(model, first, count);
  for (int32_t node = 0; node < model->outline_count; node++) {
    Vec impulse = impulses[node];
    if (!is_zero(impulse)) {
      const F4 *columns = node_columns(model, node);
      for (int32_t i = first; i < count; i++) {
        model->gained[i] += impulse.x * columns[2 * i] + impulse.y * columns[2 * i + 1];
      }
      impulses[node] = vec(0.0F, 0.0F);
    }
  }
}

NOINLINE void apply_gains(Mover *mover) {
  SoftModel *model = mover->model;
  gain_inside(model);
  for (int32_t i = 0; i < model->pair_count; i++) {
    model->gained[i] = rotate_both(model->turn, model->gained[i]);
  }
  F4 motion = mover->change - rigid_part(model, &model->basis, model->gained);
  F4 linear = both_of(linear_part(motion));
  F4 squares = splat(0.0F);
  for (int32_t i = 0; i < model->pair_count; i++) {
    F4 gain = model->gained[i] + (linear + motion[2] * model->basis.turned[i]);
    squares = max4(squares, squared_lengths(gain));
    model->velocities[i] += gain;
    model->gained[i] = splat(0.0F);
  }
  mover->surprise += greatest_length(squares);
  mover->deformed = false;
}

// With the chords of its old spin, a stiff body would swell or shrink by more than the blow had
// the energy for.
bool follow_spin(Mover *mover, float h) {
  SoftModel *model = mover->model;
  float missing = inward_rate(mover->velocity[2], h) - mover->inwards;
  float speed = absf(missing) * rootf(model->basis.spread);
  if (!(speed > SETTLED_SPEED * mover->soft->spacing)) {
    return false;
  }
  mover->inwards += missing;
  mover->surprise += 2.0F * speed;
  for (int32_t i = 0; i < model->pair_count; i++) {
    model->impulses[i] = model->shares[i] * left_of_both(model->basis.turned[i]);
  }
  respond(model, &model->basis, model->turn, model->impulses);
  for (int32_t i = 0; i < model->pair_count; i++) {
    model->velocities[i] += missing * (left_of_both(model->basis.turned[i]) - model->impulses[i]);
    model->impulses[i] = splat(0.0F);
  }
  return true;
}

// The impulses on a stiff body between two walls are so great that the least error in their balance
// would fire it off, and the iteration needs several sub-steps to find that balance.
void restrain(Mover *mover, float h) {
  SoftModel *model = mover->model;
  float most = VICE_MOVE * mover->soft->spacing / h + 2.0F * mover->closing;
  if (!(mover->load > VICE_LOAD * most)) {
    return;
  }
  F4 squares = splat(0.0F);
  for (int32_t i = 0; i < model->pair_count; i++) {
    squares = max4(squares, squared_lengths(model->velocities[i] - model->earlier[i]));
  }
  float share = most * inverse_or_zero(greatest_length(squares));
  for (int32_t i = 0; i < model->pair_count && share < 1.0F; i++) {
    model->velocities[i] = model->earlier[i] + share * (model->velocities[i] - model->earlier[i]);
  }
  mover->velocity = rigid_part(model, &model->basis, model->velocities);
}

NOINLINE void move_nodes(Mover *mover, float h) {
  SoftModel *model = mover->model;
  // In free flight it moves at its mean velocity, which gives the parabola.
  Vec lag = mover->pushed ? vec(0.0F, 0.0F) : scale(linear_part(mover->drift), 0.5F * h);
  for (int32_t i = 0; i < model->pair_count; i++) {
    model->positions[i] += h * (model->velocities[i] - both_of(lag));
  }
  mover->center = add_scaled(mover->center, sub(linear_part(mover->velocity), lag), h);
  mover->turned += h * mover->velocity[2];
}

// The angle that best lays the shape at rest on the present one, by Newton's method from a guess.
static float fitting_angle(const SoftModel *model, Vec rest_center, float guess) {
  Vec sum = vec(0.0F, 0.0F);
  for (int32_t i = 0; i < model->node_count; i++) {
    Vec rest = left_of(sub(model->nodes[i].rest, rest_center));
    sum = add_scaled(sum, unrotate(rest, as_vecs(model->basis.turned)[i]), share_of(model, i));
  }
  Vec target = unit(sum);
  float angle = wrap_angle(guess);
  for (int32_t i = 0; i < 6; i++) {
    float error = cross(rotation_of(angle), target);
    angle = wrap_angle(angle + error);
    if (absf(error) < 5e-3F) {
      break; // the next error is a sixth of its cube
    }
  }
  return angle;
}

static bool is_in_range(const Mover *mover) {
  const SoftModel *model = mover->model;
  I4 fine = abs4(mover->velocity) <= CAROM_MAX_SPEED;
  for (int32_t i = 0; i < model->pair_count; i++) {
    fine &= (abs4(model->basis.turned[i]) <= 4.0F * CAROM_MAX_SIZE) &
            (abs4(model->velocities[i]) <= CAROM_MAX_SPEED);
  }
  return all_lanes(fine) && vec_bounded(add(mover->origin, mover->center), CAROM_MAX_COORDINATE);
}

// Leaves it as the step found it, but still.
static NOINLINE void stop_and_report(World *world, Mover *mover) {
  Body *body = &world->bodies.at[mover->body];
  SoftNode *nodes = soft_nodes(world, mover->soft);
  for (int32_t i = 0; i < mover->soft->node_count; i++) {
    nodes[i].velocity = vec(0.0F, 0.0F);
  }
  body->velocity = body->carry = splat(0.0F);
  body->angle = world->poses.at[mover->body].before[2];
  body->frame = (Transform){mover->origin, rotation_of(body->angle)};
  mover->soft->factored_weight = 0.0F;
  log_event(world, CAROM_EVENT_OVERFLOW, body_handle(world, mover->body));
}

void store_nodes(const SoftScratch *scratch, Mover *mover) {
  World *world = scratch->world;
  Body *body = &world->bodies.at[mover->body];
  SoftModel *model = mover->model;
  survey(mover, 0.0F);
  if (!is_in_range(mover)) {
    stop_and_report(world, mover);
    return;
  }
  float guess = world->poses.at[mover->body].before[2] + finite_or_zero(mover->turned);
  body->angle = body->flags & BODY_FIXED_ROTATION ? world->poses.at[mover->body].before[2]
                                                  : fitting_angle(model, body->local_center, guess);
  body->frame = (Transform){add(mover->origin, mover->center), rotation_of(body->angle)};
  body->carry = finite_or_zero4(
      motion_of(sub(mover->center, sub(body->frame.position, mover->origin)), 0.0F));
  body->velocity = finite_or_zero4(keep(mover->response > 0.0F, mover->velocity));
  body->inertia = minf(body->mass * model->basis.spread, HUGE_FLOAT);
  body->inverse_inertia = body->flags & BODY_FIXED_ROTATION ? 0.0F : inverse_or_zero(body->inertia);

  SoftNode *nodes = soft_nodes(world, mover->soft);
  for (int32_t i = 0; i < model->node_count; i++) {
    Vec turned = as_vecs(model->basis.turned)[i];
    Vec whole = add_scaled(linear_part(body->velocity), turned, body->velocity[2]);
    Vec deforming = sub(as_vecs(model->velocities)[i], whole);
    F4 both = {turned.y, -turned.x, deforming.x, deforming.y};
    nodes[i].before = nodes[i].position;
    store_pair(&nodes[i].position, &nodes[i].velocity,
               finite_or_zero4(rotate_both(inverse_turn(body->frame.rotation), both)));
    nodes[i].factored_at = model->nodes[i].factored_at;
  }
  mover->soft->factored_weight = model->weight;
  mover->soft->factored_untangling = model->untangling;
}
