import { createCharacter } from './core/character.js';
import { string } from './core/checks.js';
import { Core } from './core/core.js';
import { createBody } from './core/create-body.js';
import { createJoint } from './core/create-joint.js';
import { c, i32, ok } from './core/engine.js';
import { listen, readContacts } from './core/events.js';
import { explode } from './core/explode.js';
import { createField } from './core/field.js';
import { refuseToSet } from './core/fixed-options.js';
import { createLiquid } from './core/liquid.js';
import { liquidOptions } from './core/liquid-options.js';
import { frozen } from './core/lists.js';
import { readEnergy, readForces, readTotals } from './core/measures.js';
import { readMotion, writeMotion } from './core/motion.js';
import { readPoses } from './core/poses.js';
import { predict } from './core/predict.js';
import { acceleration } from './core/quantities.js';
import { castRay, castRayAll, castShape, nearest, queryPoint, queryShape } from './core/queries.js';
import { shift } from './core/shift.js';
import { restoreSnapshot, takeSnapshot } from './core/snapshot.js';
import { createSoftBody } from './core/soft-body.js';
import { softOptions } from './core/soft-options.js';
import { advance, step } from './core/stepping.js';
import { inwardVec } from './core/units.js';
import { DEFAULT_SETTINGS } from './core/world-options.js';
import { CaromWorldInfo } from './generated/layout.js';
import { readScene } from './scene/read.js';
import { loadWorld, saveWorld } from './scene/saved.js';
import { writeScene } from './scene/write.js';

/**
 * @import { Blast, Body, BodyOptions, CastHit, Character, CharacterOptions, Contact, Energy,
 *   Field, FieldOptions, Filter, Force, Joint,
 *   JointOptions, Liquid, LiquidOptions, Scene, Shape, ShapeOptions, Snapshot, SoftBody,
 *   SoftBodyOptions, Unsubscribe, Vec2, WorldEvents,
 *   WorldOptions } from './core/types.js'
 */

/** A simulation: bodies, the joints between them, and time. */
export class World {
  /** @param {WorldOptions} [options] */
  constructor(options = {}) {
    /** @internal */
    this._core = new Core(options);
  }

  /** World units in a metre. */
  get unitsPerMeter() {
    return this._core.settings.unitsPerMeter;
  }

  /** Whether y grows downwards, as on a canvas. */
  get yDown() {
    return this._core.settings.yDown;
  }

  /** The seconds in a step of advance(), and by default of step(). */
  get timeStep() {
    return this._core.settings.timeStep;
  }

  /** True after dispose(). */
  get disposed() {
    return !this._core.handle;
  }

  /**
   * In world units a second squared.
   * @type {Vec2}
   */
  get gravity() {
    return this._live().gravity;
  }
  set gravity(value) {
    const core = this._core;
    const gravity = acceleration(value, 'gravity', core.units);
    const { x, y } = inwardVec(gravity, core.units.vector);
    ok(c.carom_world_set_gravity(core.live(), x, y), 'gravity');
    core.gravity = gravity;
    core.roster = null;
  }

  /** The seconds simulated so far. */
  get time() {
    return c.carom_world_time(this._core.live());
  }

  /**
   * Where the point that began as 0, 0 is now: the sum of all shifts.
   * @returns {Vec2}
   */
  get origin() {
    return this._core.origin;
  }

  /**
   * All bodies, oldest first, those of characters too. Safe to loop over while removing.
   * @returns {readonly Body[]}
   */
  get bodies() {
    return this._live().bodies.list();
  }

  /**
   * All joints, oldest first.
   * @returns {readonly Joint[]}
   */
  get joints() {
    return this._live().joints.list();
  }

  /**
   * All characters, oldest first.
   * @returns {readonly Character[]}
   */
  get characters() {
    return this._live().characters();
  }

  /**
   * All soft bodies, oldest first.
   * @returns {readonly SoftBody[]}
   */
  get softBodies() {
    return frozen(this._live().softList);
  }

  /**
   * All force fields, oldest first.
   * @returns {readonly Field[]}
   */
  get fields() {
    return this._live().fields.list();
  }

  /**
   * All liquids, oldest first.
   * @returns {readonly Liquid[]}
   */
  get liquids() {
    return this._live().liquids.list();
  }

  /**
   * That of the dynamic bodies, the springs and the strain of soft bodies.
   * @returns {Energy}
   */
  get energy() {
    return readEnergy(this._core);
  }

  /** Of the dynamic bodies. */
  get momentum() {
    return readTotals(this._core).momentum;
  }

