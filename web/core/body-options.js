import {
  CaromBodyType,
  MAX_CHARGE,
  MAX_COORDINATE,
  MAX_INERTIA,
  MIN_INERTIA,
} from '../generated/layout.js';
import { anything, boolean, frozen, oneOf, oneOrMore, options, orNull, string } from './checks.js';
import { shapeOptions } from './geometry.js';
import {
  between,
  coordinate,
  factor,
  mass,
  offset,
  point,
  scaled,
  signedFactor,
  spin,
  velocity,
} from './quantities.js';
import { DEFAULT_SURFACE, SURFACE_RULES } from './surface.js';
import { namesOf } from './units.js';

/** @import { Character, Form } from './character.js' */
/** @import { SoftValues } from './soft-body.js' */
/** @import { SurfaceValues } from './surface.js' */
/** @import { ImageBox, Vec2 } from './types.js' */

/**
 * @typedef {object} BodyValues
 * @property {number | undefined} mass Undefined if it comes from the shapes.
 * @property {number} linearDamping
 * @property {number} angularDamping
 * @property {number} gravityScale
 * @property {number} [inertia] If it was given, like the next.
 * @property {Vec2} [localCenter]
 * @property {number} charge
 * @property {ImageBox} [imageBox]
 * @property {SurfaceValues} surface The defaults for its shapes.
 * @property {Character | null} character
 * @property {Form} [form] Its character's.
 * @property {SoftValues} [soft] If it stands for a soft body.
 */

/** @type {Readonly<BodyValues>} */
export const DEFAULT_BODY = {
  mass: undefined,
  inertia: undefined,
  localCenter: undefined,
  charge: 0,
  imageBox: undefined,
  linearDamping: 0,
  angularDamping: 0,
  gravityScale: 1,
  surface: DEFAULT_SURFACE,
  character: null,
};

/**
 * Spelled out, since a spread takes ten times as long.
 * @type {(from: BodyValues) => BodyValues}
 */
export const copyOfValues = (from) => ({
  mass: from.mass,
  inertia: from.inertia,
  localCenter: from.localCenter,
  charge: from.charge,
  imageBox: from.imageBox,
  linearDamping: from.linearDamping,
  angularDamping: from.angularDamping,
  gravityScale: from.gravityScale,
  surface: from.surface,
  character: from.character,
  form: from.form,
  soft: from.soft,
});

export const BODY_TYPES = namesOf(CaromBodyType);

/** One for each CaromBodyProperty. */
export const BODY_RULES = {
  type: oneOf(BODY_TYPES),
  position: point,
  angle: signedFactor,
  velocity,
  angularVelocity: spin,
  mass,
  linearDamping: factor,
  angularDamping: factor,
  gravityScale: signedFactor,
  fixedRotation: boolean,
  enabled: boolean,
  awake: boolean,
  inertia: scaled(MIN_INERTIA, MAX_INERTIA, 'area'),
  localCenter: offset,
  charge: between(-MAX_CHARGE, MAX_CHARGE),
};

export const styleOptions = options({
  fill: string,
  stroke: string,
  image: string,
  label: string,
  hidden: boolean,
});

const side = scaled(0, MAX_COORDINATE);

export const imageBox = orNull(
  frozen(
    options(
      { x: coordinate, y: coordinate, width: side, height: side },
      'x',
      'y',
      'width',
      'height',
    ),
  ),
);

export const LABEL_RULES = { name: string, style: styleOptions, data: anything };

export const bodyOptions = options({
  ...BODY_RULES,
  shape: oneOrMore(shapeOptions),
  ...SURFACE_RULES,
  ...LABEL_RULES,
  imageBox,
});
