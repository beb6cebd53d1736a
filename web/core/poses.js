import { number, tagOf, wrongKind } from './checks.js';
import { allocate, c, f32, ok } from './engine.js';

/** @import { Core } from './core.js' */

/** The block that C writes poses to. All worlds share it, and it only grows. */
let block = 0;
let capacity = 0;
/** @type {WeakMap<Core, Float32Array>} Each world's view of it, kept to spare the allocation. */
const views = new WeakMap();

/**
 * @param {Core} core
 * @param {number} blend
 */
function writePoses(core, blend) {
  const { x, y } = core.units.vector;
  return ok(c.carom_world_read_poses(core.live(), 4 * block, capacity, blend, x, y));
}

/** @param {number} count */
function growBlock(count) {
  const roomy = Math.ceil(1.25 * count);
  const larger = allocate(3 * roomy);
  if (block) c.carom_free(4 * block);
  block = larger;
  capacity = roomy;
}

/**
 * @param {Core} core
 * @param {Float32Array | undefined} out
 * @param {number} blend
 */
export function readPoses(core, out, blend) {
  if (out !== undefined && tagOf(out) !== 'Float32Array')
    throw wrongKind('out', 'a Float32Array', out);
  const count = writePoses(core, number(blend, 'blend', 0, 1));
  if (count > capacity) {
    growBlock(count);
    writePoses(core, blend);
  }
  const length = 3 * count;
  const poses = out && out.length >= length ? out : new Float32Array(length);
  if (length) {
    let view = views.get(core);
    // When memory grows, a view's length falls to 0.
    if (view?.length !== length || view.byteOffset !== 4 * block) {
      view = f32.subarray(block, block + length);
      views.set(core, view);
    }
    poses.set(view);
  }
  return poses.length > length ? poses.fill(0, length) : poses;
}
