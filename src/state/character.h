// The row that makes a body a character. The body is dynamic, cannot turn, and has no friction.
#ifndef CAROM_STATE_CHARACTER_H
#define CAROM_STATE_CHARACTER_H

#include "base/vec.h"

typedef struct {
  int32_t body;
  CaromHandle shape; // may be stale, like `ground`
  float width, height, max_slope, step_height;
  Vec velocity; // relative to `carry`
  Vec carry;    // the ground's velocity; in the air, the level part of the last ground's
  Vec at;       // where the last step left it, which tells if the user has moved it since
  CaromHandle ground;
  Vec ground_normal;
  Vec foot;          // where it touches the ground, from `at`
  float belt;        // the level speed of a conveyor underfoot, which is part of `carry`
  Vec block;         // the normal of what last stood in its way, or zero
  float block_speed; // that obstacle's, along the normal
  int32_t on_one_way, dropping;
  int32_t capsule; // its piece, within a step
} Character;

INLINE bool is_character_form(float width, float height, float max_slope, float step_height) {
  return within(width, 2.0F * CAROM_MIN_SIZE, height) && height <= CAROM_MAX_SIZE &&
         within(max_slope, 0.0F, 0.5F * PI) && within(step_height, 0.0F, CAROM_MAX_SIZE);
}

INLINE bool is_character_valid(const Character *row) {
  return is_character_form(row->width, row->height, row->max_slope, row->step_height) &&
         vec_bounded(row->velocity, CAROM_MAX_SPEED) && vec_bounded(row->carry, CAROM_MAX_SPEED) &&
         vec_bounded(row->at, 4.0F * CAROM_MAX_COORDINATE) &&
         vec_bounded(row->foot, 4.0F * CAROM_MAX_COORDINATE) &&
         vec_bounded(row->ground_normal, 2.0F) && vec_bounded(row->block, 2.0F) &&
         bounded(row->belt, 2.0F * CAROM_MAX_SPEED) &&
         bounded(row->block_speed, 2.0F * CAROM_MAX_SPEED);
}

#endif
