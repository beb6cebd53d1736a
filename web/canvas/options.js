// What a view takes, and the checks on it.

import * as check from '../core/checks.js';
import { between, point } from '../core/quantities.js';
import { METRES } from '../core/units.js';
import { isColor } from './theme.js';

/**
 * @import { Body, Vec2, World } from '../api.js'
 * @import { Rule } from '../core/checks.js'
 */

/**
 * Something to draw besides the bodies.
 * @typedef {'contacts' | 'impulses' | 'velocities' | 'forces' | 'joints' | 'bounds' | 'sleep' | 'stress' | 'trails' | 'grid' | 'stats'} Layer
 */

/**
 * @typedef {object} Camera
 * @property {Vec2} center The world point in the middle of the canvas.
 * @property {number} scale CSS pixels for each world unit.
 */

/**
 * A part of the world, between two corners.
 * @typedef {{ min: Vec2, max: Vec2 }} Area
 */

/**
 * @typedef {object} ViewOptions
 * @property {Camera} [camera] By default a yDown world maps one unit to one CSS pixel from the top
 *   left; any other is fitted to its bodies.
 * @property {boolean} [drag] Lets a pointer drag dynamic bodies. True by default.
 * @property {boolean} [panZoom] Lets a pointer move the camera. False by default.
 * @property {readonly Layer[]} [show] `['joints']` by default.
 * @property {string} [background] A CSS colour. By default the page shows through.
 * @property {'auto' | 'light' | 'dark'} [theme] By default it suits what is behind the canvas.
 * @property {number} [pixelRatio] Bitmap pixels for each CSS pixel. By default the screen's, or 1
 *   for an OffscreenCanvas.
 * @property {string} [imageBase] The URL that `style.image` is relative to. By default the page's.
 */

/** @type {readonly Layer[]} */
const LAYERS = [
  'contacts',
  'impulses',
  'velocities',
  'forces',
  'joints',
  'bounds',
  'sleep',
  'stress',
  'trails',
  'grid',
  'stats',
];

const MAX_ZOOM = 1e12;
const MAX_PIXEL_RATIO = 16;
export const MAX_TIME_SCALE = 1e6;

const cameraRule = check.options(
  { center: point, scale: between(1 / MAX_ZOOM, MAX_ZOOM) },
  'center',
  'scale',
);
const areaRule = check.options({ min: point, max: point }, 'min', 'max');
const layersRule = check.listOf(check.oneOf(LAYERS));
const optionsRule = check.options({
  camera: cameraRule,
  drag: check.boolean,
  panZoom: check.boolean,
  show: layersRule,
  background: check.string,
  theme: check.oneOf(/** @type {const} */ (['auto', 'light', 'dark'])),
  pixelRatio: between(1 / MAX_PIXEL_RATIO, MAX_PIXEL_RATIO),
  imageBase: check.string,
});

/**
 * Binds a rule to a name, and takes the limits of coordinates from a world's units.
 * @template T
 * @param {Rule<T>} rule
 * @param {string} name
 * @returns {(value: unknown, world: World) => T}
 */
const named = (rule, name) => (value, world) =>
  rule(value, name, { ...METRES, length: world.unitsPerMeter });

export const checkOptions = named(optionsRule, '');
export const checkCamera = named(cameraRule, 'camera');
export const checkLayers = named(layersRule, 'show');
export const checkPoint = named(point, 'point');

/** @type {(value: unknown, world: World) => Area} */
export function checkArea(value, world) {
  const { min, max } = named(areaRule, 'area')(value, world);
  for (const axis of /** @type {const} */ (['x', 'y'])) {
    if (max[axis] > min[axis]) continue;
    throw check.outOfRange(
      `area.max.${axis}`,
      `more than area.min.${axis}, ${min[axis]}`,
      max[axis],
    );
  }
  return { min, max };
}

/** By its methods, as the world may come from another copy of the package. @param {World} world */
export function checkWorld(world) {
  if (typeof world?.readPoses !== 'function') throw check.wrongKind('world', 'a World', world);
  if (world.disposed) throw new Error('This world was disposed');
}

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export function contextOf(canvas) {
  if (typeof canvas?.getContext !== 'function') {
    throw check.wrongKind('canvas', 'a <canvas> element or an OffscreenCanvas', canvas);
  }
  const context = /** @type {HTMLCanvasElement} */ (canvas).getContext('2d');
  if (!context) throw new TypeError('canvas must be free for 2D drawing, but has another context');
  return context;
}

/** @type {(background: string | undefined, context: CanvasRenderingContext2D) => void} */
export function checkBackground(background, context) {
  if (background === undefined || isColor(context, background)) return;
  throw check.outOfRange('background', 'a CSS colour', background);
}

/** @param {{ clientX: number, clientY: number }} event */
export function checkPlace(event) {
  if (typeof event !== 'object' || !event) throw check.wrongKind('event', 'a pointer event', event);
  check.number(event.clientX, 'event.clientX');
  check.number(event.clientY, 'event.clientY');
}

/** @type {(body: Body | null, world: World) => void} */
export function checkFollowed(body, world) {
  if (body === null) return;
  if (typeof body?.applyForce !== 'function')
    throw check.wrongKind('follow', 'a body or null', body);
  if (body.removed) throw new Error('follow: this body was removed');
  if (!world.bodies.includes(body)) throw new RangeError('follow is a body of another world');
}
