// A sensor pushes nothing and reports who enters and leaves. This one slows its
// visitors, as syrup would.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

const syrup = world.addBody({
  type: 'static',
  position: { x: 0, y: 4 },
  shape: box(16, 3),
  sensor: true,
});
for (let i = 0; i < 12; i++) {
  const position = { x: -6.6 + i * 1.2, y: 6.5 + ((i * 5) % 7) };
  world.addBody({ position, shape: circle(0.4), style: { fill: 'coral' } });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

const output = document.body.appendChild(document.createElement('output'));
let inside = 0;
syrup.on('enter', ({ visitor: { body } }) => {
  Object.assign(body, { linearDamping: 10, style: { fill: 'lightseagreen' } });
  output.value = `${++inside} inside`;
});
syrup.on('leave', ({ visitor: { body } }) => {
  Object.assign(body, { linearDamping: 0, style: { fill: 'coral' } });
  output.value = `${--inside} inside`;
});
