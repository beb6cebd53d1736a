import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { arc } from 'carom';
import { close, G, lesson, SPACE, within } from './units.js';

/** Returns a place that is this far along a slope that falls to the right, and this far above it. */
function slope(b, degrees, options) {
  const angle = (-degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const on = (along, above) => ({
    position: b.at(along * cos - above * sin, along * sin + above * cos),
    angle: angle * b.turn,
  });
  return { on, ground: b.floor({ ...on(0, -0.5), ...options }) };
}

const sizes = (b, body) =>
  Object.fromEntries(body.forces().map(({ kind, force }) => [kind, +b.size(force).toFixed(2)]));

function net(b, body) {
  const forces = body.forces().map(({ force }) => b.si(force));
  return forces.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 });
}

describe('inertia and the centre of mass', () => {
  lesson('a sphere rolls down a slope at 5/7 g sin', {}, (b) => {
    const { on } = slope(b, 20);
    const inertia = 0.4 * 2 * (0.3 * b.metre) ** 2;
    const sphere = b.world.addBody({ shape: b.circle(0.3), ...on(0, 0.3), mass: 2, inertia });
    const { total } = b.world.energy;
    b.run(2);
    within(b.size(sphere.velocity) / 2, (5 / 7) * G * Math.sin(Math.PI / 9), 1e-3);
    close(b.world.energy.total, total, 1e-3 * sphere.kineticEnergy);
    sphere.mass = 5;
    sphere.shapes[0].geometry = b.circle(1);
    assert.equal(sphere.inertia, inertia);
    within(
      sphere.kineticEnergy,
      (5 * sphere.speed ** 2 + inertia * sphere.angularVelocity ** 2) / 2,
      1e-5,
    );
  });

  lesson('a body turns about the centre that it is given', SPACE, (b) => {
    const motion = { velocity: b.at(1, 0), angularVelocity: 2 };
    const wheel = b.ball(0, 0, { shape: b.circle(1), localCenter: b.at(0.5, 0.25), ...motion });
    assert.deepEqual(wheel.position, { x: 0, y: 0 });
    assert.deepEqual(wheel.localCenter, b.at(0.5, 0.25));
    b.run(1);
    close(b.si(wheel.centerOfMass).x, 1.5, 1e-5);
    close(b.si(wheel.centerOfMass).y, 0.25, 1e-5);
  });

  lesson('a loaded ball rolls until its weight is below', {}, (b) => {
    b.floor();
    const ball = b.ball(0, 1, { shape: b.circle(1), angularDamping: 3 });
    b.run(1);
    ball.localCenter = b.at(0.5, 0);
    b.run(20);
    close(b.si(ball.centerOfMass).y, 0.5, 1e-3);
  });
});

describe('totals', () => {
  lesson('they sum the dynamic bodies', {}, (b) => {
    assert.deepEqual(b.world.centerOfMass, { x: 0, y: 0 });
    const spin = { inertia: 0.5 * b.metre ** 2, angularVelocity: 2 * b.turn };
    const ball = b.ball(1, 2, { mass: 2, velocity: b.at(3, 4), ...spin });
    b.ball(4, -1, { mass: 1, gravityScale: 2 });
    b.ball(9, 9, { type: 'kinematic', velocity: b.at(1, 1) });
    b.ball(-9, 9, { enabled: false });
    const { energy, momentum, angularMomentum, centerOfMass } = b.world;
    assert.deepEqual(
      [b.si(momentum), b.si(ball.momentum)],
      [
        { x: 6, y: 8 },
        { x: 6, y: 8 },
      ],
    );
    assert.deepEqual(b.si(centerOfMass), { x: 2, y: 1 });
    assert.equal(ball.speed, 5 * b.metre);
    assert.equal(b.joules(ball.kineticEnergy), 26);
    assert.equal(b.joules(angularMomentum) * b.turn, 8 - 12 + 1);
    within(b.joules(energy.potential), 2 * G, 1e-6);
    within(b.joules(energy.total), 26 + 2 * G, 1e-6);
  });
});

