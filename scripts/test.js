// npm test [-- --no-skips] [parts of paths, such as tests/c or joint]
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { installPackages } from './lib/install.js';
import { Failure, listFiles, main, root, run, runStages } from './lib/system.js';

const jobs = String(availableParallelism());
const LONGEST_FILE_SECONDS = 900;

/** @type {string[]} A line for each test that this machine could not run. */
const skipped = [];

/** @param {string[]} files */
async function testC(files) {
  const { missingCTools, withCmakeBuild } = await import('./lib/cmake.js');
  const missing = missingCTools();
  if (missing) {
    skipped.push(...files.map((file) => `  ${file}: ${missing}`));
    return;
  }
  const names = `^(${files.map((file) => basename(file, '.c')).join('|')})$`;
  const options = [
    '--output-on-failure',
    '--no-tests=error',
    '--timeout',
    `${LONGEST_FILE_SECONDS}`,
  ];
  await withCmakeBuild('native', {}, (cwd) =>
    run('ctest', [...options, '-j', jobs, '-R', names], { cwd }),
  );
}

/** @param {string[]} files */
async function testJavaScript(files) {
  const skipList = join(root, 'build', `skipped-${process.pid}.txt`);
  mkdirSync(join(root, 'build'), { recursive: true });
  try {
    await run(process.execPath, [
      '--test',
      `--test-concurrency=${jobs}`,
      `--test-timeout=${1000 * LONGEST_FILE_SECONDS}`,
      '--test-reporter=spec',
      '--test-reporter-destination=stdout',
      '--test-reporter=./scripts/lib/skip-reporter.js',
      `--test-reporter-destination=${skipList}`,
      ...files,
    ]);
  } finally {
    if (existsSync(skipList))
      skipped.push(...readFileSync(skipList, 'utf8').split('\n').filter(Boolean));
    rmSync(skipList, { force: true });
  }
}

/** @param {boolean} allowed */
function listSkipped(allowed) {
  const list = skipped.join('\n');
  if (list && !allowed) throw new Failure(`No test may be skipped, but these were:\n${list}`);
  console.log(list || '  None');
}

await main(async () => {
  const { values, positionals: parts } = parseArgs({
    options: { 'no-skips': { type: 'boolean' } },
    allowPositionals: true,
  });
  /** @param {RegExp} pattern */
  const chosen = (pattern) =>
    listFiles('tests', pattern).filter(
      (file) => !parts.length || parts.some((part) => file.includes(part)),
    );
  const cFiles = chosen(/^tests\/c\/[^/]+_test\.c$/);
  const jsFiles = chosen(/\.test\.js$/);
  if (cFiles.length + jsFiles.length === 0) throw new Failure(`No test matches ${parts.join(' ')}`);

  await installPackages();
  const { buildWasm, wasmIsCurrent } = await import('./lib/wasm.js');
  const { buildPackage, buildLibraries } = await import('./lib/package.js');
  if (jsFiles.length > 0 && !wasmIsCurrent()) await buildWasm();
  if (jsFiles.some((file) => file.startsWith('tests/package/'))) await buildPackage();
  else await buildLibraries();
  await runStages({
    ...(cFiles.length > 0 && { 'C tests, under ASan and UBSan': () => testC(cFiles) }),
    ...(jsFiles.length > 0 && { 'JavaScript tests': () => testJavaScript(jsFiles) }),
    'Skipped tests': () => listSkipped(!values['no-skips']),
  });
});
