// Stamps and writes the files under web/generated.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './system.js';

export const generated = join(root, 'web', 'generated');

/** @param {string[]} paths From the repository's root. */
export function hashFiles(paths) {
  const hash = createHash('sha256');
  for (const path of paths) {
    const bytes = readFileSync(join(root, path));
    hash.update(`${path} ${bytes.length}\n`).update(bytes);
  }
  return hash.digest('hex');
}

/**
 * @param {string} name
 * @param {string} stamp
 */
export function hasStamp(name, stamp) {
  const path = join(generated, name);
  return existsSync(path) && readFileSync(path, 'utf8').includes(stamp);
}

/**
 * Replaces a file in one move, so that nobody reads half of it.
 * @param {string} name
 * @param {string | Buffer} content
 */
export function writeGenerated(name, content) {
  const path = join(generated, name);
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}
