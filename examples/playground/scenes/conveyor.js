import { box } from 'carom';
import { at, every } from '../kit.js';

export const about = 'A surface with a speed carries what lies on it, while its body stays put.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  for (const [i, surfaceSpeed] of [2, -3, 4].entries()) {
    world.addBody({
      type: 'static',
      position: at(i % 2 ? 1.5 : -1.5, 7 - i * 2.8),
      shape: box(10, 0.5, { cornerRadius: 0.25 }),
      surfaceSpeed,
      friction: 1,
      style: { label: surfaceSpeed > 0 ? '→' : '←' },
    });
  }
  every(world, 1, () => {
    world.addBody({ position: at(-5.5, 10), shape: box(0.9, 0.7) });
    for (const body of world.bodies) if (body.y < -2) body.remove();
  });
}
