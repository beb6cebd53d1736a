// Revolute, weld and gear joints against periods, loads and ratios.
import assert from 'node:assert/strict';
import { box, circle } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, near, SPACE, sum, TAU } from './lab.js';

const ORIGIN = at(0, 0);
const rodInertia = (mass, length, width) => mass * (length ** 2 / 3 + width ** 2 / 12);

/** A 2 m beam that sticks out level from a joint at the origin. */
function beam(lab, mass, options) {
  const body = lab.add(box(2, 0.2), 1, 0, { mass, mask: 0 });
  return [body, lab.join({ type: 'revolute', a: body, anchor: ORIGIN, ...options })];
}

/** The period of a swing over that of a very small one, by the arithmetic-geometric mean. */
function lengthening(amplitude) {
  let [a, b] = [1, Math.cos(amplitude / 2)];
  for (let i = 0; i < 6; i++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return 1 / a;
}

for (const [length, mass, angle] of [
  [0.5, 0.02, 0.3],
  [2, 1, 1],
  [6, 900, 2],
]) {
  inEveryLab(`a hinged rod of ${length} m keeps its period and a swing of ${angle} rad`, (lab) => {
    const [arm, width] = [length / 2, length / 10];
    const [x, y] = [arm * Math.sin(angle), -arm * Math.cos(angle)];
    const rod = lab.add(box(width, length), x, y, { mass, angle });
    lab.join({ type: 'revolute', a: rod, anchor: ORIGIN });
    const small = TAU * Math.sqrt(rodInertia(mass, length, width) / (mass * G * arm));
    const period = lab.period(10 * small, () => rod.x);
    close(period, small * lengthening(angle), 0.005, 'period');
    close(rod.energy + mass * G * arm, mass * G * (y + arm), 0.02, 'energy');
  });
}

inEveryLab('a hinge bears 5/2 of the weight of a rod that falls from level', (lab) => {
  const rod = lab.add(box(4, 0.04), 2, 0, { mass: 3 });
  const hinge = lab.join({ type: 'revolute', a: rod, anchor: ORIGIN });
  lab.run(1 / 30);
  close(hinge.force.y, (3 * G) / 4, 0.02, 'force at the start');
  const most = lab.peak(1.5, () => hinge.force.y);
  close(most, 2.5 * 3 * G, 0.01, 'force at the bottom');
});

inEveryLab('a limit holds a beam with its moment, until it is moved or taken away', (lab) => {
  const [body, hinge] = beam(lab, 5, { limit: { min: -0.5, max: 0.2 } });
  for (const min of [-0.5, -1, 0.1]) {
    hinge.set({ limit: { min, max: 0.2 } });
    lab.run(3);
    near(hinge.position, min, 0.005, 'angle');
    close(hinge.torque, 5 * G * Math.cos(min), 0.01, 'torque');
    close(hinge.force.y, 5 * G, 0.01, 'force');
  }
  hinge.set({ limit: null });
  const fastest = lab.peak(1, () => -body.spin);
  close(fastest, Math.sqrt((10 * G * (1 + Math.sin(0.1))) / rodInertia(5, 2, 0.2)), 0.01, 'spin');
});

inEveryLab('a motor lifts a beam only with more torque than its moment', (lab) => {
  const [, hinge] = beam(lab, 5, { motor: { speed: 0.5, maxForce: 1.1 * 5 * G } });
  lab.run(2);
  const start = hinge.position;
  lab.run(1);
  close(hinge.position - start, 0.5, 0.005, 'turn');
  const [, weak] = beam(lab, 5, { motor: { speed: 0.5, maxForce: 0.9 * 5 * G } });
  lab.run(0.3);
  close(weak.position, (-0.05 * 5 * G * 0.09) / rodInertia(5, 2, 0.2), 0.06, 'sag');
});

inEveryLab(
  'a motor speeds a disc up at torque over inertia, and turns its stator back',
  (lab) => {
    const [stator, rotor] = [4, 1].map((mass) => lab.add(circle(1), 0, 0, { mass }));
    const motor = { speed: 10, maxForce: 2 };
    const axle = lab.join({ type: 'revolute', a: stator, b: rotor, anchor: ORIGIN, motor });
    lab.run(1);
    close(rotor.spin, 4, 0.002);
    close(stator.spin, -1, 0.002);
    close(axle.torque, -2, 0.002);
    lab.run(2);
    close(axle.position, 20, 0.005, 'turns are counted');
    axle.set({ motor: { speed: -5, maxForce: 1000 } });
    lab.run(0.1);
    close(rotor.spin, -4, 0.002);
    axle.set({ motor: null });
    lab.run(1);
    close(stator.spin, 1, 0.002);
  },
  SPACE,
);

for (const type of ['revolute', 'weld']) {
  inEveryLab(
    `a ${type} spring keeps its frequency and its amplitude`,
    (lab) => {
      const [, joint] = beam(lab, 7, { type, spring: { frequency: 1.3, target: 0.3 } });
      const period = lab.period(10, () => joint.position - 0.3);
      close(period, 1 / 1.3, 0.005, 'period');
      const swing = lab.peak(3, () => joint.position - 0.3);
      close(swing, 0.3, 0.02, 'amplitude');
      joint.set({ spring: { frequency: 2, dampingRatio: 1, target: -0.4 } });
      lab.run(2);
      near(joint.position, -0.4, 0.002);
    },
    SPACE,
  );
}

for (const mass of [0.01, 2000]) {
  inEveryLab(`a weld holds a beam of ${mass} kg level, with its weight and moment`, (lab) => {
    const [body, weld] = beam(lab, mass, { type: 'weld' });
    lab.run(2);
    near(body.y, 0, 0.005);
    near(weld.force.x, 0, 0.01 * mass * G);
    close(weld.force.y, mass * G, 0.005, 'force');
    close(weld.torque, mass * G, 0.005, 'torque');
  });
}

inEveryLab(
  'two welded bodies turn as one',
  (lab) => {
    const a = lab.add(box(1, 1), -1.5, 0, { mass: 1, velocity: at(0, -4) });
    const b = lab.add(circle(0.5), 0.5, 0, { mass: 3 });
    lab.join({ type: 'weld', a, b, anchor: ORIGIN });
    lab.run(5);
    const inertia = 1 / 6 + 1.5 ** 2 + 3 * (0.125 + 0.25);
    for (const body of [a, b]) close(body.spin, 6 / inertia, 0.01, 'spin');
    near((a.vy + 3 * b.vy) / 4, -1, 1e-3);
    near(Math.hypot(a.x - b.x, a.y - b.y), 2, 0.002);
  },
  SPACE,
);

for (const ratio of [1, 3, 0.25, -2]) {
  inEveryLab(
    `gears of ratio ${ratio} keep it, and add their inertia by its square`,
    (lab) => {
      const [a, b] = [0, 3].map((x) => lab.add(circle(1), x, 0, { mass: 2 + x }));
      const motor = { speed: 1000, maxForce: 3 };
      const first = lab.join({ type: 'revolute', a, anchor: ORIGIN, motor });
      const second = lab.join({ type: 'revolute', a: b, anchor: at(3, 0) });
      const gear = lab.join({ type: 'gear', a, b, ratio });
      lab.run(5);
      const gain = 3 / (1 + 2.5 * ratio ** 2);
      close(a.spin, 5 * gain, 0.005, 'spin');
      close(gear.torque, gain - 3, 0.01, 'torque');
      near(second.position, -ratio * first.position, 0.005, 'turn');
    },
    SPACE,
  );
}

inEveryLab('a double pendulum gains no energy', (lab) => {
  const rods = [0.5, 1.5].map((x) => lab.add(box(1, 0.1), x, 0, { mass: 1 }));
  lab.join({ type: 'revolute', a: rods[0], anchor: ORIGIN });
  lab.join({ type: 'revolute', a: rods[0], b: rods[1], anchor: at(1, 0) });
  const most = lab.peak(10, () => sum(rods, (rod) => rod.energy));
  atMost(most, 0.01 * 2 * G, 'energy');
});

for (const type of ['revolute', 'weld']) {
  inEveryLab(`a ${type} joint breaks only past its breakForce`, (lab) => {
    const [strong, weak] = [1.1, 0.9].map((share, i) => {
      const [anchor, breakForce] = [at(3 * i, 1), share * 4 * G];
      return lab.join({ type, a: lab.add(box(1, 1), 3 * i, 0, { mass: 4 }), anchor, breakForce });
    });
    lab.run(1);
    assert.deepEqual([strong.joint.removed, weak.joint.removed], [false, true]);
  });
}
