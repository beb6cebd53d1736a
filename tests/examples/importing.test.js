import assert from 'node:assert/strict';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import { PHONE, read, until, untilStatus } from './driving.js';

browserSuite('the examples that import', ({ open }) => {
  it('the Phaser level can be played through, and restarted', async () => {
    const { page, errors } = await open('/examples/phaser/', { viewport: PHONE });
    await untilStatus(page, /^0 of 5 coins/);
    const seen = await read(page, ({ level }) => {
      const { world } = level.carom;
      const [hero] = world.characters;
      // Where they would be pushed is anyone's guess.
      for (const crate of level.children.getAll('name', 'crate')) crate.destroy();
      /** Holds some keys until `done()`, or for ten seconds. */
      function hold(keys, done) {
        const send = (type) =>
          keys.map((key) =>
            document.body.dispatchEvent(
              new KeyboardEvent(type, { code: `Arrow${key}`, bubbles: true }),
            ),
          );
        send('keydown');
        for (let step = 0; step < 600 && !done(); step++) world.step();
        send('keyup');
        world.step();
        return done();
      }
      const standsAt = (y) => () => Boolean(hero.ground) && Math.abs(hero.body.y + 20 - y) < 2;
      const never = () => false;
      const duck = level.carom.bodyOf(level.children.getByName('duck'));
      return {
        overHill: hold(['Right'], () => hero.body.x > 520) && hold([], standsAt(384)),
        upThroughPlank: hold(['Up'], () => hero.body.y < 300) && hold([], standsAt(256)),
        downThroughPlank: hold(['Down'], standsAt(384)),
        intoWater: hold(['Right'], () => hero.body.x > 790),
        floats: !hold([], never) && [hero.body, duck].every(({ y }) => Math.abs(y - 392) < 25),
        dives: hold(['Down'], () => hero.body.y > 450),
        ashore: hold(['Right', 'Up'], () => hero.body.x > 1200),
        toFlag: hold(['Right'], () => hero.body.x > 1570),
      };
    });
    assert.deepEqual(
      Object.keys(seen).filter((feat) => !seen[feat]),
      [],
    );
    await untilStatus(page, /^You made it! [1-5] of 5/);
    await page.click('#debug');
    await page.click('#restart');
    await untilStatus(page, /^0 of 5 coins/);
    await until(page, ({ level }) => level.textures.exists('carom-debug-level'));
    assert.deepEqual(errors, []);
  });
});
