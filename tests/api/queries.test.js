import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, polygon, World } from 'carom';
import { addBall, addBox, at, floored, near, ring, run, sameItems, space } from './support.js';

const bodiesOf = (found) => found.map(({ body }) => body);

it('a ray hits a box where it is now: added, moved or restored, with no step between', () => {
  const world = new World();
  const reach = () => world.castRay(at(0, 0), at(20, 0))?.point.x;
  const body = world.addBody({ position: at(5, 0), shape: box(2, 2) });
  near(reach(), 4);
  const snapshot = world.snapshot();
  body.x = 11;
  near(reach(), 10);
  body.remove();
  assert.equal(world.castRay(at(0, 0), at(20, 0)), null);
  world.restore(snapshot);
  const hit = world.castRay(at(0, 0), at(20, 0));
  sameItems([hit.body, hit.shape], [body, body.shapes[0]]);
  near(hit.fraction, 0.2);
  near(hit.normal, at(-1, 0));
});

it('every query takes a filter', () => {
  const world = new World();
  const plain = addBox(world, 0, 0);
  const marked = addBox(world, 0.1, 0, { category: 2 ** 31 });
  const sensor = addBox(world, 0.2, 0, { sensor: true });
  const [from, to] = [at(-5, 0), at(5, 0)];
  const cases = [
    [undefined, [plain, marked]],
    [{ sensors: true }, [plain, marked, sensor]],
    [{ mask: 2 ** 31 }, [marked]],
    [{ ignore: plain }, [marked]],
    [{ ignore: [plain, marked], sensors: true }, [sensor]],
  ];
  for (const [filter, want] of cases) {
    sameItems(bodiesOf(world.castRayAll(from, to, filter)), want);
    sameItems(bodiesOf(world.queryPoint(at(0, 0), filter)), want);
    sameItems(bodiesOf(world.queryShape(polygon(ring(5, 1)), at(0, 1), filter)), want);
    assert.ok(world.castRay(from, to, filter).body === want[0]);
    assert.ok(world.castShape(circle(0.2), from, to, filter).body === want[0]);
  }
});

it('bodies can stand for points, and a filter can be long', () => {
  const world = new World();
  const row = Array.from({ length: 5000 }, (_, i) => addBall(world, 2 * i, 0));
  assert.ok(world.castRay(row[0], row[9]).body === row[1]);
  assert.ok(world.castRay(row[0], at(1e4, 0), { ignore: row.slice(0, -1) }).body === row.at(-1));
});

it("contacts carry the step's impulse, with the asking body as `a`", () => {
  const { world, floor } = floored({}, { sleep: false });
  const crate = addBox(world, 0, 0.5, { mass: 6 });
  run(world, 60);
  assert.equal(world.contacts().length, 1);
  for (const [a, b, up] of [
    [floor, crate, 1],
    [crate, floor, -1],
  ]) {
    const [contact] = a.contacts();
    sameItems([contact.a, contact.b], [a, b]);
    near(contact.normal, at(0, up));
    near(contact.impulse, 0.981, 0.01);
  }
});

it('an explosion fades with the distance to the nearest point', () => {
  const world = space();
  const [close, far] = [1.5, -9].map((x) => addBall(world, x, 0, { mass: 2 }));
  world.explode({ position: at(0, 0), radius: 4, impulse: 8 });
  near(close.velocity, at(3, 0));
  near(far.velocity, at(0, 0));
});
