// The `carom/external` entry: the API without its WebAssembly, which init() supplies.
import { tagOf, wrongKind } from './core/checks.js';
import { loadEngine } from './core/engine.js';
import { isBytes } from './scene/json.js';

export * from './api.js';

/**
 * Loads the engine. Await it once, before anything else. Later calls do nothing.
 * @param {string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module} source
 *   `carom/carom.wasm` of this same release: its URL, its bytes, or the compiled module. Node
 *   cannot fetch a file's URL, and a host that forbids compiling takes only the module.
 * @returns {Promise<void>}
 */
export function init(source) {
  return loadEngine(async () => {
    if (source instanceof WebAssembly.Module) return source;
    if (isBytes(source)) return /** @type {BufferSource} */ (source);
    if (typeof source !== 'string' && tagOf(source) !== 'URL') {
      throw wrongKind('source', 'a URL, bytes or a WebAssembly.Module', source);
    }
    const response = await fetch(source).catch((cause) => {
      throw new Error(`Could not fetch ${source}. For a file on disk, read it and pass its bytes`, {
        cause,
      });
    });
    if (!response.ok) throw new Error(`Could not fetch ${source}: status ${response.status}`);
    return response.arrayBuffer();
  });
}
