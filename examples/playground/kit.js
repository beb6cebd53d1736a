// What the scenes share. Each is shown from x = -8 to 8, and from y = -0.5 to 9.5.

import { box } from 'carom';

export { dot, line } from '../common/paint.js';
export * from '../common/palette.js';
export { points, ring } from '../common/points.js';

/** @import { Surface, Vec2, World } from 'carom' */

/**
 * @typedef {object} Page What the playground offers a scene.
 * @property {(text: string) => void} say Writes the status line.
 * @property {(listener: (context: CanvasRenderingContext2D) => void) => void} onDraw
 * @property {(listener: (point: Vec2) => void) => void} onTap
 * @property {Vec2} pointer Where it was last seen.
 * @property {() => () => import('../common/controls.js').Input} useControls Shows the arrow pad.
 */

/** @typedef {(world: World, page: Page) => void} Build */

/**
 * @param {number} x
 * @param {number} y
 */
export const at = (x, y) => ({ x, y });

/**
 * A floor at y = 0, and a tall wall just out of sight on each side.
 * @param {World} world
 * @param {Surface} [surface]
 */
export function addRoom(world, surface) {
  const walls = [-8.6, 8.6].map((x) => box(1, 100, { offset: at(x, 50) }));
  const floor = box(18.2, 1, { offset: at(0, -0.5) });
  return world.addBody({ type: 'static', name: 'room', shape: [floor, ...walls], ...surface });
}

/**
 * Calls `action` before the next step, and then at intervals of the world's own time.
 * @param {World} world
 * @param {number} seconds
 * @param {(count: number) => void} action
 */
export function every(world, seconds, action) {
  let count = 0;
  world.on('beforeStep', () => {
    if (world.time >= count * seconds) action(count++);
  });
}

/**
 * A block of boxes, or with `taper` a pyramid.
 * @param {World} world
 * @param {{ x: number, columns: number, rows: number, size: number, taper?: boolean }} layout
 */
export function addStack(world, { x, columns, rows, size, taper }) {
  const boxes = [];
  for (let row = 0; row < rows; row++) {
    const count = taper ? columns - row : columns;
    for (let i = 0; i < count; i++) {
      const position = at(x + (i - (count - 1) / 2) * size * 1.02, (row + 0.5) * size);
      boxes.push(world.addBody({ position, shape: box(size, size) }));
    }
  }
  return boxes;
}

/**
 * A caption: a labelled body that nothing can touch.
 * @param {World} world
 * @param {Vec2} position
 * @param {string} label
 */
export function addLabel(world, position, label) {
  const shape = box(2.2, 0.7, { cornerRadius: 0.35 });
  world.addBody({ type: 'static', position, shape, mask: 0, style: { label } });
}
