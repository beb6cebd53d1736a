// A motor turns the first cog, and gear joints turn the others. The teeth are
// only for show.
import { polygon, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
let x = -6;
// With an even number of teeth, a cog that has one on its left has one on its
// right too.
const cogs = [12, 30, 18, 14].map((teeth, i) => {
  const radius = teeth / 12;
  const outline = Array.from({ length: 4 * teeth }, (_, k) => {
    const angle = ((k - 0.5) * Math.PI) / (2 * teeth);
    const reach = radius + (k % 4 < 2 ? 0.1 : -0.14);
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
  const position = { x: x + radius, y: 4.5 };
  x += 2 * radius;
  // a gap faces each tooth
  const angle = i % 2 ? Math.PI / teeth : 0;
  const body = world.addBody({
    position,
    angle,
    shape: polygon(outline),
    group: -1,
  });
  const motor = i === 0 ? { speed: 1.5, maxForce: 200 } : undefined;
  world.addJoint({ type: 'revolute', a: body, anchor: position, motor });
  return { body, teeth };
});
for (let i = 1; i < cogs.length; i++) {
  const [a, b] = [cogs[i - 1], cogs[i]];
  world.addJoint({
    type: 'gear',
    a: a.body,
    b: b.body,
    ratio: a.teeth / b.teeth,
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
