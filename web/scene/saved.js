// save() and load(). A world is always built from the portable scene, which checks it in full. If
// this same wasm wrote the file, the objects are then moved over to the world of its image.

import { frozen, integer, listOf, number, object, options, string } from '../core/checks.js';
import { borrow, c, i32, io, ioAddress, ok, staging, u8 } from '../core/engine.js';
import { between, fraction } from '../core/quantities.js';
import { METRES } from '../core/units.js';
import {
  CaromCharacterInfo,
  CaromFieldDef,
  CaromFieldKind,
  CaromJointDef,
  CaromJointInfo,
  CaromJointKind,
  CaromWorldInfo,
} from '../generated/layout.js';
import { wasmHash } from '../generated/wasm-hash.js';
import { damaged, pack, unpack } from './container.js';
import { liquidsMatch } from './liquids.js';
import { building, readScene } from './read.js';
import { adoptSoftBody } from './soft-bodies.js';
import { sceneBodies, writeScene } from './write.js';

/** @import { Core } from '../core/core.js' */
/** @import { Body, Field, Joint, Shape, WorldOptions } from '../core/types.js' */

const positives = listOf(integer(1, 2 ** 31 - 1));
const finite = between(-Number.MAX_VALUE, Number.MAX_VALUE);
const contentOptions = options(
  {
    scene: object,
    time: (value, name) => number(value, name, 0),
    blend: fraction,
    origin: frozen(options({ x: finite, y: finite }, 'x', 'y')),
    engine: string,
    handles: positives,
    ages: positives,
  },
  'scene',
  'time',
  'blend',
  'engine',
  'handles',
  'ages',
);

/**
 * Bodies, shapes, joints, fields and liquids, in the order in which the scene has them.
 * @param {Core} core
 */
function membersOf(core) {
  const bodies = sceneBodies(core);
  return [
    ...bodies,
    ...bodies.flatMap((body) => body.shapes),
    ...core.joints.list(),
    ...core.fields.list(),
    ...core.liquids.list(),
  ];
}

/** @param {Core} core */
export function saveWorld(core) {
  const members = membersOf(core);
  const rank = new Map(
    members
      .map((member) => member._serial)
      .sort((a, b) => a - b)
      .map((serial, i) => [serial, i + 1]),
  );
  const contents = {
    scene: writeScene(core),
    time: c.carom_world_time(core.handle),
    blend: core.clock.lag,
    origin: core.origin.x || core.origin.y ? core.origin : undefined,
    engine: wasmHash,
    handles: members.map((member) => member._handle),
    ages: members.map((member) => rank.get(member._serial)),
  };
  return staging(() => {
    const length = ok(c.carom_world_save(core.handle, 0, 0));
    const address = 4 * borrow(Math.ceil(length / 4));
    ok(c.carom_world_save(core.handle, address, length));
    return pack(contents, u8.subarray(address, address + length));
  });
}

/**
 * @param {number} world
 * @param {Body} body
 */
function bodyMatches(world, body) {
  if (c.carom_body_read(world, body._handle, ioAddress) < 0) return false;
  const isCharacter = c.carom_character_read(world, body._handle, ioAddress) >= 0;
  if (!body._live().character) return !isCharacter;
  return isCharacter && i32[io + CaromCharacterInfo.shape] === body.shapes[0]._handle;
}

/**
 * @param {number} world
 * @param {Shape} shape
 */
const shapeMatches = (world, shape) =>
  c.carom_shape_read(world, shape._handle, ioAddress) === shape.body._handle;

/**
 * @param {number} world
 * @param {Joint} joint
 */
function jointMatches(world, { _handle, _coupled, type, a, b }) {
  const def = io + CaromJointInfo.def;
  return (
    c.carom_joint_read(world, _handle, ioAddress) >= 0 &&
    i32[def + CaromJointDef.kind] === CaromJointKind[_coupled.length ? 'coupling' : type] &&
    _coupled.every((joint, end) => i32[def + CaromJointDef.joints + end] === joint._handle) &&
    i32[def + CaromJointDef.a] === (b ? a._handle : 0) &&
    i32[def + CaromJointDef.b] === (b ?? a)._handle
  );
}

/**
 * @param {number} world
 * @param {Field} field
 */
const fieldMatches = (world, { _handle, type }) =>
  c.carom_field_read(world, _handle, ioAddress) >= 0 &&
  i32[io + CaromFieldDef.kind] === CaromFieldKind[type];

/**
 * Whether the objects and the image have the same members, linked in the same way.
 * @param {Core} core
 * @param {number} total How many objects there are, some of which may claim one slot.
 */
function matchesImage(core, total) {
  const world = core.handle;
  const bodies = core.bodies.list();
  const shapes = core.shapes.list();
  const joints = core.joints.list();
  const fields = core.fields.list();
  const at = core.read();
  return (
    core.tables().reduce((sum, table) => sum + table.list().length, 0) === total &&
    liquidsMatch(core, i32[at + CaromWorldInfo.liquids]) &&
    fields.length === i32[at + CaromWorldInfo.fields] &&
    bodies.length === i32[at + CaromWorldInfo.bodies] &&
    shapes.length === i32[at + CaromWorldInfo.shapes] &&
    joints.length === i32[at + CaromWorldInfo.joints] &&
    bodies.every((body) => bodyMatches(world, body) && adoptSoftBody(body)) &&
    shapes.every((shape) => shapeMatches(world, shape)) &&
    joints.every((joint) => jointMatches(world, joint)) &&
    fields.every((field) => fieldMatches(world, field))
  );
}

/**
 * @param {Core} core
 * @param {Uint8Array} image
 * @param {{ handles: readonly number[], ages: readonly number[] }} lists
 */
function attach(core, image, { handles, ages }) {
  const members = membersOf(core);
  const mismatch = 'its scene does not match its image';
  if (handles.length !== members.length || ages.length !== members.length) throw damaged(mismatch);
  if (ages.some((age) => age > members.length)) throw damaged(mismatch);
  staging(() => {
    const address = 4 * borrow(Math.ceil(image.length / 4));
    u8.set(image, address);
    core.own(ok(c.carom_world_load(address, image.length), 'The saved world'));
  });
  for (const table of core.tables()) table.clear();
  members.forEach((member, i) => {
    member._handle = handles[i];
    member._serial = ages[i];
    core.tables()[['body', 'shape', 'joint', 'field', 'liquid'].indexOf(member._kind)].add(member);
  });
  if (!matchesImage(core, members.length)) throw damaged(mismatch);
  core.events.steppedSerial = core.serial;
}

/**
 * @template {{ _core: Core }} W
 * @param {(options?: WorldOptions) => W} create
 * @param {unknown} bytes
 */
export function loadWorld(create, bytes) {
  const { contents, image } = unpack(bytes);
  const saved = contentOptions(contents, 'saved', METRES);
  const world = readScene(create, saved.scene);
  return building(world, (core) => {
    if (saved.engine === wasmHash) attach(core, image, saved);
    else ok(c.carom_world_set_time(core.handle, saved.time), 'saved.time');
    core.clock.lag = saved.blend;
    core.origin = saved.origin ?? core.origin;
  });
}
