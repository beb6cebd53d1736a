// Give any outline as you would draw it. It stays one shape, and its holes are
// empty.
import { box, circle, polygon, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

/**
 * Corners around the origin. Two radii, taken in turn, make a star.
 * @type {(count: number, ...radii: number[]) => import('carom').Vec2[]}
 */
const ring = (count, ...radii) =>
  Array.from({ length: count }, (_, i) => {
    const [radius, angle] = [
      radii[i % radii.length],
      (2 * Math.PI * i) / count,
    ];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });

const side = [
  { x: 1, y: 0 },
  { x: 1.5, y: 2 },
  { x: 1.2, y: 2 },
  { x: 0.8, y: 0.3 },
];
const cup = [...side, ...side.map(({ x, y }) => ({ x: -x, y })).reverse()];
world.addBody({ position: { x: -4.5, y: 0 }, shape: polygon(cup) });
for (let i = 0; i < 8; i++) {
  const position = { x: -4.5 + (i % 2) * 0.2, y: 3 + i * 1.4 };
  world.addBody({ position, shape: polygon(ring(10, 0.6, 0.28)) });
}

const hoop = polygon(ring(48, 2), { holes: [ring(48, 1.7)] });
world.addBody({ position: { x: 3, y: 4 }, angularVelocity: -2, shape: hoop });
for (const { x, y } of ring(6, 1)) {
  world.addBody({ position: { x: 3 + x, y: 4 + y }, shape: circle(0.3) });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
