// Builds the docs with VitePress, for the static site and for `npm start`.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sirv from 'sirv';
import { listFiles, root, run, tool } from '../lib/system.js';
import { docsFiles } from './docs-pages.js';
import { readText } from './markdown.js';

const SCRATCH = join(root, 'build', `docs-${process.pid}`);
const CACHE = join(root, 'build', 'docs');

/** @param {string} name */
const beside = (name) => JSON.stringify(join(root, 'scripts', 'site', name));

/** @param {string} outDir */
export async function buildDocs(outDir) {
  const files = docsFiles()
    .set('.vitepress/config.js', `export { default } from ${beside('docs-config.js')};`)
    .set(
      '.vitepress/theme/index.js',
      `export { default } from 'vitepress/theme-without-fonts';\nimport ${beside('docs.css')};`,
    );
  // Inside the repository, so that packages resolve.
  const source = `${SCRATCH}-source`;
  try {
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(source, path)), { recursive: true });
      writeFileSync(join(source, path), contents);
    }
    const env = { NODE_ENV: 'production' };
    await run(tool('vitepress'), ['build', source, '--outDir', outDir], { env, quiet: true });
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
}

/** The folder of the built docs. They are built again only if what they are made from has changed. */
async function currentDocs() {
  const tools = ['package-lock.json', ...listFiles('scripts/site', /./)].map(readText);
  const stamp = createHash('sha256')
    .update([...docsFiles(), ...tools].join())
    .digest('hex');
  const folder = join(CACHE, stamp.slice(0, 16));
  if (existsSync(folder)) return folder;
  await buildDocs(SCRATCH);
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  renameSync(SCRATCH, folder);
  return folder;
}

/** @type {import('vite').Plugin} */
export const docsOnDemand = {
  name: 'docs-on-demand',
  configureServer({ middlewares }) {
    /** @type {Promise<string> | undefined} */
    let built;
    middlewares.use('/examples/docs', (request, response, next) => {
      const isPage = /(\/|\.html)(\?|$)/.test(request.url ?? '');
      if (!built) built = currentDocs();
      else if (isPage) built = built.then(currentDocs, currentDocs);
      built.then((folder) => sirv(folder, { dev: true })(request, response, next), next);
    });
  },
};
