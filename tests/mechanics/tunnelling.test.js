// Fast bodies meet what lies in their way, and only that.
import assert from 'node:assert/strict';
import { box, capsule, chain, circle } from '../../web/index.js';
import { at, atMost, inEveryLab, near, SPACE, smooth } from './lab.js';

const inSpace = (name, test) => inEveryLab(name, test, SPACE);

// Each lies within 0.1 m of its centre.
const SHOTS = {
  ball: [circle(0.02)],
  box: [box(0.1, 0.1), { angle: 0.3 }],
  'spinning needle': [capsule(0.17, 0.01), { angularVelocity: 40 }],
};

/** Fires each shot at each speed, to reach the origin after about 0.1 s. */
function volley(lab, y, options, watch) {
  for (const [name, [shape, own]] of Object.entries(SHOTS)) {
    for (const speed of [8, 47, 150, 900]) {
      const firing = { mass: 0.01, velocity: at(speed, 0), ...own, ...options };
      const shot = lab.add(shape, -0.107 * speed, y, firing);
      watch(shot, speed, `${name} at ${speed} m/s`);
      shot.body.remove();
    }
  }
}

const WALLS = {
  'a static wall': [box(0.02, 200), { type: 'static' }],
  'a line': [chain([at(0, -100), at(0, 0), at(0, 100)]), { type: 'static' }],
  'an oncoming kinematic wall': [box(0.02, 200), { type: 'kinematic', velocity: at(-30, 0) }],
  'a free wall': [box(0.05, 200), { mass: 50 }],
  'a sleeping wall': [box(0.05, 200), { mass: 50 }, { awake: false }],
  'an oncoming free wall': [box(0.05, 200), { mass: 50, velocity: at(-30, 0) }],
};

for (const [name, [shape, options, state]] of Object.entries(WALLS)) {
  for (const restitution of [0, 0.8]) {
    inSpace(`no shot passes ${name}, with e = ${restitution}`, (lab) => {
      volley(lab, 0, { restitution }, (shot, _, what) => {
        const wall = lab.add(shape, 0, 0, options);
        wall.set(state ?? {});
        lab.run(0.3, () => atMost(shot.x - wall.x, 0, what));
        wall.body.remove();
      });
    });
  }
}

inSpace('two shots meet where their paths cross, unless one is late', (lab) => {
  for (const late of [0, 0.3]) {
    const a = lab.add(circle(0.1), -10.7, 0, { velocity: at(100, 0), ...smooth(1) });
    const b = lab.add(circle(0.1), 0, -10.7 - late, { velocity: at(0, 100), ...smooth(1) });
    lab.run(0.3);
    near(a.vy, late ? 0 : 100, 0.5);
    near(b.vx, late ? 0 : 100, 0.5);
    for (const { body } of [a, b]) body.remove();
  }
});

inSpace('a shot does not drive a light plate through the wall behind it', (lab) => {
  lab.fixed(box(0.02, 200), 0.5, 0);
  volley(lab, 0, { mass: 1 }, (shot, _, what) => {
    const plate = lab.add(box(0.1, 2), 0, 0, { mass: 0.5 });
    lab.run(0.3, () => atMost(Math.max(shot.x, plate.x), 0.5, what));
    plate.body.remove();
  });
});

inSpace('a thin sensor sees each shot enter and leave once, and does not slow it', (lab) => {
  const gate = lab.fixed(box(0.01, 2), 0, 0, { sensor: true });
  const log = [];
  for (const name of ['enter', 'leave']) gate.body.on(name, () => log.push(name));
  volley(lab, 0, {}, (shot, speed, what) => {
    lab.run(0.3);
    assert.deepEqual(log.splice(0), ['enter', 'leave'], what);
    near(shot.vx, speed, 1e-5 * speed, what);
  });
});

for (const [name, options] of Object.entries({
  static: { type: 'static' },
  dynamic: {},
  sensor: { type: 'static', sensor: true },
})) {
  inSpace(`a shot that clears a ${name} corner or ball by 1 cm flies on untouched`, (lab) => {
    lab.add(box(1, 1), 0, -Math.SQRT1_2, { angle: Math.PI / 4, ...options });
    lab.add(circle(0.5), 2, -0.5, options);
    for (const event of ['hit', 'enter']) lab.world.on(event, () => assert.fail(event));
    for (const [shape, height] of [
      [circle(0.05), 0.06],
      [box(0.2, 0.2), 0.11],
    ]) {
      for (const speed of [8, 47, 150, 900]) {
        const shot = lab.add(shape, -0.107 * speed, height, { velocity: at(speed, 0) });
        lab.run(0.5);
        near(shot.vx, speed, 1e-5 * speed);
        near(shot.vy, 0, 1e-5 * speed);
        shot.body.remove();
      }
    }
  });
}
