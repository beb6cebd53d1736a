// Newton's law of restitution, for one impact and for chains of them.
import { box, capsule, circle } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, near, range, SPACE, smooth, sum } from './lab.js';

const inSpace = (name, test) => inEveryLab(name, test, SPACE);

const SHAPES = {
  balls: (size) => circle(size / 2),
  'flat faces': (size) => box(size, size),
  'capsules, side on': (size) => capsule(size, size / 2),
};

for (const [name, shape] of Object.entries(SHAPES)) {
  for (const speed of [0.2, 3, 40, 150]) {
    inSpace(`${name} part at e times ${speed} m/s, from the true place`, (lab) => {
      for (const [ma, mb, e, size] of [
        [1, 1, 1, 1],
        [0.01, 0.03, 0.5, 0.06],
        [500, 2, 0.8, 3],
        [2, 3, 0, 0.5],
      ]) {
        const start = -size - 0.213 * speed;
        const a = lab.add(shape(size), start, 0, {
          mass: ma,
          velocity: at(speed, 0),
          ...smooth(e),
        });
        const b = lab.add(shape(size), 0, 0, { mass: mb, ...smooth(1) });
        lab.run(0.5);
        const j = ((1 + e) * speed) / (1 / ma + 1 / mb);
        const what = `${ma} kg on ${mb} kg`;
        near(a.vx, speed - j / ma, 0.001 * speed, what);
        near(b.vx, j / mb, 0.001 * speed, what);
        near(b.x, (0.287 * j) / mb, 0.005 + 0.001 * speed, `${what}, place`);
        near(b.spin * size, 0, 0.001 * speed, `${what}, spin`);
        for (const { body } of [a, b]) body.remove();
      }
    });
  }
}

for (const speed of [0.2, 5, 150]) {
  inSpace(`a cut shot at ${speed} m/s leaves along the line of centres`, (lab) => {
    for (const cut of [0.1, 0.6, 1.2]) {
      const [x, y] = [-0.2 * Math.cos(cut) - 0.213 * speed, -0.2 * Math.sin(cut)];
      const cue = lab.add(circle(0.1), x, y, { velocity: at(speed, 0), ...smooth(1) });
      const ball = lab.add(circle(0.1), 0, 0, smooth(1));
      lab.run(0.5);
      near(Math.atan2(ball.vy, ball.vx), cut, 0.005, 'direction');
      near(ball.speed, speed * Math.cos(cut), 0.005 * speed);
      near(cue.speed, speed * Math.sin(cut), 0.005 * speed);
      for (const { body } of [cue, ball]) body.remove();
    }
  });

  inSpace(`a ball at ${speed} m/s spins a bar by the law with levers`, (lab) => {
    const bar = lab.add(box(0.2, 3), 0, 0, { mass: 6, ...smooth(0.8) });
    const shot = { mass: 0.5, velocity: at(speed, 0), ...smooth(1) };
    const ball = lab.add(circle(0.1), -0.2 - 0.19 * speed, 1, shot);
    lab.run(0.3);
    const inertia = (6 * (0.04 + 9)) / 12;
    const j = (1.8 * speed) / (2 + 1 / 6 + 1 / inertia);
    close(bar.vx, j / 6, 0.005);
    close(bar.spin, -j / inertia, 0.005);
    close(ball.vx, speed - 2 * j, 0.005);
  });
}

for (const spin of [1, 20]) {
  inSpace(`a bat that turns at ${spin} rad/s strikes a ball at the true angle`, (lab) => {
    const start = { mass: 6, angle: -0.05 * spin - 0.013, angularVelocity: spin };
    const bat = lab.add(box(4, 0.2), 0, 0, { ...start, ...smooth(1) });
    const ball = lab.add(circle(0.1), 1.5, 0.2, { mass: 0.5, ...smooth(0.9) });
    lab.run(0.1);
    const inertia = (6 * (16 + 0.04)) / 12;
    const j = (1.9 * 1.5 * spin) / (2 + 1 / 6 + 2.25 / inertia);
    close(ball.vy, 2 * j, 0.005);
    near(ball.vx / ball.vy, 0, 0.005, 'direction');
    close(bat.spin, spin - (1.5 * j) / inertia, 0.005);
  });
}

