// <carom-energy>: the world's energy, as bars.

import { chooseTheme } from '../../canvas/theme.js';
import { oneOf } from '../../core/checks.js';
import { withAttributes, wordsOf } from '../attributes.js';
import { make, set, tell, write } from '../dom.js';
import { hasScreen } from '../screenless.js';
import { parseDecimals, withUnit } from './format.js';
import { Instrument } from './instrument.js';
import { findQuantities } from './paths.js';

/** @import { Link } from '../wiring.js' */

const TITLES = { kinetic: 'Kinetic', potential: 'Potential', elastic: 'Elastic', total: 'Total' };
const KINDS = /** @type {(keyof TITLES)[]} */ (Object.keys(TITLES));

/** @param {keyof TITLES} kind */
function barFor(kind) {
  const fill = make('span', { class: 'fill', part: kind });
  const text = make('span', { class: 'value', part: 'value' });
  const track = make('span', { class: 'track' }, fill);
  const row = make(
    'div',
    { class: 'bar', role: 'meter', 'aria-label': TITLES[kind] },
    make('span', {}, TITLES[kind]),
    track,
    text,
  );
  return { kind, row, fill, text };
}

/** Shows the kinds of energy in `of`, or all. Each of its attributes is a property too. */
export class CaromEnergy extends withAttributes(Instrument, ['of']) {
  #label = make('div', { class: 'label', part: 'label', 'aria-hidden': 'true', hidden: '' });
  #bars = make('div', { class: 'bars', role: 'group' });

  constructor() {
    super();
    this._face.append(this.#label, this.#bars);
  }

  /** @internal @param {Link} link */
  _attach({ player: { world, timeline } }) {
    const named = wordsOf(this.of).map((word) => oneOf(KINDS)(word, 'of'));
    const bars = (named.length > 0 ? named : KINDS).map(barFor);
    const quantities = findQuantities(
      world,
      'of',
      bars.map(({ kind }) => `world.energy.${kind}`).join(' '),
      this.unit,
    );
    const decimals = parseDecimals(this.decimals);
    tell(this.#label, this.label || null);
    set(this.#bars, { 'aria-label': this.label || 'Energy' }).replaceChildren(
      ...bars.map(({ row }) => row),
    );
    // The scale only grows during a run, so that a bar that shrinks means less energy.
    let [least, most] = [0, 0];
    return () => {
      const values = quantities.map(({ read }) => read());
      if (timeline.end === 0) [least, most] = [0, 0];
      least = Math.min(least, ...values);
      most = Math.max(most, ...values);
      /** @param {number} energy */
      const percent = (energy) => `${(100 * energy) / (most - least) || 0}%`;
      const theme = chooseTheme(hasScreen ? 'auto' : 'light', undefined, this);
      this.#bars.style.setProperty('--zero', percent(-least));
      for (const [place, { kind, row, fill, text }] of bars.entries()) {
        const value = values[place];
        const words = withUnit(value, decimals, quantities[place].unit);
        write(text, words);
        set(row, {
          'aria-valuemin': String(least),
          'aria-valuemax': String(most),
          'aria-valuenow': String(value),
          'aria-valuetext': words,
        });
        fill.style.left = percent(Math.min(0, value) - least);
        fill.style.width = percent(Math.abs(value));
        fill.style.color =
          kind === 'total' ? theme.muted : theme.dynamic[KINDS.indexOf(kind)].stroke;
      }
    };
  }
}
