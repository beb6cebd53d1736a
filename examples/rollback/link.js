import { seededRandom } from '../common/random.js';

/**
 * One direction of a poor network. Messages come late, and not always in order.
 * @template Message
 */
export class Link {
  /** The mean delay, in ticks. */
  lag = 9;
  /** @type {{ due: number, message: Message }[]} */
  #underWay = [];
  #random = seededRandom(11);
  #now = 0;

  /** @param {Message} message */
  send(message) {
    this.#underWay.push({ due: this.#now + this.lag * this.#random(0.7, 1.3), message });
  }

  /** Lets one tick pass, and returns what has arrived. */
  receive() {
    this.#now++;
    const arrived = this.#underWay.filter(({ due }) => due <= this.#now);
    this.#underWay = this.#underWay.filter(({ due }) => due > this.#now);
    return arrived.map(({ message }) => message);
  }
}
