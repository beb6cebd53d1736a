import { boolean, number, oneOf, wrongKind } from '../core/checks.js';
import { Extent } from './figure.js';
import { Gestures } from './gestures.js';
import { Loop } from './loop.js';
import * as rules from './options.js';
import { Stage } from './stage.js';

/**
 * @import { Body, Unsubscribe, Vec2, World } from '../api.js'
 * @import { Area, Camera, Layer, ViewOptions } from './options.js'
 */

/**
 * @typedef {object} ViewEvents
 * @property {CanvasRenderingContext2D} draw After each picture, for drawing of your own on top. The
 *   context is in world coordinates, with a thin line in the colour of the text.
 * @property {Body} grab A pointer took this body.
 * @property {Body} release A pointer let it go.
 */

const eventName = oneOf(/** @type {const} */ (['draw', 'grab', 'release']));

/** Draws a world on a canvas, runs it in real time, and lets a pointer drag its bodies. */
export class View {
  #world;
  #stage;
  #gestures;
  #loop;
  #timeScale = 1;
  #disposed = false;
  /** @type {Record<keyof ViewEvents, Set<{ listener: (event: any) => void }>>} */
  #listeners = { draw: new Set(), grab: new Set(), release: new Set() };

  /**
   * It draws nothing until start() or draw().
   * @param {World} world
   * @param {HTMLCanvasElement | OffscreenCanvas} canvas
   * @param {ViewOptions} [options]
   */
  constructor(world, canvas, options = {}) {
    rules.checkWorld(world);
    const checked = rules.checkOptions(options, world);
    const context = rules.contextOf(canvas);
    rules.checkBackground(checked.background, context);
    this.#world = world;
    this.#loop = new Loop(
      (seconds) => this.#tick(seconds),
      () => this.#redraw(),
    );
    this.#stage = new Stage(world, context, checked, () => this.#redraw());
    this.#gestures = new Gestures(world, this.#stage, {
      emit: (name, body) => this.#emit(name, (listener) => listener(body)),
      invalidate: () => this.#invalidate(),
    });
    if (checked.camera) this.camera = checked.camera;
    this.show = checked.show ?? ['joints'];
    this.drag = checked.drag ?? true;
    this.panZoom = checked.panZoom ?? false;
  }

  /**
   * The camera as it is now. Set it whole, or set its `center` or its `scale`.
   * @type {Camera}
   */
  get camera() {
    const { centerX, centerY, scale } = this.#live().measure();
    /** @type {Camera} */
    const values = { center: Object.freeze({ x: centerX, y: centerY }), scale };
    /** @type {(change: Partial<Camera>) => void} */
    const write = (change) => {
      this.camera = { ...this.camera, ...change };
      Object.assign(values, change);
    };
    return {
      get center() {
        return values.center;
      },
      set center(center) {
        write({ center });
      },
      get scale() {
        return values.scale;
      },
      set scale(scale) {
        write({ scale });
      },
    };
  }
  set camera(value) {
    const { center, scale } = rules.checkCamera(value, this.#world);
    this.#live().lens.place(center.x, center.y, scale);
    this.#invalidate();
  }

  /**
   * The body that the camera keeps in the middle. It becomes null when that body is removed.
   * @type {Body | null}
   */
  get follow() {
    return this.#stage.followed;
  }
  set follow(body) {
    rules.checkFollowed(body, this.#world);
    this.#live().followed = body;
    this.#invalidate();
  }

  /**
   * The layers that are drawn besides the bodies.
   * @type {readonly Layer[]}
   */
  get show() {
    return this.#stage.painter.layers;
  }
  set show(layers) {
    this.#live().painter.layers = rules.checkLayers(layers, this.#world);
    this.#invalidate();
  }

  /** World seconds for each real second while it runs: 0.25 is slow motion, and 0 stands still. */
  get timeScale() {
    return this.#timeScale;
  }
  set timeScale(value) {
    this.#timeScale = number(value, 'timeScale', 0, rules.MAX_TIME_SCALE);
  }

  /** Whether a pointer can drag dynamic bodies. */
  get drag() {
    return this.#gestures.drag;
  }
  set drag(value) {
    this.#live();
    this.#gestures.drag = boolean(value, 'drag');
  }

  /** Whether the wheel, a pinch and a drag on empty space move the camera, and not the page. */
  get panZoom() {
    return this.#gestures.panZoom;
  }
  set panZoom(value) {
    this.#live();
    this.#gestures.panZoom = boolean(value, 'panZoom');
  }

  /** True from start() to stop(). */
  get running() {
    return this.#loop.running;
  }

  /** Advances the world and draws it on every animation frame. */
  start() {
    this.#live();
    this.#loop.start();
    return this;
  }

  /** Stops advancing the world. The picture stays, and still follows the canvas and the camera. */
  stop() {
    this.#loop.stop();
    return this;
  }

  /**
   * Draws one picture, for a loop of your own.
   * @param {number} [blend] What `world.advance()` returned: 0 is the step before, and 1 is now.
   */
  draw(blend = 1) {
    const stage = this.#live();
    number(blend, 'blend', 0, 1);
    this.#gestures.update();
    this.#loop.cancelRedraw();
    if (!stage.paint(blend, this.#gestures.grips)) return;
    this.#emit('draw', (listener) => stage.painter.lend(listener));
  }

  /**
   * Fits the camera to an area, or to the bodies as they are now, and keeps that in sight when the
   * canvas is resized. It ends following.
   * @param {Area} [area]
   */
  fit(area) {
    const stage = this.#live();
    const corners = area === undefined ? [] : Object.values(rules.checkArea(area, this.#world));
    const extent = new Extent();
    for (const { x, y } of corners) extent.add(x, y);
    stage.followed = null;
    stage.lens.fit(extent.empty ? null : { extent, grounded: false });
    stage.measure();
    this.#invalidate();
  }

  /**
   * Listens to an event. `draw` is for drawing of your own on top, in world coordinates.
   * @template {keyof ViewEvents} K
   * @param {K} name
   * @param {(event: ViewEvents[K]) => void} listener
   * @returns {Unsubscribe}
   */
  on(name, listener) {
    this.#live();
    const subscriptions = this.#listeners[eventName(name, 'The event name')];
    if (typeof listener !== 'function') throw wrongKind('listener', 'a function', listener);
    const subscription = { listener };
    subscriptions.add(subscription);
    this.#invalidate();
    return () => void subscriptions.delete(subscription);
  }

  /**
   * The world point under a pointer. It takes a pointer event as it is. For an OffscreenCanvas,
   * give CSS pixels from its top left.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Vec2}
   */
  toWorld(event) {
    const stage = this.#live();
    rules.checkPlace(event);
    return stage.lens.toWorld(stage.toScreen(event));
  }

  /**
   * Where a world point is in the window: the reverse of toWorld().
   * @param {Vec2} point
   * @returns {{ clientX: number, clientY: number }}
   */
  toClient(point) {
    const stage = this.#live();
    const { x, y } = stage.measure().toScreen(rules.checkPoint(point, this.#world));
    return stage.surface.toClient(x, y);
  }

  /** Stops, lets go of any dragged body, and gives the canvas back as it was. The world lives on. */
  dispose() {
    if (this.#disposed) return;
    this.#disposed = true;
    this.#loop.stop();
    this.#loop.cancelRedraw();
    this.#gestures.dispose();
    this.#stage.dispose();
    for (const subscriptions of Object.values(this.#listeners)) subscriptions.clear();
  }

  #live() {
    if (this.#disposed) throw new Error('This view was disposed');
    return this.#stage;
  }

  get #usable() {
    return !this.#disposed && !this.#world.disposed;
  }

  /** @param {number} seconds */
  #tick(seconds) {
    const blend = this.#usable ? this.#world.advance(seconds * this.#timeScale) : 1;
    // A listener may have stopped the view, to show this very step, or disposed of either.
    if (this.#usable) this.draw(this.running ? blend : 1);
    else this.stop();
  }

  #redraw() {
    if (this.#usable && this.#stage.blend !== null) this.draw(this.#stage.blend);
  }

  #invalidate() {
    if (this.#stage.blend !== null) this.#loop.requestRedraw();
  }

  /**
   * If a listener throws, the others still run, and then this throws that error.
   * @type {(name: keyof ViewEvents, call: (listener: (event: any) => void) => void) => void}
   */
  #emit(name, call) {
    const subscriptions = this.#listeners[name];
    const errors = [];
    for (const subscription of [...subscriptions]) {
      try {
        if (subscriptions.has(subscription)) call(subscription.listener);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}
