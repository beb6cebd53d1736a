import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as carom from 'carom/external';
import { drop } from './drop.js';

const bytes = readFileSync(createRequire(import.meta.url).resolve('carom/carom.wasm'));
await carom.init(process.argv[2] === 'module' ? new WebAssembly.Module(bytes) : bytes);
console.log(drop(carom));
