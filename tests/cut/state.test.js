// Cuts are part of the state: undone by restore, kept by save and toJSON, and the same everywhere.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { World } from 'carom';
import { browserSuite } from '../support/browser.js';
import { createGame, play, playRound } from './play.js';
import { massOf, within } from './support.js';

const membersOf = (world) =>
  world.bodies.map((body) => [
    body,
    body.shapes,
    body.shapes.map(({ geometry }) => geometry),
    body.joints,
  ]);

function assertSame(got, want) {
  if (!Array.isArray(want)) return assert.equal(got, want);
  assert.equal(got.length, want.length);
  for (const [i, item] of want.entries()) assertSame(got[i], item);
}

for (const [name, units] of Object.entries({ metres: [], pixels: [50, -1] })) {
  it(`restore undoes cuts and does them again, in ${name}`, () => {
    const game = createGame(...units);
    const { world } = game;
    const note = () => ({
      snapshot: world.snapshot(),
      hash: world.hash(),
      scene: world.toJSON(),
      members: membersOf(world),
    });
    const notes = [note()];
    for (const round of [0, 1]) {
      playRound(game, round);
      notes.push(note());
    }
    for (const index of [0, 2, 1, 0, 1]) {
      const { snapshot, hash, scene, members } = notes[index];
      world.restore(snapshot);
      assert.equal(world.hash(), hash);
      assert.deepEqual(world.toJSON(), scene);
      assertSame(membersOf(world), members);
    }
    assert.equal(playRound(game, 1), notes[2].hash);
  });

  it(`a saved world keeps its cuts, and goes on bit for bit, in ${name}`, () => {
    const game = createGame(...units);
    playRound(game, 0);
    const loaded = World.load(game.world.save());
    assert.deepEqual(loaded.toJSON(), game.world.toJSON());
    assert.equal(playRound({ ...game, world: loaded }, 1), playRound(game, 1));
  });

  it(`a scene keeps its cuts, in ${name}`, () => {
    const game = createGame(...units);
    playRound(game, 0);
    const { world } = game;
    const copy = World.fromJSON(JSON.stringify(world));
    const cutsOf = ({ bodies, joints }) => [
      bodies.map(({ imageBox, shapes }) => [imageBox, shapes.map(({ geometry }) => geometry)]),
      joints.map(({ a }) => bodies.indexOf(a)),
    ];
    assert.deepEqual(cutsOf(copy), cutsOf(world));
    within(massOf(copy.bodies), massOf(world.bodies), 1e-6);
  });
}

it('a world in pixels is cut bit for bit as its twin in metres', () => {
  assert.deepEqual(play(50, -1), play());
});

it('no cut calls a function whose last bits differ between hosts', (t) => {
  const names = 'sin cos tan asin acos atan atan2 hypot pow exp log log2 log10 cbrt random';
  const spies = names.split(' ').map((name) => [name, t.mock.method(Math, name)]);
  play();
  assert.deepEqual(
    spies.filter(([, spy]) => spy.mock.callCount()).map(([name]) => name),
    [],
  );
});

for (const browser of ['chromium', 'firefox']) {
  const define = ({ open }) =>
    it('gives the same bits as Node', async () => {
      const { page } = await open('/tests/support/blank.html');
      const script = `import('/tests/cut/play.js').then(({ play }) => play())`;
      assert.deepEqual(await page.evaluate(script), play());
    });
  browserSuite(`cutting in ${browser}`, define, { browser });
}
