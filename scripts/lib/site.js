import { cpSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'vite';
import { buildDocs } from '../site/docs.js';
import { playgroundModules } from '../site/modules.js';
import { pageShell } from '../site/shell.js';
import { listFiles, root } from './system.js';

/** @param {RegExp} pattern */
const examples = (pattern) =>
  listFiles('examples', pattern).map((file) => relative('examples', file));

export const sitePages = () => examples(/\/index\.html$/);

/**
 * Builds the examples and the docs to static files that work from any folder of any server.
 * @param {string} outDir
 */
export async function buildSite(outDir) {
  const source = join(root, 'examples');
  await build({
    root: source,
    base: './',
    configFile: false,
    logLevel: 'warn',
    plugins: [pageShell, playgroundModules],
    worker: { format: 'es' },
    build: {
      outDir,
      emptyOutDir: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: sitePages().map((page) => join(source, page)) },
    },
  });
  // The bundler cannot see files that a page names only at run time, such as a scene's `src`.
  for (const file of examples(/(?<!\.(html|js|css|md|ts)|card\.webp)$/))
    cpSync(join(source, file), join(outDir, file));
  await buildDocs(join(outDir, 'docs'));
}
