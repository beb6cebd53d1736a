import {
  CaromError,
  CaromNodeValue,
  CaromSoftDef,
  CaromSoftInfo,
  CaromSoftMaterial,
  CaromVec,
  MAX_MODULUS,
  MAX_SOFT_NODES,
  MIN_MODULUS,
} from '../generated/layout.js';
import { Body } from './body.js';
import { number, placeOf, tagOf, wrongKind } from './checks.js';
import { valuesOf, writeBody } from './create-body.js';
import { borrow, c, f32, i32, io, ioAddress, ok, staging } from './engine.js';
import { refuseToSet } from './fixed-options.js';
import { including, NONE } from './lists.js';
import { Shape, writeShape } from './shape.js';
import { Attachment, attach, Pull, startPull } from './soft-grips.js';
import { DEFAULT_MATERIAL, MATERIAL_RULES, MODULUS_PER_DENSITY } from './soft-options.js';
import { deriveSurface } from './surface.js';
import { getFloat, putFloat } from './units.js';

/** @import { Core } from './core.js' */
/** @import { softOptions } from './soft-options.js' */
/** @import { ShapeOptions, Vec2 } from './types.js' */

/** @typedef {{ modulus: number, poissonRatio: number, damping: number }} Material */

/**
 * What its body's values hold of a soft body, so that a restore brings it back.
 * @internal
 * @typedef {object} SoftValues
 * @property {SoftBody} owner
 * @property {Material} material
 * @property {number | undefined} spacing As it was given.
 * @property {readonly (Attachment | Pull)[]} grips
 */

const ELEMENT_NODES = 6;
/** The four triangles of an element, whose corners come before the middles of its sides. */
const ELEMENT_TRIANGLES = [0, 3, 5, 3, 1, 4, 5, 4, 2, 3, 4, 5];

/**
 * Writes a CaromSoftMaterial.
 * @param {number} at
 * @param {Material} material
 */
function putMaterial(at, { modulus, poissonRatio, damping }) {
  putFloat(at + CaromSoftMaterial.modulus, modulus);
  putFloat(at + CaromSoftMaterial.poissonRatio, poissonRatio);
  putFloat(at + CaromSoftMaterial.damping, damping);
}

/**
 * @param {Float32Array | undefined} out
 * @param {number} length
 */
function roomIn(out, length) {
  if (out !== undefined && tagOf(out) !== 'Float32Array')
    throw wrongKind('out', 'a Float32Array', out);
  return out && out.length >= length ? out : new Float32Array(length);
}

/** A body of an elastic material, which bends, bulges and springs back. */
export class SoftBody {
  /**
   * @internal
   * @param {Body} body
   */
  constructor(body) {
    /** @internal */
    this._body = body;
    /** @internal */
    this._nodeCount = i32[this._read(CaromSoftInfo.nodeCount)];
    /**
     * What the getters have handed out. The engine and the view never read these.
     * @internal
     * @type {ReturnType<SoftBody['_readMesh']> | undefined}
     */
    this._mesh = undefined;
  }

  /**
   * Stands for it in events, contacts, queries and `world.bodies`. Its position, angle, velocity,
   * mass and `awake` are those of the whole, and setting one or applying an impulse acts on the whole.
   */
  get body() {
    return this._body;
  }

  /** True once it is removed, or its world disposed. */
  get removed() {
    return this._body.removed;
  }

  /** Young's modulus in plane stress, in newtons a metre whatever the world's units. */
  get modulus() {
    return this._values.material.modulus;
  }
  set modulus(value) {
    this._setMaterial('modulus', value);
  }

  /** How much it bulges when squeezed, from 0 to 0.49. */
  get poissonRatio() {
    return this._values.material.poissonRatio;
  }
  set poissonRatio(value) {
    this._setMaterial('poissonRatio', value);
  }

  /** In seconds: the viscous stress is this times the modulus times the rate of strain. */
  get damping() {
    return this._values.material.damping;
  }
  set damping(value) {
    this._setMaterial('damping', value);
  }

  /** What it covers now. */
  get area() {
    return getFloat(this._read(CaromSoftInfo.area), this._body._core.units.area);
  }

  /** How many nodes its mesh has. */
  get nodeCount() {
    this._body._live();
    return this._nodeCount;
  }

  /**
   * The x and y of each node at rest, in the body's frame.
   * @returns {Float32Array}
   */
  get restNodes() {
    return this._publicMesh.restNodes;
  }

