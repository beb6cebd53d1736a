import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';

const POLL_MS = 500;
const LONGEST_WAIT_MS = 30 * 60_000;

/**
 * Does the work once no other process is at work on the same path.
 * @template T
 * @param {string} path
 * @param {() => Promise<T>} work
 */
export async function exclusively(path, work) {
  mkdirSync(dirname(path), { recursive: true });
  const release = await lockfile.lock(path, {
    realpath: false,
    stale: 60_000,
    retries: { retries: LONGEST_WAIT_MS / POLL_MS, factor: 1, minTimeout: POLL_MS },
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
