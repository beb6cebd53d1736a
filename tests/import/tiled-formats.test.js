import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { addTiledMap } from 'carom/import';
import fc from 'fast-check';
import {
  inPixels,
  load,
  mapOf,
  objectLayer,
  picture,
  properties,
  tileLayer,
  worldOf,
} from './support.js';

const TMX = load('level.tmx');
const TMJ = load('level.tmj');
const CELLS = [0, 3, 2147483651, 0, 1, 2, 1, 1];
const BYTES = Buffer.from(new Uint32Array(CELLS).buffer);
const PACKED = {
  '': BYTES,
  gzip: gzipSync(BYTES),
  zlib: deflateSync(BYTES),
  zstd: Buffer.from('KLUv/SQg3QAAmAAAAAADgAAAAAABAAAAAgEAAAACACsZPTgt94tkYg==', 'base64'), // by the zstd command
};

const withData = (data) => TMX.replace(/<data.*<\/data>/s, data);
const withBytes = (compression, bytes) =>
  withData(
    `<data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n </data>`,
  );
const withFields = (fields) => TMJ.replace(/"data": \[.*?\]/, JSON.stringify(fields).slice(1, -1));
const asOnWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

/** One object, deep in groups: as TMX, as JSON, and parsed. */
function nestedGroups(depth) {
  const nest = (open, inside, close) => open.repeat(depth) + inside + close.repeat(depth);
  const xml = nest(
    '<group>',
    '<objectgroup><object width="1" height="1"/></objectgroup>',
    '</group>',
  );
  const layers = nest(
    '{"type":"group","layers":[',
    JSON.stringify(objectLayer({ width: 1, height: 1 })),
    ']}',
  );
  const json = JSON.stringify(mapOf(['?'])).replace('"?"', layers);
  return [
    `<map orientation="orthogonal" tilewidth="1" tileheight="1">${xml}</map>`,
    json,
    JSON.parse(json),
  ];
}

