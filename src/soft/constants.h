// The constants that more than one file of this folder needs. Distances are shares of a soft body's
// spacing, and of the smaller spacing between two of them.
#ifndef CAROM_SOFT_CONSTANTS_H
#define CAROM_SOFT_CONSTANTS_H

// A sub-step is no longer than this. It keeps a vibration of 6 Hz within 1.5% of its frequency.
#define LONGEST_SOFT_SUBSTEP (1.0F / 240.0F)
// The forces of one that is shorter than this count for that much less.
#define TRUSTED_SUBSTEP (0.25F * LONGEST_SOFT_SUBSTEP)

// Two soft outlines are held this far apart. That leaves the iteration room to err without a node
// getting inside, and is about what the smooth outlines of two discs bulge beyond their edges.
#define SOFT_SKIN 0.06F
// A rigid surface is exact, so the gap from it only has to exceed rounding, which is greater on a
// long wall. More would show in how far a stiff body is squeezed.
#define RIGID_SKIN 1e-4F
#define WALL_SKIN 3e-4F
// A point gets a contact when its path comes this near to a surface.
#define SEARCH_MARGIN 0.25F
// A point that is no deeper than this behind a surface has come from in front of it.
#define SHALLOW_DEPTH 0.12F
// One that is deeper than this was put there, or has been overrun.
#define BURIED_DEPTH 0.4F
// Within this of its skin, a pair that touches stays in touch.
#define TOUCH_SLOP 0.03F

// An overlap, or a glue's error, is undone at this rate, in 1/s: a fifth in each sub-step.
#define CORRECTION_RATE 48.0F

// In spacings a second. A constraint that changes a speed by more than the first has its movers
// visited again, and one that would change it by less than the second is left as it is.
#define SETTLED_SPEED 0.2F
#define NEGLIGIBLE_SPEED 0.004F

#endif
