// A machine is rigid at any size and in any company. Only a net is soft.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { seededRandom } from '../../bench/sim.js';
import { arc, box, circle } from '../../web/index.js';
import { at, atMost, close, G, Lab, near, range, SETTINGS, SPACE, sum, TAU } from './lab.js';

const GHOST = { group: -1 };
const size = ({ x, y }) => Math.hypot(x, y);

/** A lab in which many bodies tumble in a drum, far from everything else. */
function busyLab(options) {
  const lab = new Lab(SETTINGS[0], options);
  const walls = [7, -7].flatMap((d) => [
    box(14, 0.5, { offset: at(0, d) }),
    box(0.5, 14, { offset: at(d, 0) }),
  ]);
  lab.add(walls, 500, 0, { type: 'kinematic', angularVelocity: 0.4 });
  for (const i of range(225)) {
    const shape = i % 2 ? circle(0.25) : box(0.5, 0.5);
    lab.add(shape, 496 + 0.55 * (i % 15), 0.55 * Math.floor(i / 15) - 4);
  }
  return lab;
}

/** Links of 0.25 m from the anchor on, and then the load, which it returns with the first joint. */
function rope(lab, anchor, way, links, mass) {
  const along = (count) => at(anchor.x + 0.25 * count * way.x, anchor.y + 0.25 * count * way.y);
  const angle = Math.atan2(way.y, way.x);
  const joints = [];
  let last;
  for (const i of range(links + 1)) {
    const { x, y } = along(Math.min(i + 0.5, links));
    const a =
      i < links
        ? lab.add(box(0.25, 0.05), x, y, { ...GHOST, angle, mass: 0.1 })
        : lab.add(circle(0.3), x, y, { ...GHOST, mass });
    joints.push(lab.join({ type: 'revolute', a, b: last, anchor: along(i) }));
    last = a;
  }
  return { load: last, top: joints[0] };
}

for (const bays of [4, 16, 100]) {
  it(`a truss of ${bays} bays does not sag, and its chords bear what statics says`, () => {
    const lab = busyLab({ sleep: false });
    const pins = range(2 * bays + 1).map((i) =>
      lab.add(circle(0.1), i, 2 * (i % 2), { mass: 50, fixedRotation: true }),
    );
    lab.join({ type: 'revolute', a: pins[0], anchor: at(0, 0) });
    lab.join({ type: 'prismatic', a: pins.at(-1), anchor: at(2 * bays, 0), axis: at(1, 0) });
    // w L² / 8, over the depth.
    const chord = (50 * G * (2 * bays) ** 2) / 16;
    const rods = pins.flatMap((a, i) =>
      pins.slice(i + 1, i + 3).map((b) => {
        const ends = { anchorA: at(a.x, a.y), anchorB: at(b.x, b.y) };
        return lab.join({ type: 'distance', a, b, ...ends, breakForce: 1.5 * chord });
      }),
    );
    atMost(
      lab.peak(1, () => -pins[bays].y),
      1e-4 * bays,
      'sag',
    );
    close(Math.max(...rods.map(({ force }) => size(force))), chord, 0.02, 'the greatest force');
  });
}

it('a hub of 300 welds lands as one body', () => {
  const lab = new Lab(SETTINGS[0]);
  lab.floor();
  const hub = lab.add(circle(2), 0, 3.5);
  const parts = range(300).map((i) => {
    const [angle, radius] = [2.4 * i, 2.2 + ((0.37 * i) % 1)];
    const anchor = at(radius * Math.cos(angle), 3.5 + radius * Math.sin(angle));
    const part = lab.add(box(0.3, 0.3), anchor.x, anchor.y, GHOST);
    lab.join({ type: 'weld', a: hub, b: part, anchor });
    return { part, radius };
  });
  const fastest = lab.peak(2, () => Math.max(...parts.map(({ part }) => part.speed)));
  atMost(fastest, 5, 'speed');
  for (const { part, radius } of parts)
    near(Math.hypot(part.x - hub.x, part.y - hub.y), radius, 0.005);
});

