// The way that each moving body has come.

import { hueOf } from './bodies.js';

/**
 * @import { Body, Vec2, World } from '../../api.js'
 * @import { Frame } from '../frame.js'
 */

/** @typedef {{ time: number, poses: Float32Array, origin: Vec2 }} Sample */

const SAMPLES = 120;
/** A trail fades in this many stretches, each one stroke. */
const STRETCHES = 6;
/** A jump over this share of the canvas is taken for a teleport, and leaves no line. */
const TELEPORT = 1 / 3;

/** Records the poses before each step, for as long as it is not disposed. */
export class Trails {
  /** @type {Sample[]} Oldest first. */
  #samples = [];
  /** @type {WeakMap<Body, { time: number }>} Before that, its index may have been another's. */
  #firstSeen = new WeakMap();
  /** @type {readonly Body[]} */
  #bodies = [];

  /** @param {World} world */
  constructor(world) {
    this.dispose = world.on('beforeStep', () => this.#record(world));
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { context, world, theme } = frame;
    const now = world.time;
    const samples = this.#samples.filter(({ time }) => time < now);
    context.lineWidth = 2;
    context.lineCap = 'butt';
    for (const body of world.bodies) {
      const since = this.#firstSeen.get(body);
      if (!since || body.style.hidden || body.type === 'static') continue;
      context.strokeStyle = hueOf(theme, body).stroke;
      const { fill, stroke } = body.style;
      if (stroke || fill) context.strokeStyle = stroke || fill || '';
      drawTrail(frame, samples, 3 * body.index, since);
    }
    context.globalAlpha = 1;
    context.lineCap = 'round';
  }

  /** @param {World} world */
  #record(world) {
    const { time, bodies } = world;
    const samples = this.#samples;
    // A world that was restored and steps on has a new future.
    while ((samples.at(-1)?.time ?? -1) >= time) samples.pop();
    const spare = samples.length === SAMPLES ? samples.shift() : undefined;
    samples.push({ time, poses: world.readPoses(spare?.poses), origin: world.origin });
    if (bodies === this.#bodies) return;
    this.#bodies = bodies;
    for (const body of bodies) {
      if (!this.#firstSeen.has(body)) this.#firstSeen.set(body, { time });
    }
  }
}

/**
 * Draws from the body back in time.
 * @param {Frame} frame
 * @param {Sample[]} samples
 * @param {number} at
 * @param {{ time: number }} since
 */
function drawTrail({ context, lens, world, poses: now }, samples, at, since) {
  const jump = Math.max(lens.width, lens.height) * TELEPORT;
  let x = lens.screenX(now[at]);
  let y = lens.screenY(now[at + 1]);
  let place = samples.length - 1;
  for (let stretch = STRETCHES; stretch > 0; stretch--) {
    let drawn = false;
    context.beginPath();
    context.moveTo(x, y);
    for (let left = SAMPLES / STRETCHES; left > 0 && place >= 0; left--, place--) {
      const { time, poses, origin } = samples[place];
      if (time < since.time) break;
      // The world may have shifted since.
      const toX = lens.screenX(poses[at] + world.origin.x - origin.x);
      const toY = lens.screenY(poses[at + 1] + world.origin.y - origin.y);
      const distance = Math.abs(toX - x) + Math.abs(toY - y);
      if (distance < 1) continue;
      if (distance > jump) context.moveTo(toX, toY);
      else context.lineTo(toX, toY);
      x = toX;
      y = toY;
      drawn = true;
    }
    context.globalAlpha = (0.7 * stretch) / STRETCHES;
    if (drawn) context.stroke();
  }
}
