// The bodies themselves. This runs for thousands a frame, so it allocates nothing: it counts
// through arrays, and passes no fractions between its functions, as V8 would box them.

import { silhouetteOf } from '../figure.js';
import { LABEL_FONT } from '../pen.js';
import { Joined } from '../seams.js';

/**
 * @import { Body, ImageBox } from '../../api.js'
 * @import { Figure, Silhouette } from '../figure.js'
 * @import { Frame } from '../frame.js'
 * @import { Images } from '../images.js'
 * @import { Pen } from '../pen.js'
 * @import { SoftLayer } from './soft-bodies.js'
 * @import { Paint, Theme } from '../theme.js'
 * @import { TileMap } from '../tile-map.js'
 */

// Sizes in CSS pixels.
const OUTLINE = 1.5;
const CROWDED_OUTLINE = 1;
const CHAIN = 2.5;
const DASH = 5;
const CULL_MARGIN = 4;
const LABEL_MARGIN = 200;
/** A body that reaches less far than these gets no outline, no spoke, or its label above it. */
const OUTLINED_REACH = 4;
const SPOKED_REACH = 9;
const LABELLED_REACH = 16;

/** Among more bodies than this, full outlines would drown the colours. */
const CROWD = 500;
const DISABLED_ALPHA = 0.25;
/** @type {number[]} */
const SOLID = [];

/** @type {(theme: Theme, body: Body) => Paint} */
export const hueOf = ({ dynamic }, body) => dynamic[body.index % dynamic.length];

export class BodyLayer {
  #frame;
  #images;
  #softs;
  /** The body being drawn: where its origin is on the screen, how it is turned, and its reach. */
  #pose = { x: 0.5, y: 0.5, cos: 0.5, sin: 0.5, reach: 0.5 };
  #dash = [DASH];
  #lineWidth = OUTLINE;
  #showSleep = false;
  #labels = 0;

  /** @param {Frame} frame @param {Images} images @param {SoftLayer} softs */
  constructor(frame, images, softs) {
    this.#softs = softs;
    this.#frame = frame;
    this.#images = images;
  }

  /** Draws the bodies in sight, and lists them in the frame. @param {boolean} showSleep */
  draw(showSleep) {
    const frame = this.#frame;
    const { bodies, yDown } = frame.world;
    this.#showSleep = showSleep;
    this.#dash[0] = DASH / frame.lens.scale;
    this.#labels = 0;
    frame.visibleCount = 0;
    this.#lineWidth = (bodies.length > CROWD ? CROWDED_OUTLINE : OUTLINE) / frame.lens.scale;
    frame.context.lineWidth = this.#lineWidth;
    for (let place = 0; place < bodies.length; place++) {
      const body = bodies[place];
      if (body.style.hidden) continue;
      const silhouette = silhouetteOf(body, yDown);
      const isSoft = this.#softs.has(body);
      if (!(isSoft ? this.#drawSoftBody(body, silhouette) : this.#aim(body, silhouette))) continue;
      frame.visible[frame.visibleCount++] = body;
      if (body.style.label) this.#labels++;
      if (!isSoft) this.#drawBody(body, silhouette);
    }
    frame.useScreen();
  }

  /** @param {Pen} pen */
  placeLabels(pen) {
    if (this.#labels === 0) return;
    const frame = this.#frame;
    frame.context.font = LABEL_FONT;
    for (let place = 0; place < frame.visibleCount; place++) {
      const body = frame.visible[place];
      if (!body.style.label) continue;
      const { centerX, centerY, reach } = silhouetteOf(body, frame.world.yDown);
      const { x, y } = frame.locate(body, centerX, centerY);
      const size = reach * frame.lens.scale;
      const lift = size > 0 && size < LABELLED_REACH ? size + 8 : 0;
      pen.label(body.style.label, x, y - lift);
    }
  }

  /**
   * If the body is in sight, moves the context into its frame and returns true.
   * @type {(body: Body, silhouette: Silhouette) => boolean}
   */
  #aim(body, { centerX, centerY, reach }) {
    const { poses, lens, context, ratioX, ratioY } = this.#frame;
    const { scale, flip } = lens;
    const pose = this.#pose;
    const at = 3 * body.index;
    const x = (poses[at] - lens.centerX) * scale;
    const y = (poses[at + 1] - lens.centerY) * scale;
    const cos = Math.cos(poses[at + 2]) * scale;
    const sin = Math.sin(poses[at + 2]) * scale;
    const margin = reach * scale + (body.style.label ? LABEL_MARGIN : CULL_MARGIN);
    if (Math.abs(x + cos * centerX - sin * centerY) > lens.width / 2 + margin) return false;
    if (Math.abs(y + sin * centerX + cos * centerY) > lens.height / 2 + margin) return false;
    pose.x = x;
    pose.y = y;
    pose.cos = cos;
    pose.sin = sin;
    pose.reach = reach * scale;
    const down = ratioY * flip;
    const left = (lens.width / 2 + x) * ratioX;
    const top = (lens.height / 2 + y * flip) * ratioY;
    context.setTransform(cos * ratioX, sin * down, -sin * ratioX, cos * down, left, top);
    return true;
  }

  /** @type {(body: Body, silhouette: Silhouette) => void} */
  #drawBody(body, silhouette) {
    const { context } = this.#frame;
    const { enabled, style, imageBox } = body;
    const image = style.image ? this.#images.get(style.image) : null;
    if (!enabled) context.globalAlpha = DISABLED_ALPHA;
    if (!image) this.#drawFigures(silhouette.drawn, this.#paintOf(body), body);
    else if (imageBox) this.#drawClippedImage(image, imageBox, silhouette);
    else this.#drawImage(image, silhouette);
    if (!enabled) context.globalAlpha = 1;
  }

  /** @type {(figures: readonly (Figure | Joined)[], paint: Paint, body: Body) => void} */
  #drawFigures(figures, paint, body) {
    for (let place = 0; place < figures.length; place++) {
      const figure = figures[place];
      if (figure instanceof Joined && !figure.isAlike)
        this.#drawFigures(figure.members, paint, body);
      else this.#drawFigure(figure, paint, body);
    }
  }

