import { boolean, number, object as plainObject, wrongKind } from '../core/checks.js';
import { World } from '../index.js';
import { DebugLayer } from './debug.js';
import { LayerBody } from './layer.js';
import { uncroppedPartOf } from './local-box.js';
import { boxOf, boxShape, place, placed, worldAngleOf } from './placing.js';

/** @import Phaser from 'phaser' */
/** @import { Body, BodyOptions, Character, CharacterOptions, Surface, WorldOptions } from '../api.js' */
/** @import { Box } from './local-box.js' */
/** @import { Placed } from './placing.js' */

const IN_PIXELS = { unitsPerMeter: 50, yDown: true };

/**
 * A world in pixels for each scene. In the game's config:
 * `plugins: { scene: [{ key: 'carom', plugin: CaromPlugin, mapping: 'carom' }] }`.
 */
export class CaromPlugin {
  #systems;
  /** @type {World | null} Made on first use, so that a menu pays nothing. */
  #world = null;
  /** @type {Map<Phaser.GameObjects.GameObject, { body: Body, turns: boolean, part: Box }>} */
  #followers = new Map();
  /** @type {Map<Phaser.GameObjects.GameObject, LayerBody[]>} */
  #layers = new Map();
  /** @type {WeakMap<Body, Phaser.GameObjects.GameObject>} */
  #objects = new WeakMap();
  /** @type {Float32Array | undefined} */
  #poses;
  #timeScale = 1;
  #debug = false;
  /** @type {DebugLayer | null} */
  #debugLayer = null;

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    this.#systems = scene.sys;
    const { events } = scene.sys;
    events.on('start', () => {
      this.#free();
      this.#world = null;
    });
    // After the scene's update(), so that what it does with the input shows in the same frame.
    events.on('postupdate', (/** @type {number} */ _, /** @type {number} */ delta) =>
      this.#update(delta),
    );
    events.on('shutdown', () => this.#free());
    events.on('destroy', () => this.#free());
  }

  /** Phaser calls this on every scene plug-in. The constructor has done all that is needed. */
  boot() {}

  /**
   * The scene's world, with y down and 50 pixels to the metre. A restart makes a new one.
   * @returns {World}
   */
  get world() {
    return this.#world ?? this.configure({});
  }

  /** Whether to draw the shapes and joints over the scene. */
  get debug() {
    return this.#debug;
  }
  set debug(value) {
    this.#debug = boolean(value, 'debug');
    // A paused scene is still drawn, but not updated.
    if (this.#systems.isPaused() || !value) this.#drawDebug(1);
  }

  /** World seconds for each of the scene's. 0 stops the world, and leaves the scene running. */
  get timeScale() {
    return this.#timeScale;
  }
  set timeScale(value) {
    this.#timeScale = number(value, 'timeScale', 0, 1000);
  }

  /**
   * Makes the scene's world with these options. Call it before anything else uses the world.
   * @param {Omit<WorldOptions, 'yDown'>} options
   * @returns {World}
   */
  configure(options) {
    if (this.#world) throw new Error('configure() must come before any other use of the world');
    const given = Object.entries(plainObject(options, 'options')).filter(
      ([, value]) => value !== undefined,
    );
    if (given.some(([key]) => key === 'yDown'))
      throw new TypeError('yDown is always true in Phaser');
    this.#world = new World({ ...IN_PIXELS, ...Object.fromEntries(given) });
    return this.#world;
  }

  /**
   * Adds a body at the object's centre. The object follows it, whatever its origin and scale, and
   * destroying the object removes it.
   * @param {Phaser.GameObjects.GameObject} object
   * @param {BodyOptions} [options] The shape is the object's box unless given.
   * @returns {Body}
   */
  add(object, options = {}) {
    const follower = this.#unattached(object);
    plainObject(options, 'options');
    const angle = number(options.angle ?? worldAngleOf(follower), 'angle');
    const { position, ...size } = boxOf(follower, uncroppedPartOf(follower), angle);
    if (!options.shape && !(size.width && size.height)) {
      throw new RangeError(
        `This ${object.type} has no size, so give a shape or call its setSize()`,
      );
    }
    const body = this.world.addBody({
      ...options,
      position: options.position ?? position,
      angle,
      shape: options.shape ?? boxShape(size),
    });
    this.#follow(follower, body, true);
    return body;
  }

  /**
   * As `add`, for a character. The object's rotation stays yours.
   * @param {Phaser.GameObjects.GameObject} object
   * @param {Partial<CharacterOptions>} [options] Its size is the object's unless given.
   * @returns {Character}
   */
  addCharacter(object, options = {}) {
    const follower = this.#unattached(object);
    plainObject(options, 'options');
    const { position, width, height } = boxOf(
      follower,
      uncroppedPartOf(follower),
      worldAngleOf(follower),
    );
    const character = this.world.addCharacter({
      ...options,
      position: options.position ?? position,
      width: options.width ?? width,
      height: options.height ?? height,
    });
    this.#follow(follower, character.body, false);
    return character;
  }

  /**
   * Adds one static body for the layer's colliding tiles, with their collision shapes. It follows
   * the methods that change the layer's tiles, and destroying the layer removes it.
   * @param {Phaser.Tilemaps.TilemapLayer} layer
   * @param {Surface} [surface]
   * @returns {Body}
   */
  addLayer(layer, surface = {}) {
    if (!Array.isArray(layer?.layer?.data)) throw wrongKind('layer', 'a TilemapLayer', layer);
    const added = new LayerBody(this.world, layer, plainObject(surface, 'surface'));
    if (!this.#layers.has(layer)) layer.once('destroy', () => this.#removeLayer(layer));
    const earlier = this.#layers.get(layer) ?? [];
    for (const { body, stop } of earlier) if (body.removed) stop();
    this.#layers.set(layer, [...earlier.filter(({ body }) => !body.removed), added]);
    this.#objects.set(added.body, layer);
    return added.body;
  }

  /**
   * Reads all of a layer's tiles again. Call it after you set a tile's own members, such as `index`,
   * `flipX` or `properties`, or restore a snapshot from before the layer changed.
   * @param {Phaser.Tilemaps.TilemapLayer} layer
   */
  updateLayer(layer) {
    const bodies = this.#layers.get(layer);
    if (!bodies) throw wrongKind('layer', 'a layer that addLayer() was given', layer);
    for (const body of bodies) body.update();
  }

  /**
   * As `add`, for a body that is already in the scene's world, such as one from a Tiled map.
   * @param {Phaser.GameObjects.GameObject} object
   * @param {Body} body
   */
  attach(object, body) {
    const follower = this.#unattached(object);
    if (!this.world.bodies.includes(body))
      throw wrongKind('body', "a body of this scene's world", body);
    this.#follow(
      follower,
      body,
      !this.world.characters.some((character) => character.body === body),
    );
  }

  /**
   * The body that an object follows.
   * @param {Phaser.GameObjects.GameObject} object
   * @returns {Body | undefined}
   */
  bodyOf(object) {
    return this.#followers.get(object)?.body;
  }

  /**
   * The object or the layer that a body belongs to.
   * @param {Body} body
   * @returns {Phaser.GameObjects.GameObject | undefined}
   */
  objectOf(body) {
    return this.#objects.get(body);
  }

  /** @param {Phaser.GameObjects.GameObject} object */
  #unattached(object) {
    if (this.bodyOf(object)?.removed === false)
      throw new Error(`This ${object.type} has a body already`);
    return placed(object, 'object');
  }

  /**
   * @param {Placed} object
   * @param {Body} body
   * @param {boolean} turns
   */
  #follow(object, body, turns) {
    if (!this.#followers.has(object)) {
      object.once('destroy', () => {
        this.bodyOf(object)?.remove();
        this.#followers.delete(object);
      });
    }
    const part = uncroppedPartOf(object);
    this.#followers.set(object, { body, turns, part });
    this.#objects.set(body, object);
    place(object, part, body.x, body.y, turns ? body.angle : null);
  }

  /** @param {Phaser.GameObjects.GameObject} layer */
  #removeLayer(layer) {
    for (const { body, stop } of this.#layers.get(layer) ?? []) {
      stop();
      body.remove();
    }
    this.#layers.delete(layer);
  }

