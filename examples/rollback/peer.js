import { Match } from './match.js';

/** @import { Snapshot } from 'carom' */
/** @import { Input } from './match.js' */
/** @typedef {{ tick: number, input: Input }} Message */
/**
 * @typedef {object} Frame
 * @property {Input} local
 * @property {Input} remote What the tick was played with, which may have been a guess.
 * @property {Snapshot} before
 * @property {string} hash Of the world after the tick.
 */

const HISTORY = 128; // ticks; more than the longest lag

/** One player's machine. */
export class Peer {
  match = new Match();
  rollsBack = true;
  /** The next tick to play. */
  tick = 0;
  /** Every tick before this was played with both players' true inputs. */
  confirmed = 0;
  replayed = 0;
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Map<number, Input>} The other player's inputs, from `confirmed` on. */
  #received = new Map();
  /** @type {Input} The best guess at an input is the last one known. */
  #guess = { x: 0, up: false };
  #seat;

  /** @param {0 | 1} seat */
  constructor(seat) {
    this.#seat = seat;
  }

  /**
   * Plays one tick at once, without waiting for the other player.
   * @param {Input} input
   * @returns {Message} To send to them.
   */
  play(input) {
    this.#simulate(this.tick, input);
    return { tick: this.tick++, input };
  }

  /**
   * Takes in the other player's inputs, and plays again from the first wrong guess.
   * @param {Message[]} messages
   */
  receive(messages) {
    for (const { tick, input } of messages) this.#received.set(tick, input);
    const firstUnconfirmed = this.confirmed;
    let firstWrong = this.tick;
    for (; this.confirmed < this.tick; this.confirmed++) {
      const truth = this.#received.get(this.confirmed);
      if (!truth) break;
      const { remote } = this.#frame(this.confirmed);
      if (truth.x !== remote.x || truth.up !== remote.up)
        firstWrong = Math.min(firstWrong, this.confirmed);
      this.#guess = truth;
    }
    if (this.rollsBack && firstWrong < this.tick) this.#replayFrom(firstWrong);
    for (let tick = firstUnconfirmed; tick < this.confirmed; tick++) this.#received.delete(tick);
  }

  /** @param {number} tick A recent one. */
  hashAfter(tick) {
    return this.#frame(tick).hash;
  }

  /** @param {number} tick */
  #frame(tick) {
    return this.#frames[tick % HISTORY];
  }

  /** @param {number} first */
  #replayFrom(first) {
    this.match.world.restore(this.#frame(first).before);
    for (let tick = first; tick < this.tick; tick++) this.#simulate(tick, this.#frame(tick).local);
    this.replayed += this.tick - first;
  }

  /**
   * @param {number} tick
   * @param {Input} local
   */
  #simulate(tick, local) {
    const { world } = this.match;
    const remote = this.#received.get(tick) ?? this.#guess;
    const before = world.snapshot(this.#frame(tick)?.before); // uses the old one's memory again
    this.match.step(this.#seat === 0 ? [local, remote] : [remote, local]);
    this.#frames[tick % HISTORY] = { local, remote, before, hash: world.hash() };
  }
}
