// Runs the page's scenes in each browser and prints the tables of speed.js, with the same options
// and exit code. With --serve it only serves the page.
import { parseArgs } from 'node:util';
import { findBrowser, launchBrowser, missingBrowser, serve } from '../scripts/lib/browsers.js';
import { choose, chooseScenes, text } from './command.js';
import { report, SPEED_OPTIONS } from './report.js';

/** @import { BrowserName } from '../scripts/lib/browsers.js' */

const { values: args } = parseArgs({
  options: { ...SPEED_OPTIONS, browsers: text(''), serve: { type: 'boolean' } },
});
const browsers = /** @type {BrowserName[]} */ (choose(args.browsers, ['chromium', 'firefox']));
const engines = choose(args.engines, ['carom', 'box2d', 'rapier', 'rapier-simd', 'planck']);
const groups = chooseScenes(args, engines);

// Isolation gives a fine clock, and the shared memory without which Box2D has no SIMD build.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const server = await serve({ server: { headers } });
const address = `${server.origin}/bench/page/`;

/** @param {BrowserName} name */
async function runIn(name) {
  if (!findBrowser(name)) throw new Error(missingBrowser(name));
  const browser = await launchBrowser(name, { protocolTimeout: 4 * 3_600_000 });
  try {
    console.log(`== ${await browser.version()}`);
    const page = await browser.newPage();
    await page.goto(address);
    for (const [title, names] of groups) {
      console.log(`== ${title}`);
      const results = await page.evaluate(
        async (main, ...choice) => (await import(main)).runScenes(...choice),
        `${address}main.js`,
        engines,
        names,
        Number(args.rounds),
      );
      if (!report(engines, results, args)) process.exitCode = 1;
    }
  } finally {
    await browser.close();
  }
}

if (args.serve) console.log(`The benchmark is at ${address}`);
else {
  try {
    for (const name of browsers) await runIn(name);
  } finally {
    await server.close();
  }
}
