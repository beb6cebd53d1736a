import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { fromLink } from '../../examples/playground/link.js';
import { buildSite, sitePages } from '../../scripts/lib/site.js';
import { listDocs, pageName } from '../../scripts/site/links.js';
import { DESKTOP, frames } from '../examples/driving.js';
import { started, textOf, untilInside } from '../examples/playground-driving.js';
import { temporaryFolder } from '../package/project.js';
import { browserSuite } from '../support/browser.js';
import { serveFolder } from '../support/static-server.js';

browserSuite('the static site, served from a sub-folder', ({ open }) => {
  let server;
  before(async () => {
    const folder = temporaryFolder();
    await buildSite(join(folder, 'carom'));
    server = await serveFolder(folder);
  });
  after(() => server?.close());

  const texts = new Map();
  /** Each link within the site leads to a file, and to a heading if it names one. */
  async function checkLinks(page) {
    const links = await page.$$eval('a[href]', (anchors) => anchors.map(({ href }) => href));
    for (const link of new Set(links.filter((href) => href.startsWith(server.origin)))) {
      const [file, anchor] = link.split('#');
      if (!texts.has(file)) {
        const response = await fetch(file);
        assert.equal(response.status, 200, `${link} in ${page.url()}`);
        texts.set(file, await response.text());
      }
      if (anchor && !file.includes('/playground/'))
        assert.ok(
          texts.get(file).includes(`id="${decodeURI(anchor)}"`),
          `${link} in ${page.url()}`,
        );
    }
    return links;
  }

  it('the links of the docs lead somewhere, and their samples run in the playground', async () => {
    const { page, errors } = await open('about:blank');
    const samples = [];
    for (const path of listDocs()) {
      await page.goto(`${server.origin}/carom/docs/${pageName(path)}.html`);
      samples.push(...(await checkLinks(page)).filter((link) => link.includes('#link/')));
    }
    assert.ok(samples.length > 5);
    for (const link of samples) {
      await page.goto('about:blank');
      await page.goto(link);
      await untilInside(
        page,
        ({ views }) => views.length || document.querySelector('carom-scene, canvas:not(#spare)'),
      );
      await frames(page, 10);
      assert.equal(await textOf(page, '#error'), '', fromLink(new URL(link).hash).source);
    }
    assert.deepEqual(errors, []);
  });

  it('a search of the docs leads to a section, and their navigation to the playground', async () => {
    const { page, errors } = await open(`${server.origin}/carom/docs/view.html`, {
      viewport: DESKTOP,
    });
    await page.waitForNetworkIdle({ idleTime: 200 });
    await page.click('.VPNavBarSearchButton');
    await page.locator('#localsearch-input').fill('breakImpulse shatter');
    await page.locator('.result[href$="api.html#shattering"]').click();
    await page.waitForSelector('#shattering');
    await Promise.all([page.waitForNavigation(), page.click('.VPNavBar [href*=playground]')]);
    assert.equal(await started(page), '');
    assert.deepEqual(errors, []);
  });

  it('the playground runs its programs', async () => {
    const { page, errors } = await open(`${server.origin}/carom/playground/#sleep`);
    assert.equal(await started(page), '');
    await untilInside(page, () => document.querySelector('output')?.value);
    assert.deepEqual(errors, []);
  });

  for (const path of sitePages()) {
    it(`${path} runs, and its links lead somewhere`, async () => {
      const { page, errors } = await open(`${server.origin}/carom/${path}`);
      await page.waitForSelector('canvas, svg, carom-scene, iframe');
      await page.waitForNetworkIdle({ idleTime: 200, concurrency: 1 });
      await checkLinks(page);
      assert.deepEqual(errors, []);
    });
  }
});
