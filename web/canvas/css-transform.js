// How CSS transforms turn, mirror and skew an element on the screen.

/** What is shown in the top layer escapes the transforms of its ancestors. */
const TOP_LAYER = ':is(:modal, :popover-open, :fullscreen)';

/** @type {(element: Element) => Element | undefined} The element that lays it out, across shadow trees. */
export function layoutParentOf(element) {
  const parent = element.assignedSlot ?? element.parentElement ?? Object(element.parentNode).host;
  return parent && getComputedStyle(parent).display === 'contents'
    ? layoutParentOf(parent)
    : parent;
}

/**
 * The properties `rotate`, `scale` and `transform` together, which act in that order.
 * @param {CSSStyleDeclaration} style
 */
function functionsOf({ rotate, scale, transform }) {
  /** @param {string | undefined} value */
  const wordsOf = (value) => (!value || value === 'none' ? [] : value.split(' '));
  const [turn, factors] = [wordsOf(rotate), wordsOf(scale)];
  const angle = turn.pop();
  return [
    angle && (turn.length === 3 ? `rotate3d(${turn},${angle})` : `rotate${turn}(${angle})`),
    factors.length > 0 && `scale(${factors.slice(0, 2)})`,
    transform !== 'none' && transform,
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * The transforms of an element and its ancestors, with no translation or perspective.
 * @param {Element} element
 * @returns {{ a: number, b: number, c: number, d: number }}
 */
export function linearTransformOf(element) {
  /** @type {DOMMatrix | undefined} */
  let all;
  /** @type {Element | undefined} */
  let at = element;
  for (; at; at = at.matches(TOP_LAYER) ? undefined : layoutParentOf(at)) {
    const style = getComputedStyle(at);
    const functions = functionsOf(style);
    // Transforms do not act on a run of text.
    if (!functions || (at !== element && style.display === 'inline')) continue;
    const { a, b, c, d } = new DOMMatrix(functions);
    all = new DOMMatrix([a, b, c, d, 0, 0]).multiply(all);
  }
  return all ?? { a: 1, b: 0, c: 0, d: 1 };
}
