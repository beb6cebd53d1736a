// A tile layer's data, in any of its encodings, as rows of global tile IDs.
import { array, oneOf, string } from '../../core/checks.js';
import { MAX_TILES } from '../../generated/layout.js';
import { within } from './faults.js';
import { amount, records, whole } from './fields.js';
import { MAX_GID } from './gid.js';
import { parsed } from './properties.js';
import { unpack } from './unpack.js';

/** @import { Fields } from './tmx.js' */

/** @typedef {{ x: number, y: number, width: number, height: number }} Bounds In cells. */
/** @typedef {{ x: number, y: number, rows: number[][] }} Grid `x` and `y` are its first cell's. */

/** Of all the solid layers together, as a small file can name any number of large ones. */
const MAX_MAP_CELLS = 4 * MAX_TILES;

const encodingRule = oneOf(['csv', 'base64']);
const compressionRule = oneOf(/** @type {const} */ (['gzip', 'zlib', 'zstd']));

/** @param {string} text */
function decodeBase64(text) {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch (cause) {
    throw new SyntaxError('its data is not base64', { cause });
  }
}

/**
 * @param {unknown} data
 * @param {Fields} layer
 * @param {number} count
 * @returns {unknown[]}
 */
function decode(data, { encoding, compression }, count) {
  if (encodingRule(encoding ?? 'csv', 'encoding') === 'csv') {
    if (typeof data !== 'string') return array(data, 'data');
    return data.replace(/,\s*$/, '').split(',').map(parsed);
  }
  const packed = decodeBase64(string(data, 'data'));
  const bytes = compression
    ? unpack(packed, compressionRule(compression, 'compression'), 4 * count)
    : packed;
  if (bytes.length % 4) throw new RangeError('its data ends in the middle of a cell');
  const view = new DataView(bytes.buffer);
  return Array.from({ length: bytes.length / 4 }, (_, i) => view.getUint32(4 * i, true));
}

/** @param {Bounds} bounds */
const countOf = ({ width, height }) => width * height;

/** @type {(fields: Fields) => Bounds & { data: unknown }} */
function readChunk({ x = 0, y = 0, width, height, data }) {
  const chunk = {
    x: whole(x, 'x', -(2 ** 31)),
    y: whole(y, 'y', -(2 ** 31)),
    width: whole(width, 'width', 1),
    height: whole(height, 'height', 1),
    data,
  };
  if (countOf(chunk) <= MAX_TILES) return chunk;
  throw new RangeError(`it has ${width} by ${height} cells, and the limit is ${MAX_TILES}`);
}

/**
 * It takes in the map's origin, so that columns and rows are Tiled's own where none is negative.
 * @param {Bounds[]} chunks
 * @returns {Bounds}
 */
function boundsAround(chunks) {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { x, y, width, height } of chunks) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * Plans a layer's grids without unpacking anything: one, or one for each chunk if they lie too far
 * apart for that.
 * @param {Fields} layer
 * @param {Fields} map
 */
export function planGrids(layer, map) {
  const { width, height, data } = layer;
  // An infinite layer with no tiles has no chunks, and in XML an empty <data>.
  const isBlank = Number(map.infinite) && !String(data ?? '').trim();
  const given = layer.chunks ?? (isBlank ? [] : [{ width, height, data }]);
  const chunks = records(given, 'chunks').map(readChunk);
  const page = {
    x: 0,
    y: 0,
    width: whole(map.width ?? 1, 'width', 0),
    height: whole(map.height ?? 1, 'height', 0),
  };
  const bounds = boundsAround([page, ...chunks]);
  if (countOf(bounds) > 0 && countOf(bounds) <= MAX_TILES) return [{ bounds, chunks }];
  return chunks.map((chunk) => ({ bounds: chunk, chunks: [chunk] }));
}

/** @typedef {ReturnType<typeof planGrids>[number]} Plan */

/** @param {Plan[]} plans Those of a whole map. */
export function checkCellCount(plans) {
  /** @param {Bounds[]} list */
  const total = (list) => list.reduce((sum, bounds) => sum + countOf(bounds), 0);
  // Chunks that overlap hold more than their bounds.
  const count = plans.reduce(
    (sum, plan) => sum + Math.max(countOf(plan.bounds), total(plan.chunks)),
    0,
  );
  if (count <= MAX_MAP_CELLS) return;
  throw new RangeError(`its solid layers have ${count} cells, and the limit is ${MAX_MAP_CELLS}`);
}

/**
 * @param {Plan} plan
 * @param {Fields} layer
 * @returns {Grid}
 */
export function readGrid({ bounds, chunks }, layer) {
  const rows = Array.from({ length: bounds.height }, () => Array(bounds.width).fill(0));
  for (const { x, y, width, height, data } of chunks) {
    const copy = () => {
      const cells = decode(data, layer, width * height);
      if (cells.length !== width * height) {
        throw new RangeError(`its data has ${cells.length} cells, not ${width} by ${height}`);
      }
      for (let i = 0; i < cells.length; i++) {
        const [column, row, gid] = [x + (i % width), y + Math.floor(i / width), cells[i]];
        if (typeof gid !== 'number' || gid !== gid >>> 0)
          whole(gid, `cell ${column}, ${row}`, 0, MAX_GID);
        rows[row - bounds.y][column - bounds.x] = gid;
      }
    };
    if (layer.chunks) within(`chunk ${x}, ${y}`, copy);
    else copy();
  }
  return { x: bounds.x, y: bounds.y, rows };
}

/**
 * Drops the empty cells by which chunks pass the map's right and bottom edges, so that an infinite
 * map gives the same world as its finite form.
 * @param {Grid} grid
 * @param {Fields} map
 * @returns {Grid}
 */
export function trimmed({ x, y, rows }, map) {
  const used = rows.map((row) => row.findLastIndex(Boolean) + 1);
  const width = used.reduce((a, b) => Math.max(a, b), Math.max(amount(map, 'width') - x, 1));
  const height = Math.max(used.findLastIndex(Boolean) + 1, amount(map, 'height') - y, 1);
  return { x, y, rows: rows.slice(0, height).map((row) => row.slice(0, width)) };
}
