// The two ways to hold a soft body: glued to something, and pulled by a point.

import { CaromError, CaromGrip, CaromVec, MAX_FORCE, MAX_GRIPS } from '../generated/layout.js';
import { liveBody } from './body-calls.js';
import { options, orNull, placeOf } from './checks.js';
import { borrow, c, i32, io, ioAddress, ok, staging } from './engine.js';
import { readResults } from './events.js';
import { shapeOptions, writeGeometry } from './geometry.js';
import { fixedPoint, strength } from './quantities.js';
import { EARTH_GRAVITY, getFloat, getFrozenVec, inward, inwardVec, putVec } from './units.js';

/** @import { Body } from './body.js' */
/** @import { SoftBody } from './soft-body.js' */
/** @import { Vec2 } from './types.js' */

/** Enough to throw it about, and little enough not to drag it through what holds it. */
const PULL_WEIGHTS = 20;

const pullOptions = options({ maxForce: strength });

class Grip {
  /**
   * @internal
   * @param {SoftBody} soft
   * @param {number} number
   */
  constructor(soft, number) {
    /** @internal */
    this._soft = soft;
    /** @internal */
    this._number = number;
    soft._keep({ grips: [...soft._grips, Object(this)] });
  }

  /**
   * True once it is removed, or either of its bodies is.
   * @returns {boolean}
   */
  get removed() {
    return this._soft.removed || !this._soft._grips.includes(Object(this));
  }

  /** Lets go. A second call does nothing. */
  remove() {
    if (this.removed) return;
    const { body } = this._soft;
    ok(c.carom_soft_release(body._core.handle, body._handle, this._number));
    this._soft._keep({ grips: this._soft._grips.filter((grip) => grip !== Object(this)) });
  }
}

/** Some nodes of a soft body, glued to a rigid body or to the world. */
export class Attachment extends Grip {
  /**
   * @internal
   * @param {SoftBody} soft
   * @param {number} number
   * @param {Body | null} to
   */
  constructor(soft, number, to) {
    super(soft, number);
    /** @internal */
    this._to = to;
  }

  /** What it holds on to; null is the world. */
  get to() {
    return this._to;
  }
}

/** A spring that draws a point of a soft body to a target, as a finger would. */
export class Pull extends Grip {
  /** Where the material that it has hold of is now, in the world. */
  get point() {
    return this._read().point;
  }

  /** Where it draws the point to, in the world. */
  get target() {
    return this._read().target;
  }
  set target(value) {
    const { units } = this._soft.body._core;
    pull(this._soft, this._read().number, fixedPoint(value, 'target', units), this.maxForce);
  }

  /** The most that it pulls with. */
  get maxForce() {
    return this._read().maxForce;
  }
  set maxForce(value) {
    const { units } = this._soft.body._core;
    pull(this._soft, this._read().number, this.target, strength(value, 'maxForce', units));
  }

  /** @internal */
  _read() {
    this._soft.body._live();
    const grip =
      !this.removed && readGrips(this._soft).find(({ number }) => number === this._number);
    if (!grip) throw new Error('This pull was removed');
    return grip;
  }
}

/**
 * What C has of each grip, oldest first.
 * @internal
 * @param {SoftBody} soft
 */
export function readGrips({ body: { _core: core, _handle: handle } }) {
  const { vector, length } = core.units;
  return readResults(
    core,
    c.carom_soft_read_grips(core.handle, handle),
    CaromGrip.WORDS,
    (_, at) => ({
      number: i32[at + CaromGrip.number],
      kind: i32[at + CaromGrip.kind],
      other: i32[at + CaromGrip.other],
      point: getFrozenVec(at + CaromGrip.point, vector),
      target: getFrozenVec(at + CaromGrip.target, vector),
      maxForce: getFloat(at + CaromGrip.maxForce, length),
    }),
  );
}

/** @param {number} result */
function gripMade(result) {
  if (result !== CaromError.tooLarge) return ok(result);
  throw new RangeError(`A soft body can have at most ${MAX_GRIPS} attachments and pulls`);
}

/**
 * @param {SoftBody} soft
 * @param {number} number 0 for a new one.
 * @param {Vec2} point
 * @param {number} maxForce
 */
function pull({ body: { _core: core, _handle: handle } }, number, point, maxForce) {
  const { x, y } = inwardVec(point, core.units.vector);
  const most = Math.min(inward(maxForce, core.units.length), MAX_FORCE);
  return gripMade(c.carom_soft_pull(core.handle, handle, number, x, y, most));
}

/**
 * @internal
 * @param {SoftBody} soft
 * @param {unknown} point
 * @param {unknown} given
 */
export function startPull(soft, point, given) {
  const { body } = soft;
  const { units } = body._core;
  const at = fixedPoint(point, 'point', units);
  const weight = body.mass * EARTH_GRAVITY * units.length;
  const { maxForce = PULL_WEIGHTS * weight } = pullOptions(given, '', units);
  return new Pull(soft, pull(soft, 0, at, maxForce));
}

/**
 * Glues these nodes, in ascending order: at these points of the other body's frame, or where they are.
 * @internal
 * @param {SoftBody} soft
 * @param {{ to: Body | null, nodes: readonly number[], points?: readonly Vec2[] }} given
 * @param {string} place
 */
export function glue(soft, { to, nodes, points }, place) {
  const { _core: core, _handle: handle } = soft.body;
  if (to?._live().soft) {
    throw new RangeError(`${placeOf(place, 'to')} is a soft body: attach both to a rigid one`);
  }
  const result = staging(() => {
    const at = borrow((1 + CaromVec.WORDS) * nodes.length);
    const pointsAt = at + nodes.length;
    i32.set(nodes, at);
    points?.forEach((point, i) => {
      putVec(pointsAt + CaromVec.WORDS * i, point, core.units.vector);
    });
    const other = to?._handle ?? 0;
    return c.carom_soft_glue(
      core.handle,
      handle,
      other,
      4 * at,
      points ? 4 * pointsAt : 0,
      nodes.length,
    );
  });
  if (result === CaromError.badValue) {
    throw new RangeError(
      `${placeOf(place, 'nodes')} must be nodes that it has and that are free, in ascending order`,
    );
  }
  return new Attachment(soft, gripMade(result), to);
}

/**
 * @internal
 * @param {SoftBody} soft
 * @param {{ to: unknown, shape: unknown, position: unknown }} given
 * @param {string} place
 */
export function attach(soft, given, place) {
  const { _core: core, _handle: handle } = soft.body;
  const { units } = core;
  soft.body._live();
  const to = orNull(liveBody)(given.to, placeOf(place, 'to'), units);
  const shape = shapeOptions(given.shape, placeOf(place, 'shape'), units);
  const position = fixedPoint(given.position, placeOf(place, 'position'), units);
  const { x, y } = inwardVec(position, units.vector);
  const count = staging(() => {
    writeGeometry(io, shape.geometry, units);
    return ok(c.carom_soft_find_nodes(core.handle, handle, ioAddress, x, y), shape.place);
  });
  if (!count) {
    throw new RangeError(
      `${shape.place} holds no node of the soft body that is not attached already: make it larger, or the spacing smaller`,
    );
  }
  const nodes = readResults(core, count, 1, (_, at) => i32[at]);
  return glue(soft, { to, nodes }, place);
}
