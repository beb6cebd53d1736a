// npm run bench [-- program] [its options]
import { join } from 'node:path';
import { installPackages } from './lib/install.js';
import { Failure, main, root, run, runStages } from './lib/system.js';

const IN_NODE = [
  'accuracy',
  'sanity',
  'locality',
  'steady',
  'counts',
  'speed',
  'scale',
  'calls',
  'craters',
  'motion',
  'fields',
  'water',
  'soft',
  'soft-sanity',
  'startup',
];
const PROGRAMS = [...IN_NODE, 'browser', 'page-startup', 'stages'];

await main(async () => {
  const words = process.argv.slice(2);
  const [chosen, ...options] = words[0]?.startsWith('-') ? ['speed', ...words] : words;
  if (chosen && !PROGRAMS.includes(chosen)) {
    throw new Failure(`Unknown benchmark "${chosen}". Choose from ${PROGRAMS.join(', ')}.`);
  }
  const bench = join(root, 'bench');
  await installPackages();
  await installPackages(bench);
  const { buildWasm, wasmIsCurrent } = await import('./lib/wasm.js');
  if (!wasmIsCurrent()) await buildWasm();
  await (await import('./lib/package.js')).buildLibraries();
  /** @param {string} name */
  const stage = (name) => [
    name,
    () => run(process.execPath, [join(bench, `${name}.js`), ...options]),
  ];
  await runStages(Object.fromEntries((chosen ? [chosen] : IN_NODE).map(stage)));
});
