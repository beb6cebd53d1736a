// Runs every case in every engine and prints the errors. Exits 1 if the first holds less than
// --share of them within their limits.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { inviteBystanders } from './bystanders.js';
import { choose, here, oneOf, text } from './command.js';
import { errorOf } from './sim.js';

/** @import { Case, Engine } from './types.js' */

/** @type {Record<string, { file: string, engines: string }>} */
const SUITES = {
  textbook: { file: 'cases.js', engines: 'carom,box2d,rapier,planck,matter' },
  course: { file: 'course.js', engines: 'carom' },
};

const { values: args } = parseArgs({
  options: {
    suite: text('textbook'),
    engines: text(''),
    only: text(''),
    cases: text(''),
    share: text('1'),
    bystanders: { type: 'boolean' },
  },
});
if (args.bystanders) inviteBystanders();
const suite = SUITES[oneOf(args.suite, Object.keys(SUITES))];
// The course and the bystanders use Carom's own API, whichever engine is chosen.
const names =
  suite === SUITES.course || args.bystanders
    ? choose(args.engines, ['carom'])
    : (args.engines || suite.engines).split(',');
/** @type {{ cases: Record<string, Case> }} */
const { cases } = await import(pathToFileURL(args.cases || here(suite.file)).href);
const chosen = Object.entries(cases).filter(([title]) => new RegExp(args.only).test(title));

/**
 * @param {Engine} engine
 * @param {Case} one
 */
function errorOrNaN(engine, one) {
  try {
    return errorOf(engine, one);
  } catch (failure) {
    console.error(String(failure));
    return NaN;
  }
}

/** @type {Record<string, Record<string, number | string>>} */
const table = Object.fromEntries(chosen.map(([title, { limit }]) => [title, { limit }]));
/** @type {number[]} */
const held = [];
for (const name of names) {
  const engine = await import(`./engines/${name}.js`);
  const results = chosen.map(([title, one]) => {
    const error = errorOrNaN(engine, one);
    table[title][name] = `${+error.toPrecision(2)}${error <= one.limit ? '' : ' FAIL'}`;
    return error <= one.limit;
  });
  held.push(results.filter(Boolean).length);
}
console.table(table);
console.log(
  `of ${chosen.length} cases: ${names.map((name, i) => `${name} ${held[i]}`).join(', ')}`,
);
process.exit(held[0] >= Number(args.share) * chosen.length ? 0 : 1);
