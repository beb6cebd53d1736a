// A chain is a thin line with smooth joins. A tile map is rows of text.
import { box, chain, circle, tiles, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const slide = Array.from({ length: 41 }, (_, i) => ({
  x: -8 + i / 5,
  y: 5.5 + ((i - 32) / 19) ** 2,
}));
world.addBody({ type: 'static', shape: chain(slide) });

const rows = [
  '#...............#',
  '#...............#',
  '#...............#',
  '#...............#',
  '#...............#',
  '#..........######',
  '###.............#',
  '#####...##......#',
  '#################',
];
world.addBody({
  type: 'static',
  position: { x: -8.5, y: 8.5 },
  shape: tiles(rows, 1),
});

let count = 0;
world.on('beforeStep', () => {
  if (count === 40 || world.time < count * 0.6) return;
  const shape = count++ % 3 ? circle(0.3) : box(0.5, 0.5);
  world.addBody({ position: { x: -6.8, y: 9.5 }, shape, friction: 0.02 });
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
