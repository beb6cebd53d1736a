// Characters and queries at every size, and characters in numbers.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, chain, circle, polygon, tiles, World } from 'carom';
import { at, near, run, space } from '../api/support.js';

const SIZES = [0.01 / 1.8, 0.06, 10 / 1.8];

/** A run over stairs, slopes, a one-way shelf and a lift, to a crate. Gives the feet, in sizes. */
function course(size, outline, sameGravity) {
  const pace = sameGravity ? Math.sqrt(size) : size;
  const gravity = at(0, sameGravity ? -9.81 : -9.81 * size);
  const world = new World({ timeStep: size / pace / 60, gravity });
  const to = (x, y) => at(size * x, size * y);
  const add = (x, y, shape, more) =>
    world.addBody({ type: 'static', position: to(x, y), shape, ...more });
  const slab = (x, y, width, height, more) => add(x, y, box(size * width, size * height), more);
  add(-2, 0, tiles(['#='.repeat(20)], size, { legend: { '=': box(1, 1) } }));
  for (const i of [1, 2, 3]) slab(2 + i / 2, 0.1 * i, 0.5, 0.2 * i);
  add(3.75, 0, polygon([to(0, 0), to(2, 0), to(0, 0.6)]));
  add(7, 0, chain([to(0, 0), to(1, 0.9), to(2, 1), to(3, 0)]));
  slab(14.5, 1, 3, 0.1, { oneWay: at(0, 1) });
  slab(17, -0.7, 2, 1, { type: 'kinematic', velocity: at(0, 0.1 * pace) });
  slab(26, 2, 1, 4);
  // How hard it pushes is an acceleration, which only twins under one gravity share.
  if (sameGravity) slab(22, 0.5, 1, 1, { type: 'dynamic', fixedRotation: true });
  const [width, height] = [0.6 * size, 1.8 * size];
  const hero = world.addCharacter({ position: to(0, 1.2), width, height, outline });
  const path = [];
  run(world, 560, (i) => {
    path.push(at(hero.position.x / size, hero.position.y / size - 0.9));
    hero.velocity = at(3.1 * pace, hero.velocity.y);
    if (i === 235) hero.jump(5.5 * pace);
  });
  world.dispose();
  return path;
}

for (const outline of ['capsule', 'box']) {
  for (const sameGravity of [true, false]) {
    const how = sameGravity ? 'under one gravity' : 'with gravity scaled';
    it(`a ${outline} of 1 cm to 10 m moves as its twin does, ${how}`, () => {
      const twin = course(1, outline, sameGravity);
      near(twin[290].y, 1.05, 1e-3);
      near(twin.at(-1), at(sameGravity ? 24.2 : 25.2, 0), 0.02);
      for (const size of SIZES) {
        for (const [i, feet] of course(size, outline, sameGravity).entries()) {
          near(feet, twin[i], feet.x < 21 ? 2e-3 : 0.02);
        }
      }
    });
  }
}

it('queries tell a ledge from a seam alike at every size', () => {
  for (const size of [1e-2, 1, 10]) {
    const world = space();
    const to = (x, y) => at(size * x, size * y);
    const ledge = 0.004;
    const shape = [0, 0, ledge].map((top, x) => box(size, size, { offset: to(x, top - 0.5) }));
    world.addBody({ type: 'static', shape });
    near(world.castRay(to(-0.5, 1), to(1.5, -1)).normal, at(0, 1));
    near(world.castRay(to(0, 0.75 * ledge), to(2, 0.75 * ledge)).normal, at(-1, 0));
    const hit = world.castShape(box(size, size), to(0, 0.5), to(2, 0.5));
    near(hit.normal, at(-1, 0));
    near(hit.fraction, 0.5, 1e-3);
    assert.equal(world.castShape(circle(size / 2), to(0, 0.5), to(1, 0.5)), null);
  }
});

it('a crowd that presses towards one point packs, keeps apart, and can leave again', () => {
  const world = space();
  const crowd = Array.from({ length: 60 }, (_, i) => {
    const position = at(1.5 * ((i % 10) - 4.5), 2.5 * (Math.floor(i / 10) - 2.5));
    return world.addCharacter({ position, width: 0.6, height: 1.2 });
  });
  const distanceOf = ({ position }) => Math.hypot(position.x, position.y);
  const press = (speed, steps) =>
    run(world, steps, () => {
      for (const each of crowd) {
        const rate = -speed / Math.max(distanceOf(each), 0.1);
        each.velocity = at(rate * each.position.x, rate * each.position.y);
      }
    });
  press(3, 240);
  assert.ok(Math.max(...crowd.map(distanceOf)) < 5);
  assert.ok(Math.max(...world.contacts().map(({ depth }) => depth)) < 0.04);
  press(-3, 120);
  assert.ok(Math.min(...crowd.map(distanceOf)) > 4);
});

for (const outline of ['capsule', 'box']) {
  it(`a ${outline} creeps, climbs and jumps 100 km away as it does at the origin`, () => {
    const [home, ...away] = [at(0, 0), at(1e4, 0), at(-1e5, 0), at(1e5, 1e5)].map((origin) => {
      const world = new World();
      const to = (x, y) => at(origin.x + x, origin.y + y);
      const ramp = polygon([at(1, 0), at(3, 0), at(3, 0.5)]);
      const shape = [box(40, 1, { offset: at(0, -0.5) }), ramp, box(4, 1.5, { offset: at(5, 0) })];
      world.addBody({ type: 'static', position: origin, shape });
      const hero = world.addCharacter({ position: to(0, 1), width: 0.6, height: 1.8, outline });
      const path = [];
      run(world, 1200, (i) => {
        hero.velocity = at(0.2, hero.velocity.y);
        if (i === 100) hero.jump(0.5);
        path.push(at(hero.position.x - origin.x, hero.position.y - origin.y));
      });
      return path;
    });
    near(home.at(-1), at(4, 1.65), 0.01);
    for (const path of away) for (const [i, point] of path.entries()) near(point, home[i], 0.01);
  });
}
