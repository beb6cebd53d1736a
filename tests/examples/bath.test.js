import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Game } from '../../examples/bath/game.js';
import { browserSuite } from '../support/browser.js';
import { PHONE, read, run, untilStatus } from './driving.js';

const route = (...corners) => corners.map(([x, y]) => ({ x, y }));
/** Each is dug from the bottom up, so that the water is let go last. */
const LONG_WAY = route(
  [-1.2, 1.8],
  [0.1, 3.2],
  [0.6, 3.6],
  [1.3, 4.8],
  [1.9, 6.3],
  [1.6, 7],
  [-0.4, 7.6],
);
const WRONG_WAY = route([0.9, 1.8], [0.6, 3], [0.2, 6.8], [-0.5, 7.6], [-2.3, 7.7]);

function dig(game, way) {
  for (let i = 1; i < way.length; i++) game.dig(way[i - 1], way[i]);
}

it('the water waits, and the long way fills the tub, turns the wheel and brings the duck', () => {
  const game = new Game();
  assert.ok(run(game.world, 20, () => !game.parts.water.awake));
  dig(game, LONG_WAY);
  const won = ({ filled, wheel, duck } = game.score) => filled >= 1 && wheel && duck;
  assert.ok(run(game.world, 20, won), JSON.stringify(game.score));
  assert.ok(
    run(game.world, 10, () => game.parts.duck.y > 0.4),
    'the duck floats',
  );
  game.restart();
  assert.deepEqual(game.score, { filled: 0, wheel: false, duck: false, lost: false });
});

it('a way that misses the tub loses the game', () => {
  const game = new Game();
  dig(game, WRONG_WAY);
  assert.ok(
    run(game.world, 20, () => game.score.lost),
    JSON.stringify(game.score),
  );
});

browserSuite('the bath', ({ open }) => {
  it('a finger digs, and the water is drawn as one surface in the tub', async () => {
    const { page, errors } = await open('/examples/bath/', { viewport: PHONE });
    await untilStatus(page, /^Tub 0%/);
    const [start, ...rest] = await read(
      page,
      ({ view }, way) => way.map((point) => view.toClient(point)),
      LONG_WAY,
    );
    const finger = await page.touchscreen.touchStart(start.clientX, start.clientY);
    for (const { clientX, clientY } of rest) await finger.move(clientX, clientY);
    await finger.end();
    const colours = await read(page, ({ game, view }) => {
      for (let i = 0; i < 900; i++) game.world.step();
      view.draw();
      const canvas = document.querySelector('canvas');
      const { left, top, width } = canvas.getBoundingClientRect();
      const { clientX, clientY } = view.toClient({ x: -2.25, y: 0.2 });
      const right = view.toClient({ x: -0.15, y: 0.2 }).clientX;
      const [x, y] = [clientX - left, clientY - top].map((part) => (part * canvas.width) / width);
      const across = ((right - clientX) * canvas.width) / width;
      const { data } = canvas.getContext('2d').getImageData(x, y, across, 4);
      return [...new Set(new Uint32Array(data.buffer))];
    });
    assert.ok(colours.length === 1 && colours[0] !== 0, `${colours}`);
    await untilStatus(page, /^Tub 100%/);
    await page.click('#restart');
    await untilStatus(page, /^Tub 0%/);
    assert.deepEqual(errors, []);
  });
});
