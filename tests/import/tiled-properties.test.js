import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { mapOf, objectLayer, properties, shapeAt, tileLayer, worldOf } from './support.js';

const square = (list) => ({ width: 16, height: 16, properties: list });
const bodyWith = async (list) => (await worldOf(mapOf([objectLayer(square(list))]))).bodies[0];

describe("a game's own property with a name that the engine knows", () => {
  const own = {
    category: 'recipe',
    mask: true,
    group: '2nd wave',
    density: 'high',
    friction: '',
    restitution: false,
    kick: { sound: 'thud' },
    sensor: 'door',
    oneWay: ['north'],
    solid: 'stone',
    collides: 7,
    bodyType: 'slim',
  };

  it("goes to an object's data, and sets nothing", async () => {
    const [body, plain] = [await bodyWith(properties(own)), await bodyWith([])];
    assert.deepEqual(body.data, own);
    assert.equal(body.type, 'static');
    for (const name in own) assert.equal(body.shapes[0][name], plain.shapes[0][name], name);
  });

  it('is passed over on a group, a layer, a tile and a collision shape', async () => {
    const worldWith = (list) => {
      const layers = [tileLayer([[1]], { properties: list }), objectLayer({ gid: 1, y: 48 })];
      const tiles = [{ id: 0, properties: list, objectgroup: { objects: [square(list)] } }];
      return worldOf(mapOf([{ type: 'group', properties: list, layers }], { tiles }));
    };
    const world = await worldWith(properties(own));
    assert.equal(world.hash(), (await worldWith([])).hash());
    assert.deepEqual(
      world.bodies.map(({ data }) => data),
      [own, own],
    );
  });

  it("does not hide its tile's value", async () => {
    const object = { gid: 1, properties: properties({ friction: 'icy' }) };
    const tiles = [{ id: 0, properties: properties({ friction: 0.1 }) }];
    const [body] = (await worldOf(mapOf([objectLayer(object)], { tiles }))).bodies;
    assert.deepEqual([body.shapes[0].friction, body.data.friction], [0.1, 'icy']);
  });

  it('may be a link to another object', async () => {
    const body = await bodyWith([{ name: 'group', type: 'object', value: 12 }]);
    assert.deepEqual([body.shapes[0].group, body.data.group], [0, 12]);
  });
});

describe('a property that is meant for the engine', () => {
  it('is understood as people type it', async () => {
    for (const [name, typed, expected] of [
      ['friction', ' .5 ', 0.5],
      ['mask', '0xff', 255],
      ['group', '-2', -2],
      ['sensor', 'True', true],
      ['sensor', 'yes', true],
      ['oneWay', 1, true],
      ['oneWay', { x: 1, y: 0 }, { x: 1, y: 0 }],
    ]) {
      assert.deepEqual((await bodyWith([{ name, value: typed }])).shapes[0][name], expected);
    }
    assert.equal(await bodyWith(properties({ collides: '0' })), undefined);
  });

  it('is refused if it is wrong', async () => {
    for (const [name, value] of [
      ['friction', -1],
      ['friction', '0,5'],
      ['restitution', '0.5f'],
      ['density', '0'],
      ['category', 2 ** 40],
      ['bodyType', 'Dynamic'],
    ]) {
      await assert.rejects(bodyWith([{ name, value }]), { message: new RegExp(`${name} must be`) });
    }
  });
});

it("a collision group's properties are its tile's, under the tile's own", async () => {
  const objectgroup = { properties: properties({ sensor: true, friction: 1, lit: true }) };
  const tiles = [{ id: 0, objectgroup, properties: properties({ friction: 0.25 }) }];
  const world = await worldOf(mapOf([objectLayer({ gid: 1, y: 16 })], { tiles }));
  const { sensor, friction, body } = shapeAt(world, 8, 8);
  assert.deepEqual([sensor, friction, body.data.lit], [true, 0.25, true]);
});

it('lists and classes are plain values, however they are nested', async () => {
  const expected = { loot: { drops: [7, { type: 'gem', value: 3, at: [[1]] }] } };
  const at = [{ type: 'list', value: [{ type: 'int', value: 1 }] }];
  const drops = [
    { type: 'int', value: 7 },
    { type: 'class', value: { type: 'gem', value: 3, at } },
  ];
  assert.deepEqual(
    (await bodyWith([{ name: 'loot', type: 'class', value: { drops } }])).data,
    expected,
  );
  const world = await worldOf(`<map orientation="orthogonal" tilewidth="1" tileheight="1">
    <objectgroup><object width="1" height="1"><properties>
      <property name="loot" type="class"><properties><property name="drops" type="list">
        <item type="int" value="7"/>
        <item type="class"><properties>
          <property name="type" value="gem"/>
          <property name="value" type="int" value="3"/>
          <property name="at" type="list"><item type="list"><item type="int" value="1"/></item></property>
        </properties></item>
      </property></properties></property>
    </properties></object></objectgroup></map>`);
  assert.deepEqual(world.bodies[0].data, expected);
});
