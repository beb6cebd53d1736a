import { box, polygon } from 'carom';
import { green, orange, tint, yellow } from '../shared/palette.js';
import { points } from '../shared/points.js';

/** @import { World } from 'carom' */

export const FINISH = 240;
const GORGE = { from: 100, to: 114 };
const LEVEL_PLACES = [0, 55, 107, FINISH];

/**
 * Hills with bumps on them, which fade out around the level places.
 * @param {number} x
 */
function groundHeight(x) {
  const clear = Math.min(...LEVEL_PLACES.map((place) => Math.abs(x - place)));
  const fade = Math.min(1, Math.max(0, (clear - 8) / 16));
  return fade * (2 * Math.sin(x / 7) + 0.6 * Math.sin(x / 2.3) + 0.1 * Math.sin(x * 1.9));
}

/**
 * One concave outline, from the surface down.
 * @param {number} from
 * @param {number} to
 */
function land(from, to) {
  const xs = Array.from({ length: 2 * (to - from) + 1 }, (_, i) => from + i / 2);
  return polygon([
    ...xs.map((x) => ({ x, y: groundHeight(x) })),
    ...points([to, -20], [from, -20]),
  ]);
}

/** @param {World} world */
export function buildTrack(world) {
  const cliffs = [-22, FINISH + 25].map((x) => box(24, 50, { offset: { x, y: 5 } }));
  const ground = world.addBody({
    type: 'static',
    shape: [land(-10, GORGE.from), land(GORGE.to, FINISH + 13), ...cliffs],
    friction: 1,
    style: { fill: green, stroke: green },
  });

  let last = ground;
  for (let x = GORGE.from; x < GORGE.to; x++) {
    const position = { x: x + 0.5, y: -0.12 };
    const plank = world.addBody({
      position,
      shape: box(1, 0.24),
      mass: 15,
      style: { fill: orange },
    });
    world.addJoint({ type: 'revolute', a: last, b: plank, anchor: { x, y: -0.12 } });
    last = plank;
  }
  // A little slack, so that the bridge gives under the car.
  const [anchorA, anchorB] = points([GORGE.to, -0.12], [GORGE.to, -0.12]);
  world.addJoint({
    type: 'distance',
    a: last,
    b: ground,
    anchorA,
    anchorB,
    limit: { min: 0, max: 0.08 },
  });

  for (let i = 0; i < 8; i++) {
    const position = { x: 55 + (i % 2) * 0.62, y: 0.3 + Math.floor(i / 2) * 0.6 };
    world.addBody({ position, shape: box(0.6, 0.6), mass: 2, style: tint(yellow) });
  }
}
