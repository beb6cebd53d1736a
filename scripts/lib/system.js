// Paths and child processes, for every script. It loads before any package is installed.
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A fault that the reader can mend from its message, with no stack. */
export class Failure extends Error {}

/**
 * Runs a script's body, and turns a Failure into its message and exit code 1.
 * @param {() => unknown} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    const badArgument = error instanceof TypeError && /^ERR_PARSE_ARGS/.test(Object(error).code);
    if (!(error instanceof Failure || badArgument)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * Runs every stage, even after one has failed, and then fails if any did.
 * @param {Record<string, () => unknown>} stages
 */
export async function runStages(stages) {
  const failed = [];
  for (const [name, stage] of Object.entries(stages)) {
    console.log(`== ${name}`);
    try {
      await stage();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(', ')}`);
}

/**
 * The first of the programs that can be run, each given by its name on PATH or by its path.
 * @param {...string} names
 */
export function which(...names) {
  /** @type {typeof import('which')} */
  const { sync: find } = require('which');
  return names.map((name) => find(name, { nothrow: true })).find(Boolean) ?? undefined;
}

/**
 * Runs a program to its end in the repository, and throws a Failure unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, quiet?: boolean }} [options]
 *   `quiet` returns the output, and shows it only on failure.
 */
export async function run(program, args, { cwd = root, env, quiet = false } = {}) {
  /** @type {typeof import('cross-spawn')} */
  const spawn = require('cross-spawn');
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  const [status] = await once(child, 'close').catch((error) => {
    throw new Failure(`Could not run ${program}. Is it installed? (${error.message})`);
  });
  if (status !== 0) throw new Failure(`${output}${basename(program)} failed.`);
  return output;
}

/**
 * The path of a program that a development dependency brings.
 * @param {string} name
 */
export const tool = (name) => join(root, 'node_modules', '.bin', name);

/**
 * Sorted paths, from the repository's root and with forward slashes.
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]}
 */
export function listFiles(folder, pattern) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => {
      const path = join(folder, entry.name).replaceAll(sep, '/');
      if (entry.isDirectory()) return listFiles(path, pattern);
      return pattern.test(path) ? [path] : [];
    })
    .sort();
}
