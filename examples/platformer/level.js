import { box, circle, polygon, tiles } from 'carom';
import { earth, orange, tint, violet, yellow } from '../common/palette.js';
import { points } from '../common/points.js';

/** @import { Body, BodyOptions, Legend, Vec2, World } from 'carom' */

// # ground   < > slopes   = one-way platform   H V moving platforms   o coin   c crate   F flag
// % clay, to dig   L ladder   T its top
export const MAP = [
  '#............................................................####...#...........#',
  '#......................................................o.....####...#...........#',
  '#............................................................####...#......o....#',
  '#...................o.o.............................o..........o....#.........F.#',
  '#.................................................#####..########%%%#......T#####',
  '#..................=====..........................#####..########%o%#......L#####',
  '#...........oo..................................o.#####..########%%%#......L#####',
  '#..........<##>....=====.......o........c.........#####..########....%%%...L#####',
  '#.....o...<####>.....o.................cc...o.....#####..########....%o%...L#####',
  '##########################.H........###########.V.#####..########################',
  '##########################..........###########...#####..########################',
  '##########################..........###################..########################',
];

const soil = { fill: earth, stroke: earth };
const plank = { fill: orange, stroke: orange };
const clay = { fill: '#d9ab77', stroke: earth };
const shelf = { shape: box(1, 0.2, { offset: { x: 0, y: 0.4 } }), oneWay: true, style: plank };
const ladder = [-1, 1].flatMap((side) => [
  box(0.08, 1, { offset: { x: 0.36 * side, y: 0 } }),
  box(0.72, 0.08, { offset: { x: 0, y: 0.25 * side } }),
]);
const mover = box(2.8, 0.4, { cornerRadius: 0.1, offset: { x: 0, y: 0.3 } });
// A little smaller than a platform, so that when it is moved ahead only its leading edge sticks out.
const safetyEdge = box(2.78, 0.3, { offset: { x: 0, y: 0.3 } });
const LOOK_AHEAD = 0.15;

/** @type {Record<string, BodyOptions | undefined>} */
const PIECES = {
  '<': { shape: polygon(points([-0.5, -0.5], [0.5, -0.5], [0.5, 0.5])), style: soil },
  '>': { shape: polygon(points([-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5])), style: soil },
  '=': shelf,
  T: shelf,
  H: { type: 'kinematic', shape: mover, data: { x: 7, y: 0 }, style: { fill: violet } },
  V: { type: 'kinematic', shape: mover, data: { x: 0, y: 5 }, style: { fill: violet } },
  o: { shape: circle(0.28), sensor: true, data: 'coin', style: { hidden: true } },
  c: { type: 'dynamic', shape: box(0.96, 0.96), mass: 5, style: tint(yellow) },
  F: { shape: box(0.3, 8), sensor: true, data: 'flag', style: { hidden: true } },
};

/** Every cell of the map, with the position of its centre. */
export const CELLS = MAP.flatMap((text, row) =>
  [...text].map((symbol, column) => ({
    symbol,
    above: MAP[row - 1]?.[column],
    position: { x: column + 0.5, y: MAP.length - row - 0.5 },
  })),
);

/**
 * Whether a crate or the hero is in a platform's way. What it lifts is a rider, and is not.
 * @param {World} world
 * @param {Body} platform
 * @param {Vec2} heading
 */
function isBlocked(world, platform, heading) {
  if (heading.y > 0) return false;
  const ahead = {
    x: platform.x + LOOK_AHEAD * Math.sign(heading.x),
    y: platform.y + LOOK_AHEAD * Math.sign(heading.y),
  };
  return world.queryShape(safetyEdge, ahead).some(({ body }) => body.type === 'dynamic');
}

/**
 * Sends a platform back and forth along its `data`, slowing at each end. Nothing can stop a
 * kinematic body, so it turns back by itself before it crushes something.
 * @param {World} world
 * @param {Body} platform
 */
function shuttle(world, platform) {
  const home = platform.position;
  const travel = /** @type {Vec2} */ (platform.data);
  let phase = 0;
  world.on('beforeStep', (dt) => {
    const way = Math.sin(phase);
    if (isBlocked(world, platform, { x: way * travel.x, y: way * travel.y })) phase = -phase;
    phase += dt;
    const part = (1 - Math.cos(phase)) / 2;
    platform.moveTo({ x: home.x + part * travel.x, y: home.y + part * travel.y });
  });
}

/**
 * The column and the row of the cell at a point.
 * @type {(x: number, y: number) => [number, number]}
 */
export const cellAt = (x, y) => [Math.floor(x), Math.floor(MAP.length - y)];

/** @param {Vec2} point */
export function isLadder({ x, y }) {
  const [column, row] = cellAt(x, y);
  return ['L', 'T'].includes(MAP[row]?.[column]);
}

/**
 * Returns the clay's tile map.
 * @param {World} world
 */
export function buildLevel(world) {
  /** @type {(others: RegExp, options: BodyOptions, legend?: Legend) => Body} */
  const addLayer = (others, options, legend) => {
    const rows = MAP.map((row) => row.replace(others, '.'));
    const shape = tiles(rows, 1, { legend });
    return world.addBody({ type: 'static', position: { x: 0, y: MAP.length }, shape, ...options });
  };
  const clayLayer = addLayer(/[^%]/g, { style: clay });
  addLayer(/[^#]/g, { style: soil });
  // With no mask, a ladder is drawn and touches nothing.
  addLayer(/[^LT]/g, { style: plank, mask: 0 }, { L: ladder, T: ladder });
  for (const { symbol, position } of CELLS) {
    if (!PIECES[symbol]) continue;
    const body = world.addBody({ type: 'static', position, ...PIECES[symbol] });
    if (body.type === 'kinematic') shuttle(world, body);
  }
  return clayLayer.shapes[0];
}
