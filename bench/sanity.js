// Plays random passive scenes, and counts those that stay sane. Exits 1 if the first engine blows one
// up, or keeps less than --share of them sane.
import { parseArgs } from 'node:util';
import { inviteBystanders } from './bystanders.js';
import { choose, chooseSeeds, FULL_ENGINES, text } from './command.js';
import { KINDS, playSeed } from './sanity-scenes.js';
import { range } from './sim.js';

const { values: args } = parseArgs({
  options: {
    engines: text(''),
    first: text('1'),
    count: text('300'),
    share: text('1'),
    list: { type: 'boolean' },
    bystanders: { type: 'boolean' },
  },
});
if (args.bystanders) inviteBystanders();
const [first, count] = chooseSeeds(args);

/** @type {Record<string, { sane: number, blown: number }>} */
const table = {};
for (const name of choose(args.engines, args.bystanders ? ['carom'] : FULL_ENGINES)) {
  const engine = await import(`./engines/${name}.js`);
  const results = range(count).map((i) => playSeed(engine, first + i));
  const sane = results.filter((result) => result.sane);
  for (const result of results) if (args.list && !result.sane) console.log(name, result.line);
  const byKind = Object.keys(KINDS).map((kind) => [
    kind,
    sane.filter((result) => result.kind === kind).length,
  ]);
  const blown = results.filter((result) => result.blown).length;
  table[name] = { ...Object.fromEntries(byKind), sane: sane.length, blown };
}
console.table(table);
const totals = Object.entries(table).map(
  ([name, { sane, blown }]) => `${name} ${sane} sane and ${blown} blown up`,
);
console.log(`of ${count} scenes: ${totals.join(', ')}`);
const [own] = Object.values(table);
process.exit(own.sane >= Number(args.share) * count && own.blown === 0 ? 0 : 1);
