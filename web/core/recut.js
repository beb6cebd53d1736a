// What `carom/cut` needs of the engine. That entry holds no engine of its own, so it gets these
// from the world of the body that it is given.
import {
  CaromError,
  CaromJointDef,
  CaromJointInfo,
  CaromOldShape,
  CaromRecut,
  CaromShapeDef,
  MAX_COORDINATE,
} from '../generated/layout.js';
import { createBody } from './create-body.js';
import { borrow, c, i32, io, ioAddress, ok, staging } from './engine.js';
import { readResults } from './events.js';
import { shapeOptions, writeGeometry } from './geometry.js';
import { frozen } from './lists.js';
import { SLOT_MASK } from './member.js';
import { Shape, writeShape } from './shape.js';
import { getVec, METRES, putInt, putVec } from './units.js';

/** @import { Body } from './body.js' */
/** @import { PlacedGeometry } from './geometry.js' */
/** @import { Joint } from './joint.js' */
/** @import { BodyOptions, ShapeOptions } from './types.js' */

/** In the world, in metres with y up. @typedef {{ minX: number, minY: number, maxX: number, maxY: number }} Bounds */

const FAR = 4 * MAX_COORDINATE;
/** @type {Bounds} */
const NOWHERE = { minX: FAR, minY: FAR, maxX: FAR, maxY: FAR };

/** @type {(body: Body, geometry: ShapeOptions) => number} */
const faultOf = ({ _core: { handle, units } }, geometry) =>
  staging(() => {
    writeGeometry(io, geometry, units);
    return c.carom_check_geometry(handle, ioAddress);
  });

/** False if a polygon was refused for its form. Any other error is thrown. @param {number} result */
function wasTaken(result) {
  const { noArea, selfCrossing, badHole } = CaromError;
  if (result === noArea || result === selfCrossing || result === badHole) return false;
  ok(result, 'A shape that this cut would leave');
  return true;
}

/** @type {(body: Body, joints: boolean, bounds: Bounds) => number[]} */
function handlesNear({ _core: core, _handle }, joints, { minX, minY, maxX, maxY }) {
  const count = c.carom_query_near(core.handle, _handle, +joints, minX, minY, maxX, maxY);
  return readResults(core, count, 1, (_, at) => i32[at]);
}

/** @typedef {typeof RECUT} Recut */

export const RECUT = {
  /** Adds a body to the same world. @type {(whole: Body, options: BodyOptions) => Body} */
  addPart: (whole, options) => createBody(whole._core, options, 'part'),

  /** The cosine and sine, with the same bits on every host. @param {number} angle */
  rotation(angle) {
    ok(c.carom_find_rotation(angle, ioAddress));
    return getVec(io, METRES.vector);
  },

  /** Checks a shape of the user's as a body would. @type {(body: Body, value: unknown, name: string) => ShapeOptions} */
  checkedGeometry(body, value, name) {
    const { geometry, place } = shapeOptions(value, name, body._core.units);
    ok(faultOf(body, geometry), place);
    return geometry;
  },

  /** Whether a polygon is one that a shape can have. @type {(body: Body, polygon: ShapeOptions) => boolean} */
  accepts: (body, polygon) => wasTaken(faultOf(body, polygon)),

  /** @type {(body: Body, bounds: Bounds) => Shape[]} */
  shapesNear: (body, bounds) =>
    handlesNear(body, false, bounds).map((handle) => body._core.shapes.get(handle)),

  /** Those that hold the body there. @type {(body: Body, bounds: Bounds) => Joint[]} */
  jointsNear: (body, bounds) =>
    handlesNear(body, true, bounds).map((handle) => body._core.joints.get(handle)),

  /** @type {(body: Body) => Body[]} */
  ignoredBy: ({ _core: core, _handle }) =>
    readResults(core, c.carom_query_ignored(core.handle), 2, (_, at) => [i32[at], i32[at + 1]])
      .filter((pair) => pair.includes(_handle))
      .map(([a, b]) => core.bodies.get(a === _handle ? b : a)),

  /**
   * Gives each shape the first of its geometries, and adds a like shape for each of the others. One
   * that gets none is removed. Contacts pass to the new shapes.
   * @param {Body} body
   * @param {readonly { shape: Shape, geometries: readonly PlacedGeometry[] }[]} replacements Frozen polygons.
   * @param {Bounds | null} changed Only what is near it wakes.
   * @returns {boolean} False, with nothing changed, if `accepts` would refuse one of them.
   */
  replaceShapes(body, replacements, changed) {
    if (!replacements.length) return true;
    const { handle, units } = body._core;
    const { minX, minY, maxX, maxY } = changed ?? NOWHERE;
    const olds = [...replacements].sort(
      (a, b) => (a.shape._handle & SLOT_MASK) - (b.shape._handle & SLOT_MASK),
    );
    const heirs = olds.flatMap(({ shape, geometries }) =>
      geometries.map((geometry) => ({ shape, geometry })),
    );
    const handles = staging(() => {
      const old = borrow(
        olds.length * CaromOldShape.WORDS + heirs.length * (CaromShapeDef.WORDS + 1),
      );
      const defs = old + olds.length * CaromOldShape.WORDS;
      const out = defs + heirs.length * CaromShapeDef.WORDS;
      olds.forEach(({ shape, geometries }, i) => {
        putInt(old + i * CaromOldShape.WORDS + CaromOldShape.shape, shape._handle);
        putInt(old + i * CaromOldShape.WORDS + CaromOldShape.heirs, geometries.length);
      });
      heirs.forEach(({ shape, geometry }, i) => {
        writeShape(defs + i * CaromShapeDef.WORDS, shape._live(), geometry, units);
      });
      putVec(io + CaromRecut.low, { x: minX, y: minY }, METRES.vector);
      putVec(io + CaromRecut.high, { x: maxX, y: maxY }, METRES.vector);
      putInt(io + CaromRecut.oldCount, olds.length);
      putInt(io + CaromRecut.count, heirs.length);
      putInt(io + CaromRecut.old, 4 * old);
      putInt(io + CaromRecut.shapes, 4 * defs);
      const result = c.carom_body_recut(handle, body._handle, ioAddress, 4 * out);
      return wasTaken(result) && i32.slice(out, out + heirs.length);
    });
    if (!handles) return false;
    heirs.forEach(({ shape, geometry }, i) => {
      if (handles[i] === shape._handle) shape._reform(geometry);
      else new Shape(body, handles[i], shape._live(), geometry, shape.data);
    });
    for (const { shape, geometries } of olds) if (!geometries.length) shape._depart();
    return true;
  },

  /** Hands a joint from a body to a part of it. @type {(joint: Joint, from: Body, to: Body) => void} */
  moveJoint(joint, from, to) {
    const core = from._core;
    ok(c.carom_joint_pass(core.handle, joint._handle, from._handle, to._handle));
    joint._hold(joint._bodies.map((body) => (body === from ? to : body)));
    // C has chosen the bodies of each gear anew.
    for (const gear of frozen(joint._gears)) {
      const def = gear._read(CaromJointInfo.def);
      gear._hold(
        [CaromJointDef.a, CaromJointDef.b].flatMap((end) => core.bodies.get(i32[def + end]) ?? []),
      );
    }
  },
};
