// The playground's edits, links, sandbox and copied pages.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { instrument } from '../../examples/playground/instrument.js';
import { fromLink, toLink } from '../../examples/playground/link.js';
import { temporaryFolder } from '../package/project.js';
import { browserSuite } from '../support/browser.js';
import { read } from './driving.js';
import {
  ask,
  choose,
  press,
  sourceIn,
  started,
  starting,
  textOf,
  untilInside,
  visitWith,
  write,
} from './playground-driving.js';
import { sourceOf } from './scene-host.js';

const CRADLE = sourceOf('cradle');
const onMoon = (gravity) => `${CRADLE}world.gravity = { x: 0, y: ${gravity} }; // 月 </script>\n`;
const gravityIn = (page) => ask(page, ({ views: [{ world }] }) => world.gravity.y);

it('a link holds any text, and one that is cut short or too long says so', () => {
  const link = toLink('cradle', onMoon(-1));
  assert.deepEqual(fromLink(link), { name: 'cradle', source: onMoon(-1) });
  assert.equal(fromLink(link.replaceAll('+', '%2B')).source, onMoon(-1));
  assert.equal(fromLink(toLink('empty', '')).source, '');
  for (let length = '#cradle/'.length; length < link.length - 1; length += 7)
    assert.match(fromLink(link.slice(0, length)).fault, /cut short/);
  assert.match(fromLink(`#link/${'A'.repeat(60_000)}`).fault, /too long/);
  const noise = Array.from({ length: 20_000 }, (_, i) => Math.sin(i)).join();
  assert.equal(toLink('link', noise), undefined);
});

it('an instrumented program gives the same result on the same lines, and every loop checks in', (test) => {
  let checks = 0;
  globalThis.checkIn = () => assert.ok(++checks < 1000, 'endless');
  test.after(() => delete globalThis.checkIn);
  const run = (source) => {
    checks = 0;
    assert.equal(instrument(source).split('\n').length, source.split('\n').length);
    return new Function(instrument(source))();
  };
  for (const source of [
    'let n = 0; for (let i = 0; i < 3; i++) for (const j of [1, 2]) n += i * j\nreturn n',
    'let n = 0; do n++; while (n < 4)\nwhile (n < 9) if (n % 2) n += 3; else n++ // odd\nreturn n',
    'const f = (a) => (b) => ({ sum: a + b }), g = (a = () => 1) => a() ? 2 : 3; return [f(1)(2), g()]',
    'let n = 0; outer: for (;;) while (true) { if (++n > 3) break outer; continue outer } return n',
    'class A { get x() { return 1 } } class B extends A { constructor() { super() } } return new B().x',
    'let n = 0; for (;n < 2;) n = [1].map(x => x + n)[0]\nreturn n + "while (true) {}"',
  ])
    assert.deepEqual(run(source), new Function(source)(), source);
  for (const source of [
    'for (;;);',
    'while (true) {}',
    'do ; while (true)',
    'while (true) try { for (;;) {} } catch {}',
    'const list = [1]; for (const each of list) list.push(each)',
    'const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2); fib(99)',
  ])
    assert.throws(() => run(source), /endless/, source);
});

