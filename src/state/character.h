// The row that makes a body a character. The body is dynamic, cannot turn, and has no friction.
#ifndef CAROM_STATE_CHARACTER_H
#define CAROM_STATE_CHARACTER_H

#include "base/vec.h"

typedef struct {
  int32_t body;
  CaromHandle shape; // may be stale, like `ground`
  CaromCharacterForm form;
  Vec up;       // as given, with unit length; zero for against gravity
  Vec last_up;  // what it was in the last step, given or not
  Vec coasting; // its stand-in's velocity after the last step, with the impulses since
  Vec velocity; // relative to `carry`
  Vec carry;    // the ground's velocity; in the air, the level part of the last ground's
  Vec at;       // where the last step left it, which tells if the user has moved it since
  CaromHandle ground, ground_shape;
  CaromHandle footing; // `ground` after the last step, which a jump leaves set
  Vec ground_normal;
  Vec foot;          // where it touches the ground, from `at`
  float belt;        // the level speed of a conveyor underfoot, which is part of `carry`
  float sag;         // how deep its stand-in ended in a dynamic ground
  Vec block;         // the normal of what last stood in its way, or zero
  float block_speed; // that obstacle's, along the normal
  CaromHandle block_body;
  Vec wall, ceiling; // the normals of what stopped it in the last step, or zero
  int32_t on_one_way, dropping;
  int32_t squeezed; // the last step could not get it out of an overlap

  // Only within a step.
  int32_t piece;             // of its shape
  Vec pull;                  // the acceleration that fields give it
  Vec residue;               // what rounding had taken from its position before the step
  int32_t grips;             // its feet have friction, and its shape the speed of a tread
  float given_surface_speed; // the shape's own, meanwhile
} Character;

INLINE bool is_character_form(const CaromCharacterForm *form) {
  return form && is_below(form->outline, CAROM_OUTLINE_BOX + 1) &&
         within(form->width, 2.0F * CAROM_MIN_SIZE, CAROM_MAX_SIZE) &&
         within(form->height, 2.0F * CAROM_MIN_SIZE, CAROM_MAX_SIZE) &&
         within(form->max_slope, 0.0F, 0.5F * PI) &&
         within(form->step_height, 0.0F, CAROM_MAX_SIZE);
}

/// True of all that `unit` gives, so that an `up` which is read and set again keeps its bits.
INLINE bool is_unit_up(Vec up) { return bounded(dot(up, up) - 1.0F, 1e-6F); }

INLINE bool is_character_valid(const Character *row) {
  return is_character_form(&row->form) && vec_bounded(row->pull, CAROM_MAX_ACCELERATION) &&
         (is_zero(row->up) || is_unit_up(row->up)) && vec_bounded(row->last_up, 2.0F) &&
         vec_bounded(row->coasting, CAROM_MAX_SPEED) && is_zero(row->residue) && !row->grips &&
         row->given_surface_speed == 0.0F && vec_bounded(row->wall, 2.0F) &&
         vec_bounded(row->ceiling, 2.0F) && vec_bounded(row->velocity, CAROM_MAX_SPEED) &&
         vec_bounded(row->carry, CAROM_MAX_SPEED) &&
         vec_bounded(row->at, 4.0F * CAROM_MAX_COORDINATE) &&
         vec_bounded(row->foot, 4.0F * CAROM_MAX_COORDINATE) &&
         vec_bounded(row->ground_normal, 2.0F) && vec_bounded(row->block, 2.0F) &&
         within(row->sag, 0.0F, CAROM_MAX_SIZE) && bounded(row->belt, 2.0F * CAROM_MAX_SPEED) &&
         bounded(row->block_speed, 2.0F * CAROM_MAX_SPEED);
}

#endif
