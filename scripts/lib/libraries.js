// Bundles the packages that an entry uses into one ES module, with their licences.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './system.js';

/** Each module's list of what it holds, under web/. */
const LISTS = {
  engine: 'libraries.js',
  index: 'import/libraries.js',
  cut: 'cut/libraries.js',
  element: 'element/libraries.js',
};

/** @param {string} folder A package's. */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(root, folder, file), 'utf8');
  const { name, version, main } = JSON.parse(read('package.json'));
  const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  // A package with no such file states its terms in the comments at the head of its code.
  const terms = file
    ? read(file)
    : read(`${main}.js`)
        .split('(function')[0]
        .replace(/\/\*|\*\//g, '');
  return `/*! ${name} ${version}\n\n${terms.replaceAll('\r', '').trim()}\n*/\n`;
}

/**
 * jsonc-parser's formatter, which nothing calls, fills a cache of 1,200 strings as it loads.
 * @type {import('esbuild').Plugin}
 */
const dropFormatter = {
  name: 'drop-formatter',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/string-intern/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'string-intern.js'),
      sideEffects: false,
    })),
};

/** @param {string} list */
async function bundleList(list) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`web/${list}`],
    bundle: true,
    format: 'esm',
    // The engine runs on any host, and packages' builds for browsers count on a browser's globals.
    ...(list === LISTS.engine && { platform: 'neutral', mainFields: ['module', 'main'] }),
    target: 'es2022',
    minify: true,
    lineLimit: 200,
    legalComments: 'none',
    tsconfigRaw: {},
    plugins: [dropFormatter],
    metafile: true,
    write: false,
  });
  const folders = Object.keys(Object.values(metafile.outputs)[0].inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(folders)].sort().map(noticeOf).join('') + outputFiles[0].text;
}

/** @returns {Promise<Map<string, string>>} Texts, by their paths under web/generated/libraries. */
export async function libraryFiles() {
  const files = new Map();
  for (const [name, list] of Object.entries(LISTS)) {
    files.set(`${name}.js`, await bundleList(list));
    files.set(`${name}.d.ts`, `export * from '../../${list}';\n`);
  }
  return files;
}
