import assert from 'node:assert/strict';
import { it } from 'node:test';
import { phaserSuite } from './suite.js';

function drawnLayers({ scene, carom, addTiles, mismatches }) {
  const flipped = [0, 1, 2, 3, 4, 5, 6, 7].map((flags) => 2 + flags * 2 ** 29);
  const rows = [flipped.slice(0, 3), flipped.slice(3, 6), [...flipped.slice(6), 1]];
  const solid = (change, tileset, gpu) => () => {
    const layer = addTiles(rows, tileset, gpu).setCollision([1, 2]).setPosition(16, 16);
    // Phaser culls a mirrored or turned layer wrongly.
    layer.skipCull = true;
    change(layer);
    carom.addLayer(layer);
  };
  const { renderer } = scene;
  const isWebGL = renderer.type === Phaser.WEBGL;
  return mismatches({
    mirrored: solid((layer) => layer.setScale(-2, 2).setX(110)),
    'upside down': solid((layer) => layer.setScale(2, -2).setY(110)),
    stretched: solid((layer) => layer.setScale(2, 1.5)),
    turned: solid((layer) => layer.setScale(1.5).setX(50).setAngle(30)),
    'with a tilted tile': solid((layer) =>
      Object.assign(layer.setScale(2).getTileAt(2, 2), { rotation: 0.5 }),
    ),
    'in a container': solid((layer) =>
      scene.add.container(110, 10, [layer]).setScale(-1.5, 1.5).setAngle(10),
    ),
    'of larger tiles': solid((layer) => layer.setScale(1.5), { tilewidth: 32, tileheight: 24 }),
    ...(isWebGL && {
      'of offset tiles': solid((layer) => layer.setScale(2), { tileoffset: { x: 6, y: -4 } }),
    }),
    ...(isWebGL &&
      Phaser.Tilemaps.TilemapGPULayer && {
        'on the GPU': solid((layer) => layer.setScale(-2, 1.5).setX(110), {}, true),
      }),
  });
}

function editedLayers({ scene, carom, addTiles, mismatches, paint }) {
  const edited = (edit) => () => {
    const layer = addTiles([
      [1, 0, 1],
      [0, 1, 0],
      [1, 1, 0],
    ]);
    // Some methods change a tile's index alone, so the empty cells must collide as well.
    carom.addLayer(layer.setScale(2).setCollision([-1, 1, 2]));
    edit(layer, layer.tilemap);
  };
  const edits = {
    putTileAt: [2, 1, 0],
    putTileAtWorldXY: [2, 40, 40],
    putTilesAt: [
      [
        [2, 2],
        [-1, 2],
      ],
      1,
      1,
    ],
    removeTileAt: [0, 0],
    removeTileAtWorldXY: [40, 40],
    fill: [2, 1, 0, 2, 2],
    copy: [0, 0, 2, 2, 1, 0],
    randomize: [1, 1, 2, 2, [2]],
    weightedRandomize: [[{ index: 2, weight: 1 }], 0, 1, 2, 2],
    shuffle: [],
    replaceByIndex: [1, 2],
    swapByIndex: [1, 2, 1, 1, 2, 2],
  };
  const cases = Object.entries(edits).flatMap(([name, args]) => [
    [`layer.${name}`, edited((layer) => layer[name](...args))],
    [`map.${name}`, edited((_, map) => map[name](...args))],
  ]);
  return mismatches({
    ...Object.fromEntries(cases),
    removeTile: edited((layer, map) => map.removeTile(layer.getTileAt(0, 0))),
    "a tile's members, and updateLayer": edited((layer) => {
      Object.assign(layer.getTileAt(0, 0), { index: 2, flipX: true });
      carom.updateLayer(layer);
    }),
    'a restored snapshot, and updateLayer': edited((layer) => {
      const before = carom.world.snapshot();
      layer.putTileAt(2, 0, 0);
      carom.world.restore(before);
      carom.updateLayer(layer);
    }),
    'a mirrored layer'() {
      const layer = addTiles([[1, 0, 0]])
        .setCollision([1, 2])
        .setScale(-2, 2)
        .setX(110);
      carom.addLayer(Object.assign(layer, { skipCull: true }));
      layer.putTileAt(2, 2, 0);
    },
    'setTile for a tile that does not collide'() {
      const layer = addTiles([[1, 0]])
        .setCollisionByExclusion([-1])
        .setScale(2);
      const body = carom.addLayer(layer);
      layer.putTileAt(2, 1, 0);
      body.shapes[0].setTile(1, 0, 2);
    },
    'index 0, in a layer that starts blank'() {
      paint('white', 16, 16);
      const map = scene.make.tilemap({ width: 3, height: 3, tileWidth: 16, tileHeight: 16 });
      const layer = map.createBlankLayer('Blank', map.addTilesetImage('white'));
      carom.addLayer(layer.setCollision(0));
      layer.putTileAt(0, 1, 1);
    },
  });
}

