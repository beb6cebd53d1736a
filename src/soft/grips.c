#include "soft/grips.h"

#include "base/trig.h"
#include "soft/constants.h"
#include "soft/coupling.h"
#include "soft/neighbourhood.h"
#include "soft/response.h"

// A glue's error is undone no faster than this many of the body's sizes a second, so that a rim
// which is put somewhere else does not tear its tyre apart.
#define GLUE_SPEED 20.0F
// A pull is critically damped, at this angular frequency for the whole body's mass.
#define PULL_FREQUENCY 30.0F
// It acts on the material within this share of the body's size, and within two spacings at least.
#define PULL_REACH 0.25F
// See settled_speed. Masses within the first ratio are alike.
#define LIKE_MASSES 4.0F
#define LEAST_SETTLED_SHARE 0.05F

// An iteration passes on to a heavy body only a light one's share of what is missing. And in a
// stiff body an error spreads over all the nodes that sound reaches, and would keep it rattling.
float settled_speed(const SoftScratch *scratch, const int32_t movers[2], float spacing) {
  const Matrix3 *other = &scratch->movers.at[movers[1]].yielding;
  float own = scratch->movers.at[movers[0]].response[0];
  float theirs = minf(other->rows[0][0], other->rows[1][1]);
  float ratio = theirs > 0.0F ? minf(own, theirs) / maxf(own, theirs) : 1.0F;
  float courant =
      maxf(scratch->movers.at[movers[0]].courant, scratch->movers.at[movers[1]].courant);
  float share = minf(LIKE_MASSES * ratio, 1.0F) / maxf(courant, 1.0F);
  return SETTLED_SPEED * spacing * maxf(share, LEAST_SETTLED_SHARE);
}

void enlist_grips(SoftScratch *scratch, int32_t place) {
  const World *world = scratch->world;
  SoftModel *model = scratch->movers.at[place].model;
  RowRange grips = soft_grips(world, scratch->movers.at[place].body);
  Cluster *cluster = model->clusters;
  for (int32_t i = grips.first; i < grips.end; i++) {
    const SoftGrip *grip = &world->soft.grips.at[i];
    if (grip->kind != CAROM_GRIP_GLUE) {
      continue;
    }
    int32_t body = pool_find(&world->body_pool, grip->other);
    int32_t other = world->bodies.at[body].flags & BODY_DISABLED ? -1 : enlist(scratch, body);
    if (other >= 0) {
      scratch->movers.at[other].paired = true;
      fits(scratch, PUSH(scratch->welds, (Weld){.impulse = grip->force * scratch->h,
                                                .grip = i,
                                                .movers = {place, other},
                                                .cluster = cluster}));
    }
    cluster++;
  }
}

static void place_cluster(const SoftModel *model, Cluster *cluster) {
  const Vec *positions = as_vecs(model->positions);
  cluster->center = cluster_mean(model, cluster, positions);
  Vec sum = vec(0.0F, 0.0F);
  for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
    int32_t node = model->members[k];
    Vec arm = sub(positions[node], cluster->center);
    sum = add_scaled(sum, unrotate(model->nodes[node].glued_at, arm), share_of(model, node));
  }
  cluster->rotation = turn_towards(sum);
}

INLINE Vec lever_now(const SoftModel *model, const Cluster *cluster, int32_t node) {
  return left_of(rotate(cluster->rotation, model->nodes[node].glued_at));
}

static F4 cluster_velocity(const SoftModel *model, const Cluster *cluster) {
  const Vec *velocities = as_vecs(model->velocities);
  Vec mean = cluster_mean(model, cluster, velocities);
  float spin = 0.0F;
  for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
    int32_t node = model->members[k];
    spin +=
        share_of(model, node) * dot(lever_now(model, cluster, node), sub(velocities[node], mean));
  }
  return motion_of(mean, spin * inverse_or_zero(cluster->spread));
}

INLINE float pull_weight(const SoftModel *model, int32_t center, int32_t node, float reach) {
  Vec apart = sub(model->nodes[node].rest, model->nodes[center].rest);
  return maxf(1.0F - dot(apart, apart) / (reach * reach), 0.0F);
}

