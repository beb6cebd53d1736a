// Runs each ```js block of the README and docs/ as a module of its own, and follows their links.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { listFiles, root, run } from '../scripts/lib/system.js';
import { browserSuite } from './support/browser.js';

const NEEDS_PAGE = /\b(document|window|requestAnimationFrame|localStorage|OffscreenCanvas)\b/;
// Inside the repository, so that `carom` resolves.
const folder = `build/samples-${process.pid}`;

const pages = ['README.md', ...listFiles('docs', /\.md$/)].map((path) => ({
  path,
  text: readFileSync(join(root, path), 'utf8'),
}));

const samples = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^ *```(?:js|javascript)\n(.*?)^ *```$/gms)].map(({ 1: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const extension = /^import /m.test(code) || !/\brequire\(/.test(code) ? 'js' : 'cjs';
    return {
      title: `${path}:${line}`,
      code,
      file: `${folder}/${path.replace(/\W/g, '-')}-${line}.${extension}`,
    };
  }),
);

mkdirSync(join(root, folder), { recursive: true });
for (const { file, code } of samples) writeFileSync(join(root, file), code);
process.once('exit', () => rmSync(join(root, folder), { recursive: true }));

describe('the docs', () => {
  it('have samples, in the README too', () => {
    assert.ok(samples.some(({ title }) => title.startsWith('README.md')));
  });

  for (const { path, text } of pages) {
    it(`${path} links to files that exist`, () => {
      const prose = text.replace(/```.*?```|`[^`]*`/gs, '');
      const targets = [...prose.matchAll(/\]\((?![a-z]+:)([^)#\s]+)/g)].map(([, target]) => target);
      assert.deepEqual(
        targets.filter((target) => !existsSync(join(root, dirname(path), target))),
        [],
      );
    });
  }
});

describe("the docs' samples in Node", () => {
  for (const { title, file } of samples.filter(({ code }) => !NEEDS_PAGE.test(code))) {
    it(title, () => run(process.execPath, [file], { quiet: true }));
  }
});

browserSuite("the docs' samples in a page", ({ open }) => {
  for (const { title, file } of samples.filter(({ code }) => NEEDS_PAGE.test(code))) {
    it(title, async () => {
      const { page, errors } = await open('/tests/support/canvas.html');
      await page.evaluate(async (url) => {
        await import(url);
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      }, `/${file}`);
      assert.deepEqual(errors, []);
    });
  }
});
