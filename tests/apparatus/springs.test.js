import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, World } from 'carom';
import { addBall, at, record, space } from '../api/support.js';
import { everywhere, G, near, TAU } from './rig.js';

/** Each holds a body to the origin by a spring along x. */
const SLIDERS = {
  distance: (rig) => ({ anchorA: rig.at(0, 0), anchorB: rig.at(-2, 0) }),
  prismatic: (rig) => ({ anchor: rig.at(0, 0), axis: at(1, 0) }),
  wheel: (rig) => ({ anchor: rig.at(0, 0), axis: at(1, 0) }),
  target: (rig) => ({ anchor: rig.at(0, 0) }),
};

describe('a spring by stiffness', () => {
  for (const [type, ends] of Object.entries(SLIDERS)) {
    everywhere(`stays when the mass changes: ${type}`, (make) => {
      const rig = make(0);
      const a = rig.ball(0, 0, 0.1, { mass: 2, velocity: rig.at(1, 0) });
      rig.world.addJoint({ type, a, ...ends(rig), spring: { stiffness: 50 } });
      near(
        rig.period(2, () => a.x),
        1.257,
        0.002,
      );
      a.mass = 8;
      near(
        rig.period(4, () => a.x),
        2.513,
        0.003,
      );
    });

    everywhere(`pulls with at most maxForce: ${type}`, (make) => {
      const rig = make(0);
      const a = rig.ball(0, 0, 0.1, { mass: 2, velocity: rig.at(3, 0) });
      const spring = { stiffness: 5000, maxForce: 4 * rig.unit };
      rig.world.addJoint({ type, a, ...ends(rig), spring });
      rig.run(1);
      near(rig.read(a.velocity).x, 1, 0.02);
    });
  }

  for (const type of ['revolute', 'weld']) {
    everywhere(`is a torque for each radian: ${type}`, (make) => {
      const rig = make(0);
      const a = rig.ball(0, 0, 1, { mass: 4, angularVelocity: 1 });
      const spring = { stiffness: 50 * rig.unit ** 2 };
      const joint = rig.world.addJoint({ type, a, anchor: a.position, spring });
      near(
        rig.period(2, () => joint.position),
        TAU * Math.sqrt(2 / 50),
        0.002,
      );
      joint.spring = { stiffness: 5000 * rig.unit ** 2, maxForce: 4 * rig.unit ** 2, target: 100 };
      a.angularVelocity = 0;
      rig.run(1);
      near(a.angularVelocity, 2, 0.01);
    });
  }

  everywhere('is damped by a force for each unit of speed', (make) => {
    const rig = make(0);
    const a = rig.ball(0, 0, 0.1, { mass: 2, velocity: rig.at(1, 0) });
    const spring = { stiffness: 50, damping: 2 };
    rig.world.addJoint({ type: 'distance', a, ...SLIDERS.distance(rig), spring });
    const omega = Math.sqrt(25 - 0.25);
    rig.run(3, () => {
      const t = rig.world.time;
      near(a.x / rig.unit, (Math.exp(-t / 2) * Math.sin(omega * t)) / omega, 0.002);
    });
  });

  it('takes one form, and a refusal changes nothing', () => {
    const world = space();
    const a = addBall(world, 0, 0);
    const options = { type: 'revolute', a, anchor: at(0, 0) };
    const joint = world.addJoint({ ...options, spring: { stiffness: 3 } });
    const hash = world.hash();
    for (const spring of [
      { stiffness: 1, frequency: 1 },
      { stiffness: 1, dampingRatio: 1 },
      { frequency: 1, damping: 1 },
    ]) {
      assert.throws(() => world.addJoint({ ...options, spring }), /spring takes .* not both forms/);
      assert.throws(() => Object.assign(joint, { spring }), /not both forms/);
    }
    assert.throws(() => Object.assign(joint, { spring: { damping: 1 } }), /stiffness is missing/);
    assert.throws(() => Object.assign(joint, { spring: { stiffness: -1 } }), RangeError);
    assert.equal(world.hash(), hash);
    assert.deepEqual(World.fromJSON(world.toJSON()).joints[0].spring, { stiffness: 3 });
    joint.spring = { stiffness: 4 };
    assert.notEqual(world.hash(), hash);
  });
});

describe('breakTorque', () => {
  everywhere('breaks a cantilever by its moment, and can be set', (make) => {
    const rig = make();
    const { world, unit } = rig;
    const a = world.addBody({ position: rig.at(1, 0), shape: box(2 * unit, 0.2 * unit), mass: 3 });
    const moment = 3 * G * unit ** 2;
    const joint = world.addJoint({ type: 'weld', a, anchor: at(0, 0), breakTorque: 1.5 * moment });
    const log = record(world, 'break');
    rig.run(0.4);
    joint.breakTorque = 1.03 * moment;
    rig.run(1);
    assert.equal(log.length, 0);
    joint.breakTorque = 0.97 * moment;
    rig.run(0.1);
    assert.ok(joint.removed && log.length === 1 && log[0][1] === joint);
  });
});
