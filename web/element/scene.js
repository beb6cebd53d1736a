// The <carom-scene> element: loading, playback, and its life in the page.

import { Panel } from './panel.js';
import { Player } from './player.js';
import { fetchScene, inlineScene } from './source.js';

/**
 * @import { View } from '../canvas/index.js'
 * @import { World } from '../index.js'
 */

const SLOW_MOTION = 0.25;
const NO_SCENE =
  'it needs a src attribute, or a <script type="application/json"> with the scene inside it';

/** A server that renders a page may import this module, and has no elements. */
const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (class {});

/**
 * A live scene with its controls. It fires `load`, `error`, `play` and `pause`.
 *
 * Attributes: `src`, `show`, `controls`, `autoplay`, `area` and `label`.
 */
export class CaromScene extends Base {
  static observedAttributes = ['src', 'show', 'controls', 'autoplay', 'area', 'label'];

  #panel = new Panel(this.attachShadow({ mode: 'open' }), {
    toggle: () => (this.paused ? this.play() : this.pause()),
    step: () => this.step(),
    stepBack: () => this.#revisit(({ timeline }) => timeline.seek(timeline.position - 1)),
    seek: (position) => this.#revisit(({ timeline }) => timeline.seek(position)),
    reset: () => this.reset(),
    toggleSlow: () => this.#toggleSlow(),
  });

  /** @type {Player | null} */
  #player = null;
  /** @type {Error | null} */
  #error = null;
  /** @type {boolean | null} What the reader or a script chose. Until then `autoplay` decides. */
  #wish = null;
  #playing = false;
  #onScreen = false;
  /** @type {string | null} The inline text that was last loaded. */
  #inline = null;
  /** @type {AbortController | null} Ends the current load. Null while out of the page. */
  #loading = null;
  #ready = Promise.resolve();

  #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #children = new MutationObserver(() => this.#noticeChildren());
  #sight = new IntersectionObserver((entries) => {
    this.#onScreen = entries[entries.length - 1].isIntersecting;
    this.#sync();
  });

  /** The scene's world, or null while there is none. @returns {World | null} */
  get world() {
    return this.#player?.world ?? null;
  }

  /** The view that draws it, or null while there is none. @returns {View | null} */
  get view() {
    return this.#player?.view ?? null;
  }

  /** Why the scene does not show, or null. */
  get error() {
    return this.#error;
  }

  /** Resolves when the current scene has loaded, or has failed to. */
  get ready() {
    return this.#ready;
  }

  /** False while it plays, or would if it were on the screen. */
  get paused() {
    return !this.#playing;
  }

  /** Plays, as soon as the scene has loaded and is on the screen. */
  play() {
    this.#wish = true;
    this.#sync();
  }

  /** Pauses. */
  pause() {
    const wasPlaying = this.#playing;
    this.#wish = false;
    this.#sync();
    // The last picture was blended, and so a little behind the clock and the arrows.
    if (wasPlaying) this.view?.draw();
  }

  /** Pauses, and takes one step. */
  step() {
    this.#revisit(({ world }) => world.step());
  }

  /** Goes back to the start, and plays on from there if it was playing. */
  reset() {
    this.#player?.timeline.reset();
    this.#player?.view.draw();
  }

  /** @ignore */
  connectedCallback() {
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#sight.observe(this);
    this.#reducedMotion.addEventListener('change', this.#sync);
    this.#reload();
  }

  /** @ignore */
  disconnectedCallback() {
    this.#children.disconnect();
    this.#sight.disconnect();
    this.#reducedMotion.removeEventListener('change', this.#sync);
    this.#onScreen = false;
    this.#unload();
    this.#sync();
  }

  /** @ignore @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    if (!this.#loading || before === now) return;
    if (name === 'src' || this.#error) this.#reload();
    else this.#attempt(() => this.#player?.configure(this));
  }

  #noticeChildren() {
    if (!this.getAttribute('src') && inlineScene(this) !== this.#inline) this.#reload();
  }

  #unload() {
    this.#loading?.abort();
    this.#loading = null;
    this.#player?.dispose();
    this.#player = null;
    this.#error = null;
  }

  #reload() {
    this.#unload();
    this.#loading = new AbortController();
    this.#sync();
    const { signal } = this.#loading;
    // A load that a newer one has replaced waits for that one.
    this.#ready = this.#load(signal).then(() =>
      signal.aborted && this.#loading ? this.#ready : undefined,
    );
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    const src = this.getAttribute('src');
    try {
      if (!src && document.readyState === 'loading') await this.#parsed(signal);
      const { text, url } = src ? await fetchScene(src, signal) : this.#readInline();
      if (signal.aborted) return;
      this.#open(new Player(text, this.#panel.canvas, url));
    } catch (cause) {
      if (!signal.aborted) this.#fail(cause, src);
      return;
    }
    // The script that added the element gets to listen first.
    await null;
    if (signal.aborted || !this.#player) return;
    this.dispatchEvent(new Event('load'));
    if (this.#player?.timeline.end === 0) this.#player.timeline.markStart();
    this.view?.draw();
  }

  /** The parser connects an element before it has read what is inside. @param {AbortSignal} signal */
  #parsed(signal) {
    return new Promise((resolve) => {
      document.addEventListener('readystatechange', resolve, { once: true, signal });
      signal.addEventListener('abort', resolve);
    });
  }

  #readInline() {
    this.#inline = inlineScene(this);
    if (this.#inline === null) throw new Error(NO_SCENE);
    return { text: this.#inline, url: undefined };
  }

  /** @param {Player} player */
  #open(player) {
    this.#player = player;
    player.view.on('draw', () => this.#showStatus());
    // A body cannot follow the hand while time stands still.
    player.view.on('grab', () => this.play());
    this.#attempt(() => player.configure(this));
  }

  /** @param {() => void} change */
  #attempt(change) {
    try {
      change();
    } catch (cause) {
      this.#fail(cause, null);
    }
    this.#sync();
  }

  /** @type {(cause: unknown, src: string | null) => void} */
  #fail(cause, src) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const error = new Error(`Cannot show ${src || 'this scene'}: ${reason}`, { cause });
    this.#player?.dispose();
    this.#player = null;
    this.#error = error;
    this.#sync();
    queueMicrotask(() => {
      if (this.#error !== error) return;
      this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
    });
  }

  /** Moves in time, and pauses there. @param {(player: Player) => void} move */
  #revisit(move) {
    this.pause();
    if (this.#player) move(this.#player);
    this.view?.draw();
  }

  #toggleSlow() {
    const { view } = this;
    if (view) view.timeScale = view.timeScale < 1 ? 1 : SLOW_MOTION;
    this.#showStatus();
  }

  /** Brings the view and the panel in line with the wishes, the attributes and the screen. */
  #sync = () => {
    const autoplay = this.hasAttribute('autoplay');
    const heldBack = autoplay && this.#reducedMotion.matches;
    const playing = this.#player !== null && (this.#wish ?? (autoplay && !heldBack));
    const changed = playing !== this.#playing;
    this.#playing = playing;
    if (playing && this.#onScreen) this.view?.start();
    else this.view?.stop();
    this.#panel.arrange({
      label: this.getAttribute('label') || this.getAttribute('aria-label') || 'Physics simulation',
      // A reader whose autoplay was held back needs a way to play.
      controls: this.hasAttribute('controls') || heldBack,
      error: this.#error?.message ?? null,
    });
    this.#showStatus();
    if (changed) this.dispatchEvent(new Event(playing ? 'play' : 'pause'));
  };

  #showStatus() {
    const player = this.#player;
    this.#panel.show({
      playing: this.#playing,
      slow: (player?.view.timeScale ?? 1) < 1,
      time: player && !player.world.disposed ? player.world.time : 0,
      position: player?.timeline.position ?? 0,
      end: player?.timeline.end ?? 0,
    });
  }
}
