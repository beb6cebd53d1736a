// Prints figures as tables, and judges them.
import { SCENE_OPTIONS, text } from './command.js';
import { bestOf, flawsOf, leadOf, summarize } from './standings.js';

/** @import { Result } from './standings.js' */

/** The options that speed.js and browser.js share. */
export const SPEED_OPTIONS = {
  engines: text('carom,box2d'),
  ...SCENE_OPTIONS,
  rounds: text('3'),
  mean: text('0'),
  least: text('0'),
  tail: text('0'),
};

/**
 * @param {string[]} engines
 * @param {number[]} times
 * @param {{ lead?: number, flaws?: number[] }} [extras]
 */
function row(engines, times, { lead = leadOf(times), flaws } = {}) {
  const cells = times.map((ms, e) => {
    const flaw = flaws ? ` (${+flaws[e].toPrecision(2)})` : '';
    return [engines[e], (ms === Infinity ? '-' : ms.toPrecision(3)) + flaw];
  });
  return { ...Object.fromEntries(cells), lead: +lead.toFixed(2) };
}

/**
 * @param {string[]} engines
 * @param {Result[]} results
 * @returns {number} The least lead.
 */
function printTails(engines, results) {
  const box2d = engines.indexOf('box2d');
  const rows = results.map((result) => {
    const times = bestOf(result, 'tail');
    return { name: result.name, times, lead: box2d > 0 ? times[box2d] / times[0] : leadOf(times) };
  });
  console.log(
    `ms for the 99th-percentile step, and the lead over ${box2d > 0 ? 'box2d' : 'the fastest peer'}`,
  );
  console.table(
    Object.fromEntries(rows.map(({ name, times, lead }) => [name, row(engines, times, { lead })])),
  );
  return Math.min(...rows.map(({ lead }) => lead));
}

/**
 * @param {string[]} engines
 * @param {Result[]} results
 */
function printSteps(engines, results) {
  /** @type {Record<string, object>} */
  const table = {};
  for (const result of results) {
    table[result.name] = row(engines, bestOf(result, 'step'), { flaws: flawsOf(result) });
    for (const figure of /** @type {const} */ (['read', 'rays', 'rollback'])) {
      const times = bestOf(result, figure);
      if (times.some(Number.isFinite)) table[`${result.name}: ${figure}`] = row(engines, times);
    }
  }
  console.log('ms a step (flaw), best of the rounds');
  console.table(table);
}

/**
 * @param {string[]} engines
 * @param {Result[]} results
 * @param {{ mean: string, least: string, tail: string }} required
 * @returns {boolean} Whether no scene is flawed and every lead is as large as required.
 */
export function report(engines, results, required) {
  const tail = printTails(engines, results);
  printSteps(engines, results);
  const { mean, least, flawed, line } = summarize(engines, results);
  console.log(`${line}; least tail ${tail.toFixed(2)}x`);
  return (
    flawed.length === 0 &&
    mean >= Number(required.mean) &&
    least >= Number(required.least) &&
    tail >= Number(required.tail)
  );
}

/** @typedef {[title: string, value: number, limit: number, detail: string]} Row */

/** @type {(a: number, b: number, unit: string) => string} */
export const fromTo = (a, b, unit) => `${a.toPrecision(3)} to ${b.toPrecision(3)} ${unit}`;

/**
 * @param {Row[]} rows
 * @returns {boolean} Whether every value is within its limit.
 */
export function reportLimits(rows) {
  console.table(
    Object.fromEntries(
      rows.map(([title, value, limit, detail]) => [
        title,
        { value: +value.toPrecision(3), limit, detail, held: value <= limit },
      ]),
    ),
  );
  return rows.every(([, value, limit]) => value <= limit);
}
