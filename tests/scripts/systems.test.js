// The scripts on machines unlike this one. Windows is only imitated: by its name, its variables
// and its paths.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import semver from 'semver';
import { root, run } from '../../scripts/lib/system.js';
import { temporaryFolder } from '../package/project.js';

const OLDEST_NODE = '20.19.0';
const skip = process.platform === 'win32' && 'its stand-ins for programs are shell scripts';

const node = (args, options) => run(process.execPath, args, { quiet: true, ...options });
const evaluate = async (code, options) =>
  (await node(['--input-type=module', '-e', code], options)).trim();

/** Writes a program that prints its arguments. */
function echo(folder, name) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
  return path;
}

describe('on an imitation of Windows', { skip }, () => {
  const folder = temporaryFolder();
  const WINDOWS = `Object.defineProperty(process, 'platform', { value: 'win32' });`;
  const env = { PATH: folder, PATHEXT: '.exe;.cmd', comspec: echo(folder, 'cmd.exe') };

  it('programs are found with their extensions', async () => {
    const cmake = echo(folder, 'cmake.exe');
    const code = `import { which } from './scripts/lib/system.js';
      ${WINDOWS} console.log(which('absent', 'cmake'));`;
    assert.equal(await evaluate(code, { env: { ...env, PATHEXT: '.exe' } }), cmake);
  });

  it('npm runs through the command interpreter', async () => {
    const code = `import { run } from './scripts/lib/system.js';
      ${WINDOWS} await run('npm', ['pack']);`;
    assert.match(await evaluate(code, { env }), / \/c .*npm.*pack/);
  });

  it('so does the first install, with no package there yet', async () => {
    const cwd = temporaryFolder();
    for (const path of ['scripts', 'package.json', 'package-lock.json']) {
      cpSync(join(root, path), join(cwd, path), { recursive: true });
    }
    const code = `import { installPackages } from './scripts/lib/install.js';
      ${WINDOWS} await installPackages();`;
    assert.match(await evaluate(code, { cwd, env }), /-c npm ci --include=dev$/);
  });

  it('a build does not take its own files in sub-folders for strays', async () => {
    const code = `import path from 'node:path';
      import { syncBuiltinESMExports } from 'node:module';
      import { strays } from './scripts/lib/package.js';
      const posix = { ...path.posix };
      Object.assign(path, { relative: path.win32.relative, posix });
      syncBuiltinESMExports();
      console.log(strays('tests/view/pages', new Map([['assets/flag.svg', '']])).join());`;
    const listed = await evaluate(code);
    assert.match(listed, /assets\/scene\.json/);
    assert.doesNotMatch(listed, /flag\.svg/);
  });
});

describe('with Node alone', { skip }, () => {
  const PATH = temporaryFolder();
  symlinkSync(process.execPath, join(PATH, 'node'));
  const unset = ['CC', 'CAROM_JSC', 'NODE_TEST_CONTEXT'].map((name) => [name, undefined]);
  const test = (...args) =>
    node(['scripts/test.js', ...args], { env: { PATH, ...Object.fromEntries(unset) } });

  it('npm test runs what it can, and lists the rest, the C tests too', async () => {
    const [ran, skipped] = (await test('tests/c/', 'determinism/engines')).split('== Skipped');
    assert.match(ran, /✔ the scene uses every shape/);
    assert.match(skipped, /tests\/c\/\w+_test\.c: no cmake found/);
    assert.match(skipped, /the native build .*: no cmake found/);
    assert.match(skipped, /JavaScriptCore .*: no jsc found/);
  });

  it('--no-skips fails for a C test that was skipped', () =>
    assert.rejects(test('--no-skips', 'tests/c/'), /No test may be skipped.*_test\.c/s));
});

it(`every package that npm start installs supports Node ${OLDEST_NODE}`, () => {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const unsupported = Object.entries(packages)
    .filter(([, { engines }]) => !semver.satisfies(OLDEST_NODE, engines?.node ?? '*'))
    .map(([name]) => name);
  assert.deepEqual(unsupported, []);
});
