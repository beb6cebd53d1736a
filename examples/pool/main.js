import { View } from 'carom/canvas';
import { watchAiming } from '../common/aiming.js';
import { find, onClick, say, setText } from '../common/dom.js';
import { banner } from '../common/paint.js';
import { drawAim, drawBall } from './drawing.js';
import { Pool } from './game.js';
import { CLOTH, SIZE } from './table.js';

const FULL_PULL = 6; // table units
const HURRIED = 6; // times as fast

const canvas = find('canvas', HTMLCanvasElement);
const shootButton = find('#shoot', HTMLButtonElement);

export const pool = new Pool();
export const view = new View(pool.world, canvas, { drag: false }).start();

/** The slider's angle is from the table's long axis, so the aim turns with the table. */
function chosenAim() {
  const { angle, power } = aiming.read();
  return { angle: angle + pool.angle, power };
}

/** While the balls roll there is no shot to take, so this hurries them. */
function act() {
  const { angle, power } = chosenAim();
  view.timeScale = pool.ready ? 1 : HURRIED;
  pool.shoot(angle, power);
}

const aiming = watchAiming(canvas, {
  fullPull: FULL_PULL,
  locate: (event) => pool.table.cushions.toLocal(view.toWorld(event)),
  start: ({ x, y }) =>
    pool.balls.size > 0 && Math.abs(x) < CLOTH.width / 2 && Math.abs(y) < CLOTH.height / 2,
  release: act,
  act,
});

view.on('draw', (context) => {
  const { angle, power } = chosenAim();
  if (pool.ready) drawAim(context, pool, angle, power);
  for (const spin of pool.spins.values()) if (spin.ball.enabled) drawBall(context, spin);
  const left = pool.balls.size;
  if (!left) banner(context, 'Cleared!', { x: 0, y: 0 });
  else if (!pool.cueBall.enabled) banner(context, 'Scratch!', { x: 0, y: 0 });
  const score = `Shots: ${pool.shots} · Balls left: ${left}${pool.scratched ? ' · Scratch' : ''}`;
  say(left ? score : `Cleared in ${pool.shots} shots!`);
  setText('#shoot', pool.ready || !left ? 'Shoot' : 'Hurry');
  shootButton.disabled = left === 0;
});

new ResizeObserver(() => {
  const upright = canvas.clientHeight > canvas.clientWidth;
  const angle = upright ? Math.PI / 2 : 0;
  if (angle !== pool.angle) {
    aiming.callOff();
    pool.turnTo(angle);
  }
  const [x, y] = upright ? [SIZE.height / 2, SIZE.width / 2] : [SIZE.width / 2, SIZE.height / 2];
  view.fit({ min: { x: -x, y: -y }, max: { x, y } });
}).observe(canvas);

onClick('#shoot', act);
onClick('#rack', () => location.reload());
