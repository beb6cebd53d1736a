// What the command-line programs share.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** @param {string} fallback */
export const text = (fallback) => /** @type {const} */ ({ type: 'string', default: fallback });

/** @param {string} file */
export const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/**
 * Runs a program of this folder in a new process, and parses its last line as JSON.
 * @param {string} file
 * @param {...string} args
 */
export function inNewProcess(file, ...args) {
  const output = execFileSync(process.execPath, [here(file), ...args], { stdio: 'pipe' });
  return JSON.parse(String(output).trim().split('\n').at(-1) ?? '');
}

/**
 * The names in a comma-separated list, or all if it is empty. An unknown one ends the program.
 * @param {string} list
 * @param {string[]} known
 */
export function choose(list, known) {
  const chosen = list ? list.split(',') : known;
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown === undefined) return chosen;
  console.error(`Unknown name "${unknown}". Choose from ${known.join(', ')}.`);
  process.exit(1);
}
