// Looks ahead by stepping the world itself, and going back.
import { liveBody } from './body-calls.js';
import { number } from './checks.js';
import { ok } from './engine.js';
import { stepInC } from './hook.js';
import { MAX_PREDICTED_STEPS } from './limits.js';
import { restoreSnapshot, takeSnapshot } from './snapshot.js';

/** @import { Core } from './core.js' */
/** @import { Snapshot } from './types.js' */

/**
 * An aiming arc is drawn in every frame, so each world keeps the memory for it.
 * @type {WeakMap<Core, Snapshot>}
 */
const starts = new WeakMap();

/**
 * @param {Core} core
 * @param {unknown} given
 * @param {unknown} seconds
 */
export function predict(core, given, seconds) {
  const body = liveBody(given, 'body', core.units);
  const { timeStep } = core.settings;
  const length = Math.round(
    number(seconds, 'seconds', 0, MAX_PREDICTED_STEPS * timeStep) / timeStep,
  );
  const start = takeSnapshot(core, starts.get(core));
  starts.set(core, start);
  const thrown = core.events.errors.length;
  try {
    return Array.from({ length }, () => {
      ok(stepInC(core, timeStep));
      if (core.events.errors.length > thrown) throw core.events.errors.splice(thrown)[0];
      return body.position;
    });
  } finally {
    restoreSnapshot(core, start);
  }
}
