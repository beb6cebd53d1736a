// Fields, forces and energy, as the view and the instruments show them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, World } from 'carom';
import { findQuantities } from '../../web/element/instruments/paths.js';
import { assertNear, drag, viewSuite } from './kit.js';

const at = (x, y) => ({ x, y });

const OSCILLATOR = {
  world: { gravity: at(0, 0) },
  bodies: [{ name: 'bob', position: at(2, 0), mass: 2, shape: box(0.5, 0.5) }],
  joints: [
    {
      name: 'coil',
      type: 'distance',
      a: 'bob',
      anchorA: at(2, 0),
      anchorB: at(-2, 0),
      length: 3,
      spring: { stiffness: 50 },
    },
  ],
};

it('has paths to energy, momentum, forces, springs and each option of a field', () => {
  const world = World.fromJSON({
    ...OSCILLATOR,
    fields: [
      { name: 'E', type: 'uniform', strength: at(0, 1), by: 'charge' },
      { name: 'sun', type: 'point', strength: 0 },
      { name: 'air', type: 'drag' },
      { name: 'sea', type: 'fluid', density: 1, area: box(1, 1), position: at(0, -9) },
    ],
  });
  const find = (path) => findQuantities(world, 'of', path, '')[0];
  for (const [path, value] of Object.entries({
    'bob.inertia': 3,
    'bob.charge': 2,
    'bob.velocity.y': 1,
    'bob.angularVelocity': 2,
    'coil.spring.stiffness': 8,
    'E.strength.y': 5,
    'sun.power': 1,
    'air.flow.y': 3,
    'air.linear': 0.5,
    'sea.position.x': 4,
    'sea.drag': 2,
  })) {
    find(path).write(value);
    assert.equal(find(path).read(), value, path);
  }
  for (const [path, value] of Object.entries({
    'world.energy.kinetic': 7,
    'world.energy.elastic': 4,
    'world.momentum.y': 2,
    'world.angularMomentum': 10,
    'bob.forces.field.y': 11,
    'bob.forces.joint.x': -8,
    'bob.acceleration.y': 5.5,
  })) {
    assertNear(find(path).read(), value, 0.01);
  }
  assert.throws(() => find('air.strength'), /air has no property "strength"/);
});

viewSuite('fields and forces in the view', (open) => {
  it('draws water where it is, and follows its area and its place', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      setUp();
      const water = world.addField({ type: 'fluid', density: 1, area: box(2, 2) });
      return [{}, { position: at(2, 0) }, { area: box(6, 1) }].map((change) => {
        Object.assign(water, change);
        view.draw();
        return [inked(0, 0), inked(2, 0.8)];
      });
    });
    assert.deepEqual(seen, [
      [true, false],
      [false, true],
      [true, false],
    ]);
  });

  it('marks each kind of field that has a direction', async () => {
    const page = await open();
    const strokes = await page.evaluate(() => {
      setUp();
      return [
        { type: 'uniform', strength: at(1, 0) },
        { type: 'point', strength: 1 },
        { type: 'magnetic', strength: 1 },
        { type: 'drag', flow: at(1, 0) },
        { type: 'drag' },
        { type: 'mutual', strength: 1 },
      ].map((options) => {
        const field = world.addField(options);
        const { length } = callsTo('stroke');
        field.remove();
        return length > 0;
      });
    });
    assert.deepEqual(strokes, [true, true, true, true, false, false]);
  });

  for (const metre of [1, 50]) {
    it(`writes forces in newtons before the first step, at ${metre} units a metre`, async () => {
      const page = await open();
      const words = await page.evaluate((metre) => {
        const camera = { center: at(0, 0), scale: 50 / metre };
        setUp({ world: { unitsPerMeter: metre, gravity: undefined }, show: ['forces'], camera });
        const angle = Math.PI / 9;
        world.addBody({
          type: 'static',
          angle,
          shape: box(9 * metre, metre, { offset: at(0, -metre) }),
        });
        world.addBody({ angle, mass: 2, shape: box(metre, metre) });
        return texts();
      }, metre);
      assert.deepEqual(words, ['weight 19.6 N', 'normal 18.4 N', 'friction 6.71 N']);
    });
  }

  it('shows energy as bars, and a measure of the run, at the moment of the timeline', async () => {
    const page = await open();
    const seen = await page.evaluate(async (json) => {
      await addScene({ id: 'lab' }, json).ready;
      const bars = await addInstrument('energy', { of: 'kinetic elastic total', decimals: 0 });
      const least = await addInstrument('readout', { formula: 'min(bob.x)', decimals: 1 });
      const slider = await addInstrument('slider', {
        bind: 'coil.spring.stiffness',
        min: 1,
        max: 99,
        restart: '',
      });
      const look = () =>
        [...bars.shadowRoot.querySelectorAll('[role=meter]')]
          .map((bar) => bar.getAttribute('aria-valuetext'))
          .concat(
            partOf(bars, 'elastic').style.width.split('.')[0].replace('%', ''),
            partOf(least, 'value').textContent,
          )
          .join('|');
      const looks = [look()];
      sceneSteps(60);
      scene.seek(19 / 60);
      looks.push(look());
      slider.value = 20;
      return [...looks, look(), scene.world.time];
    }, OSCILLATOR);
    assert.deepEqual(seen, [
      '0 J|25 J|25 J|100|2.0',
      '25 J|0 J|25 J|0|1.0',
      '0 J|10 J|10 J|100|2.0',
      0,
    ]);
  });

  it('lets the reader place a body in a field, which does not pull it away', async () => {
    const page = await open();
    const json = {
      bodies: [{ name: 'ball', shape: { type: 'circle', radius: 0.4 } }],
      joints: [{ type: 'distance', a: 'ball', anchorA: at(0, 0), anchorB: at(0, 1) }],
      fields: [{ type: 'uniform', strength: at(-900, 0) }],
    };
    await page.evaluate((json) => addScene({ edit: '', area: '-4 -2 4 2' }, json).ready, json);
    const spot = async (x, y) =>
      Object.values(await page.evaluate((x, y) => scene.view.toClient({ x, y }), x, y));
    await drag(page, await spot(0, 0), await spot(1, 1));
    await page.mouse.up();
    const [place, speed, fields] = await page.evaluate(() => {
      const { position, speed } = scene.world.find('ball');
      return [position, speed, scene.world.fields.map(({ strength }) => strength.x)];
    });
    assertNear(place, at(1, 1), 0.02);
    assert.deepEqual([speed, fields], [0, [-900]]);
  });
});
