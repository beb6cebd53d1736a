import { addRoom, addStack, at, dot, orange } from '../kit.js';

export const about =
  'Tap anywhere. The impulse fades with the distance to each body’s nearest point.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  addStack(world, { x: 0, columns: 16, rows: 16, size: 0.5, taper: true });

  let blast = { position: at(0, 0), time: -1 };
  page.onTap((position) => {
    world.explode({ position, radius: 4, impulse: 5 });
    blast = { position, time: world.time };
  });
  page.onDraw((context) => {
    const age = (world.time - blast.time) / 0.3;
    if (age >= 1) return;
    context.globalAlpha = 0.6 * (1 - age);
    dot(context, blast.position, 4 * Math.sqrt(age), orange);
    context.globalAlpha = 1;
  });
}
