import { View } from 'carom/canvas';
import { watchAiming } from '../common/aiming.js';
import { find, onClick, say, setText } from '../common/dom.js';
import { runLoop } from '../common/loop.js';
import { banner } from '../common/paint.js';
import { burst, drawDebris } from './debris.js';
import { FIELD, POUCH, partOf, Slingshot } from './game.js';
import { LEVELS } from './levels.js';
import { COLORS, drawPart, drawShard } from './parts.js';
import { drawArc, drawMeadow, drawSling, drawStone } from './scenery.js';

/** @import { Vec2 } from 'carom' */

const FULL_PULL = 3; // metres, for the pointer
const BAND_STRETCH = 1.7; // and for the picture
const BANNER = { x: FIELD.width / 2, y: 7.3 };

const canvas = find('canvas', HTMLCanvasElement);
const shootButton = find('#shoot', HTMLButtonElement);
const onwardButton = find('#onward', HTMLButtonElement);

export const game = new Slingshot();
const { world } = game;
// The view gives the camera and a sharp canvas, and the game draws its own bodies.
export const view = new View(world, canvas, { drag: false, show: [] });
/** @type {Slingshot['onDestroy']} */
const scatter = (part, body) => burst(part, body, COLORS[part.kind].chips, world.time);
game.onDestroy = scatter;

const isLastLevel = () => game.level === LEVELS.length - 1;
const isOver = () => game.state === 'won' || game.state === 'lost';
const shoot = () => game.shoot(aiming.read());
const goOnward = () => game.start((game.level + Number(game.state === 'won')) % LEVELS.length);

const aiming = watchAiming(canvas, {
  fullPull: FULL_PULL,
  locate: (event) => view.toWorld(event),
  start: () => game.state === 'aiming',
  release: shoot,
  act: () => (isOver() ? goOnward() : shoot()),
});

/** @type {{ key: string, path: Vec2[] }} The arc is found again only when it may have changed. */
let arc = { key: '', path: [] };
function findArc() {
  const aim = aiming.read();
  const key = [aim.angle, aim.power, game.state, game.level, game.stonesLeft].join();
  if (key !== arc.key || world.stats.awake) arc = { key, path: game.arc(aim) };
}

view.on('draw', (context) => {
  drawMeadow(context, world.time);
  for (const body of game.parts) {
    const part = partOf(body);
    const { x, y, angle } = poseOf(body);
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    if (part) drawPart(context, part, body.shapes[0].geometry);
    context.restore();
  }
  for (const [shard, end] of game.shards) {
    drawShard(context, poseOf(shard), shard.shapes[0].geometry, end - world.time);
  }
  const isAiming = game.state === 'aiming';
  const { angle, power: share } = aiming.read();
  const back = share * BAND_STRETCH;
  const drawn = { x: POUCH.x - back * Math.cos(angle), y: POUCH.y - back * Math.sin(angle) };
  drawArc(context, arc.path);
  drawSling(context, isAiming ? drawn : null, game.stonesLeft - Number(isAiming));
  if (game.stone.enabled) drawStone(context, poseOf(game.stone));
  drawDebris(context, world.time);
  const { name, stones } = LEVELS[game.level];
  if (game.state === 'won') banner(context, isLastLevel() ? 'You win!' : 'Cleared!', BANNER);
  else if (game.state === 'lost') banner(context, 'Out of stones', BANNER);
  else if (game.stonesLeft === stones) banner(context, name, BANNER);
});

function showState() {
  const { level, state, stonesLeft, gremlins } = game;
  const counts = `Stones: ${stonesLeft} · Gremlins: ${gremlins.length}`;
  const outcome = { aiming: counts, flying: counts, won: 'Cleared!', lost: 'Out of stones' }[state];
  say(`Level ${level + 1} · ${outcome}`);
  const onward = isLastLevel() ? 'Play again' : 'Next level';
  setText('#onward', state === 'won' ? onward : 'Try again');
  onwardButton.hidden = !isOver();
  shootButton.ariaDisabled = `${state !== 'aiming'}`;
}

const poseOf = runLoop(world, (blend) => {
  findArc();
  for (const body of world.bodies) body.style.hidden = true;
  // The ground stays at the bottom, and a tall canvas shows more sky.
  const { clientWidth: width, clientHeight: height } = canvas;
  const scale = Math.max(1, Math.min(width / FIELD.width, height / FIELD.height));
  view.camera = { center: { x: FIELD.width / 2, y: height / scale / 2 - FIELD.soil }, scale };
  view.draw(blend);
  showState();
});

onClick('#shoot', shoot);
onClick('#onward', goOnward);
onClick('#restart', () => game.start(game.level));
