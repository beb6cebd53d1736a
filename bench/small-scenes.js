// Timed scenes of the size that most browser games have, 10 to 200 bodies, drawn at random and
// played for 20 seconds.
import { assorted, escaped } from './scenes.js';
import { box, capsule, circle, drawing, grid, range, room, seededRandom } from './sim.js';

/** @import { Add } from './sim.js' */
/** @import { Scene, Sim } from './types.js' */

/**
 * Builds in a room 40 m wide, and may return what the player does in each frame.
 * @callback Game
 * @param {{ add: Add, fixed: Add, pin: Sim['pin'], random: ReturnType<typeof seededRandom>, count: number }} kit
 * @returns {((frame: number) => void) | void}
 */

const FLOOR = -15;

/** Where a doll's head, arms and legs are, from the middle of its trunk. */
const LIMBS = [
  [0, 0.75],
  [-0.4, 0],
  [0.4, 0],
  [-0.15, -0.75],
  [0.15, -0.75],
];

/** @type {Record<string, Game>} */
export const GAMES = {
  fruit({ add, fixed, random, count }) {
    const width = 0.75 * Math.sqrt(count) + 1;
    for (const side of [-1, 1]) fixed(box(0.4, 20), side * (width / 2 + 0.2), FLOOR + 10);
    const every = Math.ceil(1000 / count);
    return (frame) => {
      if (frame % every || frame >= 1000) return;
      const radius = 0.2 * 1.3 ** Math.floor(random(0, 5));
      add(circle(radius), random(-0.4, 0.4) * (width - 1), FLOOR + 18);
    };
  },
  fort({ add, random, count }) {
    const floors = Math.round(random(2, 6));
    grid(Math.ceil(count / 3 / floors), floors, (x, y) => {
      const [left, bottom] = [1.5 * x - 8, FLOOR + 1.7 * y];
      for (const post of [0.1, 1.1]) add(box(0.2, 1.5), left + post, bottom + 0.75);
      add(box(1.4, 0.2), left + 0.6, bottom + 1.6);
    });
    return (frame) => {
      if (frame % 200 !== 60) return;
      const shot = { vx: random(14, 24), vy: random(2, 8), density: 6, bullet: true };
      add(circle(0.4), -18, FLOOR + 2, shot);
    };
  },
  stacker({ add, random, count }) {
    const every = Math.ceil(1100 / count);
    return (frame) => {
      if (frame % every) return;
      const shape = assorted(frame / every, random(0.3, 0.7));
      add(shape, random(-4, 4), FLOOR + 16, { angle: random(0, 3) });
    };
  },
  cars({ add, fixed, pin, random, count }) {
    for (const x of range(19))
      fixed(box(2.4, 0.5), 2 * x - 18, FLOOR, { angle: random(-0.15, 0.15) });
    for (const i of range(Math.min(8, Math.ceil(count / 15)))) {
      const [x, y] = [4.4 * i - 17, FLOOR + 2];
      const chassis = add(box(2.4, 0.5), x, y, { density: 3 });
      for (const axle of [x - 0.9, x + 0.9]) {
        const wheel = add(circle(0.45), axle, y - 0.4, { friction: 0.9 });
        pin(chassis, wheel, axle, y - 0.4, { motor: { speed: random(-12, 12), maxForce: 20 } });
      }
    }
    grid(20, Math.ceil(count / 40), (x, y) => add(box(0.5, 0.5), 1.8 * x - 17, FLOOR + 5 + y));
  },
  dolls({ add, fixed, pin, random, count }) {
    for (const i of range(10)) fixed(box(20 - 2 * i, 1), i + 10, FLOOR + i + 0.5);
    const every = Math.ceil(6000 / count);
    return (frame) => {
      if (frame % every) return;
      const [x, y, vx] = [random(12, 18), FLOOR + 14, random(-6, -2)];
      const trunk = add(box(0.5, 0.8), x, y, { vx });
      for (const [dx, dy] of LIMBS) {
        const limb = add(capsule(0.45, 0.1), x + dx, y + dy, { vx });
        const limit = { min: -0.9, max: 0.9 };
        pin(trunk, limb, x + 0.7 * dx, y + (dy ? 0.53 * dy : 0.3), { limit });
      }
    };
  },
  bridge({ add, fixed, pin, random, count }) {
    const planks = Math.min(30, Math.ceil(count / 2));
    let last = fixed(circle(0.1), -planks / 2, 0);
    for (const i of range(planks)) {
      const plank = add(box(1, 0.2), i + 0.5 - planks / 2, 0, { density: 4 });
      pin(last, plank, i - planks / 2, 0);
      last = plank;
    }
    pin(last, fixed(circle(0.1), planks / 2, 0), planks / 2, 0);
    const every = Math.ceil(1100 / (count - planks));
    return (frame) => {
      if (frame % every === 0) add(assorted(frame / every, 0.35), random(-0.4, 0.4) * planks, 4);
    };
  },
  pegs({ add, fixed, random, count }) {
    grid(24, 12, (x, y) => fixed(circle(0.15), 1.5 * x - 17.5 + 0.75 * (y % 2), 1.5 * y - 8));
    const every = Math.ceil(1100 / count);
    return (frame) => {
      if (frame % every === 0) add(circle(0.3), random(-10, 10), 12);
    };
  },
  pyramid({ add, random, count }) {
    const base = Math.floor(Math.sqrt(2 * count));
    for (const row of range(base)) {
      for (const i of range(base - row))
        add(box(1, 1), i - (base - row) / 2 + 4, FLOOR + row + 0.5);
    }
    return (frame) => {
      if (frame % 300 !== 40) return;
      add(circle(0.5), -18, FLOOR + random(1, 4), { vx: 30, density: 10, bullet: true });
    };
  },
  pour({ add, fixed, random, count }) {
    const side = Math.ceil(Math.sqrt(count / 3));
    for (const end of [-1, 1]) fixed(box(0.4, 20), end * (0.5 * side + 0.7), FLOOR + 10);
    return (frame) => {
      if (frame % 400) return;
      grid(side, side, (column, row, i) => {
        const x = column - (side - 1) / 2 + random(-0.1, 0.1);
        add(assorted(i, 0.3), x, 3 + row, { density: random(1, 5) });
      });
    };
  },
  chain({ add, pin, count }) {
    const links = range(Math.min(count, 90)).map((i) =>
      add(capsule(0.3, 0.06), 0.002 * i, FLOOR + 1 + 0.3 * i),
    );
    for (const i of range(links.length - 1)) {
      pin(links[i], links[i + 1], 0.002 * (i + 0.5), FLOOR + 1 + 0.3 * (i + 0.5));
    }
  },
  swings({ add, fixed, pin, random, count }) {
    const ropes = Math.ceil(count / 20);
    const links = Math.ceil(count / ropes);
    for (const x of range(ropes).map((i) => 3.4 * i - 16)) {
      let last = fixed(circle(0.05), x, 10, { ghost: true });
      for (const i of range(links)) {
        const link = add(box(0.1, 0.4), x, 9.8 - 0.4 * i, { ghost: true });
        pin(last, link, x, 10 - 0.4 * i);
        last = link;
      }
      const weight = add(circle(0.4), x, 9.6 - 0.4 * links, { density: 4, vx: random(-6, 6) });
      pin(last, weight, x, 10 - 0.4 * links);
    }
  },
  drum({ add, fixed, pin, random, count }) {
    const side = Math.ceil(Math.sqrt(count));
    const size = 0.9 * side + 1;
    const axle = fixed(circle(0.1), 0, 0, { ghost: true });
    const drum = add(room(size, size), 0, 0, { density: 5 });
    pin(axle, drum, 0, 0, { motor: { speed: random(0.3, 1), maxForce: 1e8 } });
    grid(side, side, (x, y, i) =>
      add(assorted(i, 0.25), 0.7 * (x - side / 2 + 0.5), 0.7 * (y - side / 2 + 0.5)),
    );
  },
};