for (const friction of [0.05, 1]) {
  inSpace(`a spinning ball takes Coulomb's impulse from a wall of friction ${friction}`, (lab) => {
    lab.floor({ friction });
    const throwing = { velocity: at(0, -5), angularVelocity: -20, friction, restitution: 0.6 };
    const ball = lab.add(circle(0.25), 0, 1.3, throwing);
    lab.run(0.5);
    // It skids throughout, or grips once a third of its rim's speed has passed.
    const kick = Math.min(friction * 1.6 * 5, 5 / 3);
    close(ball.vy, 3, 0.002);
    close(ball.vx, kick, 0.005);
    close(ball.spin, -20 + (2 * kick) / 0.25, 0.005);
  });
}

inSpace("a moving wall sends a ball back in the wall's own frame", (lab) => {
  lab.add(box(0.2, 4), 0, 0, { type: 'kinematic', velocity: at(7, 0) });
  const ball = lab.add(circle(0.1), 3, 0, { velocity: at(-4, 0), restitution: 0.5 });
  lab.run(1);
  close(ball.vx, 7 + 5.5, 0.001);
});

for (const [name, shape] of Object.entries({ ball: circle(0.1), box: box(0.4, 0.2) })) {
  inEveryLab(`an elastic ${name} keeps its energy, and an inelastic one comes to rest`, (lab) => {
    lab.floor();
    const [lively, dull] = [1, 0.7].map((e) => lab.add(shape, 20 * e, 1.1, smooth(e)));
    lab.run(20);
    close(lively.energy / lively.mass - 0.1 * G, G, 0.01, 'energy');
    atMost(dull.speed, 1e-3);
    near(dull.y, 0.1, 0.005);
  });
}

for (const [count, struck, radius, speed, gap] of [
  [5, 1, 0.5, 0.3, 0],
  [5, 3, 0.02, 2, 0],
  [7, 2, 0.1, 60, 0.001],
  [12, 1, 0.25, 5, 0],
]) {
  inSpace(`a row of ${count} passes on the speed of ${struck}, at ${speed} m/s`, (lab) => {
    const balls = range(count).map((i) => {
      const [lead, velocity] = i < struck ? [0.21 * speed, at(speed, 0)] : [0, at(0, 0)];
      return lab.add(circle(radius), i * (2 * radius + gap) - lead, 0, { velocity, ...smooth(1) });
    });
    lab.run(0.6);
    for (const [i, ball] of balls.entries()) {
      near(ball.vx, i < count - struck ? 0 : speed, 0.01 * speed, `ball ${i}`);
    }
  });
}

inEveryLab("Newton's cradle on strings swings one ball at a time", (lab) => {
  const balls = range(5).map((i) => {
    const swing = i === 0 ? -0.5 : 0;
    const [x, y] = [0.2 * i + Math.sin(swing), -Math.cos(swing)];
    const a = lab.add(circle(0.1), x, y, smooth(1));
    lab.join({ type: 'distance', a, anchorA: at(x, y), anchorB: at(0.2 * i, 0) });
    return a;
  });
  lab.run(8, () => near(balls[2].x, 0.4, 0.02, 'the middle ball'));
  const reach = lab.peak(2.1, () => balls[4].x - 0.8);
  close(reach, Math.sin(0.5), 0.03, 'reach');
});

