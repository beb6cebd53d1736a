// The `carom` entry: the API with its WebAssembly inlined, unpacked and compiled on first use.

export * from './api.js';

import { provideEngine } from './core/engine.js';
import { decodeBase64 } from './packing/base64.js';
import { unpack } from './packing/unpack.js';

// Last, because a bundle gzips smaller when the base64 does not split its code in two.

import { packedWasm, packer, wasmLength } from './generated/wasm.js';

// Named, because the minifier of webpack 5.114 drops the result of an arrow function passed here.
function unpackWasm() {
  return unpack(decodeBase64(packer), decodeBase64(packedWasm), wasmLength);
}

provideEngine(unpackWasm);
