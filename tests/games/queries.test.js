// The user sees one shape, however many pieces it has; and what explode does.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, chain, circle, polygon, tiles } from 'carom';
import { addBall, addBox, at, near, outline, ring, run, space } from '../api/support.js';

function worldWith(shape, options) {
  const world = space();
  return { world, body: world.addBody({ type: 'static', shape, ...options }) };
}

// Its left side is flat, with a seam at every whole y; its cave is x 2 to 3, y -2 to -1.
const CAVE = tiles(['####', '## #', '#####', '####'], 1);

it('a ray at a seam hits the outer face, from any side', () => {
  const { world } = worldWith(CAVE);
  for (const y of [-1, -2, -3]) {
    for (const slope of [-2, -1, -0.3, 0, 0.3, 1, 2]) {
      const from = at(-1, y - slope);
      const to = at(9, y + 9 * slope);
      const hits = [world.castRay(from, to), ...world.castRayAll(from, to)];
      assert.equal(hits.length, 2);
      for (const { point, normal } of hits) {
        near(point, at(0, y));
        near(normal, at(-1, 0));
      }
    }
  }
});

it('no ray slips between the pieces of a polygon or the links of a loop', () => {
  const points = ring(200, 3);
  for (const shape of [polygon(points), chain(points, { loop: true })]) {
    const { world, body } = worldWith(shape, { position: at(31.7, -8.3), angle: 0.4 });
    for (const point of points) {
      const hit = world.castRay(body.toWorld(at(2 * point.x, 2 * point.y)), body.position);
      near(hit.fraction, 0.5);
      near(body.toLocal(at(body.x + 3 * hit.normal.x, body.y + 3 * hit.normal.y)), point, 0.06);
    }
  }
});

it('a ray passes over the solid that it starts in, and hits the next part of that shape', () => {
  const { world } = worldWith(CAVE);
  assert.equal(world.castRay(at(0.5, -0.5), at(0.5, -9)), null);
  for (const x of [0.5, 0.99, 2, 2.5]) {
    near(world.castRay(at(x, -1.5), at(9, -1.5)).point, at(3, -1.5));
    assert.equal(world.castRayAll(at(x, -1.5), at(9, -1.5)).length, 1);
  }
  assert.equal(world.castShape(circle(0.1), at(0.99, -1.5), at(9, -1.5)).fraction, 0);
});

it('a ray that slides along a floor from its very surface meets the wall, and no seam', () => {
  const legend = { '=': box(1, 1) };
  const { world } = worldWith(tiles(['......#', '=#=#=#='], 1, { legend }));
  const hit = world.castRay(at(0.5, -1), at(9, -1));
  near(hit.point, at(6, -1));
  near(hit.normal, at(-1, 0));
  assert.equal(world.castRay(at(5.5, -1), at(-9, -1)), null);
});

it('a ray from inside any shape of many pieces hits where it next enters it', () => {
  const star = Array.from({ length: 18 }, (_, i) => {
    const [angle, radius] = [(i * Math.PI) / 9, i % 2 ? 1 : 3];
    return at(3 + radius * Math.cos(angle), radius * Math.sin(angle) - 3);
  });
  const legend = { '=': box(1, 1), o: circle(0.5), r: box(1, 1, { cornerRadius: 0.3 }) };
  const rows = ['#=#.o#', '=..r=.', '#o#=.#', '.=r..=', '##=.o#'];
  for (const shape of [polygon(star), tiles(rows, 1, { legend })]) {
    const { world } = worldWith(shape);
    const isSolid = (point) => world.queryPoint(point).length > 0;
    let hits = 0;
    for (let i = 0; i < 450; i++) {
      const from = at(6 * ((i * 0.7549) % 1), -6 * ((i * 0.5698 + 0.1) % 1));
      if (!isSolid(from)) continue;
      const along = (way) => at(from.x + way * Math.cos(2.4 * i), from.y + way * Math.sin(2.4 * i));
      let way = 0;
      while (way < 9 && isSolid(along(way))) way += 0.002;
      const [hit, fromOutside] = [from, along(way)].map((each) => world.castRay(each, along(10)));
      assert.equal(hit === null, fromOutside === null);
      if (hit) near(hit.point, fromOutside.point, 1e-3);
      if (hit) hits++;
    }
    assert.ok(hits > 10);
  }
});

it('of two shapes that are as near, a ray always hits the same', () => {
  const { world, body } = worldWith(box(2, 2));
  world.addBody({ type: 'static', shape: box(2, 4) });
  for (let i = 0; i < 100; i++) {
    world.addBody({ type: 'static', shape: circle(0.3), position: at(2 + (i % 7), i / 10 - 5) });
    assert.ok(world.castRay(at(-5, 0), at(5, 0)).body === body);
  }
});

it('a cast shape slides along a seamed wall, and meets only its outer face', () => {
  const { world } = worldWith(CAVE);
  for (const shape of [box(1, 1), circle(0.5)]) {
    assert.equal(world.castShape(shape, at(-0.5, -0.5), at(-0.5, -9)), null);
    for (const y of [-0.5, -1, -1.5, -2.5]) {
      const hit = world.castShape(shape, at(-1.5, y + 1), at(0.5, y - 1));
      near(hit.fraction, 0.5, 1e-3);
      near(hit.normal, at(-1, 0), 1e-3);
    }
    assert.equal(world.castShape(shape, at(0, -1), at(-9, -1)).fraction, 0);
  }
});

it('points, overlaps and contacts name a shape once, and its hollow is empty', () => {
  const { world } = worldWith(CAVE);
  assert.equal(world.queryPoint(at(0.5, -1)).length, 1);
  assert.equal(world.queryPoint(at(2.5, -1.5)).length, 0);
  assert.equal(world.queryShape(polygon(ring(30, 2)), at(2, -2)).length, 1);
  assert.equal(world.queryShape(circle(0.49), at(2.5, -1.5)).length, 0);
  const body = addBox(world, -0.5, -1.5);
  const contacts = body.contacts();
  assert.equal(contacts.length, 1);
  near(contacts[0].normal, at(1, 0));
  run(world, 2);
  body.x = -0.6;
  assert.equal(world.contacts().length, 0);
});

it('a blast pushes each body once, at its nearest point', () => {
  const corner = polygon(outline([0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]));
  const { world, body } = worldWith(corner, { type: 'dynamic' });
  const [beyond, within] = [addBall(world, -9, 0), addBall(world, -1, 1.7, { mass: 1 })];
  world.explode({ position: at(-1, 1.5), radius: 4, impulse: 12 });
  near(body.velocity, at(9 / 3, 0));
  near(body.angularVelocity, (-9 * (1.5 - 5 / 6)) / (11 / 6), 1e-3);
  near(within.velocity, at(0, 12));
  near(beyond.velocity, at(0, 0));
});

it('a blast inside one wall of a map is stopped by the next', () => {
  const { world } = worldWith(tiles(['#..#', '#..#', '#..#'], 1));
  const [open] = [at(2, -2.5), at(5, -1.5)].map(({ x, y }) => addBall(world, x, y));
  const pushed = world.explode({ position: at(0.5, -1.5), radius: 9, impulse: 1, occlude: true });
  assert.ok(pushed.length === 1 && pushed[0].body === open);
});
