import { number, string } from '../../core/checks.js';
import { MAX_COORDINATE } from '../../generated/layout.js';
import { svgpath } from '../../generated/libraries/index.js';
import { MAX_DRAWN_POINTS, pathOptions } from './options.js';
import { defaultTolerance, polygonsOf } from './polygons.js';

/** @import { ShapeOptions, Vec2 } from '../../api.js' */
/** @import { FillRule, TraceOptions } from './options.js' */

/** @typedef {Vec2[]} Curve A Bezier curve's control points, with both ends. A line has two. */

/** The part of the tolerance that is spent on cutting curves into lines. */
const FLATTENING_SHARE = 1 / 8;
const MOST_LINES_IN_CURVE = 256;
const VALUES_IN_ARC = 7;
const ARC_FLAGS = [3, 4];

/**
 * SVG lets a number have leading zeros, and the parser does not. They become spaces, so that its
 * errors still count characters rightly.
 * @param {string} pathData
 */
function withoutLeadingZeros(pathData) {
  const token = /([a-df-z])|([-+]?)(0+(?=\d))?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;
  let [text, copied, isArc, count] = ['', 0, false, 0];
  for (let found = token.exec(pathData); found; found = token.exec(pathData)) {
    const [, command, sign, zeros] = found;
    const place = count++ % VALUES_IN_ARC;
    if (command) [isArc, count] = [/a/i.test(command), 0];
    // An arc's two flags are one digit each, and may run on into the next number.
    else if (isArc && ARC_FLAGS.includes(place)) token.lastIndex = found.index + 1;
    else if (zeros) {
      text += pathData.slice(copied, found.index) + ' '.repeat(zeros.length) + sign;
      copied = found.index + sign.length + zeros.length;
    }
  }
  return text + pathData.slice(copied);
}

/**
 * @param {string} pathData
 * @returns {Curve[][]} The curves of each subpath.
 */
function readSubpaths(pathData) {
  const path = svgpath(withoutLeadingZeros(pathData));
  if (path.err) throw new SyntaxError(`pathData: ${path.err.replace(/^SvgPath: /, '')}`);
  /** @type {Curve[][]} */
  const subpaths = [];
  path
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _, x, y) => {
      const [command, ...values] = /** @type {[string, ...number[]]} */ (segment);
      // A command after Z begins another subpath, at the start of the last.
      if (/[MZ]/i.test(command)) return void subpaths.push([]);
      if (command === 'H') values.push(y);
      if (command === 'V') values.unshift(x);
      const all = [x, y, ...values].map((value) =>
        number(value, 'A coordinate of pathData', -MAX_COORDINATE, MAX_COORDINATE),
      );
      subpaths[subpaths.length - 1].push(
        Array.from({ length: all.length / 2 }, (_, i) => ({ x: all[2 * i], y: all[2 * i + 1] })),
      );
    });
  return subpaths.filter((curves) => curves.length);
}

/**
 * By de Casteljau's construction.
 * @type {(curve: Curve, t: number) => Vec2}
 */
function pointAt(curve, t) {
  if (curve.length === 1) return curve[0];
  const inner = curve.slice(1).map(({ x, y }, i) => ({
    x: (1 - t) * curve[i].x + t * x,
    y: (1 - t) * curve[i].y + t * y,
  }));
  return pointAt(inner, t);
}

/**
 * How many lines keep within `error` of a curve, by Wang's formula.
 * @type {(curve: Curve, error: number) => number}
 */
function linesFor(curve, error) {
  const degree = curve.length - 1;
  const bends = curve
    .slice(2)
    .map(({ x, y }, i) =>
      Math.hypot(x - 2 * curve[i + 1].x + curve[i].x, y - 2 * curve[i + 1].y + curve[i].y),
    );
  const lines = Math.sqrt((degree * (degree - 1) * Math.max(0, ...bends)) / (8 * error));
  return Math.min(Math.ceil(lines) || 1, MOST_LINES_IN_CURVE);
}

/**
 * The polygons that an SVG path fills.
 * @param {string} pathData The `d` attribute of a `<path>`.
 * @param {TraceOptions & { fillRule?: FillRule }} [options]
 * @returns {ShapeOptions[]} A body's `shape`. Empty if the path fills nothing.
 */
export function traceSVG(pathData, options = {}) {
  const given = pathOptions(options);
  const subpaths = readSubpaths(string(pathData, 'pathData'));
  const tolerance = given.tolerance ?? defaultTolerance(subpaths.flat(2));
  const error = FLATTENING_SHARE * tolerance;
  const count = subpaths.flat().reduce((sum, curve) => sum + linesFor(curve, error), 0);
  if (count > MAX_DRAWN_POINTS) {
    throw new RangeError(`pathData needs ${count} points, and the limit is ${MAX_DRAWN_POINTS}`);
  }
  const rings = subpaths.map((curves) => [
    curves[0][0],
    ...curves.flatMap((curve) => {
      const length = linesFor(curve, error);
      return Array.from({ length }, (_, i) => pointAt(curve, (i + 1) / length));
    }),
  ]);
  return polygonsOf(rings, { ...given, tolerance: tolerance - error });
}
