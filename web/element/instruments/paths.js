// Turns a path, such as "ball.velocity.x", into the quantity that it names.

import { show, suggestion } from '../../core/checks.js';
import { OF_LIQUID, OF_WORLD, ofBody, ofField, ofJoint } from './properties.js';

/**
 * @import { Body, World } from '../../index.js'
 * @import { Properties } from './properties.js'
 * @typedef {{ name: string, owner: any, properties: () => Properties, body?: Body }} Named
 * @typedef {object} Quantity
 * @property {string} path
 * @property {string} unit
 * @property {() => number} read NaN while it has no value.
 * @property {((value: number) => void) | undefined} write
 * @property {boolean} initial Whether to write it is to say how the motion starts.
 * @property {number | undefined} turn A full turn in its unit, if it is an angle.
 * @property {Body | undefined} body
 */

const MOST_PATHS = 16;
/** The units that hold in any world. The others hold only where a unit of length is a metre. */
const ANY_SCALE = /^(s|kg|rad|rad\/s|1\/s|Hz|C|T|kg\/s|kg\/m²)$/;
export const DEGREES = /^(°|deg)/;

/** @param {World} world @returns {Named[]} */
function namesIn(world) {
  /** @type {(owner: any, properties: () => Properties, body?: Body) => Named[]} */
  const named = (owner, properties, body) =>
    owner.name && owner.name !== 'world' ? [{ name: owner.name, owner, properties, body }] : [];
  return [
    { name: 'world', owner: world, properties: () => OF_WORLD },
    ...world.bodies.flatMap((body) => named(body, () => ofBody(world, body), body)),
    ...world.joints.flatMap((joint) => named(joint, () => ofJoint(joint))),
    ...world.fields.flatMap((field) => named(field, () => ofField(field))),
    ...world.liquids.flatMap((liquid) => named(liquid, () => OF_LIQUID)),
  ];
}

/** A name may hold spaces and dots, so the longest that fits is taken. @type {(names: Named[], text: string) => Named} */
function ownerAt(names, text) {
  const [found, second] = names
    .filter(({ name }) => text.startsWith(name) && /^([.\s,)]|$)/.test(text.slice(name.length)))
    .sort((a, b) => b.name.length - a.name.length);
  if (!found) {
    const [word] = text.split(/[.\s,]/);
    const hint = suggestion(
      word,
      names.map(({ name }) => name),
    );
    throw new RangeError(`no body, joint or field is named ${show(word)}${hint}`);
  }
  if (second?.name === found.name)
    throw new RangeError(`several things are named ${show(found.name)}`);
  return found;
}

/** @type {(name: string, key: string, known: string[]) => RangeError} */
function unknownProperty(name, key, known) {
  const parts = known.filter((other) => other.startsWith(`${key}.`));
  if (key && parts.length === 0)
    return new RangeError(`${name} has no property ${show(key)}${suggestion(key, known)}`);
  const choices = (key ? parts : known).slice(0, 4).map((part) => `${name}.${part}`);
  return new RangeError(
    `${key ? `${name}.${key}` : name} is not one number. Try ${choices.join(', ')}`,
  );
}

/** @type {(world: World, named: Named, key: string, unit: string) => Quantity} */
function quantityOf(world, { name, owner, properties, body }, key, unit) {
  const known = properties();
  if (!Object.hasOwn(known, key)) throw unknownProperty(name, key, Object.keys(known));
  const { get, set, motion, unit: own } = known[key];
  if (get(owner) === undefined) throw new RangeError(`${name} has no ${key} in this scene`);
  const factor = DEGREES.test(unit) && own.startsWith('rad') ? 180 / Math.PI : 1;
  return {
    path: `${name}.${key}`,
    unit: unit || (world.unitsPerMeter === 1 || ANY_SCALE.test(own) ? own : ''),
    read: () => factor * ((owner.removed ? null : get(owner)) ?? Number.NaN),
    write: set && ((value) => owner.removed || set(owner, value / factor)),
    initial: Boolean(motion) && body?.type !== 'static',
    turn: own === 'rad' ? 2 * Math.PI * factor : undefined,
    body,
  };
}

/**
 * The quantity whose path a formula's text starts with, and the text after it.
 * @type {(world: World, text: string) => [Quantity, string]}
 */
export function quantityAt(world, text) {
  const named = ownerAt(namesIn(world), text);
  const [taken, key] = text.slice(named.name.length).match(/^\.?([\w.]*)/) ?? ['', ''];
  return [quantityOf(world, named, key, ''), text.slice(named.name.length + taken.length)];
}

/**
 * The quantities that an attribute lists: at least one, and no more than `most`.
 * @param {World} world
 * @param {string} attribute Its name, for a message.
 * @param {string} text
 * @param {string} unit A label in place of the usual one. Degrees also convert.
 */
export function findQuantities(world, attribute, text, unit, most = MOST_PATHS) {
  const names = namesIn(world);
  /** @type {Quantity[]} */
  const quantities = [];
  for (let rest = text.trim(); rest; ) {
    if (quantities.length === most)
      throw new RangeError(
        `${attribute} takes ${most === 1 ? 'one path' : `at most ${most} paths`}`,
      );
    const named = ownerAt(names, rest);
    const [taken, key] = rest.slice(named.name.length).match(/^\.?([^\s,]*)[\s,]*/) ?? ['', ''];
    quantities.push(quantityOf(world, named, key, unit));
    rest = rest.slice(named.name.length + taken.length);
  }
  if (quantities.length === 0)
    throw new TypeError(`it needs a path, as in ${attribute}="ball.velocity.x"`);
  return quantities;
}
