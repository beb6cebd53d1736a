import { circle, polygon } from 'carom';
import { addRoom, addStack, at, dot, line, orange, ring, yellow } from '../kit.js';

export const about = 'A lamp at the pointer: each ray stops at the first shape that it meets.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  addStack(world, { x: -4, columns: 4, rows: 4, size: 0.8, taper: true });
  world.addBody({ position: at(2, 1), shape: circle(1) });
  world.addBody({
    type: 'kinematic',
    position: at(4.5, 5),
    angularVelocity: 0.5,
    shape: polygon(ring(10, 1.5, 0.6)),
  });

  const reaches = ring(120, 20);
  page.onDraw((context) => {
    const from = page.pointer;
    let hits = 0;
    for (const reach of reaches) {
      const to = at(from.x + reach.x, from.y + reach.y);
      const hit = world.castRay(from, to);
      line(context, [from, hit?.point ?? to], `${yellow}99`, 0.03);
      if (!hit) continue;
      dot(context, hit.point, 0.06, orange);
      hits++;
    }
    page.say(`${hits} of ${reaches.length} rays hit`);
  });
}
