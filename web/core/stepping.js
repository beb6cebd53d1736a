// step() and advance(). With no event to deliver, neither allocates.

import { MIN_STEP } from '../generated/layout.js';
import { number } from './checks.js';
import { c, ioAddress, ok } from './engine.js';
import { deliver, emit, readEvents } from './events.js';
import { stepInC } from './hook.js';
import { stepLength } from './quantities.js';

/** @import { Core } from './core.js' */

/**
 * A step that ran out of memory reports no events, though joints and shapes may have broken in it.
 * @param {Core} core
 */
function dropBroken(core) {
  for (const joint of core.joints.list()) {
    if (c.carom_joint_read(core.handle, joint._handle, ioAddress) < 0) joint._unlink();
  }
  for (const shape of core.shapes.list()) {
    if (c.carom_shape_read(core.handle, shape._handle, ioAddress) < 0) shape._unlink();
  }
}

/**
 * @param {Core} core
 * @param {number} dt
 */
function stepOnce(core, dt) {
  emit(core, core.events.listeners?.beforeStep, dt);
  if (!core.handle) return;
  core.events.steppedSerial = core.serial;
  const count = stepInC(core, dt);
  if (count < 0) dropBroken(core);
  const deliveries = ok(count) ? readEvents(core, count) : null;
  if (dt >= MIN_STEP && core.events.departed.size) {
    core.events.departed.clear();
    core.roster = null;
  }
  if (deliveries) deliver(core, deliveries);
  emit(core, core.events.listeners?.afterStep, dt);
  if (core.events.remains.size) core.events.remains.clear();
}

/**
 * Runs the steps, then throws the first error that a listener threw.
 * @param {Core} core
 * @param {number} count
 * @param {number} dt
 */
function run(core, count, dt) {
  core.events.stepping = true;
  try {
    for (let i = 0; i < count; i++) stepOnce(core, dt);
    if (core.events.errors.length) throw core.events.errors[0];
  } finally {
    core.events.stepping = false;
    if (core.events.errors.length) core.events.errors = [];
  }
}

/**
 * @param {Core} core
 * @param {string} call
 */
function checkIdle(core, call) {
  core.live();
  if (core.events.stepping)
    throw new Error(`${call} cannot be called inside a listener of the same world`);
}

/**
 * @param {Core} core
 * @param {number} dt
 */
export function step(core, dt) {
  checkIdle(core, 'step()');
  stepLength(dt, 'dt', 0);
  if (dt) run(core, 1, dt);
}

/**
 * @param {Core} core
 * @param {number} elapsed
 */
export function advance(core, elapsed) {
  checkIdle(core, 'advance()');
  const { timeStep } = core.settings;
  const count = core.clock.takeSteps(number(elapsed, 'elapsed', 0), timeStep);
  run(core, count, timeStep);
  return core.clock.lag;
}
