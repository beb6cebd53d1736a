/** @import { Listeners } from './events.js' */
/** @import { Shape } from './shape.js' */

/** What a world keeps in order to deliver its events. events.js does the delivering. */
export class EventState {
  /** @type {Listeners | null} The world's own. Each body has its own too. */
  listeners = null;
  /** @type {unknown[]} What listeners have thrown in this step. */
  errors = [];
  /** True from the start of step() or advance() until its last listener has run. */
  stepping = false;
  /** How many members had been made before the last step. Only those can have an event to come. */
  steppedSerial = 0;
  /**
   * Shapes removed since the last step, which its `end` and `leave` events may still name.
   * @type {Map<number, Shape>}
   */
  departed = new Map();
  /**
   * The joints and shapes that have broken in this step, as its listeners can still read them.
   * @type {Map<object, { values: any, info?: Int32Array }>}
   */
  remains = new Map();

  clear() {
    this.listeners = null;
    this.departed.clear();
    this.remains.clear();
  }
}
