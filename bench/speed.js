// Times every scene in every engine, taking turns, and prints milliseconds a step and the lead over
// the fastest peer. Exits 1 if a result is flawed or a lead is under --mean, --least or --tail.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { choose, chooseScenes, inNewProcess, text } from './command.js';
import { report, SPEED_OPTIONS } from './report.js';
import { range } from './sim.js';
import { sceneNamed } from './suites.js';

const { values: args } = parseArgs({
  options: { ...SPEED_OPTIONS, scenes: text(''), warm: { type: 'boolean' } },
});
const engines = args.engines.split(',');
const ownUrl = args.scenes && pathToFileURL(args.scenes).href;
const own = ownUrl && (await import(ownUrl)).scenes;
/** @type {ReturnType<typeof chooseScenes>} */
const groups = own
  ? [[args.scenes, choose(args.only, Object.keys(own))]]
  : chooseScenes(args, engines);

for (const [title, names] of groups) {
  console.log(`== ${title}`);
  const results = names.map((name) => ({
    name,
    maxFlaw: (own ? own[name] : sceneNamed(name)).maxFlaw,
    rounds: range(Number(args.rounds)).map(() =>
      engines.map((engine) =>
        inNewProcess(
          'measure.js',
          `./engines/${engine}.js`,
          name,
          ownUrl,
          args.warm ? 'warm' : 'cold',
        ),
      ),
    ),
  }));
  if (!report(engines, results, args)) process.exitCode = 1;
}
