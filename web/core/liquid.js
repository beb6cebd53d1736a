import {
  CaromError,
  CaromLiquidInfo,
  CaromParticle,
  MAX_LIQUIDS,
  MAX_PARTICLES,
} from '../generated/layout.js';
import { number, placeOf, string, tagOf, wrongKind } from './checks.js';
import { borrow, c, f32, i32, io, ioAddress, ok, staging } from './engine.js';
import { refuseToSet } from './fixed-options.js';
import { writeGeometry } from './geometry.js';
import {
  areaOptions,
  DEFAULT_SPACING,
  LIQUID_DEFAULTS,
  LIQUID_RULES,
  liquidStyle,
  putLiquid,
} from './liquid-options.js';
import { Member } from './member.js';
import { point, velocity as velocityRule } from './quantities.js';
import { inwardVec, putVec, ZERO } from './units.js';

/** @import { Core } from './core.js' */
/** @import { CheckedShape } from './geometry.js' */
/** @import { LiquidValues } from './liquid-options.js' */
/** @import { DataOf, LiquidOptions, LiquidStyle, ShapeOptions, Vec2 } from './types.js' */

const NO_STYLE = Object.freeze({});

/**
 * As `ok`, with a message for the limit on particles.
 * @param {number} result
 * @param {string} subject
 */
function withinLimit(result, subject) {
  if (result !== CaromError.tooManyParticles) return ok(result, subject);
  throw new RangeError(
    `${subject} would take the world past its limit of ${MAX_PARTICLES} particles: use a wider spacing`,
  );
}

/**
 * Writes a CaromParticle.
 * @param {Core} core
 * @param {number} at
 * @param {Vec2} position
 * @param {Vec2} velocity
 */
function putParticle({ units }, at, position, velocity) {
  putVec(at + CaromParticle.position, position, units.vector);
  putVec(at + CaromParticle.velocity, velocity, units.vector);
}

/**
 * A liquid that pours, as particles that each stand for a square of one spacing.
 * @extends {Member<Readonly<LiquidValues>>}
 */
export class Liquid extends Member {
  /**
   * @internal
   * @param {Core} core
   * @param {number} handle
   * @param {LiquidValues} values
   * @param {LiquidOptions} labels
   */
  constructor(core, handle, values, { name, style = NO_STYLE, data }) {
    super(core, handle, values);
    /** @internal */
    this._name = name;
    /**
     * @internal
     * @type {Readonly<LiquidStyle>}
     */
    this._style = style;
    /**
     * Anything of your own.
     * @type {DataOf<'liquid'>}
     */
    this.data = data;
    this._link();
  }

  /** For the paths of instruments. */
  get name() {
    return this._name;
  }
  set name(value) {
    this._live();
    this._name = value === undefined ? value : string(value, 'name');
  }

  /** How a view draws it. */
  get style() {
    return this._style;
  }
  set style(value) {
    this._live();
    this._style = liquidStyle(value, 'style', this._core.units);
  }

  /** Between particles. All liquids of a world have the same. */
  get spacing() {
    return this._live().spacing;
  }

  /**
   * Kilograms a square metre, whatever the units.
   * @type {number}
   */
  get density() {
    return this._live().density;
  }
  set density(value) {
    this._set('density', value);
  }

  /**
   * In world units squared a second. 0 is as runny as the spacing allows.
   * @type {number}
   */
  get viscosity() {
    return this._live().viscosity;
  }
  set viscosity(value) {
    this._set('viscosity', value);
  }

  /**
   * As a shape's.
   * @type {number}
   */
  get category() {
    return this._live().category;
  }
  set category(value) {
    this._set('category', value);
  }

  /**
   * The categories of the shapes that stop it.
   * @type {number}
   */
  get mask() {
    return this._live().mask;
  }
  set mask(value) {
    this._set('mask', value);
  }

  /** How many particles it has. */
  get count() {
    this._live();
    return ok(c.carom_liquid_read(this._core.handle, this._handle, 0));
  }

  /** Whether any of its particles is awake. */
  get awake() {
    this._live();
    ok(c.carom_liquid_read(this._core.handle, this._handle, ioAddress));
    return !!i32[io + CaromLiquidInfo.awake];
  }

  /**
   * Fills that area, but for what solids or liquids hold already. A tap calls it in every step.
   * @param {ShapeOptions} shape
   * @param {Vec2} position
   * @param {Vec2} [velocity]
   * @returns {number} How many particles it added.
   */
  fill(shape, position, velocity = ZERO) {
    const { units } = this._core;
    return this._fill(
      areaOptions(shape, 'shape', units),
      point(position, 'position', units),
      velocityRule(velocity, 'velocity', units),
    );
  }

  /**
   * Adds one particle, whatever is there already.
   * @param {Vec2} position
   * @param {Vec2} [velocity]
   */
  add(position, velocity = ZERO) {
    const core = this._core;
    const place = point(position, 'position', core.units);
    const motion = velocityRule(velocity, 'velocity', core.units);
    this._live();
    putParticle(core, io, place, motion);
    withinLimit(c.carom_liquid_add(core.handle, this._handle, ioAddress, 1), 'One more');
  }

  /**
   * Removes its particles in that area.
   * @param {ShapeOptions} shape
   * @param {Vec2} position
   * @returns {number} How many.
   */
  drain(shape, position) {
    return this._inArea('carom_liquid_drain', shape, position);
  }

  /**
   * The area of this liquid that is within that one.
   * @param {ShapeOptions} shape
   * @param {Vec2} position
   * @returns {number}
   */
  amountIn(shape, position) {
    return this._inArea('carom_liquid_query_area', shape, position) * this.spacing * this.spacing;
  }

