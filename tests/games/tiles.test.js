// Tile maps with a legend, and cells that change.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, polygon, tiles, World } from 'carom';
import { at, namesIn, near, outline, record, run } from '../api/support.js';
import { inBothUnits } from './support.js';

const legendIn = (turn) => {
  const corners = (...pairs) => polygon(outline(...pairs.map(([x, y]) => [x, turn * y])));
  return {
    '/': corners([-0.5, -0.5], [0.5, -0.5], [0.5, 0.5]),
    '\\': corners([-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5]),
    _: box(1, 0.5, { offset: at(0, -0.25 * turn) }),
    '=': box(1, 0.2, { offset: at(0, 0.4 * turn), oneWay: true }),
    H: box(0.5, 1, { sensor: true }),
    i: box(1, 1, { friction: 0 }),
    x: null,
  };
};

function addMap({ world, length, turn }, rows, extras) {
  const shape = tiles(rows, length(1), { legend: legendIn(turn), ...extras });
  return world.addBody({ type: 'static', shape }).shapes[0];
}

inBothUnits('a legend gives slopes, half tiles and empty cells, and casts name the cell', (kit) => {
  const { world, to, nearPoint } = kit;
  addMap(kit, ['/_x#', [-1, 0, 7, '=']]);
  const down = (x) => world.castRay(to(x, 5), to(x, -5));
  const cases = [
    [0.25, -0.75, { column: 0, row: 0, value: '/' }],
    [1.5, -0.5, { column: 1, row: 0, value: '_' }],
    [2.5, -1, { column: 2, row: 1, value: 7 }],
    [3.99, 0, { column: 3, row: 0, value: '#' }],
  ];
  for (const [x, y, tile] of cases) {
    nearPoint(down(x).point, x, y);
    assert.deepEqual(down(x).tile, tile);
  }
  assert.equal(world.queryPoint(to(0.5, -1.5)).length, 0);
  const cast = world.castShape(circle(kit.length(0.2)), to(9, -0.5), to(0, -0.5));
  assert.deepEqual(cast.tile, { column: 3, row: 0, value: '#' });
  kit.crate(9, 0);
  assert.equal(down(9).tile, null);
});

it('cells may be oblong, and the legend may make 0 solid', () => {
  const world = new World();
  const shape = tiles([[0, -1, 1]], at(2, 0.5), { legend: { 0: box(1, 1), 1: circle(0.5) } });
  near(world.addBody({ shape }).mass, 1 + Math.PI / 16);
  near(world.castRay(at(1, -9), at(1, 9)).point, at(1, -0.5));
  near(world.castRay(at(9, -0.25), at(0, -0.25)).point, at(5.25, -0.25));
});

inBothUnits('a tile keeps its own surface, and takes the rest from the map', (kit) => {
  const map = addMap(kit, ['iiiiiiii', '        ', '________'], { friction: 0 });
  const crates = [0.25, -2.25].map((y) => kit.crate(1, y, { velocity: kit.to(2, 0) }, 0.5));
  map.friction = 1;
  run(kit.world, 60);
  kit.nearPoint(crates[0].velocity, 2, 0, 0.01);
  kit.nearPoint(crates[1].velocity, 0, 0, 0.01);
});

inBothUnits('one-way tiles let a body up and hold it, and sensor tiles report it', (kit) => {
  const map = addMap(kit, ['=#', 'H#', '##']);
  const crate = kit.crate(0.5, -1.75, { velocity: kit.to(0, 7) }, 0.5);
  const log = record(crate, 'enter', 'leave', 'hit');
  run(kit.world, 120);
  kit.nearPoint(crate.position, 0.5, 0.25, 0.01);
  assert.deepEqual(namesIn(log).slice(0, 3), ['enter', 'leave', 'hit']);
  assert.ok(log[0][1].sensor === map);
  assert.deepEqual(log[2][1].tile, { column: 0, row: 0, value: '=' });
  assert.deepEqual(crate.contacts()[0].tile, log[2][1].tile);
  // A ray that starts in a sensor tile still meets the wall of the same map.
  assert.equal(kit.world.castRay(kit.to(0.5, -1.5), kit.to(5, -1.5)).tile.column, 1);
});

