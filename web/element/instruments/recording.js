// The values of some quantities at each step of a scene's timeline.

import { History } from '../history.js';

/**
 * @import { Player } from '../player.js'
 * @import { Quantity } from './paths.js'
 * @typedef {{ step: number, values: number[] }} Row
 */

const MAX_ROWS = 10000;

export class Recording {
  /** @type {History<Row>} */
  rows = new History();

  #timeline;
  #quantities;
  #decisive;

  /**
   * It starts with what the timeline has kept.
   * @param {Player} player
   * @param {Quantity[]} quantities
   * @param {(run: number[][]) => Set<number[]>} [decisive] Picks the steps' values that are never thinned out.
   */
  constructor({ world, timeline }, quantities, decisive) {
    this.#decisive = decisive;
    this.#timeline = timeline;
    this.#quantities = quantities;
    timeline.review((step) => this.#take(step));
    const subscriptions = [
      world.on('beforeStep', () => this.refresh()),
      world.on('afterStep', () => this.refresh()),
    ];
    this.dispose = () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }

  /** Drops what the timeline has dropped, and reads the latest moment again, as it may have been changed. */
  refresh() {
    const { position, end } = this.#timeline;
    this.rows.cut(end + 1);
    if (position === end || !this.rows.at(position)) this.#take(position);
  }

  /** The values at the steps before the timeline's present one. */
  past() {
    this.refresh();
    const { rows } = this;
    return rows.entries.slice(0, rows.placeOf(this.#timeline.position)).map(({ values }) => values);
  }

  /** @param {number} step */
  #take(step) {
    this.rows.put({ step, values: this.#quantities.map(({ read }) => read()) });
    if (this.rows.entries.length <= MAX_ROWS) return;
    const kept = this.#decisive?.(this.rows.entries.map(({ values }) => values));
    this.rows.thin(MAX_ROWS, ({ values }) => kept?.has(values) ?? false);
  }
}
