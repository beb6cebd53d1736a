// Times every scene in every engine, taking turns, and prints milliseconds a step and the lead over
// the fastest peer. Exits 1 if a result is flawed or a lead is under --mean, --least or --tail.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { choose, here, inNewProcess, text } from './command.js';
import { report, SPEED_OPTIONS } from './report.js';
import { range } from './sim.js';

const { values: args } = parseArgs({
  options: { ...SPEED_OPTIONS, scenes: text(here('scenes.js')) },
});
const engines = args.engines.split(',');
const scenesUrl = pathToFileURL(args.scenes).href;
const { scenes } = await import(scenesUrl);

const results = choose(args.only, Object.keys(scenes)).map((name) => ({
  name,
  maxFlaw: scenes[name].maxFlaw,
  rounds: range(Number(args.rounds)).map(() =>
    engines.map((engine) => inNewProcess('measure.js', `./engines/${engine}.js`, scenesUrl, name)),
  ),
}));
process.exitCode = report(engines, results, args) ? 0 : 1;
