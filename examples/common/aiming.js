import { giveBackFocus } from './controls.js';
import { find } from './dom.js';
import { watchPulls } from './pull.js';
import { guardSliders } from './sliders.js';

/** @import { Vec2 } from 'carom' */
/** @typedef {{ angle: number, power: number }} Aim In radians, and from 0 to 1. */

const DEGREE = Math.PI / 180;

/**
 * Aims a shot by a pull on the canvas, by the arrow keys, or by the page's sliders #aim and #power.
 * @param {HTMLCanvasElement} canvas
 * @param {object} game
 * @param {number} game.fullPull The length of a pull that gives all the power.
 * @param {(event: PointerEvent) => Vec2} game.locate
 * @param {(point: Vec2) => boolean} game.start Whether a pull may start there.
 * @param {() => void} game.release A pull was let go.
 * @param {() => void} game.act Space was pressed.
 * @returns {{ read: () => Aim, callOff: () => void }}
 */
export function watchAiming(canvas, { fullPull, locate, start, release, act }) {
  const aim = find('#aim', HTMLInputElement);
  const power = find('#power', HTMLInputElement);

  let beforePull = { aim: aim.value, power: power.value };
  const callOff = watchPulls(canvas, {
    locate,
    release,
    start(point) {
      beforePull = { aim: aim.value, power: power.value };
      return start(point);
    },
    show(pull) {
      aim.value = pull ? `${Math.atan2(-pull.y, -pull.x) / DEGREE}` : beforePull.aim;
      power.value = pull ? `${Math.hypot(pull.x, pull.y) / fullPull}` : beforePull.power;
    },
  });

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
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
    if (!keys[code] || target instanceof owner || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    if (!repeat || code !== 'Space') keys[code]();
  });

  giveBackFocus();
  guardSliders();
  return {
    read: () => ({ angle: aim.valueAsNumber * DEGREE, power: power.valueAsNumber }),
    callOff,
  };
}
