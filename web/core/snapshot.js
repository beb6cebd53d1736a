// Rollback. C's state is copied section by section. This layer's is a roster, which snapshots
// share for as long as nothing is added, removed or set, so that it costs nothing then.
import { CaromSection } from '../generated/layout.js';
import { Body } from './body.js';
import { wrongKind } from './checks.js';
import { c, i32, io, ioAddress, ok, u8 } from './engine.js';
import { announce } from './events.js';
import { byAge } from './lists.js';
import { putInt } from './units.js';

/** @import { Core } from './core.js' */
/** @import { Member } from './member.js' */
/** @import { Shape } from './shape.js' */
/** @import { Snapshot, Vec2 } from './types.js' */

/**
 * @typedef {object} Roster
 * @property {(Member<unknown> | undefined)[][]} slots A copy of each table's.
 * @property {unknown[][]} values Those members' values.
 * @property {(Shape['_form'] | undefined)[]} forms Those of the shapes.
 * @property {(Body[] | undefined)[]} held The bodies of the joints, which a cut can change.
 * @property {Map<number, Shape>} departed
 * @property {Vec2} gravity
 * @property {Vec2} origin
 */

/** @typedef {{ memory: Uint8Array, bytes: Uint8Array, stamp: number }} Section */

/** A reused section that has grown gets this much room, so as not to grow again next time. */
const HEADROOM = 1.25;
const NO_BYTES = new Uint8Array(0);

class WorldSnapshot {
  /** @type {Section[]} */
  _sections = [];
  _lag = 0;

  /**
   * @param {Core} core
   * @param {Roster} roster
   */
  constructor(core, roster) {
    this._core = core;
    this._roster = roster;
  }

  get byteLength() {
    return this._sections.reduce((sum, { bytes }) => sum + bytes.length, 0);
  }
}

/**
 * @param {Core} core
 * @param {unknown} value
 * @param {string} name
 */
function ownSnapshot(core, value, name) {
  if (!(value instanceof WorldSnapshot)) throw wrongKind(name, 'a snapshot', value);
  if (value._core !== core) throw new RangeError(`${name} is a snapshot of another world`);
  return value;
}

/**
 * @param {Core} core
 * @returns {Roster}
 */
function takeRoster(core) {
  const slots = core.tables().map((table) => table.slots.slice());
  const values = slots.map((members) => members.map((member) => member?._values));
  const forms = core.shapes.slots.map((shape) => {
    if (shape?._grid) shape._grid.isInSnapshot = true;
    return shape?._form;
  });
  const held = core.joints.slots.map((joint) => joint?._bodies);
  return {
    slots,
    values,
    forms,
    held,
    departed: new Map(core.events.departed),
    gravity: core.gravity,
    origin: core.origin,
  };
}

/**
 * The same object until something is added, removed or set.
 * @param {Core} core
 */
export function currentRoster(core) {
  core.roster ??= takeRoster(core);
  return core.roster;
}

/**
 * @param {Core} core
 * @param {Roster} roster
 */
function applyRoster(core, roster) {
  /** @type {Member<unknown>[]} */
  const revived = [];
  core.tables().forEach(({ slots }, table) => {
    const kept = roster.slots[table];
    // Backwards, as a body's lists give up their newest member most cheaply.
    for (let slot = Math.max(slots.length, kept.length) - 1; slot > 0; slot--) {
      const member = kept[slot];
      if (slots[slot] !== member) {
        slots[slot]?._unlink();
        if (member) revived.push(member);
      }
      if (member) member._values = roster.values[table][slot];
    }
  });
  for (const member of revived.sort(byAge)) {
    member._link();
    if (member instanceof Body) announce(core, member, member._listeners);
  }
  core.shapes.slots.forEach((shape, slot) => {
    const form = roster.forms[slot];
    if (form && form !== shape?._form) shape?._reform(form);
  });
  core.joints.slots.forEach((joint, slot) => {
    const bodies = roster.held[slot];
    if (bodies && bodies !== joint?._bodies) joint?._hold(bodies);
  });
  core.events.departed = new Map(roster.departed);
  core.gravity = roster.gravity;
  core.origin = roster.origin;
  core.roster = roster;
}

/**
 * @param {Section} section
 * @param {number} at The index of a CaromSection.
 */
function copyOut(section, at) {
  const address = i32[at + CaromSection.address] >>> 0;
  const length = i32[at + CaromSection.bytes] >>> 0;
  const stamp = i32[at + CaromSection.stamp];
  if (stamp && stamp === section.stamp) return;
  if (length > section.memory.length) {
    section.memory = new Uint8Array(section.memory.length ? HEADROOM * length : length);
  }
  if (length !== section.bytes.length) section.bytes = section.memory.subarray(0, length);
  if (length) section.bytes.set(u8.subarray(address, address + length));
  section.stamp = stamp;
}

/**
 * @param {Core} core
 * @param {unknown} reuse
 * @returns {Snapshot}
 */
export function takeSnapshot(core, reuse) {
  const world = core.live();
  const roster = currentRoster(core);
  const snapshot =
    reuse === undefined ? new WorldSnapshot(core, roster) : ownSnapshot(core, reuse, 'reuse');
  const count = ok(c.carom_world_sections(world, ioAddress));
  for (let i = 0; i < count; i++) {
    snapshot._sections[i] ??= { memory: NO_BYTES, bytes: NO_BYTES, stamp: 0 };
    copyOut(snapshot._sections[i], io + i * CaromSection.WORDS);
  }
  snapshot._roster = roster;
  snapshot._lag = core.clock.lag;
  return snapshot;
}

/**
 * @param {Core} core
 * @param {unknown} value
 */
export function restoreSnapshot(core, value) {
  const world = core.live();
  const { _sections: sections, _roster: roster, _lag: lag } = ownSnapshot(core, value, 'snapshot');
  for (let i = 0; i < sections.length; i++) {
    const at = io + i * CaromSection.WORDS;
    putInt(at + CaromSection.address, 0);
    putInt(at + CaromSection.bytes, sections[i].bytes.length);
    putInt(at + CaromSection.stamp, sections[i].stamp);
  }
  ok(c.carom_world_reopen(world, ioAddress, sections.length), 'snapshot');
  for (let i = 0; i < sections.length; i++) {
    const address = i32[io + i * CaromSection.WORDS + CaromSection.address] >>> 0;
    if (address) u8.set(sections[i].bytes, address);
  }
  if (core.roster !== roster) applyRoster(core, roster);
  core.clock.lag = lag;
}
