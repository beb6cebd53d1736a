// The `carom` entry: the API with its WebAssembly inlined, and compiled on first use.
import { provideEngine } from './core/engine.js';
import { plainWasm } from './generated/wasm-plain.js';

export * from './api.js';

// Named, because the minifier of webpack 5.114 drops the result of an arrow function passed here.
function decodeWasm() {
  const text = atob(plainWasm);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

provideEngine(decodeWasm);
