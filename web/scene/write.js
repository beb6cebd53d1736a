// Describes a world as a scene, leaving out what is as by default.

import { DEFAULT_BODY, styleOptions } from '../core/body-options.js';
import { CAPSULE_SURFACE } from '../core/character.js';
import { c, i32 } from '../core/engine.js';
import { readResults } from '../core/events.js';
import { FIELD_DEFAULTS } from '../core/field-options.js';
import { MAX_DATA_NESTING } from '../core/limits.js';
import { LIQUID_DEFAULTS } from '../core/liquid-options.js';
import { DEFAULT_SURFACE, surfaceChanges } from '../core/surface.js';
import { getFloat, ZERO } from '../core/units.js';
import { DEFAULT_SETTINGS, defaultGravity } from '../core/world-options.js';
import { CaromJointDef, CaromJointInfo } from '../generated/layout.js';
import { SCENE_VERSION } from './format.js';
import { parseGeneratedJson } from './json.js';
import { particlesOf } from './liquids.js';
import { byName } from './read.js';
import { softPartOf } from './soft-bodies.js';

/** @import { Core } from '../core/core.js' */
/** @import { SurfaceValues } from '../core/surface.js' */
/** @import { Body, Character, Field, Joint, Liquid, Scene, Shape, SoftBody, Vec2 } from '../core/types.js' */

/** @type {Record<string, unknown>} */
const DEFAULTS = {
  ...DEFAULT_SETTINGS,
  ...DEFAULT_BODY,
  type: 'dynamic',
  position: ZERO,
  offset: ZERO,
  angle: 0,
  velocity: ZERO,
  carry: ZERO,
  breakForce: null,
  breakTorque: null,
  angularVelocity: 0,
  fixedRotation: false,
  enabled: true,
  awake: true,
  limit: null,
  motor: null,
  spring: null,
};

/**
 * @param {any} a
 * @param {any} b
 */
const same = (a, b) => a === b || (b?.x !== undefined && a.x === b.x && a.y === b.y);

/**
 * @param {object} entry
 * @returns {object}
 */
const pruned = (entry, defaults = DEFAULTS) =>
  Object.fromEntries(
    Object.entries(entry).filter(
      ([key, value]) => value !== undefined && !same(value, defaults[key]),
    ),
  );

/**
 * The shortest decimal that C would store as the same single-precision number.
 * @param {number} value
 */
function tidy(value, unit = 1) {
  const stored = Math.fround(value / unit);
  for (let digits = 1; ; digits++) {
    const short = +value.toPrecision(digits);
    if (digits === 17 || Math.fround(short / unit) === stored) return short;
  }
}

/**
 * @param {Vec2} vector
 * @param {number} unit
 */
const tidyVec = ({ x, y }, unit) => ({ x: tidy(x, unit), y: tidy(y, unit) });

/**
 * A copy of the user's data, as JSON holds it.
 * @param {unknown} data
 * @param {string} place
 */
function dataOf(data, place) {
  try {
    const text = JSON.stringify(data);
    return text && parseGeneratedJson(text, MAX_DATA_NESTING);
  } catch (cause) {
    throw new TypeError(
      `${place}.data must be JSON, with no cycle or BigInt and at most ${MAX_DATA_NESTING} levels. A toJSON method can say what to save of it`,
      { cause },
    );
  }
}

/**
 * @param {Shape} shape
 * @param {SurfaceValues} defaults
 * @param {string} place
 */
const materialOf = (shape, defaults, place) => ({
  ...surfaceChanges(shape._live(), defaults),
  data: dataOf(shape.data, place),
});

/**
 * @param {readonly Shape[]} shapes
 * @param {SurfaceValues} defaults
 * @param {string} place
 */
function shapesOf(shapes, defaults, place) {
  const entries = shapes.map((shape, i) => {
    const own = shapes.length > 1 ? `${place}.shape[${i}]` : `${place}.shape`;
    return pruned({ ...shape.geometry, ...materialOf(shape, defaults, own) });
  });
  return entries.length > 1 ? entries : entries[0];
}

/**
 * @param {Body} body
 * @param {string} place
 */
function labelsOf(body, place) {
  const style = styleOptions(body._style ?? {}, `${place}.style`, body._core.units);
  return { style: nonEmpty(style), data: dataOf(body.data, place) };
}

/** @param {object} value */
const nonEmpty = (value) => (Object.keys(value).length ? value : undefined);

/** @param {Body} body */
function stateOf(body) {
  const { surface: _, character: __, form: ___, soft: ____, ...values } = body._live();
  const { type, fixedRotation, enabled } = body;
  const metre = body._core.units.length;
  return {
    type,
    position: tidyVec(body.position, metre),
    angle: tidy(body.angle),
    velocity: tidyVec(body.velocity, metre),
    angularVelocity: tidy(body.angularVelocity),
    ...values,
    fixedRotation,
    enabled,
    awake: body.awake || type === 'static' || !enabled,
  };
}

/**
 * @param {Body} body
 * @param {string} place
 */
function bodyEntry(body, place) {
  const { surface } = body._live();
  return pruned({
    name: body.name,
    ...stateOf(body),
    ...surfaceChanges(surface, DEFAULT_SURFACE),
    shape: shapesOf(body.shapes, surface, place),
    ...labelsOf(body, place),
  });
}

/**
 * @param {Character} character
 * @param {string} place
 */