inBothUnits('nothing snags where full tiles, half tiles, slopes and blocks meet', (kit) => {
  const { world, to, length } = kit;
  const top = box(1, 0.5, { offset: at(0, 0.25 * kit.turn) });
  const rows = [`${' '.repeat(70)}/##\\`, '##~~#~i#'.repeat(11)];
  addMap(kit, rows, { legend: { ...legendIn(kit.turn), '~': top } });
  const crate = kit.crate(1, -0.5, { friction: 0, velocity: to(8, 0) });
  run(world, 480, () => kit.nearPoint(crate.velocity, 8, 0, 0.05));
  crate.remove();
  for (const outline of ['capsule', 'box']) {
    const size = { width: length(0.6), height: length(1.6), stepHeight: 0, outline };
    const hero = world.addCharacter({ position: to(60, -0.2), velocity: to(5, 0), ...size });
    run(world, 240, () => {
      hero.velocity = at(length(5), hero.velocity.y);
    });
    kit.nearPoint(hero.body.position, 80, -0.2, 0.02);
    hero.remove();
  }
});

inBothUnits('setTile leaves sleepers elsewhere alone, and drops what stood on the cell', (kit) => {
  const { world } = kit;
  const map = addMap(kit, Array(256).fill('#'.repeat(1024)));
  // Some share a piece with the cells that change.
  const crates = Array.from({ length: 10 }, (_, i) => kit.crate(2.5 + 2 * i, 0.4, {}, 0.8));
  const over = kit.crate(28.5, 0.4, {}, 0.8);
  run(world, 120);
  assert.equal(world.stats.awake, 0);
  const log = record(world, 'begin', 'end', 'hit', 'wake');
  run(world, 100, (i) => map.setTile(24 + (i % 3), i % 2, '# _'[i % 3 === 0 ? 1 : (i % 5) % 3]));
  run(world, 20, (i) => map.setTile(9, 0, i % 2 ? '#' : '_'));
  assert.deepEqual(namesIn(log), []);
  map.setTile(28, 0, ' ');
  run(world, 90);
  kit.nearPoint(over.position, 28.5, -0.6, 0.01);
  assert.ok(log.every(([, event]) => [event, event.a, event.b].includes(over)));
  assert.ok(crates.every((crate) => !crate.awake && crate.contacts().length === 1));
  crates[3].awake = true;
  run(world, 30);
  kit.nearPoint(crates[3].position, 8.5, 0.4, 0.01);
});

it('a tile that appears inside a sleeper wakes it', () => {
  const world = new World();
  const map = world.addBody({ type: 'static', shape: tiles(['   ', '###'], 1) }).shapes[0];
  const crate = world.addBody({ position: at(1.2, -0.5), shape: box(1, 1) });
  run(world, 90);
  map.setTile(0, 0, '#');
  assert.ok(crate.awake);
  run(world, 90);
  assert.ok(crate.x > 1.48);
});

it('after any changes, a map is solid where one made afresh would be', () => {
  const world = new World();
  const shape = tiles(Array(20).fill('#'.repeat(70)), 1, { legend: legendIn(1) });
  const body = world.addBody({ shape });
  const [map] = body.shapes;
  for (let i = 0; i < 3000; i++)
    map.setTile((i * 37) % 70, (i * i) % 20, '#/_x= '[(i * 7 + (i >> 4)) % 6]);
  const fresh = new World();
  const twin = fresh.addBody({ shape: map.geometry });
  near(body.mass, twin.mass, 1e-3);
  near(body.centerOfMass, twin.centerOfMass);
  near(body.inertia / twin.inertia, 1, 1e-6);
  for (let i = 0; i < 1400; i++) {
    const point = at((i % 70) + 0.7, -Math.floor(i / 70) - 0.6);
    assert.equal(world.queryPoint(point).length, fresh.queryPoint(point).length);
  }
});

