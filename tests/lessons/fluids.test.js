import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { capsule, tiles } from 'carom';
import { close, G, lesson, within } from './units.js';

const buoyancy = (body) => body.forces().find(({ kind }) => kind === 'field');

describe('fluids', () => {
  lesson('a crate of density 0.4 floats 40% under, and sleeps until the water goes', {}, (b) => {
    const water = b.water();
    const crate = b.ball(0, 1, { shape: b.box(2, 1), density: 0.4 });
    b.run(30);
    close(b.si(crate.position).y, 0.1, 1e-3);
    assert.equal(crate.awake, false);
    water.position = b.at(0, -6);
    b.run(30);
    close(b.si(crate.position).y, -0.9, 1e-3);
  });

  lesson('a concave hull floats by its true outline', {}, (b) => {
    b.water();
    const outline = [
      [-2, 0],
      [-1, 0],
      [-1, 0.8],
      [1, 0.8],
      [1, 0],
      [2, 0],
      [2, 1],
      [-2, 1],
    ];
    const catamaran = b.ball(0, 0, { shape: b.polygon(outline), mass: 1 });
    b.run(30);
    close(b.si(catamaran.position).y, -0.5, 1e-3);
    close(catamaran.angle, 0, 1e-3);
  });

  lesson('a plank that is set on end falls flat', {}, (b) => {
    b.water();
    const plank = b.ball(0, 0, { shape: b.box(0.2, 2), density: 0.5, angle: 0.01 });
    b.run(30);
    close(Math.cos(plank.angle), 0, 1e-3);
    assert.equal(plank.awake, false);
  });

  lesson('the buoyancy of a circle is that of its segment, at the centroid', {}, (b) => {
    b.water({ density: 3 });
    for (let y = -0.95; y < 0.9; y += 0.07) {
      const ball = b.ball(0, y, { shape: b.circle(1), angle: y });
      const half = Math.acos(y);
      const area = half - Math.sin(2 * half) / 2;
      const { force, point } = buoyancy(ball);
      close(b.si(force).y / (3 * G), area, 2e-4, 'the area');
      close(b.si(point).y, y - (2 * Math.sin(half) ** 3) / (3 * area), 2e-4, 'the centroid');
      close(b.si(point).x, 0, 1e-5);
      ball.remove();
    }
  });

  lesson('rounded shapes displace their own area, and sensors none', {}, (b) => {
    b.water();
    const shapes = [
      capsule(b.metre, 0.3 * b.metre),
      b.box(1, 0.6, { cornerRadius: 0.2 * b.metre }),
      [b.circle(0.3), b.circle(0.9, { sensor: true })],
    ];
    for (const [i, shape] of shapes.entries()) {
      const body = b.ball(3 * i, -3, { shape, angle: 0.7 });
      within(b.size(buoyancy(body).force), body.mass * G, 2e-5);
    }
  });

  lesson('an area may be round, concave or a tile map', {}, (b) => {
    const crate = b.ball(0, 0, { shape: b.box(4, 4) });
    const water = b.water({ position: b.at(-1, 1) });
    const areas = [
      [b.circle(1), Math.PI],
      [
        b.polygon([
          [0, 0],
          [9, 0],
          [9, -1],
          [1, -1],
          [1, -9],
          [0, -9],
        ]),
        5,
      ],
      [tiles(['# ', '##'], b.metre), 3],
    ];
    for (const [area, size] of areas) {
      water.area = area;
      within(b.size(buoyancy(crate).force), size * G, 2e-5);
    }
  });

  lesson('a body of its density takes up the flow at the rate of its drag', {}, (b) => {
    b.water({ drag: 2, flow: b.at(1, 0) });
    const body = b.ball(0, -3, { shape: b.box(1, 0.5), angularVelocity: 3 });
    b.run(1);
    within(b.si(body.velocity).x, 1 - Math.exp(-2), 1e-3);
    within(body.angularVelocity, 3 * Math.exp(-2), 1e-3);
  });

  lesson('a stone on a rope weighs less by the water that it displaces', {}, (b) => {
    b.water({ drag: 5 });
    const stone = b.ball(0, -2, { shape: b.box(1, 1), density: 2.5 });
    const ends = { anchorA: stone.position, anchorB: b.at(0, 1) };
    const rope = b.world.addJoint({ type: 'distance', a: stone, ...ends });
    b.run(0.3);
    within(b.size(rope.force), 1.5 * G, 1e-3);
  });

  lesson('a beach ball and a heap of crates all come to rest', {}, (b) => {
    b.water();
    b.ball(-9, -3, { shape: b.circle(0.3), density: 0.005 });
    for (let i = 0; i < 12; i++) b.ball(i % 4, i / 3, { shape: b.box(0.9, 0.4), density: 0.3 });
    b.run(60);
    assert.equal(b.world.stats.awake, 0);
  });

  for (const density of [0.02, 0.005, 0.001, 0.0002]) {
    lesson(`a wafer of density ${density} settles at its draught, and sleeps`, {}, (b) => {
      b.water();
      const wafer = b.ball(0, 1, { shape: b.box(0.1, 0.01), density, angle: 0.2 });
      b.run(40);
      // It falls 0.1 mm or so in a sub-step, which is more than the lighter ones' draught.
      b.run(1, () => close(b.si(wafer.position).y, 0.005 - 0.01 * density, 1e-5));
      assert.equal(wafer.awake, false);
    });
  }

  lesson('a very light float takes up the flow as soon as a heavy one', {}, (b) => {
    b.water({ flow: b.at(1, 0) });
    const floats = [0.5, 0.001].map((density, i) =>
      b.ball(-i, 0.005 - 0.01 * density, { shape: b.box(0.1, 0.01), density }),
    );
    b.run(1);
    for (const { velocity } of floats) within(b.si(velocity).x, 1 - Math.exp(-1), 0.02);
  });

  lesson('a light character floats, and a heavy one wades', {}, (b) => {
    b.floor({ position: b.at(0, -3.5) });
    b.water({ drag: 3 });
    const [light, heavy] = [0.5, 1.2].map((mass, i) =>
      b.world.addCharacter({
        position: b.at(3 * i, -2),
        outline: 'box',
        width: b.metre / 2,
        height: 2 * b.metre,
        mass,
      }),
    );
    b.run(1);
    b.run(12, () => assert.ok(heavy.ground));
    close(b.si(light.body.position).y, 0, 1e-3);
    close(b.size(light.velocity), 0, 1e-3);
    const normal = heavy.body.forces().find(({ kind }) => kind === 'normal');
    within(b.si(normal.force).y, 0.2 * G, 1e-3);
  });
});
