import assert from 'node:assert/strict';
import { it } from 'node:test';
import { tiles, World } from 'carom';
import fc from 'fast-check';
import { evenOddRegions } from '../../web/phaser/even-odd.js';
import { points } from '../import/support.js';

const isInside = (ring, x, y) =>
  ring.filter((b, i) => {
    const a = ring.at(i - 1);
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  }).length %
    2 ===
  1;

it('a simple polygon stays whole, and a flat one is nothing', () => {
  const notched = points(0, 0, 16, 0, 8, 8, 16, 16, 0, 16);
  assert.deepEqual(evenOddRegions([...notched, notched[0]], 16), [{ points: notched, holes: [] }]);
  for (const flat of [[], points(1, 1), points(0, 0, 8, 8, 16, 16), points(0, 0, 5, 0, 9, 0)]) {
    assert.deepEqual(evenOddRegions(flat, 16), []);
  }
});

it('any polygon gives shapes that a legend takes, and that fill it by the even-odd rule', () => {
  const ringOf = (coordinate) =>
    fc.array(fc.record({ x: coordinate, y: coordinate }), {
      minLength: 3,
      maxLength: 14,
      size: 'max',
    });
  const onGrid = ringOf(fc.nat(4).map((n) => 4 * n));
  const freehand = ringOf(fc.nat(16_000).map((n) => n / 1000));
  const inCell = ({ x, y }) => ({ x: x / 16 - 0.5, y: y / 16 - 0.5 });
  const property = fc.property(fc.oneof(onGrid, freehand), (ring) => {
    const shapes = evenOddRegions(ring, 16).map((region) => ({
      type: 'polygon',
      points: region.points.map(inCell),
    }));
    const world = new World({ unitsPerMeter: 50, yDown: true });
    world.addBody({ type: 'static', shape: tiles([[1]], 16, { legend: { 1: shapes } }) });
    for (let i = 0; i < 64; i++) {
      const [x, y] = [0.737 + 2 * (i % 8), 1.181 + 2 * Math.floor(i / 8)];
      const near = [-0.03, 0, 0.03].flatMap((by) => [
        isInside(ring, x + by, y),
        isInside(ring, x, y + by),
      ]);
      assert.ok(near.includes(world.queryPoint({ x, y }).length > 0), `${x}, ${y}`);
    }
    world.dispose();
  });
  fc.assert(property, {
    seed: 1,
    numRuns: 300,
    examples: [[points(15.129, 4.581, 0.611, 15.907, 3.346, 0, 11.309, 7.562, 0, 7.562)]],
  });
});
