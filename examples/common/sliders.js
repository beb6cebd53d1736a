const SLIDE = 8; // CSS pixels sideways, after which a finger is sliding and not scrolling

/**
 * Browsers move a slider to a finger as soon as it lands, even if it goes on to scroll the page.
 * This holds the change back until the finger slides sideways or lifts, on every slider of the page.
 */
export function guardSliders() {
  /** @type {Map<EventTarget | null, { x: number, value: string, wanted?: string }>} */
  const undecided = new Map();

  /** @param {Event} event */
  function accept({ target }) {
    const wanted = undecided.get(target)?.wanted;
    undecided.delete(target);
    if (wanted === undefined || !(target instanceof HTMLInputElement)) return;
    target.value = wanted;
    target.dispatchEvent(new Event('input', { bubbles: true }));
  }

  /** @param {Event} event */
  function holdBack(event) {
    const { target } = event;
    const touch = undecided.get(target);
    if (!touch || !(target instanceof HTMLInputElement)) return;
    event.stopImmediatePropagation();
    touch.wanted = target.value;
    target.value = touch.value;
  }

  addEventListener('pointerdown', ({ target, pointerType, x }) => {
    if (pointerType !== 'touch' || !(target instanceof HTMLInputElement)) return;
    if (target.type === 'range') undecided.set(target, { x, value: target.value });
  });
  addEventListener('input', holdBack, { capture: true });
  addEventListener('pointermove', (event) => {
    const touch = undecided.get(event.target);
    if (touch && Math.abs(event.x - touch.x) > SLIDE) accept(event);
  });
  addEventListener('pointerup', accept);
  // A scroll cancels the pointer, but the slider follows the touch until that ends.
  for (const end of ['touchend', 'touchcancel'])
    addEventListener(end, ({ target }) => undecided.delete(target));
}
