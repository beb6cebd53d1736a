// Calm timed scenes. `build` returns the moving bodies, an optional per-frame `tick` (not timed), and
// `flaw`, which measures after the run how wrong the result is. A time counts only if flaw <= maxFlaw.
import { box, capsule, circle, grid, ngon, range, room, seededRandom, worst } from './sim.js';

/** @import { Scene, Sim } from './types.js' */

/**
 * @param {Sim} sim
 * @param {number} base
 * @param {number} left
 */
export function pyramid(sim, base, left) {
  return range(base).flatMap((row) =>
    range(base - row).map((i) => sim.add(box(1, 1), left + i + row / 2, row + 0.5)),
  );
}

/**
 * @param {Sim} sim
 * @param {unknown[]} bodies
 */
export function drift(sim, bodies) {
  const start = bodies.map(sim.state);
  return () =>
    worst(bodies.map(sim.state).map((s, i) => Math.hypot(s.x - start[i].x, s.y - start[i].y)));
}

/**
 * @param {Sim} sim
 * @param {unknown[]} bodies
 * @param {number} reach
 */
export const escaped = (sim, bodies, reach) => () =>
  bodies.map(sim.state).filter((s) => !(Math.hypot(s.x, s.y) < reach)).length;

/** @typedef {{ body: unknown, dx: number, dy: number }} Anchor */

/**
 * Pins bodies together and remembers the anchors, to measure later how far the pins have opened.
 * @param {Sim} sim
 */
export function pinning(sim) {
  /** @type {Anchor[][]} */
  const pins = [];
  /** @type {(body: unknown, x: number, y: number) => Anchor} */
  const anchor = (body, x, y) => {
    const s = sim.state(body);
    const [cos, sin] = [Math.cos(s.angle), Math.sin(s.angle)];
    return { body, dx: cos * (x - s.x) + sin * (y - s.y), dy: cos * (y - s.y) - sin * (x - s.x) };
  };
  /** @param {Anchor} anchor */
  const place = ({ body, dx, dy }) => {
    const s = sim.state(body);
    return [
      s.x + Math.cos(s.angle) * dx - Math.sin(s.angle) * dy,
      s.y + Math.sin(s.angle) * dx + Math.cos(s.angle) * dy,
    ];
  };
  const gaps = () =>
    pins.map((ends) => ends.map(place)).map(([a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]));
  return {
    /** @type {(...args: Parameters<Sim['pin']>) => void} */
    pin(a, b, x, y, parts) {
      sim.pin(a, b, x, y, parts);
      pins.push([anchor(a, x, y), anchor(b, x, y)]);
    },
    gaps,
    meanGap: () => gaps().reduce((a, b) => a + b) / pins.length,
  };
}

/**
 * @param {Sim} sim
 * @param {unknown[]} balls
 * @param {number} diameter
 */
function deepestOverlap(sim, balls, diameter) {
  const at = balls.map(sim.state).sort((a, b) => a.x - b.x);
  let deepest = 0;
  for (let i = 0; i < at.length; i++) {
    for (let j = i + 1; j < at.length && at[j].x - at[i].x < diameter; j++) {
      deepest = Math.max(deepest, diameter - Math.hypot(at[j].x - at[i].x, at[j].y - at[i].y));
    }
  }
  return deepest;
}

/**
 * @param {number} i
 * @param {number} size
 */
export const assorted = (i, size) =>
  [circle(size), box(1.6 * size, 1.2 * size), ngon(3 + (i % 6), size), capsule(size, size / 2)][
    i % 4
  ];

