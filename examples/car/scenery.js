import { dot, flag, line } from '../common/paint.js';
import { green, pink } from '../common/palette.js';
import { seededRandom } from '../common/random.js';
import { BANKS, FINISH } from './track.js';

const random = seededRandom(5);
// Stones in the soil show how fast the ground goes by.
const stones = BANKS.flat().map(({ x, y }) => ({
  center: { x, y: y - random(0.8, 8) },
  radius: random(0.06, 0.2),
}));
const grass = BANKS.map((bank) => bank.map(({ x, y }) => ({ x, y: y - 0.14 })));

/** @param {CanvasRenderingContext2D} context */
export function drawScenery(context) {
  for (const { center, radius } of stones) dot(context, center, radius, '#0002');
  for (const edge of grass) line(context, edge, green, 0.3);
  flag(context, { x: FINISH, y: 0 }, pink);
}
