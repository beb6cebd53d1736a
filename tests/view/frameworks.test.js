import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { browserSuite } from '../support/browser.js';
import { control } from './kit.js';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('pages/frameworks.js', import.meta.url))],
  bundle: true,
  write: false,
});
const SRC = '/tests/view/pages/assets/scene.json';

browserSuite('the elements in a framework', ({ open }) => {
  for (const framework of ['Vue', 'React']) {
    for (const when of ['before', 'after']) {
      it(`follow ${framework}'s state, if defined ${when} it renders`, async () => {
        const { page, errors } = await open('/tests/support/blank.html');
        const define = () => page.evaluate(`import('/web/element/index.js').then(() => {})`);
        const look = (change) =>
          page.evaluate(async (change) => {
            await update(change);
            await lab.ready;
            const { name, mass } = lab.world.bodies[0];
            return { name, mass, paused: lab.paused, controls: lab.controls, loads };
          }, change);
        await page.addScriptTag({ content: outputFiles[0].text });
        if (when === 'before') await define();
        await page.evaluate(
          (framework, src) => {
            window.loads = 0;
            const parent = document.body.appendChild(document.createElement('div'));
            window.update = mount[framework](
              parent,
              { src, autoplay: false, mass: 3, area: '0 0 4 4' },
              () => loads++,
            );
          },
          framework,
          SRC,
        );
        await define();

        const first = { name: 'flag', mass: 3, paused: true, controls: true, loads: 1 };
        assert.deepEqual(await look({}), first);
        assert.deepEqual(await look({ autoplay: true, mass: 5, area: null }), {
          ...first,
          mass: 5,
          paused: false,
        });
        assert.deepEqual(await look({ autoplay: false, src: `${SRC}?again` }), {
          ...first,
          mass: 5,
          loads: 2,
        });
        await (await control(page, '[name="flag.mass"][role="slider"]')).press('End');
        await page.waitForFunction(() => document.querySelector('p').textContent === '9');
        assert.deepEqual(errors, []);
      });
    }
  }
});
