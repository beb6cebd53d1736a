// Counts the small games that end with the same bits alone and among far bodies. Exits 1 if the first
// engine's are less than --share of them.
import { parseArgs } from 'node:util';
import { chooseSeeds, text } from './command.js';
import { compareSeed } from './locality-scenes.js';
import { range } from './sim.js';

const { values: args } = parseArgs({
  options: {
    engines: text('carom,box2d'),
    first: text('1'),
    count: text('40'),
    share: text('1'),
    list: { type: 'boolean' },
  },
});
const [first, count] = chooseSeeds(args);

const counts = [];
for (const name of args.engines.split(',')) {
  const engine = await import(`./engines/${name}.js`);
  const results = range(count).map((i) => compareSeed(engine, first + i));
  for (const { same, line } of results) if (args.list && !same) console.log(name, line);
  counts.push({
    name,
    same: results.filter(({ same }) => same).length,
    far: results.filter(({ apart }) => apart > 0.01).length,
  });
}
const totals = counts.map(
  ({ name, same, far }) => `${name} ${same} the same, ${far} over 1 cm apart`,
);
console.log(`of ${count} scenes: ${totals.join('; ')}`);
process.exit(counts[0].same >= Number(args.share) * count ? 0 : 1);
