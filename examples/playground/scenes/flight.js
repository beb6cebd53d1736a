import { circle } from 'carom';
import { at, color, every, line, tint } from '../kit.js';

export const about = 'The lines are the textbook’s parabolas. The balls are the engine’s.';
export const layers = ['grid'];

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  const start = at(-7.5, 0.5);
  for (const [i, degrees] of [30, 45, 60, 75].entries()) {
    const angle = (degrees * Math.PI) / 180;
    const velocity = at(12 * Math.cos(angle), 12 * Math.sin(angle));
    const ball = world.addBody({ shape: circle(0.25), group: -1, style: tint(color(i * 2)) });
    every(world, 2.6, () => Object.assign(ball, { position: start, velocity }));

    const parabola = Array.from({ length: 53 }, (_, k) => {
      const t = k / 20;
      return at(start.x + velocity.x * t, start.y + velocity.y * t + (world.gravity.y * t * t) / 2);
    });
    page.onDraw((context) => line(context, parabola, color(i * 2), 0.03));
  }
}
