// A scene, copied as it is into a project that has only the packed package, runs in an empty page.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { build } from 'esbuild';
import { installProject, moduleTag, writePage } from '../package/project.js';
import { browserSuite } from '../support/browser.js';
import { serveFolder } from '../support/static-server.js';
import { SCENES, sourceOf } from './scene-host.js';

browserSuite('the playground’s scenes, against the tarball', ({ open }) => {
  let project;
  let server;
  before(async () => {
    project = await installProject();
    for (const name of SCENES) writeFileSync(join(project, `scene-${name}.js`), sourceOf(name));
    await build({
      absWorkingDir: project,
      entryPoints: SCENES.map((name) => `scene-${name}.js`),
      bundle: true,
      splitting: true,
      format: 'esm',
      outdir: 'built',
    });
    server = await serveFolder(project);
  });
  after(() => server?.close());

  it('each draws its world', async () => {
    const { page, errors } = await open('about:blank');
    for (const name of SCENES) {
      const path = writePage(project, name, moduleTag(`built/scene-${name}.js`));
      await page.goto(`${server.origin}/${path}`);
      const inked = await page.evaluate(async () => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        const canvas = document.querySelector('canvas');
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).filter(Boolean).length;
      });
      assert.deepEqual(errors, [], name);
      assert.ok(inked > 1000, `${name} drew ${inked} pixels`);
    }
  });
});
