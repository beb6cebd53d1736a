// The edits behind a cut: some shapes of a body give way to others, and a joint passes to a part
// that has come loose. Callers have checked the handles.
#ifndef CAROM_EDIT_RECUT_H
#define CAROM_EDIT_RECUT_H

#include "state/world.h"

/// See carom_body_recut. Returns a CaromError, and changes nothing if it fails.
int32_t recut_shapes(World *world, int32_t body, const CaromRecut *recut, CaromHandle *out);
/// Holds `to` where the joint held `from`. The two bodies have the same angle.
void joint_pass_to(World *world, int32_t index, int32_t from, int32_t to);

#endif
