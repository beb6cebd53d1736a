// <carom-readout>: one number, which can stand in a sentence.

import { withAttributes } from '../attributes.js';
import { make, set, tell, write } from '../dom.js';
import { NO_VALUE, parseDecimals, withUnit } from './format.js';
import { Formula } from './formula.js';
import { Instrument } from './instrument.js';
import { DEGREES, findQuantities } from './paths.js';
import { Recording } from './recording.js';

/**
 * @import { Player } from '../player.js'
 * @import { Link } from '../wiring.js'
 */

/**
 * A formula, as a quantity that can be read.
 * @param {Player} player
 * @param {CaromReadout} readout
 * @param {(cleanUp: () => void) => void} onDetach
 */
function computed(player, { of, formula: text, unit }, onDetach) {
  if (of) throw new TypeError('it takes of or formula, but not both');
  const formula = new Formula(player.world, text);
  const { quantities, measures, evaluate } = formula;
  const recording = measures
    ? new Recording(player, quantities, (run) => formula.decisive(run))
    : null;
  if (recording) onDetach(recording.dispose);
  const factor = DEGREES.test(unit) ? 180 / Math.PI : 1;
  const read = () => {
    const now = quantities.map((quantity) => quantity.read());
    return factor * evaluate(now, [...(recording?.past() ?? []), now]);
  };
  return { path: text, unit, read };
}

/** Shows the value of the path in `of`, or of a `formula`. Each of its attributes is a property too. */
export class CaromReadout extends withAttributes(Instrument, ['of', 'formula']) {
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
    const quantity = this.formula
      ? computed(player, this, onDetach)
      : findQuantities(player.world, 'of', this.of, this.unit, 1)[0];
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
