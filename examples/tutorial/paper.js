// Sums that check on a calculator. Rounding each of the engine's numbers by itself gives sums that
// do not, so every printed result is worked out from the printed numbers before it.

import { measured, round } from './format.js';

/** @import { Vec2 } from 'carom' */

const LEAST_PLACES = 3;
const MOST_PLACES = 5;

export class Paper {
  /** Whether every answer so far reads the same as the engine's. */
  agrees = true;

  /** @param {number} places The decimals of the numbers that are carried into another sum. */
  constructor(places) {
    this.places = places;
  }

  /** @param {number} value */
  carry(value) {
    return round(value, this.places);
  }

  /** @param {Vec2} vector */
  carryPair({ x, y }) {
    return { x: this.carry(x), y: this.carry(y) };
  }

  /**
   * Two decimals, or for a small product two significant digits: it must not read as 0.
   * @param {number} worked From the printed numbers.
   * @param {number} engine
   * @param {boolean} [product]
   */
  answer(worked, engine, product = false) {
    const places =
      product && worked ? Math.max(2, 1 - Math.floor(Math.log10(Math.abs(worked)))) : 2;
    const answer = round(worked, places);
    this.agrees &&= answer === round(measured(engine), places);
    return answer.toFixed(places);
  }

  /** @type {(worked: Vec2, engine: Vec2) => string} */
  answerPair(worked, engine) {
    return `(${this.answer(worked.x, engine.x)}, ${this.answer(worked.y, engine.y)})`;
  }
}

/**
 * Writes sums with as few decimals as lead to the engine's answers.
 * @param {(paper: Paper) => string[]} write
 */
export function onPaper(write) {
  for (let places = LEAST_PLACES; ; places++) {
    const paper = new Paper(places);
    const rows = write(paper);
    if (paper.agrees || places === MOST_PLACES) return rows;
  }
}
