import { readFileSync } from 'node:fs';
import { World } from 'carom';
import { addTiledMap } from 'carom/import';

export const load = (path) => readFileSync(new URL(`maps/${path}`, import.meta.url), 'utf8');

export const inPixels = () => new World({ unitsPerMeter: 16, yDown: true });

export async function worldOf(map, options, world = inPixels()) {
  await addTiledMap(world, map, { load, ...options });
  return world;
}

/** A map of 16 pixel cells, with one tileset. */
export const mapOf = (layers, tileset, rest) => ({
  orientation: 'orthogonal',
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, tilecount: 4, ...tileset }],
  layers,
  ...rest,
});

export const tileLayer = (rows, rest) => ({
  type: 'tilelayer',
  name: 'Ground',
  width: rows[0].length,
  height: rows.length,
  data: rows.flat(),
  ...rest,
});

export const objectLayer = (...objects) => ({ type: 'objectgroup', name: 'Things', objects });

export const properties = (values) =>
  Object.entries(values).map(([name, value]) => ({ name, value }));

export const points = (...xy) => xy.flatMap((x, i) => (i % 2 ? [] : { x, y: xy[i + 1] }));

export const shapeAt = (world, x, y) => world.queryPoint({ x, y }, { sensors: true })[0];

/** What is solid, sampled in the middle of each square of `step`. Rows are parted by spaces. */
export const picture = (world, columns, rows, step, left = 0, top = 0) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      shapeAt(world, left + (column + 0.5) * step, top + (row + 0.5) * step) ? '#' : '.',
    ).join(''),
  ).join(' ');
