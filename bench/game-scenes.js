// Timed scenes of two things that games lean on: ragdolls, and crowds of characters.
import { escaped, pinning } from './scenes.js';
import { box, capsule, circle, grid, range, seededRandom } from './sim.js';

/** @import { PinParts, Scene, Sim } from './types.js' */

/**
 * A joint that bends within limits, with a motor for its friction and a spring for its tone.
 * @type {(min: number, max: number) => PinParts}
 */
const muscle = (min, max) => ({
  limit: { min, max },
  motor: { speed: 0, maxForce: 0.02 },
  spring: { frequency: 3, dampingRatio: 0.5 },
});

/**
 * Eleven bodies that pass through each other, on ten pins.
 * @param {Sim} sim
 * @param {Sim['pin']} pin
 * @param {{ x: number, y: number, vx: number, group: number }} place Of its hips.
 */
function ragdoll(sim, pin, { x, y, ...options }) {
  const hips = sim.add(capsule(0.1, 0.14), x, y, options);
  const chest = sim.add(capsule(0.25, 0.15), x, y + 0.35, options);
  const head = sim.add(circle(0.12), x, y + 0.75, options);
  pin(hips, chest, x, y + 0.15, muscle(-0.5, 0.3));
  pin(chest, head, x, y + 0.62, muscle(-0.6, 0.6));
  /** @type {(root: unknown, dx: number, dy: number, length: number) => unknown[]} */
  const limb = (root, dx, dy, length) => {
    const [upper, lower] = [0.5, 1.5].map((along) =>
      sim.add(capsule(length - 0.1, 0.06), x + dx, y + dy - along * length, options),
    );
    pin(root, upper, x + dx, y + dy, muscle(-1, 1));
    pin(upper, lower, x + dx, y + dy - length, muscle(-1.5, 0.1));
    return [upper, lower];
  };
  const limbs = [-1, 1].flatMap((side) => [
    ...limb(chest, 0.2 * side, 0.55, 0.3),
    ...limb(hips, 0.08 * side, -0.1, 0.42),
  ]);
  return [hips, chest, head, ...limbs];
}

/** @type {Record<string, Scene>} */
export const scenes = {
  ragdolls: {
    about:
      '200 ragdolls with limits, motors and springs, raining on tiles; flaw: mean gap of a pin in m, plus bodies under the tiles',
    world: { sleep: true },
    steps: 500,
    maxFlaw: 0.005,
    build(sim) {
      const random = seededRandom(10);
      const { pin, meanGap } = pinning(sim);
      grid(160, 2, (x, y) => sim.fixed(box(0.5, 0.5), 0.5 * x - 40, -0.25 - 0.5 * y));
      /** @type {unknown[]} */
      const bodies = [];
      /** @param {number} frame */
      const tick = (frame) => {
        if (frame % 40 || frame >= 400) return;
        for (const i of range(20)) {
          const x = 2 * i - 19 + random(-0.5, 0.5);
          // Group -1 is the ghosts'.
          const group = -2 - bodies.length;
          bodies.push(...ragdoll(sim, pin, { x, y: 8, vx: random(-1, 1), group }));
        }
      };
      const flaw = () => meanGap() + bodies.filter((body) => !(sim.state(body).y > -0.5)).length;
      return { bodies, tick, flaw };
    },
  },
  crowd: {
    about:
      '200 characters, seen from above, that press towards one point; flaw: those that end over 12 m from it',
    world: { gravity: 0 },
    steps: 400,
    maxFlaw: 0,
    build(sim) {
      const { walker } = sim;
      if (!walker) throw new Error('This engine has no walkers');
      const walkers = grid(20, 10, (x, y) => walker(1.5 * (x - 9.5), 2.5 * (y - 4.5), 0.6, 1.2));
      const tick = () => {
        for (const { body, steer } of walkers) {
          const { x, y } = sim.state(body);
          const rate = -3 / Math.max(Math.hypot(x, y), 0.1);
          steer(rate * x, rate * y);
        }
      };
      const bodies = walkers.map(({ body }) => body);
      return { bodies, tick, flaw: escaped(sim, bodies, 12) };
    },
  },
};
