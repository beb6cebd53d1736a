// What a lesson reads: energy, momentum and free-body diagrams.

import {
  CaromForce,
  CaromForceKind,
  CaromReaction,
  CaromStoredEnergy,
  CaromTotals,
} from '../generated/layout.js';
import { c, i32, io, ioAddress, ok } from './engine.js';
import { readResults } from './events.js';
import { currentRoster } from './snapshot.js';
import { getFloat, getFrozenVec, namesOf } from './units.js';

/** @import { Core } from './core.js' */
/** @import { Body, Force } from './types.js' */

const FORCE_KINDS = namesOf(CaromForceKind);

/**
 * @param {Core} core
 * @param {number} body A handle, or 0 for all dynamic bodies.
 */
export function readTotals(core, body = 0) {
  const { area, torque, vector } = core.units;
  ok(c.carom_read_totals(core.live(), body, ioAddress));
  return {
    momentum: getFrozenVec(io + CaromTotals.momentum, vector),
    angularMomentum: getFloat(io + CaromTotals.angularMomentum, torque),
    kinetic: getFloat(io + CaromTotals.kinetic, area),
    center: getFrozenVec(io + CaromTotals.center, vector),
  };
}

/** @param {Core} core */
export function readEnergy(core) {
  const { kinetic } = readTotals(core);
  ok(c.carom_read_stored_energy(core.handle, ioAddress));
  const potential = getFloat(io + CaromStoredEnergy.potential, core.units.area);
  const elastic = getFloat(io + CaromStoredEnergy.elastic, core.units.area);
  return Object.freeze({ kinetic, potential, elastic, total: kinetic + potential + elastic });
}

/**
 * One solve gives the forces on all bodies, so they are kept while the members and the hash last.
 * @type {WeakMap<object, { hash: string, forces: Map<Body, Force[]> }>}
 */
const diagrams = new WeakMap();

/** @param {Core} core */
export function readForces(core) {
  const roster = currentRoster(core);
  const hash = core.hash();
  const known = diagrams.get(roster);
  if (known?.hash === hash) return known.forces;
  /** @type {Map<Body, Force[]>} */
  const forces = new Map();
  readResults(core, c.carom_query_forces(core.handle, 0), CaromForce.WORDS, (_, at) => {
    const body = core.bodies.get(i32[at + CaromForce.body]);
    const kind = FORCE_KINDS[i32[at + CaromForce.kind]];
    const sources = kind === 'joint' ? core.joints : kind === 'field' ? core.fields : core.bodies;
    const list = forces.get(body) ?? [];
    forces.set(body, list);
    list.push(
      Object.freeze({
        kind,
        force: getFrozenVec(at + CaromForce.force, core.units.vector),
        point: getFrozenVec(at + CaromForce.point, core.units.vector),
        source: sources.get(i32[at + CaromForce.source]) ?? null,
      }),
    );
  });
  diagrams.set(roster, { hash, forces });
  return forces;
}

/** @type {WeakMap<object, { hash: string, reactions: Map<number, Int32Array> }>} */
const reactionsKept = new WeakMap();

/**
 * Puts the CaromReaction that a joint has now at `io`. Those of all are kept, as the diagrams are.
 * @param {Core} core
 * @param {number} joint A handle.
 */
export function readReaction(core, joint) {
  const roster = currentRoster(core);
  const hash = core.hash();
  let known = reactionsKept.get(roster);
  if (known?.hash !== hash) {
    const { WORDS } = CaromReaction;
    /** @type {Map<number, Int32Array>} */
    const reactions = new Map();
    readResults(core, c.carom_query_reactions(core.handle), WORDS, (_, at) => {
      reactions.set(i32[at + CaromReaction.joint], i32.slice(at, at + WORDS));
    });
    known = { hash, reactions };
    reactionsKept.set(roster, known);
  }
  i32.set(/** @type {Int32Array} */ (known.reactions.get(joint)), io);
}
