// The one WebAssembly instance that all worlds share, and the views of its memory. The views are
// live bindings, renewed whenever memory grows: read them after a call, never across one.
import {
  CaromError,
  CaromSection,
  LARGEST_STRUCT_WORDS,
  MAX_SECTIONS,
} from '../generated/layout.js';

/** @typedef {Record<string, (...args: number[]) => number>} Exports */

/** Room for a call's argument and its result, or for a world's sections. */
const STRUCT_WORDS = Math.max(2 * LARGEST_STRUCT_WORDS, MAX_SECTIONS * CaromSection.WORDS);
const ARENA_WORDS = 4096;

/** A function that returns a v128: the smallest module that needs SIMD. */
const SIMD_PROBE = '\0asm\x01\0\0\0\x01\x05\x01`\0\x01{';

/** A module that exports the function that it imports, which is then fit for a table. */
const WRAPPER =
  '\0asm\x01\0\0\0\x01\x05\x01`\x01\x7f\0\x02\x07\x01\x01m\x01f\0\0\x07\x05\x01\x01f\0\0';

/** The functions of src/carom.h. @type {Exports} */
export let c;
/** @type {Uint8Array} */
export let u8;
/** @type {Int32Array} */
export let i32;
/** @type {Float32Array} */
export let f32;
/** The word index of the block that one struct at a time passes through. */
export let io = 0;
/** The same block's address. */
export let ioAddress = 0;

/** @type {WebAssembly.Memory} */
let memory;
/** @type {WebAssembly.Table} */
let table;
/** @type {(() => BufferSource) | undefined} */
let inlined;
let arenaUsed = 0;
/** @type {number[]} */
const borrowed = [];

function renewViews() {
  u8 = new Uint8Array(memory.buffer);
  i32 = new Int32Array(memory.buffer);
  f32 = new Float32Array(memory.buffer);
}

const imports = { env: { emscripten_notify_memory_growth: renewViews } };

/** @param {string} text */
const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

function requireSimd() {
  if (!globalThis.WebAssembly?.validate(bytesOf(SIMD_PROBE))) {
    throw new Error('Carom needs WebAssembly with SIMD, which this host lacks');
  }
}

/** @param {WebAssembly.Instance} instance */
function adopt({ exports }) {
  if (!exports.carom_world_create) throw new Error('This WebAssembly module is not carom.wasm');
  c = /** @type {Exports} */ (exports);
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  table = /** @type {WebAssembly.Table} */ (exports.__indirect_function_table);
  renewViews();
  c._initialize();
  io = allocate(STRUCT_WORDS + ARENA_WORDS);
  ioAddress = 4 * io;
}

/**
 * @param {() => BufferSource} getBytes
 * @param {boolean} [quick] Whether to prefer these to another entry's, which are the same bytes.
 */
export function provideEngine(getBytes, quick) {
  if (quick || !inlined) inlined = getBytes;
}

/** Compiles the inlined engine, unless one runs already. */
export function startEngine() {
  if (c) return;
  if (!inlined) throw new Error('Await init() before using carom/external');
  requireSimd();
  adopt(new WebAssembly.Instance(new WebAssembly.Module(inlined()), imports));
}

/** @param {() => Promise<BufferSource | WebAssembly.Module>} getCode */
export async function loadEngine(getCode) {
  if (c) return;
  requireSimd();
  const code = await getCode();
  const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
  const instance = await WebAssembly.instantiate(module, imports);
  if (!c) adopt(instance);
}

/**
 * Returns the pointer by which C can call it.
 * @param {(address: number) => void} f
 */
export function addToTable(f) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(WRAPPER)), {
    m: { f },
  });
  return table.grow(1, exports.f);
}

/** @type {Record<number, string>} */
const FAULTS = {
  [CaromError.noArea]: 'has no area or length: its points lie on one line, or too close together',
  [CaromError.selfCrossing]: 'crosses itself, or a hole crosses an edge',
  [CaromError.badHole]: 'has a hole outside its outline, or inside another hole',
  [CaromError.tooLarge]: 'has too many points or tiles',
  [CaromError.isSoft]: 'cannot be changed in that way, since it belongs to a soft body',
  [CaromError.badImage]: 'is damaged',
};

/**
 * Passes a C function's result on, or throws the CaromError that it stands for.
 * @param {number} result
 * @param {string} subject What the call was about, for the message.
 */
export function ok(result, subject = 'An argument') {
  if (result >= 0) return result;
  // This layer never passes a world that is gone, so it is one in mid-step.
  if (result === CaromError.badWorld) {
    throw new Error(
      'A beforeContact listener cannot change or copy the world: do that after the step',
    );
  }
  if (result === CaromError.noMemory)
    throw new RangeError('Out of memory: WebAssembly memory cannot grow');
  throw new RangeError(`${subject} ${FAULTS[result] ?? "is outside the engine's limits"}`);
}

/**
 * The word index of a new block.
 * @param {number} words
 */
export function allocate(words) {
  return (words < 2 ** 29 && c.carom_alloc(4 * words) >>> 2) || ok(CaromError.noMemory);
}

/**
 * The word index of a block that lasts until the enclosing `staging` ends.
 * @param {number} words
 */
export function borrow(words) {
  if (arenaUsed + words <= ARENA_WORDS) {
    arenaUsed += words;
    return io + STRUCT_WORDS + arenaUsed - words;
  }
  const at = allocate(words);
  borrowed.push(at);
  return at;
}

/**
 * Runs `work`, which may borrow blocks but must not run the user's code.
 * @template T
 * @param {() => T} work
 */
export function staging(work) {
  try {
    return work();
  } finally {
    arenaUsed = 0;
    for (const at of borrowed.splice(0)) c.carom_free(4 * at);
  }
}
