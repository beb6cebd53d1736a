import assert from 'node:assert/strict';
import { chain, polygon, World } from 'carom';
import { carve, fracture, slice, subdivide } from 'carom/cut';
import { lesson, SPACE } from './support.js';

function assertRefused(world, call, message) {
  const before = [world.hash(), world.toJSON()];
  assert.throws(call, message);
  assert.deepEqual([world.hash(), world.toJSON()], before);
}

const everyCut = ({ at, circle }) => [
  (body) => slice(body, at(0, -3), at(0, 3)),
  (body) => carve(body, circle(0.2), at(0, 0)),
  (body) => fracture(body),
  (body) => subdivide(body),
];

lesson('what is no rigid body cannot be cut', SPACE, (bench) => {
  const { world, metre } = bench;
  const hero = world.addCharacter({ position: bench.at(0, 0), width: metre, height: 2 * metre });
  const jelly = world.addSoftBody({ shape: bench.box(1, 1) });
  const removed = bench.ball(0, 0);
  removed.remove();
  const gone = new World();
  const orphan = gone.addBody({});
  gone.dispose();
  const refused = [
    [hero, /is a character, which cannot be cut/],
    [hero.body, /is a character, which cannot be cut/],
    [jelly, /is a soft body, which cannot be cut/],
    [jelly.body, /is a soft body, which cannot be cut/],
    [removed, /is a body that was removed/],
    [orphan, /world was disposed/],
    [hero.body.shapes[0], /must be a body/],
    [undefined, /must be a body.*, not undefined/],
    [null, /must be a body.*, not null/],
    [{}, /must be a body/],
  ];
  for (const cut of everyCut(bench)) {
    for (const [what, message] of refused) assertRefused(world, () => cut(what), message);
  }
});

lesson('a bad argument is named', SPACE, (bench) => {
  const { world, at } = bench;
  const body = world.addBody({ shape: bench.box(2, 2) });
  const bowTie = polygon([at(0, 0), at(1, 1), at(1, 0), at(0, 2)]);
  for (const [call, message] of [
    [() => slice(body, at(Number.NaN, 0), at(1, 1)), /from\.x must be finite/],
    [() => slice(body, at(0, 0)), /to must be a vector/],
    [() => carve(body, bench.circle(1)), /position must be a vector/],
    [() => carve(body, { type: 'circle', radius: -1 }, at(0, 0)), /shape\.radius must be from/],
    [() => carve(body, chain([at(-3, 0), at(3, 0)]), at(0, 0)), /is a chain, which has no inside/],
    [() => carve(body, bowTie, at(0, 0)), /shape crosses itself/],
    [() => fracture(body, { count: 0 }), /count must be from 1 to 1000/],
    [() => fracture(body, { count: 1e9 }), /count must be from 1 to 1000/],
    [() => fracture(body, { seed: 0.5 }), /seed must be a whole number/],
    [() => fracture(body, { at: 3 }), /at must be a vector/],
    [() => fracture(body, { cuont: 3 }), /Did you mean "count"/],
  ]) {
    assertRefused(world, call, message);
  }
});

lesson('a cut that would leave a shape with too many points is refused', SPACE, (bench) => {
  const teeth = Array.from({ length: 19990 }, (_, i) => [100 - i / 100, 1 + (i % 2) / 100]);
  const body = bench.world.addBody({ shape: bench.polygon([[-100, -1], [100, -1], ...teeth]) });
  const hash = bench.world.hash();
  assert.throws(() => carve(body, bench.circle(0.5), bench.at(0, 0)), /has too many points/);
  assert.equal(bench.world.hash(), hash);
});

lesson('a beforeContact listener cannot cut', {}, (bench) => {
  const { world } = bench;
  bench.floor();
  const crate = world.addBody({ shape: bench.box(1, 1), position: bench.at(0, 0.5) });
  const errors = [];
  world.on('beforeContact', () => {
    for (const cut of everyCut(bench).slice(0, 3)) {
      try {
        cut(crate);
      } catch ({ message }) {
        errors.push(message);
      }
    }
  });
  world.step();
  assert.ok(errors.length >= 3 && errors.every((text) => /cannot change/.test(text)));
  assert.deepEqual([world.bodies.length, crate.shapes[0].geometry.type], [2, 'box']);
});
