// A user's project outside the checkout: the files of app/, with the package installed.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../../scripts/lib/system.js';

/** The folder goes when the process ends. */
export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'carom-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function pack() {
  const folder = temporaryFolder();
  const output = await run('npm', ['pack', '--json', '--silent', '--pack-destination', folder], {
    quiet: true,
  });
  const [{ filename, files }] = Object.values(JSON.parse(output));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

/** Installs `source`, or else a fresh tarball, and gives the project's folder. */
export async function installProject(source) {
  const cwd = temporaryFolder();
  cpSync(new URL('app', import.meta.url), cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  const options = ['--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', ['install', ...options, source ?? (await pack()).tarball], { cwd, quiet: true });
  return cwd;
}

/** Runs Node in a project, and parses what it prints as JSON. */
export async function runNode(cwd, ...args) {
  return JSON.parse(await run(process.execPath, args, { cwd, quiet: true }));
}

/** The ball of app/drop.js has a radius of 0.5 and lands on a floor whose top is at 0.5. */
export function assertLanded(height) {
  assert.ok(Math.abs(height - 1) < 0.01, `the ball ended at ${JSON.stringify(height)}, not at 1`);
}

/** Writes a page with the given tags into a project, and gives its name. */
export function writePage(project, name, tags) {
  const head =
    '<!doctype html><meta charset="utf-8"><title>Test</title><link rel="icon" href="icon.svg"><body>';
  writeFileSync(join(project, `${name}.html`), head + tags);
  return `${name}.html`;
}

export const moduleTag = (src) => `<script type="module" src="./${src}"></script>`;
