import wasmUrl from 'carom/carom.wasm?url';
import * as carom from 'carom/external';
import { drop } from './drop.js';

await carom.init(wasmUrl);
globalThis.result = drop(carom);
