// Scenes of soft and rigid bodies, drawn at random, with no motor and no first overlap, so that
// nothing can feed them. At any size, stiffness, mass ratio and pattern of steps, energy must not
// grow, nothing may leave the room, and at the end no body may be inside another.
import { box, capsule, chain, circle, polygon, World } from 'carom';
import { CLOCKS } from './sanity-scenes.js';
import { drawing, G, range } from './sim.js';
import { nodesInside } from './soft-measures.js';

/** @import { Body, BodyOptions, ShapeOptions, SoftBody, SoftBodyOptions, Vec2 } from 'carom' */

/**
 * What a scene is built with. Lengths are in the scene's size, and speeds in that of a fall by it.
 * @typedef {ReturnType<typeof drawing> & {
 *   world: World,
 *   size: number,
 *   at: (x: number, y: number) => Vec2,
 *   moving: (x: number, y: number) => Vec2,
 *   soft: (shape: ShapeOptions, x: number, y: number, more?: Partial<SoftBodyOptions>) => SoftBody,
 *   rigid: (shape: ShapeOptions, x: number, y: number, more?: BodyOptions) => Body,
 * }} Kit
 */

const SECONDS = 4;
const MOST_GAIN = 0.02; // of the energy that the scene began with, counted from the floor
const MOST_DEPTH = 0.05; // of the scene's size
const BLOWN_UP = 0.5;

/** @type {(radius: number, count: number, inner?: number) => Vec2[]} */
const ring = (radius, count, inner = radius) =>
  range(count).map((i) => ({
    x: (i % 2 ? inner : radius) * Math.cos((2 * Math.PI * i) / count),
    y: (i % 2 ? inner : radius) * Math.sin((2 * Math.PI * i) / count),
  }));

/**
 * Within half a size of its centre.
 * @param {Kit} kit
 */
function convexShape({ size, random, pick }) {
  const radius = size * random(0.25, 0.48);
  return pick(
    circle(radius),
    box(1.4 * radius, random(0.6, 1.4) * radius),
    capsule(radius, radius / 2),
    polygon(ring(radius, pick(3, 5, 6))),
  );
}

/** @param {Kit} kit */
function softShape(kit) {
  const radius = 0.48 * kit.size;
  const star = polygon(ring(radius, 10, 0.55 * radius));
  const hoop = polygon(ring(radius, 32), { holes: [ring(0.55 * radius, 32)] });
  return kit.pick(convexShape(kit), convexShape(kit), convexShape(kit), star, hoop);
}

/**
 * Drops a grid of bodies, of which `share` are soft.
 * @param {Kit} kit
 * @param {{ columns: number, count: number, y: number, share: number, speed?: number }} plan
 */
function drop(kit, { columns, count, y, share, speed = 0 }) {
  const { soft, rigid, random, spread, moving } = kit;
  const ratio = spread(1, 30);
  for (const i of range(count)) {
    const x = 1.1 * ((i % columns) - (columns - 1) / 2) + random(-0.04, 0.04);
    const height = y + 1.1 * Math.floor(i / columns);
    const more = {
      angle: random(0, 7),
      density: spread(1, ratio),
      velocity: moving(random(-speed, speed), random(-speed, speed)),
    };
    if (i === 0 || random(0, 1) < share) soft(softShape(kit), x, height, more);
    else rigid(convexShape(kit), x, height, more);
  }
}

/**
 * Each builds inside a room whose floor is y = 0, and returns that room's width.
 * @type {Record<string, (kit: Kit) => number>}
 */
