// The page at the top of docs/embedding.md, as a teacher would save and open it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundleFiles } from '../../scripts/lib/bundle.js';
import { root } from '../../scripts/lib/system.js';
import { temporaryFolder } from '../package/project.js';
import { browserSuite } from '../support/browser.js';

const folder = temporaryFolder();
const [, html] = readFileSync(join(root, 'docs/embedding.md'), 'utf8').match(/```html\n(.*?)```/s);
const script = (await bundleFiles()).get('carom.min.js');
writeFileSync(join(folder, 'lab.html'), html);
writeFileSync(join(folder, 'carom.min.js'), script);

it('the classic script carries the licences of the libraries in it', () => {
  for (const author of ['Leon Sorokin', 'Mike Bostock']) assert.ok(script.includes(author), author);
});

function define({ open }) {
  it('answers its question, draws its graph, and says why it cannot read a src', async () => {
    const { page, errors } = await open(pathToFileURL(join(folder, 'lab.html')).href);
    const answers = await page.evaluate(async () => {
      await lab.ready;
      return [3, 1].map((mass) => {
        document.querySelector('carom-slider').value = mass;
        lab.reset();
        for (let step = 0; step < 60; step++) lab.step();
        return document.querySelector('carom-readout').shadowRoot.textContent;
      });
    });
    assert.deepEqual(answers, ['-1.000 m/s', '0.000 m/s']);
    await page.waitForFunction(
      () => document.querySelector('carom-graph').shadowRoot.querySelector('canvas')?.width > 300,
    );
    const message = await page.evaluate(async () => {
      await Object.assign(lab, { src: 'scene.json' }).ready;
      return lab.error.message;
    });
    assert.match(message, /from disk.*Put the scene inside the tag/);
    assert.deepEqual(errors, []);
  });
}

for (const browser of ['chromium', 'firefox'])
  browserSuite(`the teacher's page, from disk, in ${browser}`, define, { browser });
