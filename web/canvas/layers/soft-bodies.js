// Soft bodies: a smooth outline, a picture that bends with the mesh, or the colours of their stress.

import { Extent } from '../figure.js';
import { formatNumber, SMALL_FONT } from '../pen.js';

/**
 * @import { Body, Pull, SoftBody } from '../../api.js'
 * @import { Frame } from '../frame.js'
 * @import { Pen } from '../pen.js'
 * @import { Paint } from '../theme.js'
 */

// Sizes in CSS pixels.
const CULL_MARGIN = 4;
/** Triangles overlap by this, or the background would show through their smoothed edges. */
const OVERLAP = 0.75;
const MARK = 4.5;
const LEGEND = { margin: 12, width: 96, height: 8 };

/** The smooth outline bulges beyond the triangles, by less than this share of their edges. */
const BULGE = 0.2;
/** From no stress to the most. */
const STRESS_COLORS = Array.from({ length: 32 }, (_, i) => `hsl(${230 - (230 * i) / 31} 80% 58%)`);
/** The scale follows the greatest stress up at once, and down by this share in each picture. */
const SCALE_DECAY = 0.01;
/** A strain below this is rounding. */
const LEAST_STRAIN = 1e-4;

/** What is kept of a soft body from picture to picture. */
class Mesh {
  /** @type {Float32Array | undefined} */
  stresses;
  /** @type {Float32Array | undefined} */
  #grown;

  /** @param {SoftBody} soft */
  constructor(soft) {
    this.soft = soft;
    /** @type {Float32Array} */
    this.nodes = soft.readNodes();
    // Copies, since the user's own renderer may write to them.
    this.rest = soft.restNodes.slice();
    this.triangles = soft.triangles.slice();
    this.loops = soft.loops.map((loop) => loop.slice());
  }

  /** The nodes at rest, with those on the outline moved out of it. @param {boolean} yDown */
  grown(yDown) {
    if (this.#grown) return this.#grown;
    const { rest } = this;
    const grown = rest.slice();
    const outwards = (yDown ? -BULGE : BULGE) / 2;
    for (const loop of this.loops) {
      loop.forEach((node, i) => {
        const before = 2 * loop[(i + loop.length - 1) % loop.length];
        const after = 2 * loop[(i + 1) % loop.length];
        grown[2 * node] += outwards * (rest[after + 1] - rest[before + 1]);
        grown[2 * node + 1] -= outwards * (rest[after] - rest[before]);
      });
    }
    this.#grown = grown;
    return grown;
  }
}

/** @type {WeakMap<SoftBody, Mesh>} */
const meshes = new WeakMap();

/** @param {SoftBody} soft */
function meshOf(soft) {
  const mesh = meshes.get(soft) ?? new Mesh(soft);
  meshes.set(soft, mesh);
  return mesh;
}

/**
 * Each side of an element is the parabola through its three nodes.
 * @type {(context: CanvasRenderingContext2D, mesh: Mesh) => void}
 */
function traceOutline(context, { loops, nodes }) {
  context.beginPath();
  for (const loop of loops) {
    context.moveTo(nodes[2 * loop[0]], nodes[2 * loop[0] + 1]);
    for (let i = 0; i < loop.length; i += 2) {
      const from = 2 * loop[i];
      const middle = 2 * loop[i + 1];
      const to = 2 * loop[(i + 2) % loop.length];
      context.quadraticCurveTo(
        2 * nodes[middle] - (nodes[from] + nodes[to]) / 2,
        2 * nodes[middle + 1] - (nodes[from + 1] + nodes[to + 1]) / 2,
        nodes[to],
        nodes[to + 1],
      );
    }
    context.closePath();
  }
}

/**
 * The affine map that takes a triangle from its place at rest to where it is.
 * @type {(context: CanvasRenderingContext2D, mesh: Mesh, first: number) => void}
 */
function enterTriangle(context, { triangles, rest, nodes }, first) {
  const a = 2 * triangles[first];
  const b = 2 * triangles[first + 1];
  const c = 2 * triangles[first + 2];
  const [ux, uy] = [rest[b] - rest[a], rest[b + 1] - rest[a + 1]];
  const [vx, vy] = [rest[c] - rest[a], rest[c + 1] - rest[a + 1]];
  const area = ux * vy - uy * vx;
  const [px, py] = [(nodes[b] - nodes[a]) / area, (nodes[b + 1] - nodes[a + 1]) / area];
  const [qx, qy] = [(nodes[c] - nodes[a]) / area, (nodes[c + 1] - nodes[a + 1]) / area];
  const [xx, xy] = [px * vy - qx * uy, py * vy - qy * uy];
  const [yx, yy] = [qx * ux - px * vx, qy * ux - py * vx];
  const x = nodes[a] - xx * rest[a] - yx * rest[a + 1];
  context.transform(xx, xy, yx, yy, x, nodes[a + 1] - xy * rest[a] - yy * rest[a + 1]);
}

export class SoftLayer {
  #frame;
  #extent = new Extent();
  /** @type {readonly SoftBody[]} */
  #known = [];
  /** @type {Map<Body, Mesh>} */
  #byBody = new Map();
  /** @type {WeakMap<CanvasImageSource, CanvasPattern | null>} */
  #patterns = new WeakMap();
  /** The stress that is drawn red, or 0 while stress is not shown. */
  #scale = 0;

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** Before each picture. @param {boolean} showStress */
  prepare(showStress) {
    const { softBodies } = this.#frame.world;
    if (softBodies !== this.#known) {
      this.#known = softBodies;
      this.#byBody = new Map(softBodies.map((soft) => [soft.body, meshOf(soft)]));
    }
    this.#scale *= showStress && softBodies.length ? 1 - SCALE_DECAY : 0;
    if (!showStress) return;
    for (const mesh of this.#byBody.values()) {
      mesh.stresses = mesh.soft.readStresses(mesh.stresses);
      this.#scale = Math.max(this.#scale, LEAST_STRAIN * mesh.soft.modulus, ...mesh.stresses);
    }
  }

