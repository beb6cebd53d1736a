// Builds a world from a scene, through the same checks as the calls, with each fault's place.

import { addShape } from '../core/body-calls.js';
import { createCharacter } from '../core/character.js';
import { array, integer, object, show, suggestion, tagOf, wrongKind } from '../core/checks.js';
import { createBody } from '../core/create-body.js';
import { createJoint } from '../core/create-joint.js';
import { createField } from '../core/field.js';
import { METRES } from '../core/units.js';
import { bodyPair, SCENE_VERSION, sceneCharacter, sceneOptions } from './format.js';
import { decodeText, isBytes, parseJson } from './json.js';
import { readLiquid } from './liquids.js';
import { readSoftBody } from './soft-bodies.js';

/** @import { Core } from '../core/core.js' */
/** @import { Body, Joint, WorldOptions } from '../core/types.js' */

/**
 * @param {unknown} version
 * @param {number} newest
 * @param {string} subject
 */
export function checkVersion(version, newest, subject) {
  if (integer(1, Number.MAX_VALUE)(version, 'version', METRES) > newest) {
    throw new RangeError(
      `${subject} has format version ${version}, which needs a newer Carom: this one reads up to ${newest}`,
    );
  }
}

/**
 * @param {Core} core
 * @param {unknown} entry
 * @param {string} place
 */
function readCharacter(core, entry, place) {
  const { body: settings, capsule, shape, ...rest } = sceneCharacter(entry, place, core.units);
  const { body } = createCharacter(core, rest, place);
  Object.assign(body.shapes[0], capsule);
  for (const extra of shape ?? []) addShape(body, extra);
  return Object.assign(body, settings);
}

/**
 * Each name's member, or null if several have it.
 * @template {{ name?: string }} M
 * @param {readonly M[]} members
 */
export function byName(members) {
  /** @type {Map<string, M | null>} */
  const named = new Map();
  for (const member of members) {
    if (member.name !== undefined) named.set(member.name, named.has(member.name) ? null : member);
  }
  return named;
}

/**
 * Finds the body, or the joint, that a joint names.
 * @template {{ name?: string }} M
 * @param {readonly M[]} members
 * @returns {(reference: unknown, place: string) => M | undefined}
 */
function finder(members, noun = 'body', nouns = 'bodies') {
  const named = byName(members);
  return (reference, place) => {
    if (reference === undefined || reference === null) return undefined;
    const kind = typeof reference;
    if (kind !== 'number' && kind !== 'string')
      throw wrongKind(place, `a ${noun}'s name or place`, reference);
    const member = kind === 'number' ? members[+reference] : named.get(`${reference}`);
    if (member) return member;
    const fault =
      member === null
        ? `several ${nouns} have that name`
        : `there is no such ${noun}${suggestion(reference, named.keys())}`;
    throw new RangeError(`${place} is ${show(reference)}, but ${fault}`);
  };
}

/**
 * @param {Core} core
 * @param {ReturnType<typeof sceneOptions>} scene
 */
function populate(
  core,
  { bodies = [], characters = [], softBodies = [], joints = [], fields = [], ignored = [] },
) {
  // First, since a field wakes the bodies that it reaches.
  for (const [i, entry] of fields.entries()) createField(core, entry, `fields[${i}]`);
  const made = [
    ...Array.from(bodies, (entry, i) => createBody(core, entry, `bodies[${i}]`)),
    ...Array.from(characters, (entry, i) => readCharacter(core, entry, `characters[${i}]`)),
  ];
  const softs = Array.from(softBodies, (entry, i) => readSoftBody(core, entry, `softBodies[${i}]`));
  for (const { body } of softs) made.push(body);
  const sleepers = made.filter((body) => body.type !== 'static' && !body.awake);
  const find = finder(made);
  for (const { fasten } of softs) fasten(find);
  /** @type {{ name?: string, joint?: Joint }[]} */
  const entries = Array.from(joints, (entry) => ({ name: Object(entry).name }));
  const findEntry = finder(entries, 'joint', 'joints');
  /** @type {(reference: unknown, place: string) => Joint | undefined} */
  const findJoint = (reference, place) => {
    const entry = findEntry(reference, place);
    if (entry && !entry.joint) throw new RangeError(`${place} must come before its gear`);
    return entry?.joint;
  };
  for (const [i, entry] of joints.entries()) {
    const place = `joints[${i}]`;
    const given = object(entry, place);
    const ends = { a: find(given.a, `${place}.a`), b: find(given.b, `${place}.b`) };
    const coupled = Array.isArray(given.joints)
      ? given.joints.map((reference, end) => findJoint(reference, `${place}.joints[${end}]`))
      : given.joints;
    entries[i].joint = createJoint(core, { ...given, ...ends, joints: coupled }, place);
  }
  for (const [i, entry] of ignored.entries()) {
    const place = `ignored[${i}]`;
    const bodies = array(entry, place).map((reference, end) => find(reference, `${place}[${end}]`));
    const [a, b] = bodyPair(bodies, place, core.units);
    if (a === b) throw new RangeError(`${place}[1] is the same body as ${place}[0]`);
    a.ignore(b);
  }
  // All of those wake their bodies.
  for (const body of sleepers) if (body.awake) body.awake = false;
}

/**
 * Runs `work` on a new world, which is freed if it fails.
 * @template {{ _core: Core }} W
 * @param {W} world
 * @param {(core: Core) => void} work
 */
export function building(world, work) {
  try {
    work(world._core);
    return world;
  } catch (error) {
    world._core.dispose();
    throw error;
  }
}

/**
 * @template {{ _core: Core }} W
 * @param {(options?: WorldOptions) => W} create
 * @param {unknown} source
 */
export function readScene(create, source) {
  const kind = tagOf(source);
  if (kind === 'Promise' || kind === 'Response') {
    throw new TypeError(
      `The scene is a ${kind}. Await its text, its bytes or its object, and pass that`,
    );
  }
  const text = isBytes(source) ? decodeText(source) : source;
  const given = object(typeof text === 'string' ? parseJson(text) : text, 'The scene');
  // Before the rest, which a newer version may have changed.
  checkVersion(given.version ?? SCENE_VERSION, SCENE_VERSION, 'The scene');
  const scene = sceneOptions(given, '', METRES);
  return building(create(scene.world), (core) => {
    populate(core, scene);
    // Last, since a liquid fills only what solids leave free.
    for (const [i, entry] of (scene.liquids ?? []).entries())
      readLiquid(core, entry, `liquids[${i}]`);
  });
}