export const KINDS = {
  heap(kit) {
    const columns = kit.pick(2, 3, 4);
    drop(kit, { columns, count: Math.round(kit.spread(4, 20)), y: 1, share: kit.pick(0.5, 1) });
    return 1.1 * columns + 0.2;
  },
  throws(kit) {
    drop(kit, { columns: 3, count: kit.pick(3, 6, 9), y: 2, share: 0.6, speed: kit.spread(1, 10) });
    return 6;
  },
  load({ soft, rigid, size, spread, random, pick }) {
    const layers = pick(1, 2, 3);
    for (const i of range(layers))
      soft(box(1.5 * size, 0.6 * size), random(-0.1, 0.1), 0.31 + 0.62 * i);
    const top = 0.62 * layers;
    if (pick(false, true)) rigid(box(1.6 * size, 0.1 * size), 0, top + 0.06);
    rigid(box(size, size), random(-0.2, 0.2), top + random(0.65, 2), { density: spread(1, 50) });
    return 6;
  },
  beam(kit) {
    const { soft, size, random, spread, pick, at } = kit;
    const length = random(3, 5);
    const stiffer = { modulus: G * size * spread(1e3, 1e5) };
    const beam = soft(box(length * size, random(0.25, 0.5) * size), 0, 3, stiffer);
    for (const end of pick([-1], [-1, 1])) {
      beam.attach(null, box(0.2 * size, size), at((end * length) / 2, 3));
    }
    drop(kit, { columns: 2, count: pick(1, 2, 4), y: 4.5, share: 0.4 });
    return 8;
  },
  cart({ world, soft, rigid, size, random, spread, at, moving }) {
    const velocity = moving(random(-3, 3), 0);
    const y = random(0.55, 2);
    const frame = rigid(box(2.4 * size, 0.3 * size), 0, y + 0.3, {
      density: spread(1, 20),
      velocity,
    });
    const tyre = polygon(ring(0.5 * size, 32), { holes: [ring(0.25 * size, 32)] });
    for (const x of [-1, 1]) {
      const rim = rigid(circle(0.25 * size), x, y, { density: spread(1, 5), velocity });
      soft(tyre, x, y, { velocity }).attach(rim, circle(0.26 * size), at(x, y));
      world.addJoint({ type: 'revolute', a: frame, b: rim, anchor: at(x, y) });
    }
    rigid(box(size, 0.3 * size), 3, 0, { type: 'static' });
    return 10;
  },
  seesaw(kit) {
    const { world, rigid, size, spread, pick, at } = kit;
    const plank = rigid(box(4 * size, 0.2 * size), 0, 1, { density: spread(0.3, 10) });
    world.addJoint({ type: 'revolute', a: plank, anchor: at(0, 1) });
    drop(kit, { columns: 3, count: pick(2, 3, 6), y: 2, share: 0.7 });
    return 6;
  },
  bridge(kit) {
    const { world, rigid, size, spread, pick, at } = kit;
    const density = spread(0.5, 10);
    /** @type {Body | undefined} */
    let last;
    for (const i of range(8)) {
      const plank = rigid(box(0.6 * size, 0.15 * size), 0.6 * (i - 3.5), 2, { density });
      world.addJoint({ type: 'revolute', a: plank, b: last, anchor: at(0.6 * (i - 4), 2) });
      last = plank;
    }
    if (last) world.addJoint({ type: 'revolute', a: last, anchor: at(2.4, 2) });
    drop(kit, { columns: 3, count: pick(1, 3, 6), y: 3, share: 0.8 });
    return 6;
  },
  hills(kit) {
    const { rigid, random, pick, at } = kit;
    const points = range(7).map((i) => at(i - 3, random(0.2, 1.2)));
    rigid(chain(points, { smooth: pick(false, true) }), 0, 0, { type: 'static' });
    drop(kit, { columns: 4, count: pick(2, 4, 8), y: 2.5, share: 0.7, speed: 1 });
    return 6;
  },
};

/** @param {number} seed */
export function buildSeed(seed) {
  const draws = drawing(seed);
  const { random, spread, pick } = draws;
  const kinds = Object.keys(KINDS);
  const kind = kinds[seed % kinds.length];
  const clock = pick(...Object.keys(CLOCKS));
  const size = spread(0.2, 3);
  const pace = Math.sqrt(G * size);
  // In the weights of a column of one size: 40 is the default jelly at half a metre.
  const firmness = spread(20, 20000);
  const damping = pick(undefined, undefined, 0.005, 0);
  const friction = random(0, 1);
  const world = new World();
  /** @type {Kit['at']} */
  const at = (x, y) => ({ x: x * size, y: y * size });
  /** @type {Kit} */
  const kit = {
    ...draws,
    world,
    size,
    at,
    moving: (x, y) => ({ x: x * pace, y: y * pace }),
    soft: (shape, x, y, more) =>
      world.addSoftBody({
        shape,
        position: at(x, y),
        modulus: G * size * firmness * (more?.density ?? 1),
        poissonRatio: random(0.2, 0.49),
        damping,
        friction,
        ...more,
      }),
    rigid: (shape, x, y, more) => world.addBody({ shape, position: at(x, y), friction, ...more }),
  };
  const width = KINDS[kind](kit);
  const height = 200;
  kit.rigid(box((width + 4) * size, 2 * size), 0, -1, { type: 'static' });
  for (const side of [-1, 1]) {
    kit.rigid(box(2 * size, height * size), side * (width / 2 + 1), height / 2, { type: 'static' });
  }
  const about = `seed ${seed}: ${kind}, size ${size.toPrecision(2)} m, firmness ${Math.round(firmness)}, damping ${damping ?? 'default'}, ${clock}`;
  return { world, kind, size, width: width * size, about, steps: () => CLOCKS[clock](random) };
}

/** @param {number} seed */
export function playSeed(seed) {
  const { world, kind, size, width, about, steps } = buildSeed(seed);
  const start = world.energy.total;
  let [least, gain] = [start, 0];
  try {
    while (world.time < SECONDS) {
      for (const dt of steps()) world.step(dt);
      const now = world.energy.total;
      [least, gain] = [Math.min(least, now), Math.max(gain, (now - least) / start)];
    }
  } catch {
    gain = Infinity;
  }
  const lost = world.bodies.filter(
    ({ type, centerOfMass: { x, y } }) => type === 'dynamic' && !(Math.abs(x) < width / 2 && y > 0),
  ).length;
  const inside = nodesInside(world, MOST_DEPTH * size);
  world.dispose();
  return {
    kind,
    gain,
    intact: lost === 0 && inside === 0,
    blown: !(gain < BLOWN_UP),
    sane: gain <= MOST_GAIN && lost === 0 && inside === 0,
    line: `${about}: gain ${gain.toPrecision(2)}, lost ${lost}, inside ${inside}`,
  };
}
