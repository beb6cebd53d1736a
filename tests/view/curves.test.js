import { it } from 'node:test';
import { arcPoints, smoothPoints } from '../../web/canvas/curves.js';
import { assertNear } from './kit.js';

const onCircle = (angle) => ({ x: 2 * Math.cos(angle), y: 2 * Math.sin(angle) });

it('an arc runs from one angle to the other, either way round', () => {
  for (const [from, to] of [
    [0.5, 4],
    [1, -2],
  ]) {
    const points = arcPoints({ radius: 2, from, to });
    assertNear(points[0], onCircle(from), 1e-9);
    assertNear(points[points.length >> 1], onCircle((from + to) / 2), 0.02);
    assertNear(points.at(-1), onCircle(to), 1e-9);
  }
});

it('a smooth loop through twelve points of a circle is that circle', () => {
  const points = Array.from({ length: 12 }, (_, hour) => onCircle((hour * Math.PI) / 6));
  const curve = smoothPoints({ points, loop: true });
  for (const { x, y } of curve) assertNear(Math.hypot(x, y), 2, 0.005);
  assertNear(curve.at(-1), points[0], 1e-9);
});
