// Records of a run, by the number of their step, within a bounded count.

/** Shares of the room: what is left after thinning, and the latest records, which are all kept. */
const THINNED = 3 / 4;
const LATEST = 1 / 3;
/** The share that records of note may take. If there are more, they are thinned like the rest. */
const NOTABLE = 1 / 4;

/** @template {{ step: number }} Entry */
export class History {
  /** @type {Entry[]} Oldest first. */
  entries = [];

  /** The step of the latest entry, or -1. */
  get end() {
    return this.entries.at(-1)?.step ?? -1;
  }

  /** The place of the first entry at this step or after it. @param {number} step */
  placeOf(step) {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.entries[middle].step < step) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @param {number} step @returns {Entry | undefined} */
  at(step) {
    const entry = this.entries[this.placeOf(step)];
    return entry?.step === step ? entry : undefined;
  }

  /** The place of the nearest entry. There must be one. @param {number} step */
  nearest(step) {
    const place = this.placeOf(step);
    const [before, after] = [this.entries[place - 1], this.entries[place]];
    return !after || (before && step - before.step < after.step - step) ? place - 1 : place;
  }

  /** Adds an entry, in place of any at its step. @param {Entry} entry */
  put(entry) {
    this.entries.splice(this.placeOf(entry.step), this.at(entry.step) ? 1 : 0, entry);
  }

  /** Removes and returns the entries at this step and after. @param {number} step */
  cut(step) {
    return this.entries.splice(this.placeOf(step));
  }

  /**
   * If there are more than `room`, spaces the older ones out evenly, and returns those removed.
   * @param {number} room
   * @param {(entry: Entry) => boolean} [isNotable] Those to keep wherever they fall.
   */
  thin(room, isNotable = () => false) {
    const all = this.entries;
    if (all.length <= room) return [];
    const latest = all.length - Math.ceil(room * LATEST);
    const sparing = all.slice(0, latest).filter(isNotable).length <= room * NOTABLE;
    for (let stride = 2; this.entries.length > room * THINNED; stride *= 2) {
      this.entries = all.filter(
        (entry, place) =>
          place >= latest || entry.step % stride === 0 || (sparing && isNotable(entry)),
      );
    }
    const kept = new Set(this.entries);
    return all.filter((entry) => !kept.has(entry));
  }
}
