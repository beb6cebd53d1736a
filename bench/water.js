// Liquids: the scenes of water/scenes.js against their limits, the dam break's step beside
// LiquidFun's, how that grows to 100,000 particles, and the cost of the surface. Exits 1 if a figure
// is past its limit.
import { parseArgs } from 'node:util';
import { box, chain, World } from 'carom';
import { choose, oneOf, text } from './command.js';
import { carom } from './water/carom.js';
import { damBreak, LIMITS, scenes } from './water/scenes.js';

/** @import { Make } from './water/kit.js' */

/** What LiquidFun itself asks for at this spacing. */
const LIQUIDFUN_ITERATIONS = 4;
const MOST_GROWTH = { time: 14, bytes: 11 };

const { values: args } = parseArgs({
  options: { only: text(''), engine: text('carom'), lead: text('2.5') },
});
const loadLiquidFun = async () =>
  (await import('./water/liquidfun.js')).liquidFun(LIQUIDFUN_ITERATIONS);

/** @param {() => void} work */
function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * The dam break's mean step, each step at its least of three plays. A larger one is played for as
 * long as its water takes to come as far.
 * @param {Make} make
 */
function timeDam(make, size = 1) {
  const least = Array(Math.round(180 * Math.sqrt(size))).fill(Infinity);
  let bytes = 0;
  for (let play = 0; play < 3; play++) {
    const sim = make(damBreak(size));
    for (const frame of least.keys()) least[frame] = Math.min(least[frame], timeOf(sim.step));
    bytes = sim.bytes?.() ?? 0;
    sim.free();
  }
  return { time: least.reduce((a, b) => a + b) / least.length, bytes };
}

/** @type {Record<string, () => Promise<[line: string, holds: boolean]>>} */
const TIMINGS = {
  async speed() {
    const [own, peer] = [timeDam(carom).time, timeDam(await loadLiquidFun()).time];
    const line = `${own.toFixed(2)} ms a step, ${(peer / own).toFixed(2)}x LiquidFun's speed`;
    return [line, peer / own >= Number(args.lead)];
  },
  async growth() {
    const [small, large] = [timeDam(carom), timeDam(carom, Math.sqrt(10))];
    const [time, bytes] = [large.time / small.time, large.bytes / small.bytes];
    const line = `ten times the particles take ${time.toFixed(1)}x the time and ${bytes.toFixed(1)}x the memory, which is ${(large.bytes / 1e6).toFixed(1)} MB`;
    return [line, time <= MOST_GROWTH.time && bytes <= MOST_GROWTH.bytes];
  },
  async surface() {
    const world = new World();
    const corners = [
      [0, 99],
      [0, 0],
      [16, 0],
      [16, 99],
    ].map(([x, y]) => ({ x, y }));
    world.addBody({ type: 'static', shape: chain(corners) });
    const water = world.addLiquid({ spacing: 0.04 });
    water.fill(box(2.8, 5.6), { x: 1.4, y: 2.8 });
    let [steps, surfaces] = [0, 0];
    for (let frame = 0; frame < 360; frame++) {
      steps += timeOf(() => world.step());
      surfaces += timeOf(() => water.outlines(0.5));
    }
    return [`outlines() takes ${(surfaces / steps).toFixed(2)} of a step`, surfaces < steps];
  },
};

const isCarom = oneOf(args.engine, ['carom', 'liquidfun']) === 'carom';
const make = isCarom ? carom : await loadLiquidFun();
const names = choose(args.only, [...Object.keys(LIMITS), ...(isCarom ? Object.keys(TIMINGS) : [])]);
const failed = [];
for (const name of names) {
  const result = name in LIMITS && scenes[name](make);
  const [line, holds] = result
    ? [JSON.stringify(result), LIMITS[name](result)]
    : await TIMINGS[name]();
  console.log(name.padEnd(11), line);
  if (!holds) failed.push(name);
}
console.log(
  `${names.length - failed.length} of ${names.length} hold; not: ${failed.join(' ') || 'none'}`,
);
process.exit(failed.length ? 1 : 0);
