// Times the way from import to the first step, in a new process each time. Exits 1 unless the first
// engine is the quickest.
import { parseArgs } from 'node:util';
import { inNewProcess, text } from './command.js';
import { range } from './sim.js';
import { leadOf } from './standings.js';
import { percentile } from './timing.js';

const { values: args } = parseArgs({
  options: { engines: text('carom,box2d,rapier,rapier-simd'), rounds: text('9') },
});
const engines = args.engines.split(',');
const rounds = range(Number(args.rounds)).map(() =>
  engines.map((engine) => inNewProcess('first-step.js', engine)),
);
const medians = engines.map((_, e) =>
  percentile(
    rounds.map((round) => round[e]),
    0.5,
  ),
);

console.log('ms from import to the first step, median of the rounds');
console.table(
  Object.fromEntries(engines.map((engine, e) => [engine, { ms: +medians[e].toFixed(1) }])),
);
console.log(`${engines[0]} against the fastest peer: ${leadOf(medians).toFixed(2)}x`);
process.exitCode = leadOf(medians) > 1 ? 0 : 1;