// The spring is implicit for the mass that it acts on, which bounds how that can answer.
static void pull(const SoftScratch *scratch, Mover *mover, const SoftGrip *grip) {
  SoftModel *model = mover->model;
  float h = scratch->h;
  float reach = maxf(PULL_REACH * rootf(mover->soft->rest_area), 2.0F * mover->soft->spacing);
  float total = 0.0F;
  Vec velocity = vec(0.0F, 0.0F);
  Vec arm = vec(0.0F, 0.0F);
  for (int32_t i = 0; i < model->node_count; i++) {
    float weight = share_of(model, i) * pull_weight(model, grip->node, i, reach);
    total += weight;
    velocity = add_scaled(velocity, as_vecs(model->velocities)[i], weight);
    arm = add_scaled(arm, right_of(as_vecs(model->basis.turned)[i]), weight);
  }
  Vec rotation = rotate(mover->rotation, rotation_of(mover->turned));
  Vec point = add(as_vecs(model->positions)[grip->node], rotate(rotation, grip->offset));
  Vec error = sub(sub(grip->anchor, mover->origin), point);
  float phase = PULL_FREQUENCY * h;
  float damping = phase * (2.0F + phase);
  Vec impulse = add_scaled(scale(error, PULL_FREQUENCY * phase), velocity, -damping / total);
  impulse = scale(impulse, 1.0F / (1.0F + damping / total));
  float most = grip->max_force * h * mover->response[0];
  impulse = scale(impulse, minf(1.0F, most * inverse_or_zero(length(impulse))));
  for (int32_t i = 0; i < model->node_count; i++) {
    float weight = share_of(model, i) * pull_weight(model, grip->node, i, reach) / total;
    as_vecs(model->impulses)[i] = add_scaled(as_vecs(model->impulses)[i], impulse, weight);
  }
  mover->change +=
      mover->response / mover->response[0] * point_jacobian(scale(arm, 1.0F / total), impulse);
  mover->pushed = true;
}

void begin_grips(const SoftScratch *scratch, Mover *mover) {
  const World *world = scratch->world;
  for (int32_t i = 0; i < mover->model->cluster_count; i++) {
    place_cluster(mover->model, &mover->model->clusters[i]);
  }
  RowRange grips = soft_grips(world, mover->body);
  for (int32_t i = grips.first; i < grips.end; i++) {
    if (world->soft.grips.at[i].kind == CAROM_GRIP_PULL) {
      pull(scratch, mover, &world->soft.grips.at[i]);
    }
  }
}

// An (x, y, angular) impulse at the end of an arm, as one at its start.
INLINE F4 carried_back(F4 impulse, Vec arm) {
  return impulse + motion_of(vec(0.0F, 0.0F), cross(arm, linear_part(impulse)));
}
// The reverse, for a velocity.
INLINE F4 carried_out(F4 motion, Vec arm) { return motion_of(velocity_at(motion, arm), motion[2]); }

INLINE F4 turned_motion(Vec turn, F4 motion) {
  return motion_of(rotate(turn, linear_part(motion)), motion[2]);
}

static void push_wholes(const SoftScratch *scratch, const Weld *weld, F4 impulse) {
  for (int32_t side = 0; side < 2; side++) {
    push_whole(scratch, &scratch->movers.at[weld->movers[side]],
               carried_back(side ? -impulse : impulse, weld->arms[side]));
  }
}

void warm_start_weld(const SoftScratch *scratch, Weld *weld) {
  Mover *soft = &scratch->movers.at[weld->movers[0]];
  Mover *other = &scratch->movers.at[weld->movers[1]];
  const Cluster *cluster = weld->cluster;
  SoftModel *model = soft->model;
  weld->arms[0] = sub(cluster->center, soft->center);
  weld->arms[1] = add(sub(soft->origin, other->origin), sub(cluster->center, other->center));
  soft->pushed = soft->linked = other->linked = true;
  push_wholes(scratch, weld, weld->impulse);
  F4 each = weld->impulse * soft->response[0];
  for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
    int32_t node = model->members[k];
    Vec impulse =
        add_scaled(scale(linear_part(each), 1.0F / cluster->share), lever_now(model, cluster, node),
                   each[2] * inverse_or_zero(cluster->spread));
    Vec *to = &as_vecs(model->impulses)[node];
    *to = add_scaled(*to, impulse, share_of(model, node));
  }
}

// Adds to `to` the deformation that an impulse on a cluster gives.
static void deform(const Mover *mover, const Cluster *cluster, F4 impulse, F4 *to) {
  const SoftModel *model = mover->model;
  F4 local = turned_motion(inverse_turn(model->turn), impulse) * mover->response[0];
  const F4 *columns = &model->columns.at[cluster->column];
  for (int32_t i = 0, count = model->pair_count; i < count; i++) {
    to[i] +=
        local[0] * columns[i] + local[1] * columns[count + i] + local[2] * columns[2 * count + i];
  }
}

