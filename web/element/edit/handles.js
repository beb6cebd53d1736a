// The marks over a paused picture by which a body's position and velocity are reached.

import { ARROW_SECONDS } from '../../canvas/layers/contacts.js';
import { MAX_ARROW } from '../../canvas/layers/readouts.js';
import { along, formatNumber, span } from '../../canvas/pen.js';
import { ZERO } from '../../core/units.js';
import { make, set } from '../dom.js';

/**
 * @import { View } from '../../canvas/index.js'
 * @import { Body } from '../../index.js'
 * @typedef {'position' | 'velocity'} Property
 * @typedef {{ body: Body, property: Property, element: HTMLElement }} Handle
 */

/** A short arrow's handle waits this many CSS pixels away, so that the body itself can be taken. */
const PARKED = 36;
/** A handle stays this far inside the picture, in CSS pixels. */
const INSET = 10;
const TITLES = { position: 'Position', velocity: 'Velocity' };

export class Handles {
  /** @type {Handle[]} */
  #handles = [];
  #layer;
  #view;

  /** @param {HTMLElement} layer @param {View} view */
  constructor(layer, view) {
    this.#layer = layer;
    this.#view = view;
  }

  /** @param {EventTarget | null} target */
  of(target) {
    return this.#handles.find(({ element }) => element === target);
  }

  /** @type {(bodies: readonly Body[], properties: readonly Property[]) => void} */
  show(bodies, properties) {
    const wanted = bodies.flatMap((body) => properties.map((property) => ({ body, property })));
    const same = this.#handles.every(
      ({ body, property }, place) =>
        wanted[place]?.body === body && wanted[place].property === property,
    );
    if (!same || wanted.length !== this.#handles.length) {
      this.#handles = wanted.map((handle) => ({
        ...handle,
        element: make('div', { class: `handle ${handle.property}`, role: 'slider', tabindex: '0' }),
      }));
      this.#layer.replaceChildren(...this.#handles.map(({ element }) => element));
    }
    for (const handle of this.#handles) this.#place(handle);
  }

  /** @param {Handle} handle */
  #place({ body, property, element }) {
    const { scale } = this.#view.camera;
    const value = body[property];
    const direction = span(ZERO, value);
    const arrow = Math.min(MAX_ARROW, direction.length * ARROW_SECONDS * scale);
    const distance = property === 'velocity' ? Math.max(PARKED, arrow) : 0;
    const { clientX, clientY } = this.#view.toClient(
      along(body.centerOfMass, direction, distance / scale),
    );
    const { left, top, width, height } = this.#layer.getBoundingClientRect();
    /** @param {number} share */
    const within = (share) => `clamp(${INSET}px, ${100 * share}%, 100% - ${INSET}px)`;
    Object.assign(element.style, {
      left: within((clientX - left) / width),
      top: within((clientY - top) / height),
    });
    element.classList.toggle('parked', arrow < PARKED);
    set(element, {
      'aria-label': `${TITLES[property]} of ${body.name ?? body.style.label ?? `body ${body.index + 1}`}`,
      'aria-valuenow': String(direction.length),
      'aria-valuetext': `x ${formatNumber(value.x)}, y ${formatNumber(value.y)}`,
    });
  }
}
