import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './system.js';

export const web = join(root, 'web');

/** The package's entries: the name of each one's generated files, and its source under web/. */
export const ENTRIES = Object.entries({
  index: 'index.js',
  canvas: 'canvas/index.js',
  cut: 'cut/index.js',
  element: 'element/index.js',
  external: 'external.js',
  import: 'import/index.js',
  phaser: 'phaser/index.js',
});

/**
 * What an entry exports at run time.
 * @param {string} source
 */
export async function exportedNames(source) {
  const { metafile } = await build({
    entryPoints: [join(web, source)],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  return Object.values(metafile.outputs)[0].exports;
}
