// Reads the lab's numbers off its page, and holds them to values that are worked out here.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';

const { cos, sin, sqrt, PI } = Math;
const G = 9.81;
const rolling = (share) => sqrt((6 * (1 + share)) / (G * sin(PI / 18)));
const slope = (angle, friction) => [2 * G * cos(angle), G * (sin(angle) - friction * cos(angle))];
const orbit = (speed) => {
  const axis = 1 / (1 - speed ** 2 / 10);
  return [2 * PI * sqrt(axis ** 3 / 10), axis];
};

const bending = (mass, modulus) => {
  const stiffness = (modulus * 0.1 ** 3) / (4 * 2 ** 3);
  return [(1000 * mass * G) / stiffness, 2 * PI * sqrt(mass / stiffness)];
};

/** For each experiment: the seconds to run, and then the sliders' values with the right results. */
const TRIALS = {
  gliders: [
    2,
    [[], [-0.2, 0.4]],
    [
      [0.3, 0.5, 1],
      [0.25, 0.75],
    ],
  ],
  incline: [
    1,
    [[], slope(PI / 6, 0.3)],
    [[40, 0.5, 0.1], slope((2 * PI) / 9, 0.1)],
    [[25], [slope((5 * PI) / 36, 0)[0], 0]],
  ],
  race: [3, [[], [0.4, 0.5, 1].map(rolling)], [[0.025, 2], [0.2, 0.5, 0.4].map(rolling)]],
  spring: [
    5,
    [[], [1.257, 2.5]],
    [
      [8, 50, 0.2],
      [2.513, 0.5],
    ],
  ],
  pendulum: [10, [[], [4.8 * G]], [[2, 3], [11.6 * G]]],
  loop: [2.2, [[], [sqrt(2 * G), G]], [[3.4], [sqrt(2.8 * G), 1.8 * G]]],
  orbit: [9, [[], orbit(2)], [[1.5], orbit(1.5)]],
  beam: [8, [[], bending(2, 6e6)], [[1.5, 9e6], bending(1.5, 9e6)]],
  // After a second, the surface is about 1.72 m above the hole, or 1.9 m at a third of the gravity.
  torricelli: [1, [[], [5.45]], [[3, 2000], [3.2]]],
  press: [
    7,
    [[], [0.2, 2.25]],
    [
      [200, 1200],
      [-0.4, 6],
    ],
  ],
  archimedes: [
    9,
    [[], [40, 240 * G]],
    [
      [900, 1200],
      [75, 540 * G],
    ],
  ],
};

const TOLERANCES = { beam: 0.015, press: 0.03, torricelli: 0.1 };

it('the lab is HTML and JSON alone', () => {
  assert.deepEqual(
    readdirSync(new URL('../../examples/lab/', import.meta.url)).sort(),
    ['card.webp', 'index.html', ...Object.keys(TRIALS).map((name) => `${name}.json`)].sort(),
  );
});

/** Runs in the page. Returns the text of each row's predicted and measured values. */
async function perform(name, values, seconds) {
  const section = document.getElementById(name);
  const scene = section.querySelector('carom-scene');
  await scene.ready;
  if (scene.error) return { faults: [scene.error.message], rows: [] };
  const sliders = section.querySelectorAll('carom-slider');
  for (const [i, value] of values.entries()) sliders[i].value = value;
  scene.reset();
  while (scene.world.time < seconds) scene.world.step();
  scene.step();
  const faults = [...section.querySelectorAll('*')].flatMap(({ error }) => error?.message ?? []);
  const rows = [...section.querySelectorAll('tr:has(carom-readout)')].map((row) =>
    [...row.querySelectorAll('carom-readout')].map(({ shadowRoot }) => shadowRoot.textContent),
  );
  return { faults, rows };
}

browserSuite('the lab', ({ open }) => {
  it('predicts and measures what the textbook says, wherever its sliders are', async () => {
    const { page, errors } = await open('/examples/lab/');
    for (const [name, [seconds, ...trials]] of Object.entries(TRIALS)) {
      for (const [values, results] of trials) {
        const { faults, rows } = await page.evaluate(perform, name, values, seconds);
        assert.deepEqual([faults, rows.length], [[], results.length]);
        for (const [i, right] of results.entries()) {
          for (const text of rows[i]) {
            const error = Math.abs(Number.parseFloat(text) - right);
            assert.ok(
              error <= (TOLERANCES[name] ?? 0.005) * Math.abs(right),
              `${name} [${values}]: ${rows[i]}, not ${right}`,
            );
          }
        }
      }
    }
    assert.deepEqual(errors, []);
  });

  it('shows a dash until there is a measurement', async () => {
    const { page } = await open('/examples/lab/');
    for (const [name, values, seconds] of [
      ['loop', [2.1], 4],
      ['loop', [2.45], 4],
      ['archimedes', [], 0],
      ['archimedes', [950], 0.7],
      ['orbit', [], 0],
      ['orbit', [], 1],
      ['spring', [], 0],
    ]) {
      const { rows } = await page.evaluate(perform, name, values, seconds);
      assert.deepEqual(
        rows.map(([, measured]) => measured),
        ['–', '–'],
        `${name} [${values}]`,
      );
    }
  });
});
