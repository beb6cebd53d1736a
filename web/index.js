// The `carom` entry: the API with its WebAssembly inlined, and compiled on first use.
import { provideEngine } from './core/engine.js';
import { hexToBytes } from './generated/libraries/engine.js';
import { wasmHex } from './generated/wasm.js';

export * from './api.js';

// Named, because the minifier of webpack 5.114 drops the result of an arrow function passed here.
function decodeWasm() {
  return hexToBytes(wasmHex);
}

provideEngine(decodeWasm);
