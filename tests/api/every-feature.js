import { arc, box, capsule, chain, circle, polygon, tiles, World } from 'carom';
import { L_SHAPE, ring } from './support.js';

function addScenery({ world, to, length, turn }) {
  const fixed = (x, y, shape, more) =>
    world.addBody({ type: 'static', position: to(x, y), shape, ...more });
  const slope = [to(0, 2), to(3, 0.5), to(6, 0)];
  fixed(0, -0.5, box(length(80), length(1)), { name: 'floor', style: { fill: '#888' } });
  fixed(-30, 0, chain(slope), { friction: 0.2, staticFriction: 0.4 });
  fixed(-3, 0.2, circle(length(0.2)), { kick: length(2), breakImpulse: length(500) });
  fixed(-20, 2, tiles(['#  #', [1, 1, 0, 1]], length(1)));
  fixed(-12, 2, box(length(3), length(0.2)), { oneWay: true, surfaceSpeed: length(1) });
  fixed(-8, 1, circle(length(1)), { sensor: true, name: 'zone' });
  fixed(-5, 3, box(length(2), length(0.2), { oneWay: { x: 1, y: turn(2) }, angle: turn(0.3) }));
}

function addLooseBodies({ world, to, length, turn }) {
  const add = (x, y, shape, more) => world.addBody({ position: to(x, y), shape, ...more });
  const scaled = (points) => points.map(({ x, y }) => to(x, y));
  const ball = circle(length(0.3));
  add(-29, 3, ball, { rollingResistance: 0.1, name: 'roller', data: { score: [1, 'é✓'] } });
  add(-18.5, 4, capsule(length(0.4), length(0.2)), { angle: turn(0.7), linearDamping: 0.1 });
  add(-12, 3, box(length(0.6), length(0.4), { cornerRadius: length(0.1) }), { mass: 2.3 });
  add(-8, 4, ball, { restitution: 0.7, angularVelocity: turn(3), velocity: to(0.1, -1) });
  add(-5, 4, polygon(scaled(L_SHAPE), { density: 2, data: 'L' }), { angularDamping: 0.3 });
  add(-1, 2, polygon(scaled(ring(12, 1)), { holes: [scaled(ring(5, 0.5))] }), {
    gravityScale: 0.8,
  });
  add(2, 1, [ball, box(length(1), length(0.2), { offset: to(0.5, 0.2), angle: turn(0.4) })]);
  add(0, 9, ball, { enabled: false, category: 2, mask: ~4, group: -1, fixedRotation: true });
  add(-14, 0.3, box(length(1), length(0.2)), { type: 'kinematic', velocity: to(0.2, 0.05) });
}

function addJoints({ world, to, length, turn }) {
  const add = (x, y) => world.addBody({ position: to(x, y), shape: box(length(0.8), length(0.4)) });
  const spin = (speed, torque) => ({ speed: turn(speed), maxForce: length(length(torque)) });
  const [min, max] = [turn(-0.4), turn(1.1)].sort((a, b) => a - b);
  const join = (type, a, b, options) => world.addJoint({ type, a, b, ...options });
  const spring = { frequency: 2, dampingRatio: 0.3 };

  const arm = add(6, 6);
  join('revolute', arm, undefined, { anchor: to(5, 6), limit: { min, max }, data: 'hinge' });
  join('weld', arm, add(7, 6), { anchor: to(6.5, 6), spring: { ...spring, target: turn(0.2) } });
  join('prismatic', add(10, 6), undefined, {
    anchor: to(10, 6),
    axis: { x: 1, y: turn(2) },
    limit: { min: length(-2), max: length(1) },
    motor: { speed: length(-0.5), maxForce: length(20) },
  });
  const wheel = world.addBody({ position: to(13, 0.5), shape: circle(length(0.4)) });
  const chassis = world.addBody({
    position: to(13, 1.2),
    angle: turn(0.1),
    shape: box(length(2), length(0.3)),
  });
  join('wheel', chassis, wheel, {
    anchor: to(13, 0.5),
    axis: { x: 0, y: turn(1) },
    spring,
    motor: spin(-1, 2),
  });
  join('distance', add(18, 6), undefined, { anchorA: to(18, 6), anchorB: to(17, 7), spring });
  join('target', add(21, 6), undefined, {
    anchor: to(21.2, 6),
    target: to(22, 7),
    maxForce: length(9),
  });
  const ropes = { anchorA: to(25, 4), anchorB: to(27, 4), groundA: to(25, 9), groundB: to(27, 9) };
  join('pulley', add(25, 4), add(27, 4), { ...ropes, ratio: 1.5 });
  const [driver, driven] = [add(30, 6), add(32, 6)];
  join('revolute', driver, undefined, { anchor: to(30, 6), motor: spin(7, 50) });
  join('revolute', driven, undefined, {
    anchor: to(32, 6),
    breakForce: length(1000),
    collide: true,
  });
  join('gear', driver, driven, { ratio: 2 });
}

function addApparatus({ world, to, length, turn }) {
  const add = (x, y) => world.addBody({ position: to(x, y), shape: circle(length(0.3)) });
  const points = [to(-39, 8), to(-37, 6), to(-34, 6)];
  const bowl = arc(length(1), turn(3.5), turn(6), { offset: to(-37, 3) });
  const ridge = chain([to(-35, 1), to(-34, 1.4), to(-33, 1)], { smooth: true });
  world.addBody({ type: 'static', shape: [bowl, ridge] });
  add(-37.4, 3);
  const limit = { min: 0, max: length(2), restitution: 0.5 };
  const spring = { stiffness: length(length(0.1)), maxForce: length(length(3)) };
  const joints = [
    world.addJoint({ type: 'revolute', a: add(-35, 9), anchor: to(-35, 9), spring }),
    world.addJoint({ type: 'path', a: add(-39, 8), points, limit, name: 'bead' }),
  ];
  world.addJoint({
    type: 'gear',
    joints,
    ratio: turn(length(0.5)),
    breakTorque: length(length(900)),
  });
  world.addJoint({ type: 'motor', a: add(-32, 8), velocity: to(0, 0.1), maxForce: length(9) });
}

function addFields({ world, to, length }) {
  const area = box(length(6), length(2));
  world.addField({ type: 'fluid', density: 2, area, position: to(0, 1), flow: to(0.5, 0) });
  world.addField({
    type: 'drag',
    quadratic: 1 / length(4),
    area,
    position: to(-18, 4),
    name: 'air',
  });
  world.addField({
    type: 'point',
    strength: length(length(length(2))),
    position: to(0, 20),
    mask: 1,
  });
}

/** A scene with every shape and joint, some fields and a character, the same in any units. */
export function everyFeature(options = {}) {
  const world = new World(options);
  const length = (metres) => metres * world.unitsPerMeter;
  const turn = (angle) => (world.yDown ? -angle : angle);
  const to = (x, y) => ({ x: length(x), y: turn(length(y)) });
  const kit = { world, to, length, turn };
  addScenery(kit);
  const size = { width: length(0.6), height: length(1.8), stepHeight: length(0.3) };
  world.addCharacter({ position: to(36, 1), ...size, mass: 70, velocity: to(-1, 0), name: 'hero' });
  addLooseBodies(kit);
  addJoints(kit);
  addApparatus(kit);
  addFields(kit);
  return kit;
}
