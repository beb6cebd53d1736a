#include "forces/mutual.h"

#include "base/sort.h"

#include <string.h>

F4 travel_ahead(const Progress *progress, const Body *body, float ahead) {
  int32_t slot = body->slot;
  return body->carry + (progress && slot < progress->slots
                            ? progress->travel[slot] + progress->velocity[slot] * ahead
                            : body->velocity * ahead);
}

bool members_reserve(Members *members, const World *world) {
  return RESERVE(members->bodies, world->bodies.count) &&
         RESERVE(members->batches, world->bodies.count / LANES + 1);
}

void members_free(Members *members) {
  table_free(&members->bodies.raw);
  table_free(&members->batches.raw);
  table_free(&members->in_areas.raw);
}

uint64_t members_bytes(const Members *members) {
  return HELD_BYTES(members->bodies) + HELD_BYTES(members->batches) + HELD_BYTES(members->in_areas);
}

static bool may_take_part(const World *world, const Field *field, int32_t index) {
  const Body *body = &world->bodies.at[index];
  bool weighs = field->def.by_charge ? world->details.at[index].given.charge != 0.0F
                                     : body->inverse_mass + body->given_mass > 0.0F;
  return weighs && !(body->flags & BODY_DISABLED) && is_in_mask(world, field, body);
}

void list_members(Members *members, const World *world, const Field *field) {
  members->bodies.count = 0;
  for (int32_t index = 1; index < world->bodies.count; index++) {
    if (may_take_part(world, field, index)) {
      APPEND(members->bodies, index);
    }
  }
}

static void clear_members(Members *members, const Field *field) {
  members->sign = (field->def.strength < 0.0F) == field->def.by_charge ? 1.0F : -1.0F;
  members->bodies.count = members->batches.count = 0;
}

// Each weight takes the root of the strength, which keeps their products in a float's range.
static void place_member(Members *members, const World *world, const FieldView *view, int32_t index,
                         F4 travel) {
  const Body *body = &world->bodies.at[index];
  float amount = coupling_in(world, view, index, travel);
  if (amount == 0.0F) {
    return;
  }
  int32_t lane = members->bodies.count % LANES;
  PointBatch *batch = &members->batches.at[members->bodies.count / LANES];
  if (lane == 0) {
    clear_row(batch, sizeof *batch);
    batch->core_squared = splat(1.0F);
    members->batches.count++;
  }
  APPEND(members->bodies, index);
  set_lane_vec(&batch->start, lane, body->frame.position);
  set_lane_vec(&batch->travel, lane, linear_part(travel));
  batch->weight[lane] = rootf(absf(view->field->def.strength)) * amount;
  batch->core_squared[lane] = core_radius(body) * core_radius(body);
}

void place_listed(Members *members, const World *world, const Field *field,
                  const Progress *progress, float ahead) {
  FieldView view = whole_field(world, field);
  int32_t listed = members->bodies.count;
  clear_members(members, field);
  for (int32_t i = 0; i < listed; i++) {
    int32_t index = members->bodies.at[i];
    place_member(members, world, &view, index,
                 travel_ahead(progress, &world->bodies.at[index], ahead));
  }
}

void attract_members(Members *members) {
  attract_pairs(members->batches.at, members->batches.count);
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
      Vec apart = add(sub(lane_vec(&a->start, i % LANES), lane_vec(&b->start, j % LANES)),
                      sub(lane_vec(&a->travel, i % LANES), lane_vec(&b->travel, j % LANES)));
      float core =
          rootf(minf(lane_of(&a->core_squared, i % LANES), lane_of(&b->core_squared, j % LANES)));
      energy += central_potential(length(apart), core, 2.0F) * lane_of(&a->weight, i % LANES) *
                lane_of(&b->weight, j % LANES);
    }
  }
  return members->sign * energy;
}

// Sleepers need their pulls only at the start of a step, to tell whether they should wake.
static void add_pulls(PullTable *pulls, Members *members, const World *world, bool for_sleepers) {
  bool needed = for_sleepers;
  for (int32_t i = 0; i < members->bodies.count && !needed; i++) {
    needed = world->bodies.at[members->bodies.at[i]].slot;
  }
  if (needed) {
    attract_members(members);
  }
  for (int32_t i = 0; needed && i < members->bodies.count; i++) {
    Vec *pull = &pulls->at[members->bodies.at[i]];
    *pull = add(*pull, member_force(members, i));
  }
}

// Each body looks for the areas that hold it, so that no field has to visit every body.
static bool list_area_members(Members *members, FieldTree *tree, const World *world,
                              const Progress *progress, float ahead) {
  members->in_areas.count = 0;
  for (int32_t index = 1; tree->has_mutual_area && index < world->bodies.count; index++) {
    const Body *body = &world->bodies.at[index];
    F4 travel = travel_ahead(progress, body, ahead);
    field_tree_find(tree, world, box_at(add(body->frame.position, linear_part(travel))));
    for (int32_t i = tree->everywhere.count; i < tree->found.count; i++) {
      const FieldView *view = &tree->found.at[i];
      if (view->field->def.kind == CAROM_FIELD_MUTUAL && may_take_part(world, view->field, index) &&
          coupling_in(world, view, index, travel) != 0.0F &&
          !PUSH(members->in_areas,
                make_key((uint32_t)field_index(world, view->field), (uint32_t)index))) {
        return false;
      }
    }
  }
  sort_keys(members->in_areas.at, members->in_areas.count);
  return true;
}

bool find_pulls(PullTable *pulls, Members *members, FieldTree *tree, const World *world,
                const Progress *progress, float ahead) {
  assert(pulls->count == world->bodies.count);
  if (!list_area_members(members, tree, world, progress, ahead)) {
    return false;
  }
  memset(pulls->at, 0, (size_t)pulls->count * sizeof(Vec));
  for (int32_t i = 0; i < tree->everywhere.count; i++) {
    const Field *field = &world->fields.at[tree->everywhere.at[i]];
    if (field->def.kind == CAROM_FIELD_MUTUAL) {
      list_members(members, world, field);
      place_listed(members, world, field, progress, ahead);
      add_pulls(pulls, members, world, !progress);
    }
  }
  const KeyTable *keys = &members->in_areas;
  for (int32_t i = 0; i < keys->count;) {
    int32_t field = key_high(keys->at[i]);
    // These are known to be inside, so the area is left out.
    Field unbounded = {.def = world->fields.at[field].def};
    for (members->bodies.count = 0; i < keys->count && key_high(keys->at[i]) == field; i++) {
      APPEND(members->bodies, key_low(keys->at[i]));
    }
    place_listed(members, world, &unbounded, progress, ahead);
    add_pulls(pulls, members, world, !progress);
  }
  return true;
}