for (const [gap, e] of [
  [0, 1],
  [0.0005, 1],
  [0, 0.97],
]) {
  inSpace(`a straight break is symmetric, with gaps of ${gap} m and e = ${e}^2`, (lab) => {
    const pitch = 0.057 + gap;
    const ball = (x, y, more) => lab.add(circle(0.0285), x, y, { mass: 1, ...smooth(e), ...more });
    const rows = range(5).map((row) =>
      range(row + 1).map((i) => ball((row * pitch * Math.sqrt(3)) / 2, (i - row / 2) * pitch)),
    );
    const all = [ball(-1, 0, { velocity: at(10, 0) }), ...rows.flat()];
    lab.run(0.5);
    for (const row of rows) {
      for (const [i, one] of row.entries()) {
        near(one.vx, row.at(-1 - i).vx, 0.05, 'vx of a twin');
        near(one.vy, -row.at(-1 - i).vy, 0.05, 'vy of a twin');
      }
    }
    const [momentum, energy] = [sum(all, (one) => one.vx), sum(all, (one) => one.kinetic)];
    close(momentum, 10, 0.001, 'momentum');
    atMost(energy, 50.05, 'energy');
    if (e === 1) close(energy, 50, 0.01, 'energy');
  });
}

// Rigid balls with no room would strike endlessly, so only the totals have a right answer.
inSpace('400 elastic balls packed wall to wall gain no energy, and stay in and apart', (lab) => {
  lab.room(2, 0.5, smooth(1));
  const balls = range(400).map((i) => {
    const [x, y] = [0.2 * (i % 20) - 1.9, 0.2 * Math.floor(i / 20) - 1.9];
    const velocity = at(3 * Math.sin(i * i), 3 * Math.cos(7 * i));
    return lab.add(circle(0.1), x, y, { velocity, ...smooth(1) });
  });
  const energy = () => sum(balls, (ball) => ball.kinetic);
  const before = energy();
  atMost(lab.peak(1, energy), 1.001 * before, 'energy');
  for (const { x, y } of balls) atMost(Math.max(Math.abs(x), Math.abs(y)), 1.905, 'place');
  for (const { depth } of lab.world.contacts()) atMost(depth / lab.unit, 0.005, 'overlap');
});

inEveryLab('a heap of bouncy balls settles, and a ball dropped on it still bounces', (lab) => {
  lab.room(4, 0.5);
  const heap = range(120).map((i) => {
    const [x, y] = [0.52 * (i % 15) - 3.7 + 0.01 * Math.sin(i), 0.6 * Math.floor(i / 15) - 3.5];
    return lab.add(circle(0.25), x, y, { restitution: 0.8 });
  });
  lab.run(8);
  for (const { speed } of heap) atMost(speed, 0.05, 'speed');
  const top = heap.reduce((a, b) => (b.y > a.y ? b : a));
  const options = { restitution: 1, mass: 1e-3, velocity: at(0, -4) };
  const ball = lab.add(circle(0.1), top.x, top.y + 0.36, options);
  close(
    lab.peak(0.1, () => ball.vy),
    0.8 * 4,
    0.12,
    'rebound',
  );
});

/** The law, applied to three bodies in a row until none closes on the next. */
function rattled(masses, velocities, e) {
  const v = [...velocities];
  for (const impact of range(2000)) {
    const [a, b] = [impact % 2, (impact % 2) + 1];
    const j = ((1 + e) * Math.max(v[a] - v[b], 0)) / (1 / masses[a] + 1 / masses[b]);
    v[a] -= j / masses[a];
    v[b] += j / masses[b];
  }
  return v;
}

// The last of its bounces are cut short, which must not show at any restitution.
inSpace(
  'a light ball that rattles between two heavy ones passes their blow on by the law',
  (lab) => {
    const rows = range(17).flatMap((i) =>
      [0.5, 0.15, 0.05].map((light, k) => {
        const [e, masses, velocities] = [0.05 * (i + 1), [1, light, 1], [6, 0, 0]];
        const balls = [-1.5, 0, 1.001].map((x, place) =>
          lab.add(circle(0.5), x, 3 * (3 * i + k), {
            mass: masses[place],
            velocity: at(velocities[place], 0),
            ...smooth(place === 1 ? 1 : e),
          }),
        );
        return { e, light, balls, want: rattled(masses, velocities, e) };
      }),
    );
    lab.run(2);
    for (const { e, light, balls, want } of rows) {
      for (const [i, ball] of balls.entries()) {
        near(ball.vx, want[i], 0.06, `ball ${i}, with e = ${e} and a middle of ${light}`);
      }
    }
  },
);
