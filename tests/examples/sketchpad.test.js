import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box } from 'carom';
import { shapesOf } from '../../examples/sketchpad/outline.js';
import { Pad } from '../../examples/sketchpad/pad.js';
import { browserSuite } from '../support/browser.js';
import { drag, PHONE, read, run, until, untilStatus } from './driving.js';

/** A stroke through those corners, with a point every few centimetres. */
const through = (...corners) =>
  corners.slice(1).flatMap(([x, y], i) => {
    const [fromX, fromY] = corners[i];
    const count = Math.ceil(30 * Math.hypot(x - fromX, y - fromY));
    return Array.from({ length: count + 1 }, (_, k) => ({
      x: fromX + ((x - fromX) * k) / count,
      y: fromY + ((y - fromY) * k) / count,
    }));
  });

const CUP = through([-1, 4], [-1, 2], [1, 2], [1, 4]);

it('a stroke is a loop if it nearly closes or goes past its start, and otherwise a line', () => {
  for (const [kind, stroke] of [
    ['ball', [{ x: 0, y: 1 }]],
    ['line', through([0, 4], [4, 1])],
    ['line', CUP],
    ['line', through([0, 0], [3, 0], [0, 0])],
    ['line', through([0, 0], [4, 0], [3.8, 0.3], [3.8, -0.3], [8, -0.3])],
    ['loop', through([0, 0], [2, 0], [2, 2], [0, 2], [0, 0.4])],
    ['loop', through([-1.5, 0], [2, 0], [2, 2], [0, 2], [0, -1.5])],
  ])
    assert.equal(shapesOf(stroke).kind, kind, JSON.stringify([stroke[0], stroke.at(-1)]));
});

it('a ball rolls down a drawn ramp, and stays in a drawn cup', () => {
  const pad = new Pad(16, 10);
  pad.draw(CUP, false);
  pad.draw(through([-4, 5], [-1.3, 4.4]), false);
  const { body: ball } = pad.draw([{ x: -3, y: 5.3 }], false);
  run(pad.world, 10);
  assert.ok(Math.abs(ball.x) < 1 && Math.abs(ball.y - 2.38) < 0.1, `${ball.x}, ${ball.y}`);
});

it('a stroke carves the body under it, nothing is thrown, and Undo makes it whole', () => {
  for (const stroke of [
    through([-1, 2], [1, 2], [1, 4], [-1, 4], [-1, 2]),
    through([0, 5], [0, -1]),
  ]) {
    const pad = new Pad(16, 10);
    const block = pad.add({ position: { x: 0, y: 1.5 }, shape: box(4, 3) });
    const { body, carved } = pad.draw(stroke, false);
    assert.ok(carved);
    const others = pad.drawings.filter((each) => each !== body);
    const left = others.reduce((sum, { mass }) => sum + mass, 0);
    assert.ok(Math.abs(left - (body.type === 'static' ? 12 - 3 * 0.16 : 10)) < 0.1, `${left}`);
    const isThrown = () => pad.drawings.some(({ velocity: { x, y } }) => Math.hypot(x, y) > 0.5);
    assert.ok(!run(pad.world, 1, isThrown));
    pad.undo();
    assert.deepEqual([pad.drawings, block.mass], [[block], 12]);
  }
});

it('no body leaves the room, wherever it is drawn or thrown', () => {
  const pad = new Pad(10, 10);
  for (const [x, y] of [
    [-30, 5],
    [30, 5],
    [0, 40],
    [0, -9],
  ])
    pad.draw([{ x, y }], false).body.velocity = { x: 2 * x, y: 2 * y };
  run(pad.world, 5);
  for (const { x, y } of pad.drawings) assert.ok(Math.abs(x) < 5 && y > 0 && y < 10);
});

browserSuite('the sketchpad', ({ open }) => {
  it('a finger draws, pins, drags and carves, and the buttons take it back', async () => {
    const { page, errors } = await open('/examples/sketchpad/', { viewport: PHONE });
    await untilStatus(page, /^3 bodies/);
    await page.click('#clear');
    const placeOf = (x, y) =>
      read(page, ({ view }, point) => view.toClient(point), { x, y }).then((at) => ({
        x: at.clientX,
        y: at.clientY,
      }));
    async function draw(...corners) {
      const [start, ...rest] = await Promise.all(corners.map(([x, y]) => placeOf(x, y)));
      const finger = await page.touchscreen.touchStart(start.x, start.y);
      for (const { x, y } of rest) await finger.move(x, y);
      await finger.end();
    }
    await draw([-1, 1], [1, 1], [1, 3], [-1, 3], [-1, 1]);
    await untilStatus(page, /^1 body$/);
    await until(page, ({ pad }) => pad.drawings[0].centerOfMass.y < 1.05);

    await read(
      page,
      ({ view }) => void view.on('release', () => Object.assign(window, { dragged: true })),
    );
    await drag(page, await placeOf(0, 1), 2, 0);
    await page.waitForFunction(() => window.dragged);
    await untilStatus(page, /^1 body$/);

    await draw([0, 4], [0, 2], [0, -0.1]);
    await untilStatus(page, /^3 bodies · It carved/);
    await page.click('#undo');
    await untilStatus(page, /^1 body$/);
    await page.click('#pinned');
    await draw([2, 6], [4, 6], [3, 8], [2, 6]);
    await until(page, ({ pad }) => pad.drawings[1]?.type === 'static');
    assert.deepEqual(errors, []);
  });
});
