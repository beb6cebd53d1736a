// With no gravity, a force pulls each body to the middle. The two orange ones
// are damped, and spiral in. Tap to kick them all.
import { circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World({ gravity: { x: 0, y: 0 } });
const sun = world.addBody({
  type: 'static',
  position: { x: 0, y: 4.5 },
  shape: circle(0.6),
  style: { fill: 'gold' },
});
const moons = [1.2, 1.85, 2.5, 3.15, 3.8, 4.45].map((radius, i) =>
  world.addBody({
    position: { x: radius, y: sun.y },
    velocity: { x: 0, y: Math.sqrt(12 / radius) },
    shape: circle(0.22),
    linearDamping: i < 2 ? 0.05 : 0,
    style: { fill: i < 2 ? 'coral' : 'cornflowerblue' },
  }),
);

world.on('beforeStep', () => {
  for (const moon of moons) {
    const x = sun.x - moon.x;
    const y = sun.y - moon.y;
    const pull = (12 * moon.mass) / Math.hypot(x, y) ** 3;
    moon.applyForce({ x: x * pull, y: y * pull });
  }
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas, { show: ['velocities'] }).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

canvas.addEventListener('click', (event) => {
  if (event.defaultPrevented) return; // the end of a drag
  for (const moon of moons) moon.applyImpulse({ x: 0.3 * moon.mass, y: 0 });
});
