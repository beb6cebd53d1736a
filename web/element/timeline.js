// The past of a world, as snapshots, within a bounded memory.

/** @import { Snapshot, World } from '../index.js' */

const MAX_MOMENTS = 1800;
const MAX_BYTES = 16e6;
/** However large the world, this many are kept. */
const MIN_MOMENTS = 8;

export class Timeline {
  /** The moment that the world is at. One past those kept is the present. */
  position = 0;

  #world;
  #start;
  /** @type {Snapshot[]} The state before each step, oldest first. */
  #moments = [];
  /** @type {Snapshot[]} */
  #spares = [];

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
    this.#start = world.snapshot();
    world.on('beforeStep', () => this.#record());
  }

  /** The latest position. */
  get end() {
    return Math.max(this.position, this.#moments.length - 1);
  }

  /** Makes the world as it is now the one that reset() goes back to. */
  markStart() {
    this.#start = this.#world.snapshot(this.#start);
  }

  reset() {
    this.#world.restore(this.#start);
    this.#moments = [];
    this.#spares = [];
    this.position = 0;
  }

  /** @param {number} position */
  seek(position) {
    const wanted = Math.max(0, Math.min(this.end, position));
    if (wanted === this.position) return;
    if (this.position === this.#moments.length) this.#keep();
    this.#world.restore(this.#moments[wanted]);
    this.position = wanted;
  }

  #keep() {
    const snapshot = this.#world.snapshot(this.#spares.pop());
    this.#moments.push(snapshot);
    return snapshot;
  }

  /** A step from an earlier moment begins a new future, as the reader may have interfered. */
  #record() {
    this.#spares.push(...this.#moments.splice(this.position));
    const { byteLength } = this.#keep();
    const room = Math.max(MIN_MOMENTS, Math.min(MAX_MOMENTS, MAX_BYTES / byteLength));
    if (this.#moments.length > room) this.#thin();
    this.position = this.#moments.length;
    this.#spares.length = Math.min(this.#spares.length, Math.floor(room / 4));
  }

  /** Drops every second moment of the older half: the latest steps stay whole, and so does the first. */
  #thin() {
    const half = this.#moments.length / 2;
    /** @type {(moment: Snapshot, place: number) => boolean} */
    const stays = (_, place) => place >= half || place % 2 === 0;
    this.#spares.push(...this.#moments.filter((moment, place) => !stays(moment, place)));
    this.#moments = this.#moments.filter(stays);
  }
}
