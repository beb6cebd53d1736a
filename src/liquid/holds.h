// The liquid steps before contacts and joints do, and takes them to push as they last did. So a
// light body would give way in the liquid's solve though something holds it, and its load would
// ring for seconds. To the liquid, a body is therefore heavier in each direction that it is held
// in.
#ifndef CAROM_LIQUID_HOLDS_H
#define CAROM_LIQUID_HOLDS_H

#include "liquid/work.h"

/// Sets the `mobility` of a mover that the pool has touched, and corrects its forecast by that.
void find_holds(const LiquidStep *step, Mover *mover);
/// The change in a mover's velocity that an impulse makes.
F4 yield_to(const Mover *mover, F4 impulse);
/// The part of the step's impulse that holds would have to bear by pulling where they can only
/// push. The liquid has not lost speed to a free body, so the body must not get it.
F4 unheld_impulse(const Mover *mover, float dt);

#endif
