import { box, polygon } from 'carom';
import { addRoom, at, pink, points, tint } from '../kit.js';

export const about =
  'Click the scene, then walk with ← and →, jump with ↑, and drop through the platform with ↓.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  const stairs = [0, 1, 2, 3].map((i) =>
    box(3 - i * 0.6, 0.25, { offset: at(-6.5 - i * 0.3, 0.125 + i * 0.25) }),
  );
  const slopes = polygon(points([2, 0], [8, 0], [8, 5], [6.5, 2], [5.5, 2]));
  world.addBody({ type: 'static', shape: [...stairs, slopes] });
  world.addBody({ type: 'static', position: at(-1, 2), shape: box(3, 0.2), oneWay: true });
  world.addBody({ position: at(-3, 0.4), shape: box(0.8, 0.8) });

  const hero = world.addCharacter({
    position: at(0, 0.7),
    width: 0.7,
    height: 1.4,
    stepHeight: 0.3,
  });
  hero.body.style = tint(pink);
  const readInput = page.useControls();
  world.on('beforeStep', () => {
    const input = readInput();
    if (input.down) hero.drop();
    hero.velocity = at(4 * input.x, input.up && hero.ground ? 7 : hero.velocity.y);
    page.say(hero.ground ? 'On the ground' : 'In the air');
  });
}
