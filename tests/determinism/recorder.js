// Records the calls that change one world as they go into the WebAssembly, for replay.c.
import {
  CaromBlast,
  CaromBodyDef,
  CaromCharacterDef,
  CaromCharacterForm,
  CaromFieldDef,
  CaromGeometry,
  CaromGeometryKind,
  CaromJointDef,
  CaromJointTuning,
  CaromLiquidDef,
  CaromParticle,
  CaromPath,
  CaromShapeDef,
  CaromSoftDef,
  CaromSurface,
  CaromTileMap,
  CaromTileShape,
  CaromWorldDef,
} from '../../web/generated/layout.js';

/**
 * The arguments after the world: i is a whole number, f a float, d a double, G a geometry, S a
 * shape, B a list of shapes and its length, J a joint, T a soft body, and a number is the words in a
 * struct. In the order of Call in replay.c.
 */
const SIGNATURES = {
  carom_world_create: [CaromWorldDef.WORDS],
  carom_world_set_gravity: [...'ff'],
  carom_world_step: ['d'],
  carom_world_hash: [],
  carom_shape_create: [...'iS'],
  carom_shape_destroy: ['i'],
  carom_shape_write: ['i', CaromSurface.WORDS],
  carom_body_create: [CaromBodyDef.WORDS, 'B'],
  carom_body_destroy: ['i'],
  carom_body_set: [...'iiff'],
  carom_body_push: [...'iifffff'],
  carom_body_move_to: [...'ifff'],
  carom_joint_create: ['J'],
  carom_joint_destroy: ['i'],
  carom_joint_tune: ['i', CaromJointTuning.WORDS],
  carom_blast: [CaromBlast.WORDS],
  carom_character_create: [CaromCharacterDef.WORDS],
  carom_character_set_velocity: [...'iff'],
  carom_character_drop: ['i'],
  carom_shape_set_geometry: [...'iG'],
  carom_shape_set_tile: [...'iiii'],
  carom_body_ignore: [...'iii'],
  carom_character_jump: [...'if'],
  carom_character_set_form: ['i', CaromCharacterForm.WORDS],
  carom_field_create: [CaromFieldDef.WORDS, 'G'],
  carom_joint_set_length: [...'if'],
  carom_liquid_create: [CaromLiquidDef.WORDS],
  carom_liquid_fill: [...'iG', CaromParticle.WORDS],
  carom_liquid_drain: [...'iGff'],
  carom_soft_create: ['T'],
};

const bitsOf = (Type, value) => [...new Int32Array(Type.of(value).buffer)];
const wordsAt = (memory, address, count) => [...new Int32Array(memory.buffer, address, count)];

function blockAt(memory, address, bytes) {
  if (!address) return [0];
  const padded = new Uint8Array(4 * Math.ceil(bytes / 4));
  padded.set(new Uint8Array(memory.buffer, address, bytes));
  return [bytes, ...new Int32Array(padded.buffer)];
}

function tileMapAt(memory, address) {
  const map = wordsAt(memory, address, CaromTileMap.WORDS);
  const entries = Array.from({ length: map[CaromTileMap.legendCount] }, (_, i) => {
    const entry = map[CaromTileMap.legend] + 4 * i * CaromTileShape.WORDS;
    return [...shapeAt(memory, entry), ...wordsAt(memory, entry + 4 * CaromTileShape.tile, 2)];
  });
  const bytes = 2 * map[CaromTileMap.columns] * map[CaromTileMap.rows];
  return [
    ...map.slice(0, CaromTileMap.cells),
    ...blockAt(memory, map[CaromTileMap.cells], bytes),
    ...entries.flat(),
  ];
}

function geometryAt(memory, address) {
  const words = wordsAt(memory, address, CaromGeometry.WORDS);
  const plain = words.slice(0, CaromGeometry.points);
  if (words[CaromGeometry.kind] === CaromGeometryKind.tiles)
    return [...plain, ...tileMapAt(memory, words[CaromGeometry.tiles])];
  return [
    ...plain,
    ...blockAt(memory, words[CaromGeometry.points], 8 * words[CaromGeometry.count]),
    ...blockAt(memory, words[CaromGeometry.ringSizes], 4 * words[CaromGeometry.ringCount]),
  ];
}

function jointAt(memory, address) {
  const words = wordsAt(memory, address, CaromJointDef.WORDS);
  const path = words.slice(CaromJointDef.path);
  return [
    ...words.slice(0, -1),
    ...blockAt(memory, path[CaromPath.points], 8 * path[CaromPath.count]),
  ];
}

const shapeAt = (memory, address) => [
  ...wordsAt(memory, address, CaromSurface.WORDS),
  ...geometryAt(memory, address + 4 * CaromSurface.WORDS),
];

const softAt = (memory, address) => [
  ...wordsAt(memory, address, CaromBodyDef.WORDS),
  ...shapeAt(memory, address + 4 * CaromSoftDef.shape),
  ...wordsAt(memory, address, CaromSoftDef.WORDS).slice(CaromSoftDef.material),
];

function encode(memory, kind, value, next) {
  if (kind === 'i') return [value];
  if (kind === 'f') return bitsOf(Float32Array, value);
  if (kind === 'd') return bitsOf(Float64Array, value);
  if (kind === 'G') return geometryAt(memory, value);
  if (kind === 'J') return jointAt(memory, value);
  if (kind === 'T') return softAt(memory, value);
  if (kind === 'S') return shapeAt(memory, value);
  if (kind !== 'B') return wordsAt(memory, value, kind);
  const stride = 4 * CaromShapeDef.WORDS;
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
