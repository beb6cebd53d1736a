// Each file serves both a classic script tag and require(). Each entry in it runs on first use.
import { build } from 'esbuild';
import { ENTRIES, exportedNames, web } from './entries.js';

/** What each file adds to the global `Carom`. */
const GLOBALS = {
  'carom.min.js':
    '...entries.index(), ...entries.canvas(), ...entries.phaser(), ...(globalThis.customElements && entries.element())',
  'carom-cut.min.js': '...entries.cut()',
  'carom-import.min.js': '...entries.import()',
};

/**
 * `carom/cut` and `carom/import` hold no engine, so their libraries can stay out of the main file.
 * @param {string} name An entry's.
 */
const fileOf = (name) =>
  `carom-${name}.min.js` in GLOBALS ? `carom-${name}.min.js` : 'carom.min.js';

/** @type {(file: string, globals: string) => Promise<string>} */
async function classicScript(file, globals) {
  const entries = ENTRIES.filter(([name]) => fileOf(name) === file);
  const contents = `
    const entries = {
      ${entries.map(([name, source]) => `${name}: () => require('./${source}'),`).join('\n')}
    };
    if (hostModule && hostModule.exports) hostModule.exports = entries;
    else globalThis.Carom = { ...globalThis.Carom, ${globals} };`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: web },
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
  return outputFiles[0].text;
}

/** @returns {Promise<Map<string, string>>} Texts, by their paths under web/generated/bundle. */
export async function bundleFiles() {
  const files = new Map([['package.json', '{ "type": "commonjs" }\n']]);
  for (const [file, globals] of Object.entries(GLOBALS))
    files.set(file, await classicScript(file, globals));
  for (const [name, source] of ENTRIES) {
    files.set(`${name}.js`, `module.exports = require('./${fileOf(name)}').${name}();\n`);
    // Where require() cannot load the ES modules, import takes this copy too, so there is one engine.
    const names = (await exportedNames(source)).join(', ');
    files.set(
      `${name}.mjs`,
      `import entry from './${name}.js';\nexport const { ${names} } = entry;\n`,
    );
  }
  return files;
}