it('cells go into the hash, snapshots, scenes and saved worlds', () => {
  const world = new World();
  const shape = tiles(['#/', '🧱', [1, 0, 2]], at(1, 2), { legend: legendIn(1) });
  const [map] = world.addBody({ type: 'static', shape }).shapes;
  const [before, hash, geometry] = [world.snapshot(), world.hash(), map.geometry];
  map.setTile(2, 1, '_');
  map.setTile(0, 0, 5);
  assert.notEqual(world.hash(), hash);
  assert.deepEqual(map.geometry.rows, [[5, '/'], '🧱 _', [1, 0, 2]]);
  const after = world.snapshot();
  for (const copy of [World.load(world.save()), World.fromJSON(JSON.stringify(world))]) {
    assert.deepEqual(copy.bodies[0].shapes[0].geometry, map.geometry);
    copy.bodies[0].shapes[0].setTile(1, 1, '/');
    near(copy.castRay(at(1.5, -2.1), at(1.5, -9)).point, at(1.5, -3));
  }
  map.setTile(2, 1, '#');
  world.restore(before);
  assert.deepEqual([world.hash(), map.getTile(2, 1), map.geometry], [hash, ' ', geometry]);
  world.restore(after);
  assert.equal(map.getTile(2, 1), '_');
});

it('bad cells and legends are refused by name, and change nothing', () => {
  const world = new World();
  const [map, ball] = world.addBody({ shape: [tiles(['##', '#'], 1), circle(1)] }).shapes;
  const add = (legend) => () => world.addBody({ shape: tiles(['a'], 1, { legend }) });
  const hash = world.hash();
  for (const [call, message] of [
    [() => map.setTile(2, 0, '#'), /RangeError: column must be from 0 to 1, not 2/],
    [() => map.getTile(0, -1), /RangeError: row must be from 0 to 1/],
    [() => map.setTile(0.5, 0, '#'), /column must be a whole number/],
    [() => map.setTile(0, 0, '##'), /TypeError: value must be a number or one character/],
    [() => ball.getTile(0, 0), /TypeError: A circle has no tiles/],
    [add({ a: 'slope' }), /TypeError: shape\.legend\["a"\] must be an object/],
    [add({ a: [box(1, -1)] }), /RangeError: shape\.legend\["a"\]\[0\]\.height/],
    [add({ a: tiles(['#'], 1) }), /legend\["a"\]\.type must be one of/],
    [add({ a: polygon(outline([0, 0], [1, 0], [2, 0])) }), /legend.* has no area/],
    [add({ wall: box(1, 1) }), /A key of shape\.legend must be a number or one character/],
    [() => world.addBody({ shape: tiles([[1, Number.NaN]], 1) }), /rows\[0\]\[1\] must be finite/],
    [
      () => world.addBody({ shape: tiles([[1, '11']], 1) }),
      /rows\[0\]\[1\] must be a number or one/,
    ],
    [add([box(1, 1)]), /legend must be an object/],
    [() => world.addBody({ shape: tiles(['#'], at(1, 0)) }), /shape\.size\.y/],
  ]) {
    assert.throws(call, message);
    assert.equal(world.hash(), hash);
  }
});

it('a tile of a legend may detect sensors for itself', () => {
  const world = new World();
  const legend = { a: box(1, 1, { detectSensors: true }), b: box(1, 1) };
  world.addBody({ type: 'static', sensor: true, shape: tiles(['a b'], 1, { legend }) });
  const shape = box(0.5, 0.5, { sensor: true });
  for (const x of [0.5, 2.5]) world.addBody({ position: { x, y: -0.5 }, gravityScale: 0, shape });
  const met = [];
  world.on('enter', ({ visitor }) => met.push(visitor.body.x));
  world.step();
  assert.deepEqual(met, [0.5]);
});
