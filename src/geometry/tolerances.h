// The distances at which surfaces count as meeting. None is a length: each is a share of a size,
// which for a pair is the smaller min extent of its pieces. So a scene that is scaled moves as its
// twin does.
#ifndef CAROM_GEOMETRY_TOLERANCES_H
#define CAROM_GEOMETRY_TOLERANCES_H

// Surfaces this close have met. It is far above a float's rounding and far below a pixel.
#define MEETING_SEPARATION 2e-4F
// Nearer than this a pair touches, and rests unless it is only just arriving.
#define TOUCH_SEPARATION 2e-3F
// A pair that touches stays in touch up to this, so that it does not flicker.
#define LINEAR_SLOP 0.015F
// A pair gets a constraint this far ahead of its expected motion, for what the solver may add.
#define SPECULATIVE_MARGIN 0.08F
// Neighbours whose faces lie within this, and within this angle, are flush.
#define FLUSH_HEIGHT 0.02F
#define FLUSH_TILT 0.01F
// Flush pieces whose normals are this alike, as a cosine, are one curve. It is about 8 degrees.
#define SMOOTH_TURN 0.99F

#endif
