// The view's colours, and the choice between light and dark.

/**
 * @typedef {{ fill: string, stroke: string }} Paint
 * @typedef {typeof LIGHT} Theme
 */

/** @type {(fill: string, stroke: string) => Paint} */
const paint = (fill, stroke) => ({ fill, stroke });

const LIGHT = {
  dynamic: [
    paint('#8fbcf7', '#3571c9'),
    paint('#fbc178', '#c97a16'),
    paint('#84d6b4', '#23906a'),
    paint('#f7a1a6', '#cc4a57'),
    paint('#bfaaf5', '#7657cc'),
    paint('#f3dd7e', '#ad8f12'),
    paint('#86d3e6', '#2189a6'),
  ],
  static: paint('#d5dae3', '#7d889b'),
  kinematic: paint('#a9b7d1', '#4f6187'),
  asleep: paint('#e9ebf0', '#a3abba'),
  sensor: paint('#14a38b1f', '#12937d'),
  ink: '#1d2433',
  halo: '#ffffffe0',
  muted: '#667085',
  grid: '#1d243314',
  axis: '#1d24334d',
  joint: '#3b4559',
  contact: '#d92645',
  impulse: '#b4530a',
  velocity: '#1259c9',
  bounds: '#b83bc4',
};

/** @type {Theme} */
const DARK = {
  dynamic: [
    paint('#3a6db8', '#9cc4fb'),
    paint('#b5742a', '#fccb8c'),
    paint('#2b8767', '#8fe3c0'),
    paint('#b34b57', '#fbadb2'),
    paint('#6f58b8', '#c9b7fa'),
    paint('#9c862b', '#f5e28f'),
    paint('#287f96', '#92dcee'),
  ],
  static: paint('#333b4a', '#7b879d'),
  kinematic: paint('#4a5a7a', '#aebddb'),
  asleep: paint('#272d38', '#5f697b'),
  sensor: paint('#3fd9bd24', '#3fd9bd'),
  ink: '#eef1f7',
  halo: '#12161ee0',
  muted: '#98a2b5',
  grid: '#eef1f714',
  axis: '#eef1f74d',
  joint: '#d5dbe8',
  contact: '#ff7088',
  impulse: '#ffc247',
  velocity: '#7dc4ff',
  bounds: '#e587ee',
};

const REMEMBERED_COLORS = 64;
/** @type {Map<string, 'light' | 'dark' | null>} */
const tones = new Map();

/**
 * Paints the colour and reads it back, which serves for every CSS notation.
 * @param {string} color
 * @returns {'light' | 'dark' | null} Null for a colour that is mostly transparent.
 */
function measureTone(color) {
  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!probe) return null;
  probe.fillStyle = color;
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = probe.getImageData(0, 0, 1, 1).data;
  if (alpha < 128) return null;
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128 ? 'dark' : 'light';
}

/** @param {string | undefined} color */
function toneOf(color) {
  if (!color) return null;
  if (!tones.has(color)) {
    if (tones.size === REMEMBERED_COLORS) tones.clear();
    tones.set(color, measureTone(color));
  }
  return tones.get(color);
}

/** @param {Element} element */
function parentOf(element) {
  const root = /** @type {Partial<ShadowRoot> | null} */ (element.parentNode);
  return element.assignedSlot ?? element.parentElement ?? root?.host ?? null;
}

/**
 * The nearest background colour tells. Failing one, light text means a dark page.
 * @param {Element} element
 */
function toneBehind(element) {
  for (let /** @type {Element | null} */ at = element; at; at = parentOf(at)) {
    const tone = toneOf(getComputedStyle(at).backgroundColor);
    if (tone) return tone;
  }
  return toneOf(getComputedStyle(element).color) === 'light' ? 'dark' : 'light';
}

/**
 * @param {'auto' | 'light' | 'dark'} name
 * @param {string | undefined} background
 * @param {Element | null} element The canvas, if it is part of a page.
 * @returns {Theme}
 */
export function chooseTheme(name, background, element) {
  const tone = name === 'auto' ? (toneOf(background) ?? (element && toneBehind(element))) : name;
  return tone === 'dark' ? DARK : LIGHT;
}

/**
 * Whether a canvas accepts `color`. It ignores any other, and keeps the colour before.
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 */
export function isColor(context, color) {
  context.save();
  const [first, second] = ['#000', '#fff'].map((before) => {
    context.fillStyle = before;
    context.fillStyle = color;
    return context.fillStyle;
  });
  context.restore();
  return first === second;
}
