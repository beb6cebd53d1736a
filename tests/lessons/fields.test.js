import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { close, G, lesson, SPACE, within } from './units.js';

describe('uniform and point fields', () => {
  lesson('a uniform field is gravity, by mass or by charge', SPACE, (b) => {
    b.world.addField({ type: 'uniform', strength: b.at(0, -2) });
    b.world.addField({ type: 'uniform', strength: b.at(3, 0), by: 'charge' });
    const ball = b.ball(0, 0, { mass: 4, charge: -2 });
    b.run(2);
    close(b.si(ball.position).x, -3, 1e-4);
    close(b.si(ball.position).y, -4, 1e-4);
    close(b.joules(b.world.energy.total), 0, 1e-3);
  });

  lesson('a mask and an area choose the bodies', SPACE, (b) => {
    const place = { area: b.circle(2), position: b.at(10, 0) };
    b.world.addField({ type: 'uniform', strength: b.at(1, 0), mask: 2, ...place });
    const bodies = [
      b.ball(9, 0, { category: 2 }),
      b.ball(9, 1),
      b.ball(8.4, 1.6, { category: 2 }),
      b.ball(9, -1, { category: 2, type: 'kinematic' }),
    ];
    b.run(4);
    within(b.size(bodies[0].velocity), Math.sqrt(2 * 3), 2e-3);
    for (const body of bodies.slice(1)) assert.equal(body.speed, 0);
  });

  for (const jointed of [false, true]) {
    lesson(
      `an orbit keeps its energy for 100 periods${jointed ? ', on a slack rope' : ''}`,
      SPACE,
      (b) => {
        const [a, e, period] = [2, 0.5, 5];
        const gm = (4 * Math.PI ** 2 * a ** 3) / period ** 2;
        b.world.addField({ type: 'point', strength: gm * b.metre ** 3 });
        const velocity = b.at(0, Math.sqrt((gm * (1 + e)) / (a * (1 - e))));
        const planet = b.ball(a * (1 - e), 0, { mass: 3, velocity });
        const rope = {
          anchorA: planet.position,
          anchorB: b.at(0, 9),
          limit: { min: 0, max: 20 * b.metre },
        };
        if (jointed) b.world.addJoint({ type: 'distance', a: planet, ...rope });
        const spin = b.world.angularMomentum;
        b.run(100 * period, () => {
          within(b.joules(b.world.energy.total), (-3 * gm) / (2 * a), 1e-3, 'the energy');
          within(b.world.angularMomentum, spin, 1e-3, 'the angular momentum');
        });
      },
    );
  }

  for (const power of [-1, 0, 1, 1.5, 2.7]) {
    lesson(`a point field falls by the power ${power}, and has that potential`, SPACE, (b) => {
      const strength = 5 * b.metre ** (1 + power);
      b.world.addField({ type: 'point', strength, power, position: b.at(1, 1) });
      const ball = b.ball(4, 1, {
        mass: 2,
        velocity: b.at(0, 0.8 * Math.sqrt(5 * 3 ** (1 - power))),
      });
      within(b.si(ball.forces()[0].force).x, -10 / 3 ** power, 1e-5);
      const { total, kinetic } = b.world.energy;
      b.run(1);
      close(b.world.energy.total, total, 1e-3 * kinetic);
    });
  }

  lesson('the force is finite at the very centre', SPACE, (b) => {
    b.world.addField({ type: 'point', strength: b.metre ** 3 });
    b.world.addField({ type: 'mutual', strength: b.metre ** 3 });
    const bodies = [b.ball(0, 0, { group: -1 }), b.ball(0, 0, { group: -1 }), b.world.addBody({})];
    b.run(1);
    for (const body of bodies) assert.deepEqual([body.speed, body.forces()], [0, []]);
    assert.ok(Number.isFinite(b.world.energy.total));
  });

  lesson('a ball bounces in a field as under gravity', SPACE, (b) => {
    b.floor();
    b.world.addField({ type: 'uniform', strength: b.at(0, -G), area: b.box(50, 50) });
    b.ball(0, 2, { restitution: 1 });
    const { total } = b.world.energy;
    b.run(20, () => within(b.world.energy.total, total, 1e-3));
  });

  lesson('a strong field throws nothing through a wall', SPACE, (b) => {
    b.world.addBody({ type: 'static', shape: b.box(0.01, 40), position: b.at(0.6, 0) });
    const zone = { area: b.box(4, 40), position: b.at(2, 0) };
    b.world.addField({ type: 'uniform', strength: b.at(5e4, 0), ...zone });
    const balls = Array.from({ length: 12 }, (_, i) =>
      b.ball(-0.003 * i, i, { velocity: b.at(1, 0) }),
    );
    b.run(0.5, () => assert.ok(balls.every((ball) => b.si(ball.position).x < 0.6)));
  });
});

