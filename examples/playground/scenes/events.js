import { circle } from 'carom';
import { addRoom, at, blue, orange, tint } from '../kit.js';

export const about =
  'The ball lights up from begin to end of each touch, and reports the terms of each hit. Throw it.';
export const layers = ['impulses'];

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  world.addBody({ type: 'static', position: at(4, 0), shape: circle(2) });
  const ball = world.addBody({
    position: at(-6, 7),
    velocity: at(3, 0),
    shape: circle(0.7),
    restitution: 0.7,
    style: tint(blue),
  });

  let touching = 0;
  /** @param {number} change */
  function count(change) {
    touching += change;
    ball.style = tint(touching > 0 ? orange : blue);
  }
  ball.on('begin', () => count(1));
  ball.on('end', () => count(-1));
  ball.on('hit', ({ normalVelocity, restitution, impulse }) => {
    const terms = [normalVelocity, restitution, impulse].map((term) => term.toFixed(2));
    page.say(`Hit at ${terms[0]} m/s, e = ${terms[1]}, j = ${terms[2]} N·s`);
  });
  ball.on('sleep', () => page.say('Asleep'));
  ball.on('wake', () => page.say('Awake'));
}
