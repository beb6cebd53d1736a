// A graph's key: the look of each curve, its name, and its value at the cursor.

import { hueOf } from '../../canvas/layers/bodies.js';
import { make, write } from '../dom.js';
import { withUnit } from './format.js';

/**
 * @import { Theme } from '../../canvas/theme.js'
 * @import { Quantity } from './paths.js'
 * @import { Line } from './plot.js'
 * @typedef {Quantity & { name: string }} Column
 */

/** Curves differ by more than colour. Each has its dashes, and the border that looks like them. */
const STROKES = [
  { dash: [], border: 'solid' },
  { dash: [8, 4], border: 'dashed' },
  { dash: [2, 3], border: 'dotted' },
];

/** A body's first curve has the body's colour, and the others take what is left. @type {(curves: Column[], theme: Theme) => string[]} */
function colorsOf(curves, theme) {
  const own = curves.map(({ body }, place) => {
    if (!body || body.removed || curves.findIndex((curve) => curve.body === body) < place)
      return undefined;
    const styled = [body.style.stroke, body.style.fill].find(
      (color) => color && CSS.supports('color', color),
    );
    return styled ?? hueOf(theme, body).stroke;
  });
  const spare = [...theme.dynamic.map(({ stroke }) => stroke), theme.ink].filter(
    (color) => !own.includes(color),
  );
  let taken = 0;
  return own.map((color) => color ?? spare[taken++ % spare.length]);
}

export class Legend {
  #columns;
  #decimals;
  #entries;

  /** @param {HTMLElement} host @param {Column[]} columns x, and then each y. @param {number} decimals */
  constructor(host, columns, decimals) {
    this.#columns = columns;
    this.#decimals = decimals;
    this.#entries = columns.map(() => ({
      mark: make('span', { class: 'mark' }),
      text: make('span', { class: 'value', part: 'value' }),
    }));
    for (const [place, { unit }] of columns.entries()) {
      this.#entries[place].text.style.setProperty(
        '--length',
        String(withUnit(-10, decimals, unit).length),
      );
    }
    host.replaceChildren(
      ...this.#entries.map(({ mark, text }, place) =>
        make('li', {}, place > 0 ? mark : '', `${columns[place].name} `, text),
      ),
    );
  }

  /** Colours the marks, and returns the curves' looks. @param {Theme} theme @returns {Line[]} */
  paint(theme) {
    return colorsOf(this.#columns.slice(1), theme).map((color, place) => {
      const { dash, border } = STROKES[place % STROKES.length];
      Object.assign(this.#entries[place + 1].mark.style, { color, borderTopStyle: border });
      return { color, dash };
    });
  }

  /** Shows the values, and returns them in words. @param {number[]} values */
  show(values) {
    const words = this.#columns.map(({ name, unit }, place) => {
      const text = withUnit(values[place], this.#decimals, unit);
      write(this.#entries[place].text, text);
      return `${name} ${text}`;
    });
    return words.join(', ');
  }
}
