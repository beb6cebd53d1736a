// npm run lint [-- files or folders]
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { includeFaults } from './lib/includes.js';
import { installPackages } from './lib/install.js';
import { cFilesIn } from './lib/sources.js';
import { Failure, main, root, run, runStages, tool } from './lib/system.js';

/** @param {string[]} faults */
function failOn(faults) {
  if (faults.length > 0) throw new Failure(faults.join('\n'));
}

/** @param {string[]} files */
function checkIncludes(files) {
  const engine = files.filter((file) => file.startsWith('src/'));
  failOn(engine.flatMap((file) => includeFaults(file, readFileSync(join(root, file), 'utf8'))));
}

/** @param {string[]} files Headers are checked through the files that include them. */
async function tidy(files) {
  const waiting = files.filter((file) => file.endsWith('.c')).values();
  /** @type {string[]} */
  const faults = [];
  async function work() {
    for (const file of waiting) {
      const args = ['--quiet', file, '--', '-std=c17', '-Isrc', '-Itests/c'];
      await run('clang-tidy', args, { quiet: true }).catch(({ message }) => faults.push(message));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  failOn([...new Set(faults)]);
}

async function checkBenchTypes() {
  await installPackages(join(root, 'bench'));
  await run(tool('tsc'), ['-p', 'bench']);
}

await main(async () => {
  const paths = process.argv.slice(2);
  const cFiles = cFilesIn(paths);
  /** @param {RegExp} pattern */
  const concerns = (pattern) => paths.length === 0 || paths.some((path) => pattern.test(path));
  await installPackages();
  await runStages({
    Biome: () =>
      run(tool('biome'), ['ci', '--error-on-warnings', '--no-errors-on-unmatched', ...paths]),
    ...(concerns(/web|examples|scripts/) && { tsc: () => run(tool('tsc'), ['-p', '.']) }),
    ...(concerns(/bench/) && { 'tsc on bench': checkBenchTypes }),
    ...(cFiles.length > 0 && {
      includes: () => checkIncludes(cFiles),
      'clang-format': () => run('clang-format', ['--dry-run', '--Werror', ...cFiles]),
      'clang-tidy': () => tidy(cFiles),
    }),
  });
});
