import { circle } from 'carom';
import { addRoom, addStack } from '../kit.js';

export const about =
  'Bodies at rest fall asleep and cost nothing. Touch one pile, and only that pile wakes.';
export const layers = ['sleep'];

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  for (const x of [-5, 0, 5]) addStack(world, { x, columns: 6, rows: 6, size: 0.7, taper: true });

  world.on('afterStep', () => page.say(`${world.stats.awake} awake`));
  page.onTap((position) => world.addBody({ position, shape: circle(0.3) }));
}
