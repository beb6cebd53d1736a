// How Carom's time and memory grow with the world. Exits 1 if a figure is over its limit.

import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { choose, text } from './command.js';
import * as carom from './engines/carom.js';
import { fromTo, reportLimits } from './report.js';
import { assorted, scenes } from './scenes.js';
import { box, DT, G, grid, openSim, range, room, seededRandom } from './sim.js';
import { takingTurns, time } from './timing.js';

/** @import { Row } from './report.js' */
/** @import { Sim, SimOptions } from './types.js' */

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

// Worlds are kept to the end: one that was collected during a later weighing would lighten it.
const kept = [];

/** @param {SimOptions} [options] */
function open({ gravity = -G, sleep = false } = {}) {
  const adapter = carom.create({ gravity, sleep });
  kept.push(adapter);
  return { ...openSim({ create: () => adapter }), world: adapter.world };
}

function heapBytes() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

/**
 * Builds a world, and tells what it holds in WebAssembly and on the JavaScript heap.
 * @param {(sim: Sim) => void} build
 */
function weigh(build) {
  const before = heapBytes();
  const sim = open();
  build(sim);
  const heap = heapBytes() - before;
  const { bytes, bodies } = sim.world.stats;
  return { sim, wasm: bytes, heap, total: bytes + heap, bodies };
}

/**
 * Milliseconds a step in each world.
 * @param {Sim[]} sims
 * @param {number} steps In each turn.
 */
const stepTimes = (sims, steps) =>
  takingTurns(sims.map((sim) => () => time(() => sim.run(steps * DT)) / steps));

/** @param {number} count Of assorted bodies, which settle in a bin 20 rows deep. */
const widePile = (count) => (/** @type {Sim} */ sim) => {
  const random = seededRandom(6);
  const columns = count / 20;
  sim.fixed(room(0.8 * columns, 20), 0, 10);
  grid(columns, 20, (x, y, i) =>
    sim.add(assorted(i + y, 0.35), 0.8 * (x + 0.5 - columns / 2), 0.8 * y + 0.4, {
      angle: random(0, 3),
    }),
  );
  sim.run(3);
};

/** @param {Sim} sim */
function addDrum(sim) {
  sim.add(room(12, 12), 0, 0, { type: 'kinematic', spin: 0.4 });
  grid(10, 10, (x, y, i) => sim.add(assorted(i + y, 0.35), 0.9 * x - 4, 0.9 * y - 4));
}

/** @returns {Row[]} */
function growth() {
  const [few, many] = [5000, 50_000].map((count) => weigh(widePile(count)));
  const [fewMs, manyMs] = stepTimes([few.sim, many.sim], 10);
  return [
    ['5,000 to 50,000 bodies: time', manyMs / fewMs, 13, fromTo(fewMs, manyMs, 'ms')],
    [
      '5,000 to 50,000 bodies: memory',
      many.total / few.total,
      11,
      fromTo(few.total / 1e6, many.total / 1e6, 'MB'),
    ],
  ];
}

/** @returns {Row[]} */
function idle() {
  const sims = range(3).map(() => open({ sleep: true }));
  const [, fixed, asleep] = sims;
  grid(1000, 100, (x, y) => fixed.fixed(box(1, 1), x + 10, y - 50));
  for (const y of range(100)) asleep.fixed(box(1502, 1), 760, 3 * y - 150);
  grid(1000, 100, (x, y) => asleep.add(box(1, 1), 1.5 * x + 10, 3 * y - 149));
  asleep.run(2);
  if (asleep.world.stats.awake > 0) throw new Error('The resting bodies did not fall asleep');
  for (const sim of sims) {
    addDrum(sim);
    sim.run(10);
  }
  const [alone, ...beside] = stepTimes(sims, 500);
  return ['static', 'sleeping'].map((kind, k) => [
    `100 moving beside 100,000 ${kind}: time`,
    beside[k] / alone,
    1.5,
    fromTo(alone, beside[k], 'ms'),
  ]);
}

/** @returns {Row[]} */
function memory() {
  /** @param {string} name */
  const played = (name) => (/** @type {Sim} */ sim) => {
    scenes[name].build(sim);
    sim.run(scenes[name].steps * DT);
  };
  const piles = { 'wide pile': widePile(5000), pyramid: played('pyramid'), balls: played('balls') };
  return Object.entries(piles).map(([name, build]) => {
    const { total, wasm, heap, bodies } = weigh(build);
    const shares = `${Math.round(wasm / bodies)} wasm, ${Math.round(heap / bodies)} JavaScript`;
    return [`${name}: bytes a body`, total / bodies, 2048, shares];
  });
}

/** @returns {Row[]} */
function churn() {
  const random = seededRandom(8);
  const before = heapBytes();
  const sim = open();
  sim.fixed(room(40, 40), 0, 0);
  /** @param {number} i */
  const spawn = (i) => sim.add(assorted(i, 0.35), random(-19, 19), random(-19, 19));
  const bodies = range(1000).map(spawn);
  /** @param {number} count */
  function replace(count) {
    for (let i = 0; i < count; i++) {
      sim.remove(bodies[i % 1000]);
      bodies[i % 1000] = spawn(i);
      if (i % 20 === 0) sim.step();
    }
    return (sim.world.stats.bytes + heapBytes() - before) / 1e6;
  }
  const [early, late] = [replace(20_000), replace(180_000)];
  return [['20,000 to 200,000 replacements: memory', late / early, 1.1, fromTo(early, late, 'MB')]];
}

// Churn is first: its world is so small that the others' compiled code would sway its weight.
/** @type {Record<string, () => Row[]>} */
const parts = { churn, growth, idle, memory };
const { values: args } = parseArgs({ options: { only: text('') } });

// Compiled code lives on the heap too, so it is made before anything is weighed.
weigh(widePile(1000));
const rows = choose(args.only, Object.keys(parts)).flatMap((name) => parts[name]());
process.exitCode = reportLimits(rows) ? 0 : 1;
