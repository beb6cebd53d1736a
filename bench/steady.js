// Times the engine's own work, without the host's compiler and the machine's noise. Prints the lead
// over a peer in each scene's mean step, and between the two engines' worst steps of a whole suite.
// Exits 1 if a result is flawed or a lead is under --mean, --least or --worst.
import { parseArgs } from 'node:util';
import { chooseScenes, refuse, SCENE_OPTIONS, text } from './command.js';
import { worst } from './sim.js';
import { sceneNamed } from './suites.js';
import { geometricMean, steadySteps } from './timing.js';

const { values: args } = parseArgs({
  options: {
    ...SCENE_OPTIONS,
    engines: text('carom,box2d'),
    mean: text('0'),
    least: text('0'),
    worst: text('0'),
  },
});
const names = args.engines.split(',');
if (names.length !== 2) refuse('--engines takes two: the one to judge, and its peer.');
const groups = chooseScenes(args, names);
const engines = await Promise.all(names.map((name) => import(`./engines/${name}.js`)));

/** @param {string} name */
function measure(name) {
  const scene = sceneNamed(name);
  const [own, peer] = steadySteps(engines.map((engine) => [engine, scene]));
  return { name, own, peer, lead: peer.mean / own.mean };
}

/** @param {ReturnType<typeof measure>} result */
function row({ own, peer, lead }) {
  const figures = {
    ms: own.mean,
    'peer ms': peer.mean,
    lead,
    'worst ms': own.worst,
    'peer worst': peer.worst,
  };
  return Object.fromEntries(Object.entries(figures).map(([key, ms]) => [key, +ms.toPrecision(3)]));
}

/** A small game's seed says nothing of it, and its description is short. @param {string} name */
const label = (name) => (/^small\d/.test(name) ? `${name}: ${sceneNamed(name).about}` : name);

for (const [title, scenes] of groups) {
  console.log(`== ${title}`);
  const results = scenes.map(measure);
  console.table(Object.fromEntries(results.map((result) => [label(result.name), row(result)])));

  const leads = results.map(({ lead }) => lead);
  const mean = geometricMean(leads);
  const least = Math.min(...leads);
  const worstLead =
    worst(results.map(({ peer }) => peer.worst)) / worst(results.map(({ own }) => own.worst));
  const flawed = results.filter(({ own }) => own.flawed).map(({ name }) => name);
  console.log(
    `geometric mean ${mean.toFixed(2)}x, least ${least.toFixed(2)}x, worst step ${worstLead.toFixed(3)}x, flawed: ${flawed.join(' ') || 'none'}`,
  );
  const held =
    mean >= Number(args.mean) && least >= Number(args.least) && worstLead >= Number(args.worst);
  if (!held || flawed.length > 0) process.exitCode = 1;
}
