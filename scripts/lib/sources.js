import { join, relative, resolve } from 'node:path';
import { listFiles, root } from './system.js';

/**
 * The C files in the given files and folders, or all of them if none is given.
 * @param {string[]} paths
 */
export function cFilesIn(paths) {
  const all = ['src', 'tests'].flatMap((folder) => listFiles(folder, /\.[ch]$/));
  /** @type {(file: string, path: string) => boolean} */
  const isIn = (file, path) => !relative(resolve(root, path), join(root, file)).startsWith('..');
  return all.filter((file) => paths.length === 0 || paths.some((path) => isIn(file, path)));
}
