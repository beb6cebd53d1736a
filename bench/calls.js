// What public calls cost as a world or a body grows. Exits 1 if a ratio is over its limit.
import { parseArgs } from 'node:util';
import { box, tiles, World } from '../web/index.js';
import { choose, text } from './command.js';
import { fromTo, reportLimits } from './report.js';
import { range } from './sim.js';
import { takingTurns, time } from './timing.js';

/** @import { Body, Character } from 'carom' */
/** @import { Row } from './report.js' */

/** @typedef {(size: number) => () => number} Trial Builds a world, and gives what times one turn in it. */

const [FEW, MANY] = [200, 10_000];
const CALLS = 200;
/** A cost that is linear would grow 50 times. This leaves room for the cache and for a tree's depth. */
const MOST_RATIO = 2;

/** @param {number} i */
const placeOf = (i) => ({ x: 2 * (i % 100), y: 3 * Math.floor(i / 100) });
/** @param {number} i */
const brick = (i) => box(1, 1, { offset: placeOf(i) });
/** @type {(world: World, i: number) => Body} */
const addCrate = (world, i) => world.addBody({ position: placeOf(i), shape: box(1, 1) });
/** @type {(world: World, i: number) => Character} */
const addWalker = (world, i) =>
  world.addCharacter({ position: placeOf(i), width: 0.6, height: 1.8 });

/** @type {(world: World, place: { x: number, y: number }) => Body} */
const addCrateOn = (world, { x, y }) =>
  world.addBody({ position: { x, y: y + 1 }, shape: box(1, 1) });

/** @param {World} world */
function settle(world) {
  for (let i = 0; i < 60; i++) world.step();
}

/**
 * A world of `size` things, and those things.
 * @template T
 * @param {number} size
 * @param {(world: World, i: number) => T} add
 */
function filled(size, add) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const things = range(size).map((i) => add(world, i));
  world.step();
  return { world, things };
}

/** @param {number} size */
const compound = (size) =>
  filled(1, (world) => world.addBody({ shape: range(size).map(brick) })).things[0];

/**
 * Microseconds a call.
 * @param {(i: number) => unknown} call
 */
const perCall = (call) =>
  (1000 / CALLS) *
  time(() => {
    for (let i = 0; i < CALLS; i++) call(i);
  });

/**
 * Times calls that each add one thing, and then removes those things.
 * @param {(i: number) => { remove: () => void }} add
 */
function perAdd(add) {
  /** @type {ReturnType<typeof add>[]} */
  const added = [];
  const cost = perCall((i) => added.push(add(i)));
  for (const thing of added) thing.remove();
  return cost;
}

/**
 * @template {{ remove: () => void }} T
 * @param {(world: World, i: number) => T} add
 * @param {(world: World, i: number) => T | undefined} read Gives what was just added.
 * @returns {Trial}
 */
const readingAfterAdd = (add, read) => (size) => {
  const { world } = filled(size, add);
  return () =>
    perAdd((i) => {
      add(world, size + i);
      return /** @type {T} */ (read(world, size + i));
    });
};

/**
 * Digs and fills cells in one corner of a map of caves.
 * @param {number} columns
 * @param {number} rows
 */
function digging(columns, rows) {
  /** @type {(column: number, row: number) => number} */
  const cellAt = (column, row) => +((column + 3 * row) % 16 < 11);
  const cells = range(rows).map((row) => range(columns).map((column) => cellAt(column, row)));
  const shape = tiles(cells, 1);
  const [map] = filled(1, (world) => world.addBody({ type: 'static', shape })).things[0].shapes;
  return () =>
    perCall((i) => {
      const [column, row] = [(7 * i) % 32, (5 * i) % 31];
      map.setTile(column, row, map.getTile(column, row) ? 0 : 1);
    });
}

/**
 * A static body of `size` bricks, with a crate asleep on each.
 * @param {number} size
 */
function loadedLevel(size) {
  const world = new World();
  const level = world.addBody({ type: 'static', shape: range(size).map(brick) });
  const crates = range(size).map((i) => addCrateOn(world, placeOf(i)));
  settle(world);
  return { world, level, crates };
}

