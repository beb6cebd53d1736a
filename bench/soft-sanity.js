// Plays random passive scenes of soft and rigid bodies, and counts those that stay sane. Exits 1 if
// one blows up, or less than --share of them are sane.
import { parseArgs } from 'node:util';
import { chooseSeeds, text } from './command.js';
import { range } from './sim.js';
import { KINDS, playSeed } from './soft-sanity-scenes.js';

const { values: args } = parseArgs({
  options: { first: text('1'), count: text('300'), share: text('0.99'), list: { type: 'boolean' } },
});
const [first, count] = chooseSeeds(args);

const results = range(count).map((i) => playSeed(first + i));
for (const result of results) if (args.list && !result.sane) console.log(result.line);

/** @param {typeof results} some */
const tally = (some) => ({
  scenes: some.length,
  sane: some.filter(({ sane }) => sane).length,
  blown: some.filter(({ blown }) => blown).length,
});
const byKind = Object.keys(KINDS).map((name) => [
  name,
  tally(results.filter(({ kind }) => kind === name)),
]);
console.table(Object.fromEntries(byKind));
const { sane, blown } = tally(results);
console.log(`of ${count} scenes: ${sane} sane and ${blown} blown up`);
process.exit(sane >= Number(args.share) * count && blown === 0 ? 0 : 1);
