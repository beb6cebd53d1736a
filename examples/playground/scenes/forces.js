import { circle } from 'carom';
import { at, blue, orange, tint, yellow } from '../kit.js';

export const about =
  'With no gravity, a force pulls each body to the middle. Damped ones spiral in. Tap to kick them all.';
export const layers = ['velocities'];

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  world.gravity = at(0, 0);
  const moons = Array.from({ length: 6 }, (_, i) => {
    const radius = 1.2 + i * 0.65;
    const damped = i < 2;
    return world.addBody({
      position: at(radius, 4.5),
      velocity: at(0, Math.sqrt(12 / radius)),
      shape: circle(0.22),
      linearDamping: damped ? 0.05 : 0,
      style: tint(damped ? orange : blue),
    });
  });
  world.addBody({
    type: 'static',
    position: at(0, 4.5),
    shape: circle(0.6),
    style: tint(yellow),
  });

  world.on('beforeStep', (dt) => {
    for (const moon of moons) {
      // A force holds for a whole step, so take it where the moon will be halfway through.
      const x = -moon.x - (moon.velocity.x * dt) / 2;
      const y = 4.5 - moon.y - (moon.velocity.y * dt) / 2;
      const pull = (12 * moon.mass) / Math.hypot(x, y) ** 3;
      moon.applyForce(at(x * pull, y * pull));
    }
  });
  page.onTap(() => {
    for (const moon of moons) moon.applyImpulse(at(0.3 * moon.mass, 0));
  });
}
