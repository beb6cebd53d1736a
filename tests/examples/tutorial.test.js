import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { browserSuite } from '../support/browser.js';
import { centerOf, DESKTOP, drag, PHONE, slide } from './driving.js';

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
  const cells = await page.$$eval(`#${id} .totals td`, (all) =>
    all.map((cell) => cell.textContent),
  );
  const [momentum, energy] = [0, 2].map((at) => cells.slice(at, at + 2).map(numbersIn));
  const working = await text('.working annotation');
  return { working, momentum, energy: energy.flat(), verdict: await text('.verdict') };
}

/** The cells of a figure's table of inputs, by the headings of their rows. */
const inputsOf = (page, id) =>
  page.$$eval(`#${id} .inputs tr`, (rows) =>
    Object.fromEntries(
      rows.map(({ cells: [heading, a, b] }) => [
        heading.textContent,
        [a.textContent, b.textContent],
      ]),
    ),
  );

const tooWide = (page) =>
  page.$$eval('div.tex, .working', (all) =>
    all
      .filter((node) => node.scrollWidth > node.clientWidth + 2)
      .map((node) => node.querySelector('annotation').textContent),
  );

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
    it(`every figure answers to drags and sliders, and resets, ${viewport.width} pixels wide`, async () => {
      const { page, errors } = await visit(viewport);
      for (const id of FIGURES) {
        const html = () => page.$eval(`#${id}`, (figure) => figure.innerHTML);
        const start = await html();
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
          assert.deepEqual(await tooWide(page), []);
        }
        await page.click(`#${id} .reset`);
        assert.equal(await html(), start);
      }
      assert.deepEqual(errors, []);
    });
  }

  it('each figure shows the inputs that it uses', async () => {
    const { page } = await visit();
    assert.deepEqual(await inputsOf(page, 'normal'), {
      Body: ['a', 'b'],
      Velocity: ['(1, 3)', '(−0.2, 3)'],
      Position: ['(−0.60, −0.20)', '(0.55, 0.20)'],
      Size: ['R = 0.9 m', 'R = 0.9 m'],
    });
    assert.deepEqual((await inputsOf(page, 'spin')).Inertia, ['0.245 kg m²', '3.33 kg m²']);
    for (const id of FIGURES) {
      assert.ok((await inputsOf(page, id)).Velocity, id);
      const { working } = await look(page, id);
      if (/\\n\b/.test(working)) assert.match(working, /\\n &=/, `${id} states its normal`);
    }
  });

  for (const viewport of [DESKTOP, PHONE]) {
    it(`a resting body is dragged by its middle, and aimed by its handle, ${viewport.width} pixels wide`, async () => {
      const { page } = await visit(viewport);
      for (const id of ['solve', 'spin', 'friction']) {
        const middle = () =>
          page.$eval(part(id, 'Body b'), (body) => body.getAttribute('transform'));
        const before = await middle();
        await drag(page, part(id, 'Body b'), 0, 25);
        assert.notEqual(await middle(), before, id);
        assert.equal((await inputsOf(page, id)).Velocity[1], '(0, 0)', id);
        await drag(page, part(id, 'Velocity of b'), 10, -20);
        assert.match((await inputsOf(page, id)).Velocity[1], /^\([1-9].*, [1-9]/, id);
      }
    });
  }

  it('an arrow’s tip can be taken back from every corner', async () => {
    const { page } = await visit();
    const tip = part('solve', 'Velocity of a');
    for (const [x, y] of [
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ]) {
      const from = await centerOf(page, tip);
      await drag(page, from, 540 * x, 380 * y);
      const cornered = await inputsOf(page, 'solve');
      await drag(page, tip, -60 * x, -60 * y);
      assert.notDeepEqual(await inputsOf(page, 'solve'), cornered);
    }
  });

  it('friction grips below its limit, and slides at it', async () => {
    const { page } = await visit();
    for (const [friction, verdict, impulse] of [
      [1, 'They grip.', 1.2],
      [0.1, 'They slide.', 0.39],
      [0, 'They slide.', 0],
    ]) {
      await slide(page, part('friction', 'Friction'), friction);
      const seen = await look(page, 'friction');
      assert.equal(seen.verdict, verdict);
      near(numbersIn(seen.working.split('|j_t|')[1])[0], impulse);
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
    await page.click('#solve .play');
    await page.waitForSelector('#solve .playing');
    await page.waitForSelector('#solve .playing', { hidden: true });
    assert.deepEqual(errors, []);
  });
});
