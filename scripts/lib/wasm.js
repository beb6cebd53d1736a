// From the C sources to web/generated/wasm.js and carom.wasm.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { withCmakeBuild } from './cmake.js';
import { findEmscripten } from './emscripten.js';
import { hashFiles, hasStamp, writeGenerated } from './generated.js';
import { listFiles } from './system.js';

const hashSources = () => hashFiles(['CMakeLists.txt', ...listFiles('src', /\.[ch]$/)]);

export const wasmIsCurrent = () => hasStamp('wasm.js', `'${hashSources()}'`);

/**
 * @param {Buffer} wasm
 * @param {string} stamp
 */
const inlined = (wasm, stamp) => `// Generated from src/ by \`npm run build\`. Do not edit.
/** @type {string} */
export const sourceHash = '${stamp}';
/** @type {string} */
export const wasmBase64 = '${wasm.toString('base64')}';
`;

/** @param {{ names?: boolean, pinned?: boolean }} [options] */
export async function buildWasm({ names = false, pinned = false } = {}) {
  const { name, emcmake, env } = await findEmscripten(pinned);
  const target = names ? 'carom_named' : 'carom';
  // Hashed first, so that an edit during the build leaves it stale. One with names always is.
  const stamp = hashSources() + (names ? '+names' : '');
  await withCmakeBuild(`wasm-${name}`, { launcher: emcmake, env, target }, (folder) => {
    const wasm = readFileSync(join(folder, `${target}.wasm`));
    writeGenerated('carom.wasm', wasm);
    writeGenerated('wasm.js', inlined(wasm, stamp));
    console.log(`Built the wasm: ${wasm.length} bytes, ${gzipSync(wasm).length} gzipped.`);
  });
}
