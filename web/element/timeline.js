// The past of a world, as snapshots, within a bounded memory. It is a recording: steps from an earlier
// moment repeat what was changed between them the first time, until something new is changed.

import { History } from './history.js';

/**
 * @import { Snapshot, World } from '../index.js'
 * @typedef {object} Moment
 * @property {number} step
 * @property {number} time
 * @property {string} hash
 * @property {Snapshot} snapshot
 * @property {boolean} changed Whether it differs from what the step before it left.
 * @property {number} changes How many changes the run has had, up to and with this moment.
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
  /** The world's hash as the last step or seek left it. Any other means that it has been changed. */
  #hash = '';
  #changes = 0;
  #changed = false;
  /** @type {(() => void) | undefined} */
  #unsubscribe;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
    this.#start = world.snapshot();
    world.on('beforeStep', () => this.#depart());
    world.on('afterStep', () => {
      this.position++;
      this.#changed = false;
    });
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
    this.#changes++;
    this.#changed = true;
  }

  /** Goes to the nearest moment that is kept. One step away means the next one that way. @param {number} position */
  seek(position) {
    const wanted = Math.max(0, Math.min(this.end, position));
    if (wanted === this.position) return;
    if (this.position > this.#moments.end) this.#record();
    const moments = this.#moments;
    const back = wanted < this.position && !moments.at(wanted) ? 1 : 0;
    const next = Math.abs(wanted - this.position) === 1;
    this.#goTo(moments.entries[next ? moments.placeOf(wanted) - back : moments.nearest(wanted)]);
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

  /** @param {Moment} moment */
  #goTo({ step, hash, snapshot, changed, changes }) {
    this.#world.restore(snapshot);
    this.position = step;
    this.#hash = hash;
    this.#changed = changed;
    this.#changes = changes;
  }

  /** Keeps the present moment, unless it is one of the past that nothing has changed. */
  #record() {
    const world = this.#world;
    const hash = world.hash();
    if (hash !== this.#hash) this.cut();
    this.#hash = hash;
    if (this.position <= this.#moments.end) return;
    const snapshot = world.snapshot(this.#spares.pop());
    this.#moments.put({
      step: this.position,
      time: world.time,
      hash,
      snapshot,
      changed: this.#changed,
      changes: this.#changes,
    });
    const room = Math.max(MIN_MOMENTS, Math.min(MAX_MOMENTS, MAX_BYTES / snapshot.byteLength));
    this.#recycle(this.#moments.thin(room, ({ changed }) => changed));
    this.#spares.length = Math.min(this.#spares.length, Math.floor(room / 4));
  }

  #depart() {
    this.#record();
    // What a page's listeners do is part of the step, and they do it again in a replay. Subscribing
    // afresh puts this one after them all.
    this.#unsubscribe?.();
    this.#unsubscribe = this.#world.on('afterStep', () => this.#arrive());
  }

  #arrive() {
    const kept = this.#moments.at(this.position);
    if (kept && kept.changes > this.#changes) return this.#goTo(kept);
    this.#hash = this.#world.hash();
    // A listener has done something else this time.
    if (kept && kept.hash !== this.#hash) this.cut();
  }

  /** @param {Moment[]} moments */
  #recycle(moments) {
    for (const { snapshot } of moments) this.#spares.push(snapshot);
  }
}
