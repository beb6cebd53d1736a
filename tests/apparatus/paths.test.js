import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { circle, World } from 'carom';
import { smoothPoints } from '../../web/canvas/curves.js';
import { addBall, at, ring, run, space } from '../api/support.js';
import { everywhere, G, near, range, TAU } from './rig.js';

const { PI, sin, cos, sqrt, hypot } = Math;
const eight = range(40, (i) => at(2 * sin((TAU * i) / 40), sin((2 * TAU * i) / 40)));

describe('a path joint', () => {
  for (const size of [0.05, 1]) {
    everywhere(`on a cycloid of ${size} m takes the same time from any height`, (make) => {
      for (const from of [0.3, 1.234, 2.9]) {
        const rig = make();
        const cycloid = (t) => [size * (t - PI - sin(t)), size * (cos(t) - 1)];
        const points = range(61, (i) => rig.at(...cycloid((TAU * i) / 60)));
        const a = rig.ball(...cycloid(from), 0.05 * size);
        const joint = rig.world.addJoint({ type: 'path', a, points });
        near(joint.length / rig.unit / size, 8, 0.001);
        near(joint.position / rig.unit / size, 4 * (1 - cos(from / 2)), 0.001);
        const [time] = rig.crossings(1.2 * sqrt(size), () => a.x);
        near(time / (PI * sqrt(size / G)), 1, 0.005);
      }
    });
  }

  everywhere('keeps its energy round a hoop, counts its laps and bears the load', (make) => {
    const rig = make();
    const a = rig.ball(0, -1, 0.1, { velocity: rig.at(7, 0) });
    const points = ring(64, 1).map(({ x, y }) => rig.at(x, y));
    const joint = rig.world.addJoint({ type: 'path', a, points, loop: true });
    const start = rig.energy(a);
    rig.run(5, () => near(hypot(a.x, a.y) / rig.unit, 1, 1e-3));
    near(rig.energy(a), start, 0.05);
    const angle = joint.position / rig.unit;
    assert.ok(angle > 3 * TAU);
    near(rig.read(a), at(cos(angle), sin(angle)), 2e-3);
    Object.assign(a, { position: rig.at(0, -1), velocity: at(0, 0) });
    rig.run(0.2);
    near(rig.read(joint.force), at(0, G), 0.01);
  });

  everywhere('stops at its ends and its limits, and is driven by a motor', (make) => {
    const rig = make();
    const { unit } = rig;
    const a = rig.ball(0, 4, 0.1);
    const joint = rig.world.addJoint({ type: 'path', a, points: [rig.at(0, 4), rig.at(3, 0)] });
    rig.run(2);
    near(rig.read(a), at(3, 0), 2e-3);
    joint.motor = { speed: -2 * unit, maxForce: 100 * unit };
    joint.limit = { min: unit, max: 99 * unit };
    rig.run(1);
    near(joint.position / unit, 3, 0.03);
    rig.run(1.5);
    near(joint.position / unit, 1, 2e-3);
  });

  it('goes straight on where the wire crosses itself, also after a scene has held it', () => {
    const world = space();
    const a = addBall(world, 0, 0, { velocity: at(-2, 2) });
    const { length } = world.addJoint({ type: 'path', a, points: eight, loop: true });
    world.joints[0].remove();
    world.addJoint({ type: 'path', a, points: eight, loop: true, position: 1.5 * length });
    for (const each of [World.fromJSON(world.toJSON()), World.load(world.save()), world]) {
      run(each, 300);
      near(each.joints[0].position, 1.5 * length + 5 * sqrt(8), 0.02);
    }
  });

  it('holds the centre of mass on the curve that the view draws', () => {
    const world = new World();
    const points = [at(0, 0), at(1, -2), at(4, -2.5), at(5, -4)];
    const a = world.addBody({ position: at(2, -1), shape: circle(0.1, { offset: at(0.5, 0) }) });
    const joint = world.addJoint({ type: 'path', a, points, motor: { speed: 0, maxForce: 99 } });
    for (const point of smoothPoints(joint)) {
      a.position = at(point.x - 0.5, point.y);
      run(world, 2);
      near(a.centerOfMass, point, 1e-3);
      near(joint.anchorA, point, 1e-3);
    }
  });

  it('keeps its own wire when others come and go, and in a restore', () => {
    const world = space();
    const joints = [1, 2, 3].map((radius) => {
      const a = addBall(world, radius, 0, { velocity: at(0, 1), mask: 0 });
      return world.addJoint({ type: 'path', a, points: ring(20 * radius, radius), loop: true });
    });
    const [snapshot, hash] = [world.snapshot(), world.hash()];
    joints[0].remove();
    joints[1].a.remove();
    run(world, 60);
    near(joints[2].a, at(3 * cos(1 / 3), 3 * sin(1 / 3)), 1e-3);
    assert.equal(World.load(world.save()).hash(), world.hash());
    world.restore(snapshot);
    assert.equal(world.hash(), hash);
    run(world, 60);
    near(joints[0].a, at(cos(1), sin(1)), 5e-3);
  });

  it('refuses a wire with no length, and a change of its points', () => {
    const world = space();
    const a = addBall(world, 0, 0);
    const hash = world.hash();
    const add = (points) => world.addJoint({ type: 'path', a, points });
    assert.throws(() => add([at(1, 1)]), /points must be 2 to/);
    assert.throws(() => add([at(1, 1), at(1, 1)]), /points has no area or length/);
    assert.equal(world.hash(), hash);
    assert.throws(() => Object.assign(add(eight), { points: eight }), /cannot change/);
  });
});
