// The `edit` attribute: the reader moves bodies and their velocity arrows while the scene is paused.

import { Grips } from '../../canvas/grips.js';
import { ARROW_SECONDS } from '../../canvas/layers/contacts.js';
import { along } from '../../canvas/pen.js';
import { oneOf } from '../../core/checks.js';
import { wordsOf } from '../attributes.js';
import { isShortcut } from '../dom.js';
import { Handles } from './handles.js';
import { Poser } from './poser.js';

/**
 * @import { Body, Vec2 } from '../../index.js'
 * @import { Panel } from '../panel.js'
 * @import { Player } from '../player.js'
 * @import { Property } from './handles.js'
 * @typedef {{ press: PointerEvent, moved?: boolean, body: Body, move: (point: Vec2) => void, end?: () => void }} Drag
 */

/** @type {readonly Property[]} */
const PROPERTIES = ['position', 'velocity'];
/** More handles would hide the scene, and make the Tab key useless. */
const MOST_HANDLED = 24;

// Sizes in CSS pixels.
const FINGER_SLACK = 10;
/** A drag this near to level or upright is taken to be so. */
const SNAP = 5;
/** About how far an arrow key moves a handle. */
const NUDGE = 6;

/** @type {Record<string, Vec2 | undefined>} On the screen. */
const ARROW_KEYS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** With no words it means all. @param {string | null} value */
export function parseEdit(value) {
  if (value === null || value === 'false') return [];
  const words =
    value === 'true' ? [] : wordsOf(value).map((word) => oneOf(PROPERTIES)(word, 'edit'));
  return PROPERTIES.filter((property) => words.length === 0 || words.includes(property));
}

/** The nearest power of ten. @param {number} value */
const roundStep = (value) => 10 ** Math.round(Math.log10(value));

export class Editor {
  #player;
  #handles;
  /** @type {readonly Property[]} */
  #properties = [];
  /** @type {Drag | null} */
  #drag = null;
  #listening = new AbortController();

  /** @param {Player} player @param {Panel} panel */
  constructor(player, { canvas, handles }) {
    this.#player = player;
    this.#handles = new Handles(handles, player.view);
    player.view.on('draw', () => this.#showHandles());
    const options = { signal: this.#listening.signal, capture: true, passive: false };
    for (const element of /** @type {HTMLElement[]} */ ([canvas, handles])) {
      element.addEventListener('pointerdown', (event) => this.#press(event), options);
      element.addEventListener('pointermove', (event) => this.#move(event), options);
      for (const name of /** @type {const} */ ([
        'pointerup',
        'pointercancel',
        'lostpointercapture',
      ])) {
        element.addEventListener(name, (event) => this.#lift(event), options);
      }
      element.addEventListener('touchmove', (event) => this.#claim(event), options);
    }
    handles.addEventListener('keydown', (event) => this.#nudge(event), options);
  }

  /** @param {readonly Property[]} properties */
  allow(properties) {
    this.#properties = properties;
    this.#showHandles();
  }

  dispose() {
    this.#listening.abort();
    this.allow([]);
  }

  get #active() {
    return this.#properties.length > 0 && this.#player.paused && !this.#player.world.disposed;
  }

  #showHandles() {
    if (!this.#active) this.#endDrag();
    const { world } = this.#player;
    const bodies = this.#active
      ? world.bodies.filter((body) => body.type === 'dynamic' && body.enabled && !body.style.hidden)
      : [];
    const named = bodies.filter(({ name }) => name !== undefined);
    this.#handles.show(
      (bodies.length > MOST_HANDLED ? named : bodies).slice(0, MOST_HANDLED),
      this.#properties,
    );
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#active || event.button !== 0) return;
    const { world, view } = this.#player;
    const point = view.toWorld(event);
    const handle = this.#handles.of(event.target);
    const body = handle?.body ?? new Grips(world).pick(point, FINGER_SLACK / view.camera.scale);
    if (!body) return;
    // The view would take the body, and that would start the scene.
    event.preventDefault();
    if (this.#drag || !(handle || this.#properties.includes('position'))) return;
    if (event.isTrusted) /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    handle?.element.focus({ preventScroll: true });
    if (handle) {
      this.#drag = { press: event, body, move: (to) => this.#aim(body, to) };
      return;
    }
    const poser = new Poser(world, body, point);
    this.#drag = {
      press: event,
      body,
      move: (to) => this.#pose(poser, this.#snapped(point, to)),
      end: () => poser.dispose(),
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    if (drag?.press.pointerId !== event.pointerId || drag.body.removed) return;
    // A click with an unsteady hand must not change anything.
    drag.moved ||=
      Math.hypot(event.clientX - drag.press.clientX, event.clientY - drag.press.clientY) > SNAP;
    if (!drag.moved) return;
    drag.move(this.#player.view.toWorld(event));
    this.#player.changed();
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId }) {
    if (this.#drag?.press.pointerId === pointerId) this.#endDrag();
  }

  #endDrag() {
    this.#drag?.end?.();
    this.#drag = null;
  }

  /** Keeps a finger that drags from scrolling the page. @param {Event} event */
  #claim(event) {
    if (this.#drag && event.cancelable) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #nudge(event) {
    const handle = this.#handles.of(event.target);
    const key = ARROW_KEYS[event.key];
    if (!handle || !key || isShortcut(event)) return;
    event.preventDefault();
    const { world, view } = this.#player;
    const { body } = handle;
    const direction = { x: key.x, y: world.yDown ? key.y : -key.y };
    const way = ((event.shiftKey ? 10 : 1) * NUDGE) / view.camera.scale;
    if (handle.property === 'velocity') {
      this.#change(body, {
        velocity: along(body.velocity, direction, roundStep(way / ARROW_SECONDS)),
      });
    } else {
      const poser = new Poser(world, body, body.centerOfMass);
      this.#pose(poser, along(body.centerOfMass, direction, roundStep(way)));
      poser.dispose();
    }
    this.#player.changed();
  }

  /** @type {(from: Vec2, to: Vec2) => Vec2} */
  #snapped(from, to) {
    const near = SNAP / this.#player.view.camera.scale;
    /** @param {'x' | 'y'} axis */
    const snap = (axis) => (Math.abs(to[axis] - from[axis]) < near ? from[axis] : to[axis]);
    return { x: snap('x'), y: snap('y') };
  }

  /** Gives a body the velocity whose arrow ends at `tip`, in round numbers. @type {(body: Body, tip: Vec2) => void} */
  #aim(body, tip) {
    const from = body.centerOfMass;
    const to = this.#snapped(from, tip);
    const step = roundStep(1 / this.#player.view.camera.scale / ARROW_SECONDS);
    /** @param {number} way */
    const speed = (way) => Math.round(way / ARROW_SECONDS / step) * step;
    this.#change(body, { velocity: { x: speed(to.x - from.x), y: speed(to.y - from.y) } });
  }

  /** @type {(poser: Poser, target: Vec2) => void} */
  #pose(poser, target) {
    for (const { body, ...pose } of poser.reach(target)) this.#change(body, pose);
  }

  /** What is changed at the start is where a reset goes back to. @type {(body: Body, values: Partial<Body>) => void} */
  #change(body, values) {
    const apply = () => body.removed || Object.assign(body, values);
    apply();
    if (this.#player.timeline.position > 0) return;
    this.#player.remember(`${body.index} ${Object.keys(values)}`, { isEdit: true, apply });
  }
}
