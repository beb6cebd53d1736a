// The lines are the textbook’s parabolas. The balls are the engine’s.
import { circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const position = { x: -7.5, y: 0.5 };
const shots = [30, 45, 60, 75].map((degrees) => {
  const angle = (degrees * Math.PI) / 180;
  const velocity = { x: 12 * Math.cos(angle), y: 12 * Math.sin(angle) };
  return {
    velocity,
    ball: world.addBody({ position, velocity, shape: circle(0.25), group: -1 }),
  };
});
world.on('afterStep', () => {
  if (shots.some(({ ball }) => ball.y > -1)) return;
  for (const { ball, velocity } of shots)
    Object.assign(ball, { position, velocity });
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas, { show: ['grid'] }).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

view.on('draw', (context) => {
  for (const { velocity } of shots) {
    context.moveTo(position.x, position.y);
    for (let t = 0; t < 2.6; t += 0.05) {
      const y = position.y + velocity.y * t + (world.gravity.y * t * t) / 2;
      context.lineTo(position.x + velocity.x * t, y);
    }
  }
  context.stroke();
});