for (const count of [30, 70, 150]) {
  it(`an unpowered wheel under ${count} poured bodies gains no energy`, () => {
    const lab = new Lab(SETTINGS[0]);
    lab.floor();
    for (const x of [-5, 5]) lab.fixed(box(1, 20), x, 10);
    const hub = lab.add(circle(0.3), 0, 2.5);
    lab.join({ type: 'revolute', a: hub, anchor: at(0, 2.5) });
    for (const angle of range(8).map((i) => (TAU * i) / 8)) {
      const out = (way) => at(way * Math.cos(angle), 2.5 + way * Math.sin(angle));
      const paddle = lab.add(box(1.6, 0.2), out(1.1).x, out(1.1).y, { angle });
      lab.join({ type: 'weld', a: hub, b: paddle, anchor: out(0.3) });
    }
    for (const i of range(count)) {
      lab.add(i % 2 ? circle(0.25) : box(0.5, 0.5), 0.52 * (i % 16) - 3.9, 5 + 0.52 * (i >> 4));
    }
    const energy = () => lab.world.energy.total;
    const first = energy();
    atMost(lab.peak(5, energy), 1.001 * first, 'energy');
  });
}

it('a rope of 40 links under 70 kg keeps its length, and pulls with the weight', () => {
  const lab = busyLab();
  const { load, top } = rope(lab, at(0, 0), at(0, -1), 40, 70);
  lab.run(0.4, () => near(load.y, -10, 0.001, 'length'));
  close(top.force.y, 74 * G, 0.001, 'force');
});

it('like ropes swing alike, and none stretches', () => {
  const lab = busyLab();
  const loads = range(6).map((i) => rope(lab, at(16 * i, 0), at(1, 0), 20, 70).load);
  lab.run(2, () => {
    for (const [i, { x, y }] of loads.entries()) {
      atMost(Math.hypot(x - 16 * i, y), 5.01, 'length');
      near(y, loads[0].y, 0.02, 'height');
    }
  });
});

it('a double pendulum keeps its energy', () => {
  const lab = busyLab();
  const [a, b] = [1, 2].map((x) => lab.add(circle(0.05), x, 0, { mass: 1 }));
  lab.join({ type: 'revolute', a, anchor: at(0, 0) });
  lab.join({ type: 'revolute', a: b, b: a, anchor: at(1, 0) });
  lab.run(20);
  near(a.energy + b.energy, 0, 0.02 * 3 * G, 'energy');
});

it('thirty balls each keep their energy in a loop', () => {
  const lab = busyLab();
  const balls = range(30).map((i) => {
    lab.fixed(arc(1, 0, TAU), 3 * i, 1, { friction: 0 });
    return lab.add(circle(0.1), 3 * i, 0.1, { velocity: at(7.2, 0), friction: 0 });
  });
  const first = balls[0].energy;
  lab.run(5);
  for (const ball of balls) close(ball.energy, first, 0.02, 'energy');
});

it('a crooked tower of toy blocks stands', () => {
  const lab = busyLab({ sleep: false });
  lab.floor();
  const blocks = range(12).map((i) =>
    lab.add(box(0.1, 0.1), 0.005 * Math.sin(2.4 * i), 0.05 + 0.1 * i),
  );
  lab.run(10);
  near(blocks.at(-1).y, 1.15, 0.001, 'height');
});

for (const [type, side, load] of [
  ['revolute', 24, 1],
  ['revolute', 16, 100],
  ['distance', 16, 30],
]) {
  it(`a net of ${side} by ${side} ${type} joints under a load of ${load} gains no energy`, () => {
    const lab = new Lab(SETTINGS[0]);
    const knots = range(side * side).map((i) =>
      lab.add(circle(0.2), 0.5 * (i % side), -0.5 * Math.floor(i / side), {
        ...GHOST,
        mass: i === side * side - 1 ? load : 1,
      }),
    );
    const tie = (a, b) => {
      const middle = at((a.x + b.x) / 2, (a.y + b.y) / 2);
      const ends = { anchorA: at(a.x, a.y), anchorB: at(b.x, b.y) };
      lab.join({ type, a, b, ...(type === 'distance' ? ends : { anchor: middle }) });
    };
    for (const [i, knot] of knots.entries()) {
      if (i % side) tie(knot, knots[i - 1]);
      if (i >= side) tie(knot, knots[i - side]);
    }
    lab.join({ type: 'revolute', a: knots[0], anchor: at(0, 0) });
    const energy = () => sum(knots, (knot) => knot.energy);
    const first = energy();
    atMost(lab.peak(6, energy), first + 0.001 * Math.abs(first), 'energy');
    assert.ok(knots.every(({ x, y }) => Math.hypot(x, y) < 1.5 * side));
  });
}

