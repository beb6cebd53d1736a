// Each kind of joint, as a mechanical drawing would show it.

import { wireOf } from '../curves.js';
import { silhouetteOf } from '../figure.js';
import { across, along, span } from '../pen.js';

/**
 * @import { Body, Joint, Vec2 } from '../../api.js'
 * @import { Frame } from '../frame.js'
 * @import { Pen } from '../pen.js'
 * @typedef {object} Sketch One joint on the screen.
 * @property {Frame} frame
 * @property {Pen} pen
 * @property {Joint} joint
 * @property {Vec2} a
 * @property {Vec2} b
 * @property {number} size The radius of its marks, which shrink with small bodies.
 */

// Sizes in CSS pixels.
const MIN_MARK = 1.25;
const MAX_MARK = 4.5;
const MIN_ARM = 2;
const COILS = 8;
const TEETH = 8;
/** A rope, a rail or a wire may cross the picture from anchors far outside it. */
const FAR_REACHING = new Set(['pulley', 'prismatic', 'path']);

/** @type {WeakMap<Joint, { a: Vec2, b: Vec2 }>} In their bodies' frames, to blend with them. */
const anchors = new WeakMap();

/** @param {Joint} joint */
function anchorsOf(joint) {
  let local = anchors.get(joint);
  if (!local) {
    const { a, b, anchorA, anchorB } = joint;
    local = { a: a.toLocal(anchorA), b: b ? b.toLocal(anchorB) : anchorB };
    anchors.set(joint, local);
  }
  return local;
}

/** @type {(frame: Frame, body: Body) => Vec2} */
function middleOf(frame, body) {
  const { centerX, centerY } = silhouetteOf(body, frame.world.yDown);
  return frame.locate(body, centerX, centerY);
}

/** @type {(frame: Frame, body: Body | null) => number} */
const reachOf = (frame, body) =>
  (body && silhouetteOf(body, frame.world.yDown).reach * frame.lens.scale) || Infinity;

/**
 * A moving body has an arm to an anchor that lies outside it, as a pendulum's does.
 * @type {(frame: Frame, body: Body | null, local: Vec2) => boolean}
 */
function hasArm(frame, body, { x, y }) {
  if (!body) return false;
  const { box } = silhouetteOf(body, frame.world.yDown);
  const gap = Math.max(box.minX - x, x - box.maxX, box.minY - y, y - box.maxY);
  return gap * frame.lens.scale > MIN_ARM && body.type !== 'static';
}

/** @param {Sketch} sketch */
function drawArms({ frame, pen, joint, a, b }) {
  const local = anchorsOf(joint);
  if (hasArm(frame, joint.a, local.a)) pen.line(middleOf(frame, joint.a), a);
  if (joint.b && hasArm(frame, joint.b, local.b)) pen.line(middleOf(frame, joint.b), b);
}

/**
 * A net has thousands of pins, which would hide its small bodies.
 * @type {(frame: Frame, joint: Joint) => boolean}
 */
function isTooSmall(frame, joint) {
  const { type, a, b } = joint;
  if (!b || (type !== 'revolute' && type !== 'weld')) return false;
  const { yDown } = frame.world;
  const reach = Math.max(silhouetteOf(a, yDown).reach, silhouetteOf(b, yDown).reach);
  if (reach * frame.lens.scale > 4 * MIN_MARK) return false;
  const local = anchorsOf(joint);
  return !hasArm(frame, a, local.a) && !hasArm(frame, b, local.b);
}

/** @type {(pen: Pen, at: Vec2, direction: Vec2, length: number, width: number) => void} */
function drawBlock(pen, at, direction, length, width) {
  const side = across(direction);
  const [back, front] = [along(at, direction, -length), along(at, direction, length)];
  pen.plate(
    along(back, side, width),
    along(front, side, width),
    along(front, side, -width),
    along(back, side, -width),
  );
}

/** @param {Sketch} sketch */
function drawSpring({ pen, a, b, size }) {
  const line = span(a, b);
  const lead = Math.min(line.length / 6, 4 * size);
  const pitch = (line.length - 2 * lead) / (2 * COILS);
  const zigzag = Array.from({ length: 2 * COILS }, (_, turn) =>
    along(
      along(a, line, lead + (turn + 0.5) * pitch),
      across(line),
      (turn % 2 ? 1.4 : -1.4) * size,
    ),
  );
  pen.line(a, along(a, line, lead), ...zigzag, along(b, line, -lead), b);
}

/** A parabola that is about as long as the rope. @type {(sketch: Sketch, length: number) => void} */
function drawRope({ frame, pen, a, b }, length) {
  const gap = span(a, b).length;
  const slack = Math.max(0, length * frame.lens.scale - gap);
  const sag = Math.sqrt((3 * gap * slack) / 8 + slack ** 2 / 4);
  pen.context.beginPath();
  pen.context.moveTo(a.x, a.y);
  pen.context.quadraticCurveTo((a.x + b.x) / 2, (a.y + b.y) / 2 + 2 * sag, b.x, b.y);
  pen.context.stroke();
}

/**
 * The track of a sliding joint, with a stop at each limit.
 * @param {Sketch} sketch
 * @returns {{ slider: Vec2, direction: Vec2 }}
 */
