import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { World } from 'carom';
import { traceImage, traceOutline, traceSVG } from 'carom/import';
import fc from 'fast-check';
import { picture, points, shapeAt } from './support.js';

function worldWith(shape) {
  const world = new World({ unitsPerMeter: 50, yDown: true });
  world.addBody({ shape, density: 50 ** 2 });
  return world;
}

/** As the engine weighs it. */
function assertArea(shape, expected, margin = 1e-3) {
  const { mass } = worldWith(shape).bodies[0];
  assert.ok(Math.abs(mass / expected - 1) <= margin, `the area is ${mass}, not ${expected}`);
}

const holesOf = (shapes) => shapes.map(({ holes }) => holes.length);
const cornersOf = ([shape]) =>
  shape.points
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');
const around = (length, radius, turns = 1) =>
  Array.from({ length }, (_, i) => (2 * Math.PI * turns * i) / length).map((angle) => ({
    x: radius * Math.cos(angle),
    y: radius * Math.sin(angle),
  }));

/** Points all over a square, in no order. */
const scribble = (length) =>
  Array.from({ length }, (_, i) => ({ x: (i ** 2 * 61.803) % 1000, y: (i ** 2 * 41.421) % 1000 }));

function imageOf(width, height, alphaAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++)
    data[4 * i + 3] = alphaAt(i % width, Math.floor(i / width));
  return { width, height, data };
}

describe('traceOutline', () => {
  it('parts a figure of eight', () => {
    const shapes = traceOutline(points(0, 0, 20, 20, 20, 0, 0, 20));
    assert.equal(shapes.length, 2);
    assertArea(shapes, 200);
  });

  it('fills a star by either rule', () => {
    const star = around(5, 100, 2);
    assert.ok(shapeAt(worldWith(traceOutline(star)), 0, 0));
    assert.ok(!shapeAt(worldWith(traceOutline(star, { fillRule: 'evenodd' })), 0, 0));
  });

  it('leaves a hole where the stroke loops back', () => {
    const [outer, inner] = [around(60, 100), around(60, 50, -1)];
    const shapes = traceOutline([...outer, outer[0], ...inner, inner[0]], { tolerance: 0 });
    assertArea(shapes, Math.PI * 7500, 0.005);
    assert.ok(!shapeAt(worldWith(shapes), 0, 0));
  });

  it('keeps within the tolerance, with few points', () => {
    for (const tolerance of [0.1, 1, 5]) {
      const [{ points: ring }] = traceOutline(around(5000, 100), { tolerance });
      const fewest = Math.PI / Math.acos(1 - tolerance / 100);
      assert.ok(ring.length <= 2.5 * fewest, `${ring.length} points`);
      ring.forEach((a, i) => {
        const b = ring.at(i - 1);
        assert.ok(Math.hypot(a.x + b.x, a.y + b.y) / 2 >= 100 - tolerance - 1e-3);
      });
    }
  });

  it('fills a scribble with polygons that the engine takes', () => {
    for (const fillRule of ['nonzero', 'evenodd']) {
      const { mass } = worldWith(traceOutline(scribble(150), { fillRule })).bodies[0];
      assert.ok(mass > 2e5 && mass < 1e6, `${mass}`);
    }
  });

  it('gives nothing for a tap or a straight line', () => {
    for (const stroke of [[], points(1, 1), points(1, 1, 1, 1, 1, 1), points(0, 0, 1, 3, 3, 9)]) {
      assert.deepEqual(traceOutline(stroke), []);
    }
  });

  it('gives what the engine takes, even from strokes that run along and touch themselves', () => {
    const coordinate = fc.nat(6).map((n) => 10 * n);
    const stroke = fc.array(fc.record({ x: coordinate, y: coordinate }), {
      minLength: 3,
      maxLength: 25,
      size: 'max',
    });
    const winding = (ring, x, y) =>
      ring.reduce((sum, b, i) => {
        const a = ring.at(i - 1);
        const crosses = a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
        return crosses ? sum + Math.sign(b.y - a.y) : sum;
      }, 0);
    const property = fc.property(
      stroke,
      fc.constantFrom('nonzero', 'evenodd'),
      (ring, fillRule) => {
        const world = worldWith(traceOutline(ring, { tolerance: 0, fillRule }));
        for (let i = 0; i < 36; i++) {
          const [x, y] = [3.37 + 10 * (i % 6), 5.81 + 10 * Math.floor(i / 6)];
          const turns = winding(ring, x, y);
          assert.equal(
            Boolean(shapeAt(world, x, y)),
            Boolean(fillRule === 'nonzero' ? turns : turns % 2),
          );
        }
        world.dispose();
      },
    );
    const retraced = points(0, 10, 0, 30, 10, 20, 0, 10, 0, 40, 10, 0, 0, 0, 0, 40, 10, 20);
    fc.assert(property, { seed: 1, numRuns: 300, examples: [[retraced, 'evenodd']] });
  });
});

