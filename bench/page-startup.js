// Times a page from its request to the end of its first step, as on a modest phone: Chromium slowed
// four times, gzipped files over 10 Mbit/s. Exits 1 if Carom starts later than Box2D.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { findBrowser, launchBrowser, missingBrowser } from '../scripts/lib/browsers.js';
import { here, refuse, text } from './command.js';
import { range } from './sim.js';
import { percentile } from './timing.js';

/** @import { AddressInfo } from 'node:net' */

const SLOWDOWN = 4;
const BYTES_A_SECOND = 10e6 / 8;

/** @type {Record<string, string>} */
const TYPES = { '': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** @type {(engine: string, setUp?: string) => string} */
const program = (engine, setUp = '') => `
  import * as engine from './engines/${engine}.js';
  import { box, circle, openSim } from './sim.js';
  ${setUp}
  const sim = openSim(engine);
  sim.fixed(box(20, 1), 0, 0);
  sim.add(circle(0.5), 0, 1);
  sim.step();
  console.log('stepped', performance.now());`;

/**
 * Each page's program, and the wasm that it fetches. The pages are not cross-origin isolated, as few
 * are, so Box2D takes its build without threads: the smaller of its two.
 * @type {Record<string, { code: string, wasm?: string, entry?: string }>}
 */
const PAGES = {
  carom: { code: program('carom') },
  'carom-external': {
    code: program('carom', `import { init } from '../web/external.js'; await init('carom.wasm');`),
    wasm: '../web/generated/carom.wasm',
    entry: '../web/external.js',
  },
  box2d: {
    code: program('box2d'),
    wasm: 'node_modules/box2d3-wasm/build/dist/es/compat/Box2D.compat.wasm',
  },
};

/**
 * A page's files as a bundler makes them, gzipped, by their paths on the server.
 * @param {string} name
 * @returns {Promise<[string, Buffer][]>}
 */
async function filesOf(name) {
  const { code, wasm, entry } = PAGES[name];
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: here('.') },
    bundle: true,
    minify: true,
    format: 'esm',
    // Box2D names these, and loads none of them in such a page.
    external: ['module', 'worker_threads', './deluxe/*'],
    plugins: entry
      ? [
          {
            name: 'entry',
            setup: ({ onResolve }) =>
              onResolve({ filter: /web\/index\.js$/ }, () => ({ path: here(entry) })),
          },
        ]
      : [],
    write: false,
  });
  const files = {
    '': '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
    'main.js': outputFiles[0].contents,
    ...(wasm && { [basename(wasm)]: readFileSync(here(wasm)) }),
  };
  return Object.entries(files).map(([file, content]) => [`/${name}/${file}`, gzipSync(content)]);
}

const { values: args } = parseArgs({ options: { rounds: text('9'), latency: text('0') } });
if (!findBrowser('chromium')) refuse(missingBrowser('chromium'));
const names = Object.keys(PAGES);
const files = new Map((await Promise.all(names.map(filesOf))).flat());

let bytesSent = 0;
const server = createServer(({ url = '' }, response) => {
  const body = files.get(url);
  if (!body) return response.writeHead(404).end();
  bytesSent += body.length;
  response
    .writeHead(200, { 'Content-Type': TYPES[extname(url)], 'Content-Encoding': 'gzip' })
    .end(body);
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
const origin = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`;
const browser = await launchBrowser('chromium');

/**
 * A first visit: a context of its own has no cached files and no compiled code.
 * @param {string} name
 */
async function visit(name) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.emulateCPUThrottling(SLOWDOWN);
  await page.emulateNetworkConditions({
    download: BYTES_A_SECOND,
    upload: BYTES_A_SECOND,
    latency: Number(args.latency),
  });
  /** @type {Promise<number>} */
  const stepped = new Promise((resolve, reject) => {
    page.on('pageerror', reject);
    page.on('console', (message) => {
      const [word, ms] = message.text().split(' ');
      if (word === 'stepped') resolve(Number(ms));
    });
  });
  bytesSent = 0;
  const [ms] = await Promise.all([stepped, page.goto(`${origin}/${name}/`)]);
  await context.close();
  return { ms, bytes: bytesSent };
}

try {
  /** @type {Awaited<ReturnType<typeof visit>>[][]} */
  const visits = names.map(() => []);
  for (const _ of range(Number(args.rounds))) {
    for (const [i, name] of names.entries()) visits[i].push(await visit(name));
  }
  const table = Object.fromEntries(
    names.map((name, i) => {
      const times = visits[i].map(({ ms }) => Math.round(ms));
      const figures = { 'median ms': percentile(times, 0.5), 'least ms': Math.min(...times) };
      return [name, { ...figures, 'gzipped bytes': visits[i][0].bytes }];
    }),
  );
  console.log(`From a page's request to its first step, in ${await browser.version()}`);
  console.table(table);
  const lead = table.box2d['median ms'] / table.carom['median ms'];
  console.log(`carom against box2d: ${lead.toFixed(2)}x`);
  process.exitCode = lead >= 1 ? 0 : 1;
} finally {
  await browser.close();
  server.close();
}
