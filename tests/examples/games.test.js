import assert from 'node:assert/strict';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import { centerOf, DESKTOP, drag, PHONE, read, slide, until, untilStatus } from './driving.js';

browserSuite('the games', ({ open }) => {
  const visit = (name, viewport = DESKTOP) => open(`/examples/${name}/`, { viewport });

  it('the platformer’s hero jumps and collects coins by keyboard', async () => {
    const { page, errors } = await visit('platformer');
    await untilStatus(page, /^0 of/);
    await page.keyboard.press('Space');
    await until(page, ({ game }) => game.hero.body.y > 4.5);
    await page.keyboard.down('ArrowRight');
    await untilStatus(page, /^[1-9] of/);
    assert.deepEqual(errors, []);
  });

  it('the car drives while a finger holds its button, and then stops', async () => {
    const { page, errors } = await visit('car', PHONE);
    const { x, y } = await centerOf(page, '[data-action=right]');
    const finger = await page.touchscreen.touchStart(x, y);
    await until(page, ({ car }) => car.velocity.x > 3);
    await finger.end();
    await until(page, ({ car }) => car.velocity.x < 0.5);
    assert.deepEqual(errors, []);
  });

  for (const [viewport, pull] of [
    [DESKTOP, [-300, 0]],
    [PHONE, [0, 150]],
  ]) {
    it(`pulling back breaks the rack, ${viewport.width} pixels wide`, async () => {
      const { page, errors } = await visit('pool', viewport);
      await untilStatus(page, /Shots: 0/);
      await page.click('canvas');
      assert.equal(await read(page, ({ pool }) => pool.shots), 0, 'a tap is no shot');
      await drag(page, 'canvas', ...pull);
      await untilStatus(page, /Shots: 1/);
      await until(page, ({ pool }) => [...pool.balls].some(({ x, y }) => Math.hypot(x, y) > 9));
      assert.deepEqual(errors, []);
    });
  }

  it('an input reaches both worlds, which agree only with rollback', async () => {
    const { page, errors } = await visit('rollback');
    await slide(page, '#lag', 300);
    await page.keyboard.down('ArrowLeft');
    await until(page, ({ session }) => session.peers.every(({ match }) => match.players[0].x < -7));
    await page.keyboard.up('ArrowLeft');
    await until(page, ({ session }) => session.peers.every(({ replayed }) => replayed > 0));
    assert.equal((await untilStatus(page, /\w+( of)? step/))[0], 'In step');
    await page.click('#rollback');
    await untilStatus(page, /Out of step/);
    assert.deepEqual(errors, []);
  });
});
