// Each hinge of the bridge breaks at 2,200 N. Crates keep coming until one
// does.
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const banks = [-7.25, 7.25].map((x) =>
  box(2.5, 4.2, { offset: { x, y: 2.1 } }),
);
const ground = world.addBody({
  type: 'static',
  shape: [box(17, 1, { offset: { x: 0, y: -0.5 } }), ...banks],
});

const hinges = Array.from({ length: 13 }, (_, i) => ({
  x: i - 6,
  y: 3 + ((i - 6) / 6) ** 2,
}));
let last = ground;
for (const [i, anchor] of hinges.entries()) {
  const next = hinges[i + 1];
  const plank = next
    ? world.addBody({
        position: { x: anchor.x + 0.5, y: (anchor.y + next.y) / 2 },
        angle: Math.atan(next.y - anchor.y),
        shape: box(1, 0.25),
        mass: 1,
        style: { fill: 'peru' },
      })
    : ground;
  world.addJoint({
    type: 'revolute',
    a: last,
    b: plank,
    anchor,
    breakForce: 2200,
  });
  last = plank;
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

const output = document.body.appendChild(document.createElement('output'));
let crates = 0;
const stopLoading = world.on('beforeStep', () => {
  if (world.time < crates * 0.8) return;
  world.addBody({
    position: { x: ((crates * 3) % 7) - 3, y: 5 },
    shape: box(0.8, 0.8),
    mass: 2,
  });
  output.value = `Crates: ${++crates}`;
});
world.on('break', () => {
  stopLoading();
  output.value = `It broke under ${crates} crates`;
});
