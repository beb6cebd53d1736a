// What the command-line programs share.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { sceneNamed, suitesOf } from './suites.js';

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
export const choose = (list, known) =>
  list ? list.split(',').map((name) => oneOf(name, known)) : known;

/**
 * @param {string} name
 * @param {string[]} known
 */
export const oneOf = (name, known) =>
  known.includes(name) ? name : refuse(`Unknown name "${name}". Choose from ${known.join(', ')}.`);

/**
 * @param {string} message
 * @returns {never}
 */
export function refuse(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {{ first: string, count: string }} args
 * @returns {[first: number, count: number]}
 */
export function chooseSeeds({ first, count }) {
  if (/^\d+$/.test(first) && /^[1-9]\d*$/.test(count)) return [Number(first), Number(count)];
  return refuse('--first takes a whole number, and --count one of at least 1.');
}

export const SCENE_OPTIONS = {
  suite: text('small,drawn,hard,calm'),
  only: text(''),
  first: text('1'),
  count: text(''),
};

/** The engines whose adapters know all that a scene can ask for. */
export const FULL_ENGINES = ['carom', 'box2d'];

/**
 * The scenes that SCENE_OPTIONS ask for, in groups that are each judged on their own.
 * @param {Record<keyof SCENE_OPTIONS, string>} args
 * @param {string[]} [engines]
 * @returns {[title: string, names: string[]][]}
 */
export function chooseScenes(args, engines = []) {
  const [first, count] = chooseSeeds({ first: args.first, count: args.count || '1' });
  const suites = suitesOf(first, args.count ? count : undefined);
  const known = new Set([
    ...Object.values(suites).flat(),
    ...args.only.split(',').filter(sceneNamed),
  ]);
  /** @type {[string, string[]][]} */
  const groups = args.only
    ? [[args.only, choose(args.only, [...known])]]
    : choose(args.suite, Object.keys(suites)).map((suite) => [suite, suites[suite]]);
  const limited = engines.find((engine) => !FULL_ENGINES.includes(engine));
  if (limited && groups.some(([, names]) => names.some((name) => !suites.calm.includes(name)))) {
    refuse(`${limited} runs only the scenes of --suite calm.`);
  }
  return groups;
}