function characterEntry({ body, velocity, carry, up, ground, _form }, place) {
  const { position, mass, velocity: _, ...state } = stateOf(body);
  const [capsule, ...extras] = body.shapes;
  const { category, mask, ...material } = materialOf(capsule, CAPSULE_SURFACE, `${place}.capsule`);
  const entry = pruned({
    name: body.name,
    ..._form,
    mass,
    category,
    mask,
    velocity: tidyVec(velocity, body._core.units.length),
    // On the ground, the next step finds it again.
    carry: ground ? undefined : tidyVec(carry, body._core.units.length),
    up: up ? tidyVec(up, 1) : undefined,
    body: nonEmpty(pruned(state, { ...DEFAULTS, angle: up ? undefined : 0, fixedRotation: true })),
    capsule: nonEmpty(pruned(material)),
    shape: shapesOf(extras, DEFAULT_SURFACE, place),
    ...labelsOf(body, place),
  });
  return { position, ...entry };
}

/**
 * @param {SoftBody} soft
 * @param {Map<Body | Joint | null, string | number>} references
 * @param {string} place
 */
function softEntry(soft, references, place) {
  const metre = soft.body._core.units.length;
  const own = softPartOf(soft, references, (vector) => tidyVec(vector, metre));
  return { ...bodyEntry(soft.body, place), ...own };
}

/**
 * @param {Joint} joint
 * @param {Map<Body | Joint | null, string | number>} references
 * @param {string} place
 */
function jointEntry(joint, references, place) {
  const { type, axis, joints } = joint;
  const { length: metre, turn } = joint._core.units;
  const takes = joint._descriptor.options;
  const anchorA = tidyVec(joint.anchorA, metre);
  const anchorB = tidyVec(joint.anchorB, metre);
  const angle = getFloat(joint._read(CaromJointInfo.def + CaromJointDef.angle), turn);
  return pruned({
    name: joint.name,
    type,
    a: joints ? undefined : references.get(joint.a),
    b: joints ? undefined : references.get(joint.b),
    anchor: takes.anchor && anchorA,
    anchorA: takes.anchorA && anchorA,
    anchorB: takes.anchor && same(anchorA, anchorB) ? undefined : takes.anchorB && anchorB,
    axis: axis ? tidyVec(axis, 1) : undefined,
    angle: takes.angle && tidy(angle),
    position: takes.position && tidy(joint.position, metre),
    ...joint._live(),
    joints: joints?.map((each) => references.get(each)),
    data: dataOf(joint.data, place),
  });
}

/**
 * @param {Field} field
 * @param {string} place
 */
const fieldEntry = (field, place) =>
  pruned(
    {
      name: field.name,
      ...field._live(),
      area: field.area && pruned(field.area),
      data: dataOf(field.data, place),
    },
    FIELD_DEFAULTS,
  );

/**
 * @param {Liquid} liquid
 * @param {string} place
 */
const liquidEntry = (liquid, place) => ({
  name: liquid.name,
  ...pruned(liquid._live(), LIQUID_DEFAULTS),
  style: Object.keys(liquid.style).length ? liquid.style : undefined,
  data: dataOf(liquid.data, place),
  ...particlesOf(liquid),
});

/**
 * Each one's name if it has one to itself, or else its place.
 * @param {readonly (Body | Joint)[]} members
 * @returns {[Body | Joint | null, string | number][]}
 */
function referencesTo(members) {
  const named = byName(members);
  return members.map((each, i) => [each, each.name && named.get(each.name) ? each.name : i]);
}

/**
 * The bodies in the order in which a scene counts them: the rigid ones, those of characters, and
 * those of soft bodies.
 * @param {Core} core
 */
export const sceneBodies = (core) => [
  ...core.bodies.list().filter((body) => !body._live().character && !body._live().soft),
  ...core.characters().map(({ body }) => body),
  ...core.softList.map(({ body }) => body),
];

/**
 * @param {Core} core
 * @returns {Scene}
 */
export function writeScene(core) {
  core.live();
  const { settings, units, gravity } = core;
  const characters = core.characters();
  const joints = core.joints.list();
  const bodies = sceneBodies(core);
  const references = new Map([...referencesTo(bodies), ...referencesTo(joints)]);
  const ignored = readResults(core, c.carom_query_ignored(core.handle), 2, (_, at) =>
    [at, at + 1].map((word) => references.get(core.bodies.get(i32[word]))),
  );
  const scene = {
    version: SCENE_VERSION,
    world: pruned({ ...settings, gravity }, { ...DEFAULTS, gravity: defaultGravity(units) }),
    bodies: bodies
      .slice(0, bodies.length - characters.length - core.softList.length)
      .map((body, i) => bodyEntry(body, `bodies[${i}]`)),
    joints: joints.map((joint, i) => jointEntry(joint, references, `joints[${i}]`)),
    characters: characters.map((character, i) => characterEntry(character, `characters[${i}]`)),
    softBodies: nonEmpty(
      core.softList.map((soft, i) => softEntry(soft, references, `softBodies[${i}]`)),
    ),
    fields: nonEmpty(core.fields.list().map((field, i) => fieldEntry(field, `fields[${i}]`))),
    liquids: nonEmpty(core.liquids.list().map((each, i) => liquidEntry(each, `liquids[${i}]`))),
    ignored: nonEmpty(ignored),
  };
  // The copy shares nothing with the world, and nothing in it is frozen.
  return JSON.parse(JSON.stringify(scene));
}
