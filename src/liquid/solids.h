// The rigid bodies as the liquid sees them. The liquid steps first, so it works with a forecast of
// each body's motion, and starts the next step from where that left the body. A wrong forecast is
// then made up as motion, and no wall ever jumps past a particle.
#ifndef CAROM_LIQUID_SOLIDS_H
#define CAROM_LIQUID_SOLIDS_H

#include "liquid/work.h"

/// Makes a mover of each wet body. If memory cannot grow, this and those below return false, or
/// else set the step's `failed`.
bool movers_begin(LiquidStep *step);
/// Forgets the solids, and takes the movers to the start of the next sub-step.
void movers_advance(LiquidStep *step);
/// Pushes the bodies, and writes the table of wet bodies anew. `dt` is the whole step's.
bool movers_finish(LiquidStep *step, float dt);

/// Sets `found` to the solids that may be in this box in the sub-step, as keys of piece and solid.
void find_solids(LiquidStep *step, Box box);
/// Of those found, a solid that stops this liquid and holds the point, or null.
const Solid *solid_at(const LiquidWork *work, Vec point, int32_t liquid);
/// The share of the path before it crosses a line or enters a solid, of those found, or HUGE_FLOAT.
/// If it does, `normal` is set to point into that. This body's solids do not count, but for its
/// lines with `own_lines`.
float first_crossing(const LiquidStep *step, Vec from, Vec to, int32_t liquid, int32_t body,
                     bool own_lines, Vec *normal);
/// Moves the point to the nearest edge within `reach` and returns its solid, or else null. With a
/// mover other than 0, only its solids count.
const Solid *nearest_solid(LiquidStep *step, Vec *point, float reach, int32_t mover);

/// Notes that the pool pushes a mover at this point.
void touch_mover(LiquidStep *step, int32_t index, Vec point);
/// Fixes where it will be after the sub-step, whatever pushes it from now on.
void settle_mover(const LiquidStep *step, Mover *mover);

/// Gives `mover_of` or `solid_of` this many rows. They are all zeros between uses, so that a step
/// never visits the rest of the world.
bool widen_lookup(IndexTable *table, int32_t count);
/// How far a body is from a place, with the sine of its turn. A disc's turn moves no liquid, and is
/// 0.
F4 displacement_from(Transform place, const Body *body);
/// A bit for each liquid that cannot pass through this piece.
uint64_t blocked_liquids(const World *world, int32_t piece);

void push_mover(Mover *mover, F4 impulse);

#endif
