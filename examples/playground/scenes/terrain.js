import { box, chain, circle, tiles } from 'carom';
import { addRoom, at, every } from '../kit.js';

export const about = 'A chain is a thin line with smooth joins. A tile map is rows of text.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  const slide = Array.from({ length: 41 }, (_, i) => at(-8 + i / 5, 5.5 + ((i - 32) / 19) ** 2));
  world.addBody({ type: 'static', shape: chain(slide) });

  const rows = [
    '...............#',
    '...............#',
    '..........######',
    '##..............',
    '####...##.......',
  ];
  world.addBody({ type: 'static', position: at(-8, 5), shape: tiles(rows, 1) });

  every(world, 0.6, (count) => {
    if (count >= 40) return;
    const shape = count % 3 ? circle(0.3) : box(0.5, 0.5);
    world.addBody({ position: at(-7.5, 9.5), shape, friction: 0.02 });
  });
}
