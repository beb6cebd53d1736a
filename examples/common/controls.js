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
  KeyX: 'dig',
};

/** @typedef {{ x: number, up: boolean, down: boolean, dig?: boolean }} Input `x` is -1, 0 or 1. */

/**
 * Lists, sliders, buttons and editors keep the keys that work them.
 * @param {KeyboardEvent} event
 */
function belongsToPage({ target, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (target.matches(':read-write, select, [type=range], pre')) return true;
  return code === 'Space' && target.matches('input, button');
}

/** @param {EventTarget | null} target */
const actionOf = (target) =>
  (target instanceof Element && target.closest('[data-action]')?.getAttribute('data-action')) ||
  undefined;

/**
 * A control that kept the focus after a pointer used it would take the game's keys. One that the
 * Tab key reached keeps it.
 */
export function giveBackFocus() {
  let byPointer = false;
  /** @param {Event} event */
  const noteDevice = ({ type }) => {
    byPointer = type === 'pointerdown';
  };
  /** @type {(selector: string) => () => void} */
  const blur = (selector) => () => {
    const focused = document.activeElement;
    if (byPointer && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
  };
  addEventListener('pointerdown', noteDevice);
  addEventListener('keydown', noteDevice);
  addEventListener('click', blur('button, [type=checkbox], [type=range]'));
  addEventListener('change', blur('select, [type=range]'));
}

/**
 * Follows the keyboard, and the page's <button data-action="left"> and its like. An action lasts
 * for as long as any key or finger holds it.
 * @param {(action: string, held: boolean) => void} onChange
 * @param {() => boolean} [wantsKeys] While it says no, the keys scroll the page as usual.
 */
export function watchActions(onChange, wantsKeys = () => true) {
  /** @type {Map<string | number, string | undefined>} By a key's code or a pointer's id. */
  const holders = new Map();
  const heldActions = () => new Set([...holders.values()].filter((action) => action !== undefined));
  /** @param {() => void} change */
  function report(change) {
    const before = heldActions();
    change();
    const after = heldActions();
    for (const action of before) if (!after.has(action)) onChange(action, false);
    for (const action of after) if (!before.has(action)) onChange(action, true);
  }
  /** @type {(holder: string | number, action?: string) => void} */
  const hold = (holder, action) => report(() => holders.set(holder, action));
  /** @param {string | number} holder */
  const release = (holder) => report(() => holders.delete(holder));

  addEventListener('keydown', (event) => {
    if (!ACTIONS[event.code] || !wantsKeys() || belongsToPage(event)) return;
    event.preventDefault();
    hold(event.code, ACTIONS[event.code]);
  });
  addEventListener('keyup', ({ code }) => release(code));
  addEventListener('blur', () => report(() => holders.clear()));

  addEventListener('pointerdown', ({ pointerId, target, button }) => {
    if (button === 0 && actionOf(target)) hold(pointerId, actionOf(target));
  });
  // A finger's events keep going to the button where it landed, so look at what is under it now.
  addEventListener('pointermove', ({ pointerId, x, y }) => {
    if (holders.has(pointerId)) hold(pointerId, actionOf(document.elementFromPoint(x, y)));
  });
  addEventListener('pointerup', ({ pointerId }) => release(pointerId));
  addEventListener('pointercancel', ({ pointerId }) => release(pointerId));
  addEventListener('contextmenu', (event) => actionOf(event.target) && event.preventDefault()); // a long press
  // The keyboard and screen readers click a button without a pointer.
  addEventListener('click', ({ target, detail }) => {
    if (detail > 0) return;
    hold('click', actionOf(target));
    release('click');
  });
  giveBackFocus();
}

/**
 * The player's input, for a game that reads it.
 * @returns {() => Input} Call it once a step. A tap shorter than a step still counts.
 */
export function trackControls() {
  const held = new Set();
  const tapped = new Set();
  watchActions((action, isHeld) => {
    if (isHeld) for (const actions of [held, tapped]) actions.add(action);
    else held.delete(action);
  });
  return () => {
    /** @param {string} action */
    const on = (action) => held.has(action) || tapped.has(action);
    const x = Number(on('right')) - Number(on('left'));
    const input = { x, up: on('up'), down: on('down'), dig: on('dig') };
    tapped.clear();
    return input;
  };
}
