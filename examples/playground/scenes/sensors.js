import { box, circle } from 'carom';
import { addRoom, at, blue, orange, teal, tint } from '../kit.js';

export const about =
  'A sensor pushes nothing and reports who enters and leaves. This one makes its visitors float.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  const pool = world.addBody({
    type: 'static',
    position: at(0, 2),
    shape: box(16, 4),
    sensor: true,
    style: { fill: `${blue}44` },
  });
  let inside = 0;
  pool.on('enter', ({ visitor: { body } }) => {
    Object.assign(body, { gravityScale: -0.6, linearDamping: 2, style: tint(teal) });
    page.say(`${++inside} inside`);
  });
  pool.on('leave', ({ visitor: { body } }) => {
    Object.assign(body, { gravityScale: 1, linearDamping: 0, style: tint(orange) });
    page.say(`${--inside} inside`);
  });
  for (let i = 0; i < 12; i++) {
    const position = at(-6.6 + i * 1.2, 6 + ((i * 5) % 7));
    world.addBody({ position, shape: circle(0.4), style: tint(orange) });
  }
}