  /** @param {number} delta In milliseconds. */
  #update(delta) {
    const world = this.#world;
    if (!world || world.disposed) return;
    const blend = world.advance((this.#timeScale * delta) / 1000);
    // A listener may have stopped the scene.
    if (world.disposed) return;
    const poses = world.readPoses(this.#poses, blend);
    this.#poses = poses;
    this.#followers.forEach(({ body, turns, part }, object) => {
      // It keeps its object, as restoring a snapshot may bring it back.
      if (body.removed) return;
      const at = 3 * body.index;
      place(
        /** @type {Placed} */ (object),
        part,
        poses[at],
        poses[at + 1],
        turns ? poses[at + 2] : null,
      );
    });
    this.#drawDebug(blend);
  }

  /** @param {number} blend */
  #drawDebug(blend) {
    const world = this.#debug && this.#world?.disposed === false ? this.#world : null;
    if (!world || this.#debugLayer?.lost) {
      this.#debugLayer?.dispose();
      this.#debugLayer = null;
    }
    if (!world) return;
    this.#debugLayer ??= new DebugLayer(this.#systems, world);
    this.#debugLayer.draw(blend);
  }

  #free() {
    this.#followers.clear();
    this.#world?.dispose();
    for (const layer of this.#layers.keys()) this.#removeLayer(layer);
    this.#drawDebug(1);
    this.#timeScale = 1;
  }
}
