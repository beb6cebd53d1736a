// The <carom-scene> element: loading, playback, and its life in the page.

import { number } from '../core/checks.js';
import { Base, takeEarlyProperties, withAttributes } from './attributes.js';
import { adoptStyles } from './dom.js';
import { Panel } from './panel.js';
import { Player } from './player.js';
import { hasScreen } from './screenless.js';
import { Sight } from './sight.js';
import { fetchScene, inlineScene, pageParsed, scriptsDone, withQuote } from './source.js';
import { COMMON_STYLES, SCENE_STYLES } from './styles.js';
import { INSTRUMENTS, offerLink } from './wiring.js';

/**
 * @import { View } from '../canvas/index.js'
 * @import { World } from '../index.js'
 */

const SLOW_MOTION = 0.25;
/** A scene gets inside another when the first has no end tag. */
const SHOWN = `${INSTRUMENTS}, carom-scene`;
const NO_SCENE =
  'it needs a src attribute, or a <script type="application/json"> with the scene inside it';

/**
 * A live scene with its controls. It fires `load`, `error`, `play`, `pause`, `reset` and `seek`.
 * Each of its attributes is a property too.
 */
export class CaromScene extends withAttributes(
  Base,
  ['src', 'show', 'area', 'label', 'edit'],
  ['controls', 'autoplay'],
) {
  // Only instruments are shown. Other content stays a fallback, for a page with no scripts.
  #panel = new Panel(this.attachShadow({ mode: 'open', slotAssignment: 'manual' }), {
    toggle: () => (this.paused ? this.play() : this.pause()),
    pause: () => this.pause(),
    step: () => this.step(),
    stepBack: () => this.#seek((this.#player?.timeline.position ?? 0) - 1),
    seek: (position) => this.#seek(position),
    reset: () => this.reset(),
    undoEdits: () => this.undoEdits(),
    toggleSlow: () => this.#toggleSlow(),
  });

  /** @type {Player | null} */
  #player = null;
  /** @type {Error | null} */
  #error = null;
  /** @type {boolean | null} What the reader or a script chose. Until then `autoplay` decides. */
  #wish = null;
  #playing = false;
  /** True from `load` on. Its listeners set the world up, so no step may come before. */
  #announced = false;
  /** @type {string | null} The inline text that was last loaded. */
  #inline = null;
  /** @type {AbortController | null} Ends the current load. Null while out of the page. */
  #loading = null;
  #ready = Promise.resolve();

  #reducedMotion = hasScreen ? matchMedia('(prefers-reduced-motion: reduce)') : null;
  #children = new MutationObserver(() => this.#noticeChildren());
  #sight = new Sight(() => this.#sync());
  /** @type {(() => void) | undefined} */
  #unwatch;

  /** The scene's world, or null while there is none. @returns {World | null} */
  get world() {
    return this.#player?.world ?? null;
  }

  /** The view that draws it, or null while there is none. @returns {View | null} */
  get view() {
    return hasScreen ? (this.#player?.view ?? null) : null;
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
    if (wasPlaying) this.#player?.view.draw();
  }

  /** Pauses, and takes one step. */
  step() {
    this.pause();
    this.world?.step();
    this.#player?.view.draw();
  }

  /** Goes back to the start, and plays on from there if it was playing. */
  reset() {
    if (!this.#player) return;
    this.#player.reset();
    this.#tellOfJump('reset');
  }

  /** Resets to the start as it was before the reader edited it. Sliders keep their values. */
  undoEdits() {
    this.#player?.forgetEdits();
    this.reset();
  }

  /**
   * Pauses at the moment of the timeline that is nearest to this time.
   * @param {number} time In seconds, as `world.time`.
   */
  seek(time) {
    number(time, 'time');
    this.#seek(this.#player?.timeline.positionAt(time) ?? 0);
  }

  /** @ignore */
  connectedCallback() {
    takeEarlyProperties(this);
    adoptStyles(this, [COMMON_STYLES, SCENE_STYLES]);
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#unwatch = this.#sight.watch(this);
    this.#reducedMotion?.addEventListener('change', this.#sync);
    this.#placeInstruments();
    this.#reload();
  }

  /** With this defined, moveBefore() leaves the scene as it is. @ignore */
  connectedMoveCallback() {}

  /** @ignore */
  disconnectedCallback() {
    this.#children.disconnect();
    this.#reducedMotion?.removeEventListener('change', this.#sync);
    this.#unload();
    this.#unwatch?.();
    this.#sync();
  }

  /** @ignore @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    if (!this.#loading || before === now) return;
    if (name === 'src' || this.#error) this.#reload();
    else this.#configure();
  }

  #noticeChildren() {
    this.#placeInstruments();
    if (!this.src && inlineScene(this) !== this.#inline) this.#reload();
  }

  #placeInstruments() {
    const shown = [...this.children].filter(
      (child) => child.matches(SHOWN) || child.querySelector(SHOWN),
    );
    if (hasScreen) this.#panel.slot.assign(...shown);
    this.#panel.slot.hidden = shown.length === 0;
  }

  #close() {
    const player = this.#player;
    this.#player = null;
    this.#announced = false;
    offerLink(this, null);
    player?.dispose();
  }

  #unload() {
    this.#loading?.abort();
    this.#loading = null;
    this.#error = null;
    this.#close();
  }

  #reload() {
    this.#unload();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.#sync();
    // A load that a newer one has replaced waits for that one.
    this.#ready = this.#load(signal).then(() =>
      signal.aborted && this.#loading ? this.#ready : undefined,
    );
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    const { src } = this;
    let source = { text: '', url: /** @type {string | undefined} */ (undefined) };
    try {
      if (!src && document.readyState === 'loading') await pageParsed();
      source = src ? await fetchScene(src, signal) : this.#readInline();
      if (signal.aborted) return;
      this.#open(new Player(source.text, this.#panel, source.url));
    } catch (cause) {
      if (!signal.aborted) this.#fail(cause, src, source.text);
    }
    // The script that added the element, and those that follow it in the page, get to listen first.
    await scriptsDone();
    if (!signal.aborted) this.#announce();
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
    this.#configure();
  }

  #announce() {
    const player = this.#player;
    if (!player) return this.#tellOfError();
    this.#announced = true;
    this.dispatchEvent(new Event('load'));
    if (this.#player !== player || player.world.disposed) return;
    if (player.timeline.end === 0) player.timeline.markStart();
    offerLink(this, {
      player,
      seek: (position) => this.#seek(position),
      reset: () => this.reset(),
      watch: (element) => this.#sight.watch(element),
    });
    this.#sync();
    this.#player?.view.draw();
  }

  #configure() {
    try {
      this.#player?.configure(this);
    } catch (cause) {
      if (this.#announced) queueMicrotask(() => this.#tellOfError());
      this.#fail(cause);
    }
    this.#sync();
  }

  /** @type {(cause: unknown, src?: string, text?: string) => void} */
  #fail(cause, src, text = '') {
    const reason = withQuote(cause instanceof Error ? cause.message : String(cause), text);
    this.#error = new Error(`Cannot show ${src || 'this scene'}: ${reason}`, { cause });
    this.#close();
    this.#sync();
  }

  #tellOfError() {
    const error = this.#error;
    if (error) this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }

  /** @param {number} position */
  #seek(position) {
    this.pause();
    if (this.#player?.seek(position)) this.#tellOfJump('seek');
    else this.#player?.view.draw();
  }

  /** The picture comes after the listeners, to show what they change. @param {'reset' | 'seek'} name */
  #tellOfJump(name) {
    this.dispatchEvent(new Event(name));
    this.#player?.view.draw();
  }

  #toggleSlow() {
    const view = this.#player?.view;
    if (view) view.timeScale = view.timeScale < 1 ? 1 : SLOW_MOTION;
    this.#showStatus();
  }

  /** Brings the view and the panel in line with the wishes, the attributes and the screen. */
  #sync = () => {
    const { autoplay } = this;
    const heldBack = autoplay && this.#reducedMotion?.matches === true;
    const playing = this.#player !== null && (this.#wish ?? (autoplay && !heldBack));
    const changed = playing !== this.#playing;
    this.#playing = playing;
    this.#player?.run(playing, this.#announced && this.#sight.any);
    this.#panel.arrange({
      label: this.label || this.getAttribute('aria-label') || 'Physics simulation',
      // A reader whose autoplay was held back needs a way to play.
      controls: this.controls || heldBack,
      loading: Boolean(this.#loading) && !this.#player && !this.#error,
      error: this.#error?.message ?? null,
    });
    this.#showStatus();
    if (changed) this.dispatchEvent(new Event(playing ? 'play' : 'pause'));
  };

  #showStatus() {
    const player = this.#player;
    this.#panel.show({
      playing: this.#playing,
      edited: player?.edited ?? false,
      slow: (player?.view.timeScale ?? 1) < 1,
      time: player && !player.world.disposed ? player.world.time : 0,
      position: player?.timeline.position ?? 0,
      end: player?.timeline.end ?? 0,
    });
  }
}
