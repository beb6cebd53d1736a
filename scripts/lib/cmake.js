import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { exclusively } from './lock.js';
import { root, run, which } from './system.js';

/** Why native programs cannot be built here, or false if they can. */
export function missingCTools() {
  if (!which('cmake')) return 'no cmake found';
  return (
    !process.env.CC && !which('cc', 'gcc', 'clang') && 'no C compiler found: install GCC or Clang'
  );
}

/**
 * Builds what has changed in build/<name>, and then uses it, while no other build touches it.
 * @template T
 * @param {string} name
 * @param {{ define?: string[], target?: string, launcher?: string, env?: NodeJS.ProcessEnv }} how
 * @param {(folder: string) => T | Promise<T>} use
 */
export function withCmakeBuild(name, { define = [], target = 'all', launcher, env }, use) {
  const folder = join(root, 'build', name);
  return exclusively(folder, async () => {
    const [program, ...args] = [...(launcher ? [launcher] : []), 'cmake', '-S', root, '-B', folder];
    // CMake heeds this variable only in a new folder, so installing Ninja later breaks nothing.
    const generator = which('ninja') ? { CMAKE_GENERATOR: 'Ninja' } : {};
    const options = { env: { ...generator, ...env }, quiet: true };
    await run(program, [...args, ...define.map((setting) => `-D${setting}`)], options);
    const jobs = String(availableParallelism());
    await run('cmake', ['--build', folder, '--target', target, '--parallel', jobs], options);
    return use(folder);
  });
}
