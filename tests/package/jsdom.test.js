// Inside jsdom's own realm, as Jest runs a test: no canvas, streams or structuredClone, and buffers
// that come from Node's realm.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { JSDOM, VirtualConsole } from 'jsdom';
import { load, mapOf, objectLayer, tileLayer } from '../import/support.js';

const errors = [];
const virtualConsole = new VirtualConsole().on('jsdomError', ({ message }) => errors.push(message));

function openWindow(globals = {}) {
  const { window } = new JSDOM('', { runScripts: 'outside-only', virtualConsole });
  Object.assign(window, globals);
  for (const file of ['carom.min.js', 'carom-import.min.js']) {
    window.eval(
      readFileSync(new URL(`../../web/generated/bundle/${file}`, import.meta.url), 'utf8'),
    );
  }
  after(() => window.close());
  return window;
}

const { Carom, document } = openWindow();

const SCENE = JSON.stringify({
  world: { gravity: { x: 0, y: 0 } },
  bodies: [
    { name: 'ball', data: 'é', velocity: { x: 6, y: 0 }, shape: { type: 'circle', radius: 1 } },
  ],
});

it('a map with objects and zlib data loads', async () => {
  const data = deflateSync(new Uint32Array([1])).toString('base64');
  const layer = tileLayer([[0]], { encoding: 'base64', compression: 'zlib', data });
  const map = mapOf([layer, objectLayer({ x: 40, width: 8, height: 8 })]);
  const world = new Carom.World({ unitsPerMeter: 16, yDown: true });
  await Carom.addTiledMap(world, JSON.stringify(map));
  assert.deepEqual(
    [4, 24, 44].map((x) => world.queryPoint({ x, y: 4 }).length),
    [1, 0, 1],
  );
});

it("bytes from Node's realm are read", async () => {
  const { buffer } = new TextEncoder().encode(SCENE);
  const world = Carom.World.fromJSON(buffer);
  assert.equal(world.find('ball').data, 'é');
  assert.equal(Carom.World.load(new Uint8Array(world.save()).buffer).hash(), world.hash());
  const bytesOf = (path) => Buffer.from(load(path));
  const bodies = await Carom.addTiledMap(new Carom.World(), bytesOf('level.tmx'), {
    load: bytesOf,
  });
  assert.equal(bodies[1].name, 'door & café');
});

it("a world is saved and loaded where the text codecs are of Node's realm, as in Vitest", () => {
  const { World } = openWindow({ TextEncoder, TextDecoder, Buffer }).Carom;
  assert.equal(World.load(World.fromJSON(Buffer.from(SCENE)).save()).find('ball').data, 'é');
});

it('<carom-scene> loads and steps with no view, and its instruments read it', async () => {
  document.body.innerHTML = `<carom-scene controls autoplay edit>
    <script type="application/json">${SCENE}</script>
    <carom-slider bind="ball.mass" min="1" max="5"></carom-slider>
    <carom-readout of="ball.x"></carom-readout>
    <carom-graph y="ball.x"></carom-graph>
    <carom-energy></carom-energy>
  </carom-scene>`;
  const [scene, ...instruments] = document.querySelectorAll('body *:not(script)');
  await scene.ready;
  for (let i = 0; i < 10; i++) scene.step();
  assert.deepEqual(
    [scene, ...instruments].map(({ error }) => error?.message),
    Array(5).fill(undefined),
  );
  assert.equal(scene.view, null);
  assert.equal(instruments[1].value.toFixed(3), '1.000');
  assert.match(instruments[1].shadowRoot.textContent, /1\.00/);
  scene.reset();
  assert.equal(scene.world.find('ball').x, 0);
  scene.remove();
  assert.deepEqual(errors, []);
});
