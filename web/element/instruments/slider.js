// <carom-slider>: sets a value in a scene, and keeps it set.

import { number } from '../../core/checks.js';
import { parseNumber, withAttributes } from '../attributes.js';
import { make, set, write } from '../dom.js';
import { Range } from '../range.js';
import { Binding } from './binding.js';
import { NO_VALUE, parseDecimals, withUnit } from './format.js';
import { Instrument } from './instrument.js';
import { findQuantities } from './paths.js';

/** @import { Link } from '../wiring.js' */

/** With no `step`, the range has at least this many, each a power of ten. */
const LEAST_STEPS = 40;

/** @param {CaromSlider} slider */
function scaleOf(slider) {
  const [min, max, given] = /** @type {const} */ (['min', 'max', 'step']).map((name) =>
    parseNumber(slider[name], name),
  );
  if (min === undefined || max === undefined) throw new TypeError('it needs a min and a max');
  if (max <= min) throw new RangeError(`max must be more than min, ${min}, not ${max}`);
  const step = given ?? Number(`1e${Math.floor(Math.log10((max - min) / LEAST_STEPS))}`);
  if (!(step > 0)) throw new RangeError(`step must be more than 0, not ${step}`);
  const places = [min, step].map(
    (value) => value.toFixed(12).replace(/0+$/, '').split('.')[1]?.length ?? 0,
  );
  return { min, max, step, decimals: parseDecimals(slider.decimals, Math.max(...places)) };
}

/**
 * Sets the values that the paths in `bind` name. It fires `input` when the reader moves it. Each of
 * its attributes is a property too.
 */
export class CaromSlider extends withAttributes(
  Instrument,
  ['bind', 'min', 'max', 'step'],
  ['restart'],
) {
  /** @ignore */
  static observedAttributes = [...super.observedAttributes, 'value'];

  /** @type {string} What the reader or the page chose. While it is empty the scene's value holds. */
  #chosen = '';
  /** @type {{ binding: Binding, min: number, max: number } | null} */
  #bound = null;
  /** @type {{ link?: Link, bind?: string }} What it was last attached to. */
  #last = {};
  #label = make('label', { class: 'label', part: 'label', for: 'range' });
  #output = make('span', { class: 'value', part: 'value', 'aria-hidden': 'true' }, NO_VALUE);
  #range = new Range((value) => {
    this.value = value;
    this.dispatchEvent(new Event('input', { bubbles: true }));
  });

  constructor() {
    super();
    this._face.classList.add('slider');
    this._face.append(
      this.#label,
      this.#output,
      set(this.#range.input, { id: 'range', part: 'input' }),
    );
  }

  /**
   * The value in effect. Setting it is as if the reader had moved the slider.
   * @type {number}
   */
  get value() {
    return this.#bound?.binding.value ?? Number.parseFloat(this.#chosen);
  }
  set value(value) {
    this.#choose(String(value ?? ''));
  }

  /** @ignore @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    // What was chosen for one quantity means nothing for another.
    if (name === 'bind' && before !== null && before !== now)
      this.#chosen = this.getAttribute('value') ?? '';
    if (name === 'value') this.#choose(now ?? '');
    else super.attributeChangedCallback(name, before, now);
  }

  /** @internal @param {Link} link @param {(cleanUp: () => void) => void} onDetach */
  _attach(link, onDetach) {
    const quantities = findQuantities(link.player.world, 'bind', this.bind, this.unit);
    const binding = new Binding(link, quantities, this.restart);
    const { min, max, step, decimals } = scaleOf(this);
    const [{ path, unit, turn }] = quantities;
    const { input } = this.#range;
    set(input, { min: String(min), max: String(max), step: String(step) });
    write(this.#label, this.label || path);
    this.#bound = { binding, min, max };
    onDetach(() => {
      binding.release();
      this.#bound = null;
    });
    // A new label or range must not write its value into a moment from before it was chosen.
    const { position, end } = link.player.timeline;
    const again = link === this.#last.link && this.bind === this.#last.bind;
    this.#choose(this.#chosen, again && position < end);
    this.#last = { link, bind: this.bind };
    return () => {
      let { value } = binding;
      if (turn && value < min && value + turn <= max) value += turn;
      const text = withUnit(value, decimals, unit);
      write(this.#output, text);
      set(input, { 'aria-valuetext': text });
      this.#range.show(Number.isFinite(value) ? value : min);
    };
  }

  /** A value that is refused shows why, and leaves the scene as it was. @param {string} text */
  #choose(text, onlyForResets = false) {
    const bound = this.#bound;
    try {
      if (bound) {
        const value = parseNumber(text, 'value');
        if (value === undefined) bound.binding.release();
        else bound.binding.hold(number(value, 'value', bound.min, bound.max), onlyForResets);
        this._report(null);
      }
      this.#chosen = text;
    } catch (cause) {
      this._report(cause);
      this.#range.show(this.value);
    }
  }
}
