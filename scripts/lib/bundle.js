// One file serves both a classic script tag and require(). Each entry in it runs on first use.
import { build } from 'esbuild';
import { ENTRIES, exportedNames, web } from './entries.js';

const LOADER = `
const entries = {
  ${ENTRIES.map(([name, source]) => `${name}: () => require('./${source}'),`).join('\n')}
};
if (hostModule && hostModule.exports) hostModule.exports = entries;
else globalThis.Carom = { ...entries.index(), ...entries.canvas(), ...(globalThis.customElements && entries.element()) };
`;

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
  for (const [name, source] of ENTRIES) {
    files.set(`${name}.js`, `module.exports = require('./carom.min.js').${name}();\n`);
    // Where require() cannot load the ES modules, import takes this copy too, so there is one engine.
    const names = (await exportedNames(source)).join(', ');
    files.set(
      `${name}.mjs`,
      `import entry from './${name}.js';\nexport const { ${names} } = entry;\n`,
    );
  }
  return files;
}
