// Timed scenes with mixed sizes and masses, bounce and violence. `smash` and `spinner` take their
// numbers from benchmarks of Box2D's by the same names, with fewer bodies.
import { assorted, escaped, pinning, pyramid } from './scenes.js';
import { box, capsule, circle, grid, loop, ngon, range, room, seededRandom, worst } from './sim.js';

/** @import { BodyOptions, Scene, Shape, Sim, State } from './types.js' */

/** @type {(sim: Sim, bodies: unknown[]) => () => number} */
const sunk = (sim, bodies) => () => bodies.filter((body) => !(sim.state(body).y > 0)).length;

/**
 * How far a point lies inside the deepest of some squares.
 * @param {State} point
 * @param {State[]} squares
 * @param {number} half
 */
function sunkInto({ x, y }, squares, half) {
  return worst(
    squares.map((s) => {
      const [cos, sin, dx, dy] = [Math.cos(s.angle), Math.sin(s.angle), x - s.x, y - s.y];
      return half - Math.max(Math.abs(cos * dx + sin * dy), Math.abs(cos * dy - sin * dx));
    }),
  );
}

/**
 * @param {Sim} sim
 * @param {number} count
 * @param {Shape} shape
 * @param {Partial<BodyOptions>} [options]
 */
function heap(sim, count, shape, options) {
  const random = seededRandom(1);
  const columns = Math.round(1.2 * Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  sim.fixed(room(0.6 * columns + 1, 0.6 * rows + 6), 0, 0, options);
  const bodies = grid(columns, rows, (x, y) =>
    sim.add(
      shape,
      0.6 * (x - columns / 2 + 0.5) + random(-0.04, 0.04),
      0.6 * (y - rows / 2),
      options,
    ),
  );
  return {
    bodies,
    rows,
    flaw: escaped(sim, bodies, Math.hypot(0.3 * columns + 1, 0.3 * rows + 3)),
  };
}

/** @type {Record<string, Scene>} */
export const scenes = {
  gravel: {
    about:
      '12 crates of 1.5 m dropped on 400 pebbles, all of density 1; flaw: how far a pebble has its centre inside a crate in m, plus bodies under the floor',
    steps: 400,
    maxFlaw: 0.001,
    build(sim) {
      sim.fixed(box(400, 2), 0, -1);
      const pebbles = grid(200, 2, (x, y, i) =>
        sim.add(assorted(i + y, 0.08), 0.2 * x - 20, 0.1 + 0.2 * y),
      );
      const crates = range(12).map((i) => sim.add(box(1.5, 1.5), 3.2 * i - 18, 2));
      const bodies = [...pebbles, ...crates];
      return {
        bodies,
        flaw: () =>
          sunk(sim, bodies)() +
          worst(pebbles.map((pebble) => sunkInto(sim.state(pebble), crates.map(sim.state), 0.75))),
      };
    },
  },
  boulder: {
    about:
      'a 2 m block of density 20 on a heap of 204 boxes; flaw: how deep a box is in the block in m, plus bodies that escaped',
    steps: 400,
    maxFlaw: 0.06,
    build(sim) {
      const built = heap(sim, 200, box(0.5, 0.5));
      const block = sim.add(box(2, 2), 0, 0.3 * built.rows + 1.5, { density: 20 });
      const squashed = () =>
        worst(built.bodies.map((body) => sunkInto(sim.state(body), [sim.state(block)], 1.25)));
      return { bodies: [...built.bodies, block], flaw: () => built.flaw() + squashed() };
    },
  },
  cannon: {
    about: 'a dense ball at 60 m/s into a pyramid of 210 boxes; flaw: bodies that escaped',
    steps: 200,
    maxFlaw: 0,
    build(sim) {
      sim.fixed(room(160, 100), 0, 50);
      const bodies = pyramid(sim, 20, -10);
      /** @param {number} frame */
      const tick = (frame) =>
        frame === 20 &&
        bodies.push(sim.add(circle(1), -20, 4, { vx: 60, density: 30, bullet: true }));
      return { bodies, tick, flaw: escaped(sim, bodies, 130) };
    },
  },
  wreckers: {
    about: '30 ropes of 20 links, the last link 200 times as dense; flaw: mean gap of a pin, m',
    steps: 400,
    maxFlaw: 0.02,
    build(sim) {
      const { pin, meanGap } = pinning(sim);
      const bodies = range(30).flatMap((rope) => {
        const y = -100 * rope;
        let last = sim.fixed(circle(0.05), 0, y, { ghost: true });
        return range(20).map((i) => {
          const link = sim.add(box(0.25, 0.06), 0.125 + 0.25 * i, y, {
            density: i === 19 ? 200 : 1,
          });
          pin(last, link, 0.25 * i, y);
          last = link;
          return link;
        });
      });
      return { bodies, flaw: meanGap };
    },
  },
  bouncyCrates: {
    about: '513 boxes with a bounce of 0.5 landing in a bin; flaw: bodies that escaped',
    steps: 400,
    maxFlaw: 0,
    build: (sim) => heap(sim, 500, box(0.45, 0.45), { bounce: 0.5 }),
  },
  smash: {
    about:
      'a dense block at 40 m/s into 4,000 sleeping boxes, no gravity; flaw: bodies thrown a kilometre',
    world: { gravity: 0, sleep: true },
    steps: 200,
    maxFlaw: 0,
    build(sim) {
      sim.add(box(8, 8), 0, 0, { vx: 40, density: 8 });
      const bodies = grid(80, 50, (x, y) =>
        sim.add(box(0.4, 0.4), 0.4 * x + 30, 0.4 * (y - 25), { awake: false }),
      );
      return { bodies, flaw: escaped(sim, bodies, 1000) };
    },
  },
  spinner: {
    about:
      'a motor whirls a 40 m bar through 2,300 bodies with a bounce of 0.1; flaw: bodies that escaped',
    world: { sleep: true },
    steps: 300,
    maxFlaw: 0,
    build(sim) {
      const ring = sim.fixed(loop(ngon(360, 40).points.reverse()), 0, 0, {
        friction: 0.1,
        bounce: 0.1,
      });
      sim.pin(ring, sim.add(box(1.2, 40), 0, -19.7, { friction: 0, bounce: 0.1 }), 0, -19.7, {
        motor: { speed: 5, maxForce: 1e20 },
      });
      const shapes = [capsule(0.5, 0.25), circle(0.35), box(0.7, 0.7)];
      const bodies = grid(46, 50, (x, y, i) =>
        sim.add(shapes[i % 3], x - 23, y - 30, { friction: 0.1, bounce: 0.1, density: 0.25 }),
      );
      return { bodies, flaw: escaped(sim, bodies, 41) };
    },
  },
};
