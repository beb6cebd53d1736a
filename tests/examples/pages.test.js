import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, LANDSCAPE, PHONE, read, until, untilStatus } from './driving.js';

const folder = new URL('../../examples/', import.meta.url);
const names = readdirSync(folder).filter((name) =>
  existsSync(new URL(`${name}/index.html`, folder)),
);

it('the README links to each example’s folder', () => {
  const readme = readFileSync(new URL('../README.md', folder), 'utf8');
  assert.deepEqual(
    names.filter((name) => !readme.includes(`](examples/${name})`)),
    [],
  );
});

it('each example names the docs that it uses', () => {
  const html = (name) => readFileSync(new URL(`${name}/index.html`, folder), 'utf8');
  assert.deepEqual(
    names.filter((name) => !html(name).includes('<link rel="help"')),
    [],
  );
});

browserSuite('the example pages', ({ open }) => {
  const visit = (name) => open(`/examples/${name}`, { viewport: DESKTOP });

  for (const name of ['.', ...names]) {
    it(`${name}/ fits a phone, and loads nothing from another host`, async () => {
      const hosts = new Set();
      const before = (page) =>
        page.on('request', (request) => hosts.add(new URL(request.url()).hostname));
      const { page, errors } = await open(`/examples/${name}/`, { viewport: PHONE, before });
      await page.waitForSelector('>>> canvas, >>> svg, >>> iframe');
      assert.equal((await page.$$('nav a[href$="../index.html"]')).length, name === '.' ? 0 : 1);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
      assert.deepEqual([...hosts].filter(Boolean), ['127.0.0.1']);
      assert.deepEqual(errors, []);
    });
  }

  it('an address without its final slash leads to the page', async () => {
    for (const [path, end] of [
      ['/examples', ''],
      ['/examples/playground', '?from=mail#gear'],
    ]) {
      const { page, errors } = await open(path + end);
      assert.ok(page.url().endsWith(`${path}/${end}`), page.url());
      assert.deepEqual(errors, []);
    }
  });

  it('the front page has the README’s sample and limits, and charts with Carom beside its peers', async () => {
    const { page } = await visit('');
    const readme = readFileSync(new URL('../README.md', folder), 'utf8');
    const textOf = (selector) => page.$eval(selector, (node) => node.textContent);
    assert.equal(await textOf('.install code'), 'npm install carom');
    assert.ok(readme.includes(`\`\`\`js\n${await textOf('pre')}\n\`\`\``));
    const limits = readme.split('## Limits')[1].split('\n## ')[0].match(/^- /gm);
    assert.equal((await page.$$('#limits + * li')).length, limits.length);
    const charts = await page.$$eval('.charts figure', (all) =>
      all.map((chart) => ['.ours', 'tr:not(.ours)'].every((bars) => chart.querySelector(bars))),
    );
    assert.deepEqual(charts, [true, true, true]);
    assert.doesNotMatch(await textOf('.charts'), /NaN/);
  });

  it('the front page links to every example, and its pile can be blasted', async () => {
    const { page, errors } = await visit('');
    const links = await page.$$eval('.cards a', (all) => all.map((a) => a.getAttribute('href')));
    assert.deepEqual(links.sort(), names.map((name) => `./${name}/index.html`).sort());

    await untilStatus(page, /bodies/);
    await read(page, ({ world }) => {
      while (world.time < 20) world.step();
    });
    await untilStatus(page, /^3001 bodies/);
    const lost = await read(page, ({ world }) => world.bodies.filter(({ y }) => y < 0).length);
    assert.equal(lost, 0);
    await read(page, ({ world }) => {
      window.fastest = 0;
      document.querySelector('#blast').addEventListener('click', () => {
        window.fastest = Math.max(...world.bodies.map(({ velocity }) => velocity.y));
      });
    });
    await page.click('#blast');
    assert.ok((await page.evaluate(() => window.fastest)) > 10);
    assert.deepEqual(errors, []);
  });

  it('PixiJS sprites fall with their bodies, and a tap adds more', async () => {
    const { page, errors } = await visit('pixi/');
    const [, count] = await untilStatus(page, /(\d+) sprites/);
    const floor = await page.$eval('.stage', (stage) => stage.clientHeight);
    await until(
      page,
      ({ sprites }, y) => sprites.some((sprite) => Math.abs(sprite.y - y) < 1),
      floor - 18,
    );
    await page.click('canvas');
    await untilStatus(page, new RegExp(`^${Number(count) + 25} sprites`));
    assert.deepEqual(errors, []);
  });

  it('PixiJS follows a phone that is turned, and keeps every sprite in the picture', async () => {
    const { page, errors } = await open('/examples/pixi/', { viewport: LANDSCAPE });
    await untilStatus(page, /sprites/);
    const fitted = ({ sprites }) => {
      const { clientWidth: width, clientHeight: height } = document.querySelector('.stage');
      const canvas = document.querySelector('canvas');
      return (
        canvas.width === width &&
        canvas.height === height &&
        sprites.every(({ x, y }) => x > 17 && x < width - 17 && y < height - 17) &&
        sprites.some(({ y }) => y > height - 19)
      );
    };
    for (const viewport of [LANDSCAPE, PHONE, LANDSCAPE]) {
      await page.setViewport(viewport);
      await until(page, fitted);
    }
    assert.deepEqual(errors, []);
  });

  it('the worker steps while the page is blocked, and takes commands', async () => {
    const { page, errors } = await visit('worker/');
    await untilStatus(page, /^[1-9].* 785 bodies/);
    const [before] = await untilStatus(page, /^[\d.]+/);
    await page.click('#block');
    const [after] = await untilStatus(page, /^[\d.]+/);
    assert.ok(Number(after) > Number(before));
    await page.click('canvas');
    await untilStatus(page, /blasts: 1/);
    assert.deepEqual(errors, []);
  });

  it('both <carom-scene> figures play, with the result that the page states', async () => {
    const { page, errors } = await visit('element/');
    await page.waitForFunction(() => document.querySelector('#cradle').world?.bodies[4].x > 2.5);
    await page.click('#impact >>> [aria-label=Play]');
    const speeds = await page.waitForFunction(() => {
      const { world } = document.querySelector('#impact');
      return (
        world.time > 0.6 && ['light', 'heavy'].map((name) => world.find(name).velocity.x.toFixed(2))
      );
    });
    assert.deepEqual(await speeds.jsonValue(), ['-1.00', '2.00']);
    assert.deepEqual(errors, []);
  });
});
