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
  bumper: paint('#ffb3c7', '#e0245e'),
  glass: paint('#7fd3f74d', '#2f9bd1'),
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
  field: '#66708566',
  water: paint('#2f9be038', '#2f8fd0'),
  liquids: ['#5cb3f2', '#f2c14e', '#6fcf97', '#e879a6'],
  forces: {
    weight: '#7a3fd1',
    normal: '#0b7a55',
    friction: '#d92645',
    joint: '#b4530a',
    field: '#0a7391',
    liquid: '#1259c9',
    applied: '#1d2433',
    damping: '#a3348f',
  },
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
  bumper: paint('#7a2342', '#ff6b97'),
  glass: paint('#7fd3f733', '#8fdcff'),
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
  field: '#98a2b566',
  water: paint('#4fb2f538', '#6cc0f7'),
  liquids: ['#2b7fc4', '#b98a1f', '#2f9463', '#b04c78'],
  forces: {
    weight: '#c4a5ff',
    normal: '#5ee0aa',
    friction: '#ff7088',
    joint: '#ffc247',
    field: '#62d8f2',
    liquid: '#9cc4fb',
    applied: '#eef1f7',
    damping: '#f59be4',
  },
};

const REMEMBERED_COLORS = 64;
/** @type {Map<string, 'light' | 'dark' | null>} */
const tones = new Map();

/** The lightness of a middle grey, in each notation that starts with one. */
const MIDDLE_GREY = { lab: 53.6, lch: 53.6, oklab: 0.6, oklch: 0.6 };
const LINEAR_MIDDLE_GREY = 0.216;

/**
 * Goes by the text that a canvas gives back for a colour, which is in one of a few notations.
 * Pixels cannot tell, as some browsers scramble those that a page reads.
 * @param {string} color
 * @returns {'light' | 'dark' | null} Null for a colour that is mostly transparent.
 */
function measureTone(color) {
  const probe = new OffscreenCanvas(1, 1).getContext('2d');
  if (!probe) return null;
  probe.fillStyle = color;
  const text = String(probe.fillStyle);
  const hex = text.startsWith('#') && text.match(/\w\w/g)?.map((pair) => `0x${pair}`);
  const [notation, ...words] = hex ? ['rgb', ...hex] : text.split(/[\s(),/]+/).filter(Boolean);
  const space = notation === 'color' ? words.shift() : notation;
  const [first, second, third, alpha = 1] = words.map((word) => Number(word) || 0);
  if (alpha < 0.5) return null;
  const middle = MIDDLE_GREY[/** @type {keyof MIDDLE_GREY} */ (notation)];
  if (middle) return first < middle ? 'dark' : 'light';
  const luma = (0.299 * first + 0.587 * second + 0.114 * third) / (notation === 'color' ? 1 : 255);
  return luma < (/linear|xyz/.test(space ?? '') ? LINEAR_MIDDLE_GREY : 0.5) ? 'dark' : 'light';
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
