// readMotion, writeMotion and shift, each as a share of the same world's step. Exits 1 if reading,
// or writing back what was read, takes over a tenth of a step.
import { box, circle, World } from '../web/index.js';
import { fromTo, reportLimits } from './report.js';
import { range } from './sim.js';
import { takingTurns, time } from './timing.js';

/** @import { Row } from './report.js' */

const MOST_SHARE = 0.1;
/** Calls in one timing, so that a small world's are long enough for the clock. */
const CALLS = 20;

/**
 * Balls and boxes that lie ten deep in a bin, and stay awake.
 * @param {number} count
 */
function heap(count) {
  const world = new World({ sleep: false });
  const columns = count / 10;
  const walls = [-1, columns].map((x) => box(1, 40, { offset: { x, y: 0 } }));
  world.addBody({ type: 'static', shape: [box(4 * columns, 1), ...walls] });
  for (const i of range(count)) {
    const position = { x: (i % columns) + 0.01 * (i % 7), y: 1 + Math.floor(i / columns) };
    world.addBody({ position, shape: i % 3 ? box(0.8, 0.8) : circle(0.4) });
  }
  for (let i = 0; i < 120; i++) world.step();
  return world;
}

/**
 * @param {number} count
 * @returns {Row[]}
 */
function measure(count) {
  const world = heap(count);
  const start = world.snapshot();
  const motion = world.readMotion();
  const nudged = motion.map((value, i) => (i < 6 ? value : value + 1e-3));
  /** Microseconds a call. @param {(i: number) => unknown} call */
  const timed = (call) => () => {
    world.restore(start);
    return (1000 / CALLS) * time(() => range(CALLS).forEach(call));
  };
  const out = world.readMotion();
  const turns = [
    timed(() => world.step()),
    timed(() => world.readMotion(out)),
    timed(() => world.writeMotion(motion)),
    timed((i) => world.writeMotion(i % 2 ? motion : nudged)),
    timed((i) => world.shift({ x: i % 2 ? 1000 : -1000, y: 0 })),
  ];
  // So that the code is optimised.
  takingTurns(turns);
  const [step, ...calls] = takingTurns(turns);
  const titles = ['readMotion', 'writeMotion, as it was', 'writeMotion, all changed', 'shift'];
  return calls.map((cost, i) => [
    `${titles[i]}, ${count} bodies`,
    cost / step,
    i < 2 ? MOST_SHARE : Infinity,
    fromTo(step, cost, 'µs'),
  ]);
}

process.exitCode = reportLimits([100, 1000, 5000].flatMap(measure)) ? 0 : 1;
