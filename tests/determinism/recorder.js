// Records the calls that change one world as they go into the WebAssembly, for replay.c.

const SURFACE_WORDS = 11;
const GEOMETRY_WORDS = 13;
const SHAPE_WORDS = SURFACE_WORDS + GEOMETRY_WORDS;
const TILE_MAP = 7;

/**
 * The arguments after the world: i is a whole number, f a float, d a double, G a geometry, S a
 * shape, B a list of shapes and its length, P a list of points, and a number is the words in a struct.
 * In the order of Call in replay.c.
 */
const SIGNATURES = {
  carom_world_create: [5],
  carom_world_set_gravity: [...'ff'],
  carom_world_step: ['d'],
  carom_world_hash: [],
  carom_shape_create: [...'iS'],
  carom_shape_destroy: ['i'],
  carom_shape_write: ['i', SURFACE_WORDS],
  carom_body_create: [14, 'B'],
  carom_body_destroy: ['i'],
  carom_body_set: [...'iiff'],
  carom_body_push: [...'iifffff'],
  carom_body_move_to: [...'ifff'],
  carom_joint_create: [28],
  carom_joint_destroy: ['i'],
  carom_joint_tune: ['i', 11],
  carom_blast: [7],
  carom_character_create_outlined: [9, 'i'],
  carom_character_set_velocity: [...'iff'],
  carom_character_drop: ['i'],
  carom_shape_set: [...'iif'],
  carom_shape_set_geometry: [...'iG'],
  carom_shape_set_tile: [...'iiii'],
  carom_body_ignore: [...'iii'],
  carom_character_jump: [...'if'],
  carom_character_set_form: ['i', 5],
  carom_field_create: [15, 'G'],
  carom_joint_set_length: [...'if'],
  carom_joint_set_extras: ['i', 6],
  carom_coupling_create: [28, ...'ii'],
  carom_path_create: [28, 'P', ...'ii'],
};

const bitsOf = (Type, value) => [...new Int32Array(Type.of(value).buffer)];
const wordsAt = (memory, address, count) => [...new Int32Array(memory.buffer, address, count)];

function blockAt(memory, address, bytes) {
  if (!address) return [0];
  const padded = new Uint8Array(4 * Math.ceil(bytes / 4));
  padded.set(new Uint8Array(memory.buffer, address, bytes));
  return [bytes, ...new Int32Array(padded.buffer)];
}

function tileMapAt(memory, address, count) {
  const [cells, legend, legendCount] = wordsAt(memory, address, 3);
  const entries = Array.from({ length: legendCount }, (_, i) => {
    const entry = legend + 4 * i * (SHAPE_WORDS + 5);
    return [...shapeAt(memory, entry), ...wordsAt(memory, entry + 4 * SHAPE_WORDS, 5)];
  });
  return [...blockAt(memory, cells, 2 * count), legendCount, ...entries.flat()];
}

function geometryAt(memory, address) {
  const words = wordsAt(memory, address, GEOMETRY_WORDS);
  const [count, rings, , points, ringSizes, cells] = words.slice(-6);
  if (words[0] === TILE_MAP) return [...words.slice(0, -3), ...tileMapAt(memory, cells, count)];
  return [
    ...words.slice(0, -3),
    ...blockAt(memory, points, 8 * count),
    ...blockAt(memory, ringSizes, 4 * rings),
  ];
}

const shapeAt = (memory, address) => [
  ...wordsAt(memory, address, SURFACE_WORDS),
  ...geometryAt(memory, address + 4 * SURFACE_WORDS),
];

function encode(memory, kind, value, next) {
  if (kind === 'i') return [value];
  if (kind === 'f') return bitsOf(Float32Array, value);
  if (kind === 'd') return bitsOf(Float64Array, value);
  if (kind === 'G') return geometryAt(memory, value);
  if (kind === 'P') return blockAt(memory, value, 8 * next);
  if (kind === 'S') return shapeAt(memory, value);
  if (kind !== 'B') return wordsAt(memory, value, kind);
  const stride = 4 * SHAPE_WORDS;
  const shapes = Array.from({ length: next }, (_, i) => shapeAt(memory, value + i * stride));
  return [next, ...shapes.flat()];
}

function tap(exports, words) {
  const tapped = Object.entries(SIGNATURES).map(([name, kinds], number) => {
    const call = (...all) => {
      const args = name === 'carom_world_create' ? all : all.slice(1);
      const encoded = kinds.flatMap((kind, i) =>
        encode(exports.memory, kind, args[i], args[i + 1]),
      );
      const result = exports[name](...all);
      words.push(number, ...encoded, name === 'carom_world_step' ? Number(result < 0) : result);
      return result;
    };
    return [name, call];
  });
  return { ...exports, ...Object.fromEntries(tapped) };
}

/** Runs `play`, which must be the first to use the engine, and returns its result and its calls. */
export function record(play) {
  const words = [];
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class {
    constructor(...args) {
      this.exports = tap(new Instance(...args).exports, words);
    }
  };
  try {
    return { result: play(), calls: Int32Array.from(words) };
  } finally {
    WebAssembly.Instance = Instance;
  }
}
