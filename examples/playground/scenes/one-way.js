import { box, circle } from 'carom';
import { addRoom, at, every } from '../kit.js';

export const about =
  'The balls pass up through the platforms and land on top of them. Tap to throw them again.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  for (const y of [2, 4, 6]) {
    world.addBody({ type: 'static', position: at(0, y), shape: box(14, 0.2), oneWay: true });
  }
  const balls = [-4.5, -1.5, 1.5, 4.5].map((x) =>
    world.addBody({ position: at(x, 0.4), shape: circle(0.4) }),
  );

  function toss() {
    for (const [i, ball] of balls.entries()) {
      ball.y = 0.4;
      ball.velocity = at(0, [5, 7.5, 10, 12][i]);
    }
  }
  every(world, 4, toss);
  page.onTap(toss);
}
