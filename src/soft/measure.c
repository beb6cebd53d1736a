#include "soft/measure.h"

#include "base/motion.h"
#include "base/trig.h"
#include "soft/elements.h"

// Friction below this share of a pair's force is the iteration's noise.
#define LEAST_FRICTION_SHARE 1e-3F

// The integral of barrier_stress.
static F4 barrier_energy(F4 stretch) {
  F4 depth = max4(BARRIER_ONSET - stretch, splat(0.0F));
  F4 curved = min4(depth, splat(BARRIER_ONSET));
  return curved * (curved * curved / 3.0F + depth * (depth - curved));
}

// Gauss point i lies nearest to corner i, and to the middles of the two sides that meet there.
static void spread_stress(const ElementBatch *batch, int32_t point, F4 stress, Vec *stresses) {
  const int32_t near[] = {point, 3 + point, 3 + (point + 2) % 3};
  for (int32_t i = 0; i < 3 * LANES; i++) {
    float area = lane_of(&batch->points[point].area, i % LANES);
    Vec *sum = &stresses[batch->nodes[near[i / LANES]][i % LANES]];
    *sum = add_scaled(*sum, vec(lane_of(&stress, i % LANES), 1.0F), area);
  }
}

SoftTotals measure_soft(const World *world, const Soft *soft, Vec *stresses) {
  const SoftNode *nodes = soft_nodes(world, soft);
  SoftTotals totals = {0};
  for (int32_t i = 0; i < soft->node_count; i++) {
    totals.kinetic += 0.5 * world->bodies.at[soft->body].mass * nodes[i].share *
                      dot(nodes[i].velocity, nodes[i].velocity);
  }
  Moduli moduli = moduli_of(&soft->material, soft->material.modulus);
  for (int32_t first = 0; first < soft->element_count; first += LANES) {
    ElementBatch batch;
    batch_make(&batch, &soft_elements(world, soft)[first], soft->element_count - first, nodes);
    Vec4 at[ELEMENT_NODES];
    for (int32_t i = 0; i < ELEMENT_NODES * LANES; i++) {
      set_lane_vec(&at[i / LANES], i % LANES, nodes[batch.nodes[i / LANES][i % LANES]].position);
    }
    Tangents tangents[GAUSS_POINTS];
    tangents_of(at, tangents);
    for (int32_t i = 0; i < GAUSS_POINTS; i++) {
      Strain strain = strain_at(&batch.points[i], tangents[i]);
      F4 mean = root4(dot4(strain.p, strain.p));
      F4 deviation = root4(dot4(strain.q, strain.q));
      F4 pressure = moduli.bulk * (mean - 1.0F);
      F4 shear = moduli.shear * deviation;
      F4 energy = finite_or_zero4(
          0.5F * (pressure * (mean - 1.0F) + shear * deviation) +
          moduli.barrier * (barrier_energy(mean - deviation) + barrier_energy(mean + deviation)));
      F4 swell = finite_or_zero4((mean - deviation) * (mean + deviation));
      for (int32_t lane = 0; lane < LANES; lane++) {
        double area = lane_of(&batch.points[i].area, lane);
        totals.area += area * lane_of(&swell, lane);
        totals.elastic += area * lane_of(&energy, lane) * soft->material.modulus;
      }
      if (stresses) {
        F4 stress =
            0.5F * soft->material.modulus * root4(pressure * pressure + 3.0F * shear * shear);
        spread_stress(&batch, i, stress, stresses);
      }
    }
  }
  return totals;
}

void read_soft_nodes(const World *world, const Soft *soft, int32_t value, float blend, Vec *out) {
  const SoftNode *nodes = soft_nodes(world, soft);
  const Body *body = &world->bodies.at[soft->body];
  const Pose *pose = &world->poses.at[soft->body];
  Transform frame = body->frame;
  if (blend != 1.0F) {
    F4 back = (pose->before - pose->now) * (1.0F - blend);
    float turn = wrap_angle(pose->before[2] - pose->now[2]);
    Vec swing = sub(rotate(rotation_of(pose->before[2]), body->local_center),
                    rotate(frame.rotation, body->local_center));
    frame.position = add_scaled(add(frame.position, linear_part(back)), swing, 1.0F - blend);
    frame.rotation = rotation_of(body->angle + turn * (1.0F - blend));
  }
  for (int32_t i = 0; i < soft->node_count; i++) {
    const SoftNode *node = &nodes[i];
    Vec around = scale(left_of(node->position), body->velocity[2]);
    const Vec values[] = {
        [CAROM_NODE_POSITION] = to_world(frame, lerp(node->position, node->before, 1.0F - blend)),
        [CAROM_NODE_VELOCITY] = add(linear_part(body->velocity),
                                    rotate(body->frame.rotation, add(node->velocity, around))),
        [CAROM_NODE_REST] = node->rest,
        [CAROM_NODE_OWN_POSITION] = node->position,
        [CAROM_NODE_OWN_VELOCITY] = node->velocity,
        [CAROM_NODE_STRESS] = {0.0F, 0.0F}};
    out[i] = values[value];
  }
  if (value == CAROM_NODE_STRESS) {
    measure_soft(world, soft, out);
    for (int32_t i = 0; i < soft->node_count; i++) {
      out[i] = vec(finite_or_zero(out[i].x * inverse_or_zero(out[i].y)), 0.0F);
    }
  }
}

// A pair has two forces: along its normal, and across it.
static CaromForce pair_force(const World *world, const SoftPair *pair, int32_t body, bool across) {
  int32_t other = pair->touching ? pair_other(world, pair) : 0;
  if (!other || (body != pair->body && body != other)) {
    return (CaromForce){0};
  }
  Vec direction = across ? left_of(pair->contact.normal) : pair->contact.normal;
  float size = dot(pair->force, direction) * (body == other ? -1.0F : 1.0F);
  bool shown = !across || absf(size) > LEAST_FRICTION_SHARE * length(pair->force);
  return (CaromForce){body_handle(world, body), across ? CAROM_FORCE_FRICTION : CAROM_FORCE_NORMAL,
                      body_handle(world, body == other ? pair->body : other),
                      scale(direction, shown ? size : 0.0F), pair->contact.point};
}

static CaromForce glue_force(const World *world, const SoftGrip *grip, int32_t body) {
  int32_t other = pool_find(&world->body_pool, grip->other);
  if (body != grip->body && body != other) {
    return (CaromForce){0};
  }
  return (CaromForce){body_handle(world, body), other ? CAROM_FORCE_NORMAL : CAROM_FORCE_APPLIED,
                      body_handle(world, body == other ? grip->body : other),
                      scale(linear_part(grip->force), body == other ? -1.0F : 1.0F),
                      to_world(body_origin(&world->bodies.at[other]), grip->anchor)};
}

bool next_soft_force(const World *world, int32_t body, int32_t *cursor, CaromForce *out) {
  const SoftTables *tables = &world->soft;
  while (*cursor < 2 * tables->pairs.count + tables->grips.count) {
    int32_t i = (*cursor)++;
    *out = i < 2 * tables->pairs.count
               ? pair_force(world, &tables->pairs.at[i / 2], body, i % 2)
               : glue_force(world, &tables->grips.at[i - 2 * tables->pairs.count], body);
    if (out->body) {
      return true;
    }
  }
  return false;
}
