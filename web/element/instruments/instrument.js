// What all instruments do: find their scene, follow it, and show what is wrong in place.

import { show } from '../../core/checks.js';
import { Base, takeEarlyProperties, withAttributes } from '../attributes.js';
import { adoptStyles, make, tell } from '../dom.js';
import { scriptsDone } from '../source.js';
import { COMMON_STYLES } from '../styles.js';
import { linkListeners, linkTo } from '../wiring.js';
import { INSTRUMENT_STYLES } from './styles.js';

/** @import { Link } from '../wiring.js' */

const UNCLOSED =
  'it needs an end tag. In HTML, "/>" does not close it, so all that follows is inside it';

/** An element that reads or sets a <carom-scene>: the one whose id is `for`, or the one around it. */
export class Instrument extends withAttributes(Base, ['for', 'label', 'unit', 'decimals']) {
  /** What it shows when nothing is wrong. @internal */
  _face = make('div', { class: 'face' });

  #alert = make('span', { class: 'error', part: 'error', role: 'alert', hidden: '' });
  /** @type {Error | null} */
  #error = null;
  /** @type {Error | null} It goes on working despite this one. */
  #unclosed = null;
  /** @type {Link | null | undefined} Undefined when it must be looked for afresh. */
  #link;
  #attachment = new AbortController();

  constructor() {
    super();
    // An instrument has no content of its own. Any is the rest of the page, and must not be hidden.
    const slot = make('slot', {});
    slot.addEventListener('slotchange', () => {
      this.#unclosed = this.childElementCount
        ? new Error(`<${this.localName}>: ${UNCLOSED}`)
        : null;
      this.#showError();
    });
    this.attachShadow({ mode: 'open' }).append(this._face, this.#alert, slot);
  }

  /** What is wrong with it, or null. */
  get error() {
    return this.#error ?? this.#unclosed;
  }

  /** @ignore */
  connectedCallback() {
    takeEarlyProperties(this);
    adoptStyles(this, [COMMON_STYLES, INSTRUMENT_STYLES]);
    linkListeners.add(this.#wire);
    this.#rewire();
  }

  /** @ignore */
  connectedMoveCallback() {
    this.#wire();
  }

  /** @ignore */
  disconnectedCallback() {
    linkListeners.delete(this.#wire);
    this.#attachment.abort();
  }

  /** @ignore @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(_, before, now) {
    if (before !== now) this.#rewire();
  }

  /**
   * Starts on a loaded scene, or throws. It returns what to do after each of the scene's pictures.
   * @internal
   * @param {Link} _link
   * @param {(cleanUp: () => void) => void} _onDetach
   * @returns {() => void}
   */
  _attach(_link, _onDetach) {
    throw new Error('it is of no kind');
  }

  /** Shows a fault, or with null takes the last one away. @internal @param {unknown} cause */
  _report(cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    this.#error = cause === null ? null : new Error(`<${this.localName}>: ${reason}`, { cause });
    this.#showError();
  }

  #showError() {
    tell(this.#alert, this.error?.message ?? null);
  }

  /** Later, as a script may be about to set other attributes, or be in the middle of a step. */
  #rewire() {
    this.#link = undefined;
    queueMicrotask(this.#wire);
  }

  #findScene() {
    const root = /** @type {Document | ShadowRoot} */ (this.getRootNode());
    const scene = this.for ? root.getElementById(this.for) : this.closest('carom-scene');
    return scene?.localName === 'carom-scene' ? scene : null;
  }

  #wire = () => {
    if (!this.isConnected) return;
    const scene = this.#findScene();
    const link = scene && linkTo(scene);
    if (!scene) this.#missScene();
    if (link === this.#link) return;
    this.#link = link;
    this.#attachment.abort();
    this._report(null);
    this._face.hidden = false;
    this._face.inert = !link;
    if (link && !link.player.world.disposed) this.#follow(link);
  };

  /** @param {Link} link */
  #follow(link) {
    this.#attachment = new AbortController();
    const { signal } = this.#attachment;
    /** @param {() => void} cleanUp */
    const onDetach = (cleanUp) => signal.addEventListener('abort', () => cleanUp());
    try {
      const update = this._attach(link, onDetach);
      update();
      onDetach(link.player.view.on('draw', update));
      onDetach(link.watch(this));
    } catch (cause) {
      this.#attachment.abort();
      this.#fail(cause);
    }
  }

  /** The scene may still come, further down the page. */
  async #missScene() {
    await scriptsDone();
    if (!this.isConnected || this.#findScene()) return;
    this.#fail(
      new Error(
        this.for
          ? `there is no <carom-scene> with the id ${show(this.for)}`
          : 'it needs for="the id of a scene", or a place inside one',
      ),
    );
  }

  /** @param {unknown} cause */
  #fail(cause) {
    this._face.hidden = true;
    this._report(cause);
  }
}
