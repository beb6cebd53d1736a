// The controls under the stage: pause, step, zoom, layers and the arrow buttons.
import { watchActions } from '../common/controls.js';
import { find, onClick, setText } from '../common/dom.js';

/** @import { Runner } from './runner.js' */
/** @import { Settings, ViewState } from './sandbox/player.js' */

/** @type {import('carom/canvas').Layer[]} */
const LAYERS = [
  'joints',
  'contacts',
  'impulses',
  'velocities',
  'forces',
  'bounds',
  'sleep',
  'trails',
  'grid',
  'stats',
];
/** @type {Record<string, string | undefined>} */
const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };
const ZOOM = 1.5;

/** What a pointer can do in that view, on this device. @param {ViewState} view */
function gesturesOf({ drag, keepsFingers }) {
  const byTouch = matchMedia('(pointer: coarse)').matches;
  if (byTouch && keepsFingers) return 'This scene follows your finger. Zoom with − and +.';
  const dragging = drag ? 'Drag a body to move it, or empty space to pan.' : 'Drag to pan.';
  return `${dragging} ${byTouch ? 'A pinch' : 'The wheel'} zooms.`;
}

export class Transport {
  /** @type {Settings} They outlast a restart, and a change of scene. */
  settings = { paused: false, slow: false, layers: new Map() };
  #runner;
  #pad = find('#pad', HTMLElement);
  #switches = LAYERS.map((layer) => this.#addSwitch(layer));

  /** @param {Runner} runner */
  constructor(runner) {
    this.#runner = runner;
    const slow = find('#slow', HTMLInputElement);
    slow.addEventListener('change', () => this.change({ slow: slow.checked }));
    onClick('#pause', () => this.change({ paused: !this.settings.paused }));
    onClick('#step', () => {
      this.change({ paused: true });
      runner.send('step');
    });
    onClick('#zoom-in', () => runner.send('zoom', ZOOM));
    onClick('#zoom-out', () => runner.send('zoom', 1 / ZOOM));
    onClick('#fit', () => runner.send('fit'));
    // The program knows only its own keyboard, so the arrow buttons and this page's keys type on it.
    watchActions(
      (action, held) =>
        KEYS[action] && runner.send('press', held ? 'keydown' : 'keyup', KEYS[action]),
      () => !this.#pad.hidden,
    );
  }

  /** @param {Partial<Settings>} choices */
  change(choices) {
    Object.assign(this.settings, choices);
    setText('#pause', this.settings.paused ? 'Play' : 'Pause');
    find('#paused', HTMLElement).hidden = !this.settings.paused;
    this.#runner.send('applySettings', this.settings);
  }

  /** Gets ready for a program, which has no view yet. @param {string} source */
  expect(source) {
    this.#pad.hidden = !/keydown|createCursorKeys/.test(source);
    this.#enable(false);
  }

  /** @param {ViewState[]} views */
  show([view]) {
    this.#enable(Boolean(view));
    setText('#gestures', view ? gesturesOf(view) : '');
    for (const [i, input] of this.#switches.entries())
      input.checked =
        this.settings.layers.get(LAYERS[i]) ?? view?.show.includes(LAYERS[i]) ?? false;
  }

  /** A program with no View has nothing for these controls to work on. @param {boolean} enabled */
  #enable(enabled) {
    for (const id of ['pause', 'step', 'zoom-in', 'zoom-out', 'fit', 'slow', 'layers'])
      find(`#${id}`, HTMLElement).toggleAttribute('disabled', !enabled);
  }

  /** @param {import('carom/canvas').Layer} layer */
  #addSwitch(layer) {
    const input = document.createElement('input');
    Object.assign(input, { type: 'checkbox', name: layer, autocomplete: 'off' });
    input.addEventListener('change', () => {
      this.settings.layers.set(layer, input.checked);
      this.change({});
    });
    const label = document.createElement('label');
    label.append(input, layer);
    find('#layers', HTMLElement).append(label);
    return input;
  }
}