  /** Of the dynamic bodies, about the origin. */
  get angularMomentum() {
    return readTotals(this._core).angularMomentum;
  }

  /** Of the dynamic bodies; the origin if there are none. */
  get centerOfMass() {
    return readTotals(this._core).center;
  }

  /** Counts of what it holds. `contacts` counts touching pairs of convex pieces. */
  get stats() {
    const at = this._core.read();
    return {
      bodies: i32[at + CaromWorldInfo.bodies],
      awake: i32[at + CaromWorldInfo.awake],
      contacts: i32[at + CaromWorldInfo.contacts],
      joints: i32[at + CaromWorldInfo.joints],
      bytes: i32[at + CaromWorldInfo.bytes] >>> 0,
    };
  }

  /**
   * Adds a body with its shapes.
   * @param {BodyOptions} options
   * @returns {Body}
   */
  addBody(options) {
    return createBody(this._core, options, '');
  }

  /**
   * Adds a joint. Anchors and axes are in world coordinates.
   * @param {JointOptions} options
   * @returns {Joint}
   */
  addJoint(options) {
    return createJoint(this._core, options, '');
  }

  /**
   * Adds a force law, which is evaluated inside each step.
   * @param {FieldOptions} options
   * @returns {Field}
   */
  addField(options) {
    return createField(this._core, options, '');
  }

  /**
   * Adds a liquid, with no particles yet.
   * @param {LiquidOptions} [options]
   * @returns {Liquid}
   */
  addLiquid(options = {}) {
    return createLiquid(this._core, liquidOptions(options, '', this._core.units), '');
  }

  /**
   * Adds a character, with a body of its own.
   * @param {CharacterOptions} options
   * @returns {Character}
   */
  addCharacter(options) {
    return createCharacter(this._core, options, '');
  }

  /**
   * Adds a body of an elastic material, with a body of its own that stands for it.
   * @param {SoftBodyOptions} options
   * @returns {SoftBody}
   */
  addSoftBody(options) {
    return createSoftBody(this._core, softOptions(options, '', this._core.units), '');
  }

  /**
   * The oldest body with this name.
   * @param {string} name
   * @returns {Body | undefined}
   */
  find(name) {
    return this._live().names.find(string(name, 'name'));
  }

  /**
   * Listens to an event. Listeners run after the step, in a fixed order, and may change anything.
   * Only `beforeContact` runs within it, and may change nothing but its argument.
   * @template {keyof WorldEvents} K
   * @param {K} name
   * @param {(event: WorldEvents[K]) => void} listener
   * @returns {Unsubscribe}
   */
  on(name, listener) {
    return listen(this._live(), null, name, listener);
  }

  /**
   * Runs one step. If a listener throws, the others still run, and then this throws that error.
   * @param {number} [dt] In seconds, at most 0.25. 0 changes nothing.
   */
  step(dt = this._core.settings.timeStep) {
    step(this._core, dt);
  }

  /**
   * Runs the fixed steps that `elapsed` seconds call for, with a bounded catch-up.
   * @param {number} elapsed
   * @returns {number} The blend to draw with.
   */
  advance(elapsed) {
    return advance(this._core, elapsed);
  }

  /**
   * The x, y and angle of every body, at 3 * body.index, with 0 in unused places.
   * @param {Float32Array} [out] Filled and returned, if it is long enough.
   * @param {number} [blend] 0 is the step before, and 1 is now.
   * @returns {Float32Array}
   */
  readPoses(out, blend = 1) {
    return readPoses(this._core, out, blend);
  }

  /**
   * The x, y, angle, velocity's x and y, and angular velocity of every body, at 6 * body.index.
   * @param {Float32Array} [out] Filled and returned, if it is long enough.
   * @returns {Float32Array}
   */
  readMotion(out) {
    return readMotion(this._core, out);
  }

  /**
   * The reverse of readMotion(). A body whose six numbers are as they were is left alone.
   * @param {ArrayLike<number>} motion
   * @param {Iterable<Body>} [bodies] Those to write; by default all.
   */
  writeMotion(motion, bodies) {
    writeMotion(this._core, motion, bodies);
  }

  /**
   * Adds `offset` to every position, to bring play back near the origin. Nothing wakes, no event is
   * sent, and a character keeps its ground.
   * @param {Vec2} offset
   */
  shift(offset) {
    shift(this._core, offset);
  }

  /**
   * The first shape on a line. A ray does not hit a shape that it starts in.
   * @param {Vec2} from
   * @param {Vec2} to
   * @param {Filter} [filter]
   * @returns {CastHit | null}
   */
  castRay(from, to, filter) {
    return castRay(this._core, from, to, filter);
  }

