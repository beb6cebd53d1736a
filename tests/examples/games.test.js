import assert from 'node:assert/strict';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import {
  centerOf,
  DESKTOP,
  drag,
  LANDSCAPE,
  PHONE,
  read,
  slide,
  until,
  untilStatus,
  valueIn,
} from './driving.js';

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

  for (const viewport of [DESKTOP, PHONE]) {
    it(`the platformer’s hero crouches and digs, ${viewport.width} pixels wide`, async () => {
      const { page, errors } = await visit('platformer', viewport);
      async function holdUntil(key, action, condition) {
        const { x, y } = await centerOf(page, `[data-action=${action}]`);
        await (viewport.hasTouch ? page.touchscreen.touchStart(x, y) : page.keyboard.down(key));
        await until(page, condition);
        await (viewport.hasTouch ? page.touchscreen.touchEnd() : page.keyboard.up(key));
      }
      await holdUntil('ArrowDown', 'down', ({ game }) => game.hero.height < 1);
      await until(page, ({ game }) => game.hero.height > 1);
      await read(page, ({ game }) => {
        game.hero.position = { x: 66.5, y: 8.7 };
      });
      await holdUntil('KeyX', 'dig', ({ game }) => game.hero.position.y < 7);
      assert.deepEqual(errors, []);
    });
  }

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
      assert.equal(await valueIn(page, '#power'), '1', 'and leaves the power alone');
      await drag(page, 'canvas', ...pull);
      await untilStatus(page, /Shots: 1/);
      await until(page, ({ pool }) => [...pool.balls].some(({ x, y }) => Math.hypot(x, y) > 9));
      assert.deepEqual(errors, []);
    });
  }

  it('pool says when the cue ball is potted, and its button hurries rolling balls', async () => {
    const { page } = await visit('pool');
    await slide(page, '#aim', 135);
    await slide(page, '#power', 0.5);
    await page.click('#shoot');
    await untilStatus(page, /Shots: 1 .* Scratch$/);
    const hurried = await read(page, async ({ pool, view }) => {
      const button = document.querySelector('#shoot');
      while (!pool.ready) pool.world.step();
      pool.shoot(0, 1);
      view.draw();
      const label = button.textContent;
      button.click();
      return [label, view.timeScale > 1, pool.shots];
    });
    assert.deepEqual(hurried, ['Hurry', true, 2]);
  });

  for (const name of ['car', 'phaser', 'platformer', 'rollback']) {
    it(`${name} has left and right under one thumb, and up under the other`, async () => {
      const { page } = await visit(name, LANDSCAPE);
      const share = async (action) =>
        (await centerOf(page, `[data-action=${action}]`)).x / page.viewport().width;
      for (const viewport of [LANDSCAPE, PHONE]) {
        await page.setViewport(viewport);
        assert.ok((await share('right')) < 0.35 && (await share('up')) > 0.65);
      }
    });
  }

  const shotsAndPower = async (page) => [
    await read(page, ({ pool }) => pool.shots),
    await valueIn(page, '#power'),
  ];

  it('in pool, neither the right button nor a pull that is taken back shoots', async () => {
    const { page } = await visit('pool');
    const { x, y } = await centerOf(page, 'canvas');
    for (const [button, end] of [
      ['left', x],
      ['right', x - 100],
    ]) {
      await page.mouse.move(x, y);
      await page.mouse.down({ button });
      for (const to of [x - 100, end]) await page.mouse.move(to, y);
      await page.mouse.up({ button });
      assert.deepEqual(await shotsAndPower(page), [0, '1'], button);
    }
  });

  it('in pool, a second finger does not shoot, and a swipe beside the table scrolls', async () => {
    const { page } = await visit('pool', LANDSCAPE);
    await untilStatus(page, /Shots: 0/);
    const { x, y } = await centerOf(page, 'canvas');
    const first = await page.touchscreen.touchStart(x, y);
    await drag(page, { x: x + 80, y }, -50, 0);
    await first.end();
    assert.deepEqual(await shotsAndPower(page), [0, '1']);

    await drag(page, { x: 40, y }, 0, -100);
    await page.waitForFunction(() => scrollY > 0);
    assert.deepEqual(await shotsAndPower(page), [0, '1']);
  });

  it('the pool table turns with a phone, and fills its stage', async () => {
    const { page, errors } = await visit('pool', PHONE);
    const fills = ({ pool, view }, upright) => {
      const [a, b] = [-1, 1].map((side) =>
        view.toClient(pool.table.cushions.toWorld({ x: 11.4 * side, y: 6.4 * side })),
      );
      const [width, height] = [Math.abs(a.clientX - b.clientX), Math.abs(a.clientY - b.clientY)];
      const { clientWidth, clientHeight } = document.querySelector('canvas');
      const share = Math.max(width / clientWidth, height / clientHeight);
      return height > width === upright && Math.abs(share - 1) < 0.01;
    };
    await until(page, fills, true);
    await page.setViewport(LANDSCAPE);
    await until(page, fills, false);
    await page.tap('#shoot');
    await until(page, ({ pool }) => [...pool.balls].some(({ x }) => x > 9));
    assert.deepEqual(errors, []);
  });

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
