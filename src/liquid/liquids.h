// Makes, changes and ends liquids, and adds and removes their particles. A function that fails
// returns a CaromError and changes nothing.
#ifndef CAROM_LIQUID_LIQUIDS_H
#define CAROM_LIQUID_LIQUIDS_H

#include "state/world.h"

/// Returns its index.
int32_t liquid_create(World *world, const CaromLiquidDef *def);
int32_t liquid_write(World *world, int32_t index, const CaromLiquidDef *def);
void liquid_destroy(World *world, int32_t index);
bool is_liquid_awake(const World *world, int32_t index);

/// Makes room for that many more particles, within the limit.
int32_t reserve_particles(World *world, int32_t more);
/// After that, adds one. `motion` is x, y and the velocity.
void add_particle(World *world, int32_t index, F4 motion);
/// Removes the liquid's particles whose ranks are not 0 in `doomed`, which it overwrites, or
/// with null all of them. Returns how many there were.
int32_t remove_particles(World *world, int32_t index, int32_t *doomed);

/// Before the world shifts: notes which ponds still rest on what they fell asleep on. False if
/// memory cannot grow.
bool note_sound_ponds(World *world);
/// After it: adds this to every position, and lets those ponds sleep on.
void shift_liquids(World *world, Vec offset);

#endif
