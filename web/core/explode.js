import {
  CaromBlast,
  CaromBlastHit,
  MAX_COORDINATE,
  MAX_FORCE,
  MIN_SIZE,
} from '../generated/layout.js';
import { boolean, options } from './checks.js';
import { c, i32, io, ioAddress, ok } from './engine.js';
import { readResults } from './events.js';
import { ALL_BITS, bits, point, scaled } from './quantities.js';
import { getVec, putFloat, putInt, putVec } from './units.js';

/** @import { Core } from './core.js' */

const blastOptions = options(
  {
    position: point,
    radius: scaled(MIN_SIZE, MAX_COORDINATE),
    impulse: scaled(-MAX_FORCE, MAX_FORCE),
    mask: bits,
    occlude: boolean,
    perLength: boolean,
  },
  'position',
  'radius',
  'impulse',
);

/**
 * @param {Core} core
 * @param {unknown} blast
 */
export function explode(core, blast) {
  const { length, vector } = core.units;
  const given = blastOptions(blast, '', core.units);
  putVec(io + CaromBlast.position, given.position, vector);
  putFloat(io + CaromBlast.radius, given.radius, length);
  // An impulse for each unit of length is the same number in any units.
  putFloat(io + CaromBlast.impulse, given.impulse, given.perLength ? 1 : length);
  putInt(io + CaromBlast.mask, given.mask ?? ALL_BITS);
  putInt(io + CaromBlast.occlude, given.occlude ?? false);
  putInt(io + CaromBlast.perLength, given.perLength ?? false);
  const count = ok(c.carom_blast(core.live(), ioAddress), 'impulse');
  return readResults(core, count, CaromBlastHit.WORDS, (_, at) => ({
    body: core.bodies.get(i32[at + CaromBlastHit.body]),
    impulse: getVec(at + CaromBlastHit.impulse, vector),
  }));
}
