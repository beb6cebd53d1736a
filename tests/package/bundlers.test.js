import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { promisify } from 'node:util';
import esbuild from 'esbuild';
import { build } from 'vite';
import webpack from 'webpack';
import { serve } from '../../scripts/lib/browsers.js';
import { browserSuite } from '../support/browser.js';
import { serveFolder } from '../support/static-server.js';
import { assertExercised, resultOf } from './pages.js';
import { assertLanded, installProject, moduleTag, writePage } from './project.js';

const project = await installProject();
const CHECKS = {
  main: assertExercised,
  'with-worker': assertLanded,
  'with-wasm-url': assertLanded,
};
const VITE = { root: project, configFile: false, logLevel: 'error' };

// Every bundler runs on its default settings.
browserSuite('the tarball through a bundler', ({ open }) => {
  for (const [entry, check] of Object.entries(CHECKS)) {
    const page = writePage(project, entry, moduleTag(`${entry}.js`));

    it(`Vite's development server: ${entry}`, async () => {
      check(await resultOf(open, await serve(VITE), page));
    });

    it(`Vite's production build: ${entry}`, async () => {
      await build({ ...VITE, build: { rolldownOptions: { input: join(project, page) } } });
      cpSync(join(project, 'scene.json'), join(project, 'dist', 'scene.json'));
      check(await resultOf(open, await serveFolder(join(project, 'dist')), page));
    });
  }

  for (const entry of ['main', 'with-worker']) {
    it(`webpack: ${entry}`, async () => {
      const stats = await promisify(webpack)({
        mode: 'production',
        context: project,
        entry: `./${entry}.js`,
        output: { path: join(project, 'webpack') },
      });
      const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
      // The hints about size are webpack's advice to any page over 244 KiB.
      assert.deepEqual(
        [
          ...errors,
          ...warnings.filter(
            ({ message }) => !/size limit|performance recommendations/.test(message),
          ),
        ],
        [],
      );
      const page = writePage(project, 'by-webpack', '<script src="webpack/main.js"></script>');
      CHECKS[entry](await resultOf(open, await serveFolder(project), page));
    });
  }

  it('esbuild', async () => {
    const { warnings } = await esbuild.build({
      entryPoints: [join(project, 'main.js')],
      outfile: join(project, 'esbuild', 'main.js'),
      bundle: true,
      minify: true,
      format: 'esm',
    });
    assert.deepEqual(warnings, []);
    const page = writePage(project, 'by-esbuild', moduleTag('esbuild/main.js'));
    assertExercised(await resultOf(open, await serveFolder(project), page));
  });
});
