// Runs every case in every engine and prints the errors. Exits 1 if the first is over a limit.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { here, text } from './command.js';
import { errorOf } from './sim.js';

/** @import { Case, Engine } from './types.js' */

const { values: args } = parseArgs({
  options: {
    engines: text('carom,box2d,rapier,planck,matter'),
    only: text(''),
    cases: text(here('cases.js')),
  },
});
const names = args.engines.split(',');
/** @type {{ cases: Record<string, Case> }} */
const { cases } = await import(pathToFileURL(args.cases).href);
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
process.exit(held[0] === chosen.length ? 0 : 1);