for (const browser of ['chromium', 'firefox']) {
  browserSuite(
    `editing in the playground, in ${browser}`,
    ({ open }) => {
      it('runs what is typed, keeps it across scenes and a reload, and reverts it', async () => {
        const { page } = await visitWith(open, '#cradle');
        await read(page, ({ editor }) => {
          editor.focus();
          editor.dispatch({ selection: { anchor: editor.state.doc.length } });
        });
        await page.keyboard.type('world.gravity = { x: 0, y: -1 }; // a w s d');
        await page.keyboard.down('Control');
        await starting(page, () => page.keyboard.press('Enter'));
        await page.keyboard.up('Control');
        assert.equal(await gravityIn(page), -1);
        for (const scene of ['gear', 'cradle']) await choose(page, scene);
        assert.equal(await gravityIn(page), -1);
        await write(page, onMoon(-2));
        await starting(page, () => page.reload());
        assert.deepEqual(
          [await gravityIn(page), await textOf(page, '#title')],
          [-2, 'Newton’s cradle (edited)'],
        );
        await press(page, '#revert');
        assert.deepEqual(
          [await gravityIn(page), await page.evaluate(() => location.hash)],
          [-9.81, '#cradle'],
        );
      });

      it('shows each kind of error as text, with its line, and recovers', async () => {
        const { page } = await visitWith(open, '#cradle');
        const line = CRADLE.split('\n').length;
        for (const [code, message] of [
          ['const = 1;', /^SyntaxError/],
          ["import { cirlce } from 'carom';", /^SyntaxError.*cirlce/],
          ['world.addBody({ shape: [circle(1, { frction: 1 })] });', /frction/],
          ["world.on('afterStep', () => missing());", /^ReferenceError: missing/],
          ["Promise.reject(new Error('<b>late</b>'));", /^Error: <b>late<\/b>/],
          ['while (true) await null;', /without a break/],
        ]) {
          await write(page, CRADLE + code);
          await page.click('#run');
          await page.waitForSelector('#error:not(:empty)');
          const text = await textOf(page, '#error');
          assert.match(text, message);
          assert.ok(text.endsWith(`Line ${line}: ${code}`), text);
        }
        assert.equal(await press(page, '#revert'), '');
        await untilInside(page, ({ views: [{ world }] }) => world.time > 0.1);
        await page.click('#stop');
        assert.equal(await page.$('iframe'), null);
      });

      it('a link’s program reaches neither the page nor its storage', async () => {
        const attempts = `${CRADLE}for (const reach of [() => parent.document, () => localStorage, () => parent.localStorage])
          try { reach(); console.log('reached'); } catch ({ name }) { console.log(name); }`;
        const { page } = await visitWith(open, toLink('link', attempts));
        await page.waitForSelector('#log:not(:empty)');
        assert.deepEqual((await textOf(page, '#log')).split('\n'), Array(3).fill('SecurityError'));
      });

      it('imports every entry of the package, and Phaser and PixiJS', async () => {
        const { exports } = JSON.parse(
          readFileSync(new URL('../../package.json', import.meta.url)),
        );
        const entries = Object.keys(exports).filter((path) => !/\.\w+$/.test(path));
        const names = [...entries.map((path) => path.replace('.', 'carom')), 'phaser', 'pixi.js'];
        const source = `${names.map((name) => `import '${name}';`).join('\n')}
          import { init } from 'carom/external';
          await init(import.meta.resolve('carom/carom.wasm'));\n${CRADLE}`;
        const { page } = await visitWith(open, toLink('link', source));
        assert.equal(await textOf(page, '#error'), '');
        assert.ok(await ask(page, () => Boolean(customElements.get('carom-scene'))));
      });
    },
    { browser },
  );
}

browserSuite('sharing from the playground', ({ open }) => {
  async function copyWith(page, button) {
    const context = page.browserContext();
    await context.overridePermissions(new URL(page.url()).origin, [
      'clipboard-read',
      'clipboard-sanitized-write',
    ]);
    await page.click(button);
    await page.waitForFunction(() => /copied/i.test(document.querySelector('.status').value));
    return page.evaluate(() => navigator.clipboard.readText());
  }

  it('a link opens its edit elsewhere, and leaves the edits there as they were', async () => {
    const sender = await visitWith(open, '#cradle');
    await write(sender.page, onMoon(-1));
    const { hash } = new URL(await copyWith(sender.page, '#share'));

    const owner = await visitWith(open, '#cradle');
    await write(owner.page, onMoon(-2));
    const { page } = await visitWith(open, hash, { keepsEdits: true });
    assert.deepEqual([await gravityIn(page), await textOf(page, '#title')], [-1, 'From a link']);
    await write(page, onMoon(-3));
    await choose(page, 'cradle');
    assert.equal(await sourceIn(page), onMoon(-2));
    await choose(page, 'draft-1');
    assert.equal(await sourceIn(page), onMoon(-3));

    await press(page, '#revert');
    assert.equal(await page.$('[value=draft-1]'), null);
    await starting(page, () => page.goBack());
    assert.equal(await sourceIn(page), onMoon(-3));
  });

  it('a link that was cut short says so', async () => {
    const { page } = await visitWith(open, toLink('cradle', onMoon(-1)).slice(0, -40));
    assert.match(await started(page), /cut short/);
  });

  it('the copied page draws the program from disk', async () => {
    const { page, errors } = await visitWith(open, toLink('link', onMoon(-1)));
    const file = join(temporaryFolder(), 'copied.html');
    writeFileSync(file, await copyWith(page, '#copy'));
    await page.goto(pathToFileURL(file).href);
    await page.waitForFunction(() => {
      const canvas = document.querySelector('canvas:last-of-type');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter(Boolean).length > 1000;
    });
    assert.deepEqual(errors, []);
  });
});
