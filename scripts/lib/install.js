import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, root } from './system.js';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * Runs `npm ci` unless every direct dependency is there in its locked version. A script calls
 * this first, and imports what needs a package only afterwards.
 * @param {string} [folder]
 */
export async function installPackages(folder = root) {
  const { packages } = readJson(join(folder, 'package-lock.json'));
  const { dependencies, devDependencies } = packages[''];
  const current = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const { link, version } = packages[`node_modules/${name}`];
    const manifest = join(folder, 'node_modules', name, 'package.json');
    return existsSync(manifest) && (link || readJson(manifest).version === version);
  });
  if (current) return;
  console.log(`Installing packages in ${folder}`);
  // The library that run() needs is not there yet. A shell finds npm, as npm.cmd too.
  const { status } = spawnSync('npm ci --include=dev', {
    cwd: folder,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Failure('npm ci failed.');
}
