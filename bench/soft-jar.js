// The jar of jellies that soft bodies are timed on: discs of 0.25 m in staggered rows.
import { box, circle } from 'carom';
import { drawing, range } from './sim.js';

/** @import { World } from 'carom' */

export const RADIUS = 0.25;
export const JELLY = { density: 1000, modulus: 2e5, poissonRatio: 0.45, friction: 0.3 };

/**
 * Its walls, and where each jelly starts.
 * @param {number} count
 */
export function planJar(count, seed = 1) {
  const { random } = drawing(seed);
  const columns = Math.round(Math.sqrt(count / 2));
  const width = 0.6 * columns + 0.2;
  const walls = [
    { x: width / 2, y: -0.5, width: width + 2, height: 1 },
    { x: -0.5, y: 29.5, width: 1, height: 61 },
    { x: width + 0.5, y: 29.5, width: 1, height: 61 },
  ];
  const jellies = range(count).map((i) => {
    const row = Math.floor(i / columns);
    const x = 0.32 + 0.6 * (i % columns) + 0.15 * (row % 2) + random(-0.02, 0.02);
    return { x, y: 0.5 + 0.6 * row, angle: random() };
  });
  return { walls, jellies };
}

/**
 * @param {World} world
 * @param {number} count
 */
export function fillJar(world, count, seed = 1) {
  const { walls, jellies } = planJar(count, seed);
  for (const { x, y, width, height } of walls) {
    const { friction } = JELLY;
    world.addBody({ type: 'static', position: { x, y }, shape: box(width, height), friction });
  }
  for (const { x, y, angle } of jellies) {
    world.addSoftBody({ shape: circle(RADIUS), position: { x, y }, angle, ...JELLY });
  }
  return world;
}
