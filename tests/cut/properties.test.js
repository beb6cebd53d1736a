// Random cuts, many of them on a coarse lattice so that corners and edges coincide.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, polygon, World } from 'carom';
import { carve, fracture, slice } from 'carom/cut';
import fc from 'fast-check';
import { massOf, seeded, U, within } from './support.js';

const RUNS = { seed: 1, numRuns: Number(process.env.CAROM_RUNS ?? 40) };

const coordinate = fc.oneof(
  fc.integer({ min: -8, max: 8 }).map((i) => i / 4),
  fc.integer({ min: -2e6, max: 2e6 }).map((i) => i / 1e6),
);
const point = fc.record({ x: coordinate, y: coordinate });
const setting = fc.record({
  size: fc.constantFrom(0.1, 1, 30),
  angle: fc.constantFrom(0, 0, Math.PI / 2, 0.3),
  shift: fc.constantFrom(0, 0, 20),
  kind: fc.nat(3),
});

function build({ size, angle, shift, kind }, type) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const at = ({ x, y }) => ({ x: x * size, y: y * size });
  const offset = at({ x: shift, y: 0 });
  const shape = [
    box(3 * size, 2 * size, { offset }),
    circle(1.5 * size, { offset }),
    polygon(
      U.map(([x, y]) => at({ x, y })),
      { offset },
    ),
    [-1, 0, 1].map((x) => box(size, (2 + x) * size, { offset: at({ x: shift + x, y: 0 }) })),
  ][kind];
  const body = world.addBody({ type, shape, angle });
  const frame = world.addBody({ type: 'static', angle });
  return { world, body, size, place: ({ x, y }) => frame.toWorld(at({ x: x + shift, y })) };
}

const solidsOf = (world) => world.bodies.filter(({ shapes }) => shapes.length);

it('slices and fractures keep the mass, and leave shapes that a scene can hold', () => {
  const cut = fc.oneof(
    fc.record({ from: point, to: point }),
    fc.record({ at: point, seed: fc.nat() }),
  );
  const check = (given, cuts) => {
    const { world, body, place } = build(given, 'dynamic');
    const { mass } = body;
    for (const { from, to, at, seed } of cuts) {
      const bodies = solidsOf(world);
      if (at)
        fracture(bodies[seed % bodies.length], { at: place(at), seed, count: 1 + (seed % 9) });
      else for (const each of bodies) slice(each, place(from), place(to));
    }
    within(massOf(solidsOf(world)), mass, 5e-4);
    World.fromJSON(world.toJSON()).dispose();
    world.dispose();
  };
  fc.assert(fc.property(setting, fc.array(cut, { maxLength: 8, size: 'max' }), check), RUNS);
});

it('after any craters, a point is solid just if it was and no crater held it', () => {
  const crater = fc.record({
    at: point,
    radius: fc.constantFrom(0.25, 0.5, 0.37),
    isRound: fc.boolean(),
  });
  const check = (given, type, craters) => {
    const { world, size, place } = build(given, type);
    const random = seeded(2024);
    const probes = Array.from({ length: 150 }, () =>
      place({ x: random(-1.5, 1.5), y: random(-1.5, 1.5) }),
    );
    const margin = circle(0.01 * size);
    // Each is true or false, or undefined if it is too near an edge to tell.
    const wanted = probes.map((probe) => {
      const isNear = world.queryShape(margin, probe).length > 0;
      const isDeep = [-1, 1].every((x) =>
        [-1, 1].every(
          (y) =>
            world.queryPoint({ x: probe.x + 0.01 * x * size, y: probe.y + 0.01 * y * size }).length,
        ),
      );
      return isNear === isDeep ? isDeep : undefined;
    });
    for (const { at, radius, isRound } of craters) {
      const middle = place(at);
      const shape = isRound ? circle(radius * size) : box(2 * radius * size, 2 * radius * size);
      for (const each of solidsOf(world)) carve(each, shape, middle);
      probes.forEach(({ x, y }, i) => {
        const [dx, dy] = [Math.abs(x - middle.x) / size, Math.abs(y - middle.y) / size];
        const depth = radius - (isRound ? Math.hypot(dx, dy) : Math.max(dx, dy));
        if (depth > 0.01) wanted[i] = false;
        else if (depth > -0.01 && wanted[i]) wanted[i] = undefined;
      });
    }
    probes.forEach((probe, i) => {
      if (wanted[i] !== undefined) assert.equal(world.queryPoint(probe).length > 0, wanted[i]);
    });
    World.fromJSON(world.toJSON()).dispose();
    world.dispose();
  };
  const types = fc.constantFrom('static', 'dynamic');
  fc.assert(
    fc.property(setting, types, fc.array(crater, { maxLength: 25, size: 'max' }), check),
    RUNS,
  );
});
