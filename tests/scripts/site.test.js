import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { buildSite, sitePages } from '../../scripts/lib/site.js';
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

  it('the playground runs its programs', async () => {
    const { page, errors } = await open(`${server.origin}/carom/playground/#sleep`);
    await page.waitForFunction(() => frames[0]?.document.querySelector('output')?.value);
    assert.deepEqual(errors, []);
  });

  for (const path of sitePages()) {
    it(`${path} runs, and its links lead somewhere`, async () => {
      const { page, errors } = await open(`${server.origin}/carom/${path}`);
      await page.waitForSelector('canvas, svg, carom-scene, iframe');
      await page.waitForNetworkIdle({ idleTime: 200, concurrency: 1 });
      const links = await page.$$eval('a[href]', (anchors) => anchors.map(({ href }) => href));
      for (const link of links.filter(
        (href) => href.startsWith(server.origin) && !href.includes('/docs/'),
      )) {
        assert.equal((await fetch(link)).status, 200, link);
      }
      assert.deepEqual(errors, []);
    });
  }
});
