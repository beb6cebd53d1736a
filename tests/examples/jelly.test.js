import assert from 'node:assert/strict';
import { it } from 'node:test';
import { seededRandom } from '../../examples/common/random.js';
import { JAR, JellyJar } from '../../examples/jelly/game.js';
import { browserSuite } from '../support/browser.js';
import { centerOf, DESKTOP, PHONE, run, until } from './driving.js';

const kindsIn = ({ world }) => world.softBodies.map(({ body }) => body.data);

it('two like fruits merge, and unlike ones do not', () => {
  const jar = new JellyJar(1);
  for (const [i, kind] of [1, 1, 0].entries()) jar.add(kind, { x: 0, y: 0.3 + i });
  run(jar.world, 3);
  assert.deepEqual([kindsIn(jar).sort(), jar.score], [[0, 2], 4]);
});

it('fruit that is dropped at random grows large, and no merger throws any out', () => {
  const jar = new JellyJar(7);
  const random = seededRandom(3);
  run(jar.world, 30, () => {
    jar.aim = random(-2, 2);
    jar.drop();
    for (const { body } of jar.world.softBodies) {
      assert.ok(Math.abs(body.x) < JAR.width / 2 && body.y > 0 && body.velocity.y < 6);
    }
  });
  assert.ok(jar.best >= 4 && !jar.over);
});

it('the game ends when fruit stands above the rim', () => {
  const jar = new JellyJar(1);
  jar.world.addBody({ type: 'static', shape: { type: 'box', width: JAR.width, height: 8.6 } });
  jar.drop();
  assert.ok(run(jar.world, 8, () => jar.over));
  assert.equal(jar.loaded, false);
});

browserSuite('the jelly jar', ({ open }) => {
  for (const [name, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`drops a fruit at a tap, on a ${name}`, async () => {
      const { page, errors } = await open('/examples/jelly/', { viewport });
      await until(page, ({ jar }) => jar.world.time > 0.5);
      const { x, y } = await centerOf(page, 'canvas');
      await (viewport.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      await until(page, ({ jar }) => jar.score > 0 || jar.world.softBodies.length === 6);
      assert.deepEqual(errors, []);
    });
  }
});
