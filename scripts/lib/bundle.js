// One file serves both a classic script tag and require(). Each entry in it runs on first use.
import { join } from 'node:path';
import { build } from 'esbuild';
import { ENTRIES } from './entries.js';
import { root } from './system.js';

const web = join(root, 'web');

const LOADER = `
const entries = {
  ${ENTRIES.map(([name, source]) => `${name}: () => require('./${source}'),`).join('\n')}
};
if (hostModule && hostModule.exports) hostModule.exports = entries;
else globalThis.Carom = { ...entries.index(), ...entries.canvas(), ...(globalThis.customElements && entries.element()) };
`;

/** @param {string} source */
async function exportedNames(source) {
  const { metafile } = await build({
    entryPoints: [join(web, source)],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  return Object.values(metafile.outputs)[0].exports;
}

/**
 * Node finds what `import` may take from CommonJS by reading it, so each name is written out.
 * @param {string} name
 * @param {string[]} exported
 */
const shim = (name, exported) =>
  [
    `const entry = require('./carom.min.js').${name}();`,
    ...exported.map((key) => `exports.${key} = entry.${key};`),
    '',
  ].join('\n');

/** @returns {Promise<Map<string, string>>} Texts, by their paths under web/generated/bundle. */
export async function bundleFiles() {
  const { outputFiles } = await build({
    stdin: { contents: LOADER, resolveDir: web },
    bundle: true,
    format: 'iife',
    target: 'es2022',
    banner: { js: `/*! Carom, MIT License */\n((hostModule) => {'use strict';` },
    footer: { js: `})(typeof module === 'object' && module);` },
    // Names and short lines keep stack traces readable.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    tsconfigRaw: {},
    write: false,
  });
  const files = new Map([
    ['package.json', '{ "type": "commonjs" }\n'],
    ['carom.min.js', outputFiles[0].text],
  ]);
  for (const [name, source] of ENTRIES)
    files.set(`${name}.js`, shim(name, await exportedNames(source)));
  return files;
}
