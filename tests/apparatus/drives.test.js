import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, World } from 'carom';
import { addBall, at, record, run, space } from '../api/support.js';
import { everywhere, G, near } from './rig.js';

/** The momentum of some bodies, and their angular momentum about the origin, in metres. */
function momenta(rig, bodies) {
  const sums = [0, 0, 0];
  for (const body of bodies) {
    const [place, velocity] = [rig.read(body.centerOfMass), rig.read(body.velocity)];
    sums[0] += body.mass * velocity.x;
    sums[1] += body.mass * velocity.y;
    sums[2] += body.mass * (place.x * velocity.y - place.y * velocity.x);
    sums[2] += (body.inertia / rig.unit ** 2) * body.angularVelocity * rig.hand;
  }
  return sums;
}

describe('a motor joint', () => {
  for (const angle of [0, 0.4, 2.5]) {
    everywhere(`is friction, heading ${angle}`, (make) => {
      const rig = make(0);
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const a = rig.ball(0, 0, 0.5, { mass: 2, velocity: rig.at(3 * x, 3 * y) });
      rig.world.addJoint({ type: 'motor', a, maxForce: 4 * rig.unit });
      rig.run(2.5);
      near(rig.read(a), at(2.25 * x, 2.25 * y), 0.01);
      assert.ok(!a.awake);
    });
  }

  everywhere('holds a load within its force, and slips under more', (make) => {
    const rig = make();
    const a = rig.ball(0, 0, 0.5);
    const joint = rig.world.addJoint({ type: 'motor', a, maxForce: 10 * rig.unit });
    rig.run(0.4);
    near(rig.read(a), at(0, 0), 1e-3);
    near(rig.read(joint.force), at(0, G), 0.01);
    joint.maxForce = (G - 1) * rig.unit;
    rig.run(1);
    near(rig.read(a.velocity), at(0, -1), 0.01);
  });

  everywhere('drives b relative to a, and keeps their momenta', (make) => {
    const rig = make(0);
    const [a, b] = [rig.ball(0, 0, 1, { mass: 50 }), rig.ball(0.5, 0.2, 0.5)];
    const { unit, hand } = rig;
    const joint = rig.world.addJoint({ type: 'motor', a, b, maxForce: 9 * unit });
    const drive = { velocity: rig.at(0.3, 0.4), angularVelocity: 2 * hand, maxTorque: unit ** 2 };
    Object.assign(joint, drive);
    rig.run(1);
    near(b.angularVelocity - a.angularVelocity, 2 * hand, 1e-3);
    const spin = a.angularVelocity;
    const under = at(a.velocity.x - spin * (b.y - a.y), a.velocity.y + spin * (b.x - a.x));
    near(rig.read(at(b.velocity.x - under.x, b.velocity.y - under.y)), at(0.3, 0.4), 1e-3);
    for (const sum of momenta(rig, [a, b])) near(sum, 0, 1e-3);
    assert.deepEqual(World.fromJSON(rig.world.toJSON()).joints[0].velocity, drive.velocity);
  });
});

