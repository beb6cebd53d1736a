// The speeds at which a meeting counts for something. Each is in sizes for a usual step, so a scene
// that is scaled, with its time step, moves as its twin does.
#ifndef CAROM_STATE_SPEEDS_H
#define CAROM_STATE_SPEEDS_H

// `substeps` counts the sub-steps in a step of up to this length. A longer step takes more.
#define LONGEST_USUAL_STEP (1.0F / 60.0F)
// A slower approach is no impact. This is above the rounding in a resting body's velocity.
#define LEAST_IMPACT_SPEED 5e-5F
// A slower approach does not bounce. The lanes' own unrest stays below this.
#define LEAST_BOUNCE_SPEED 7e-4F
// A constraint that stops a slower approach is only bearing a load, and reports no hit.
#define LEAST_HIT_SPEED 4e-3F
// The lanes would echo a faster blow on a pile by enough to be seen.
#define LEAST_BLOW_SPEED 0.02F
// A faster body is restless. Its loads are then mostly blows, and no sag is seen.
#define CALM_SPEED 0.1F
// A bounce that its load would reverse within this many usual steps is left out, so bouncing ends.
#define SHORTEST_RISE 0.5F

#endif
