import { box, polygon } from 'carom';
import { earth, orange, tint, yellow } from '../common/palette.js';
import { points } from '../common/points.js';

/** @import { World } from 'carom' */

export const FINISH = 240;
const GORGE = { from: 100, to: 114 };
const LEVEL_PLACES = [0, 107, FINISH];

/**
 * Hills with bumps on them, which fade out around the level places.
 * @param {number} x
 */
function groundHeight(x) {
  const clear = Math.min(...LEVEL_PLACES.map((place) => Math.abs(x - place)));
  const fade = x < 0 || x > FINISH ? 0 : Math.min(1, Math.max(0, (clear - 8) / 16));
  return fade * (2 * Math.sin(x / 7) + 0.45 * Math.sin(x / 2.3) + 0.1 * Math.sin(x * 1.9));
}

/** The surface on each side of the gorge. */
export const BANKS = [
  [-30, GORGE.from],
  [GORGE.to, FINISH + 30],
].map(([from, to]) =>
  Array.from({ length: 2 * (to - from) + 1 }, (_, i) => ({
    x: from + i / 2,
    y: groundHeight(from + i / 2),
  })),
);

/**
 * One concave outline, from the surface down.
 * @param {import('carom').Vec2[]} bank
 */
const land = (bank) =>
  polygon([...bank, ...points([bank[bank.length - 1].x, -20], [bank[0].x, -20])]);

/** @param {World} world */
export function buildTrack(world) {
  const cliffs = [-42, FINISH + 42].map((x) => box(24, 50, { offset: { x, y: 5 } }));
  const ground = world.addBody({
    type: 'static',
    shape: [...BANKS.map(land), ...cliffs],
    friction: 1,
    style: { fill: earth },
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

  for (let i = 0; i < 21; i++) {
    const position = { x: FINISH + 5 + (i % 3) * 0.62, y: 0.3 + Math.floor(i / 3) * 0.6 };
    world.addBody({ position, shape: box(0.6, 0.6), mass: 0.5, style: tint(yellow) });
  }
}
