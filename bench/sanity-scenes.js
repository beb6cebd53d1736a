// Scenes drawn at random, with no motor, spring or first overlap, so that nothing can feed them. At
// any size, mass ratio and pattern of steps, energy must not grow, joints must hold, and nothing
// may leave the room.
import { pinning } from './scenes.js';
import { box, circle, drawing, G, grid, ngon, openSim, range, room, worst } from './sim.js';

/** @import { BodyOptions, Engine, Shape, Sim } from './types.js' */

/** @typedef {ReturnType<typeof drawing>} Draws */

/**
 * What a scene is built with.
 * @typedef {Draws & {
 *   add: (shape: Shape, x: number, y: number, options?: Partial<BodyOptions>) => unknown,
 *   anchor: (x: number, y: number) => unknown,
 *   pin: Sim['pin'],
 * }} Kit
 */

const SECONDS = 4;
const MOST_GAIN = 0.02; // of the energy that the scene began with, counted from the floor
const MOST_GAP = 0.05; // of a link's length, at the end
const BLOWN_UP = 0.5;

/** @type {Record<string, (random: Draws['random']) => number[]>} */
export const CLOCKS = {
  '60 Hz': () => [1 / 60],
  '30 Hz': () => [1 / 30],
  '144 Hz': () => [1 / 144],
  uneven: (random) => [random(1 / 200, 1 / 30)],
  'whole steps, then the remainder': (random) => [1 / 60, random(2e-6, 4e-4)],
};

/**
 * @param {Shape} shape
 * @returns {[area: number, gyration: number]} The second is inertia over mass.
 */
function massOf(shape) {
  if ('radius' in shape) return [Math.PI * shape.radius ** 2, shape.radius ** 2 / 2];
  if ('width' in shape)
    return [shape.width * shape.height, (shape.width ** 2 + shape.height ** 2) / 12];
  const [sides, radius] = [shape.points.length, shape.points[0].x];
  return [
    (sides * radius ** 2 * Math.sin((2 * Math.PI) / sides)) / 2,
    (radius ** 2 * (1 + 2 * Math.cos(Math.PI / sides) ** 2)) / 6,
  ];
}

/**
 * Each builds in units of the scene's size, inside a room whose floor is y = 0, and returns that
 * room's width.
 * @type {Record<string, (kit: Kit) => number>}
 */
export const KINDS = {
  rope({ add, pin, anchor, spread, pick }) {
    const links = Math.round(spread(3, 60));
    const [bridge, load] = [pick(false, true), spread(1, 1000)];
    const y = links + 2;
    let last = anchor(0, y);
    for (const i of range(links)) {
      const link = add(box(1, 0.2), i + 0.5, y, {
        ghost: true,
        density: i === (bridge ? links >> 1 : links - 1) ? load : 1,
      });
      pin(last, link, i, y);
      last = link;
    }
    if (bridge) pin(last, anchor(links, y), links, y);
    return 2 * links + 4;
  },
  wheel({ add, pin, anchor, spread, pick, random }) {
    const [arms, length, play, spin] = [
      Math.round(random(2, 7)),
      spread(1, 8),
      pick(0, 0, 0.3),
      spread(0.1, 2),
    ];
    const y = length + 2;
    const hub = add(circle(0.5), 0, y, { ghost: true, spin, density: spread(0.3, 10) });
    pin(anchor(0, y), hub, 0, y);
    for (const angle of range(arms).map((i) => (2 * Math.PI * i) / arms)) {
      const [c, s, r] = [Math.cos(angle), Math.sin(angle), 0.5 + length / 2];
      const arm = add(box(length, 0.3), r * c, y + r * s, {
        ghost: true,
        angle,
        spin,
        vx: -spin * r * s,
        vy: spin * r * c,
      });
      pin(hub, arm, c / 2, y + s / 2, { limit: { min: -play, max: play } });
    }
    return 2 * y;
  },
  creature({ add, pin, spread, random }) {
    const limbs = [
      { x: 0, y: 16, body: add(circle(0.4), 0, 16, { ghost: true, density: spread(1, 50) }) },
    ];
    for (const _ of range(Math.round(random(2, 12)))) {
      const [root, angle, play] = [
        limbs[Math.floor(random(0, limbs.length))],
        random(0, 6.3),
        random(0, 1.5),
      ];
      const [c, s] = [Math.cos(angle), Math.sin(angle)];
      const body = add(box(1, random(0.1, 0.4)), root.x + c / 2, root.y + s / 2, {
        ghost: true,
        angle,
        density: spread(1, 10),
      });
      pin(root.body, body, root.x, root.y, { limit: { min: -play, max: play } });
      limbs.push({ x: root.x + c, y: root.y + s, body });
    }
    return 32;
  },
  wall({ add, spread, random }) {
    const [columns, rows, thick] = [
      Math.round(spread(1, 12)),
      Math.round(spread(1, 12)),
      spread(0.2, 1),
    ];
    grid(columns, rows, (x, y) => add(box(1, thick), x - (columns - 1) / 2, (y + 0.5) * thick));
    add(random() < 0.5 ? circle(0.45) : box(0.9, 0.9), random(-0.4, 0.4), rows * thick + 2, {
      density: spread(0.2, 200),
      vy: -spread(1, 25),
    });
    return 40;
  },
  heap({ add, spread, random }) {
    const [side, least, densest] = [Math.round(spread(2, 14)), spread(0.1, 1), spread(1, 100)];
    grid(side, side, (x, y, i) => {
      const radius = 0.5 * spread(least, 1);
      const shape = [circle(radius), box(1.6 * radius, radius), ngon(3 + (i % 5), radius)][i % 3];
      add(shape, 1.1 * (x - (side - 1) / 2), 1.1 * y + 1, {
        density: spread(1, densest),
        angle: random(0, 3),
        vx: random(-3, 3),
        spin: random(-3, 3),
      });
    });
    return 1.1 * side + 2;
  },
};

