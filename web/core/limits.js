// The limits of this layer. Those of the engine are in generated/layout.js.

/** How far a joint may have turned already: more than a wheel does in a lifetime. */
export const MAX_TURNED = 1e16;
export const MAX_SCENE_LENGTH = 2 ** 28;
export const MAX_SAVED_BYTES = 2 ** 30;
export const MAX_NESTING = 100;
export const MAX_DATA_NESTING = 64;
export const MAX_PREDICTED_STEPS = 100_000;
