import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, drag, PHONE, slide } from './driving.js';

const FIGURES = [
  'normal',
  'approach',
  'restitution',
  'impulse',
  'solve',
  'overlap',
  'spin',
  'friction',
];
const numbersIn = (text) => (text.replaceAll('−', '-').match(/-?\d+\.\d+/g) ?? []).map(Number);
const near = (got, want) => assert.ok(Math.abs(got - want) < 0.04, `${got} is not ${want}`);

/** What a reader sees in a figure. */
async function look(page, id) {
  const text = (selector) => page.$eval(`#${id} ${selector}`, (node) => node.textContent);
  const cells = await page.$$eval(`#${id} td`, (all) => all.map((cell) => cell.textContent));
  const [momentum, energy] = [0, 2].map((at) => cells.slice(at, at + 2).map(numbersIn));
  const numbers = numbersIn((await text('.working annotation')).replace(/\[[\d.]+em\]/g, ''));
  return { numbers, momentum, energy: energy.flat(), verdict: await text('.verdict') };
}

const part = (id, name) => `#${id} [aria-label="${name}"]`;

it('the lesson’s code sample prints what its comments say', () => {
  const sample = fileURLToPath(new URL('../../examples/tutorial/sample.js', import.meta.url));
  const printed = execFileSync(process.execPath, [sample], { encoding: 'utf8' });
  assert.deepEqual(
    printed
      .trim()
      .split('\n')
      .map((line) => Number(line).toFixed(4)),
    ['4.0000', '4.0000'],
  );
});

browserSuite('the lesson', ({ open }) => {
  const visit = (viewport = DESKTOP) => open('/examples/tutorial/', { viewport });

  for (const viewport of [DESKTOP, PHONE]) {
    it(`every figure answers to drags and sliders, ${viewport.width} pixels wide`, async () => {
      const { page, errors } = await visit(viewport);
      for (const id of FIGURES) {
        const inputs = {
          body: () => drag(page, part(id, 'Body a'), 0, -20),
          arrow: () => drag(page, part(id, 'Velocity of a'), 20, 25),
          mass: () => slide(page, part(id, 'Mass of b'), 10),
          restitution: () => slide(page, part(id, 'Restitution of a'), 0.1),
        };
        for (const [name, input] of Object.entries(inputs)) {
          const before = await look(page, id);
          await input();
          const after = await look(page, id);
          assert.notDeepEqual(after, before, `${id}: ${name}`);
          for (const axis of [0, 1]) near(after.momentum[1][axis], after.momentum[0][axis]);
          assert.ok(after.energy[1] <= after.energy[0], `${id}: ${name} adds no energy`);
        }
      }
      const tooWide = await page.$$eval('div.tex, .working', (all) =>
        all
          .filter((node) => node.scrollWidth > node.clientWidth + 2)
          .map((node) => node.querySelector('annotation').textContent),
      );
      assert.deepEqual(tooWide, []);
      assert.deepEqual(errors, []);
    });
  }

  it('the numbers in the formulas add up', async () => {
    const { page } = await visit();
    const elastic = await look(page, 'solve');
    const [e, vn, ma, mb, j, ax, ay, bx, by] = elastic.numbers;
    near(j, (-(1 + e) * vn) / (1 / ma + 1 / mb));
    near(ax * bx + ay * by, 0);
    near(elastic.energy[1], elastic.energy[0]);

    const [k, inertia, e2, vn2, ma2, mb2, , , j2, spin] = (await look(page, 'spin')).numbers;
    near(inertia, (mb2 * (0.6 ** 2 + 3.6 ** 2)) / 12);
    near(j2, (-(1 + e2) * vn2) / (1 / ma2 + 1 / mb2 + k ** 2 / inertia));
    near(spin, (j2 * k) / inertia);
  });

  it('friction grips below its limit, and slides at it', async () => {
    const { page } = await visit();
    for (const [friction, verdict, impulse] of [
      [1, 'They grip.', 1.2],
      [0.1, 'They slide.', 0.34],
      [0, 'They slide.', 0],
    ]) {
      await slide(page, part('friction', 'Friction'), friction);
      const seen = await look(page, 'friction');
      assert.equal(seen.verdict, verdict);
      near(seen.numbers[3], impulse);
    }
  });

  it('says so when the bodies are apart, or parting', async () => {
    const { page, errors } = await visit();
    await drag(page, part('normal', 'Body a'), -150, 0);
    assert.match((await look(page, 'normal')).verdict, /do not touch/);
    for (const id of ['solve', 'spin']) {
      await drag(page, part(id, 'Velocity of a'), -250, 0);
      const { verdict, energy } = await look(page, id);
      assert.match(verdict, /not closing/);
      assert.equal(energy[1], energy[0]);
    }
    assert.deepEqual(errors, []);
  });

  it('works by keyboard, and replays an impact', async () => {
    const { page, errors } = await visit();
    await page.$eval(part('solve', 'Velocity of a'), (handle) => handle.focus());
    await page.keyboard.press('ArrowUp');
    assert.deepEqual((await look(page, 'solve')).momentum[0], [4.5, 0.1]);
    await page.click('#solve button');
    await page.waitForSelector('#solve .playing');
    await page.waitForSelector('#solve .playing', { hidden: true });
    assert.deepEqual(errors, []);
  });
});
