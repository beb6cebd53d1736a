import { dot, flag, line } from '../common/paint.js';
import { green, pink, yellow } from '../common/palette.js';
import { CELLS } from './level.js';

/** @import { Vec2 } from 'carom' */

/** @type {Record<string, [number, number] | undefined>} The height of a cell's two top corners. */
const TOPS = { '#': [0.5, 0.5], '<': [-0.5, 0.5], '>': [0.5, -0.5] };

const grass = CELLS.flatMap(({ symbol, above = '#', position: { x, y } }) => {
  const top = TOPS[symbol];
  if (!top || TOPS[above]) return [];
  return [top.map((height, side) => ({ x: x - 0.5 + side, y: y + height - 0.06 }))];
});
const flags = CELLS.filter(({ symbol }) => symbol === 'F');

/**
 * What the view does not draw by itself.
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<import('./game.js').createGame>} game
 * @param {Vec2} hero Where the hero is drawn in this frame.
 */
export function drawScenery(context, { world, coins, facing, won, hero: { height } }, hero) {
  for (const edge of grass) line(context, edge, green, 0.22);
  for (const { x, y } of coins) {
    const center = { x, y: y + 0.06 * Math.sin(4 * world.time + x) };
    dot(context, center, 0.28, '#d9921a');
    dot(context, center, 0.21, yellow);
  }
  for (const { position } of flags)
    flag(context, { x: position.x, y: position.y - 0.5 }, won ? green : pink);
  for (const side of [-0.13, 0.13]) {
    const eye = { x: hero.x + side + 0.1 * facing, y: hero.y + height / 2 - 0.37 };
    dot(context, eye, 0.1, 'white');
    dot(context, { x: eye.x + 0.03 * facing, y: eye.y }, 0.05, '#1d2430');
  }
}
