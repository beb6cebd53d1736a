// Draws one picture: the layers, in their order.

import { Images } from './images.js';
import { BodyLayer } from './layers/bodies.js';
import { drawContacts, drawImpulses, gatherMarks, Impacts } from './layers/contacts.js';
import { drawFields, drawFluids } from './layers/fields.js';
import { Forces } from './layers/forces.js';
import { drawGrid, drawGridNumbers } from './layers/grid.js';
import { drawJoints } from './layers/joints.js';
import { drawLiquids } from './layers/liquids.js';
import { drawBounds, drawStats, drawVelocities } from './layers/readouts.js';
import { SoftLayer } from './layers/soft-bodies.js';
import { Trails } from './layers/trails.js';
import { NOTE_FONT, Pen } from './pen.js';

/**
 * @import { Grips } from './grips.js'
 * @import { Frame } from './frame.js'
 * @import { Layer } from './options.js'
 */

export class Painter {
  #frame;
  #pen;
  #bodies;
  #softs;
  #background;
  #forces = new Forces();
  /** @type {readonly Layer[]} */
  #layers = [];
  /** @type {Impacts | null} */
  #impacts = null;
  /** @type {Trails | null} */
  #trails = null;

  /**
   * @param {Frame} frame
   * @param {{ background?: string, imageBase?: string }} options
   * @param {() => void} onImage Called when an image has loaded.
   */
  constructor(frame, { background, imageBase }, onImage) {
    this.#frame = frame;
    this.#background = background;
    this.#pen = new Pen(frame);
    this.#softs = new SoftLayer(frame);
    this.#bodies = new BodyLayer(frame, new Images(imageBase, onImage), this.#softs);
  }

  get layers() {
    return this.#layers;
  }

  /** Only the layers that are on listen to the world. */
  set layers(layers) {
    const { world } = this.#frame;
    this.#layers = layers;
    if (this.#shows('contacts') || this.#shows('impulses')) this.#impacts ??= new Impacts(world);
    else {
      this.#impacts?.dispose();
      this.#impacts = null;
    }
    if (this.#shows('trails')) this.#trails ??= new Trails(world);
    else {
      this.#trails?.dispose();
      this.#trails = null;
    }
  }

  /** @param {Grips} grips What the pointers hold, which shows whatever the layers. */
  paint(grips) {
    const frame = this.#frame;
    const { context } = frame;
    context.save();
    try {
      this.#clear();
      if (this.#shows('grid')) drawGrid(frame);
      drawFields(frame, this.#pen);
      this.#trails?.draw(frame);
      this.#softs.prepare(this.#shows('stress'));
      drawLiquids(frame);
      this.#bodies.draw(this.#shows('sleep'));
      drawFluids(frame);
      if (this.#shows('bounds')) drawBounds(frame, this.#pen);
      drawJoints(frame, this.#pen, this.#shows('joints') ? frame.world.joints : grips.joints);
      this.#softs.drawPulls(this.#pen, grips.pulls);
      this.#annotate();
    } finally {
      context.restore();
    }
  }

  /** Runs a user's drawing in world coordinates. @param {(context: CanvasRenderingContext2D) => void} draw */
  lend(draw) {
    const { context, lens, theme } = this.#frame;
    context.save();
    try {
      this.#frame.useWorld();
      this.#pen.use(theme.ink, 1.5 / lens.scale);
      context.beginPath();
      draw(context);
    } finally {
      context.restore();
    }
  }

  /** @param {Layer} layer */
  #shows(layer) {
    return this.#layers.includes(layer);
  }

  #clear() {
    const { context } = this.#frame;
    const { width, height } = context.canvas;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (this.#background) {
      context.fillStyle = this.#background;
      context.fillRect(0, 0, width, height);
    }
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.imageSmoothingQuality = 'high';
    this.#frame.useScreen();
  }

  #annotate() {
    const frame = this.#frame;
    const pen = this.#pen;
    if (this.#shows('grid')) drawGridNumbers(frame, pen);
    this.#bodies.placeLabels(pen);
    frame.context.font = NOTE_FONT;
    const marks = this.#impacts ? gatherMarks(frame, this.#impacts) : [];
    if (this.#shows('impulses')) drawImpulses(frame, pen, marks);
    if (this.#shows('contacts')) drawContacts(frame, pen, marks);
    if (this.#shows('forces')) this.#forces.draw(frame, pen);
    if (this.#shows('velocities')) drawVelocities(frame, pen);
    pen.writeNotes();
    this.#softs.drawLegend(pen);
    if (this.#shows('stats')) drawStats(frame);
  }
}