/** @type {Record<string, Scene>} */
export const scenes = {
  pyramid: {
    about: 'one pyramid of 1,830 boxes, kept awake; flaw: furthest drift, m',
    steps: 300,
    maxFlaw: 0.3,
    build(sim) {
      sim.fixed(box(200, 2), 0, -1);
      const bodies = pyramid(sim, 60, -30);
      return { bodies, flaw: drift(sim, bodies) };
    },
  },
  stacks: {
    about: '80 pyramids of 55 boxes, kept awake; flaw: furthest drift, m',
    steps: 200,
    maxFlaw: 0.01,
    build(sim) {
      sim.fixed(box(1000, 2), 0, -1);
      const bodies = range(80).flatMap((i) => pyramid(sim, 10, 12 * i - 480));
      return { bodies, flaw: drift(sim, bodies) };
    },
  },
  balls: {
    about:
      '4,000 balls of 0.5 m poured into a bin; flaw: deepest overlap in m, plus balls that escaped',
    steps: 400,
    maxFlaw: 0.07,
    build(sim) {
      const random = seededRandom(1);
      sim.fixed(room(62, 40), 0, 0);
      const bodies = grid(100, 40, (x, y) =>
        sim.add(circle(0.25), 0.6 * x - 29.7 + random(-0.04, 0.04), 0.6 * y - 18),
      );
      return {
        bodies,
        flaw: () => deepestOverlap(sim, bodies, 0.5) + escaped(sim, bodies, 36.9)(),
      };
    },
  },
  tumbler: {
    about: '1,600 boxes in a turning drum; flaw: bodies that escaped',
    steps: 500,
    maxFlaw: 0,
    build(sim) {
      sim.add(room(20, 20), 0, 0, { type: 'kinematic', spin: 0.5 });
      const bodies = grid(40, 40, (x, y) => sim.add(box(0.3, 0.3), 0.45 * x - 8.8, 0.45 * y - 8.8));
      return { bodies, flaw: escaped(sim, bodies, 14.2) };
    },
  },
  mixed: {
    about: '2,400 circles, boxes, polygons and capsules through pegs; flaw: bodies that escaped',
    extras: true, // also times reading every pose, 1,000 rays, and a snapshot with its restore
    steps: 400,
    maxFlaw: 0,
    build(sim) {
      const random = seededRandom(2);
      sim.fixed(room(66, 60), 0, 0);
      grid(16, 3, (x, y) => sim.fixed(circle(0.4), 4 * x - 31 + 2 * (y % 2), -8 - 3 * y));
      const bodies = grid(80, 30, (x, y, i) =>
        sim.add(assorted(i + y, random(0.2, 0.35)), 0.8 * x - 31.6, 0.8 * y - 5, {
          angle: random(0, 3),
        }),
      );
      return { bodies, flaw: escaped(sim, bodies, 44.6) };
    },
  },
  gas: {
    about: '3,000 perfectly elastic balls, no gravity; flaw: bodies that escaped',
    world: { gravity: 0 },
    steps: 300,
    maxFlaw: 0,
    build(sim) {
      const random = seededRandom(3);
      const elastic = { bounce: 1, friction: 0 };
      sim.fixed(room(61, 51), 0, 0, elastic);
      const bodies = grid(60, 50, (x, y) =>
        sim.add(circle(0.2), x - 29.5, y - 24.5, {
          ...elastic,
          vx: random(-6, 6),
          vy: random(-6, 6),
        }),
      );
      return { bodies, flaw: escaped(sim, bodies, 39.8) };
    },
  },
  net: {
    about: 'a hanging net of 2,500 bodies and 4,900 pins; flaw: mean gap of a pin, m',
    steps: 300,
    maxFlaw: 0.003,
    build(sim) {
      const { pin, meanGap } = pinning(sim);
      const bodies = grid(50, 50, (x, y) =>
        sim.add(circle(0.4), x, -y, {
          ghost: true,
          type: y === 0 && x % 7 === 0 ? 'static' : 'dynamic',
        }),
      );
      grid(50, 50, (x, y, i) => {
        if (x > 0) pin(bodies[i - 1], bodies[i], x - 0.5, -y);
        if (y > 0) pin(bodies[i - 50], bodies[i], x, 0.5 - y);
      });
      return { bodies, flaw: meanGap };
    },
  },
  chains: {
    about: '250 chains of 8 capsules falling into a heap; flaw: mean gap of a pin, m',
    steps: 400,
    maxFlaw: 0.005,
    build(sim) {
      const random = seededRandom(4);
      const { pin, meanGap } = pinning(sim);
      sim.fixed(room(42, 60), 0, 0);
      const bodies = grid(50, 5, (x, y) => {
        const [left, bottom] = [0.8 * x - 19.6, 5.5 * y - 28];
        const links = range(8).map((i) =>
          sim.add(capsule(0.4, 0.12), left, bottom + 0.6 * i, { vx: random(-2, 2) }),
        );
        for (let i = 1; i < 8; i++) pin(links[i - 1], links[i], left, bottom + 0.6 * i - 0.3);
        return links;
      }).flat();
      return { bodies, flaw: meanGap };
    },
  },
  small: {
    about: 'what most games have: 120 assorted bodies in a turning drum; flaw: bodies that escaped',
    steps: 3000,
    maxFlaw: 0,
    build(sim) {
      sim.add(room(12, 12), 0, 0, { type: 'kinematic', spin: 0.4 });
      const bodies = grid(12, 10, (x, y, i) =>
        sim.add(assorted(i + y, 0.35), 0.9 * x - 5, 0.9 * y - 5),
      );
      return { bodies, flaw: escaped(sim, bodies, 8.5) };
    },
  },
  level: {
    about:
      'a game level: 4,000 static tiles, 600 props that may sleep, 2 replaced a frame; flaw: props lost',
    world: { sleep: true },
    steps: 900,
    maxFlaw: 0,
    build(sim) {
      const random = seededRandom(5);
      grid(1000, 4, (x, y) => sim.fixed(box(1, 1), x - 500, Math.round(2 * Math.sin(x / 9)) - y));
      /** @param {number} i */
      const spawn = (i) =>
        sim.add(assorted(i, 0.4), random(-450, 450), random(4, 12), { vx: random(-3, 3) });
      const bodies = range(600).map(spawn);
      /** @param {number} frame */
      const tick = (frame) => {
        for (const i of [(2 * frame) % 600, (2 * frame + 1) % 600]) {
          sim.remove(bodies[i]);
          bodies[i] = spawn(i);
        }
      };
      return {
        bodies,
        tick,
        flaw: () => bodies.filter((body) => !(sim.state(body).y > -2)).length,
      };
    },
  },
};
