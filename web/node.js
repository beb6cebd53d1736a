// The `carom` entry in Node, which downloads nothing: its WebAssembly is inlined without packing.
import { Buffer } from 'node:buffer';
import { provideEngine } from './core/engine.js';
import { plainWasm } from './generated/wasm-plain.js';

export * from './api.js';

provideEngine(() => Buffer.from(plainWasm, 'base64'), true);