static void prepare_weld(const SoftScratch *scratch, Weld *weld) {
  const Mover *soft = &scratch->movers.at[weld->movers[0]];
  const Mover *other = &scratch->movers.at[weld->movers[1]];
  const Cluster *cluster = weld->cluster;
  SoftModel *model = soft->model;
  Matrix3 compliance;
  for (int32_t i = 0; i < 3; i++) {
    F4 impulse = keep((I4){0, 1, 2, 3} == i, splat(1.0F));
    clear_row(model->unknowns, model->pair_count * sizeof(F4));
    deform(soft, cluster, impulse, model->unknowns);
    compliance.rows[i] =
        turned_motion(model->turn, cluster_motion(model, cluster, as_vecs(model->unknowns))) +
        carried_out(soft->response * carried_back(impulse, weld->arms[0]), weld->arms[0]) +
        carried_out(times3(&other->yielding, carried_back(impulse, weld->arms[1])), weld->arms[1]);
  }
  // A cluster of one node is a pin.
  weld->mass = inverse3(&compliance, cluster->count > 1);

  float h = scratch->h;
  const SoftGrip *grip = &scratch->world->soft.grips.at[weld->grip];
  Vec local_center = scratch->world->bodies.at[other->body].local_center;
  Vec anchor = rotate(other->rotation, sub(grip->anchor, local_center));
  Vec error =
      add(sub(sub(soft->origin, other->origin), anchor), sub(cluster->center, other->center));
  Vec twist = unrotate(other->rotation, cluster->rotation);
  float rate = minf(CORRECTION_RATE, 1.0F / h);
  float most = GLUE_SPEED * rootf(soft->soft->rest_area);
  Vec closing = scale(error, minf(rate, most * inverse_or_zero(length(error))));
  float angle = twist.x > 0.0F ? twist.y : (twist.y < 0.0F ? -1.0F : 1.0F);
  // The anchor moves on an arc, and the cluster on its chord.
  Vec chord = scale(weld->arms[1], -0.5F * h * other->velocity[2] * other->velocity[2]);
  weld->speed = cluster_velocity(model, cluster) - carried_out(other->velocity, weld->arms[1]) +
                motion_of(sub(closing, chord), rate * angle);
  weld->prepared = scratch->round;
  weld->revised = other->revised;
}

bool solve_weld(SoftScratch *scratch, Weld *weld, int32_t iteration) {
  Mover *soft = &scratch->movers.at[weld->movers[0]];
  Mover *other = &scratch->movers.at[weld->movers[1]];
  SoftModel *model = soft->model;
  if (maxi(soft->unsettled, other->unsettled) < iteration ||
      !fits(scratch, has_cluster_columns(model, weld->cluster))) {
    return false;
  }
  if (weld->prepared != scratch->round || weld->revised != other->revised) {
    prepare_weld(scratch, weld);
  }
  F4 speed =
      weld->speed + carried_out(soft->change, weld->arms[0]) -
      carried_out(other->change, weld->arms[1]) +
      turned_motion(model->turn, cluster_motion(model, weld->cluster, as_vecs(model->gained)));
  F4 impulse = -times3(&weld->mass, speed);
  weld->impulse += impulse;
  push_wholes(scratch, weld, impulse);
  deform(soft, weld->cluster, impulse, model->gained);
  soft->deformed = true;
  float radius = rootf(weld->cluster->spread / weld->cluster->share);
  if (!(furthest_move(speed, radius) > settled_speed(scratch, weld->movers, soft->soft->spacing))) {
    return false;
  }
  unsettle(soft, iteration + 1);
  unsettle(other, iteration + 1);
  return true;
}

void move_clusters(const Mover *mover, float h) {
  const SoftModel *model = mover->model;
  Vec *positions = as_vecs(model->positions);
  for (int32_t i = 0; i < model->cluster_count; i++) {
    const Cluster *cluster = &model->clusters[i];
    Vec center = cluster_mean(model, cluster, positions);
    float turn = h * finite_or_zero(cluster_velocity(model, cluster)[2]);
    Vec rotation = rotate(cluster->rotation, rotation_of(turn));
    for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
      int32_t node = model->members[k];
      positions[node] = add(center, rotate(rotation, model->nodes[node].glued_at));
    }
  }
}