/** @type {(set: (body: Body, value: number) => unknown) => Trial} */
const setting = (set) => (size) => {
  const body = compound(size);
  return () => perCall((i) => set(body, (i + 1) / CALLS));
};

const velocity = setting((body, x) => {
  body.velocity = { x, y: 0 };
});

/** @type {Record<string, Trial>} */
const SETTERS = {
  friction: setting((body, value) => {
    body.shapes[0].friction = value;
  }),
  damping: setting((body, value) => {
    body.linearDamping = value;
  }),
};

/** @type {Record<string, Trial>} */
const TRIALS = {
  addBody(size) {
    const { world } = filled(size, addCrate);
    return () => perAdd((i) => addCrate(world, size + i));
  },
  'world.find': readingAfterAdd(
    (world, i) => world.addBody({ name: `crate ${i}` }),
    (world, i) => world.find(`crate ${i}`),
  ),
  'body.remove'(size) {
    const { world } = filled(size, addCrate);
    return () => {
      for (const i of range(CALLS)) addCrate(world, size + i);
      const { bodies } = world;
      return perCall((i) => bodies[Math.floor((i * size) / CALLS)].remove());
    };
  },
  addShape(size) {
    const body = compound(size);
    return () => perAdd((i) => body.addShape(brick(size + i)));
  },
  'shape.remove'(size) {
    const body = compound(size);
    return () => {
      for (const i of range(CALLS)) body.addShape(brick(size + i));
      const { shapes } = body;
      return perCall((i) => shapes[Math.floor((i * size) / CALLS)].remove());
    };
  },
  steering(size) {
    const { things } = filled(size, addWalker);
    return () =>
      perCall((i) => {
        things[Math.floor((i * size) / CALLS)].velocity = { x: i, y: 0 };
      });
  },
  'friction under load'(size) {
    const [shape] = loadedLevel(size).level.shapes;
    return () =>
      perCall((i) => {
        shape.friction = (i + 1) / CALLS;
      });
  },
  'shape.remove under load'(size) {
    const { level } = loadedLevel(size);
    return () => {
      const added = range(CALLS).map((i) => level.addShape(brick(size + i)));
      return perCall((i) => added[i].remove());
    };
  },
  'joint.remove under load'(size) {
    const { world, level, crates } = loadedLevel(size);
    return () => {
      const pins = crates
        .slice(0, CALLS)
        .map((b) => world.addJoint({ type: 'revolute', a: level, b, anchor: b.position }));
      return perCall((i) => pins[i].remove());
    };
  },
  'setTile under load'(size) {
    const world = new World();
    const cells = range((3 * size) / 100).map((row) => range(200).map(() => +(row % 3 === 2)));
    const [map] = world.addBody({ type: 'static', shape: tiles(cells, 1) }).shapes;
    for (const { x, y } of range(size).map(placeOf)) addCrateOn(world, { x: x + 0.5, y: -2.5 - y });
    settle(world);
    return () => perCall((i) => map.setTile(1, 2, i % 2));
  },
  mass: setting((body, value) => {
    body.mass = value;
  }),
  velocity,
  ...SETTERS,
};

/**
 * @param {string} title
 * @param {(() => number)[]} turns The first is what the second is compared with.
 * @returns {Row}
 */
function compared(title, turns) {
  // So that the code is optimised.
  for (const end = performance.now() + 500; performance.now() < end; ) takingTurns(turns);
  const [before, after] = takingTurns(turns);
  return [title, after / before, MOST_RATIO, fromTo(before, after, 'µs')];
}

const { values: args } = parseArgs({ options: { only: text('') } });
/** @type {(name: string) => Row[]} */
const rowsOf = (name) =>
  name === 'setTile'
    ? [compared('setTile, from 32 by 32 to 1024 by 256', [digging(32, 32), digging(1024, 256)])]
    : [
        compared(`${name}, from ${FEW} to ${MANY}`, [FEW, MANY].map(TRIALS[name])),
        ...(name in SETTERS
          ? [compared(`${name} beside velocity`, [velocity(1), SETTERS[name](1)])]
          : []),
      ];
const rows = choose(args.only, [...Object.keys(TRIALS), 'setTile']).flatMap(rowsOf);
process.exitCode = reportLimits(rows) ? 0 : 1;
