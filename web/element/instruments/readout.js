// <carom-readout>: one number, which can stand in a sentence.

import { withAttributes } from '../attributes.js';
import { make, set, tell, write } from '../dom.js';
import { NO_VALUE, parseDecimals, withUnit } from './format.js';
import { Instrument } from './instrument.js';
import { findQuantities } from './paths.js';

/** @import { Link } from '../wiring.js' */

/** Shows the value that the path in `of` names. Each of its attributes is a property too. */
export class CaromReadout extends withAttributes(Instrument, ['of']) {
  #value = Number.NaN;
  #label = make('span', { class: 'label', part: 'label', 'aria-hidden': 'true', hidden: '' });
  // A live region would be read out on every frame.
  #output = make('output', { part: 'value', 'aria-live': 'off' }, NO_VALUE);

  constructor() {
    super();
    this._face.classList.add('readout');
    this._face.append(this.#label, this.#output);
  }

  /** The number that it shows, before rounding, or NaN. */
  get value() {
    return this.#value;
  }

  /** @internal @param {Link} link @param {(cleanUp: () => void) => void} onDetach */
  _attach({ player }, onDetach) {
    const [quantity] = findQuantities(player.world, 'of', this.of, this.unit, 1);
    const decimals = parseDecimals(this.decimals);
    /** @param {number} value */
    const show = (value) => {
      this.#value = value;
      write(this.#output, withUnit(value, decimals, quantity.unit));
    };
    tell(this.#label, this.label ? `${this.label} ` : null);
    set(this.#output, { 'aria-label': this.label || quantity.path });
    onDetach(() => show(Number.NaN));
    return () => show(quantity.read());
  }
}
