import { box } from 'carom';
import { addRoom, at, color, tint } from '../kit.js';

export const about = 'Atwood’s machine: the heavier side sinks at g (m₂ − m₁) / (m₂ + m₁).';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  const [a, b] = [10, 11].map((mass, i) =>
    world.addBody({
      position: at(i ? 2 : -2, i ? 5.5 : 1.5),
      shape: box(1.6, 1.2),
      mass,
      style: tint(color(i * 4), `${mass} kg`),
    }),
  );
  const rope = world.addJoint({
    type: 'pulley',
    a,
    b,
    anchorA: a.toWorld(at(0, 0.6)),
    anchorB: b.toWorld(at(0, 0.6)),
    groundA: at(-2, 8.8),
    groundB: at(2, 8.8),
  });
  world.on('afterStep', () => page.say(`Tension: ${rope.force.y.toFixed(1)} N`));
}
