import { View } from 'carom/canvas';
import { find, onClick, say } from '../common/dom.js';
import { watchPulls } from '../common/pull.js';
import { guardSliders } from '../common/sliders.js';
import { burst, drawDebris } from './debris.js';
import { FIELD, POUCH, partOf, Slingshot } from './game.js';
import { LEVELS } from './levels.js';
import { COLORS, drawPart } from './parts.js';
import { drawArc, drawBanner, drawMeadow, drawSling, drawStone } from './scenery.js';

/** @import { Body, Vec2 } from 'carom' */

const FULL_PULL = 3; // metres, for the pointer
const BAND_STRETCH = 1.7; // and for the picture
const DEGREE = Math.PI / 180;

const canvas = find('canvas', HTMLCanvasElement);
const aim = find('#aim', HTMLInputElement);
const power = find('#power', HTMLInputElement);
const shootButton = find('#shoot', HTMLButtonElement);

export const game = new Slingshot();
const { world } = game;
// The view gives the camera and a sharp canvas, and the game draws its own bodies.
export const view = new View(world, canvas, { drag: false, show: [] });
/** @type {Slingshot['onDestroy']} */
const scatter = (part, body) => burst(part, body, COLORS[part.kind].chips, world.time);
game.onDestroy = scatter;

const chosenAim = () => ({ angle: aim.valueAsNumber * DEGREE, power: power.valueAsNumber });
const isLastLevel = () => game.level === LEVELS.length - 1;

/** What the main button does. */
function act() {
  if (game.state === 'won') game.start((game.level + 1) % LEVELS.length);
  else if (game.state === 'lost') game.start(game.level);
  else game.shoot(chosenAim());
}

/** @type {{ key: string, path: Vec2[] }} The arc is found again only when it may have changed. */
let arc = { key: '', path: [] };
function findArc() {
  const key = [aim.value, power.value, game.state, game.level, game.stonesLeft].join();
  if (key !== arc.key) arc = { key, path: game.arc(chosenAim()) };
}

let poses = world.readPoses();
/** @param {Body} body */
const poseOf = ({ index }) => ({
  x: poses[3 * index],
  y: poses[3 * index + 1],
  angle: poses[3 * index + 2],
});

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
  const isAiming = game.state === 'aiming';
  const { angle, power: share } = chosenAim();
  const back = share * BAND_STRETCH;
  const drawn = { x: POUCH.x - back * Math.cos(angle), y: POUCH.y - back * Math.sin(angle) };
  drawArc(context, arc.path);
  drawSling(context, isAiming ? drawn : null, game.stonesLeft - Number(isAiming));
  if (game.stone.enabled) drawStone(context, poseOf(game.stone));
  drawDebris(context, world.time);
  const { name, stones } = LEVELS[game.level];
  if (game.stonesLeft === stones) drawBanner(context, name);
  if (game.state === 'won') drawBanner(context, isLastLevel() ? 'You win!' : 'Cleared!');
  if (game.state === 'lost') drawBanner(context, 'Out of stones');
});

function showState() {
  const { level, state, stonesLeft, gremlins } = game;
  const counts = `Stones: ${stonesLeft} · Gremlins: ${gremlins.length}`;
  const outcome = { aiming: counts, flying: counts, won: 'Cleared!', lost: 'Out of stones' }[state];
  say(`Level ${level + 1} · ${outcome}`);
  const onward = isLastLevel() ? 'Play again' : 'Next level';
  const label = { aiming: 'Shoot', flying: 'Shoot', won: onward, lost: 'Try again' }[state];
  if (shootButton.textContent !== label) shootButton.textContent = label;
}

let lastTime = 0;
/** @param {number} time In milliseconds. */
function frame(time) {
  const blend = world.advance((time - (lastTime || time)) / 1000);
  lastTime = time;
  findArc();
  poses = world.readPoses(poses, blend);
  for (const body of world.bodies) body.style.hidden = true;
  // The ground stays at the bottom, and a tall canvas shows more sky.
  const { clientWidth: width, clientHeight: height } = canvas;
  const scale = Math.max(1, Math.min(width / FIELD.width, height / FIELD.height));
  view.camera = { center: { x: FIELD.width / 2, y: height / scale / 2 - FIELD.soil }, scale };
  view.draw(blend);
  showState();
  requestAnimationFrame(frame);
}

let beforePull = { aim: aim.value, power: power.value };
watchPulls(canvas, {
  locate: (event) => view.toWorld(event),
  start() {
    beforePull = { aim: aim.value, power: power.value };
    return game.state === 'aiming';
  },
  show(pull) {
    aim.value = pull ? `${Math.atan2(-pull.y, -pull.x) / DEGREE}` : beforePull.aim;
    power.value = pull ? `${Math.hypot(pull.x, pull.y) / FULL_PULL}` : beforePull.power;
  },
  release: () => game.shoot(chosenAim()),
});

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowUp: () => aim.stepUp(2),
  ArrowDown: () => aim.stepDown(2),
  ArrowRight: () => power.stepUp(2),
  ArrowLeft: () => power.stepDown(2),
  Space: act,
};
addEventListener('keydown', (event) => {
  const { code, target, repeat, ctrlKey, metaKey, altKey } = event;
  // A slider keeps the arrow keys, and a button keeps Space.
  const owner = code === 'Space' ? HTMLButtonElement : HTMLInputElement;
  if (!KEYS[code] || target instanceof owner || ctrlKey || metaKey || altKey) return;
  event.preventDefault();
  if (!repeat || code !== 'Space') KEYS[code]();
});

guardSliders();
onClick('#shoot', act);
onClick('#restart', () => game.start(game.level));
requestAnimationFrame(frame);
