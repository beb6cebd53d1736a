// Where Phaser draws each kind of game object, before the object's scale and rotation.

/** @import Phaser from 'phaser' */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box `x` and `y` are its centre. */

/**
 * The members that only some kinds have. A Graphics has neither a size nor an origin.
 * @typedef {Phaser.GameObjects.GameObject & Partial<
 *   Pick<Phaser.GameObjects.Image, 'width' | 'height' | 'displayOriginX' | 'displayOriginY' | 'frame'
 *     | 'flipX' | 'flipY' | 'isCropped'> & { _crop: Box }>} Drawn
 */

/** @type {Box} */
const WHOLE = { x: 0.5, y: 0.5, width: 1, height: 1 };

/** @type {(left: number, top: number, right: number, bottom: number) => Box} */
const between = (left, top, right, bottom) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
});

/**
 * @param {ArrayLike<number>} path x and y by turns.
 * @param {Drawn} origin
 */
function around(path, { displayOriginX: x = 0, displayOriginY: y = 0 }) {
  let [left, top, right, bottom] = [path[0], path[1], path[0], path[1]];
  for (let i = 2; i < path.length; i += 2) {
    [left, right] = [Math.min(left, path[i]), Math.max(right, path[i])];
    [top, bottom] = [Math.min(top, path[i + 1]), Math.max(bottom, path[i + 1])];
  }
  return between(left - x, top - y, right - x, bottom - y);
}

/** @param {Phaser.GameObjects.Shape} shape */
const pathBox = (shape) => around(shape.pathData, shape);

/** @param {Phaser.GameObjects.BitmapText} text Its `width` and `height` are scaled already. */
function bitmapTextBox(text) {
  const { width, height } = text.getTextBounds().local;
  return { x: (0.5 - text.originX) * width, y: (0.5 - text.originY) * height, width, height };
}

/** @param {Phaser.GameObjects.IsoBox & { isReversed?: boolean }} solid It has no origin. */
function isoBox({ type, width, height, projection, isReversed }) {
  const depth = width / projection;
  const top = type === 'IsoBox' || isReversed ? -depth - height : Math.min(depth - height, 0);
  return between(-width / 2, top, width / 2, depth);
}

/** @type {Record<string, (object: never) => Box>} The kinds whose size does not say where they are. */
const BOXES = {
  BitmapText: bitmapTextBox,
  DynamicBitmapText: bitmapTextBox,
  Polygon: pathBox,
  Triangle: pathBox,
  IsoBox: isoBox,
  IsoTriangle: isoBox,
  /** @param {Phaser.GameObjects.Curve & { _curveBounds: Phaser.Geom.Rectangle }} curve */
  Curve(curve) {
    const { x, y, width, height } = pathBox(curve);
    return { x: x - curve._curveBounds.x, y: y - curve._curveBounds.y, width, height };
  },
  /** @param {Phaser.GameObjects.Star} star */
  Star: (star) => around([0, 0, 2 * star.outerRadius, 2 * star.outerRadius], star),
  /** @param {Phaser.GameObjects.Line} line */
  Line(line) {
    const { x1, y1, x2, y2 } = line.geom;
    const { x, y, width, height } = around([x1, y1, x2, y2], line);
    // Phaser gives a level or upright line a size of 1 across.
    return { x, y, width: Math.max(width, 1), height: Math.max(height, 1) };
  },
  /** @param {Phaser.GameObjects.Rope} rope It has no origin, and flips only its texture. */
  Rope(rope) {
    if (rope.dirty) rope.updateVertices();
    return around(rope.vertices, /** @type {Drawn} */ ({}));
  },
};

/** These are drawn at the size of their frame, whatever their `width` and `height`. */
const FRAMED = new Set(['Image', 'Sprite', 'RenderTexture']);

/**
 * What a crop leaves of the object, in shares of its width and height. It is read once, so that a
 * crop that reveals an object bit by bit does not slide it about.
 * @param {Drawn} object
 * @returns {Box}
 */
export function uncroppedPartOf({ isCropped, _crop: crop, frame }) {
  if (!isCropped || !frame || !crop?.width || !crop.height) return WHOLE;
  const { x, y, width, height } = crop;
  const { realWidth, realHeight } = frame;
  return between(x / realWidth, y / realHeight, (x + width) / realWidth, (y + height) / realHeight);
}

/**
 * @param {Drawn} object
 * @param {Box} part
 * @returns {Box} From the object's position.
 */
export function localBoxOf(object, part) {
  const special = BOXES[object.type];
  if (special) return special(/** @type {never} */ (object));
  const { width = 0, height = 0, displayOriginX = width / 2, displayOriginY = height / 2 } = object;
  const frame = FRAMED.has(object.type) ? object.frame : undefined;
  const pivots = frame?.customPivot;
  return {
    x: centerAlong(frame?.realWidth ?? width, displayOriginX, part.x, object.flipX, pivots),
    y: centerAlong(frame?.realHeight ?? height, displayOriginY, part.y, object.flipY, pivots),
    width: part.width * width,
    height: part.height * height,
  };
}

/**
 * A flip turns a picture over in its place, or about the pivot that an atlas gave it.
 * @type {(length: number, origin: number, share: number, flips?: boolean, pivots?: boolean) => number}
 */
function centerAlong(length, origin, share, flips, pivots) {
  if (!flips) return share * length - origin;
  return pivots ? origin - share * length : (1 - share) * length - origin;
}
