import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { arc, box, capsule, chain, circle, World } from 'carom';
import { smoothPoints } from '../../web/canvas/curves.js';
import { at, record, ring, run, space } from '../api/support.js';
import { everywhere, G, near, range, TAU } from './rig.js';

const { PI, sin, cos, sqrt, hypot } = Math;

/** A track of that radius about the origin, between two angles. */
const TRACKS = {
  arc: (rig, radius, from, to) => arc(radius * rig.unit, from * rig.hand, to * rig.hand),
  'smooth chain': (rig, radius, from, to) => {
    const angles = range(49, (i) => from + ((to - from) * i) / 48);
    const points = angles.map((angle) => rig.at(radius * cos(angle), radius * sin(angle)));
    return chain(points, { smooth: true, loop: to - from === TAU });
  },
};

for (const [name, track] of Object.entries(TRACKS)) {
  describe(`a ball in a true ${name}`, () => {
    /** Whether it stays on the track all round, with the energy of a fall from that many radii. */
    function loops(rig, size, height, friction) {
      const radius = 0.1 * size;
      rig.fixed(track(rig, size + radius, 0, TAU), { friction });
      const speed = sqrt((2 * G * height * size) / (friction ? 1.5 : 1));
      const ball = rig.ball(0, -size, radius, {
        friction,
        velocity: rig.at(speed, 0),
        angularVelocity: friction ? (-rig.hand * speed) / radius : 0,
      });
      let stays = true;
      rig.run(2 * sqrt(size), () => {
        const { x, y } = rig.read(ball);
        stays = hypot(x, y) > 0.9997 * size;
        return !stays || (x < -0.7 * size && y > 0);
      });
      return stays && ball.x < 0;
    }

    for (const size of [0.1, 1, 8]) {
      everywhere(`needs 2.5 radii for a loop of ${size} m`, (make) => {
        assert.ok(loops(make(), size, 2.5 * 1.01, 0));
        assert.ok(!loops(make(), size, 2.5 * 0.99, 0));
      });

      everywhere(`needs 2.75 radii to roll round a loop of ${size} m`, (make) => {
        assert.ok(loops(make(), size, 2.75 * 1.01, 100));
        assert.ok(!loops(make(), size, 2.75 * 0.99, 100));
      });
    }

    for (const [size, radius, restitution] of [
      [0.1, 0.01, 0],
      [1, 0.02, 0],
      [1, 0.3, 0.8],
    ]) {
      everywhere(`of ${radius} m keeps its height in a half-pipe of ${size} m`, (make) => {
        const rig = make();
        rig.fixed(track(rig, size + radius, PI, TAU), { friction: 0 });
        const ball = rig.ball(-size * sin(1.4), -size * cos(1.4), radius, { restitution });
        const log = record(ball, 'begin', 'end');
        assert.equal(rig.crossings(11.4 * sqrt(size), () => ball.x).length, 10);
        near((rig.energy(ball) / G + size) / (size * (1 - cos(1.4))), 1, 0.01);
        assert.equal(log.length, 1);
      });
    }

    everywhere('leaves the outside where the normal force is spent', (make) => {
      const rig = make();
      rig.fixed(track(rig, 0.9, 0, PI), { friction: 0 });
      const ball = rig.ball(sin(0.1), cos(0.1), 0.1);
      rig.run(2);
      near(rig.read(ball.velocity).x, sqrt(G) * ((2 / 3) * cos(0.1)) ** 1.5, 0.01);
    });
  });
}