/**
 * @param {Shape} shape
 * @param {number} size
 * @returns {Shape}
 */
function sized(shape, size) {
  if ('points' in shape)
    return { points: shape.points.map(({ x, y }) => ({ x: x * size, y: y * size })) };
  const lengths = Object.entries(shape).map(([key, value]) => [key, value * size]);
  return Object.fromEntries(lengths);
}

/**
 * Plays the scene of one seed, and judges it.
 * @param {Engine} engine
 * @param {number} seed
 */
export function playSeed(engine, seed) {
  const { random, spread, pick } = drawing(seed);
  const kind = Object.keys(KINDS)[seed % 5];
  const size = spread(0.03, 3);
  const rate = size ** -0.5;
  const clock = pick('60 Hz', '60 Hz', ...Object.keys(CLOCKS));
  const surface = { bounce: pick(0, 0, 0.2, 0.6, 0.9), friction: pick(0.1, 0.6) };

  const native = engine.create({ gravity: -G, sleep: true });
  const sim = openSim({ create: () => native });
  const { pin, gaps } = pinning(sim);
  /** @type {{ body: unknown, mass: number, gyration: number }[]} */
  const parts = [];
  /** @type {Kit['add']} */
  function add(shape, x, y, { density = 1, vx = 0, vy = 0, spin = 0, ...rest } = {}) {
    const body = sim.add(sized(shape, size), x * size, y * size, {
      ...surface,
      ...rest,
      density,
      vx: vx * size * rate,
      vy: vy * size * rate,
      spin: spin * rate,
    });
    const [area, gyration] = massOf(sized(shape, size));
    parts.push({ body, mass: area * density, gyration });
    return body;
  }
  /** @type {Kit['anchor']} */
  const anchor = (x, y) => sim.fixed(circle(0.1 * size), x * size, y * size, { ghost: true });
  const width =
    size *
    KINDS[kind]({
      add,
      anchor,
      pin: (a, b, x, y, more) => pin(a, b, x * size, y * size, more),
      random,
      spread,
      pick,
    });
  const height = width + 100 * size;
  sim.fixed(room(width, height), 0, height / 2, surface);

  const energy = () =>
    parts.reduce((sum, { body, mass, gyration }) => {
      const s = sim.state(body);
      return sum + mass * ((s.vx ** 2 + s.vy ** 2 + gyration * s.spin ** 2) / 2 + G * s.y);
    }, 0);
  const start = energy();
  let [least, gain] = [start, 0];
  try {
    for (let time = 0; time < SECONDS; ) {
      for (const dt of CLOCKS[clock](random)) {
        native.step(dt);
        time += dt;
      }
      const now = energy();
      [least, gain] = [Math.min(least, now), Math.max(gain, (now - least) / start)];
    }
  } catch {
    gain = Infinity;
  }
  const lost = parts
    .map(({ body }) => sim.state(body))
    .filter((s) => !(Math.abs(s.x) < width / 2 && s.y > 0)).length;
  const gap = worst(gaps()) / size;
  sim.free();
  const about = `seed ${seed}: ${kind} of ${parts.length}, size ${size.toPrecision(2)} m, bounce ${surface.bounce}, ${clock}`;
  return {
    kind,
    gain,
    blown: !(gain < BLOWN_UP),
    sane: gain <= MOST_GAIN && gap <= MOST_GAP && lost === 0,
    line: `${about}: gain ${gain.toPrecision(2)}, gap ${gap.toPrecision(2)}, lost ${lost}`,
  };
}
