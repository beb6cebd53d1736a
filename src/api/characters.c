#include "character/controller.h"

#include "api/handles.h"
#include "character/form.h"

CaromHandle carom_character_create(CaromHandle world, const CaromCharacterDef *def) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  if (!def || !is_character_form(&def->form)) {
    return CAROM_BAD_VALUE;
  }
  Character row = {.form = def->form, .at = def->position};
  CaromBodyDef body = {.type = CAROM_DYNAMIC,
                       .position = def->position,
                       .mass = def->mass,
                       .gravity_scale = 1.0F,
                       .fixed_rotation = true,
                       .enabled = true,
                       .awake = true};
  CaromShapeDef shape = {CAROM_DEFAULT_SURFACE(), form_geometry(&row.form)};
  shape.surface.friction = 0.0F;
  shape.surface.category = def->category;
  shape.surface.mask = def->mask;
  CaromHandle handle = RESERVE_MORE(found->characters, 1)
                           ? carom_body_create(world, &body, &shape, 1, &row.shape)
                           : CAROM_NO_MEMORY;
  if (handle > 0) {
    row.body = handle & SLOT_MASK;
    found->bodies.at[row.body].flags |= BODY_CHARACTER;
    APPEND(found->characters, row);
    found->details.at[row.body].character = found->characters.count;
  }
  return handle;
}

static Found as_character(Found found) {
  return found.index < 0 || character_of(found.world, found.index)
             ? found
             : (Found){found.world, CAROM_BAD_HANDLE};
}

// A copy, so that reading changes nothing.
static Character synced_row(Found found) {
  Character row = *character_of(found.world, found.index);
  character_sync(found.world, &row);
  return row;
}

static int32_t commit_row(Found found, const Character *row) {
  Character *own = character_of(found.world, found.index);
  *own = *row;
  character_commit(found.world, own);
  return CAROM_OK;
}

int32_t carom_character_read(CaromHandle world, CaromHandle body, CaromCharacterInfo *out) {
  Found found = as_character(view_body(world, body));
  if (found.index < 0 || !out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  const World *state = found.world;
  Character row = synced_row(found);
  const CaromSurface *surface = &state->shapes.at[pool_find(&state->shape_pool, row.shape)].surface;
  *out = (CaromCharacterInfo){.def = {.position = row.at,
                                      .form = row.form,
                                      .mass = state->bodies.at[row.body].given_mass,
                                      .category = surface->category,
                                      .mask = surface->mask},
                              .shape = row.shape,
                              .ground = row.ground,
                              .ground_shape = row.ground ? row.ground_shape : 0,
                              .velocity = row.velocity,
                              .carry = row.carry,
                              .up = row.up,
                              .ground_normal = row.ground ? row.ground_normal : vec(0.0F, 0.0F),
                              .wall = row.wall,
                              .ceiling = row.ceiling};
  return CAROM_OK;
}

static int32_t set_motion(CaromHandle world, CaromHandle body, Vec value, bool is_carry) {
  Found found = as_character(find_body(world, body));
  if (found.index < 0 || !vec_bounded(value, CAROM_MAX_SPEED)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  Character row = synced_row(found);
  *(is_carry ? &row.carry : &row.velocity) = value;
  return commit_row(found, &row);
}

int32_t carom_character_set_velocity(CaromHandle world, CaromHandle body, float x, float y) {
  return set_motion(world, body, vec(x, y), false);
}

int32_t carom_character_set_carry(CaromHandle world, CaromHandle body, float x, float y) {
  return set_motion(world, body, vec(x, y), true);
}

int32_t carom_character_set_up(CaromHandle world, CaromHandle body, float x, float y) {
  Found found = as_character(find_body(world, body));
  if (found.index < 0 || !vec_bounded(vec(x, y), __FLT_MAX__)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  character_set_up(found.world, character_of(found.world, found.index), vec(x, y));
  return CAROM_OK;
}

int32_t carom_character_jump(CaromHandle world, CaromHandle body, float speed) {
  Found found = as_character(find_body(world, body));
  if (found.index < 0 || !within(speed, 0.0F, CAROM_MAX_SPEED)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  Character row = synced_row(found);
  character_jump(found.world, &row, speed);
  return commit_row(found, &row);
}

int32_t carom_character_drop(CaromHandle world, CaromHandle body) {
  Found found = as_character(find_body(world, body));
  if (found.index < 0) {
    return found.index;
  }
  Character *row = character_of(found.world, found.index);
  row->dropping = row->ground && row->on_one_way;
  return CAROM_OK;
}

int32_t carom_character_set_form(CaromHandle world, CaromHandle body,
                                 const CaromCharacterForm *form) {
  Found found = as_character(find_body(world, body));
  if (found.index < 0 || !is_character_form(form)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  return character_set_form(found.world, found.index, form);
}

int32_t carom_character_fits(CaromHandle world, CaromHandle body, const CaromCharacterForm *form) {
  Found found = as_character(view_body(world, body));
  if (found.index < 0 || !is_character_form(form)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  return character_fits(found.world, found.index, form);
}