describe('magnetic fields', () => {
  for (const [mass, charge, strength] of [
    [2, 3, 4],
    [1, -1, 30],
  ]) {
    lesson(`a charge circles 100 times at ${(charge * strength) / mass} rad/s`, SPACE, (b) => {
      b.world.addField({ type: 'magnetic', strength });
      const ion = b.ball(0, 0, { mass, charge, velocity: b.at(5, 0) });
      const rate = (charge * strength) / mass;
      b.run((200 * Math.PI) / Math.abs(rate), () => {
        within(b.size(ion.velocity), 5, 1e-4, 'the speed');
        const radius = Math.hypot(ion.x, ion.y + (5 * b.metre) / rate) / b.metre;
        within(radius, 5 / Math.abs(rate), 1e-3, 'the radius');
      });
    });
  }

  lesson('it does no work on a charge that skips along a wall', SPACE, (b) => {
    b.floor({ friction: 0 });
    b.world.addField({ type: 'magnetic', strength: 6 * b.turn });
    const ion = b.ball(0, 0.06, { mass: 1, charge: 1, restitution: 1, velocity: b.at(2, 1) });
    b.run(15);
    assert.ok(b.si(ion.position).x > 10);
    within(b.size(ion.velocity), Math.sqrt(5), 1e-3);
  });

  lesson('it does not move a charge that rests on ice', {}, (b) => {
    b.floor({ friction: 0 });
    b.world.addField({ type: 'magnetic', strength: 2 });
    const puck = b.ball(0, 0.05, { mass: 1, charge: 1 });
    b.run(2);
    close(b.si(puck.position).x, 0, 1e-4);
    assert.equal(puck.awake, false);
  });
});

