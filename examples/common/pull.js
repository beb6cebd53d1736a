/** @import { Vec2 } from 'carom' */

const LEAST_PULL = 0.3; // in world units: a shorter one calls the shot off

/**
 * Follows one pointer at a time as it presses, pulls back and lets go.
 * @param {HTMLElement} element
 * @param {object} game
 * @param {(event: PointerEvent) => Vec2} game.locate
 * @param {(point: Vec2) => boolean} game.start Whether a pull may start there.
 * @param {(pull: Vec2 | null) => void} game.show Null when the pull would be no shot.
 * @param {() => void} game.release
 * @returns {() => void} Calls off the pull, if there is one.
 */
export function watchPulls(element, { locate, start, show, release }) {
  /** @type {{ pointerId: number, from: Vec2 } | null} */
  let grip = null;

  /** @param {PointerEvent} event @returns {boolean} Whether letting go now would shoot. */
  function follow(event) {
    if (event.pointerId !== grip?.pointerId) return false;
    const { x, y } = locate(event);
    const pull = { x: x - grip.from.x, y: y - grip.from.y };
    const counts = Math.hypot(pull.x, pull.y) >= LEAST_PULL;
    show(counts ? pull : null);
    return counts;
  }

  function callOff() {
    if (grip) show(null);
    grip = null;
  }

  element.addEventListener('pointerdown', (event) => {
    if (grip || !event.isPrimary || event.button !== 0) return;
    const from = locate(event);
    if (!start(from)) return;
    grip = { pointerId: event.pointerId, from };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', follow);
  element.addEventListener('pointerup', (event) => {
    if (!follow(event)) return;
    grip = null;
    release();
  });
  element.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (pointerId === grip?.pointerId) callOff();
  });
  // `touch-action` cannot tell where a pull may start from what is beside it, where a swipe scrolls the page.
  for (const name of ['touchmove', 'contextmenu']) {
    element.addEventListener(name, (event) => grip && event.preventDefault(), { passive: false });
  }
  return callOff;
}