describe('traceSVG', () => {
  it('reads absolute, relative and run-together commands', () => {
    for (const path of [
      'M0,0 L10,0 L10,5 L0,5 Z',
      'm0 0h10v5H0z',
      'M0 0 1e1 0l0 5-10 0',
      '\ufeffM0 0\r\nH10\r\nV5\r\nH0',
    ]) {
      assert.equal(cornersOf(traceSVG(path)), '0,0 0,5 10,0 10,5', path);
    }
  });

  it('reads leading zeros, and tells them from the flags of an arc', () => {
    for (const [padded, plain] of [
      ['M05 05h010v+0010H05.0z', 'M5 5h10v10H5z'],
      ['M00-05 100.05.05 1e01 020z', 'M0-5 100.05.05 10 20z'],
      ['M0 0a050 030 00 00100 0 50 30 0 01-020 005z', 'M0 0a50 30 0 0 0 100 0 50 30 0 0 1-20 5z'],
      ['M0 0A9 9 0 00010 00z', 'M0 0A9 9 0 0 0 10 0z'],
    ]) {
      assert.equal(cornersOf(traceSVG(padded)), cornersOf(traceSVG(plain)), padded);
    }
    assert.throws(() => traceSVG('M00 00L03'), /at pos 9/);
  });

  it('follows arcs and curves', () => {
    const tolerance = 0.01;
    assertArea(traceSVG('M-50 0a50 30 0 10100 0 50 30 0 10-100 0', { tolerance }), Math.PI * 1500);
    assertArea(traceSVG('M0 0Q30 60 60 0T120 0', { tolerance }), 2400);
    assertArea(traceSVG('M0 0C0 50 100 50 100 0S200-50 200 0', { tolerance }), 6000);
  });

  it('has holes by its fill rule, and islands in them', () => {
    const alike = 'M0 0h50v50h-50z M10 10h30v30h-30z M20 20h10v10h-10z';
    assert.deepEqual(holesOf(traceSVG(alike)), [0]);
    assert.deepEqual(holesOf(traceSVG(alike, { fillRule: 'evenodd' })), [1, 0]);
    assertArea(traceSVG('M0 0h50v50h-50z m10 10v30h30v-30z'), 1600);
  });

  it('goes on from the start of a closed subpath', () =>
    assertArea(traceSVG('M0 0h10v10z h-10v-10z'), 100));

  it('is moved, scaled and flipped', () => {
    const shapes = traceSVG('M0 0h8v4z', { origin: { x: 4, y: 0 }, scale: { x: 0.5, y: -2 } });
    assert.equal(cornersOf(shapes), '-2,0 2,-8 2,0');
    assertArea(traceSVG('M0 0h8v4z', { scale: 3 }), 144);
  });
});

