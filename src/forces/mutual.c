#include "forces/mutual.h"

#include "forces/laws.h"

F4 travel_ahead(const StepContext *context, const Body *body, float ahead) {
  int32_t slot = body->slot;
  return body->carry + (context && slot < context->bodies.count
                            ? context->travel.at[slot] + context->velocity.at[slot] * ahead
                            : body->velocity * ahead);
}

bool members_reserve(Members *members, const World *world) {
  return RESERVE(members->bodies, world->bodies.count) &&
         RESERVE(members->batches, world->bodies.count / LANES + 1);
}

void members_free(Members *members) {
  table_free(&members->bodies.raw);
  table_free(&members->batches.raw);
}

void list_members(Members *members, const World *world, const Field *field) {
  Field everywhere = {.def = field->def};
  members->bodies.count = 0;
  for (int32_t index = 1; index < world->bodies.count; index++) {
    const Body *body = &world->bodies.at[index];
    bool weighs = field->def.by_charge ? world->details.at[index].given.charge != 0.0F
                                       : body->inverse_mass + body->given_mass > 0.0F;
    if (weighs && !(body->flags & BODY_DISABLED) &&
        field_may_reach(world, &everywhere, body, body->frame.position)) {
      APPEND(members->bodies, index);
    }
  }
}

// Each weight takes the root of the strength, which keeps their products in a float's range.
void place_listed(Members *members, const World *world, const Field *field,
                  const StepContext *context, float ahead) {
  const int32_t *bodies = members->bodies.at;
  float root = rootf(absf(field->def.strength));
  members->sign = (field->def.strength < 0.0F) == field->def.by_charge ? 1.0F : -1.0F;
  members->core = CAROM_MAX_SIZE;
  members->batches.count = 0;
  for (int32_t i = 0; i < members->bodies.count; i++) {
    const Body *body = &world->bodies.at[bodies[i]];
    F4 travel = travel_ahead(context, body, ahead);
    Vec place = add(sub(body->frame.position, world->bodies.at[bodies[0]].frame.position),
                    linear_part(travel));
    PointBatch *batch = &members->batches.at[i / LANES];
    if (i % LANES == 0) {
      clear_row(batch, sizeof *batch);
      members->batches.count++;
    }
    set_lane_vec(&batch->position, i % LANES, place);
    batch->weight[i % LANES] = root * coupling(world, field, bodies[i], travel);
    members->core = minf(members->core, core_radius(body));
  }
}

void attract_members(Members *members) {
  attract_pairs(members->batches.at, members->batches.count, members->core);
}

Vec member_force(const Members *members, int32_t place) {
  Vec force = lane_vec(&members->batches.at[place / LANES].force, place % LANES);
  return linear_part(finite_or_zero4(motion_of(force, 0.0F) * members->sign));
}

double mutual_energy(const Members *members) {
  double energy = 0.0;
  for (int32_t i = 0; i < members->bodies.count; i++) {
    const PointBatch *a = &members->batches.at[i / LANES];
    for (int32_t j = 0; j < i; j++) {
      const PointBatch *b = &members->batches.at[j / LANES];
      Vec apart = sub(lane_vec(&a->position, i % LANES), lane_vec(&b->position, j % LANES));
      energy += central_potential(length(apart), members->core, 2.0F) *
                lane_of(&a->weight, i % LANES) * lane_of(&b->weight, j % LANES);
    }
  }
  return members->sign * energy;
}