/**
 * @param {number} seed
 * @param {{ game?: string, count?: number }} [chosen] In place of what the seed would draw.
 * @returns {Scene}
 */
export function drawScene(seed, chosen = {}) {
  const { random, spread, pick } = drawing(seed);
  const games = Object.keys(GAMES);
  const { game, count } = {
    game: games[seed % games.length],
    count: Math.round(spread(10, 200)),
    ...chosen,
  };
  const surface = { bounce: pick(0, 0.1, 0.3, 0.5), friction: random(0.2, 0.8) };
  return {
    about: `${game} of ${count}`,
    world: { sleep: true },
    steps: 1200,
    maxFlaw: 0,
    build(sim) {
      /** @type {unknown[]} */
      const bodies = [];
      /** @type {Add} */
      const add = (shape, x, y, options) => {
        bodies.push(sim.add(shape, x, y, { ...surface, ...options }));
        return bodies.at(-1);
      };
      /** @type {Add} */
      const fixed = (shape, x, y, options) => sim.fixed(shape, x, y, { ...surface, ...options });
      fixed(room(40, 30), 0, 0);
      const tick = GAMES[game]({ add, fixed, pin: sim.pin, random: seededRandom(seed), count });
      return { bodies, tick: tick ?? undefined, flaw: escaped(sim, bodies, 25) };
    },
  };
}
