// The inside of a World, which its members share: the handle, the units and the tables.

import { CaromRestitutionRule, CaromWorldDef, MAX_SUBSTEPS } from '../generated/layout.js';
import { boolean, described, integer, oneOf, options } from './checks.js';
import { c, i32, io, ioAddress, ok, startEngine } from './engine.js';
import { frozen, including, NONE } from './lists.js';
import { Table } from './member.js';
import { acceleration, positiveFactor, timeStep } from './quantities.js';
import { RECUT } from './recut.js';
import { EARTH_GRAVITY, METRES, namesOf, putInt, putVec, unitsOf, ZERO } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Character } from './character.js' */
/** @import { Listeners } from './events.js' */
/** @import { Field } from './field.js' */
/** @import { Joint } from './joint.js' */
/** @import { Liquid } from './liquid.js' */
/** @import { List } from './lists.js' */
/** @import { Shape } from './shape.js' */
/** @import { SoftBody } from './soft-body.js' */
/** @import { Roster } from './snapshot.js' */
/** @import { WorldOptions } from './types.js' */
/** @import { Units } from './units.js' */

/** @type {Required<Omit<WorldOptions, 'gravity'>>} */
export const DEFAULT_SETTINGS = {
  unitsPerMeter: 1,
  yDown: false,
  timeStep: 1 / 60,
  substeps: 4,
  sleep: true,
  restitutionRule: 'product',
};

const settingRules = {
  unitsPerMeter: positiveFactor,
  yDown: boolean,
  timeStep,
  substeps: integer(1, MAX_SUBSTEPS),
  sleep: boolean,
  restitutionRule: oneOf(namesOf(CaromRestitutionRule)),
};
// Gravity's limit depends on the units, so it is checked in a second pass.
const withoutUnits = options({ ...settingRules, gravity: () => undefined });
const withUnits = options({ ...settingRules, gravity: acceleration });

export const worldOptions = described(withUnits, (value, name) => {
  const { unitsPerMeter = 1 } = withoutUnits(value, name, METRES);
  return withUnits(value, name, unitsOf(unitsPerMeter, false));
});

/** @param {Units} units */
export const defaultGravity = (units) =>
  Object.freeze({ x: 0, y: -EARTH_GRAVITY * units.vector.y });

/**
 * Some edge hosts have none. There only dispose() frees a world.
 * @type {FinalizationRegistry<number> | undefined}
 */
const abandoned =
  globalThis.FinalizationRegistry &&
  new FinalizationRegistry((handle) => c.carom_world_destroy(handle));

export class Core {
  /** The world in C; 0 once disposed. */
  handle = 0;
  /** @type {Table<Body>} */
  bodies = new Table();
  /** @type {Table<Shape>} */
  shapes = new Table();
  /** @type {Table<Joint>} */
  joints = new Table();
  /** @type {Table<Field>} */
  fields = new Table();
  /** @type {Table<Liquid>} */
  liquids = new Table();
  /** @type {List<Character>} */
  characterList = NONE;
  /** @type {List<SoftBody>} */
  softList = NONE;
  /**
   * The bodies that have each name, once one has been looked for.
   * @type {Map<string, List<Body>> | null}
   */
  named = null;
  /**
   * Shapes removed since the last step, which its `end` and `leave` events may still name.
   * @type {Map<number, Shape>}
   */
  departed = new Map();
  /**
   * The joints and shapes that have broken in this step, as its listeners can still read them.
   * @type {Map<object, { values: any, info?: Int32Array }>}
   */
  remains = new Map();
  /** The sum of all shifts. */
  origin = ZERO;
  /** How many members were ever made, and how many of them before the last step. */
  serial = 0;
  steppedSerial = 0;
  /**
   * What a snapshot needs of this layer; null if that has changed since the last one.
   * @type {Roster | null}
   */
  roster = null;
  /** @type {Listeners | null} */
  listeners = null;
  /**
   * What listeners have thrown in this step.
   * @type {unknown[]}
   */
  errors = [];
  stepping = false;
  /** The part of a step that advance() has been given but has not run. */
  lag = 0;
  /** @type {Float32Array | null} */
  poseView = null;
  recut = RECUT;

  /** @param {unknown} given */
  constructor(given) {
    const { gravity, ...chosen } = worldOptions(given, '');
    this.settings = { ...DEFAULT_SETTINGS, ...chosen };
    const { unitsPerMeter, yDown, substeps, sleep, restitutionRule } = this.settings;
    this.units = unitsOf(unitsPerMeter, yDown);
    this.gravity = gravity ?? defaultGravity(this.units);
    startEngine();
    putVec(io + CaromWorldDef.gravity, this.gravity, this.units.vector);
    putInt(io + CaromWorldDef.substeps, substeps);
    putInt(io + CaromWorldDef.sleep, sleep);
    putInt(io + CaromWorldDef.restitutionRule, CaromRestitutionRule[restitutionRule]);
    this.own(ok(c.carom_world_create(ioAddress)));
  }

  /** The handle, if the world is still there. */
  live() {
    if (!this.handle) throw new Error('This world was disposed');
    return this.handle;
  }

  /**
   * Frees the world in C, and takes another in its place, or none.
   * @param {number} handle
   */
  own(handle) {
    if (this.handle) ok(c.carom_world_destroy(this.handle));
    abandoned?.unregister(this);
    if (handle) abandoned?.register(this, handle, this);
    this.handle = handle;
  }

  /** Reads the CaromWorldInfo, and returns its index. */
  read() {
    ok(c.carom_world_read(this.live(), ioAddress));
    return io;
  }

  hash() {
    ok(c.carom_world_hash(this.live(), ioAddress));
    return [io, io + 1].map((at) => (i32[at] >>> 0).toString(16).padStart(8, '0')).join('');
  }

  /** All characters, oldest first. */
  characters() {
    return frozen(this.characterList);
  }

  /**
   * Lists the character or the soft body that a body stands for.
   * @param {Body} body
   * @param {typeof including} change Or `excluding`.
   */
  fileOwner(body, change) {
    const { character, soft } = body._live();
    if (soft) this.softList = change(this.softList, soft.owner);
    if (character) this.characterList = change(this.characterList, character);
  }

  /**
   * @param {Body} body
   * @param {typeof including} change Or `excluding`.
   */
  fileByName(body, change) {
    const { named } = this;
    const name = body._name;
    if (!named || name === undefined) return;
    // A large Map is slow to take back a key that it has deleted, so unused names go all at once.
    named.set(name, change(named.get(name) ?? NONE, body));
    if (named.size > 2 * this.bodies.slots.length) this.named = null;
  }

  /** @param {string} name */
  find(name) {
    if (!this.named) {
      this.named = new Map();
      for (const body of this.bodies.list()) this.fileByName(body, including);
    }
    return frozen(this.named.get(name) ?? NONE).at(0);
  }

  tables() {
    return /** @type {Table<Body | Shape | Joint | Field | Liquid>[]} */ ([
      this.bodies,
      this.shapes,
      this.joints,
      this.fields,
      this.liquids,
    ]);
  }

  dispose() {
    this.own(0);
    for (const table of this.tables()) {
      table.ordered = null;
      for (const member of table.slots) if (member) table.delete(member);
    }
    this.departed.clear();
    this.characterList = this.softList = NONE;
    this.listeners = this.named = null;
  }
}