describe('one map gives one world', () => {
  const padded = [...CELLS.slice(0, 4), 0, ...CELLS.slice(4), ...Array(6).fill(0)];
  const chunk = { x: 0, y: 0, width: 5, height: 3, data: padded };
  const forms = {
    JSON: TMJ,
    'parsed JSON': JSON.parse(TMJ),
    bytes: Buffer.from(TMX),
    'UTF-16 bytes': Buffer.from(`\ufeff${TMJ}`, 'utf16le'),
    '<tile> elements': withData(
      `<data>${CELLS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
    ),
    'TMX chunks': withData(
      `<data encoding="csv"><chunk x="0" y="0" width="4" height="2">${CELLS}</chunk></data>`,
    ),
    'JSON chunks': withFields({ chunks: [chunk] }),
    'TMX that names JSON files': TMX.replace('.xml', '.tsj').replace('.tx', '.tj'),
  };
  for (const [compression, bytes] of Object.entries(PACKED)) {
    forms[`TMX in base64 ${compression}`] = withBytes(compression, bytes);
    forms[`JSON in base64 ${compression}`] = withFields({
      encoding: 'base64',
      compression,
      data: bytes.toString('base64'),
    });
  }
  const sceneOf = async (...args) => JSON.stringify(await worldOf(...args));

  for (const [name, form] of Object.entries(forms)) {
    it(`as ${name}`, async () => assert.equal(await sceneOf(form), await sceneOf(TMX)));
  }

  it('with a byte order mark and CRLF in every file', async () => {
    for (const map of [TMX, TMJ, withBytes('zlib', PACKED.zlib)]) {
      const options = { load: async (path) => asOnWindows(load(path)) };
      assert.equal(await sceneOf(asOnWindows(map), options), await sceneOf(TMX));
    }
  });
});

describe('the reader', () => {
  it("loads each file once, by its path from the map's folder", async () => {
    const paths = [];
    await worldOf(TMX, { load: (path) => paths.push(path) && load(path) });
    assert.deepEqual(paths, ['sets/slopes.xml', 'things/wedge.tx']);
  });

  it('keeps the part of a path that leaves the folder', async () => {
    const paths = [];
    const map = mapOf([objectLayer({ template: '../../things/wedge.tx' })]);
    await worldOf(map, { load: (path) => paths.push(path) && load(path.slice(6)) });
    assert.deepEqual(paths, ['../../things/wedge.tx', '../../sets/slopes.xml']);
  });

  it('places the chunks of an infinite map, however far apart', async () => {
    const chunk = (x, y) => ({ x, y, width: 2, height: 1, data: [0, 1] });
    for (const far of [2, 5000]) {
      const layer = { type: 'tilelayer', chunks: [chunk(-2, -1), chunk(far, far)] };
      const world = await worldOf(mapOf([layer], {}, { infinite: true }));
      assert.equal(picture(world, 3, 2, 16, -32, -16), '.#. ...');
      assert.equal(picture(world, 3, 1, 16, 16 * far, 16 * far), '.#.');
    }
  });

  it('takes an infinite layer with no tiles', async () => {
    const world = await worldOf(
      withData('<data encoding="csv"/>').replace('infinite="0"', 'infinite="1"'),
    );
    assert.deepEqual(world.find('Ground').shapes[0].geometry.rows, Array(2).fill([0, 0, 0, 0]));
  });

  it('moves a tile layer by its x and y, in cells, and no other kind, as Tiled does', async () => {
    const things = { ...objectLayer({ y: 32, width: 16, height: 16 }), x: 1 };
    const group = { type: 'group', x: 1, layers: [tileLayer([[1]], { x: 2, y: 1 }), things] };
    assert.equal(picture(await worldOf(mapOf([group])), 4, 3, 16), '.... ..#. #...');
  });

  it('takes an emptied collection of images, whose first ID the next tileset shares', async () => {
    const emptied = { firstgid: 1, tilewidth: 0, tileheight: 0, tilecount: 0 };
    const next = { firstgid: 1, tilewidth: 32, tileheight: 16 };
    const map = mapOf([tileLayer([[1]])], {}, { tilesets: [emptied, next] });
    assert.equal(picture(await worldOf(map), 3, 1, 16), '##.');
  });

  it('fills the cell of an image that has left its collection', async () => {
    const tiles = [{ id: 1, image: 'tree.png', imagewidth: 64, imageheight: 64 }];
    const map = mapOf([tileLayer([[1, 0, 9]])], {
      tilewidth: 64,
      tileheight: 64,
      tilecount: 1,
      tiles,
    });
    assert.equal(picture(await worldOf(map), 4, 2, 16, 0, -16), '.... #.#.');
  });

  it('takes groups within groups', async () => {
    for (const map of nestedGroups(40)) assert.equal((await worldOf(map)).bodies.length, 1);
  });

  it('reads the JSON of Tiled 1.1', async () => {
    const tileset = {
      tiles: { 0: { objectgroup: { objects: [{ width: 8, height: 16 }] } } },
      tileproperties: { 1: { solid: false } },
    };
    const world = await worldOf(
      mapOf([tileLayer([[1, 2]], { properties: { lives: 3 } })], tileset),
    );
    assert.equal(picture(world, 4, 1, 8), '#...');
    assert.deepEqual(world.bodies[0].data, { lives: 3 });
  });
});

describe('a fault is named, and leaves the world as it was', () => {
  /** Some blocks that each repeat one byte 128 Ki times. */
  const zstdRuns = (windowByte, blocks) =>
    Buffer.from([
      0x28,
      0xb5,
      0x2f,
      0xfd,
      0,
      windowByte,
      ...Array(blocks).fill([2, 0, 0x10, 0]).flat(),
    ]);
  const huge = (width, height) => ({
    type: 'tilelayer',
    name: 'Big',
    width,
    height,
    encoding: 'base64',
    compression: 'zlib',
    data: '',
  });
  const failing = () => Promise.reject(new Error('404'));
  const lastObject = (object) =>
    mapOf([tileLayer([[1]]), objectLayer({ id: 9, width: 5, height: 5, ...object })]);

  const faults = [
    [
      TMX.replace('orthogonal', 'isometric'),
      /^a\.tmx: its orientation must be "orthogonal", not "isometric"$/,
      { name: 'a.tmx' },
    ],
    [TMJ.replace('orthogonal', 'hexagonal'), /^The map: .* not "hexagonal"/],
    [TMX.slice(0, 900), /^The map: damaged XML: .*line \d+, column \d+/],
    [TMJ.slice(0, 900), /^The map: Line \d+, column \d+: expected/],
    ['', /found the end/],
    ['maps/level.tmx', /contents, not its path/],
    [undefined, /the map must be an object, not undefined/],
    [load('sets/slopes.xml'), /no Tiled map: its type is "tileset"/],
    [TMX, /tileset "sets\/slopes.xml": .* give the option load/, { load: undefined }],
    [TMX, /tileset "sets\/slopes.xml": could not be loaded: 404/, { load: failing }],
    [TMX, /tileset "sets\/slopes.xml": load gave undefined/, { load: () => {} }],
    [TMX, /tileset "sets\/slopes.xml": it is no Tiled tileset/, { load: () => '<html></html>' }],
    [
      TMX.replace('wedge.tx', 'gone.tx'),
      /layer "Level\/Things": object 5: template "things\/gone.tx": could not/,
    ],
    [
      TMX,
      /refers to itself/,
      {
        load: (path) =>
          load(path).replace('<object id="1"', '<object template="../things/wedge.tx"'),
      },
    ],
    [TMX, /no layer "ground"\. Did you mean "Ground"/, { layers: ['ground'] }],
    [TMX, /^scale must be/, { scale: 0 }],
    [TMX, /^layer is an unknown option/, { layer: [] }],
    [TMX.replace('1,2,1,1', '1,2,1'), /layer "Level\/Ground": its data has 7 cells, not 4 by 2/],
    [TMX.replace('1,2,1,1', '1,x,1,1'), /cell 1, 1 must be a number, not "x"/],
    [TMX.replace('1,2,1,1', '1,,1,1'), /cell 1, 1 must be a number/],
    [TMX.replace('1,2,1,1', '1,2,9,1'), /cell 2, 1: tile 9 is in none of the tilesets/],
    [TMX.replace('x="50"', 'x="5,0"'), /object 2 "ball": x must be a number, not "5,0"/],
    [TMX.replace('20,-10.5', '20'), /object 3 "hill": polygon\[1\]\.y must be a number/],
    [withData('<data encoding="base64">!</data>'), /not base64/],
    [withBytes('', BYTES.subarray(1)), /ends in the middle of a cell/],
    [withBytes('lzma', BYTES), /compression must be one of/],
    ...['gzip', 'zlib', 'zstd'].map((name) => [
      withBytes(name, PACKED[name].subarray(0, 15)),
      /data is damaged or cut short/,
    ]),
    [
      withBytes('zlib', Buffer.concat([PACKED.zlib.subarray(0, -4), Buffer.alloc(4)])),
      /zlib data is damaged/,
    ],
    [withBytes('gzip', gzipSync(Buffer.alloc(2e7))), /unpacks to more than its 8 cells/],
    [withBytes('zstd', zstdRuns(0x38, 100_000)), /unpacks to more than its 8 cells/],
    [
      mapOf([
        { ...huge(512, 512), compression: 'zstd', data: zstdRuns(0xa0, 1).toString('base64') },
      ]),
      /unpacks to more than/,
    ],
    [mapOf([huge(4096, 4096)]), /layer "Big": it has 4096 by 4096 cells, and the limit is 4194304/],
    [mapOf(Array(5).fill(huge(2048, 2048))), /solid layers have 20971520 cells/],
    [
      lastObject({ properties: properties({ bodyType: 'dinamic' }) }),
      /object 9: bodyType .* Did you mean "dynamic"/,
    ],
    [
      lastObject({ properties: properties({ friction: -1 }) }),
      /layer "Things": object 9: friction must be/,
    ],
    ...[200, 20_000].flatMap(nestedGroups).map((map) => [map, /nest.* deep/]),
    [lastObject({ x: 1e12 }), /object 9: position\.x must be/],
  ];

  for (const [i, [map, message, options]] of faults.entries()) {
    it(`${i + 1}: ${message.source}`, async () => {
      const world = await worldOf(TMX);
      world.step();
      const [hash, bodies] = [world.hash(), [...world.bodies]];
      await assert.rejects(addTiledMap(world, map, { load, ...options }), { message });
      assert.equal(world.hash(), hash);
      assert.ok(world.bodies.length === bodies.length && bodies.every((body) => !body.removed));
    });
  }

  it('wherever a file is damaged', async () => {
    const damage = [
      fc.constantFrom(TMX, TMJ),
      fc.nat(TMX.length),
      fc.nat(12),
      fc.constantFrom('', '-', '9', '"', 'null'),
    ];
    const property = fc.asyncProperty(...damage, async (text, at, length, filler) => {
      const world = inPixels();
      const hash = world.hash();
      await worldOf(text.slice(0, at) + filler + text.slice(at + length), {}, world).catch(
        ({ message }) => {
          assert.match(message, /^The map: (?!.*(Cannot read|not a function|not iterable))/);
          assert.equal(world.hash(), hash);
        },
      );
      world.dispose();
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
