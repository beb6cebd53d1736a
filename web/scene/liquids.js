// Liquids in scenes and in saved worlds.

import { c, f32, ok } from '../core/engine.js';
import { createLiquid } from '../core/liquid.js';
import { sceneLiquid } from '../core/liquid-options.js';
import { ZERO } from '../core/units.js';

/** @import { Core } from '../core/core.js' */
/** @import { Liquid } from '../core/types.js' */

/**
 * @param {Core} core
 * @param {unknown} entry
 * @param {string} place
 */
export function readLiquid(core, entry, place) {
  const { positions = [], velocities, fill = [], ...given } = sceneLiquid(entry, place, core.units);
  if (velocities && velocities.length !== positions.length)
    throw new RangeError(`${place}.velocities must be as many as ${place}.positions`);
  const liquid = createLiquid(core, given, place);
  liquid._addAll(positions, velocities ?? [], `${place}.positions`);
  for (const area of fill) liquid._fill(area.shape, area.position ?? ZERO, area.velocity ?? ZERO);
}

/**
 * Each particle's two numbers, as the shortest decimals that C would store as it has them.
 * @param {Liquid} liquid
 * @param {boolean} velocities
 */
function numbersOf({ _core: core, _handle }, velocities) {
  const count = c.carom_liquid_read_particles(core.handle, _handle, +velocities, 1, 1, 1);
  const first = c.carom_world_results(core.handle) >>> 2;
  const units = [core.units.vector.x, core.units.vector.y];
  return Array.from(f32.subarray(first, first + 2 * ok(count)), (stored, i) => {
    const unit = units[i % 2];
    for (let digits = 6; ; digits++) {
      const short = +(stored * unit).toPrecision(digits);
      if (digits === 17 || Math.fround(short / unit) === stored) return short;
    }
  });
}

/** @param {Liquid} liquid */
export function particlesOf(liquid) {
  const positions = numbersOf(liquid, false);
  const velocities = numbersOf(liquid, true);
  return {
    positions: positions.length ? positions : undefined,
    velocities: velocities.some(Boolean) ? velocities : undefined,
  };
}

/**
 * Whether the objects are the liquids of the world's image, and all of them.
 * @param {Core} core
 * @param {number} count How many the image has.
 */
export const liquidsMatch = (core, count) =>
  core.liquids.list().length === count &&
  core.liquids.list().every(({ _handle }) => c.carom_liquid_read(core.handle, _handle, 0) >= 0);
