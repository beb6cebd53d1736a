import { View } from 'carom/canvas';
import { find, onClick, say } from '../common/dom.js';
import { drawAim, drawBall } from './drawing.js';
import { Pool } from './game.js';
import { SIZE } from './table.js';

const FULL_PULL = 6; // table units
const LEAST_PULL = 0.3; // a shorter one calls the shot off

const canvas = find('canvas', HTMLCanvasElement);
const aim = find('#aim', HTMLInputElement);
const power = find('#power', HTMLInputElement);
const upright = canvas.clientHeight > canvas.clientWidth;
aim.valueAsNumber = upright ? 90 : 0;
const aimAngle = () => (aim.valueAsNumber * Math.PI) / 180;

export const pool = new Pool(aimAngle());
const shoot = () => pool.shoot(aimAngle(), power.valueAsNumber);

const view = new View(pool.world, canvas, { drag: false }).start();
const [x, y] = upright ? [SIZE.height / 2, SIZE.width / 2] : [SIZE.width / 2, SIZE.height / 2];
view.fit({ min: { x: -x, y: -y }, max: { x, y } });
view.on('draw', (context) => {
  if (pool.ready) drawAim(context, pool, aimAngle(), power.valueAsNumber);
  for (const ball of [pool.cueBall, ...pool.balls]) if (ball.enabled) drawBall(context, ball);
  const left = pool.balls.size;
  say(left ? `Shots: ${pool.shots} · Balls left: ${left}` : `Cleared in ${pool.shots} shots!`);
});

/** @type {import('carom').Vec2 | null} */
let grip = null;

/**
 * Aims away from the pull, and returns its length.
 * @param {PointerEvent} event
 */
function pullBack(event) {
  if (!grip) return 0;
  const pointer = view.toWorld(event);
  const [x, y] = [grip.x - pointer.x, grip.y - pointer.y];
  const length = Math.hypot(x, y);
  if (length >= LEAST_PULL) aim.valueAsNumber = (Math.atan2(y, x) * 180) / Math.PI;
  power.valueAsNumber = length / FULL_PULL;
  return length;
}

canvas.addEventListener('pointerdown', (event) => {
  grip = view.toWorld(event);
  canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener('pointermove', pullBack);
canvas.addEventListener('pointerup', (event) => pullBack(event) >= LEAST_PULL && shoot());
canvas.addEventListener('lostpointercapture', () => {
  grip = null;
});
onClick('#shoot', shoot);
onClick('#rack', () => location.reload());