  /**
   * Three nodes for each triangle of its mesh.
   * @returns {Uint32Array}
   */
  get triangles() {
    return this._publicMesh.triangles;
  }

  /**
   * The nodes round its outside, and then round each hole.
   * @returns {readonly Uint32Array[]}
   */
  get loops() {
    return this._publicMesh.loops;
  }

  /**
   * What attach() has made, oldest first.
   * @returns {readonly Attachment[]}
   */
  get attachments() {
    return Object.freeze(this._grips.filter((grip) => grip instanceof Attachment));
  }

  /**
   * What pull() has made, oldest first.
   * @returns {readonly Pull[]}
   */
  get pulls() {
    return Object.freeze(this._grips.filter((grip) => grip instanceof Pull));
  }

  /**
   * The x and y of each node in the world.
   * @param {Float32Array} [out] Filled and returned, if it is long enough.
   * @param {number} [blend] 0 is the step before, and 1 is now.
   * @returns {Float32Array}
   */
  readNodes(out, blend = 1) {
    return this._readVectors(CaromNodeValue.position, out, number(blend, 'blend', 0, 1));
  }

  /**
   * The x and y of each node's velocity.
   * @param {Float32Array} [out] Filled and returned, if it is long enough.
   * @returns {Float32Array}
   */
  readVelocities(out) {
    return this._readVectors(CaromNodeValue.velocity, out);
  }

  /**
   * Von Mises' stress at each node, in the modulus's newtons a metre.
   * @param {Float32Array} [out] Filled and returned, if it is long enough.
   * @returns {Float32Array}
   */
  readStresses(out) {
    const stresses = roomIn(out, this.nodeCount);
    staging(() => {
      const at = this._stageNodes(CaromNodeValue.stress, 1);
      for (let i = 0; i < this._nodeCount; i++) stresses[i] = f32[at + CaromVec.WORDS * i];
    });
    return stresses;
  }

  /**
   * Glues the nodes in an area to a rigid body, or with null to the world.
   * @param {Body | null} to
   * @param {ShapeOptions} shape
   * @param {Vec2} position Of the area, in the world.
   * @returns {Attachment}
   */
  attach(to, shape, position) {
    return attach(this, { to, shape, position }, '');
  }

  /**
   * Takes hold of the material at a point, and draws it to the pull's `target`.
   * @param {Vec2} point In the world.
   * @param {{ maxForce?: number }} [options] By default, twenty times its weight on Earth.
   * @returns {Pull}
   */
  pull(point, options = {}) {
    return startPull(this, point, options);
  }

  /** Removes it with its body. A second call does nothing. */
  remove() {
    this._body.remove();
  }

  /** @internal */
  get _serial() {
    return this._body._serial;
  }

  /** @internal */
  get _values() {
    return /** @type {SoftValues} */ (this._body._live().soft);
  }

  /**
   * An attachment ends with the body that it holds on to.
   * @internal
   */
  get _grips() {
    return this._values.grips.filter((grip) => !(grip instanceof Attachment && grip.to?.removed));
  }

  /** @internal */
  get _publicMesh() {
    this._body._live();
    this._mesh ??= this._readMesh();
    return this._mesh;
  }

  /**
   * @internal
   * @param {Partial<SoftValues>} changes
   */
  _keep(changes) {
    this._body._keep({ ...this._body._live(), soft: { ...this._values, ...changes } });
  }

  /**
   * Reads the CaromSoftInfo, and returns the index of a field.
   * @internal
   * @param {number} field
   */
  _read(field) {
    this._body._live();
    ok(c.carom_soft_read(this._body._core.handle, this._body._handle, ioAddress));
    return io + field;
  }

  /**
   * @internal
   * @param {keyof Material} key
   * @param {unknown} value
   */
  _setMaterial(key, value) {
    const { _core: core, _handle: handle } = this._body;
    const material = { ...this._values.material };
    material[key] = MATERIAL_RULES[key](value, key, core.units);
    putMaterial(io, material);
    ok(c.carom_soft_set_material(core.handle, handle, ioAddress), key);
    this._keep({ material });
  }

  /**
   * Borrows a block with a CaromNodeValue for each node.
   * @internal
   * @param {number} value
   * @param {number} blend
   */
  _stageNodes(value, blend) {
    const { _core: core, _handle: handle } = this._body;
    const at = borrow(CaromVec.WORDS * this._nodeCount);
    ok(c.carom_soft_read_nodes(core.handle, handle, value, blend, 4 * at));
    return at;
  }

