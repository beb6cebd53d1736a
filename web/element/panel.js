// What the reader sees and presses: the canvas, the controls, and the place for an error.

import { isShortcut, make, set, tell, write } from './dom.js';
import { Range } from './range.js';

/**
 * @typedef {object} Actions
 * @property {() => void} toggle
 * @property {() => void} pause
 * @property {() => void} step
 * @property {() => void} stepBack
 * @property {() => void} reset
 * @property {() => void} undoEdits
 * @property {() => void} toggleSlow
 * @property {(position: number) => void} seek
 * @typedef {{ playing: boolean, edited: boolean, slow: boolean, time: number, position: number, end: number }} Status
 */

const SVG = 'http://www.w3.org/2000/svg';
const ICONS = {
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M6.5 5h2.5v14H6.5zM15 5h2.5v14H15z',
  step: 'M5.5 6v12l9-6zM18.5 5.5v13',
  reset: 'M4.5 13a7.7 7.7 0 1 0 2-6.3L4 9.2M4 4.2v5h5',
};

/** @type {Record<string, Exclude<keyof Actions, 'seek'> | undefined>} */
const KEYS = { ' ': 'toggle', ArrowRight: 'step', ArrowLeft: 'stepBack', Home: 'reset' };

/** @param {keyof ICONS} name */
function icon(name) {
  const svg = set(document.createElementNS(SVG, 'svg'), {
    viewBox: '0 0 24 24',
    'aria-hidden': 'true',
  });
  const kind = name === 'reset' ? 'line' : 'solid';
  svg.append(set(document.createElementNS(SVG, 'path'), { d: ICONS[name], class: kind }));
  return svg;
}

/** @param {string} name */
const named = (name) => ({ 'aria-label': name, title: name });

/** @type {(name: string, face: Node | string, action: () => void) => HTMLButtonElement} */
function button(name, face, action) {
  const element = make('button', { type: 'button', ...named(name) }, face);
  element.addEventListener('click', () => action());
  return element;
}

export class Panel {
  canvas = make('canvas', {
    part: 'canvas',
    role: 'img',
    tabindex: '0',
    'aria-keyshortcuts': 'Space ArrowLeft ArrowRight Home',
  });

  /** Over the picture, for what the reader can edit. */
  handles = make('div', { class: 'handles' });
  /** Under the controls, for the instruments inside the element. */
  slot = make('slot', { part: 'instruments', hidden: '' });

  #status = make('p', { class: 'status', part: 'loading', role: 'status', hidden: '' });
  #error = make('p', { class: 'error', part: 'error', role: 'alert', hidden: '' });
  #undo = make('button', { type: 'button', class: 'undo', part: 'undo', hidden: '' }, 'Undo edits');
  #slider;
  #clock = make('span', { class: 'clock', 'aria-hidden': 'true' });
  #play;
  #slow;
  #controls;

  /** @param {ShadowRoot} root @param {Actions} actions */
  constructor(root, actions) {
    // The slider's range must not grow under a hand that is about to move it.
    this.#slider = new Range(actions.seek, actions.pause);
    set(this.#slider.input, { min: '0', 'aria-label': 'Timeline' });
    this.#play = button('Play', icon('play'), actions.toggle);
    this.#slow = button('Slow motion', '¼×', actions.toggleSlow);
    this.#controls = make(
      'div',
      { class: 'controls', part: 'controls', role: 'group', 'aria-label': 'Playback', hidden: '' },
      this.#play,
      button('Step', icon('step'), actions.step),
      button('Reset', icon('reset'), actions.reset),
      this.#slow,
      this.#slider.input,
      this.#clock,
    );
    this.#undo.addEventListener('click', () => {
      // The button is about to go, and the keyboard's place would go with it.
      this.canvas.focus({ preventScroll: true });
      actions.undoEdits();
    });
    this.canvas.addEventListener('keydown', (event) => {
      const action = KEYS[event.key];
      if (!action || isShortcut(event)) return;
      event.preventDefault();
      if (!event.repeat || action !== 'toggle') actions[action]();
    });
    const stage = make(
      'div',
      { class: 'stage' },
      this.canvas,
      this.handles,
      this.#undo,
      this.#status,
      this.#error,
    );
    root.append(make('div', { class: 'frame' }, stage, this.#controls, this.slot));
  }

  /** @param {{ label: string, controls: boolean, loading: boolean, error: string | null }} outline */
  arrange({ label, controls, loading, error }) {
    set(this.canvas, { 'aria-label': label });
    this.canvas.hidden = error !== null;
    this.#controls.hidden = !controls || error !== null;
    tell(this.#status, loading ? 'Loading…' : null);
    tell(this.#error, error);
  }

  /** @param {Status} status */
  show({ playing, edited, slow, time, position, end }) {
    const name = playing ? 'Pause' : 'Play';
    if (this.#play.title !== name) {
      set(this.#play, named(name));
      // The icon is changed in place: a click that began on a replaced one would be lost.
      this.#play.querySelector('path')?.setAttribute('d', playing ? ICONS.pause : ICONS.play);
    }
    this.#undo.hidden = playing || !edited;
    set(this.#slow, { 'aria-pressed': String(slow) });
    // A screen reader would read out a focused slider on every frame.
    const spoken = playing ? 'playing' : `${time.toFixed(2)} seconds`;
    set(this.#slider.input, { max: String(end), 'aria-valuetext': spoken });
    this.#slider.show(position);
    write(this.#clock, `${time.toFixed(2)} s`);
  }
}
