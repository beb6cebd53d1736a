// Splinters of what the game's own rules destroy. Unlike shards of glass, they are only drawn.
import { seededRandom } from '../common/random.js';

/** @import { Body, Vec2 } from 'carom' */
/** @import { Part } from './levels.js' */

/** @typedef {{ from: Vec2, velocity: Vec2, spin: number, size: number, color: string, born: number }} Chip */

const LIFE = 1.1; // seconds
const random = seededRandom(7);

/** @type {Chip[]} */
let chips = [];

/**
 * @param {Part} part
 * @param {Body} body
 * @param {string} color
 * @param {number} time
 */
export function burst({ width, height }, body, color, time) {
  for (let i = 0; i < 16; i++) {
    const from = body.toWorld({ x: width * random(-0.5, 0.5), y: height * random(-0.5, 0.5) });
    const { x, y } = body.velocity;
    const velocity = { x: 0.5 * x + random(-2.5, 2.5), y: 0.5 * y + random(0, 4) };
    chips.push({
      from,
      velocity,
      spin: random(-12, 12),
      size: random(0.1, 0.26),
      color,
      born: time,
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} time
 */
export function drawDebris(context, time) {
  chips = chips.filter(({ born }) => time - born < LIFE);
  for (const { from, velocity, spin, size, color, born } of chips) {
    const age = time - born;
    context.save();
    context.globalAlpha = Math.min(1, 3 * (1 - age / LIFE));
    context.translate(from.x + velocity.x * age, from.y + (velocity.y - 4.9 * age) * age);
    context.rotate(spin * (age + 1));
    context.beginPath();
    context.lineTo(-size, -0.4 * size);
    context.lineTo(size, -0.2 * size);
    context.lineTo(0, 0.7 * size);
    context.fillStyle = color;
    context.fill();
    context.restore();
  }
}