describe('mutual fields', () => {
  lesson("two stars keep Kepler's period, and their centre of mass", SPACE, (b) => {
    b.world.addField({ type: 'mutual', strength: 2 * b.metre ** 3 });
    const speed = 0.8 * Math.sqrt((2 * 4) / 2);
    const light = b.ball(1.5, 0, { mass: 1, velocity: b.at(0, 0.75 * speed) });
    b.ball(-0.5, 0, { mass: 3, velocity: b.at(0, -0.25 * speed) });
    const axis = 1 / (2 / 2 - speed ** 2 / 8);
    const crossings = [];
    let before = 0;
    b.run(40, (time) => {
      const { y } = b.si(light.position);
      if (before < 0 && y >= 0) crossings.push(time - y / (y - before) / 60);
      before = y;
    });
    within(crossings.at(-1) / crossings.length, 2 * Math.PI * Math.sqrt(axis ** 3 / 8), 1e-3);
    close(b.size(b.world.centerOfMass), 0, 1e-4);
    within(b.joules(b.world.energy.total), -(2 * 3) / (2 * axis), 1e-3);
  });

  lesson('a fixed charge repels its like, and a wall has no pull', SPACE, (b) => {
    b.world.addField({ type: 'mutual', strength: 9 * b.metre ** 3, by: 'charge' });
    b.world.addField({ type: 'mutual', strength: b.metre ** 3 });
    b.floor();
    b.ball(0, 1, { type: 'static', charge: 2 });
    const free = b.ball(3, 1, { charge: 0.5 });
    assert.equal(free.forces().length, 1);
    within(b.si(free.forces()[0].force).x, 1, 1e-5);
  });

  for (const count of [7, 64, 201]) {
    lesson(`${count} stars feel the sum of their pairs, and keep their energy`, SPACE, (b) => {
      b.world.addField({ type: 'mutual', strength: 0.01 * b.metre ** 3 });
      const stars = Array.from({ length: count }, (_, i) => {
        const [x, y] = [Math.cos(2.4 * i), Math.sin(2.4 * i)].map(
          (part) => part * Math.sqrt(i + 1),
        );
        return b.ball(x, y, { mass: 1 + (i % 3), group: -1, velocity: b.at(-0.2 * y, 0.2 * x) });
      });
      for (const star of stars) {
        const pulls = stars
          .filter((other) => other !== star)
          .map((other) => {
            const apart = { x: other.x - star.x, y: other.y - star.y };
            return (0.01 * star.mass * other.mass * b.si(apart).x) / b.size(apart) ** 3;
          });
        close(
          b.si(star.forces()[0].force).x,
          pulls.reduce((sum, pull) => sum + pull),
          1e-6,
        );
      }
      const { energy, momentum, angularMomentum } = b.world;
      b.run(5);
      close(b.world.energy.total, energy.total, -1e-4 * energy.potential);
      close(b.world.momentum.x, momentum.x, 1e-3 * b.metre);
      within(b.world.angularMomentum, angularMomentum, 1e-5);
    });
  }

  lesson('a weak pull does not let a free body sleep', SPACE, (b) => {
    b.world.addField({ type: 'mutual', strength: 1e-4 * b.metre ** 3 });
    const [ball] = [0, 1].map((x) => b.ball(x, 0, { mass: 1 }));
    b.run(10);
    within(b.size(ball.velocity), 1e-3, 0.02);
  });

  lesson('a sleeper wakes when its pull changes', {}, (b) => {
    b.floor();
    b.world.addField({ type: 'mutual', strength: b.metre ** 3, by: 'charge' });
    const crate = b.ball(0, 0.5, { shape: b.box(1, 1), charge: 1 });
    const magnet = b.ball(0, 9, { type: 'static', charge: -100 });
    b.run(2);
    assert.equal(crate.awake, false);
    magnet.position = b.at(0, 3);
    b.run(0.5);
    assert.ok(b.si(crate.position).y > 1);
  });
});

describe('drag', () => {
  for (const [name, mass, terminal] of [
    ['a skydiver', 80, 55],
    ['a coffee filter', 0.001, 0.8],
  ]) {
    lesson(`${name} follows the tanh curve`, {}, (b) => {
      b.world.addField({ type: 'drag', quadratic: (mass * G) / terminal ** 2 / b.metre });
      const body = b.ball(0, 0, { mass });
      b.run((5 * terminal) / G, (time) =>
        within(-b.si(body.velocity).y, terminal * Math.tanh((G * time) / terminal), 1e-3),
      );
    });
  }

  for (const linear of [0.5, 200, 1e5]) {
    lesson(`a drag of ${linear} kg/s gives its terminal velocity in the wind`, {}, (b) => {
      b.world.addField({ type: 'drag', linear, flow: b.at(3, 0) });
      const body = b.ball(0, 0, { mass: 1 });
      b.run(25);
      within(b.si(body.velocity).x, 3, 1e-3);
      within(b.si(body.velocity).y, -G / linear, 1e-3);
    });
  }
});

describe('sleep in a field', () => {
  lesson('a crate sleeps in a wind, and wakes only for a change that reaches it', {}, (b) => {
    b.floor();
    const wind = b.world.addField({ type: 'drag', linear: 1, flow: b.at(2, 0) });
    const far = b.water({ position: b.at(60, 0) });
    const crate = b.ball(0, 0.5, { shape: b.box(1, 1) });
    b.run(2);
    close(b.si(crate.position).x, 0, 1e-3);
    wind.linear = 1;
    far.density = 2;
    assert.equal(crate.awake, false);
    wind.flow = b.at(20, 0);
    b.run(1);
    assert.ok(b.si(crate.position).x > 2);
    wind.remove();
    b.run(4);
    assert.equal(crate.awake, false);
  });
});
