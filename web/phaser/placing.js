// Between a game object's position, origin, scale and containers, and a body at its centre.
import { wrongKind } from '../core/checks.js';

/** @import Phaser from 'phaser' */
/** @import { Vec2 } from '../api.js' */

/**
 * Not every kind has a size and an origin: a Graphics has neither.
 * @typedef {Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform
 *   & { width?: number, height?: number, originX?: number, originY?: number }} Placed
 */

/** @type {(object: Phaser.GameObjects.GameObject, name: string) => Placed} */
export function placed(object, name) {
  const given = /** @type {Placed} */ (object);
  if (typeof given?.getWorldTransformMatrix !== 'function') {
    throw wrongKind(name, 'a game object with a position', object);
  }
  if (!given.scene) throw new Error(`${name} was destroyed`);
  return given;
}

/** @type {(object: Placed) => number} */
export const worldAngleOf = ({ rotation, parentContainer }) =>
  rotation + (parentContainer ? worldAngleOf(parentContainer) : 0);

/**
 * From its position to its centre, before it is scaled and turned.
 * @type {(object: Placed) => Vec2}
 */
const centerOf = ({ width = 0, height = 0, originX = 0.5, originY = 0.5 }) => ({
  x: (0.5 - originX) * width,
  y: (0.5 - originY) * height,
});

/**
 * The box that it covers in the world.
 * @param {Placed} object
 */
export function boxOf(object) {
  const matrix = object.getWorldTransformMatrix();
  const { x, y } = centerOf(object);
  return {
    position: { x: matrix.getX(x, y), y: matrix.getY(x, y) },
    width: (object.width ?? 0) * Math.hypot(matrix.a, matrix.b),
    height: (object.height ?? 0) * Math.hypot(matrix.c, matrix.d),
  };
}

/**
 * Puts its centre at a point of the world.
 * @param {Placed} object
 * @param {number} x
 * @param {number} y
 * @param {number | null} angle Null leaves it as it is.
 */
export function place(object, x, y, angle) {
  const parent = object.parentContainer;
  if (angle !== null) object.rotation = angle - (parent ? worldAngleOf(parent) : 0);
  const target = parent ? parent.getWorldTransformMatrix().applyInverse(x, y) : { x, y };
  const center = centerOf(object);
  const across = center.x * object.scaleX;
  const down = center.y * object.scaleY;
  const cos = Math.cos(object.rotation);
  const sin = Math.sin(object.rotation);
  object.x = target.x - cos * across + sin * down;
  object.y = target.y - sin * across - cos * down;
}
