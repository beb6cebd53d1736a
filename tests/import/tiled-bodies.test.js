import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { circle, World } from 'carom';
import fc from 'fast-check';
import {
  load,
  mapOf,
  objectLayer,
  picture,
  points,
  properties,
  shapeAt,
  tileLayer,
  worldOf,
} from './support.js';

const [X, Y, DIAGONAL, HEXAGONAL] = [31, 30, 29, 28].map((bit) => 2 ** bit);
const near = (value, expected, margin = 1e-3) =>
  assert.ok(Math.abs(value - expected) <= margin, `${value} is not ${expected}`);
const tileWith = (...objects) => ({ tiles: [{ id: 0, objectgroup: { objects } }] });
/** Half of the top edge, from the left: no flip or turn leaves it in place. */
const CORNER = tileWith({ width: 8, height: 4 });

describe('a level', () => {
  it('has a body for its tile layer, and for each object with an area or a line', async () => {
    const world = await worldOf(load('level.tmx'));
    assert.deepEqual(
      world.bodies.map(({ name, type, x, y }) => [name, type, Math.round(x), Math.round(y)]),
      [
        ['Ground', 'static', 96, 10],
        ['door & café', 'static', 105, 140],
        ['ball', 'static', 160, 110],
        ['hill', 'static', 200, 100],
        ['rail', 'static', 300, 100],
        ['wedge', 'dynamic', 416, 92],
      ],
    );
    assert.equal(picture(world, 8, 3, 8, 96, 11), '...##... ..####.. ########');
    const [, door, ball, , rail, wedge] = world.bodies;
    assert.deepEqual(door.data, {
      sensor: true,
      keys: 2,
      sign: 'Way\nout',
      to: { level: 2 },
      needs: ['key', 3],
    });
    assert.deepEqual([door.shapes[0].sensor, door.shapes[0].friction], [true, 0.25]);
    assert.equal(picture(world, 2, 5, 10, 100, 120), '#. #. #. #. ..');
    assert.equal(ball.shapes[0].geometry.radius, 10);
    assert.deepEqual(rail.shapes[0].geometry.points, points(0, 0, 30, 0, 30, 30));
    near(wedge.mass, 4);
  });

  it('is the right way up, and to scale, in a world of metres', async () => {
    const pixels = await worldOf(load('level.tmx'));
    const metres = await worldOf(load('level.tmx'), { scale: 1 / 16 }, new World());
    for (let x = 90.3; x < 440; x += 3) {
      for (let y = 0.6; y < 170; y += 3) {
        assert.equal(shapeAt(metres, x / 16, -y / 16)?.body.name, shapeAt(pixels, x, y)?.body.name);
      }
    }
  });

  it('reports every object, points too', async () => {
    const seen = [];
    const world = await worldOf(load('level.tmx'), { onObject: (object) => seen.push(object) });
    assert.deepEqual(
      seen.map((object) => object.class),
      ['exit', '', '', '', 'slope', '', ''],
    );
    assert.equal(seen[4].body, world.find('wedge'));
    const { name, layer, position, body } = seen[5];
    assert.deepEqual([name, layer, position, body], ['start', 'Things', { x: 101, y: 102 }, null]);
  });
});

describe('solid layers', () => {
  const layer = (name, values = {}) => tileLayer([[1]], { name, properties: properties(values) });
  const group = (name, values, ...layers) => ({
    type: 'group',
    name,
    properties: properties(values),
    layers,
  });
  const map = mapOf([
    { ...layer('hidden'), visible: false },
    layer('sky', { solid: false }),
    layer('trees', { collides: 'false' }),
    group('far', { solid: false }, layer('hills'), layer('wall', { solid: true })),
  ]);
  const names = async (layers) => (await worldOf(map, { layers })).bodies.map(({ name }) => name);

  it('are all but those that say otherwise', async () =>
    assert.deepEqual(await names(), ['hidden', 'wall']));

  it('can be chosen by name, path or group', async () => {
    assert.deepEqual(await names(['sky', 'far/hills']), ['sky', 'hills']);
    assert.deepEqual(await names(['far']), ['hills', 'wall']);
    assert.deepEqual(await names([]), []);
  });
});

