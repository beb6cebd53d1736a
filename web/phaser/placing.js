// Between a game object's position, origin, scale and containers, and a body at its centre.
import { wrongKind } from '../core/checks.js';
import { apply, compose, IDENTITY, scaled } from '../import/tiled/affine.js';
import { box, polygon } from '../index.js';
import { localBoxOf } from './local-box.js';

/** @import Phaser from 'phaser' */
/** @import { Affine } from '../import/tiled/affine.js' */
/** @import { Box } from './local-box.js' */

/** @typedef {Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform} Placed */

/** Less shear than this is rounding, as Phaser keeps its matrices in single precision. */
export const MAX_SHEAR = 1e-5;

/** @type {(object: Phaser.GameObjects.GameObject, name: string) => Placed} */
export function placed(object, name) {
  const given = /** @type {Placed} */ (object);
  if (typeof given?.getWorldTransformMatrix !== 'function') {
    throw wrongKind(name, 'a game object with a position', object);
  }
  if (!given.scene) throw new Error(`${name} was destroyed`);
  return given;
}

/** @type {(radians: number) => Affine} */
export function rotated(radians) {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { ...IDENTITY, a: cos, b: sin, c: -sin, d: cos };
}

/**
 * The angle of a line once the plane is scaled. A mirror reverses it, and whole turns are kept.
 * @type {(angle: number, scaleX: number, scaleY: number) => number}
 */
function scaledAngle(angle, scaleX, scaleY) {
  const [x, y] = [Math.abs(scaleX), Math.abs(scaleY)];
  const sign = scaleX * scaleY < 0 ? -1 : 1;
  if (x === y) return sign * angle;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return sign * (angle + Math.atan2((y - x) * sin * cos, x * cos * cos + y * sin * sin));
}

/**
 * From a rotation inside a container to an angle in the world.
 * @type {(rotation: number, parent: Placed | null) => number}
 */
export const angleOutside = (rotation, parent) =>
  parent
    ? angleOutside(
        parent.rotation + scaledAngle(rotation, parent.scaleX, parent.scaleY),
        parent.parentContainer,
      )
    : rotation;

/** @type {(angle: number, parent: Placed | null) => number} The reverse of `angleOutside`. */
const rotationInside = (angle, parent) =>
  parent
    ? scaledAngle(
        rotationInside(angle, parent.parentContainer) - parent.rotation,
        parent.scaleY,
        parent.scaleX,
      )
    : angle;

/** @param {Placed} object */
export const worldAngleOf = ({ rotation, parentContainer }) =>
  angleOutside(rotation, parentContainer);

/** @type {(parent: Placed | null) => Affine} From inside a container to the world. */
export const matrixOf = (parent) => parent?.getWorldTransformMatrix() ?? IDENTITY;

/**
 * Where its centre is now, and the box that it covers once it is turned to `angle`.
 * @param {Placed} object
 * @param {Box} part The share of its frame that counts.
 * @param {number} angle
 */
export function boxOf(object, part, angle) {
  const { parentContainer: parent, scaleX, scaleY } = object;
  const local = localBoxOf(object, part);
  const { a, c, d } = compose(
    rotated(-angle),
    matrixOf(parent),
    rotated(rotationInside(angle, parent)),
    scaled(scaleX * local.width, scaleY * local.height),
  );
  return {
    position: apply(object.getWorldTransformMatrix(), local),
    width: Math.abs(a),
    height: Math.abs(d),
    // How far its bottom lies to the right of its top: a stretched container shears what is turned.
    shear: Math.sign(d) * c,
  };
}

/** @param {{ width: number, height: number, shear: number }} size */
export function boxShape({ width, height, shear }) {
  if (Math.abs(shear) <= MAX_SHEAR * height) return box(width, height);
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return polygon(
    corners.map(([x, y]) => ({ x: (x * width + y * shear) / 2, y: (y * height) / 2 })),
  );
}

/**
 * Puts its centre at a point of the world.
 * @param {Placed} object
 * @param {Box} part
 * @param {number} x
 * @param {number} y
 * @param {number | null} angle Null leaves it as it is.
 */
export function place(object, part, x, y, angle) {
  const parent = object.parentContainer;
  const target = parent ? parent.getWorldTransformMatrix().applyInverse(x, y) : { x, y };
  // A container of scale 0, as at the start of a tween, has no place that maps there.
  if (!Number.isFinite(target.x + target.y)) return;
  if (angle !== null) object.rotation = rotationInside(angle, parent);
  const center = localBoxOf(object, part);
  const across = center.x * object.scaleX;
  const down = center.y * object.scaleY;
  const cos = Math.cos(object.rotation);
  const sin = Math.sin(object.rotation);
  object.x = target.x - cos * across + sin * down;
  object.y = target.y - sin * across - cos * down;
}
