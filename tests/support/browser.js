import { after, afterEach, before, describe, it } from 'node:test';
import { findBrowser, launchBrowser, missingBrowser, serve } from '../../scripts/lib/browsers.js';

const PATIENCE_MS = 60_000;

function collectErrors(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error?.message ?? String(error)));
  page.on('console', (message) => {
    if (message.type() !== 'error') return;
    const url = message.location()?.url;
    errors.push(url ? `${message.text()} (${url})` : message.text());
  });
  return errors;
}

/**
 * A describe() block with a browser and a server for the repository, skipped if the machine has
 * no such browser. `define` gets `open(path, { viewport, before })`, which gives `{ page, errors }`:
 * a fresh page, closed after the test, and the texts of its errors so far. `path` may be a full URL.
 */
export function browserSuite(name, define, { browser: browserName = 'chromium' } = {}) {
  if (!findBrowser(browserName)) {
    it(name, { skip: missingBrowser(browserName) });
    return;
  }
  describe(name, () => {
    let server;
    let browser;
    const pages = [];

    before(async () => {
      server = await serve();
      browser = await launchBrowser(browserName);
    });
    afterEach(async () => {
      for (const page of pages.splice(0)) if (!page.isClosed()) await page.close();
    });
    after(() => Promise.all([browser?.close(), server?.close()]));

    async function open(path, { viewport, before: prepare } = {}) {
      const page = await browser.newPage();
      pages.push(page);
      page.setDefaultTimeout(PATIENCE_MS);
      const errors = collectErrors(page);
      if (viewport) await page.setViewport(viewport);
      await prepare?.(page);
      await page.goto(new URL(path, server.origin).href);
      return { page, errors };
    }

    define({ open });
  });
}
