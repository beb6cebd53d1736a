// A crater's cost on traced terrain of two widths, early and after 1,000 others, beside Box2D's step
// of `pyramid`. Exits 1 if it takes more than a third of that, or if it grows with the terrain.
import { carve, subdivide } from '../web/cut/index.js';
import { traceImage } from '../web/import/index.js';
import { box, circle, World } from '../web/index.js';
import { inNewProcess } from './command.js';
import { reportLimits } from './report.js';
import { range, seededRandom } from './sim.js';
import { mean, percentile, time } from './timing.js';

const WIDTHS = [1920, 19200];
const HEIGHT = 700;
const EARLIER = 1000;
const TIMED = 300;
const ROUNDS = 3;

/** In pixels, from the top. @param {number} x */
const surfaceAt = (x) =>
  250 + 90 * Math.sin(x / 170) + 30 * Math.sin(x / 37) + 6 * Math.sin(x / 7.3);

/** @param {number} width */
function tracedHills(width) {
  const data = new Uint8ClampedArray(4 * width * HEIGHT);
  for (const x of range(width)) {
    for (let y = Math.round(surfaceAt(x)); y < HEIGHT; y++) data[4 * (y * width + x) + 3] = 255;
  }
  return traceImage({ width, height: HEIGHT, data });
}

/**
 * Every crater meets solid ground, and the same first 1920 pixels take them all, so that only the
 * terrain's size differs. The time is that of the call and of the step that takes it in.
 * @param {import('../web/index.js').ShapeOptions[]} shape
 * @param {number} width
 */
function play(shape, width) {
  const world = new World({ unitsPerMeter: 50, yDown: true });
  const terrain = world.addBody({ type: 'static', shape });
  for (let x = WIDTHS[0] + 100; x < width; x += 100) {
    world.addBody({ position: { x, y: surfaceAt(x) - 20 }, shape: box(20, 20), awake: false });
  }
  world.step();
  const once = time(() => subdivide(terrain));
  const random = seededRandom(1);
  const dig = () => {
    for (;;) {
      const at = { x: WIDTHS[0] * random(), y: HEIGHT * random() };
      if (!world.queryPoint(at).length) continue;
      const crater = circle(8 + 14 * random());
      return time(() => {
        carve(terrain, crater, at);
        world.step();
      });
    }
  };
  const times = range(EARLIER + TIMED).map(dig);
  world.dispose();
  const [early, late] = [times.slice(0, TIMED), times.slice(EARLIER)].map(mean);
  return { once, early, late, tail: percentile(times, 0.99) };
}

const hills = WIDTHS.map(tracedHills);
const rounds = range(ROUNDS).map(() => ({
  runs: WIDTHS.map((width, i) => play(hills[i], width)),
  pyramid: inNewProcess('measure.js', './engines/box2d.js', 'pyramid').step,
}));
const pyramid = Math.min(...rounds.map((round) => round.pyramid));
/** @type {(width: number, figure: keyof ReturnType<typeof play>) => number} */
const best = (width, figure) => Math.min(...rounds.map(({ runs }) => runs[width][figure]));
/** @param {number} milliseconds */
const shown = (milliseconds) => `${milliseconds.toPrecision(3)} ms`;

for (const [i, width] of WIDTHS.entries()) {
  const [once, tail] = [best(i, 'once'), best(i, 'tail')].map(shown);
  console.log(
    `${width} pixels: subdividing takes ${once}, once. The 99th-percentile crater takes ${tail}.`,
  );
}
/** @type {(i: number, figure: 'early' | 'late', when: string) => [string, number, number, string]} */
const row = (i, figure, when) => [
  `A crater in ${WIDTHS[i]} pixels, ${when}, over Box2D's pyramid`,
  best(i, figure) / pyramid,
  1 / 3,
  `${shown(best(i, figure))} beside ${shown(pyramid)}`,
];
const held = reportLimits([
  ...WIDTHS.flatMap((_, i) => [row(i, 'early', 'at first'), row(i, 'late', `after ${EARLIER}`)]),
  ['Ten times the width, over once', best(1, 'late') / best(0, 'late'), 1.5, `after ${EARLIER}`],
]);
process.exitCode = held ? 0 : 1;
