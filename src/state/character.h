// The row that makes a body a character.
#ifndef CAROM_STATE_CHARACTER_H
#define CAROM_STATE_CHARACTER_H

#include "base/vec.h"

typedef struct {
  int32_t body;
} Character;

#endif