phaserSuite("a Phaser layer's body", (play) => {
  for (const renderer of ['WEBGL', 'CANVAS']) {
    it(`lies where ${renderer} draws the layer`, async () =>
      assert.deepEqual(await play(drawnLayers, renderer), []));
  }

  it('follows the tiles as they change', async () =>
    assert.deepEqual(await play(editedLayers), []));

  it('follows what collides, and shapes that a legend cannot hold', async () => {
    const seen = await play(({ carom, addTiles }) => {
      const objects = [{ x: 4, y: 0, width: 12, height: 12, rotation: 10 }];
      const layer = addTiles([[1, 2, 0]], { tiles: [{ id: 1, objectgroup: { objects } }] });
      const body = carom.addLayer(layer.setScale(1, 2).setCollision(2));
      const before = carom.world.snapshot();
      return [
        () => {},
        () => layer.setCollision(1),
        () => layer.putTileAt(2, 2, 0),
        () => layer.getTileAt(1, 0).resetCollision(),
        () => [carom.world.restore(before), carom.updateLayer(layer)],
        () => [body.remove(), layer.putTileAt(1, 1, 0)],
      ].map((edit) => {
        edit();
        return [8, 24, 40].map((x) => carom.world.queryPoint({ x, y: 16 }).length).join('');
      });
    });
    assert.deepEqual(seen, ['010', '110', '111', '101', '101', '000']);
  });

  it("heeds each tile's own properties, over those of the index that it has now", async () => {
    const seen = await play(({ carom, addTiles }) => {
      const properties = [
        { name: 'sensor', value: true },
        { name: 'category', value: 'water' },
      ];
      const layer = addTiles([[1, 1, 2, 2]], { tiles: [{ id: 1, properties }] }).setCollision([
        1, 2,
      ]);
      layer.getTileAt(0, 0).properties.sensor = true;
      layer.getTileAt(3, 0).properties.sensor = false;
      carom.addLayer(layer);
      const solid = () =>
        [8, 24, 40, 56].map((x) => carom.world.queryPoint({ x, y: 8 }).length).join('');
      const first = solid();
      layer.putTilesAt([2, 1], 1, 0);
      return [first, solid()];
    });
    assert.deepEqual(seen, ['0101', '0011']);
  });

  it('has what addTiledMap makes of crossing and flat polygons', async () => {
    const pairs = await play(async ({ scene, carom, addTiles, World }) => {
      const { addTiledMap } = await import('/web/import/index.js');
      const pictureOf = (world) =>
        Array.from({ length: 256 }, (_, i) => ({ x: (i % 16) + 0.3, y: (i >> 4) + 0.55 }))
          .map((at) => world.queryPoint(at).length)
          .join('');
      const found = [];
      for (const xy of [
        [0, 0, 16, 16, 16, 0, 0, 16],
        [8, 0, 13, 16, 0, 6, 16, 6, 3, 16],
        [0, 0, 8, 8, 16, 16],
      ]) {
        const polygon = xy.flatMap((x, i) => (i % 2 ? [] : { x, y: xy[i + 1] }));
        const tiles = [{ id: 1, objectgroup: { objects: [{ x: 0, y: 0, polygon }] } }];
        const layer = addTiles([[2]], { tiles }).setCollision(2);
        const world = new World({ unitsPerMeter: 50, yDown: true });
        await addTiledMap(world, scene.cache.tilemap.get('map').data);
        carom.addLayer(layer);
        found.push([carom.world, world].map(pictureOf));
        layer.destroy();
      }
      return found;
    });
    for (const [layer, map] of pairs) assert.equal(layer, map);
  });
});
