// The inside of a World, which its members share: the handle, the units and the tables.

import { CaromRestitutionRule, CaromWorldDef } from '../generated/layout.js';
import { Clock } from './clock.js';
import { c, i32, io, ioAddress, ok, startEngine } from './engine.js';
import { EventState } from './event-state.js';
import { frozen, NONE } from './lists.js';
import { Table } from './member.js';
import { NameIndex } from './names.js';
import { RECUT } from './recut.js';
import { putInt, putVec, unitsOf, ZERO } from './units.js';
import { DEFAULT_SETTINGS, defaultGravity, worldOptions } from './world-options.js';

/** @import { Body } from './body.js' */
/** @import { Character } from './character.js' */
/** @import { Field } from './field.js' */
/** @import { Joint } from './joint.js' */
/** @import { Liquid } from './liquid.js' */
/** @import { List } from './lists.js' */
/** @import { Shape } from './shape.js' */
/** @import { SoftBody } from './soft-body.js' */
/** @import { Roster } from './snapshot.js' */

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
  names = new NameIndex(this.bodies);
  events = new EventState();
  clock = new Clock();
  /** The sum of all shifts. */
  origin = ZERO;
  /** How many members were ever made. */
  serial = 0;
  /**
   * What a snapshot needs of this layer; null if that has changed since the last one.
   * @type {Roster | null}
   */
  roster = null;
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
   * @param {typeof import('./lists.js').including} change Or `excluding`.
   */
  fileOwner(body, change) {
    const { character, soft } = body._live();
    if (soft) this.softList = change(this.softList, soft.owner);
    if (character) this.characterList = change(this.characterList, character);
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
    this.events.clear();
    this.names.clear();
    this.characterList = this.softList = NONE;
  }
}
