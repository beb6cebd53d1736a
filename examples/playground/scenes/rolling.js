// Friction cannot stop a ball that rolls. Rolling resistance does. A ball that
// leaves on one side comes back on the other.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const balls = [0, 0.05, 0.1, 0.3].map((rollingResistance, i) => {
  const y = 7 - i * 2;
  world.addBody({
    type: 'static',
    position: { x: 0, y: y - 0.1 },
    shape: box(40, 0.2),
  });
  return world.addBody({
    position: { x: -7, y: y + 0.6 },
    velocity: { x: 2.4, y: 0 },
    angularVelocity: -4,
    shape: circle(0.6),
    rollingResistance,
    style: { label: `${rollingResistance}` },
  });
});
world.on('afterStep', () => {
  for (const ball of balls)
    if (Math.abs(ball.x) > 9) ball.x -= 18 * Math.sign(ball.x);
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
