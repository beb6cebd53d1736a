import { box, circle } from 'carom';
import { addRoom, at, color, tint } from '../kit.js';

export const about = 'Welds join bodies into one stiff beam, or with a spring into a diving board.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  for (const [row, spring] of [undefined, { frequency: 12, dampingRatio: 0.3 }].entries()) {
    const y = 7 - row * 3;
    let last = world.addBody({ type: 'static', position: at(-7, y), shape: box(2, 1) });
    for (let i = 0; i < 5; i++) {
      const anchor = at(-6 + i * 1.5, y);
      const style = tint(color(row * 4));
      const plank = world.addBody({
        position: at(anchor.x + 0.75, y),
        shape: box(1.5, 0.4),
        style,
      });
      world.addJoint({ type: 'weld', a: last, b: plank, anchor, spring });
      last = plank;
    }
    world.addBody({ position: at(0.5, y + 2), shape: circle(0.5) });
  }
}
