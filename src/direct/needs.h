// Tells from a contact whether the lanes would get it wrong by enough to be seen.
#ifndef CAROM_DIRECT_NEEDS_H
#define CAROM_DIRECT_NEEDS_H

#include "direct/islands.h"

/// What a body asks for its island, as bits. Most are granted only to some islands.
typedef enum {
  NEEDS_NONE = 0,
  NEEDS_ROWS = 1,
  NEEDS_ROWS_IF_FEW = 2,
  NEEDS_ROWS_IF_CALM = 4,
  NEEDS_ROWS_IF_TOWER = 8, // and calm
} Need;

int32_t near_contacts(const World *world, const Body *body);

/// Fills Direct.needs and Direct.needy. False if memory cannot grow.
bool find_needs(const World *world, Direct *direct);

#endif
