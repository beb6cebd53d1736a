import { box, circle } from 'carom';
import { addRoom, at, color, tint } from '../kit.js';

export const about = 'Friction cannot stop a ball that rolls. Rolling resistance does.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  for (const [i, rollingResistance] of [0, 0.05, 0.1, 0.3].entries()) {
    const y = 7 - i * 2;
    world.addBody({ type: 'static', position: at(0, y - 0.1), shape: box(16, 0.2) });
    world.addBody({
      position: at(-7, y + 0.6),
      velocity: at(2.4, 0),
      angularVelocity: -4,
      shape: circle(0.6),
      rollingResistance,
      style: tint(color(i), `${rollingResistance}`),
    });
  }
}
