import { View } from 'carom/canvas';
import { find, onClick, say } from '../common/dom.js';
import { watchPulls } from '../common/pull.js';
import { guardSliders } from '../common/sliders.js';
import { drawAim, drawBall } from './drawing.js';
import { Pool } from './game.js';
import { CLOTH, SIZE } from './table.js';

const FULL_PULL = 6; // table units
const DEGREE = Math.PI / 180;

const canvas = find('canvas', HTMLCanvasElement);
const aim = find('#aim', HTMLInputElement);
const power = find('#power', HTMLInputElement);
const shootButton = find('#shoot', HTMLButtonElement);

export const pool = new Pool();
export const view = new View(pool.world, canvas, { drag: false }).start();

// The slider's angle is from the table's long axis, so the aim turns with the table.
const aimAngle = () => aim.valueAsNumber * DEGREE + pool.angle;
const shoot = () => pool.shoot(aimAngle(), power.valueAsNumber);

view.on('draw', (context) => {
  if (pool.ready) drawAim(context, pool, aimAngle(), power.valueAsNumber);
  for (const spin of pool.spins.values()) if (spin.ball.enabled) drawBall(context, spin);
  const left = pool.balls.size;
  say(left ? `Shots: ${pool.shots} · Balls left: ${left}` : `Cleared in ${pool.shots} shots!`);
  shootButton.disabled = left === 0;
});

let beforePull = { aim: aim.value, power: power.value };
const callOff = watchPulls(canvas, {
  locate: (event) => pool.table.cushions.toLocal(view.toWorld(event)),
  start({ x, y }) {
    beforePull = { aim: aim.value, power: power.value };
    return pool.balls.size > 0 && Math.abs(x) < CLOTH.width / 2 && Math.abs(y) < CLOTH.height / 2;
  },
  show(pull) {
    aim.value = pull ? `${Math.atan2(-pull.y, -pull.x) / DEGREE}` : beforePull.aim;
    power.value = pull ? `${Math.hypot(pull.x, pull.y) / FULL_PULL}` : beforePull.power;
  },
  release: shoot,
});

new ResizeObserver(() => {
  const upright = canvas.clientHeight > canvas.clientWidth;
  const angle = upright ? Math.PI / 2 : 0;
  if (angle !== pool.angle) {
    callOff();
    pool.turnTo(angle);
  }
  const [x, y] = upright ? [SIZE.height / 2, SIZE.width / 2] : [SIZE.width / 2, SIZE.height / 2];
  view.fit({ min: { x: -x, y: -y }, max: { x, y } });
}).observe(canvas);

guardSliders();
onClick('#shoot', shoot);
onClick('#rack', () => location.reload());
