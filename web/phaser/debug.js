// The debug layer: a View draws the world, and its picture lies over the scene as an image.
import { View } from '../canvas/view.js';

/** @import Phaser from 'phaser' */
/** @import { World } from '../api.js' */

/** In screen pixels. The camera moves after the picture is drawn, so the picture reaches further. */
const MARGIN = 64;
const OPACITY = 0.7;

export class DebugLayer {
  #systems;
  #canvas = new OffscreenCanvas(1, 1);
  #view;
  #texture;
  #image;

  /**
   * @param {Phaser.Scenes.Systems} systems
   * @param {World} world
   */
  constructor(systems, world) {
    this.#systems = systems;
    this.#view = new View(world, this.#canvas, { theme: 'light' });
    const key = `carom-debug-${systems.settings.key}`;
    this.#texture = /** @type {Phaser.Textures.CanvasTexture} */ (
      systems.textures.createCanvas(key, 1, 1)
    );
    this.#image = systems.add.image(0, 0, key).setAlpha(OPACITY).setDepth(Number.MAX_SAFE_INTEGER);
  }

  /** Whether the game has taken its image away, as by clearing the display list. */
  get lost() {
    return !this.#systems.displayList.exists(this.#image);
  }

  /** @param {number} blend */
  draw(blend) {
    const camera = this.#systems.cameras.main;
    const width = Math.ceil(camera.width) + 2 * MARGIN;
    const height = Math.ceil(camera.height) + 2 * MARGIN;
    if (width !== this.#canvas.width || height !== this.#canvas.height) {
      Object.assign(this.#canvas, { width, height });
      this.#texture.setSize(width, height);
      this.#image.setTexture(this.#texture.key);
    }
    const center = { x: camera.scrollX + camera.width / 2, y: camera.scrollY + camera.height / 2 };
    const scale = Math.min(camera.zoomX, camera.zoomY);
    this.#view.camera = { center, scale };
    this.#view.draw(blend);
    this.#texture.context.clearRect(0, 0, width, height);
    this.#texture.context.drawImage(this.#canvas, 0, 0);
    this.#texture.refresh();
    this.#image.setPosition(center.x, center.y).setScale(1 / scale);
  }

  dispose() {
    this.#view.dispose();
    this.#image.destroy();
    this.#texture.destroy();
  }
}
