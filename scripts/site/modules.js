// What a playground program can import, as files under playground/modules/. The program's frame has
// no origin, so it cannot load from the site: the page fetches these files and hands them over.
import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { build } from 'esbuild';
import { listFiles, root } from '../lib/system.js';
import { readText } from './markdown.js';

/** @import { Manifest } from '../../examples/playground/modules.js' */

const FOLDER = 'playground/modules';

/** Those that are used as they are, by the name that a program knows. */
const WHOLE_FILES = {
  phaser: 'node_modules/phaser/dist/phaser.esm.min.js',
  'pixi.js': 'node_modules/pixi.js/dist/pixi.min.mjs',
  'carom/carom.wasm': 'web/generated/carom.wasm',
};

/** @type {Record<string, string | undefined>} */
const MEDIA_TYPES = { '.svg': 'image/svg+xml', '.png': 'image/png', '.tmj': 'application/json' };

/** Each entry of the package and of the sandbox: its name, and its source. @returns {string[][]} */
function entries() {
  const { exports } = JSON.parse(readText('package.json'));
  const ofPackage = Object.entries(exports)
    .filter(([, target]) => target.module)
    .map(([path, target]) => [path.replace('.', 'carom'), target.module]);
  const ofSandbox = ['canvas', 'files', 'main'].map((name) => [
    `sandbox/${name}`,
    `./examples/playground/sandbox/${name}.js`,
  ]);
  return [...ofPackage, ...ofSandbox];
}

/** The examples' maps and pictures, as data URLs by their paths. */
function exampleFiles() {
  const paths = listFiles('examples', /./).filter((path) => MEDIA_TYPES[extname(path)]);
  return Object.fromEntries(
    paths.map((path) => [
      `/${path}`,
      `data:${MEDIA_TYPES[extname(path)]};base64,${readFileSync(join(root, path), 'base64')}`,
    ]),
  );
}

/** @returns {Promise<Map<string, string | Uint8Array>>} By file name, with the manifest as index.json. */
async function buildModules() {
  const named = entries();
  /** @param {string} name */
  const fileOf = (name) => name.replaceAll('/', '-');
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: named.map(([name, source]) => ({ in: source, out: fileOf(name) })),
    outdir: 'chunk',
    // A module in a blob cannot import by a relative path, so chunks get names in the import map too.
    publicPath: 'chunk',
    define: { EXAMPLE_FILES: JSON.stringify(exampleFiles()) },
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    minifyWhitespace: true,
    metafile: true,
    write: false,
  });
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
  /** @type {Manifest} */
  const manifest = {};
  for (const [path, { imports }] of Object.entries(metafile.outputs)) {
    const file = basename(path);
    const name = named.find(([name]) => `${fileOf(name)}.js` === file)?.[0] ?? path;
    manifest[name] = { file, imports: imports.map(({ path }) => path) };
  }
  for (const [name, path] of Object.entries(WHOLE_FILES)) {
    manifest[name] = { file: basename(path), imports: [] };
    files.set(basename(path), readFileSync(join(root, path)));
  }
  return files.set('index.json', JSON.stringify(manifest));
}

/** @type {import('vite').Plugin} */
export const playgroundModules = {
  name: 'playground-modules',
  configureServer({ middlewares }) {
    /** @type {ReturnType<typeof buildModules> | undefined} */
    let built;
    middlewares.use(`/examples/${FOLDER}`, (request, response, next) => {
      const file = basename(request.url ?? '');
      // Each visit asks for the manifest once, and so sees the source as it is then.
      if (file === 'index.json' || !built) built = buildModules();
      built.then((files) => (files.has(file) ? response.end(files.get(file)) : next()), next);
    });
  },
  async generateBundle() {
    for (const [file, source] of await buildModules())
      this.emitFile({ type: 'asset', fileName: `${FOLDER}/${file}`, source });
  },
};
