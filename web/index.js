// The `carom` entry: the API with its WebAssembly inlined, unpacked and compiled on first use.
import { provideEngine } from './core/engine.js';
import { packedWasm } from './generated/wasm.js';
import { decodeBase64 } from './packing/base64.js';
import { unpack } from './packing/lzma.js';

provideEngine(() => unpack(decodeBase64(packedWasm)));

export * from './core/api.js';