for (const breakForce of [undefined, 1e9]) {
  it(`a taut ${breakForce ? 'breakable' : 'plain'} bridge takes no more energy than blows on a plank give`, () => {
    const lab = new Lab(SETTINGS[1], SPACE);
    const planks = range(8).map((i) => lab.add(box(0.2, 0.05), 0.2 * i + 0.1, 0, { mass: 0.01 }));
    for (const i of range(9)) {
      const [a, b] = [planks[Math.min(i, 7)], i % 8 ? planks[i - 1] : undefined];
      lab.join({
        type: 'revolute',
        a,
        b,
        anchor: at(0.2 * i, 0),
        ...(breakForce && { breakForce }),
      });
    }
    const energy = () => sum(planks, (plank) => plank.kinetic);
    for (const i of range(60)) {
      const { body } = planks[(3 * i) % 8];
      body.applyImpulse(at(0, -0.02), at(body.x + 0.08 * Math.sin(i), body.y));
      const given = energy();
      lab.run(1 / 30, () => atMost(energy(), 1.01 * given, `energy after blow ${i}`));
    }
  });
}

for (const sink of [0.2, 0.3, 0.4]) {
  it(`joints that are ${sink} m open close, where the ground is in their light links' way`, () => {
    const lab = new Lab(SETTINGS[0]);
    lab.floor();
    // With so many legs, its contacts have lanes.
    const deck = lab.add(box(6, 0.2), 0, 0.4, GHOST);
    const legs = range(20).map((i) => lab.add(box(0.05, 0.3), 0.3 * i - 2.85, 0.15, GHOST));
    const joints = legs.map((b) => lab.join({ type: 'weld', a: deck, b, anchor: at(b.x, 0.3) }));
    lab.run(0.1);
    deck.set({ position: at(0, 0.5 - sink) });
    lab.run(0.1);
    for (const { anchorA: a, anchorB: b } of joints.map(({ joint }) => joint))
      atMost(Math.hypot(a.x - b.x, a.y - b.y), 0.001, 'the gap');
    for (const leg of legs) near(leg.y, 0.15, 0.01, 'the height of a leg');
  });
}

for (const load of [100, 1000]) {
  it(`the links of a net do not thrash under a load of ${load}`, () => {
    const lab = new Lab(SETTINGS[0]);
    const links = range(144).map((i) =>
      lab.add(box(0.4, 0.1), 0.5 * (i % 12), -0.5 * Math.floor(i / 12), {
        ...GHOST,
        mass: i === 143 ? load : 1,
      }),
    );
    for (const [i, b] of links.entries()) {
      for (const a of [i % 12 && links[i - 1], links[i - 12]].filter(Boolean))
        lab.join({ type: 'revolute', a, b, anchor: at((a.x + b.x) / 2, (a.y + b.y) / 2) });
    }
    lab.join({ type: 'revolute', a: links[0], anchor: at(0, 0) });
    lab.run(4);
    atMost(
      lab.peak(1, () => Math.max(...links.map(({ spin }) => Math.abs(spin)))),
      4,
      'spin',
    );
  });
}

it('taut breakable bridges of any length store no stress that later feeds them', () => {
  for (const bridge of range(150)) {
    const random = seededRandom(bridge + 1);
    const lab = new Lab(SETTINGS[Number(random() < 0.5)], SPACE);
    const [count, size, blow] = [Math.round(random(3, 20)), random(0.1, 1), random(0.01, 0.2)];
    const planks = range(count).map((i) =>
      lab.add(box(size, size / 5), size * (i + 0.5), 0, { mass: 0.01 }),
    );
    for (const i of range(count + 1)) {
      const [a, b] = [planks[Math.min(i, count - 1)], i % count ? planks[i - 1] : undefined];
      lab.join({ type: 'revolute', a, b, anchor: at(size * i, 0), breakForce: 1e9 });
    }
    const energy = () => sum(planks, (plank) => plank.kinetic);
    for (const _ of range(60)) {
      const { body } = planks[Math.floor(random(0, count))];
      body.applyImpulse(at(0, -blow), at(body.x + size * random(-0.4, 0.4), body.y));
      const given = energy();
      lab.run(1 / lab.rate, () => atMost(energy(), 1.01 * given, `bridge ${bridge}`));
    }
    lab.world.dispose();
  }
});
