// Plays each small game with 10 to 300 bodies, to find a size at which the engine is oddly slow.
// Exits 1 if a count's mean step costs over --most times that of a larger count.
import { parseArgs } from 'node:util';
import { choose, chooseSeeds, FULL_ENGINES, oneOf, text } from './command.js';
import { reportLimits } from './report.js';
import { drawScene, GAMES } from './small-scenes.js';
import { steadySteps } from './timing.js';

/** @import { Row } from './report.js' */

/** Each is about a third more than the last. */
const COUNTS = [10, 13, 18, 23, 31, 41, 55, 73, 97, 128, 170, 226, 300];

const { values: args } = parseArgs({
  options: { engine: text('carom'), only: text(''), first: text('1'), most: text('1.5') },
});
const [seed] = chooseSeeds({ first: args.first, count: '1' });
const games = choose(args.only, Object.keys(GAMES));
const engine = await import(`./engines/${oneOf(args.engine, FULL_ENGINES)}.js`);

/**
 * The two counts of which the smaller costs most beside the larger.
 * @param {number[]} costs
 */
function steepestFall(costs) {
  const pairs = costs.flatMap((cost, i) =>
    costs.slice(i + 1).map((later, j) => ({
      ratio: cost / later,
      detail: `${COUNTS[i]} bodies beside ${COUNTS[i + 1 + j]}`,
    })),
  );
  return pairs.reduce((a, b) => (b.ratio > a.ratio ? b : a));
}

const results = games.map((game) => ({
  game,
  steps: steadySteps(COUNTS.map((count) => [engine, drawScene(seed, { game, count })])),
}));
for (const figure of /** @type {const} */ (['worst', 'mean'])) {
  console.log(`Microseconds for the ${figure} step, by the count of bodies`);
  const rows = results.map(({ game, steps }) => [
    game,
    Object.fromEntries(
      COUNTS.map((count, i) => [count, +(1000 * steps[i][figure]).toPrecision(3)]),
    ),
  ]);
  console.table(Object.fromEntries(rows));
}

console.log("The most that a count's mean step costs, in times a larger count's");
/** @type {Row[]} */
const rows = results.map(({ game, steps }) => {
  const { ratio, detail } = steepestFall(steps.map(({ mean }) => mean));
  return [game, ratio, Number(args.most), detail];
});
process.exit(reportLimits(rows) ? 0 : 1);