  /** Returns whether it is in sight. @type {(body: Body, silhouette: Silhouette) => boolean} */
  #drawSoftBody(body, { box }) {
    const { context, theme } = this.#frame;
    const image = body.style.image ? this.#images.get(body.style.image) : null;
    const paint = this.#paintOf(body);
    context.globalAlpha = body.enabled ? 1 : DISABLED_ALPHA;
    const drawn = this.#softs.draw(body, paint, paint !== theme.asleep, image, box);
    context.globalAlpha = 1;
    return drawn;
  }

  /** @param {Body} body */
  #paintOf(body) {
    const { theme } = this.#frame;
    const { type } = body;
    if (type === 'static') return theme.static;
    if (this.#showSleep && !body.awake) return theme.asleep;
    return type === 'dynamic' ? hueOf(theme, body) : theme.kinematic;
  }

  /** @type {(image: CanvasImageSource, silhouette: Silhouette) => void} */
  #drawImage(image, { box }) {
    const { context, lens } = this.#frame;
    const top = lens.flip > 0 ? box.minY : -box.maxY;
    context.scale(1, lens.flip);
    context.drawImage(image, box.minX, top, box.maxX - box.minX, box.maxY - box.minY);
  }

  /** @type {(image: CanvasImageSource, box: ImageBox, silhouette: Silhouette) => void} */
  #drawClippedImage(image, box, { area, drawn }) {
    this.#fillWithImage(area, image, box);
    for (let place = 0; place < drawn.length; place++) {
      const { tiles } = drawn[place];
      if (!tiles) continue;
      this.#cover(tiles);
      this.#fillWithImage(tiles.area, image, box);
    }
  }

  /** @type {(area: Path2D, image: CanvasImageSource, box: ImageBox) => void} */
  #fillWithImage(area, image, { x, y, width, height }) {
    const { context, lens } = this.#frame;
    context.save();
    context.clip(area);
    context.scale(1, lens.flip);
    context.drawImage(image, x, lens.flip > 0 ? y : -y - height, width, height);
    context.restore();
  }

  /** @type {(figure: Figure | Joined, bodyPaint: Paint, body: Body) => void} */
  #drawFigure(figure, bodyPaint, body) {
    const { context, theme } = this.#frame;
    const { sensor, kick, breakImpulse } = figure.shape;
    let paint = bodyPaint;
    if (sensor) paint = theme.sensor;
    else if (paint !== theme.asleep && kick) paint = theme.bumper;
    else if (paint !== theme.asleep && breakImpulse !== null) paint = theme.glass;
    const styled = paint !== theme.asleep;
    const fill = styled ? body.style.fill : undefined;
    const stroke = styled ? body.style.stroke : undefined;
    if (figure.tiles) this.#cover(figure.tiles);
    if (figure.solid) {
      // The canvas ignores a colour that it cannot read, so the default goes first.
      context.fillStyle = paint.fill;
      if (fill) context.fillStyle = fill === 'none' ? 'transparent' : fill;
      if (figure.tiles) context.fill(figure.tiles.area, 'evenodd');
      else context.fill(figure.path);
      if (!stroke && (fill ? fill !== 'none' : this.#pose.reach < OUTLINED_REACH)) return;
    }
    if (stroke === 'none') return;
    context.strokeStyle = paint.stroke;
    if (stroke || fill) context.strokeStyle = stroke || fill || '';
    this.#outline(figure, sensor);
    const turns = bodyPaint !== theme.static && !sensor;
    if (figure.spoke && turns && this.#pose.reach >= SPOKED_REACH) context.stroke(figure.spoke);
  }

  /** @type {(figure: Figure | Joined, dashed: boolean) => void} */
  #outline(figure, dashed) {
    const { context, lens } = this.#frame;
    if (dashed) context.setLineDash(this.#dash);
    if (!figure.solid) context.lineWidth = CHAIN / lens.scale;
    context.stroke(figure instanceof Joined ? figure.edges : (figure.tiles?.edges ?? figure.path));
    if (!figure.solid) context.lineWidth = this.#lineWidth;
    if (dashed) context.setLineDash(SOLID);
  }

  /** Gives the map the middle of the canvas, in its body's frame. @param {TileMap} tiles */
  #cover(tiles) {
    const { x, y, cos, sin } = this.#pose;
    const { scale, width, height } = this.#frame.lens;
    const radius = (Math.hypot(width, height) / 2 + CULL_MARGIN) / scale;
    tiles.cover(-(cos * x + sin * y) / scale ** 2, (sin * x - cos * y) / scale ** 2, radius);
  }
}
