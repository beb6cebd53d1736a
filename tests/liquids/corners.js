// Random scenes in which a body that should float starts in a corner of a vessel's bottom.
import { arc, box, capsule, chain, circle, polygon, tiles, World } from 'carom';
import { at, G, points, run, seeded } from './rig.js';

const path = (...corners) => corners.map(([x, y]) => at(x, y));

/** Each gives its inside from left to right, with the corner near the origin, and may give shapes. */
const VESSELS = {
  thin: ({ width, top }) => [path([0, top], [0, 0], [width, 0], [width, top])],
  thick: ({ width, top }) => [
    path([0, top], [0, 0], [width, 0], [width, top]),
    box(1, top + 1, { offset: at(-0.5, top / 2 - 0.5) }),
    box(width, 1, { offset: at(width / 2, -0.5) }),
    chain(path([width, 0], [width, top])),
  ],
  sloped({ width, top, size }, random) {
    const [x, y] = [random(-3, 0.9) * size, random(0, 1.5) * size];
    return [path([x, top], [x, 3 * size], [0, 0], [width, y], [width, top])];
  },
  vee({ width, top, size }, random) {
    const [x, y] = [width / 2, size * random(1, 4)];
    return [path([0, top], [0, y], [x, 0], [width, y], [width, top])];
  },
  round({ width, top, size }, random) {
    const radius = size * random(0.4, 2);
    const bend = Array.from({ length: 9 }, (_, i) => (i * Math.PI) / 16).map((angle) =>
      at(radius * (1 - Math.cos(angle)), radius * (1 - Math.sin(angle))),
    );
    return [
      [at(0, top), ...bend, at(width, 0), at(width, top)],
      chain(path([0, top], [0, radius])),
      arc(radius, Math.PI, 1.5 * Math.PI, { offset: at(radius, radius) }),
      chain(path([radius, 0], [width, 0], [width, top])),
    ];
  },
  tiled({ width, top, size }, random) {
    const side = size * random(0.4, 1.2);
    const [columns, rows] = [Math.ceil(width / side), Math.ceil(top / side)];
    const map = Array(rows).fill('#'.padEnd(columns + 1, '.'));
    map.push('##'.padEnd(columns + 1, '.'), '#'.repeat(columns + 1));
    return [
      path([0, top], [0, 0], [width, 0], [width, top]),
      tiles(map, side, { offset: at(-side, (rows + 1) * side) }),
      chain(path([width, 0], [width, top])),
    ];
  },
};

/** None reaches much further than `size` from its origin. */
const SHAPES = {
  disc: (size) => circle(size),
  box: (size, random) => box(1.5 * size, size * random(0.4, 1.5)),
  rounded: (size, random) => box(1.7 * size, size, { cornerRadius: size * random(0.1, 0.45) }),
  capsule: (size, random) => capsule(size, size * random(0.25, 0.5)),
  polygon(size, random) {
    const count = Math.floor(random(3, 8));
    const angles = Array.from({ length: count }, (_, i) => (6.28 * (i + random(0, 0.5))) / count);
    return polygon(angles.map((angle) => at(size * Math.cos(angle), size * Math.sin(angle))));
  },
  duck: (size) => [
    box(1.8 * size, 0.9 * size, { cornerRadius: 0.4 * size }),
    circle(0.4 * size, { offset: at(0.25 * size, 0.7 * size) }),
  ],
  ell(size) {
    const s = 0.7 * size;
    return polygon(path([-s, -s], [s, -s], [s, 0], [0, 0], [0, s], [-s, s]));
  },
};

/** Leaves the body under water and free. It was there first, or else it has been pushed there. */
export function cornerScene(seed) {
  const random = seeded(Math.imul(seed, 0x9e3779b1) ^ (seed << 7));
  const pick = (names) => names[Math.floor(random(0, names.length))];
  const [vessel, shape] = [pick(Object.keys(VESSELS)), pick(Object.keys(SHAPES))];
  const start = pick(['filled', 'flooded', 'poured', 'pushed']);
  const spacing = random(0.02, 0.06);
  const size = spacing * 2 ** random(1, 3.8);
  const density = random(0.1, 0.9);
  const width = Math.max(4.5 * size, 20 * spacing);
  const depth = (vessel === 'vee' ? 6 : 4) * size + spacing * random(4, 24);
  const [inside, ...shapes] = VESSELS[vessel]({ width, top: 2 * depth, size }, random);
  const world = new World();
  const origin = at(random(-1, 1), random(-1, 1));
  const from = (x, y) => at(origin.x + x, origin.y + y);
  world.addBody({ type: 'static', position: origin, shape: shapes[0] ? shapes : chain(inside) });
  const body = world.addBody({
    shape: SHAPES[shape](size, random),
    position: from(width / 2, (vessel === 'vee' ? 4 : 2.5) * size),
    angle: random(0, 6.28),
    density,
    friction: random(0, 0.8),
  });
  const water = world.addLiquid({ spacing });
  const force = (2 * body.mass * G) / density;
  const push = () => body.applyForce(at(vessel === 'vee' ? 0 : -0.6 * force, -force));
  const fill = () => {
    water.fill(polygon(inside), origin);
    water.drain(box(99, 20), from(0, depth + 10));
  };

  if (start === 'pushed') fill();
  run(world, 2, push);
  if (start === 'filled' || start === 'flooded') fill();
  // A flood has not reached what lies behind the body.
  if (start === 'flooded')
    water.drain(box(20, 20), at(body.x - (vessel === 'vee' ? 0 : 10), body.y - 10));
  for (let i = 0; start === 'poured' && i < 1200; i++) {
    if (water.count * spacing ** 2 > width * (depth - size)) break;
    water.fill(box(width / 6, 0.1), from(0.85 * width, depth), at(0, -1.5));
    world.step();
  }
  const name = `${seed}: a ${shape} of ${(size / spacing).toFixed(1)} spacings and density ${density.toFixed(2)}, ${vessel}, ${start}`;
  return { name, world, water, body, size };
}

/** Whether the body's top has come up to the surface. */
export function hasRisen({ water, body, size }) {
  const heights = points(water).map(({ y }) => y);
  const surface = heights.sort((a, b) => a - b)[Math.floor(0.95 * heights.length)];
  return body.y + size > surface;
}
