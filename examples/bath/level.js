// The level, in metres: a spring at the top, two caves in the earth, and a tub under it all.
import { box, chain, circle, polygon } from 'carom';
import { carve } from 'carom/cut';
import { earth, orange, slate } from '../common/palette.js';
import { points } from '../common/points.js';

/** @import { World } from 'carom' */

export const AREA = { min: { x: -3, y: -0.2 }, max: { x: 3, y: 9 } };
/** The inside of the tub, up to the line that the water must reach. */
export const TUB = { x: -1.2, width: 2.2, line: 0.5, height: 1.2 };
const SPRING = { shape: box(2.2, 1.1, { cornerRadius: 0.3 }), position: { x: -1.4, y: 8.15 } };
const WHEEL = { x: 1.5, y: 5.6 };
const NEST = { x: 0.3, y: 3.4 };
const ROCKS = [
  points([-3, 6.9], [-3, 5.7], [-0.9, 5.9], [-0.2, 6.4], [-0.8, 6.9]),
  points([1.2, 2.9], [1.5, 2], [3, 2], [3, 3.6], [2, 3.6]),
  points([-2.3, 4.3], [-2.5, 3.5], [-1.6, 3.2], [-1.1, 3.9], [-1.5, 4.4]),
];

/** @param {World} world */
function addWheel(world) {
  const paddles = [0, 1, 2].map((i) => box(1.3, 0.06, { angle: (i * Math.PI) / 3 }));
  const wheel = world.addBody({
    position: WHEEL,
    shape: [...paddles, circle(0.14)],
    angularDamping: 1,
    style: { fill: orange, stroke: orange },
  });
  world.addJoint({ type: 'revolute', a: wheel, anchor: WHEEL });
  return wheel;
}

/** Its weight is low down, so that it floats upright. @param {World} world */
const addDuck = (world) =>
  world.addBody({
    position: { x: NEST.x, y: NEST.y - 0.2 },
    shape: [box(0.44, 0.22, { cornerRadius: 0.1 }), circle(0.1, { offset: { x: 0.06, y: 0.19 } })],
    density: 0.4,
    friction: 0.1,
    localCenter: { x: 0, y: -0.06 },
    style: { image: new URL('./duck.svg', import.meta.url).href },
  });

/** @param {World} world */
export function build(world) {
  const ground = world.addBody({
    type: 'static',
    position: { x: 0, y: 5.5 },
    shape: box(6, 7),
    style: { fill: earth, stroke: earth },
  });
  carve(ground, SPRING.shape, SPRING.position);
  carve(ground, circle(0.9), WHEEL);
  carve(ground, box(1.1, 0.7, { cornerRadius: 0.3 }), NEST);

  const rock = { fill: slate, stroke: slate };
  world.addBody({ type: 'static', shape: ROCKS.map((corners) => polygon(corners)), style: rock });
  const sides = [-3, 3].map((x) => chain(points([x, 2], [x, 12])));
  world.addBody({ type: 'static', shape: sides, style: { hidden: true } });
  const [left, right] = [-TUB.width / 2, TUB.width / 2];
  const { height } = TUB;
  const bowl = points(
    [right + 0.1, height],
    [right, height],
    [right, 0],
    [left, 0],
    [left, height],
  );
  const shell = points([left - 0.1, height], [left - 0.1, -0.1], [right + 0.1, -0.1]);
  world.addBody({
    type: 'static',
    position: { x: TUB.x, y: 0 },
    shape: polygon([...bowl, ...shell]),
  });

  const water = world.addLiquid({ spacing: 0.04 });
  water.fill(SPRING.shape, SPRING.position);
  return { ground, water, wheel: addWheel(world), duck: addDuck(world) };
}
