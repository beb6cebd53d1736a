import { box } from 'carom';
import { addRoom, at, every, tint, yellow } from '../kit.js';

export const about =
  'Each hinge of the bridge breaks at 1,500 N. Crates keep coming until one does.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  const banks = [-7, 7].map((x) => box(2, 4.2, { offset: at(x, 2.1) }));
  const ground = world.addBody({ type: 'static', shape: banks });
  const hinges = Array.from({ length: 13 }, (_, i) => at(i - 6, 3 + ((i - 6) / 6) ** 2));
  let last = ground;
  for (const [i, anchor] of hinges.entries()) {
    const next = hinges[i + 1];
    const plank = next
      ? world.addBody({
          position: at(anchor.x + 0.5, (anchor.y + next.y) / 2),
          angle: Math.atan(next.y - anchor.y),
          shape: box(1, 0.25),
          mass: 1,
          style: tint(yellow),
        })
      : ground;
    world.addJoint({ type: 'revolute', a: last, b: plank, anchor, breakForce: 1500 });
    last = plank;
  }

  let crates = 0;
  let broken = false;
  every(world, 0.8, (count) => {
    if (broken) return;
    world.addBody({ position: at(((count * 3) % 7) - 3, 5.5), shape: box(0.8, 0.8), mass: 2 });
    page.say(`Crates: ${++crates}`);
  });
  world.on('break', () => {
    broken = true;
    page.say(`It broke under ${crates} crates`);
  });
}
