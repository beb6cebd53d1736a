// The limits of src/carom.h, in metres, kilograms and seconds, and those of this layer.

export const MAX_COORDINATE = 1e7;
export const MAX_SPEED = 1e7;
export const MIN_SIZE = 1e-4;
export const MAX_SIZE = 1e6;
export const MIN_MASS = 1e-12;
export const MAX_MASS = 1e18;
export const MIN_DENSITY = 1e-6;
export const MAX_DENSITY = 1e9;
export const MAX_FORCE = 1e24;
export const MAX_ACCELERATION = 1e6;
export const MAX_FACTOR = 1e6;
export const MIN_STEP = 1e-6;
export const MAX_STEP = 0.25;
export const MAX_SUBSTEPS = 64;
export const MAX_POINTS = 20000;
export const MAX_TILES = 4194304;
export const SLOT_MASK = 0x7fffff;

/** How far a joint may have turned already: more than a wheel does in a lifetime. */
export const MAX_TURNED = 1e16;
export const MAX_SCENE_LENGTH = 2 ** 28;
export const MAX_SAVED_BYTES = 2 ** 30;
export const MAX_NESTING = 100;
export const MAX_DATA_NESTING = 64;
