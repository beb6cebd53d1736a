// Listeners, and the events of a step. A step's events all become plain objects before the first
// listener runs, so that listeners may change anything.
import {
  CaromBrokenJoint,
  CaromContact,
  CaromEvent,
  CaromEventKind,
  CaromJointInfo,
} from '../generated/layout.js';
import { boolean, oneOf, options, show, wrongKind } from './checks.js';
import { c, f32, i32, io, ioAddress, ok } from './engine.js';
import { installHook } from './hook.js';
import { distance, getFloat, getVec, namesOf } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Core } from './core.js' */
/** @import { Contact, Pair, Vec2 } from './types.js' */

/** @typedef {{ call: ((event: any) => void) | null }} Subscription */
/** @typedef {Record<string, readonly Subscription[] | undefined>} Listeners */

/**
 * @typedef {object} Delivery
 * @property {string} name
 * @property {any} event
 * @property {Body} [a] The bodies whose own listeners get it.
 * @property {Body} [b]
 */

const KINDS = namesOf(CaromEventKind);
const worldEvent = oneOf([...KINDS, 'beforeStep', 'afterStep']);
const bodyEvent = oneOf(KINDS.filter((name) => name !== 'break' && name !== 'overflow'));

/**
 * Tells C which events to record, for a body or the whole world.
 * @param {Core} core
 * @param {Body | null} body
 * @param {Listeners | null} listeners
 */
export function announce(core, body, listeners) {
  const kinds = KINDS.reduce(
    (bits, name, i) => (listeners?.[name]?.length ? bits | (1 << i) : bits),
    0,
  );
  return c.carom_listen(core.handle, body?._handle ?? 0, kinds);
}

/**
 * @param {Core} core
 * @param {Body | null} body
 * @param {string} name
 * @param {(event: any) => void} listener
 */
export function listen(core, body, name, listener) {
  (body ? bodyEvent : worldEvent)(name, 'The event name');
  if (typeof listener !== 'function') throw wrongKind('listener', 'a function', listener);
  if (name === 'beforeContact') installHook(core);
  const listeners = (body ? body._listeners : core.events.listeners) ?? {};
  /** @type {Subscription} */
  const subscription = { call: listener };
  const joined = [...(listeners[name] ?? []), subscription];
  ok(announce(core, body, { ...listeners, [name]: joined }));
  listeners[name] = joined;
  if (body) body._listeners = listeners;
  else core.events.listeners = listeners;
  return () => {
    subscription.call = null;
    listeners[name] = listeners[name]?.filter(({ call }) => call);
    if (core.handle && !body?.removed) announce(core, body, listeners);
  };
}

/**
 * Calls the listeners of one event, and keeps what they throw for the end of the step.
 * @param {Core} core
 * @param {readonly Subscription[] | undefined} subscriptions
 * @param {unknown} event
 */
export function emit(core, subscriptions, event) {
  for (let i = 0; subscriptions && i < subscriptions.length && core.handle; i++) {
    const { call } = subscriptions[i];
    try {
      call?.(event);
    } catch (error) {
      core.events.errors.push(error);
    }
  }
}

/**
 * Reads a CaromContact.
 * @param {Core} core
 * @param {number} at
 * @returns {Contact}
 */
export function readContact({ shapes, units }, at) {
  const shapeA = shapes.get(i32[at + CaromContact.a]);
  const shapeB = shapes.get(i32[at + CaromContact.b]);
  const point = getVec(at + CaromContact.point, units.vector);
  const normal = getVec(at + CaromContact.normal, units.direction);
  return {
    a: shapeA.body,
    b: shapeB.body,
    shapeA,
    shapeB,
    point,
    normal,
    depth: getFloat(at + CaromContact.depth, units.length),
    impulse: getFloat(at + CaromContact.impulse, units.length),
    tile: shapeB._tileAt(point, normal, -1) ?? shapeA._tileAt(point, normal, 1),
  };
}

/**
 * Reads the results that a query left.
 * @template T
 * @param {Core} core
 * @param {number} count What the query returned.
 * @param {number} words The size of one result.
 * @param {(core: Core, at: number) => T} read
 */
export function readResults(core, count, words, read) {
  const first = c.carom_world_results(core.handle) >>> 2;
  return Array.from({ length: ok(count) }, (_, i) => read(core, first + i * words));
}

const contactOptions = options({ all: boolean });

/**
 * @param {Core} core
 * @param {number} body A handle, or 0 for all.
 * @param {unknown} given
 */
export function readContacts(core, body, given = {}) {
  const { all } = contactOptions(given, '', core.units);
  const count = c.carom_query_contacts(core.live(), body, +!!all);
  return readResults(core, count, CaromContact.WORDS, readContact);
}

/**
 * A shape that may have been removed. A loaded world never knew those removed before its save.
 * @param {Core} core
 * @param {number} handle
 */
const partingShape = (core, handle) => core.events.departed.get(handle) ?? core.shapes.find(handle);

/**
 * @param {Core} core
 * @param {string} name
 * @param {number} at The index of a CaromEvent.
 * @returns {Delivery | undefined}
 */
