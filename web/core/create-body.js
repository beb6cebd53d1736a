import { CaromBodyDef, CaromBodyType, CaromShapeDef } from '../generated/layout.js';
import { Body } from './body.js';
import { bodyOptions, DEFAULT_BODY } from './body-options.js';
import { borrow, c, i32, io, ioAddress, ok, staging } from './engine.js';
import { NONE } from './lists.js';
import { Shape, writeShape } from './shape.js';
import { DEFAULT_SURFACE, deriveSurface } from './surface.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { BodyValues } from './body-options.js' */
/** @import { Core } from './core.js' */
/** @import { Units } from './units.js' */

/** @typedef {ReturnType<typeof bodyOptions>} CheckedBody */

let latest = DEFAULT_BODY;

/**
 * A run of like bodies gets one record.
 * @param {CheckedBody} given
 */
export function valuesOf(given) {
  const { mass, linearDamping = 0, angularDamping = 0, gravityScale = 1 } = given;
  const { inertia, localCenter, charge = 0 } = given;
  const imageBox = given.imageBox ?? undefined;
  const surface = deriveSurface(DEFAULT_SURFACE, given);
  const same =
    latest.surface === surface &&
    latest.mass === mass &&
    latest.inertia === inertia &&
    latest.localCenter === localCenter &&
    latest.charge === charge &&
    latest.imageBox === imageBox &&
    latest.linearDamping === linearDamping &&
    latest.angularDamping === angularDamping &&
    latest.gravityScale === gravityScale;
  if (!same)
    latest = {
      ...DEFAULT_BODY,
      mass,
      inertia,
      localCenter,
      charge,
      imageBox,
      linearDamping,
      angularDamping,
      gravityScale,
      surface,
    };
  return latest;
}

/**
 * Writes a CaromBodyDef.
 * @param {CheckedBody} given
 * @param {BodyValues} values
 * @param {Units} units
 */
export function writeBody(given, values, units) {
  putInt(io + CaromBodyDef.type, CaromBodyType[given.type ?? 'dynamic']);
  putVec(io + CaromBodyDef.position, given.position ?? ZERO, units.vector);
  putFloat(io + CaromBodyDef.angle, given.angle ?? 0, units.turn);
  putVec(io + CaromBodyDef.velocity, given.velocity ?? ZERO, units.vector);
  putFloat(io + CaromBodyDef.angularVelocity, given.angularVelocity ?? 0, units.turn);
  putFloat(io + CaromBodyDef.mass, values.mass ?? 0);
  putFloat(io + CaromBodyDef.inertia, values.inertia ?? 0, units.area);
  putVec(io + CaromBodyDef.localCenter, values.localCenter ?? ZERO, units.vector);
  putInt(io + CaromBodyDef.hasLocalCenter, !!values.localCenter);
  putFloat(io + CaromBodyDef.charge, values.charge);
  putFloat(io + CaromBodyDef.linearDamping, values.linearDamping);
  putFloat(io + CaromBodyDef.angularDamping, values.angularDamping);
  putFloat(io + CaromBodyDef.gravityScale, values.gravityScale);
  putInt(io + CaromBodyDef.fixedRotation, given.fixedRotation ?? false);
  putInt(io + CaromBodyDef.enabled, given.enabled ?? true);
  putInt(io + CaromBodyDef.awake, given.awake ?? true);
}

/**
 * @param {Core} core
 * @param {unknown} options
 * @param {string} place The name of `options` in a message.
 */
export function createBody(core, options, place) {
  const { units } = core;
  const given = bodyOptions(options, place, units);
  const world = core.live();
  const values = valuesOf(given);
  const shapes = given.shape ?? NONE;
  const surfaces = shapes.map((shape) => deriveSurface(values.surface, shape.given));
  return staging(() => {
    const defs = borrow(shapes.length * (CaromShapeDef.WORDS + 1));
    const handles = defs + shapes.length * CaromShapeDef.WORDS;
    shapes.forEach(({ geometry }, i) => {
      writeShape(defs + i * CaromShapeDef.WORDS, surfaces[i], geometry, units);
      i32[handles + i] = 0;
    });
    writeBody(given, values, units);
    const handle = c.carom_body_create(world, ioAddress, 4 * defs, shapes.length, 4 * handles);
    if (handle < 0)
      ok(handle, shapes.find((_, i) => i32[handles + i] < 0)?.place ?? (place || 'The body'));
    const body = new Body(core, handle, values, given);
    shapes.forEach((shape, i) => {
      new Shape(body, i32[handles + i], surfaces[i], shape.geometry, shape.given.data);
    });
    return body;
  });
}
