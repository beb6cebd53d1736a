import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './system.js';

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
  await run('npm', ['ci', '--include=dev'], { cwd: folder });
}
