import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { box } from 'carom';
import { at } from '../api/support.js';
import { everywhere, G, near } from './rig.js';

describe('a limit with restitution', () => {
  function rope(rig, a, b, length, restitution) {
    const limit = { min: 0, max: length * rig.unit, restitution };
    const anchorB = b?.position ?? at(0, 0);
    return rig.world.addJoint({ type: 'distance', a, b, anchorA: a.position, anchorB, limit });
  }

  for (const restitution of [0, 0.5, 1]) {
    everywhere(`follows the collision law at ${restitution}`, (make) => {
      const rig = make(0);
      const [a, b] = [rig.ball(0, 0, 0.1, { mass: 3 }), rig.ball(1, 0, 0.1)];
      b.velocity = rig.at(4.1, 0);
      rope(rig, a, b, 2, restitution);
      rig.run(0.4);
      const impulse = ((1 + restitution) * 4.1) / (1 / 3 + 1);
      near(rig.read(a.velocity).x, impulse / 3, 2e-3);
      near(rig.read(b.velocity).x, 4.1 - impulse, 2e-3);
      near((b.x - a.x) / rig.unit, 2 - restitution * (0.4 * 4.1 - 1), 2e-3);
    });
  }

  for (const size of [0.1, 2]) {
    everywhere(`throws a mass back up e squared of ${size} m, and comes to rest`, (make) => {
      const rig = make();
      const a = rig.ball(0, -size, 0.05 * size);
      rope(rig, a, undefined, 2 * size, 0.7);
      rig.run(1.1 * Math.sqrt((2 * size) / G) + 1 / 60);
      near(rig.energy(a) / G / size + 2, 0.49, 0.003);
      rig.run(5);
      near(rig.read(a).y / size, -2, 2e-3);
      assert.ok(!a.awake);
    });
  }

  everywhere('keeps the energy of a mass that tumbles on a rope', (make) => {
    const rig = make();
    const a = rig.ball(0.6, 0.2, 0.05);
    rope(rig, a, undefined, 1, 1);
    rig.run(10);
    near(rig.energy(a) / G, 0.2, 0.01);
  });

  everywhere("turns a hinged bar back at each stop, with its hinge's help", (make) => {
    const rig = make(0);
    const { unit, hand } = rig;
    const a = rig.world.addBody({
      position: rig.at(1, 0),
      shape: box(2 * unit, 0.1 * unit),
      velocity: rig.at(0, 4),
      angularVelocity: 4 * hand,
    });
    const limit = { min: -0.5, max: 0.5, restitution: 0.5 };
    rig.world.addJoint({ type: 'revolute', a, anchor: at(0, 0), limit });
    rig.run(0.3);
    near(a.angularVelocity * hand, -2, 0.01);
    rig.run(0.5);
    near(a.angularVelocity * hand, 1, 0.01);
  });
});
