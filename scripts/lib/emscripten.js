// Finds Emscripten, or installs the pinned one into the user's cache.
import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { exclusively } from './lock.js';
import { Failure, root, run, which } from './system.js';

const VERSION = '4.0.9';
// The compiler decides the wasm's bytes, and the Emscripten package accepts a range of them.
const PACKAGES = [`emscripten=${VERSION}`, 'clang=21.1.8', 'lld=21.1.8'];

const cache =
  process.env.CAROM_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'carom');
const prefix = join(cache, `emscripten-${VERSION}`);

const HOW_TO_GET = `Building the wasm needs Emscripten ${VERSION} or later. Either
  - install micromamba, mamba or conda, and run this again to have it fetched, or
  - put emcc on PATH: https://emscripten.org/docs/getting_started/downloads.html`;

/** @typedef {{ name: string, emcmake: string, env: NodeJS.ProcessEnv }} Toolchain */

/** @returns {Promise<Toolchain | undefined>} */
async function fromPath() {
  const emcc = which('emcc');
  if (!emcc) return undefined;
  const banner = await run(emcc, ['--version'], { quiet: true }).catch(() => '');
  const version = banner.match(/^emcc .*?(\d+\.\d+\.\d+)/m)?.[1] ?? '0';
  if (version.localeCompare(VERSION, 'en', { numeric: true }) < 0) return undefined;
  return { name: version, emcmake: join(dirname(realpathSync(emcc)), 'emcmake'), env: {} };
}

async function install() {
  const finished = join(prefix, 'installed');
  if (existsSync(finished)) return;
  const manager = which('micromamba', 'mamba', 'conda');
  if (!manager) throw new Failure(HOW_TO_GET);
  console.log(`Installing Emscripten ${VERSION} into ${prefix}. The first build takes longer.`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  await run(manager, ['create', '-y', '-p', prefix, ...channel, ...PACKAGES], { quiet: true });
  writeFileSync(finished, '');
}

/**
 * @param {boolean} pinned Passes over the emcc on PATH, to give the very bytes that CI expects.
 * @returns {Promise<Toolchain>}
 */
export async function findEmscripten(pinned) {
  const own = pinned ? undefined : await fromPath();
  if (own) return own;
  await exclusively(prefix, install);
  return {
    name: 'pinned',
    emcmake: join(prefix, 'bin', 'emcmake'),
    env: {
      PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}`,
      EM_CONFIG: join(prefix, 'lib', `emscripten-${VERSION}`, '.emscripten'),
      // The Binaryen that comes with the package is too old for its -O3.
      EM_BINARYEN_ROOT: join(root, 'node_modules', 'binaryen'),
    },
  };
}
