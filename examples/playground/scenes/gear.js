import { polygon } from 'carom';
import { at, color, ring, tint } from '../kit.js';

export const about =
  'A motor turns the first cog, and gear joints turn the others. The teeth are only for show.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  let x = -6.5;
  const cogs = [1, 2.5, 1.5, 1.25].map((radius, i) => {
    const position = at(x + radius, 4.5);
    x += 2 * radius;
    const [tip, root] = [radius + 0.1, radius - 0.14];
    const shape = polygon(ring(radius * 48, tip, tip, root, root));
    const angle = ((i % 2 ? 1.5 : -0.5) * Math.PI) / (24 * radius); // a tooth faces a gap
    const body = world.addBody({ position, angle, shape, group: -1, style: tint(color(i)) });
    const motor = i === 0 ? { speed: 1.5, maxForce: 200 } : undefined;
    world.addJoint({ type: 'revolute', a: body, anchor: position, motor });
    return { body, radius };
  });
  for (let i = 1; i < cogs.length; i++) {
    const [a, b] = [cogs[i - 1], cogs[i]];
    world.addJoint({ type: 'gear', a: a.body, b: b.body, ratio: a.radius / b.radius });
  }
}
