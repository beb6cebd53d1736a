// Walk with ← and →, jump with ↑, and drop through the platform with ↓.
import { box, polygon, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

const stairs = [0, 1, 2, 3].map((i) =>
  box(3 - i * 0.6, 0.25, {
    offset: { x: -6.5 - i * 0.3, y: 0.125 + i * 0.25 },
  }),
);
const slopes = polygon([
  { x: 2, y: 0 },
  { x: 8, y: 0 },
  { x: 8, y: 5 },
  { x: 6.5, y: 2 },
  { x: 5.5, y: 2 },
]);
world.addBody({ type: 'static', shape: [...stairs, slopes] });
world.addBody({
  type: 'static',
  position: { x: -1, y: 2 },
  shape: box(3, 0.2),
  oneWay: true,
});
world.addBody({ position: { x: -3, y: 0.4 }, shape: box(0.8, 0.8) });

const hero = world.addCharacter({
  position: { x: 0, y: 0.7 },
  width: 0.7,
  height: 1.4,
  stepHeight: 0.3,
  style: { fill: 'hotpink' },
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

const held = new Set();
addEventListener('keydown', (event) => {
  if (event.key.startsWith('Arrow')) event.preventDefault();
  if (event.key === 'ArrowUp' && hero.ground)
    hero.velocity = { x: hero.velocity.x, y: 7 };
  if (event.key === 'ArrowDown') hero.drop();
  held.add(event.key);
});
addEventListener('keyup', (event) => held.delete(event.key));
addEventListener('blur', () => held.clear());

const output = document.body.appendChild(document.createElement('output'));
world.on('beforeStep', () => {
  const direction =
    Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft'));
  hero.velocity = { x: 4 * direction, y: hero.velocity.y };
  output.value = hero.ground ? 'On the ground' : 'In the air';
});