describe('a gear between joints', () => {
  /** A wheel of 4 kg and radius 0.5 on a hinge, and a 3 kg rack on a rail, each on its carrier. */
  function rackAndPinion(rig, carriers = [], axis = at(1, 0)) {
    const { world, unit, hand } = rig;
    const wheel = rig.ball(0, 0.5, 0.5, { mass: 4, mask: 0 });
    const rack = world.addBody({ shape: box(2 * unit, 0.1 * unit), mass: 3, mask: 0 });
    const on = (carrier, body) => (carrier ? { a: carrier, b: body } : { a: body });
    const joints = [
      world.addJoint({ type: 'revolute', ...on(carriers[0], wheel), anchor: wheel.position }),
      world.addJoint({ type: 'prismatic', ...on(carriers[1], rack), anchor: at(0, 0), axis }),
    ];
    const gear = world.addJoint({ type: 'gear', joints, ratio: -0.5 * unit * hand });
    const slip = () => joints[1].position / unit - 0.5 * hand * joints[0].position;
    return { wheel, rack, joints, gear, slip };
  }

  everywhere('makes a rack and pinion', (make) => {
    const rig = make();
    const { rack, slip } = rackAndPinion(rig, [], at(0, rig.hand));
    rig.run(1, () => near(slip(), 0, 1e-3));
    near(rig.read(rack.velocity).y, (-3 * G) / (3 + 4 / 2), 0.01);
  });

  everywhere("makes Atwood's machine with a pulley that has mass", (make) => {
    const rig = make();
    const wheel = rig.ball(0, 0, 0.5, { mass: 4 });
    const [a, b] = [rig.ball(-0.5, -3, 0.1, { mass: 3 }), rig.ball(0.5, -3, 0.1, { mass: 2 })];
    const ends = { anchorA: a.position, anchorB: b.position };
    const grounds = { groundA: rig.at(-0.5, 0), groundB: rig.at(0.5, 0) };
    const joints = [
      rig.world.addJoint({ type: 'revolute', a: wheel, anchor: at(0, 0) }),
      rig.world.addJoint({ type: 'pulley', a, b, ...ends, ...grounds }),
    ];
    rig.world.addJoint({ type: 'gear', joints, ratio: -0.5 * rig.unit * rig.hand });
    rig.run(1);
    near(rig.read(b.velocity).y, G / 7, 0.005);
    near(wheel.angularVelocity * rig.hand, G / 7 / 0.5, 0.01);
  });

  for (const count of [1, 2]) {
    everywhere(`keeps momentum on ${count} free carriers, through a blow too`, (make) => {
      const rig = make(0);
      const first = rig.ball(0.3, -1, 1, { mass: 5, angularVelocity: 0.5 });
      const second = count > 1 ? rig.ball(-3, 2, 1, { mass: 7 }) : first;
      const { wheel, rack, joints, slip } = rackAndPinion(rig, [first, second]);
      joints[0].motor = { speed: 1, maxForce: rig.unit ** 2 };
      const shot = rig.ball(5, -1.3, 0.2, { velocity: rig.at(-8, 0), restitution: 1 });
      const hits = record(shot, 'hit');
      const bodies = [...new Set([first, second, wheel, rack, shot])];
      const before = momenta(rig, bodies);
      rig.run(1.5, () => near(slip(), 0, 5e-3));
      assert.equal(hits.length, 1);
      assert.ok(Math.abs(joints[0].position) > 0.2);
      const [x, y, angular] = momenta(rig, bodies);
      near(at(x, y), at(before[0], before[1]), 1e-3);
      // The teeth of wheels on two carriers do not meet at one point, but their torques still cancel.
      near(angular, before[2], 0.03);
    });
  }

  everywhere('passes a blow on at once, by the collision law', (make) => {
    const rig = make(0);
    const { rack } = rackAndPinion(rig);
    rack.shapes[0].mask = -1;
    const shot = rig.ball(-2, 0, 0.04, { mass: 5, velocity: rig.at(4, 0), restitution: 1 });
    rig.run(0.5);
    near(rig.speed(shot), 0, 0.01);
    near(rig.speed(rack), 4, 0.01);
  });

  everywhere('goes on when a body is fixed and its carrier set free', (make) => {
    const rig = make(0);
    const carrier = rig.ball(0, 0.5, 0.5, { type: 'static', mask: 0 });
    const { wheel, rack, slip } = rackAndPinion(rig, [carrier]);
    wheel.type = 'static';
    carrier.type = 'dynamic';
    rack.velocity = rig.at(1, 0);
    rig.run(1, () => near(slip(), 0, 2e-3));
    near(rig.speed(rack), 3 / 3.5, 0.01);
    assert.equal(World.load(rig.world.save()).hash(), rig.world.hash());
  });

  everywhere("is in its carrier's free-body diagram", (make) => {
    const rig = make(0);
    const carrier = rig.ball(0, -1, 0.5, { mass: 5, fixedRotation: true });
    const { joints } = rackAndPinion(rig, [carrier, carrier]);
    joints[0].motor = { speed: 99, maxForce: rig.unit ** 2 };
    rig.run(1);
    const net = carrier.forces().reduce((sum, { force }) => sum + force.x, 0);
    assert.ok(rig.speed(carrier) > 0.05);
    near(net / rig.unit, (5 * carrier.velocity.x) / rig.unit, 0.01);
  });

  function geared() {
    const world = space();
    const joints = [0, 2].map((x) => {
      const a = addBall(world, x, 0, { angularVelocity: 3 });
      return world.addJoint({ type: 'revolute', a, anchor: a.position, name: x ? 'b' : undefined });
    });
    return { world, joints, gear: world.addJoint({ type: 'gear', joints, ratio: 2 }) };
  }

  it('goes with either joint, or its body, and comes back in a restore', () => {
    const { world, joints, gear } = geared();
    const [snapshot, hash] = [world.snapshot(), world.hash()];
    const snap = () => {
      joints[0].motor = { speed: 9, maxForce: 9 };
      joints[0].breakTorque = gear.breakTorque = 1e-3;
      world.step();
    };
    for (const end of [() => joints[0].remove(), () => joints[1].a.remove(), snap]) {
      end();
      assert.ok(gear.removed);
      assert.equal(World.load(world.save()).joints.length, 1);
      world.restore(snapshot);
      assert.ok(!gear.removed && world.hash() === hash);
    }
  });

  it('names its joints in a scene', () => {
    const { world } = geared();
    const scene = world.toJSON();
    assert.deepEqual(scene.joints[2], { type: 'gear', joints: [0, 'b'], ratio: 2 });
    const copy = World.fromJSON(scene);
    run(copy, 30);
    near(copy.joints[1].position, -2 * copy.joints[2].position, 1e-3);
    scene.joints.reverse();
    assert.throws(() => World.fromJSON(scene), /joints\[0\].joints\[0\] must come before/);
  });

  it('refuses joints that have no position', () => {
    const { world, joints, gear } = geared();
    const { a } = joints[0];
    const others = [
      gear,
      world.addJoint({ type: 'weld', a, anchor: at(0, 0) }),
      world.addJoint({ type: 'target', a, anchor: at(0, 0) }),
      world.addJoint({ type: 'motor', a, maxForce: 1 }),
    ];
    const hash = world.hash();
    const add = (other) => world.addJoint({ type: 'gear', joints: [joints[0], other], ratio: 1 });
    for (const other of others) assert.throws(() => add(other), /joints\[1\] .* has no position/);
    assert.throws(() => add(joints[0]), /one joint twice/);
    assert.throws(() => add(a), /must be a joint/);
    assert.throws(() => add(geared().joints[0]), /another world/);
    assert.equal(world.hash(), hash);
  });
});