  /**
   * @internal
   * @param {number} value
   * @param {Float32Array} [out]
   */
  _readVectors(value, out, blend = 1) {
    const length = CaromVec.WORDS * this.nodeCount;
    const vectors = roomIn(out, length);
    const { x, y } = this._body._core.units.vector;
    staging(() => {
      const at = this._stageNodes(value, blend);
      for (let i = 0; i < length; i += 2) {
        vectors[i] = getFloat(at + i, x);
        vectors[i + 1] = getFloat(at + i + 1, y);
      }
    });
    return vectors;
  }

  /** @internal */
  _readMesh() {
    const { _core: core, _handle: handle } = this._body;
    const outlineCount = i32[this._read(CaromSoftInfo.outlineCount)];
    const elementCount = i32[io + CaromSoftInfo.elementCount];
    const words = staging(() => {
      const length = outlineCount + ELEMENT_NODES * elementCount;
      const at = borrow(length);
      ok(c.carom_soft_read_mesh(core.handle, handle, 4 * at));
      return i32.slice(at, at + length);
    });
    /** @type {Uint32Array[]} */
    const loops = [];
    for (const [node, next] of words.subarray(0, outlineCount).entries()) {
      if (next < node)
        loops.push(Uint32Array.from({ length: node + 1 - next }, (_, i) => next + i));
    }
    const each = ELEMENT_TRIANGLES.length;
    const triangles = Uint32Array.from(
      { length: each * elementCount },
      (_, i) =>
        words[outlineCount + ELEMENT_NODES * Math.floor(i / each) + ELEMENT_TRIANGLES[i % each]],
    );
    const restNodes = this._readVectors(CaromNodeValue.rest);
    return { restNodes, triangles, loops: Object.freeze(loops) };
  }
}

// addSoftBody() takes these, so setting one on a soft body is an easy slip, and must not be silent.
refuseToSet(
  SoftBody,
  ['position', 'angle', 'velocity', 'angularVelocity', 'mass', 'awake', 'name', 'style', 'data'],
  (key) => `belongs to its body: set softBody.body.${key}`,
);
refuseToSet(
  SoftBody,
  ['density', 'friction', 'category', 'mask', 'group'],
  (key) => `belongs to its shape: set softBody.body.shapes[0].${key}`,
);
refuseToSet(SoftBody, ['shape', 'spacing'], () => 'cannot change: give it to addSoftBody()');

/** @param {number} density */
const jellyModulus = (density) =>
  Math.min(Math.max(MODULUS_PER_DENSITY * density, MIN_MODULUS), MAX_MODULUS);

/**
 * @internal
 * @param {Core} core
 * @param {ReturnType<typeof softOptions>} given
 * @param {string} place The name of `given` in a message.
 */
export function createSoftBody(core, given, place) {
  const { units } = core;
  const { shape, spacing, ...ofBody } = given;
  const world = core.live();
  const values = valuesOf(ofBody);
  const surface = deriveSurface(values.surface, shape.given);
  const material = {
    modulus: given.modulus ?? jellyModulus(surface.density),
    poissonRatio: given.poissonRatio ?? DEFAULT_MATERIAL.poissonRatio,
    damping: given.damping ?? DEFAULT_MATERIAL.damping,
  };
  const shapeOut = io + CaromSoftDef.WORDS;
  const handle = staging(() => {
    writeShape(io + CaromSoftDef.shape, surface, shape.geometry, units);
    writeBody(ofBody, values, units);
    putMaterial(io + CaromSoftDef.material, material);
    putFloat(io + CaromSoftDef.spacing, spacing ?? 0, units.length);
    return c.carom_soft_create(world, ioAddress, 4 * shapeOut);
  });
  if (handle === CaromError.tooLarge) {
    const cause =
      spacing === undefined
        ? `${shape.place} has so many corners or holes that it`
        : `${placeOf(place, 'spacing')} is ${spacing}, at which this shape`;
    throw new RangeError(
      `${cause} needs more than the ${MAX_SOFT_NODES} nodes that a soft body may have`,
    );
  }
  const body = new Body(core, ok(handle, shape.place), values, given);
  new Shape(body, i32[shapeOut], surface, shape.geometry, shape.given.data);
  const owner = new SoftBody(body);
  body._keep({ ...values, soft: { owner, material, spacing, grips: NONE } });
  core.fileOwner(body, including);
  if (given.mass !== undefined && given.modulus === undefined) {
    owner.modulus = jellyModulus((given.mass / owner.area) * units.area);
  }
  return owner;
}
