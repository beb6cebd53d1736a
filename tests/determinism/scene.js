// A minute of a scene with every shape, every joint and a character, in which things come and go.
// Its own arithmetic is only what every JavaScript engine rounds alike.
import { arc, box, capsule, chain, circle, polygon, tiles, World } from 'carom';

export const STEPS = 3600;
const STEPS_BETWEEN_HASHES = 120;
const MOST_LOOSE_BODIES = 70;

const at = (x, y) => ({ x, y });
const path = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [at(x, numbers[i + 1])]));
const square = (half) => path(-half, -half, half, -half, half, half, -half, half);

const LOOSE_SHAPES = [
  circle(0.3, { restitution: 0.7 }),
  box(0.7, 0.5, { staticFriction: 0.9 }),
  box(0.8, 0.4, { cornerRadius: 0.1, friction: 0.2 }),
  capsule(0.5, 0.2, { rollingResistance: 0.05 }),
  polygon(path(-0.4, -0.3, 0.4, -0.3, 0.1, 0.5), { restitution: 0.3 }),
  polygon(path(0, 0, 0.8, 0, 0.8, 0.3, 0.3, 0.3, 0.3, 0.8, 0, 0.8)),
  polygon(square(0.45), { holes: [square(0.25)] }),
  [circle(0.2, { offset: at(0.4, 0) }), box(0.8, 0.15, { angle: 0.3, density: 20 })],
];

const LEGEND = {
  '/': polygon(path(-0.5, -0.5, 0.5, -0.5, 0.5, 0.5), { friction: 0.1 }),
  _: box(1, 0.5, { offset: at(0, -0.25) }),
};

function addLevel(world) {
  const fixed = (x, y, shape) => world.addBody({ type: 'static', position: at(x, y), shape });
  fixed(0, 0, chain(path(-21, -3, 21, -3, 21, 30, -21, 30), { loop: true }));
  const map = tiles(['##          ', '###_   /##  ', '############'], 1, { legend: LEGEND });
  Object.assign(fixed(-21, 2, map), { name: 'map' });
  fixed(0, 0, chain(path(-9, -1, -5, -1.5, -2, -0.5, 2, -1, 8, -1, 21, 1)));
  fixed(-10, 9, [arc(1.5, 3.6, 5.8), chain(path(-7, 0, -5, -1, -3, 0), { smooth: true })]);
  fixed(-15, 1.5, box(3, 0.2, { oneWay: true }));
  fixed(3, 3, box(5, 0.3, { surfaceSpeed: -2 }));
  fixed(0, 1, circle(2, { sensor: true }));
  fixed(-4, 4, circle(0.6, { kick: 3 }));
  fixed(0, 6, box(6, 0.1, { breakImpulse: 1 }));
  world.addBody({ type: 'kinematic', position: at(7, 1), angularVelocity: 1, shape: box(3, 0.2) });
  // A ledge of its own, so that something falls asleep.
  fixed(18, 20, box(3, 0.5));
  for (let i = 0; i < 4; i++) world.addBody({ position: at(18, 20.75 + i), shape: box(1, 1) });
  return world.addBody({ type: 'kinematic', position: at(-7, 2), shape: box(2, 0.3) });
}

function addMachines(world) {
  const part = (x, y, shape = box(1, 0.3)) => world.addBody({ position: at(x, y), shape });
  const join = (type, a, options) => world.addJoint({ type, a, ...options });
  const spring = { frequency: 3, dampingRatio: 0.4 };
  const motor = { speed: 2, maxForce: 200 };

  let link;
  for (let i = 0; i < 6; i++) {
    const next = part(-4.5 + i, 12, box(1, 0.2, { density: i === 5 ? 100 : 1 }));
    join('revolute', next, { b: link, anchor: at(-5 + i, 12) });
    link = next;
  }
  const limit = { min: -2, max: 2 };
  const slider = join('prismatic', part(5, 7), { anchor: at(5, 7), axis: at(3, 1), limit, motor });
  const chassis = part(14, 2, box(2.4, 0.4));
  for (const x of [13.2, 14.8]) {
    const b = part(x, 1.4, circle(0.35));
    join('wheel', chassis, { b, anchor: at(x, 1.4), axis: at(0, 1), spring, motor });
  }
  [{}, { spring }, { limit: { min: 0, max: 2.5 } }].forEach((kind, i) => {
    const x = -16 + 3 * i;
    join('distance', part(x, 14), { anchorA: at(x + 0.3, 14), anchorB: at(x - 1, 15), ...kind });
  });
  const beam = part(-1, 6);
  join('weld', beam, { anchor: at(-1.5, 6), spring });
  join('weld', beam, { b: part(0, 6), anchor: at(-0.5, 6), breakForce: 12 });
  const [anchorA, anchorB, groundA, groundB] = path(10, 8, 13, 8, 10, 12, 13, 12);
  join('pulley', part(10, 8), { b: part(13, 8), anchorA, anchorB, groundA, groundB, ratio: 1.5 });
  const cogs = [-8, -6].map((x) => part(x, 6, polygon(square(0.6))));
  join('revolute', cogs[0], { anchor: at(-8, 6), motor });
  join('revolute', cogs[1], { anchor: at(-6, 6) });
  join('gear', cogs[0], { b: cogs[1], ratio: 2 });
  const range = { min: 0.5, max: 5, restitution: 0.7 };
  const joints = [
    join('revolute', part(9, 15), { anchor: at(9, 15), spring: { stiffness: 0.1 } }),
    join('path', part(4, 16), { points: path(3, 17, 5, 14, 8, 13), limit: range }),
  ];
  world.addJoint({ type: 'gear', joints, ratio: 0.5 });
  join('motor', part(12, 16), { velocity: at(0.1, 0), maxForce: 4, maxTorque: 1 });
  return { slider, hand: join('target', part(0, 16), { anchor: at(0.2, 16), maxForce: 100 }) };
}

