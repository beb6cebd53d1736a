import { box, capsule, circle, polygon } from 'carom';
import { points } from '../common/points.js';

/** @import { Body, Vec2, World } from 'carom' */

export const WIDTH = 56;
export const START = { x: 2, y: 1 };
export const FLAG = { x: 52, y: 0 };
export const GEMS = points([7, -2], [26.5, 3.2], [41, 1]);
/** Where the rope hangs from, just inside the floating rock. */
const HOOK = { x: 24, y: 8.1 };
const LINKS = 11;
const LINK = 0.6;

const ART = {
  crate: { image: new URL('./art/crate.svg', import.meta.url).href },
  melon: { image: new URL('./art/melon.svg', import.meta.url).href },
  pole: { image: new URL('./art/pole.svg', import.meta.url).href },
};

/** Rolling ground, from right to left. @type {(from: number, to: number) => Vec2[]} */
const meadow = (from, to) =>
  Array.from({ length: 4 * (from - to) + 1 }, (_, i) => {
    const x = from - i / 4;
    return { x, y: 0.25 * Math.sin(((x - to) / (from - to)) * 2 * Math.PI) ** 2 };
  });

/** The outlines of the earth, anticlockwise. */
export const EARTH = [
  [...points([-6, -7], [18, -7], [19.6, -3], [20, 0]), ...meadow(10, 4), ...points([-6, 0])],
  [
    ...points([30, -7], [WIDTH + 6, -7], [WIDTH + 6, 0]),
    ...meadow(50, 45),
    ...points([44, 4], [43.5, 8], [42, 9.2], [39.5, 9], [38.2, 7.5], [38.4, 3], [38, 0]),
    ...meadow(36, 30),
    ...points([28, 0], [28.4, -3]),
  ],
  points([23, 8.2], [24, 7.9], [25.2, 8.3], [26.5, 9.6], [25, 10], [22.8, 10], [21.5, 9.5]),
];

/**
 * Builds all but the rope, and returns the terrain.
 * @param {World} world
 */
export function buildLevel(world) {
  const shape = EARTH.map((outline) => polygon(outline));
  // It touches nothing, and shows behind the craters.
  world.addBody({ type: 'static', shape, mask: 0, style: { fill: '#4a3526' } });
  const terrain = world.addBody({
    type: 'static',
    shape,
    style: { fill: '#9a7355' },
    data: 'earth',
  });

  // Steel cannot be blasted, so there is always somewhere to start again.
  const steel = /** @type {const} */ ({ type: 'static', style: { fill: '#7c889c' } });
  for (const { x } of [START, FLAG])
    world.addBody({ ...steel, position: { x, y: -0.1 }, shape: box(2.5, 0.3) });
  for (const x of [-0.5, WIDTH + 0.5]) {
    world.addBody({
      type: 'static',
      position: { x, y: 10 },
      shape: box(1, 60),
      style: { hidden: true },
    });
  }

  const pole = world.addBody({
    position: { x: 14, y: 3.5 },
    shape: box(0.7, 7),
    style: ART.pole,
    data: 'loose',
  });
  world.addJoint({ type: 'weld', a: terrain, b: pole, anchor: { x: 14, y: 0 } });
  for (const position of points([10.6, 0.5], [11.7, 0.5], [11.15, 1.5], [36.8, 0.5])) {
    world.addBody({ position, shape: box(1, 1), style: ART.crate, data: 'loose' });
  }
  for (const position of points([11.15, 2.5], [33, 0.5], [36.8, 1.5])) {
    world.addBody({
      position,
      shape: circle(0.5),
      rollingResistance: 0.2,
      style: ART.melon,
      data: 'loose',
    });
  }
  return terrain;
}

/**
 * @param {World} world
 * @param {Body | null} rock What it is tied to. With null, that is the world.
 * @returns {Body[]} Its links, from the top.
 */
export function hangRope(world, rock) {
  let above = rock;
  return Array.from({ length: LINKS }, (_, i) => {
    const anchor = { x: HOOK.x, y: HOOK.y - i * LINK };
    const link = world.addBody({
      position: { x: anchor.x, y: anchor.y - LINK / 2 },
      shape: capsule(LINK, 0.06),
      mass: 0.15,
      linearDamping: 0.3,
      // It passes through everything, so that it can be caught anywhere.
      mask: 0,
      style: { fill: '#c99a52' },
    });
    world.addJoint({ type: 'revolute', a: link, b: above ?? undefined, anchor });
    above = link;
    return link;
  });
}