function readPairEvent(core, name, at) {
  const contact = at + CaromEvent.contact;
  const handleA = i32[contact + CaromContact.a];
  const handleB = i32[contact + CaromContact.b];
  if (name === 'begin' || name === 'hit') {
    if (!core.shapes.find(handleA) || !core.shapes.find(handleB)) return;
    const event = readContact(core, contact);
    if (name === 'hit') {
      Object.assign(event, {
        relativeVelocity: getVec(at + CaromEvent.relativeVelocity, core.units.vector),
        normalVelocity: getFloat(at + CaromEvent.normalVelocity, core.units.length),
        restitution: f32[at + CaromEvent.restitution],
      });
    }
    return { name, event, a: event.a, b: event.b };
  }
  const shapeA = partingShape(core, handleA);
  const shapeB = partingShape(core, handleB);
  if (!shapeA || !shapeB) return;
  const a = shapeA.body;
  const b = shapeB.body;
  const event = name === 'end' ? { a, b, shapeA, shapeB } : { sensor: shapeA, visitor: shapeB };
  return { name, event, a, b };
}

/**
 * Follows C in removing the shape, or the cell.
 * @param {Core} core
 * @param {number} at The index of a CaromEvent.
 * @param {Delivery[]} earlier
 * @returns {Delivery | undefined}
 */
function readShatter(core, at, earlier) {
  const contact = at + CaromEvent.contact;
  const shape = core.shapes.find(i32[contact + CaromContact.a]);
  const otherHandle = i32[contact + CaromContact.b];
  const other =
    partingShape(core, otherHandle) ??
    earlier.find(({ event }) => event.shape?._handle === otherHandle)?.event.shape;
  if (!shape || !other) return;
  const grid = shape._grid;
  const cell = i32[at + CaromEvent.cell];
  const event = {
    shape,
    other,
    point: getVec(contact + CaromContact.point, core.units.vector),
    normal: getVec(contact + CaromContact.normal, core.units.direction),
    impulse: getFloat(contact + CaromContact.impulse, core.units.length),
    tile: grid?.tileAt(cell) ?? null,
  };
  if (event.tile) {
    const { column, row, value } = event.tile;
    shape._storeTile(column, row, typeof value === 'string' ? ' ' : 0);
    // The cell is gone, so the blow's own events could not find it.
    for (const { event: blow } of earlier) {
      const isOwn = blow.point && (blow.shapeA === shape || blow.shapeB === shape);
      if (isOwn && !distance(blow.point, event.point)) blow.tile = event.tile;
    }
  } else {
    shape._lastValues = shape._live();
    core.events.remains.set(shape, { values: shape._live() });
    shape._unlink();
  }
  return { name: 'shatter', event, a: shape.body, b: other.body };
}

/**
 * An event may be left over from a step that ran out of memory, and its subject gone since.
 * @param {Core} core
 * @param {number} at The index of a CaromEvent.
 * @param {Delivery[]} earlier
 * @returns {Delivery | undefined}
 */
function readEvent(core, at, earlier) {
  const name = KINDS[i32[at + CaromEvent.kind]];
  const subject = i32[at + CaromEvent.contact + CaromContact.a];
  if (name === 'shatter') return readShatter(core, at, earlier);
  if (name === 'break') {
    const joint = core.joints.find(subject);
    joint?._unlink();
    return joint && { name, event: joint };
  }
  if (name !== 'wake' && name !== 'sleep' && name !== 'overflow') {
    return readPairEvent(core, name, at);
  }
  const body = core.bodies.find(subject);
  if (!body) return;
  if (name === 'overflow' && !core.events.listeners?.overflow?.length) {
    const which = body.name === undefined ? `at index ${body.index}` : show(body.name);
    core.events.errors.push(
      new RangeError(`The body ${which} was stopped: its position or speed would overflow`),
    );
  }
  return { name, event: body, a: body };
}

/**
 * Keeps what C knew of the joints that broke, for their listeners.
 * @param {Core} core
 */
function keepBrokenJoints(core) {
  const first = c.carom_world_broken_joints(core.handle, ioAddress) >>> 2;
  for (let i = 0; i < i32[io]; i++) {
    const at = first + i * CaromBrokenJoint.WORDS;
    const joint = core.joints.find(i32[at + CaromBrokenJoint.joint]);
    const info = i32.slice(
      at + CaromBrokenJoint.info,
      at + CaromBrokenJoint.info + CaromJointInfo.WORDS,
    );
    if (joint) core.events.remains.set(joint, { values: joint._live(), info });
  }
}

/**
 * @param {Core} core
 * @param {number} count
 */
export function readEvents(core, count) {
  keepBrokenJoints(core);
  const first = c.carom_world_events(core.handle) >>> 2;
  /** @type {Delivery[]} */
  const deliveries = [];
  for (let i = 0; i < count; i++) {
    const delivery = readEvent(core, first + i * CaromEvent.WORDS, deliveries);
    if (delivery) deliveries.push(delivery);
  }
  return deliveries;
}

/** @param {Vec2} vector */
const reversed = ({ x, y }) => ({ x: 0 - x, y: 0 - y });

/**
 * The same event as `b` sees it.
 * @param {Pair & { normal?: Vec2, relativeVelocity?: Vec2 }} event
 */
export function swapped(event) {
  const { a, b, shapeA, shapeB, normal, relativeVelocity } = event;
  if (!a) return event;
  const other = { ...event, a: b, b: a, shapeA: shapeB, shapeB: shapeA };
  if (normal) other.normal = reversed(normal);
  if (relativeVelocity) other.relativeVelocity = reversed(relativeVelocity);
  return other;
}

/**
 * Each event goes to the world's listeners, then to each of its bodies'.
 * @param {Core} core
 * @param {readonly Delivery[]} deliveries
 */
export function deliver(core, deliveries) {
  for (const { name, event, a, b } of deliveries) {
    emit(core, core.events.listeners?.[name], event);
    emit(core, a?._listeners?.[name], event);
    const second = b?._listeners?.[name];
    if (second) emit(core, second, swapped(event));
  }
}