describe('a tile', () => {
  for (const [flags, expected] of [
    [0, '##.. .... .... ....'],
    [HEXAGONAL, '##.. .... .... ....'],
    [X, '..## .... .... ....'],
    [Y, '.... .... .... ##..'],
    [X + Y, '.... .... .... ..##'],
    [DIAGONAL, '#... #... .... ....'],
    [DIAGONAL + X, '...# ...# .... ....'],
    [DIAGONAL + Y, '.... .... #... #...'],
    [DIAGONAL + X + Y, '.... .... ...# ...#'],
  ]) {
    it(`flips its shapes by the flags ${flags.toString(16)}`, async () => {
      assert.equal(
        picture(await worldOf(mapOf([tileLayer([[1 + flags]])], CORNER)), 4, 4, 4),
        expected,
      );
    });
  }

  it('of the size of its cell, square or not, fills it if it has no shape', async () => {
    const map = mapOf(
      [
        tileLayer([
          [1, 0],
          [0, 2],
        ]),
      ],
      { ...tileWith({ point: true }), tileheight: 8 },
      { tileheight: 8 },
    );
    assert.equal(picture(await worldOf(map), 4, 3, 8), '##.. ..## ....');
  });

  it("stands on its cell's bottom left corner if it is larger", async () => {
    const tall = { tileheight: 32, ...tileWith({ width: 16, height: 32 }) };
    const drawn = async (gid, rest) =>
      picture(await worldOf(mapOf([tileLayer([[0], [gid]])], { ...tall, ...rest })), 2, 2, 16);
    assert.equal(await drawn(1), '#. #.');
    assert.equal(await drawn(1 + DIAGONAL), '.. ##');
    assert.equal(await drawn(1, { tileoffset: { x: 16, y: 0 } }), '.# .#');
    assert.equal(await drawn(1, { tilerendersize: 'grid' }), '.. #.');
  });

  it('with no shape is solid where it is drawn, as if it had a full rectangle', async () => {
    const side = fc.constantFrom(8, 16, 24, 40);
    const shift = fc.constantFrom(0, -6, 10);
    const tileset = fc.record({
      tilewidth: side,
      tileheight: side,
      tileoffset: fc.record({ x: shift, y: shift }),
      tilerendersize: fc.constantFrom('tile', 'grid'),
      fillmode: fc.constantFrom('stretch', 'preserve-aspect-fit'),
    });
    const property = fc.asyncProperty(tileset, fc.nat(7), async (set, flags) => {
      const drawn = async (rest) => {
        const layer = tileLayer([[1 + flags * DIAGONAL, 0, 1, 1]]);
        return picture(await worldOf(mapOf([layer], { ...set, ...rest })), 34, 22, 3.07, -8, -36);
      };
      const full = tileWith({
        polygon: points(0, 0, set.tilewidth, 0, set.tilewidth, set.tileheight, 0, set.tileheight),
      });
      assert.equal(await drawn(), await drawn(full));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
    const large = mapOf([tileLayer([[0], [1]])], {
      tilewidth: 32,
      tileheight: 32,
      tileoffset: { x: 16 },
    });
    assert.equal(picture(await worldOf(large), 4, 3, 16), '.##. .##. ....');
  });

  it("has its own surface, and its shapes theirs, over the layer's", async () => {
    const sensor = { width: 16, height: 16, properties: properties({ sensor: true }) };
    const tiles = [
      { id: 1, properties: properties({ friction: '0.1', oneWay: true }) },
      { id: 2, objectgroup: { objects: [sensor] } },
      { id: 3, properties: properties({ collides: false }) },
    ];
    const world = await worldOf(
      mapOf([tileLayer([[1, 2, 3, 4]], { properties: properties({ friction: 0.9 }) })], { tiles }),
    );
    const [{ friction, geometry }] = world.bodies[0].shapes;
    assert.deepEqual([friction, geometry.legend[2][0].friction], [0.9, 0.1]);
    const rising = (x) =>
      world.addBody({
        position: { x, y: 30 },
        velocity: { x: 0, y: -100 },
        shape: circle(2),
        gravityScale: 0,
      });
    const balls = [8, 24, 40, 56].map(rising);
    const entered = [];
    world.on('enter', ({ visitor }) => entered.push(balls.indexOf(visitor.body)));
    for (let i = 0; i < 60; i++) world.step();
    assert.deepEqual(
      balls.map(({ y }) => y < 0),
      [false, true, true, true],
    );
    assert.deepEqual(entered, [2]);
  });

  it('is a cell of one tile map, which can be changed', async () => {
    const world = await worldOf(mapOf([tileLayer([[1, 2, 1 + X]])], CORNER));
    const [map, ...others] = world.bodies[0].shapes;
    assert.deepEqual([map.getTile(2, 0), others], [1 + X, []]);
    map.setTile(0, 0, 0);
    map.setTile(1, 0, 1);
    assert.equal(picture(world, 12, 2, 4), '....##....## ............');
  });

  it('has the same shapes as its object, in a cell that is not square too', async () => {
    const figures = [
      { x: 2, y: 2, width: 12, height: 12, ellipse: true },
      { x: 2, y: 2, width: 24, height: 10, ellipse: true },
      { x: 2, y: 2, width: 24, height: 10, capsule: true },
      { x: 9, y: 1, width: 20, height: 5, rotation: 30 },
      {
        x: 9,
        y: 1,
        width: 9,
        height: 5,
        properties: properties({ sensor: true, detectSensors: true }),
      },
      { polygon: points(0, 0, 40, 3, 9, 9, 0, 16) },
    ];
    for (const tilewidth of [16, 32]) {
      for (const figure of figures) {
        const drawn = async (layer) => {
          const map = mapOf([layer], { tilewidth, ...tileWith(figure) }, { tilewidth });
          return picture(await worldOf(map, {}, new World()), 40, 20, 1.013, 0.1, -20.1);
        };
        const asObject = await drawn(objectLayer({ gid: 1, y: 16 }));
        assert.match(asObject, /#/);
        assert.equal(await drawn(tileLayer([[1]])), asObject, JSON.stringify(figure));
      }
    }
  });

  it('joins its neighbours with no snag', async () => {
    const map = mapOf(
      [tileLayer([Array.from({ length: 30 }, (_, i) => 1 + (i % 2))])],
      tileWith({ width: 16, height: 8 }),
    );
    const world = await worldOf(map);
    const puck = world.addBody({
      position: { x: 8, y: -4 },
      velocity: { x: 100, y: 0 },
      shape: circle(4),
      friction: 0,
    });
    for (let i = 0; i < 180; i++) world.step();
    near(puck.velocity.x, 100, 0.5);
    near(puck.y, -4, 0.2);
  });
});

describe('an object', () => {
  const drawn = async (object, tileset) =>
    picture(await worldOf(mapOf([objectLayer(object)], tileset)), 4, 4, 8);
  const massOf = async (object, tileset) => {
    const layer = {
      ...objectLayer(object),
      properties: properties({ bodyType: 'dynamic', density: 256 }),
    };
    return (await worldOf(mapOf([layer], tileset))).bodies[0].mass;
  };

  it('has the area of its ellipse or capsule', async () => {
    near(await massOf({ width: 40, height: 20, ellipse: true }), 200 * Math.PI, 5);
    near(await massOf({ width: 40, height: 20, capsule: true }), 400 + 100 * Math.PI, 1);
    const ball = tileWith({ width: 16, height: 16, ellipse: true });
    near(await massOf({ gid: 1, width: 40, height: 20 }, ball), 200 * Math.PI, 5);
  });

  it('may be a polygon that crosses itself', async () => {
    near(await massOf({ polygon: points(0, 0, 20, 20, 20, 0, 0, 20) }), 200, 0.1);
  });

  it('that is a tile stretches, flips and turns about its bottom left corner', async () => {
    const object = { gid: 1, x: 0, y: 32, width: 32, height: 32 };
    assert.equal(await drawn(object, CORNER), '##.. .... .... ....');
    assert.equal(await drawn({ ...object, gid: 1 + X }, CORNER), '..## .... .... ....');
    assert.equal(await drawn({ ...object, y: 0, rotation: 90 }, CORNER), '...# ...# .... ....');
  });

  it("that is a tile follows its tileset's alignment, fill mode and image sizes", async () => {
    const object = { gid: 1, x: 16, y: 16 };
    assert.equal(await drawn(object), '..## ..## .... ....');
    assert.equal(await drawn(object, { objectalignment: 'center' }), '.... .##. .##. ....');
    assert.equal(await drawn(object, { objectalignment: 'topright' }), '.... .... ##.. ##..');
    assert.equal(
      await drawn({ gid: 1, y: 16, width: 32, height: 16 }, { fillmode: 'preserve-aspect-fit' }),
      '.##. .##. .... ....',
    );
    assert.equal(
      await drawn({ ...object, gid: 8 }, { tiles: [{ id: 7, imagewidth: 8, imageheight: 8 }] }),
      '.... ..#. .... ....',
    );
  });

  it('shears a turned rectangle that its tile stretches', async () => {
    near(
      await massOf(
        { gid: 1, width: 48, height: 16 },
        tileWith({ x: 8, width: 6, height: 4, rotation: 45 }),
      ),
      72,
      0.01,
    );
  });

  it("numbers a tile that overrides its template's by the map's tilesets", async () => {
    assert.equal(
      await drawn({ template: 'things/wedge.tx', gid: 2, y: 16 }),
      '#### #### .... ....',
    );
  });
});
