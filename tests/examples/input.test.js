// What all the pages share: keys, arrow buttons, sliders, the Back button and small screens.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import { centerOf, DESKTOP, drag, frames, LANDSCAPE, PHONE, valueIn } from './driving.js';

const SMALL_PHONE = { ...PHONE, height: 560 };
const SLIDERS = { pool: '#power', rollback: '#lag', tutorial: '#solve [aria-label="Mass of a"]' };

browserSuite('input on the pages', ({ open }) => {
  /** The rollback page, and what a game would read from its controls once the taps are spent. */
  async function openControls(viewport) {
    const { page } = await open('/examples/rollback/', { viewport });
    const reader = await page.evaluateHandle(async () =>
      (await import('/examples/common/controls.js')).trackControls(),
    );
    const input = async () => {
      await frames(page);
      return reader.evaluate((read) => read() && read());
    };
    return { page, input };
  }

  it('an action lasts until the last key or finger lets go of it', async () => {
    const { page, input } = await openControls(PHONE);
    const { x, y } = await centerOf(page, '[data-action=right]');
    await page.keyboard.down('ArrowRight');
    await page.keyboard.down('KeyD');
    await page.keyboard.up('ArrowRight');
    assert.equal((await input()).x, 1);
    const finger = await page.touchscreen.touchStart(x, y);
    await page.keyboard.up('KeyD');
    assert.equal((await input()).x, 1);
    await finger.end();
    assert.equal((await input()).x, 0);
  });

  it('a thumb slides from one arrow button to the other, off both, and back', async () => {
    const { page, input } = await openControls(PHONE);
    const left = await centerOf(page, '[data-action=left]');
    const right = await centerOf(page, '[data-action=right]');
    const thumb = await page.touchscreen.touchStart(left.x, left.y);
    const seen = [(await input()).x];
    for (const { x, y } of [right, { x: right.x, y: right.y - 100 }, left]) {
      await thumb.move(x, y);
      seen.push((await input()).x);
    }
    assert.deepEqual(seen, [-1, 1, 0, -1]);
  });

  it('a control gives the keys back after a pointer used it, but not after Tab', async () => {
    const { page, input } = await openControls(DESKTOP);
    await drag(page, '#lag', 30, 0);
    const lag = await valueIn(page, '#lag');
    await page.keyboard.down('ArrowLeft');
    assert.deepEqual([(await input()).x, await valueIn(page, '#lag')], [-1, lag]);
    await page.keyboard.up('ArrowLeft');

    await page.click('#rollback');
    await page.keyboard.down('Space');
    assert.equal((await input()).up, true);
    await page.keyboard.up('Space');

    await page.focus('[data-action=up]');
    await page.keyboard.press('Tab');
    for (let i = 0; i < 2; i++) await page.keyboard.press('ArrowLeft');
    assert.equal(Number(await valueIn(page, '#lag')), lag - 20);
  });

  for (const [name, slider] of Object.entries(SLIDERS)) {
    it(`${name}: a slider is tall, and takes a tap or a slide but not a scroll`, async () => {
      const { page } = await open(`/examples/${name}/`, { viewport: SMALL_PHONE });
      const { width, height } = await (await page.$(slider)).boundingBox();
      assert.ok(height >= 44, `it is ${height} pixels tall`);
      const along = async (share) => {
        const { x, y } = await centerOf(page, slider);
        return { x: x + share * width, y };
      };
      await page.$eval(slider, (input) => {
        window.heard = [];
        input.addEventListener('input', () => window.heard.push(input.valueAsNumber));
      });
      const heard = () => page.evaluate(() => window.heard.splice(0));

      const { x, y } = await along(0.3);
      await page.touchscreen.tap(x, y);
      const [tapped] = await heard();
      await drag(page, { x, y }, -0.4 * width, 0);
      const slid = (await heard()).at(-1);
      assert.ok(slid < tapped, `from ${tapped} to ${slid}`);

      const start = await along(0.3);
      const before = await page.evaluate(() => scrollY);
      await drag(page, start, 3, 120);
      await page.waitForFunction((before) => scrollY < before, {}, before);
      assert.deepEqual([await heard(), Number(await valueIn(page, slider))], [[], slid]);
    });
  }

  for (const name of ['playground', 'pool', 'rollback', 'tutorial']) {
    it(`${name}: after Back, the controls show the state that the page starts in`, async () => {
      const { page } = await open(`/examples/${name}/`, { viewport: DESKTOP });
      const states = () =>
        page.$$eval('input, select', (all) => all.map(({ value, checked }) => [value, checked]));
      const loaded = () =>
        page.waitForFunction(() => !document.querySelector('#layers:not(:has(:checked))'));
      await loaded();
      const fresh = await states();
      for (const control of (await page.$$('input')).slice(0, 4)) await control.click();
      assert.notDeepEqual(await states(), fresh);
      // A message drops the page from the back-forward cache, as a lack of memory would.
      await page.evaluate(() => {
        window.channel = Object.assign(new BroadcastChannel('page'), { onmessage() {} });
      });
      await page.goto(new URL('/tests/support/blank.html', page.url()).href);
      await page.evaluate(() => new BroadcastChannel('page').postMessage(''));
      await frames(page, 10);
      await page.goBack();
      assert.ok(await page.evaluate(() => !window.channel), 'the page was loaded afresh');
      await loaded();
      await frames(page, 10);
      assert.deepEqual(await states(), fresh);
    });
  }

  for (const name of ['.', 'car', 'pixi', 'platformer', 'pool', 'rollback', 'worker']) {
    it(`${name}/ shows its stage, score and buttons on a phone’s first screen`, async () => {
      const { page } = await open(`/examples/${name}/`, { viewport: SMALL_PHONE });
      await page.waitForFunction(() => document.querySelector('.status').value);
      for (const viewport of [SMALL_PHONE, LANDSCAPE]) {
        await page.setViewport(viewport);
        await frames(page);
        const outside = await page.$$eval('.screen :is(.stage, .status, button, input)', (all) =>
          all
            .filter((element) => {
              const { right, bottom } = element.getBoundingClientRect();
              return right > innerWidth || bottom > innerHeight;
            })
            .map(({ outerHTML }) => outerHTML),
        );
        assert.deepEqual(outside, []);
        assert.ok((await page.$eval('.stage', (stage) => stage.clientHeight)) > 100);
      }
    });
  }
});
