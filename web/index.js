// The `carom` entry: the API with its WebAssembly inlined, compiled on first use.
import { decodeBase64 } from './core/base64.js';
import { provideEngine } from './core/engine.js';
import { wasmBase64 } from './generated/wasm.js';

provideEngine(() => decodeBase64(wasmBase64));

export * from './core/api.js';
