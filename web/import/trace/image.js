import { integer, outOfRange, wrongKind } from '../../core/checks.js';
import { METRES } from '../../core/units.js';
import { contours } from '../../generated/libraries/index.js';
import { imageOptions } from './options.js';
import { polygonsOf } from './polygons.js';

/** @import { ShapeOptions, Vec2 } from '../../api.js' */
/** @import { TraceOptions } from './options.js' */

const MAX_PIXELS = 4096 * 4096;
/** Finding which outline each hole is in takes time with the square of this. */
const MAX_EDGES = 100_000;

/**
 * 1 for each solid pixel, and 0 for the others.
 * @param {{ width: number, height: number, data: ArrayLike<number> }} image
 * @param {number} alpha
 */
function maskOf(image, alpha) {
  if (typeof image?.data?.length !== 'number') {
    throw wrongKind('image', '{ width, height, data }, as getImageData() gives', image);
  }
  const width = integer(1, MAX_PIXELS)(image.width, 'image.width', METRES);
  const height = integer(1, MAX_PIXELS)(image.height, 'image.height', METRES);
  const { data } = image;
  const count = width * height;
  if (count > MAX_PIXELS) throw outOfRange("image's pixels", `at most ${MAX_PIXELS}`, count);
  if (data.length !== 4 * count) {
    throw outOfRange('image.data.length', `${4 * count}, four values for each pixel`, data.length);
  }
  const mask = new Uint8Array(count);
  let edges = 0;
  for (let i = 0; i < count; i++) {
    mask[i] = Number(data[4 * i + 3] >= alpha);
    if (i % width && mask[i] !== mask[i - 1]) edges++;
    if (i >= width && mask[i] !== mask[i - width]) edges++;
  }
  if (edges > MAX_EDGES) {
    throw new RangeError(
      `The image's outline is ${edges} pixels long, and the limit is ${MAX_EDGES}`,
    );
  }
  return mask;
}

/**
 * A contour joins the middles of pixels' edges, and so cuts off the corners of a crate. This gives
 * the corners at which it turns.
 * @param {number[][]} contour Its last point repeats its first.
 * @returns {Vec2[]}
 */
const cornersOf = (contour) =>
  contour.slice(1).flatMap(([x, y], i) => {
    const [lastX, lastY] = contour[i];
    if (x === lastX || y === lastY) return [];
    return Number.isInteger(x) ? { x, y: lastY } : { x: lastX, y };
  });

/**
 * The polygons that a sprite's solid pixels cover, in pixels from its top left corner, y down.
 * @param {{ width: number, height: number, data: ArrayLike<number> }} image RGBA, as an ImageData.
 * @param {TraceOptions & { alpha?: number }} [options] `alpha` is the least that is solid, from 0
 *   to 255; 128.
 * @returns {ShapeOptions[]} A body's `shape`. Empty if the image is clear.
 */
export function traceImage(image, options = {}) {
  const { alpha = 128, ...given } = imageOptions(options);
  const mask = /** @type {number[]} */ (/** @type {unknown} */ (maskOf(image, alpha)));
  const { coordinates } = contours()
    .size([image.width, image.height])
    .smooth(false)
    .contour(mask, 0.5);
  return polygonsOf(coordinates.flat().map(cornersOf), { tolerance: 1, ...given });
}
