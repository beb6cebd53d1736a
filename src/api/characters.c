#include "character/controller.h"

#include "api/handles.h"
#include "character/casts.h"
#include "state/bodies.h"

CaromHandle carom_character_create(CaromHandle world, const CaromCharacterDef *def) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  if (!def || !is_character_form(def->width, def->height, def->max_slope, def->step_height)) {
    return CAROM_BAD_VALUE;
  }
  CaromBodyDef body = {.type = CAROM_DYNAMIC,
                       .position = def->position,
                       .mass = def->mass,
                       .gravity_scale = 1.0F,
                       .fixed_rotation = true,
                       .enabled = true,
                       .awake = true};
  CaromShapeDef capsule = {
      {.density = 1.0F,
       .restitution = CAROM_UNSET_RESTITUTION,
       .category = def->category,
       .mask = def->mask},
      {.kind = CAROM_CAPSULE, .height = def->height - def->width, .radius = 0.5F * def->width}};
  Character row = {.width = def->width,
                   .height = def->height,
                   .max_slope = def->max_slope,
                   .step_height = def->step_height};
  CaromHandle handle = RESERVE_MORE(found->characters, 1)
                           ? carom_body_create(world, &body, &capsule, 1, &row.shape)
                           : CAROM_NO_MEMORY;
  if (handle > 0) {
    row.body = handle & SLOT_MASK;
    found->bodies.at[row.body].flags |= BODY_CHARACTER;
    APPEND(found->characters, row);
    found->details.at[row.body].character = found->characters.count;
  }
  return handle;
}

// The index is the character's row.
static Found find_character(CaromHandle world, CaromHandle body) {
  Found found = find_body(world, body);
  if (found.index < 0) {
    return found;
  }
  int32_t row = found.world->details.at[found.index].character;
  return (Found){found.world, row ? row - 1 : CAROM_BAD_HANDLE};
}

int32_t carom_character_read(CaromHandle world, CaromHandle body, CaromCharacterInfo *out) {
  Found found = find_character(world, body);
  if (found.index < 0 || !out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  const World *state = found.world;
  Character row = state->characters.at[found.index];
  character_sync(state, &row);
  const CaromSurface *surface = &state->shapes.at[pool_find(&state->shape_pool, row.shape)].surface;
  *out = (CaromCharacterInfo){
      {linear_part(state->poses.at[row.body].now), row.width, row.height, row.max_slope,
       row.step_height, state->bodies.at[row.body].given_mass, surface->category, surface->mask},
      row.shape,
      row.velocity,
      row.ground,
      row.ground ? row.ground_normal : vec(0.0F, 0.0F)};
  return CAROM_OK;
}

int32_t carom_character_set_velocity(CaromHandle world, CaromHandle body, float x, float y) {
  Found found = find_character(world, body);
  if (found.index < 0 || !vec_bounded(vec(x, y), CAROM_MAX_SPEED)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  Character *row = &found.world->characters.at[found.index];
  row->velocity = vec(x, y);
  Vec velocity = clamp_velocity(add(row->velocity, row->carry));
  body_set_velocity(found.world, row->body, motion_of(velocity, 0.0F));
  return CAROM_OK;
}

int32_t carom_character_drop(CaromHandle world, CaromHandle body) {
  Found found = find_character(world, body);
  if (found.index < 0) {
    return found.index;
  }
  Character *row = &found.world->characters.at[found.index];
  row->dropping = row->ground && row->on_one_way;
  return CAROM_OK;
}