  /**
   * The x and y of each particle, oldest first.
   * @param {Float32Array} [out] Filled and returned, if it is long enough.
   * @param {number} [blend] 0 is the step before, and 1 is now.
   * @returns {Float32Array}
   */
  readPositions(out, blend = 1) {
    return this._read(out, false, number(blend, 'blend', 0, 1));
  }

  /**
   * The x and y of each particle's velocity, oldest first.
   * @param {Float32Array} [out] Filled and returned, if it is long enough.
   * @returns {Float32Array}
   */
  readVelocities(out) {
    return this._read(out, true, 1);
  }

  /**
   * Its surface as closed loops of x and y. A hole runs the other way round, so either rule of
   * filling draws it.
   * @param {number} [blend]
   * @returns {Float32Array[]}
   */
  outlines(blend = 1) {
    const { handle, units } = this._core;
    const { x, y } = units.vector;
    this._live();
    const loops = c.carom_liquid_read_surface(
      handle,
      this._handle,
      number(blend, 'blend', 0, 1),
      x,
      y,
    );
    let at = c.carom_world_results(handle) >>> 2;
    return Array.from({ length: ok(loops) }, () => {
      const start = at + 1;
      at = start + 2 * i32[at];
      return f32.slice(start, at);
    });
  }

  /** Takes it out of the world, with its particles. A second call does nothing. */
  remove() {
    if (this.removed) return;
    ok(c.carom_liquid_destroy(this._core.handle, this._handle));
    this._unlink();
  }

  /**
   * @internal
   * @param {CheckedShape} shape
   * @param {Vec2} position
   * @param {Vec2} velocity
   */
  _fill({ geometry, place }, position, velocity) {
    const core = this._core;
    this._live();
    return staging(() => {
      writeGeometry(io + CaromParticle.WORDS, geometry, core.units);
      putParticle(core, io, position, velocity);
      const area = ioAddress + 4 * CaromParticle.WORDS;
      return withinLimit(c.carom_liquid_fill(core.handle, this._handle, area, ioAddress), place);
    });
  }

  /**
   * @internal
   * @param {number[]} positions
   * @param {number[]} velocities Empty, or as many.
   * @param {string} place
   */
  _addAll(positions, velocities, place) {
    const core = this._core;
    const count = positions.length / 2;
    staging(() => {
      const first = borrow(CaromParticle.WORDS * count);
      for (let i = 0; i < count; i++) {
        const position = { x: positions[2 * i], y: positions[2 * i + 1] };
        const velocity = { x: velocities[2 * i] ?? 0, y: velocities[2 * i + 1] ?? 0 };
        putParticle(core, first + CaromParticle.WORDS * i, position, velocity);
      }
      withinLimit(c.carom_liquid_add(core.handle, this._handle, 4 * first, count), place);
    });
  }

  /**
   * @internal
   * @param {string} call
   * @param {unknown} shape
   * @param {unknown} position
   */
  _inArea(call, shape, position) {
    const core = this._core;
    const { geometry } = areaOptions(shape, 'shape', core.units);
    const { x, y } = inwardVec(point(position, 'position', core.units), core.units.vector);
    this._live();
    return staging(() => {
      writeGeometry(io, geometry, core.units);
      return ok(c[call](core.handle, this._handle, ioAddress, x, y), 'shape');
    });
  }

  /**
   * @internal
   * @param {Float32Array | undefined} out
   * @param {boolean} velocities
   * @param {number} blend
   */
  _read(out, velocities, blend) {
    if (out !== undefined && tagOf(out) !== 'Float32Array')
      throw wrongKind('out', 'a Float32Array', out);
    this._live();
    const { handle, units } = this._core;
    const { x, y } = units.vector;
    const length =
      2 * ok(c.carom_liquid_read_particles(handle, this._handle, +velocities, blend, x, y));
    const first = c.carom_world_results(handle) >>> 2;
    const values = out && out.length >= length ? out : new Float32Array(length);
    values.set(f32.subarray(first, first + length));
    return values.fill(0, length);
  }

  /**
   * @internal
   * @param {keyof LiquidValues} key
   * @param {unknown} value
   */
  _set(key, value) {
    const core = this._core;
    const checked = LIQUID_RULES[key](value, key, core.units);
    const values = { ...this._live(), [key]: checked };
    putLiquid(io, values, core.units);
    ok(c.carom_liquid_write(core.handle, this._handle, ioAddress), key);
    this._keep(values);
  }

  /** @internal */
  get _kind() {
    return 'liquid';
  }

  /** @internal */
  _link() {
    this._core.liquids.add(this);
  }

  /** @internal */
  _unlink() {
    this._core.liquids.delete(this);
  }
}

refuseToSet(Liquid, ['spacing'], () => 'cannot change: remove the liquids and add them anew');

/**
 * @internal
 * @param {Core} core
 * @param {LiquidOptions} given Checked already.
 * @param {string} place Its name in a message.
 */
export function createLiquid(core, { name, style, data, ...chosen }, place) {
  const world = core.live();
  const others = core.liquids.list();
  const spacing = others[0]?.spacing ?? chosen.spacing ?? DEFAULT_SPACING * core.units.length;
  if (Math.fround(chosen.spacing ?? spacing) !== Math.fround(spacing)) {
    throw new RangeError(
      `${placeOf(place, 'spacing')} is ${chosen.spacing}, but all liquids of a world have the first one's, which is ${spacing}`,
    );
  }
  if (others.length === MAX_LIQUIDS)
    throw new RangeError(`A world holds at most ${MAX_LIQUIDS} liquids`);
  const values = { ...LIQUID_DEFAULTS, ...chosen, spacing };
  putLiquid(io, values, core.units);
  const handle = ok(c.carom_liquid_create(world, ioAddress), place || 'The liquid');
  return new Liquid(core, handle, values, { name, style, data });
}