describe('traceImage', () => {
  it("gives a crate's exact corners, at the image's edge too", () => {
    assert.equal(
      cornersOf(traceImage(imageOf(9, 8, (x, y) => 255 * (x < 7 && y > 2)))),
      '0,3 0,8 7,3 7,8',
    );
  });

  it('finds a ring with its hole, and leaves out a speck', () => {
    const ring = imageOf(
      100,
      100,
      (x, y) => 255 * (Math.abs(Math.hypot(x - 49.5, y - 49.5) - 35) < 10 || x + y === 0),
    );
    const shapes = traceImage(ring);
    assert.deepEqual(holesOf(shapes), [1]);
    assert.ok(shapes[0].points.length < 70);
    assertArea(shapes, Math.PI * (45 ** 2 - 25 ** 2), 0.03);
  });

  it('keeps a line one pixel thick', () =>
    assertArea(traceImage(imageOf(40, 3, (_, y) => 255 * (y === 1))), 40));

  it('takes as solid what has at least `alpha`', () => {
    const fade = imageOf(256, 10, (x) => x);
    assertArea(traceImage(fade), 1280);
    assertArea(traceImage(fade, { alpha: 200 }), 560);
    assert.deepEqual(traceImage(imageOf(4, 4, () => 0)), []);
  });

  it('covers just the solid pixels, with no tolerance', () => {
    const property = fc.property(
      fc.array(fc.boolean(), { minLength: 64, maxLength: 64 }),
      (solid) => {
        const world = worldWith(
          traceImage(
            imageOf(8, 8, (x, y) => 255 * solid[8 * y + x]),
            { tolerance: 0 },
          ),
        );
        assert.equal(
          picture(world, 8, 8, 1).replaceAll(' ', ''),
          solid.map((is) => (is ? '#' : '.')).join(''),
        );
        world.dispose();
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

it('the tracers name what is wrong', () => {
  const square = points(0, 0, 1, 0, 1, 1);
  for (const [call, message] of [
    [() => traceOutline('M0 0'), /^points must be an array/],
    [() => traceOutline([[0, 0]]), /^points\[0\] must be a vector/],
    [() => traceOutline(points(0, 0, 1, NaN)), /^points\[1\]\.y must be finite/],
    [() => traceOutline(Array(1e6 + 1)), /at most 1000000/],
    [
      () => traceOutline(around(30_000, 100), { tolerance: 0 }),
      /limit is 20000\. Give a larger tolerance/,
    ],
    [() => traceOutline(scribble(2000)), /crosses itself too often: the limit is 100000/],
    [() => traceOutline(Array(2000).fill(square).flat()), /crosses itself too often/],
    [
      () =>
        traceOutline(
          scribble(9000).map(({ y }, x) => ({ x, y })),
          { tolerance: 0 },
        ),
      /too jagged.* the limit is 5000000/,
    ],
    [() => traceOutline(square, { tolerance: -1 }), /^tolerance must be at least 0/],
    [() => traceOutline(square, { tolerence: 1 }), /Did you mean "tolerance"/],
    [() => traceSVG('M0 0L3'), /^pathData: missed param \(at pos 6\)/],
    [() => traceSVG('M0 0L1e999 0'), /pathData must be finite/],
    [() => traceSVG('M0 0', { scale: 0 }), /^scale must be/],
    [() => traceSVG('M0 0', { fillRule: 'even-odd' }), /Did you mean "evenodd"/],
    [() => traceImage({ width: 2, height: 2 }), /getImageData/],
    [
      () => traceImage({ width: 2, height: 2, data: [0, 0, 0, 0] }),
      /^image\.data\.length must be 16/,
    ],
    [() => traceImage({ width: 5000, height: 5000, data: [] }), /at most 16777216/],
    [() => traceImage(imageOf(300, 300, (x, y) => 255 * ((x + y) % 2))), /limit is 100000/],
  ]) {
    assert.throws(call, { message });
  }
});
