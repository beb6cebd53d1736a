// The past of a world, as snapshots, within a bounded memory.

import { History } from './history.js';

/**
 * @import { Snapshot, World } from '../index.js'
 * @typedef {{ step: number, time: number, hash: string, snapshot: Snapshot }} Moment
 */

const MAX_MOMENTS = 1800;
const MAX_BYTES = 16e6;
/** However large the world, there is room for this many. */
const MIN_MOMENTS = 8;

export class Timeline {
  /** The steps from the start to the moment that the world is at. */
  position = 0;

  #world;
  #start;
  /** @type {History<Moment>} The state before each step. */
  #moments = new History();
  /** @type {Snapshot[]} */
  #spares = [];

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
    this.#start = world.snapshot();
    world.on('beforeStep', () => this.#record());
    world.on('afterStep', () => this.position++);
  }

  /** The latest position. */
  get end() {
    return Math.max(this.position, this.#moments.end);
  }

  /** Makes the world as it is now the one that reset() goes back to. */
  markStart() {
    this.#start = this.#world.snapshot(this.#start);
  }

  reset() {
    this.#world.restore(this.#start);
    this.position = 0;
    this.cut();
    this.#spares = [];
  }

  /** Forgets what came after this moment, as the world has been changed. */
  cut() {
    this.#recycle(this.#moments.cut(this.position));
  }

  /** Goes to the nearest moment that is kept. One step away means the next one that way. @param {number} position */
  seek(position) {
    const wanted = Math.max(0, Math.min(this.end, position));
    if (wanted === this.position) return;
    if (this.position > this.#moments.end) this.#keep();
    const moments = this.#moments;
    const back = wanted < this.position && !moments.at(wanted) ? 1 : 0;
    const next = Math.abs(wanted - this.position) === 1;
    const moment = moments.entries[next ? moments.placeOf(wanted) - back : moments.nearest(wanted)];
    this.#world.restore(moment.snapshot);
    this.position = moment.step;
  }

  /** The position that is nearest to a time of the world's. @param {number} time */
  positionAt(time) {
    const present = { step: this.position, time: this.#world.time };
    return this.#moments.entries.reduce(
      (best, moment) => (Math.abs(moment.time - time) < Math.abs(best.time - time) ? moment : best),
      present,
    ).step;
  }

  /**
   * Calls `read` with the world at each moment that is kept, or the first few, and then puts it back.
   * @template T
   * @param {(step: number) => T} read
   */
  review(read, count = Infinity) {
    const present = this.#world.snapshot();
    const results = this.#moments.entries.slice(0, count).map(({ step, snapshot }) => {
      this.#world.restore(snapshot);
      return read(step);
    });
    this.#world.restore(present);
    return results;
  }

  #keep() {
    const world = this.#world;
    const snapshot = world.snapshot(this.#spares.pop());
    this.#moments.put({ step: this.position, time: world.time, hash: world.hash(), snapshot });
    const room = Math.max(MIN_MOMENTS, Math.min(MAX_MOMENTS, MAX_BYTES / snapshot.byteLength));
    this.#recycle(this.#moments.thin(room));
    this.#spares.length = Math.min(this.#spares.length, Math.floor(room / 4));
  }

  /** Steps from an earlier moment go over the same ground, until something has interfered. */
  #record() {
    const kept = this.#moments.at(this.position);
    if (kept && kept.hash !== this.#world.hash()) this.cut();
    if (this.position > this.#moments.end) this.#keep();
  }

  /** @param {Moment[]} moments */
  #recycle(moments) {
    for (const { snapshot } of moments) this.#spares.push(snapshot);
  }
}
