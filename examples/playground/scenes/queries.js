import { circle } from 'carom';
import { addRoom, addStack, at, blue, dot, line, pink, teal, tint, yellow } from '../kit.js';

export const about =
  'Pink is under the pointer, yellow overlaps the disc around it, and a ball is cast at it from the corner.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  const boxes = addStack(world, { x: 0, columns: 10, rows: 10, size: 0.7, taper: true });
  const corner = at(-7, 8.5);

  page.onDraw((context) => {
    const { pointer } = page;
    const near = world.queryShape(circle(1.5), pointer).map((shape) => shape.body);
    const under = world.queryPoint(pointer).map((shape) => shape.body);
    for (const body of boxes) {
      const fill = near.includes(body) ? yellow : blue;
      body.style = tint(under.includes(body) ? pink : fill);
    }
    dot(context, pointer, 1.5, `${yellow}33`);
    page.say(`${near.length} in the disc`);

    const fraction = world.castShape(circle(0.4), corner, pointer)?.fraction ?? 1;
    const stop = at(
      corner.x + (pointer.x - corner.x) * fraction,
      corner.y + (pointer.y - corner.y) * fraction,
    );
    line(context, [corner, stop], teal);
    dot(context, stop, 0.4, teal);
  });
}