  /** @param {Body} body */
  has(body) {
    return this.#known.length > 0 && this.#byBody.has(body);
  }

  /**
   * Draws it if it is in sight, and returns whether it is. `box` is what its picture fills at rest.
   * @type {(body: Body, paint: Paint, styled: boolean, image: CanvasImageSource | null,
   *   box: Extent) => boolean}
   */
  draw(body, paint, styled, image, box) {
    const frame = this.#frame;
    const { context } = frame;
    const mesh = /** @type {Mesh} */ (this.#byBody.get(body));
    mesh.nodes = mesh.soft.readNodes(mesh.nodes, frame.blend);
    if (!this.#isInSight(mesh)) return false;
    const { fill, stroke } = styled ? body.style : {};
    frame.useWorld();
    traceOutline(context, mesh);
    if (this.#scale > 0 || image) {
      this.#fillTriangles(mesh, this.#scale > 0 ? null : image, box);
      if (!this.#scale && !stroke) return true;
      traceOutline(context, mesh);
    } else {
      // The canvas ignores a colour that it cannot read, so the default goes first.
      context.fillStyle = paint.fill;
      if (fill) context.fillStyle = fill === 'none' ? 'transparent' : fill;
      context.fill();
      if (!stroke && fill && fill !== 'none') return true;
    }
    context.strokeStyle = this.#scale > 0 ? frame.theme.joint : paint.stroke;
    if (stroke) context.strokeStyle = stroke;
    if (stroke !== 'none') context.stroke();
    return true;
  }

  /** @type {(pen: Pen, pulls: readonly Pull[]) => void} */
  drawPulls(pen, pulls) {
    const { lens, theme } = this.#frame;
    for (const { point, target } of pulls) {
      const [held, hand] = [lens.toScreen(point), lens.toScreen(target)];
      pen.use(theme.joint);
      pen.dashes(held, hand);
      pen.ring(hand, MARK);
      pen.dot(held, 0.6 * MARK);
    }
  }

  /** Says what the colours of stress mean. @param {Pen} pen */
  drawLegend(pen) {
    if (!this.#scale) return;
    const { context, lens, theme } = this.#frame;
    const { margin, width, height } = LEGEND;
    const top = lens.height - margin - height;
    const step = width / STRESS_COLORS.length;
    STRESS_COLORS.forEach((color, i) => {
      context.fillStyle = color;
      context.fillRect(margin + i * step, top, step + OVERLAP, height);
    });
    context.font = SMALL_FONT;
    const text = `Stress, 0 to ${formatNumber(this.#scale)} N/m`;
    pen.text(text, margin + context.measureText(text).width / 2, top - height, theme.ink);
  }

  /** @param {Mesh} mesh */
  #isInSight({ nodes }) {
    const { lens } = this.#frame;
    const extent = this.#extent.clear();
    for (let i = 0; i < nodes.length; i += 2) extent.add(nodes[i], nodes[i + 1]);
    const low = lens.toScreen({ x: extent.minX, y: extent.minY });
    return this.#frame.sees(low, lens.toScreen({ x: extent.maxX, y: extent.maxY }), CULL_MARGIN);
  }

  /** The image as a paint for the body at rest. @type {(image: CanvasImageSource, box: Extent) => CanvasPattern | string} */
  #patternOf(image, { minX, minY, maxX, maxY }) {
    const { context, lens } = this.#frame;
    if (!this.#patterns.has(image))
      this.#patterns.set(image, context.createPattern(image, 'no-repeat'));
    const pattern = this.#patterns.get(image);
    const { width, height } = /** @type {ImageBitmap} */ (image);
    const down = (lens.flip * (maxY - minY)) / height;
    pattern?.setTransform({
      a: (maxX - minX) / width,
      d: down,
      e: minX,
      f: lens.flip > 0 ? minY : maxY,
    });
    return pattern ?? 'transparent';
  }

  /**
   * Fills the outline that has been traced, with the image or else by stress.
   * @type {(mesh: Mesh, image: CanvasImageSource | null, box: Extent) => void}
   */
  #fillTriangles(mesh, image, box) {
    const { context, lens, world } = this.#frame;
    const { triangles, stresses = [] } = mesh;
    const grown = mesh.grown(world.yDown);
    context.save();
    context.clip();
    context.lineWidth = (2 * OVERLAP) / lens.scale;
    if (image) context.fillStyle = context.strokeStyle = this.#patternOf(image, box);
    const base = context.getTransform();
    for (let first = 0; first < triangles.length; first += 3) {
      enterTriangle(context, mesh, first);
      context.beginPath();
      let stress = 0;
      for (let i = first; i < first + 3; i++) {
        context.lineTo(grown[2 * triangles[i]], grown[2 * triangles[i] + 1]);
        stress += stresses[triangles[i]] / 3;
      }
      context.closePath();
      if (!image) {
        const shade = Math.round((stress / this.#scale) * (STRESS_COLORS.length - 1));
        context.fillStyle = context.strokeStyle = STRESS_COLORS[shade];
      }
      context.fill();
      context.stroke();
      context.setTransform(base);
    }
    context.restore();
  }
}
