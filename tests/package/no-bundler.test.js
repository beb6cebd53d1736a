import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import { serveFolder } from '../support/static-server.js';
import { assertExercised, resultOf } from './pages.js';
import { assertLanded, installProject, moduleTag, writePage } from './project.js';

const project = await installProject();
const WEB = './node_modules/carom/web';
const STRICT = {
  'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};
const CLASSIC = [
  `${WEB}/generated/bundle/carom.min.js`,
  `${WEB}/generated/bundle/carom-cut.min.js`,
  `${WEB}/generated/bundle/carom-import.min.js`,
  'classic.js',
]
  .map((src) => `<script src="${src}"></script>`)
  .join('');

const imports = {
  carom: `${WEB}/index.js`,
  'carom/canvas': `${WEB}/canvas/index.js`,
  'carom/cut': `${WEB}/cut/index.js`,
  'carom/element': `${WEB}/element/index.js`,
  'carom/import': `${WEB}/import/index.js`,
  'carom/phaser': `${WEB}/phaser/index.js`,
};

function define({ open }) {
  const resultWith = async (tags, headers) =>
    resultOf(open, await serveFolder(project, headers), writePage(project, 'page', tags));

  it('an import map', async () => {
    const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
    assertExercised(await resultWith(map + moduleTag('main.js')));
  });

  it('a classic script tag', async () => assertExercised(await resultWith(CLASSIC)));

  it('a classic worker', async () => {
    const tag = `<script>new Worker('classic-worker.js').onmessage = ({ data }) => (result = data);</script>`;
    assertLanded(await resultWith(tag));
  });

  it('modules under a strict CSP', async () =>
    assertExercised(await resultWith(moduleTag('unbundled.js'), STRICT)));

  it('a classic script under a strict CSP', async () =>
    assertExercised(await resultWith(CLASSIC, STRICT)));

  it('carom/external with the URL of the plain wasm', async () => {
    const tag = `<script type="module">
      import * as carom from '${WEB}/external.js';
      import { drop } from './drop.js';
      await carom.init('${WEB}/generated/carom.wasm');
      globalThis.result = drop(carom);
    </script>`;
    assertLanded(await resultWith(tag));
  });
}

for (const browser of ['chromium', 'firefox'])
  browserSuite(`the tarball with no bundler, in ${browser}`, define, { browser });
