// The `beforeContact` listeners. C calls them in mid-step, through the module's table of functions.
import { CaromPendingContact } from '../generated/layout.js';
import { boolean } from './checks.js';
import { addToTable, c, f32, ok } from './engine.js';
import { emit, readContact, swapped } from './events.js';
import { factor, fraction, speed } from './quantities.js';
import { getFloat, putFloat, putInt } from './units.js';

/** @import { Core } from './core.js' */

const TERMS = /** @type {const} */ ([
  ['friction', factor],
  ['restitution', fraction],
  ['surfaceSpeed', speed],
]);

/** @type {Core | undefined} The world whose step is running. A listener may step another. */
let stepping;
let hook = 0;

/**
 * @param {Core} core
 * @param {number} at The index of a CaromPendingContact.
 */
function ask(core, at) {
  const { units } = core;
  const { depth: _, impulse: __, ...pair } = readContact(core, at + CaromPendingContact.contact);
  const offered = {
    enabled: true,
    friction: f32[at + CaromPendingContact.friction],
    restitution: f32[at + CaromPendingContact.restitution],
    surfaceSpeed: getFloat(at + CaromPendingContact.surfaceSpeed, units.length),
  };
  const normalVelocity = getFloat(at + CaromPendingContact.normalVelocity, units.length);
  // Sealed, so that a misspelt name throws.
  let pending = Object.seal({ ...pair, normalVelocity, ...offered });
  emit(core, core.events.listeners?.beforeContact, pending);
  emit(core, pair.a._listeners?.beforeContact, pending);
  const second = pair.b._listeners?.beforeContact;
  if (second) {
    pending = Object.seal(/** @type {typeof pending} */ (swapped(pending)));
    emit(core, second, pending);
  }
  putInt(at + CaromPendingContact.enabled, boolean(pending.enabled, 'enabled'));
  for (const [key, rule] of TERMS) {
    if (pending[key] === offered[key]) continue;
    const unit = rule === speed ? units.length : 1;
    putFloat(at + CaromPendingContact[key], rule(pending[key], key, units), unit);
  }
}

/**
 * Nothing may be thrown through C, which is in mid-step.
 * @param {number} address
 */
function onPendingContact(address) {
  const core = /** @type {Core} */ (stepping);
  try {
    ask(core, address >>> 2);
  } catch (error) {
    core.events.errors.push(error);
  }
}

/** @param {Core} core */
export function installHook(core) {
  hook ||= addToTable(onPendingContact);
  ok(c.carom_world_set_contact_hook(core.handle, hook));
}

/**
 * Steps the world in C, and returns what that does.
 * @param {Core} core
 * @param {number} dt
 */
export function stepInC(core, dt) {
  const outer = stepping;
  stepping = core;
  const result = c.carom_world_step(core.handle, dt);
  stepping = outer;
  return result;
}
