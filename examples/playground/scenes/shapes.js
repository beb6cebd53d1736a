import { box, capsule, circle, polygon } from 'carom';
import { addRoom, at, color, ring, tint } from '../kit.js';

export const about =
  'Circles, boxes, rounded boxes, capsules, polygons, and bodies of several shapes.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  const dumbbell = [
    box(1, 0.2),
    circle(0.3, { offset: at(-0.6, 0) }),
    circle(0.3, { offset: at(0.6, 0) }),
  ];
  const shapes = [
    circle(0.5),
    box(1, 0.8),
    box(1.2, 0.8, { cornerRadius: 0.25 }),
    capsule(0.8, 0.3),
    polygon(ring(3, 0.65)),
    polygon(ring(5, 0.6)),
    dumbbell,
  ];
  for (let i = 0; i < 49; i++) {
    const kind = (i * 3 + Math.floor(i / 7)) % shapes.length;
    world.addBody({
      shape: shapes[kind],
      position: at(((i % 7) - 3) * 1.9, 3 + Math.floor(i / 7) * 1.9),
      angle: i,
      restitution: 0.3,
      style: tint(color(kind)),
    });
  }
}
