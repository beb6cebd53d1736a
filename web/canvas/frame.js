// What the layers share while one picture is drawn. The same object serves for every picture.

/**
 * @import { Body, Vec2, World } from '../api.js'
 * @import { Lens } from './lens.js'
 * @import { Theme } from './theme.js'
 */

export class Frame {
  /** @type {Float32Array} Blended, at 3 * body.index. */
  poses = new Float32Array(0);
  /** What the poses were blended by. */
  blend = 1;
  /** Bitmap pixels for each CSS pixel. */
  ratioX = 1;
  ratioY = 1;
  /** @type {Body[]} The first `visibleCount` are in sight. It never shrinks, to make no garbage. */
  visible = [];
  visibleCount = 0;

  /** @param {World} world @param {CanvasRenderingContext2D} context @param {Lens} lens @param {Theme} theme */
  constructor(world, context, lens, theme) {
    this.world = world;
    this.context = context;
    this.lens = lens;
    this.theme = theme;
  }

  /** Draws in CSS pixels from here on. */
  useScreen() {
    this.context.setTransform(this.ratioX, 0, 0, this.ratioY, 0, 0);
  }

  /** Draws in world units from here on. */
  useWorld() {
    const { lens } = this;
    this.useScreen();
    this.context.translate(lens.screenX(0), lens.screenY(0));
    this.context.scale(lens.scale, lens.scale * lens.flip);
  }

  /**
   * Where a point in a body's frame is on the screen.
   * @type {(body: Body, x: number, y: number) => Vec2}
   */
  locate(body, x, y) {
    const { poses, lens } = this;
    const at = 3 * body.index;
    const cos = Math.cos(poses[at + 2]);
    const sin = Math.sin(poses[at + 2]);
    return {
      x: lens.screenX(poses[at] + cos * x - sin * y),
      y: lens.screenY(poses[at + 1] + sin * x + cos * y),
    };
  }

  /**
   * Whether anything within `margin` of the line between two screen points can be in sight.
   * @type {(from: Vec2, to: Vec2, margin: number) => boolean}
   */
  sees(from, to, margin) {
    return (
      Math.max(from.x, to.x) >= -margin &&
      Math.max(from.y, to.y) >= -margin &&
      Math.min(from.x, to.x) <= this.lens.width + margin &&
      Math.min(from.y, to.y) <= this.lens.height + margin
    );
  }
}