describe('forces()', () => {
  for (const gap of [0, 1e-3, -1e-3]) {
    lesson(
      `a block ${gap} m off a slope has one diagram at first, asleep and restored`,
      {},
      (b) => {
        const { on, ground } = slope(b, 20);
        const block = b.world.addBody({ shape: b.box(0.6, 0.4), ...on(0, 0.2 + gap), mass: 2 });
        const start = b.world.snapshot();
        const check = () => {
          const hash = b.world.hash();
          assert.deepEqual(sizes(b, block), { weight: 19.62, normal: 18.44, friction: 6.71 });
          assert.deepEqual(
            block.forces().map(({ source }) => source),
            [null, ground, ground],
          );
          // The normal force acts under the centre of mass, so that nothing turns it.
          close(b.si(block.forces()[1].point).x, b.si(block.position).x, 2e-3);
          assert.equal(b.world.hash(), hash);
        };
        check();
        b.run(2);
        check();
        assert.equal(block.awake, false);
        b.world.restore(start);
        check();
        block.mass = 4;
        assert.equal(sizes(b, block).normal, 36.87);
      },
    );
  }

  lesson('a block that slides has kinetic friction from the start', {}, (b) => {
    const { on } = slope(b, 30, { friction: 0.2 });
    const block = b.world.addBody({
      shape: b.box(0.6, 0.4),
      ...on(0, 0.2),
      mass: 1,
      friction: 0.2,
    });
    for (let i = 0; i < 3; i++, b.run(0.5)) {
      assert.deepEqual(sizes(b, block), { weight: 9.81, normal: 8.5, friction: 1.7 });
    }
  });

  lesson("a pendulum's tension is the textbook's all through its swing", {}, (b) => {
    const bob = b.ball(2, 0, { mass: 3 });
    const ends = { anchorA: bob.position, anchorB: b.at(0, 0) };
    const rod = b.world.addJoint({ type: 'distance', a: bob, ...ends });
    b.run(3, () => {
      const tension = bob.forces().find(({ source }) => source === rod)?.force ?? b.at(0, 0);
      const size = (-3 * 3 * G * b.si(bob.position).y) / 2;
      close(b.si(tension).x, (-size * b.si(bob.position).x) / 2, 2e-3 * 9 * G);
      close(b.si(tension).y, (-size * b.si(bob.position).y) / 2, 2e-3 * 9 * G);
    });
  });

  lesson('each crate of a tower bears those above it', {}, (b) => {
    b.floor();
    const crates = Array.from({ length: 30 }, (_, i) => b.ball(0, i + 0.5, { shape: b.box(1, 1) }));
    for (const [i, crate] of crates.entries()) {
      const most = Math.max(...crate.forces().map(({ force }) => b.si(force).y));
      within(most, (30 - i) * G, 2e-3);
      close(net(b, crate).y, 0, 0.02);
    }
  });

  /** Piles of crates on a floor. Returns a function that gives the load on it, in crates. */
  function pyramids(b, count, rows) {
    const floor = b.floor();
    for (let i = 0; i < count * rows * rows; i++) {
      const [column, row, pile] = [
        i % rows,
        Math.floor(i / rows) % rows,
        Math.floor(i / rows ** 2),
      ];
      const x = pile * (rows + 1) + column + row / 2 - 45;
      if (column + row < rows) b.ball(x, row + 0.5, { shape: b.box(1, 1) });
    }
    const borne = (body) => body.forces().filter(({ source }) => source === floor);
    return () =>
      b.world.bodies.flatMap(borne).reduce((sum, { force }) => sum + b.si(force).y / G, 0);
  }

  lesson('a floor bears many small heaps from the start', {}, (b) =>
    within(pyramids(b, 12, 6)(), 12 * 21, 1e-3),
  );

  lesson('it bears a large one as it did in the last step', {}, (b) => {
    const load = pyramids(b, 1, 16);
    b.run(2);
    within(load(), 136, 0.01);
  });

  lesson('a loop gives the centripetal force', {}, (b) => {
    b.world.addBody({ type: 'static', friction: 0, shape: arc(1.1 * b.metre, -Math.PI, Math.PI) });
    const ball = b.ball(0, -1, { shape: b.circle(0.1), mass: 1, velocity: b.at(8, 0) });
    b.run(2, () => {
      const expected = b.size(ball.velocity) ** 2 - G * b.si(ball.position).y;
      within(sizes(b, ball).normal, expected, 0.01);
    });
  });

  lesson('they add up to the mass times the acceleration', {}, (b) => {
    b.floor();
    b.water({ position: b.at(0, -4.5), flow: b.at(1, 0), density: 0.5 });
    b.world.addField({ type: 'magnetic', strength: 0.5 });
    const options = { shape: b.box(2, 1), charge: 1, linearDamping: 0.3, velocity: b.at(4, 0) };
    const sled = b.ball(0, 0.5, options);
    b.run(0.1);
    sled.applyForce(b.at(5, 1));
    const kinds = sled.forces().map(({ kind }) => kind);
    assert.deepEqual(kinds, [
      'weight',
      'applied',
      'damping',
      'field',
      'field',
      'normal',
      'friction',
    ]);
    const [force, before] = [net(b, sled), b.si(sled.velocity).x];
    b.world.step();
    within(force.x, sled.mass * (b.si(sled.velocity).x - before) * 60, 0.015);
    close(force.y, 0, 0.02);
  });

  lesson('reading them changes nothing that follows, and calls no listener', {}, (b) => {
    b.floor();
    const crates = [0.6, 1.7, 3].map((y) => b.ball(y / 9, y, { shape: b.box(1, 1) }));
    const start = b.world.snapshot();
    let heard = 0;
    for (const name of ['begin', 'wake', 'sleep']) b.world.on(name, () => heard++);
    b.run(3);
    const plain = [b.world.hash(), 2 * heard];
    b.world.restore(start);
    b.run(3, () => crates[0].forces());
    assert.deepEqual([b.world.hash(), heard], plain);
  });
});
