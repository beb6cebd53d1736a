// Timed scenes drawn at random from what games mix: sizes, densities, bounce, joints, and something
// that stirs. An engine cannot be tuned to scenes that are drawn afresh.
import { assorted, escaped } from './scenes.js';
import { box, capsule, circle, drawing, grid, range, room, seededRandom } from './sim.js';

/** @import { BodyOptions, Scene, Sim } from './types.js' */

/**
 * @param {Sim} sim
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {Partial<BodyOptions>} options
 */
function doll(sim, x, y, size, options) {
  const trunk = sim.add(box(0.6 * size, 0.9 * size), x, y, options);
  const limbs = grid(2, 2, (right, upper) => {
    const [dx, dy] = [(right ? 0.4 : -0.4) * size, (upper ? 0.45 : -0.45) * size];
    const limb = sim.add(capsule(0.6 * size, 0.1 * size), x + dx, y + dy, options);
    sim.pin(trunk, limb, x + 0.8 * dx, y + 0.5 * dy, { limit: { min: -0.7, max: 0.7 } });
    return limb;
  });
  return [trunk, ...limbs];
}

/**
 * @param {number} seed
 * @returns {Scene}
 */
export function drawScene(seed) {
  const { pick } = drawing(seed);
  const count = pick(400, 800, 1500, 2500);
  const large = pick(1, 3, 8);
  const dense = pick(1, 1, 10);
  const bounce = pick(0, 0.1, 0.3, 0.6);
  const jointed = pick(false, false, true);
  const stir = pick('nothing', 'paddle', 'motor', 'cannon', 'shots');
  const columns = Math.round(1.6 * Math.sqrt(count));
  const width = 0.6 * columns + 1;
  const height = 1.5 * width + 10;
  return {
    about: `${count} bodies, a few ${large} times as large and ${dense} times as dense, bounce ${bounce}${jointed ? ', dolls' : ''}, stirred by ${stir}`,
    world: { sleep: true },
    steps: 300,
    maxFlaw: 0,
    build(sim) {
      const random = seededRandom(seed);
      const surface = { bounce, friction: 0.4 };
      const floor = -height / 2;
      const walls = sim.fixed(room(width, height), 0, 0, surface);
      const rows = Math.ceil(((jointed ? 0.7 : 1) * count) / columns);
      const bodies = grid(columns, rows, (x, y, i) =>
        sim.add(
          assorted(i + y, random(0.15, 0.25)),
          0.6 * (x - columns / 2 + 0.5) + random(-0.03, 0.03),
          floor + 4 + 0.6 * y,
          { ...surface, angle: random(0, 3) },
        ),
      );
      let top = floor + 5 + 0.6 * rows;
      if (jointed) {
        const across = Math.floor(width / 1.2);
        const layers = Math.ceil((0.06 * count) / across);
        bodies.push(
          ...grid(across, layers, (x, y) =>
            doll(sim, 1.2 * (x - across / 2 + 0.5), top + 1.6 * y, 0.8, surface),
          ).flat(),
        );
        top += 1.6 * layers;
      }
      const few = Math.floor(width / (0.6 * large + 1.5));
      bodies.push(
        ...range(few).map((i) =>
          sim.add(assorted(i, 0.2 * large), ((i + 0.5) / few - 0.5) * width, top + 0.3 * large, {
            ...surface,
            density: dense,
          }),
        ),
      );

      if (stir === 'paddle')
        sim.add(box(3, 0.4), 0, floor + 2, { ...surface, type: 'kinematic', spin: 3 });
      if (stir === 'motor')
        sim.pin(
          walls,
          sim.add(box(3, 0.4), 0, floor + 2, { ...surface, density: 10 }),
          0,
          floor + 2,
          { motor: { speed: 3, maxForce: 1e5 } },
        );
      /** @type {(radius: number, density: number, vy: number) => unknown} */
      const fire = (radius, density, vy) =>
        bodies.push(
          sim.add(circle(radius), random(-0.4, 0.4) * width, height / 2 - 1, {
            ...surface,
            density,
            vx: random(-5, 5),
            vy,
            bullet: true,
          }),
        );
      /** @param {number} frame */
      const tick = (frame) => {
        if (stir === 'cannon' && frame % 60 === 59) fire(0.6, 8, -30);
        if (stir === 'shots' && frame % 3 === 0) fire(0.08, 8, -80);
      };
      return { bodies, tick, flaw: () => escaped(sim, bodies, Math.hypot(width, height) / 2)() };
    },
  };
}
