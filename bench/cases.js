// Situations whose right answer mechanics gives. Each returns its error; `limit` is the most allowed.
// Every engine runs on its default settings.
import {
  apexes,
  ball,
  cradle,
  floor,
  headOn,
  heavyOnLight,
  off,
  onSlope,
  overTiles,
  peak,
  SPACE,
  shots,
  smooth,
  wreckingBall,
} from './experiments.js';
import { drift, escaped } from './scenes.js';
import { box, circle, G, grid, range, room, seededRandom, worst } from './sim.js';

/** @type {Record<string, import('./types.js').Case>} */
export const cases = {
  'head-on, e from 0 to 1': {
    limit: 0.001,
    error: (open) =>
      worst([
        headOn(open, 1, 1, 5, 0, 1),
        headOn(open, 2, 3, 4, -2, 0.4),
        headOn(open, 1, 50, 8, 0, 0.9),
        headOn(open, 5, 1, 3, 1, 0),
      ]),
  },
  'head-on at 0.2 m/s': { limit: 0.001, error: (open) => headOn(open, 1, 1, 0.2, 0, 0.9) },
  'head-on at 150 m/s': { limit: 0.001, error: (open) => headOn(open, 1, 2, 100, -50, 0.5) },
  'cut shot leaves along the line of centres, rad': {
    limit: 0.005,
    error: (open) =>
      worst(
        range(8).map((i) => {
          const sim = open(SPACE);
          ball(sim, 1, -3 - 0.013 * i, 0.5, { vx: 6, ...smooth(1) });
          const target = ball(sim, 1, 0, 0, smooth(1));
          sim.run(1);
          return Math.abs(Math.atan2(sim.state(target).vy, sim.state(target).vx) + Math.PI / 6);
        }),
      ),
  },
  'off-centre hit spins a rod': {
    limit: 0.01,
    error(open) {
      const sim = open(SPACE);
      const rod = sim.add(box(0.5, 4), 0, 0, smooth(0.5));
      ball(sim, 1, -2.03, 1.5, { vx: 4, ...smooth(0.5) });
      sim.run(0.45);
      const inertia = (2 * (0.25 + 16)) / 12;
      const j = (1.5 * 4) / (1 + 1 / 2 + 1.5 ** 2 / inertia);
      return Math.max(
        off(sim.state(rod).vx, j / 2),
        off(sim.state(rod).spin, (-1.5 * j) / inertia),
      );
    },
  },
  'bounce reaches e^2 of the height': {
    limit: 0.005,
    error: (open) =>
      worst([1, 2.3, 5].map((h) => off(apexes(open, circle(0.5), h, 0.8, 3)[0], 0.64 * h))),
  },
  'elastic ball keeps its height for 60 s': {
    limit: 0.01,
    error: (open) => off(apexes(open, circle(0.5), 2, 1, 60).at(-1) ?? 0, 2),
  },
  'elastic box keeps its height for 10 s': {
    limit: 0.01,
    error: (open) => off(apexes(open, box(1, 1), 2, 1, 10).at(-1) ?? 0, 2),
  },
  'bouncing ball comes to rest, m/s': {
    limit: 0.001,
    error(open) {
      const sim = open();
      floor(sim, smooth(0.8));
      const body = ball(sim, 1, 0, 2.5, smooth(0.8));
      return peak(sim, 9, (t) => (t > 8 ? Math.abs(sim.state(body).vy) : 0));
    },
  },
  "Newton's cradle, one and two balls": {
    limit: 0.01,
    error: (open) => Math.max(cradle(open, 5, 1, 3), cradle(open, 5, 2, 3)),
  },
  'elastic gas keeps its energy for 20 s': {
    limit: 0.01,
    error(open) {
      const sim = open(SPACE);
      const random = seededRandom(7);
      sim.fixed(room(20, 20), 0, 0, smooth(1));
      const balls = grid(10, 10, (x, y) =>
        ball(sim, 1, 2 * x - 9, 2 * y - 9, { vx: random(-5, 5), vy: random(-5, 5), ...smooth(1) }),
      );
      const energy = () => balls.map(sim.state).reduce((sum, s) => sum + s.vx ** 2 + s.vy ** 2, 0);
      const before = energy();
      sim.run(20);
      return off(energy(), before) + escaped(sim, balls, 14.2)();
    },
  },
  'projectile after 2 s, m': {
    limit: 0.002,
    error(open) {
      const sim = open();
      const body = ball(sim, 1, 0, 0, { vx: 5, vy: 10 });
      sim.run(2);
      return Math.hypot(sim.state(body).x - 10, sim.state(body).y - (20 - 2 * G));
    },
  },
  'friction holds a box on a slope, m/s': {
    limit: 0.001,
    error: (open) => onSlope(open, box(1, 1), 0.4, 0.45),
  },
  'box slides at g (sin - mu cos)': {
    limit: 0.005,
    error: (open) =>
      off(onSlope(open, box(1, 1), 0.5, 0.3), 2 * G * (Math.sin(0.5) - 0.3 * Math.cos(0.5))),
  },
  'disc rolls at 2/3 g sin': {
    limit: 0.005,
    error: (open) => off(onSlope(open, circle(0.5), 0.3, 0.8), (4 / 3) * G * Math.sin(0.3)),
  },
  'pendulum keeps its energy for 30 s': {
    limit: 0.02,
    error(open) {
      const sim = open();
      const bob = sim.add(circle(0.1), 2 * Math.sin(1), -2 * Math.cos(1), { ghost: true });
      sim.pin(sim.fixed(circle(0.1), 0, 0, { ghost: true }), bob, 0, 0);
      sim.run(30);
      const s = sim.state(bob);
      return off(
        (s.vx ** 2 + s.vy ** 2 + 0.005 * s.spin ** 2) / 2 + G * (s.y + 2),
        2 * G * (1 - Math.cos(1)),
      );
    },
  },
  'tower of 20 boxes stands for 20 s, m': {
    limit: 0.1,
    error(open) {
      const sim = open();
      floor(sim);
      const moved = drift(
        sim,
        range(20).map((i) => sim.add(box(1, 1), i % 2 ? 0.01 : -0.01, i + 0.5)),
      );
      sim.run(20);
      return moved();
    },
  },
  'box carries 100 times its mass, m': { limit: 0.05, error: (open) => heavyOnLight(open, 100) },
  'box carries 1,000 times its mass, m': { limit: 0.05, error: (open) => heavyOnLight(open, 1000) },
  'chain stretch under a ball of 100 links': {
    limit: 0.02,
    error: (open) => wreckingBall(open, 20, 100),
  },
  'shots through a static wall': { limit: 0, error: (open) => shots(open, 'static', false) },
  'shots through a moving wall, flagged as bullets': {
    limit: 0,
    error: (open) => shots(open, 'dynamic', true),
  },
  'shots through a moving wall, no flag': {
    limit: 0,
    error: (open) => shots(open, 'dynamic', false),
  },
  'no snag on the seams of plain tiles': {
    limit: 0.001,
    error: (open) =>
      worst(
        [box(1, 1), circle(0.5)].flatMap((shape) =>
          [2, 7, 19].flatMap((v) => [0.5, 1.3].map((y) => overTiles(open, shape, v, y))),
        ),
      ),
  },
  'overlapping bodies part and are not thrown, m/s': {
    limit: 0.05,
    error(open) {
      const sim = open(SPACE);
      const [a, b] = [0, 0.3].map((x) => ball(sim, 1, x, 0, smooth(0.5)));
      sim.run(2);
      return sim.state(b).x - sim.state(a).x > 0.98
        ? Math.abs(sim.state(b).vx - sim.state(a).vx)
        : Infinity;
    },
  },
  'a sleeping box falls when its shelf is removed': {
    limit: 0,
    error(open) {
      const sim = open({ sleep: true });
      const shelf = floor(sim);
      const body = sim.add(box(1, 1), 0, 0.5);
      sim.run(4);
      const rested = sim.state(body).y > 0;
      sim.remove(shelf);
      sim.run(1);
      return rested && sim.state(body).y < -4 ? 0 : 1;
    },
  },
};