function addFields(world) {
  const sky = { area: box(30, 12), position: at(0, 14) };
  world.addField({ type: 'fluid', density: 2, area: capsule(2, 4), position: at(-2, -2) });
  world.addField({ type: 'point', strength: 9, power: 1.3, ...sky });
  world.addField({ type: 'drag', quadratic: 0.01, flow: at(2, 0), ...sky });
  world.addField({ type: 'mutual', strength: 0.1, ...sky });
  world.addField({ type: 'magnetic', strength: 0.5, ...sky });
}

/** Now and then some water or some syrup falls on the level, and what was there before is drained. */
function splash(liquids, step, random) {
  if (step % 100) return;
  const liquid = liquids[(step / 100) % 2];
  liquid.drain(box(1000, 1000), at(0, 0));
  liquid.fill(circle(1.2), at(random(-10, 10), 4), at(random(-3, 3), 0));
}

function addJellies(world) {
  for (const [i, shape] of [circle(0.6), box(1.5, 0.6), circle(0.4)].entries())
    world.addSoftBody({ position: at(2 + i, 9 + 2 * i), shape, modulus: 300 * (1 + 4 * i) });
}

// Park and Miller's generator, whose products fit in a double.
function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
}

const MEDDLING = [
  (body, random) => body.applyImpulse(at(random(-2, 2), 3), body.toWorld(at(0.2, 0))),
  (body, random) => body.applyTorque(random(-5, 5)),
  (body, random) => Object.assign(body, { velocity: at(random(-90, 90), random(-90, 90)) }),
  (body, random) => Object.assign(body, { position: at(random(-9, 9), 18), angle: random(-9, 9) }),
  (body, random) => Object.assign(body.shapes[0], { friction: random(0, 1) }),
  (body) => Object.assign(body, { enabled: !body.enabled }),
  (body, random) => Object.assign(body, { charge: random(-1, 1), inertia: random(0.1, 1) }),
  (body) => body.addShape(circle(0.15, { offset: at(0, 0.4) })),
  (body, random) => Object.assign(body.shapes[0], { geometry: box(random(0.3, 1), 0.5) }),
  (body) => body.shapes.length > 1 && body.shapes[0].remove(),
];

function churn(world, loose, step, random) {
  const any = (list) => list[Math.floor(random(0, list.length))];
  if (step % 10 === 0) {
    const shape = LOOSE_SHAPES[(step / 10) % LOOSE_SHAPES.length];
    loose.push(world.addBody({ position: at(random(-14, 14), 19), angle: random(-3, 3), shape }));
  }
  if (loose.length > MOST_LOOSE_BODIES) loose.splice(loose.indexOf(any(loose)), 1)[0].remove();
  if (step % 17 === 0) any(MEDDLING)(any(loose), random);
  if (step % 45 === 0)
    world.find('map').shapes[0].setTile(Math.floor(random(3, 12)), 1, any('#/_  '));
  if (step % 300 === 50) loose.at(-1).ignore(loose.at(-2));
  if (step % 200 === 100) {
    const [a, b] = loose.slice(-2);
    world.addJoint({ type: 'distance', a, b, anchorA: a.position, anchorB: b.position }).length = 2;
  }
  if (step % 200 === 160) loose.find((body) => body.joints.length)?.joints[0].remove();
  if (step % 700 === 699)
    world.explode({ position: at(0, 0), radius: 6, impulse: 3, occlude: step > 2000 });
}

/**
 * Returns the hashes along the way; the last is that of the end. `onStart(world)` and
 * `onStep(world, step)` are for whatever should make no difference.
 */
export function play({ steps = STEPS, onStart, onStep } = {}) {
  const world = new World();
  onStart?.(world);
  const lift = addLevel(world);
  const { slider, hand } = addMachines(world);
  addFields(world);
  addJellies(world);
  const liquids = [{ spacing: 0.2 }, { density: 2, viscosity: 0.3 }].map((options) =>
    world.addLiquid(options),
  );
  const walker = world.addCharacter({ position: at(-15, 3), width: 0.6, height: 1.6 });
  const random = seeded(2024);
  const loose = [];
  const hashes = [];
  for (let step = 0; step < steps; step++) {
    const swing = Math.abs((step % 480) - 240) / 120 - 1;
    churn(world, loose, step, random);
    splash(liquids, step, random);
    lift.moveTo(at(-7, 1 + swing));
    hand.target = at(6 * swing, 16);
    if (step % 150 === 0) slider.motor = { speed: random(-3, 3), maxForce: 100 };
    if (step % 400 === 40) walker.drop();
    walker.velocity = at(4 * swing, walker.velocity.y);
    if (walker.ground && step % 90 === 0) walker.jump(7);
    if (step % 500 === 250) walker.outline = walker.outline === 'box' ? 'capsule' : 'box';
    if (step === steps / 2) world.gravity = at(0.5, -9);
    world.step();
    onStep?.(world, step);
    if ((step + 1) % STEPS_BETWEEN_HASHES === 0) hashes.push(world.hash());
  }
  world.dispose();
  return hashes;
}