function drawRail({ frame, pen, joint, a, b, size }) {
  const { axis, limit } = joint;
  const { scale, flip } = frame.lens;
  const direction = span({ x: 0, y: 0 }, { x: axis?.x ?? 1, y: (axis?.y ?? 0) * flip });
  const [base, slider] = joint.b ? [a, b] : [b, a];
  const travel = (slider.x - base.x) * direction.x + (slider.y - base.y) * direction.y;
  const open = [Math.min(0, travel) - 6 * size, Math.max(0, travel) + 6 * size];
  const stops = limit ? [limit.min * scale, limit.max * scale] : [-Infinity, Infinity];
  const [from, to] = stops.map((stop, end) => {
    if (!Number.isFinite(stop)) return along(base, direction, open[end]);
    const at = along(base, direction, stop);
    pen.line(along(at, across(direction), size), along(at, across(direction), -size));
    return at;
  });
  pen.line(from, to);
  return { slider, direction };
}

/** @type {(sketch: Sketch, body: Body, at: Vec2) => void} */
function drawCog({ frame, pen, size }, body, at) {
  const angle = frame.poses[3 * body.index + 2] * frame.lens.flip;
  const rim = Array.from({ length: 4 * TEETH }, (_, corner) => {
    const turn = angle + (corner * Math.PI) / (2 * TEETH);
    return along(at, { x: Math.cos(turn), y: Math.sin(turn) }, size * (corner % 4 < 2 ? 2.6 : 1.9));
  });
  pen.plate(...rim);
  pen.dot(at, size / 2);
}

/** @type {Record<Joint['type'], (sketch: Sketch) => void>} */
const SKETCHES = {
  revolute(sketch) {
    const { pen, joint, a, b, size } = sketch;
    drawArms(sketch);
    pen.ring(a, size);
    if (!joint.b) pen.dot(b, size / 2.5);
  },
  weld(sketch) {
    const { frame, pen, joint, a, size } = sketch;
    const angle = frame.poses[3 * joint.a.index + 2] * frame.lens.flip;
    drawArms(sketch);
    drawBlock(pen, a, { x: Math.cos(angle), y: Math.sin(angle) }, size, size);
  },
  prismatic(sketch) {
    const { slider, direction } = drawRail(sketch);
    drawBlock(sketch.pen, slider, direction, 1.8 * sketch.size, sketch.size);
  },
  wheel(sketch) {
    sketch.pen.ring(drawRail(sketch).slider, sketch.size);
  },
  distance(sketch) {
    const { pen, joint, a, b, size } = sketch;
    const { spring, limit } = joint;
    if (spring) drawSpring(sketch);
    else if (limit && Number.isFinite(limit.max) && !joint.motor) drawRope(sketch, limit.max);
    else pen.line(a, b);
    pen.ring(a, size * 0.75);
    pen.ring(b, size * 0.75);
  },
  target({ pen, a, b }) {
    pen.dashes(a, b);
    pen.ring(b, MAX_MARK);
    pen.dot(a, MAX_MARK * 0.6);
  },
  pulley({ frame, pen, joint, a, b, size }) {
    const wheels = [joint.groundA, joint.groundB].flatMap((at) =>
      at ? frame.lens.toScreen(at) : [],
    );
    pen.line(a, ...wheels, b);
    for (const wheel of wheels) {
      pen.ring(wheel, 1.8 * size);
      pen.dot(wheel, size / 2);
    }
    pen.ring(a, size * 0.75);
    pen.ring(b, size * 0.75);
  },
  path({ frame, pen, joint, a, size }) {
    pen.curve(wireOf(joint).map((point) => frame.lens.toScreen(point)));
    pen.ring(a, size * 0.75);
  },
  motor({ pen, joint, a, b, size }) {
    if (joint.b) pen.dashes(a, b);
    const hub = joint.b ? b : a;
    drawBlock(pen, hub, { x: Math.SQRT1_2, y: Math.SQRT1_2 }, size, size);
    pen.dot(hub, size / 2.5);
  },
  gear(sketch) {
    const { frame, pen, joint } = sketch;
    const bodies = joint.b ? [joint.a, joint.b] : [joint.a];
    const hubs = bodies.map((body) => middleOf(frame, body));
    pen.dashes(hubs[0], hubs[hubs.length - 1]);
    for (const [place, body] of bodies.entries()) {
      // A rack or a hanging mass does not turn.
      if (joint.joints && joint.joints[place].type !== 'revolute')
        pen.dot(hubs[place], sketch.size / 2);
      else drawCog(sketch, body, hubs[place]);
    }
  },
};

/** @type {(frame: Frame, pen: Pen, joints: readonly Joint[]) => void} */
export function drawJoints(frame, pen, joints) {
  for (const joint of joints) {
    if (isTooSmall(frame, joint)) continue;
    const local = anchorsOf(joint);
    const a = frame.locate(joint.a, local.a.x, local.a.y);
    const b = joint.b
      ? frame.locate(joint.b, local.b.x, local.b.y)
      : frame.lens.toScreen(joint.type === 'target' ? (joint.target ?? local.b) : local.b);
    const staysNear = !FAR_REACHING.has(joint.type);
    if (staysNear && !frame.sees(a, b, Math.max(frame.lens.width, frame.lens.height))) continue;
    const reach = Math.min(reachOf(frame, joint.a), reachOf(frame, joint.b));
    const size = Math.max(MIN_MARK, Math.min(MAX_MARK, reach / 4));
    pen.use(frame.theme.joint, Math.min(1.5, size / 2));
    SKETCHES[joint.type]({ frame, pen, joint, a, b, size });
  }
}
