import { dot, flag, line } from '../common/paint.js';
import { orange, teal, yellow } from '../common/palette.js';
import { points } from '../common/points.js';
import { seededRandom } from '../common/random.js';
import { EARTH, FLAG } from './level.js';
import { CRATER } from './tools.js';

/** @import { Body, Vec2 } from 'carom' */
/** @import { Quarry } from './game.js' */

const PIXELS = 40; // a metre, in the terrain's picture
const FADE = 0.3; // seconds
const STRATA = ['#9a7355', '#a67f5e', '#8f694c', '#a07858'];

/**
 * Gives the terrain a picture. The view draws only what is left of it, so craters have no grass.
 * @param {Body} terrain
 */
export function paintEarth(terrain) {
  const corners = EARTH.flat();
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, bottom, top] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: (right - left) * PIXELS, height: (top - bottom) * PIXELS });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.setTransform(PIXELS, 0, 0, -PIXELS, -left * PIXELS, top * PIXELS);
  for (let layer = 0, y = top; y > bottom - 1; layer++, y -= 1.1) {
    const wave = Array.from({ length: right - left + 1 }, (_, i) => ({
      x: left + i,
      y: y + 0.25 * Math.sin(0.4 * i + 2 * layer),
    }));
    line(context, wave, STRATA[layer % STRATA.length], 1.8);
  }
  const random = seededRandom(3);
  for (let i = 0; i < 700; i++) {
    dot(context, { x: random(left, right), y: random(bottom, top) }, random(0.04, 0.13), '#0002');
  }
  for (const outline of EARTH) {
    outline.forEach((to, i) => {
      const from = outline.at(i - 1) ?? to;
      if (from.x - to.x > Math.abs(to.y - from.y)) line(context, [from, to], '#6cbb5a', 0.55);
    });
  }
  terrain.style.image = canvas.toDataURL();
  terrain.imageBox = { x: left, y: bottom, width: right - left, height: top - bottom };
}

/** @type {(context: CanvasRenderingContext2D, at: Vec2, facing: number) => void} */
function drawHero(context, { x, y }, facing) {
  line(context, points([x, y - 0.3], [x, y + 0.05]), '#4c8df6', 0.6);
  dot(context, { x, y: y + 0.3 }, 0.27, '#ffd9b0');
  line(context, points([x - 0.17, y + 0.5], [x + 0.17, y + 0.5]), yellow, 0.24);
  dot(context, { x: x + 0.27 * facing, y: y + 0.5 }, 0.08, 'white');
  dot(context, { x: x + 0.13 * facing, y: y + 0.26 }, 0.045, '#1d2430');
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Quarry} game
 * @param {Vec2} hero
 */
export function drawScenery(context, { world, gems, marks, facing }, hero) {
  flag(context, FLAG, orange);
  for (const { x, y } of gems) {
    const gem = points(
      [x, y - 0.35],
      [x + 0.3, y + 0.1],
      [x + 0.15, y + 0.3],
      [x - 0.15, y + 0.3],
      [x - 0.3, y + 0.1],
      [x, y - 0.35],
    );
    line(context, gem, 'white', 0.1);
    context.fillStyle = teal;
    context.fill();
  }
  drawHero(context, hero, facing);
  for (const { from, to, time } of marks) {
    const age = (world.time - time) / FADE;
    context.globalAlpha = Math.max(1 - age, 0);
    if (from === to) dot(context, from, CRATER * (1 + age / 3), yellow);
    else line(context, [from, to], 'white', 0.1);
  }
  context.globalAlpha = 1;
}
