/** @type {Record<string, string | undefined>} */
const ACTIONS = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'up',
  KeyW: 'up',
  Space: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
};

/** @typedef {{ x: number, up: boolean, down: boolean }} Input `x` is -1, 0 or 1. */

/**
 * Lists, sliders and buttons keep the keys that work them.
 * @param {KeyboardEvent} event
 */
function belongsToPage({ target, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  return target.matches(code === 'Space' ? 'select, input, button' : 'select, [type=range], pre');
}

/**
 * Follows the keyboard, and the page's <button data-action="left"> and its like.
 * @param {AbortSignal} [signal] Stops it.
 * @returns {() => Input} Call it once a step. A tap shorter than a step still counts.
 */
export function trackControls(signal) {
  const held = new Set();
  const tapped = new Set();
  /** @param {string | undefined} action */
  const press = (action) => {
    held.add(action);
    tapped.add(action);
  };
  /** @param {KeyboardEvent} event */
  const pressKey = (event) => {
    if (!ACTIONS[event.code] || belongsToPage(event)) return;
    event.preventDefault();
    press(ACTIONS[event.code]);
  };
  addEventListener('keydown', pressKey, { signal });
  addEventListener('keyup', ({ code }) => held.delete(ACTIONS[code]), { signal });
  addEventListener('blur', () => held.clear(), { signal });

  for (const button of document.querySelectorAll('button')) {
    const { action } = button.dataset;
    if (!action) continue;
    button.addEventListener('pointerdown', () => press(action), { signal });
    button.addEventListener('click', ({ detail }) => detail === 0 && tapped.add(action), {
      signal,
    });
    for (const end of ['pointerup', 'pointerleave', 'pointercancel']) {
      button.addEventListener(end, () => held.delete(action), { signal });
    }
  }
  // A clicked button that kept the focus would take the next press of the space bar.
  /** @param {MouseEvent} event */
  const giveBackFocus = ({ target, detail }) => {
    if (detail > 0 && target instanceof HTMLButtonElement) target.blur();
  };
  addEventListener('click', giveBackFocus, { signal });

  return () => {
    /** @param {string} action */
    const on = (action) => held.has(action) || tapped.has(action);
    const input = { x: Number(on('right')) - Number(on('left')), up: on('up'), down: on('down') };
    tapped.clear();
    return input;
  };
}