  /**
   * Every shape on a line, nearest first.
   * @param {Vec2} from
   * @param {Vec2} to
   * @param {Filter} [filter]
   * @returns {CastHit[]}
   */
  castRayAll(from, to, filter) {
    return castRayAll(this._core, from, to, filter);
  }

  /**
   * The first thing that a moving shape would touch.
   * @param {ShapeOptions} shape
   * @param {Vec2} from
   * @param {Vec2} to
   * @param {Filter} [filter]
   * @returns {CastHit | null}
   */
  castShape(shape, from, to, filter) {
    return castShape(this._core, shape, from, to, filter);
  }

  /**
   * The shapes that hold a point.
   * @param {Vec2} point
   * @param {Filter} [filter]
   * @returns {Shape[]}
   */
  queryPoint(point, filter) {
    return queryPoint(this._core, point, filter);
  }

  /**
   * The shapes that a shape at `position` would overlap.
   * @param {ShapeOptions} shape
   * @param {Vec2} position
   * @param {Filter} [filter]
   * @returns {Shape[]}
   */
  queryShape(shape, position, filter) {
    return queryShape(this._core, shape, position, filter);
  }

  /**
   * Every pair of shapes that touch now.
   * @param {{ all?: boolean }} [options] With `all`, one for each direction in which two shapes
   *   touch, such as a tile map's floor and its wall.
   * @returns {Contact[]}
   */
  contacts(options) {
    return readContacts(this._core, 0, options);
  }

  /**
   * The free-body diagrams of all dynamic bodies, for the price of one.
   * @returns {Map<Body, Force[]>}
   */
  forces() {
    return new Map(Array.from(readForces(this._live()), ([body, forces]) => [body, [...forces]]));
  }

  /**
   * Gives each body `impulse` at the centre, fading to 0 at `radius`, by its nearest point.
   * @param {Blast} options
   * @returns {{ body: Body, impulse: Vec2 }[]} Those that it pushed.
   */
  explode(options) {
    return explode(this._core, options);
  }

  /**
   * The shape that is nearest to a point, if any is within reach.
   * @param {Vec2} point
   * @param {number} reach
   * @param {Filter} [filter]
   * @returns {{ body: Body, shape: Shape, point: Vec2, distance: number } | null}
   */
  nearest(point, reach, filter) {
    return nearest(this._core, point, reach, filter);
  }

  /**
   * Where the body will be after each step of that time. The world is left as it was, and no
   * listener runs but those of `beforeContact`.
   * @param {Body} body
   * @param {number} seconds
   * @returns {Vec2[]}
   */
  predict(body, seconds) {
    return predict(this._core, body, seconds);
  }

  /**
   * Copies the state, for rollback.
   * @param {Snapshot} [reuse] An old snapshot, whose memory is used again.
   * @returns {Snapshot}
   */
  snapshot(reuse) {
    return takeSnapshot(this._core, reuse);
  }

  /**
   * Goes back to a snapshot, in place and bit for bit. Objects removed since come back as
   * themselves, and those added since count as removed.
   * @param {Snapshot} snapshot
   */
  restore(snapshot) {
    restoreSnapshot(this._core, snapshot);
  }

  /** Sixteen hexadecimal digits that are equal for equal states, on every machine. */
  hash() {
    return this._core.hash();
  }

  /**
   * The world as bytes, with names, styles and JSON `data`. They open in every later release, and
   * in the same release the world goes on bit for bit.
   * @returns {Uint8Array}
   */
  save() {
    return saveWorld(this._core);
  }

  /**
   * Makes a world from the bytes of save().
   * @param {Uint8Array | ArrayBuffer} bytes
   * @returns {World}
   */
  static load(bytes) {
    return loadWorld((options) => new World(options), bytes);
  }

  /**
   * The world as a scene that a person can read and edit.
   * @returns {Scene}
   */
  toJSON() {
    return writeScene(this._core);
  }

  /**
   * Makes a world from a scene, from its JSON text, or from the bytes of its file.
   * @param {Scene | string | ArrayBuffer | ArrayBufferView} scene
   * @returns {World}
   */
  static fromJSON(scene) {
    return readScene((options) => new World(options), scene);
  }

  /** Frees its memory now. Optional: a world that is no longer reachable is freed too. */
  dispose() {
    this._core.dispose();
  }

  /** @internal */
  _live() {
    this._core.live();
    return this._core;
  }
}

refuseToSet(World, Object.keys(DEFAULT_SETTINGS), () => 'cannot change: give it to new World()');
