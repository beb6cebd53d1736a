// What a renderer of one's own reads.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, tiles, World } from 'carom';
import { addBox, at, floored } from './support.js';

it("shape.tiles follows a map's cells, through restores too", () => {
  const world = new World();
  const shape = [
    tiles(['#o', '.'], 2, { legend: { o: circle(0.5) }, offset: at(1, 1) }),
    box(1, 1),
  ];
  const [map, plain] = world.addBody({ type: 'static', shape }).shapes;
  const layout = map.tiles;
  assert.equal(plain.tiles, null);
  assert.deepEqual(
    { ...layout },
    { columns: 2, rows: 2, size: at(2, 2), offset: at(1, 1), angle: 0 },
  );
  const full = [
    [0, 0],
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, 2],
  ].map(([column, row]) => layout.isFull(column, row));
  assert.deepEqual(full, [true, false, false, false, false]);
  assert.deepEqual([layout.shapesAt(0, 0), layout.shapesAt(1, 0)], [[], [circle(0.5)]]);

  const snapshot = world.snapshot();
  const revisions = new Set([layout.revision]);
  for (const value of '#o') {
    map.setTile(1, 1, value);
    assert.equal(layout.isFull(1, 1), value === '#');
    revisions.add(layout.revision);
    world.restore(snapshot);
    assert.ok(!layout.isFull(1, 1) && !layout.shapesAt(1, 1).length);
  }
  assert.equal(revisions.size, 3);
});

it('shape.surface has every surface value, and is valid as options', () => {
  const world = new World();
  const [shape] = addBox(world, 0, 0, { friction: 0.1, oneWay: true }).shapes;
  const { surface } = shape;
  assert.ok(Object.isFrozen(surface) && shape.surface === surface);
  assert.deepEqual(shape.body.addShape(circle(1, surface)).surface, surface);
  shape.kick = 2;
  assert.deepEqual([shape.surface, surface.kick], [{ ...surface, kick: 2 }, 0]);
});

it("world.forces() has each dynamic body's diagram", () => {
  const { world } = floored();
  const crates = [addBox(world, 0, 0.5), addBox(world, 3, 5)];
  world.forces().get(crates[0]).length = 0;
  const diagrams = world.forces();
  assert.equal(diagrams.size, 2);
  for (const crate of crates) {
    assert.deepEqual(
      diagrams.get(crate).map(({ force }) => force),
      crate.forces().map(({ force }) => force),
    );
    assert.ok(crate.forces().length > 0);
  }
});