describe('a curve', () => {
  for (const width of [0.03, 0.2]) {
    everywhere(`lets a block of ${width} m slide with no loss`, (make) => {
      const rig = make();
      rig.fixed(TRACKS.arc(rig, 1, PI, TAU), { friction: 0 });
      const reach = sqrt(1 - width ** 2 / 4) - width / 4;
      const block = rig.world.addBody({
        position: rig.at(-reach * sin(1.2), -reach * cos(1.2)),
        angle: -1.2 * rig.hand,
        shape: box(width * rig.unit, (width / 2) * rig.unit),
        mass: 1,
      });
      rig.run(2.2);
      near((rig.energy(block) / G + reach) / (reach * (1 - cos(1.2))), 1, 0.01);
    });
  }

  everywhere('takes a ball from a flat floor and launches it along its tangent', (make) => {
    const rig = make(0);
    const { unit } = rig;
    rig.fixed(box(4 * unit, unit), { position: rig.at(-2, -1.5), friction: 0 });
    rig.fixed(TRACKS.arc(rig, 1, -PI / 2, 0), { friction: 0 });
    const ball = rig.ball(-1, -0.95, 0.05, { velocity: rig.at(5, 0) });
    rig.run(0.7);
    near(rig.read(ball.velocity), at(0, 5), 0.03);
  });

  everywhere('passes a ball on to another that meets it flush', (make) => {
    const rig = make();
    const wide = { ...TRACKS.arc(rig, 2, 1.5 * PI, TAU), offset: rig.at(0, 1) };
    rig.fixed([TRACKS.arc(rig, 1, PI, 1.5 * PI), wide], { friction: 0 });
    const ball = rig.ball(-0.95 * sin(1.2), -0.95 * cos(1.2), 0.05);
    assert.equal(rig.crossings(13, () => ball.x).length, 10);
    near((rig.energy(ball) / G + 0.95) / (0.95 * (1 - cos(1.2))), 1, 0.01);
  });

  everywhere('keeps in a rider of any speed', (make) => {
    for (const speed of [60, 95, 120, 200, 300, 900]) {
      const rig = make(0);
      rig.fixed(TRACKS.arc(rig, 1.02, 0, TAU), { friction: 0 });
      const ball = rig.ball(0, -1, 0.02, { velocity: rig.at(speed, 0) });
      rig.run(0.5, () => assert.ok(hypot(ball.x, ball.y) < 1.015 * rig.unit, `at ${speed} m/s`));
    }
  });

  everywhere('on a free cart keeps momentum and energy', (make) => {
    const rig = make();
    const shape = TRACKS.arc(rig, 1.1, PI, TAU);
    const cart = rig.world.addBody({ shape, mass: 3, friction: 0 });
    rig.world.addJoint({ type: 'prismatic', a: cart, anchor: at(0, 0), axis: at(1, 0) });
    const ball = rig.ball(-sin(1), -cos(1), 0.1);
    const start = rig.energy(ball);
    rig.run(3, () => near((3 * cart.velocity.x + ball.velocity.x) / rig.unit, 0, 1e-3));
    near(rig.energy(ball) + rig.energy(cart), start, 0.03);
  });

  it('bounces a ball by its true normal, on both sides', () => {
    for (const aside of range(12, (i) => 0.07 * i)) {
      for (const [reach, start] of [
        [1.1, 2],
        [0.9, 0],
      ]) {
        const world = space();
        world.addBody({ type: 'static', shape: arc(1, -1.5, 1.5), friction: 0 });
        const velocity = at(start ? -20 : 20, 0);
        const position = at(start, aside);
        const ball = world.addBody({ position, velocity, shape: circle(0.1), restitution: 1 });
        while (ball.velocity.x === velocity.x && world.time < 1) world.step(1 / 240);
        const twice = 2 * Math.asin(aside / reach);
        near(ball.velocity, at(-velocity.x * cos(twice), -velocity.x * sin(twice)), 0.05);
        world.dispose();
      }
    }
  });

  it('holds a heap, a plank on its top, and a shot', () => {
    const world = new World();
    world.addBody({ type: 'static', shape: arc(3, 0, TAU) });
    const shapes = [circle(0.2), box(0.4, 0.3), capsule(0.3, 0.1)];
    const heap = range(24, (i) =>
      world.addBody({ position: at((i % 6) * 0.5 - 1.2, (i / 6) * 0.5 - 2), shape: shapes[i % 3] }),
    );
    heap[21].velocity = at(150, 90);
    world.addBody({ type: 'static', position: at(10, 0), shape: arc(3, 0, PI) });
    const plank = world.addBody({ position: at(10, 3.1), shape: box(2, 0.2) });
    run(world, 480, () => assert.ok(heap.every(({ x, y }) => hypot(x, y) < 3)));
    for (const { velocity } of heap) near(velocity, at(0, 0), 0.3);
    near(plank, at(10, 3.1), 1e-3);
    assert.ok(!plank.awake);
  });

  it('meets rays and casts where it truly is', () => {
    const world = space();
    world.addBody({
      type: 'static',
      position: at(1, 0),
      shape: arc(5, 3, 0, { offset: at(-1, 0) }),
    });
    for (const angle of range(60, (i) => 0.1 + 0.047 * i)) {
      const out = (reach) => at(reach * cos(angle), reach * sin(angle));
      for (const [from, to, side] of [
        [0, 9, -1],
        [9, 0, 1],
      ]) {
        const shapes = [circle(0.3), box(0.001, 0.001)];
        const casts = shapes.map((shape) => world.castShape(shape, out(from), out(to)));
        for (const hit of [world.castRay(out(from), out(to)), ...casts]) {
          near(hit.point, out(5), 1e-3);
          near(hit.normal, out(side), 1e-3);
        }
      }
    }
    assert.equal(world.castRay(at(0, 0), at(0, -9)), null);
  });

  it('is the spline that the view draws, with repeated points left out', () => {
    const points = [at(0, 0), at(3, 1), at(3, 1), at(4, 4), at(3.5, 4.2), at(-2, 2), at(0, 0)];
    for (const loop of [false, true]) {
      const world = space();
      world.addBody({ type: 'static', shape: chain(points, { smooth: true, loop }) });
      for (const point of smoothPoints({ points, loop })) {
        near(world.nearest(point, 1).distance, 0, 2e-3);
      }
    }
  });

  for (const outline of ['capsule', 'box']) {
    it(`carries a ${outline} character at its own speed`, () => {
      const world = new World();
      const points = range(30, (i) => at(2 * i - 4, 0.6 * sin(i)));
      world.addBody({ type: 'static', shape: chain(points, { smooth: true }) });
      const hero = world.addCharacter({ position: at(0, 2), width: 0.5, height: 1.8, outline });
      run(world, 40);
      run(world, 300, () => {
        const { x } = hero.body;
        assert.ok(hero.ground);
        hero.velocity = at(8, hero.velocity.y);
        world.step();
        near(hero.body.x - x, 8 / 60, 0.015);
        hero.velocity = at(0, hero.velocity.y);
      });
    });
  }

  it('goes through a scene, a saved world and a new geometry', () => {
    const world = new World();
    const shape = [arc(2, 3, 6), chain(ring(5, 4), { smooth: true, loop: true })];
    const track = world.addBody({ type: 'static', shape });
    world.addBody({ position: at(-1.5, -0.5), shape: circle(0.2) });
    run(world, 40);
    assert.deepEqual(World.fromJSON(world.toJSON()).toJSON().bodies[0], world.toJSON().bodies[0]);
    const copy = World.load(world.save());
    for (const each of [world, copy]) run(each, 20);
    assert.equal(copy.hash(), world.hash());
    track.shapes[0].geometry = arc(3, 3, 6);
    near(world.castRay(at(0, -2.5), at(0, -9)).point, at(0, -3));
  });

  it('refuses what has no length, and too many turns', () => {
    const world = space();
    const hash = world.hash();
    const refuses = (shape, error) => assert.throws(() => world.addBody({ shape }), error);
    refuses(arc(1, 2, 2), /no length/);
    refuses(arc(0, 0, 1), /radius/);
    refuses(arc(1, 0), /to is missing/);
    refuses(chain([at(1, 1), at(1, 1)], { smooth: true }), /length/);
    const zigzag = range(20000, (i) => at(i, 3 * (i % 2)));
    refuses(chain(zigzag, { smooth: true }), /too /);
    assert.equal(world.hash(), hash);
  });
});
