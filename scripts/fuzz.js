// npm run fuzz [-- seconds for each target] [parts of the targets' names]
import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installPackages } from './lib/install.js';
import { Failure, listFiles, main, root, run, runStages } from './lib/system.js';

/**
 * What it learns and what it finds go beside the program. Seeds are only read.
 * @param {string} program
 * @param {string} seconds
 */
async function fuzz(program, seconds) {
  const corpus = `${program}-corpus`;
  const seeds = join(root, 'tests', 'fuzz', 'seeds', basename(program));
  mkdirSync(corpus, { recursive: true });
  const options = [
    `-max_total_time=${seconds}`,
    '-timeout=60',
    // Long inputs from the start: a few calls build no world worth stepping.
    '-len_control=0',
    '-verbosity=0',
    '-print_funcs=0',
    '-print_final_stats=1',
    `-artifact_prefix=${program}-`,
  ];
  await run(program, [...options, corpus, ...(existsSync(seeds) ? [seeds] : [])]);
}

await main(async () => {
  const [seconds = '60', ...parts] = process.argv.slice(2);
  if (!/^[1-9]\d*$/.test(seconds))
    throw new Failure(`Expected a whole number of seconds, not "${seconds}".`);
  const names = listFiles('tests/fuzz', /_fuzz\.c$/)
    .map((file) => basename(file, '.c'))
    .filter((name) => parts.length === 0 || parts.some((part) => name.includes(part)));
  if (names.length === 0)
    throw new Failure(`No target in tests/fuzz matches "${parts.join(' ')}".`);

  await installPackages();
  const { withCmakeBuild } = await import('./lib/cmake.js');
  const how = { define: ['CAROM_FUZZ=ON'], env: { CC: 'clang' } };
  const folder = await withCmakeBuild('fuzz', how, (built) => built);
  await runStages(
    Object.fromEntries(names.map((name) => [name, () => fuzz(join(folder, name), seconds)])),
  );
});
