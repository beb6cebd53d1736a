import { integer, options } from '../core/checks.js';
import { gridOf, hasShapes, hasWorld, isShape, lastSurfaceOf } from '../core/insides.js';
import { bits, point } from '../core/quantities.js';
import { addParts, anchoredOf, divide, keepShare } from './apply.js';
import { meetBlow } from './blow.js';
import { boundsAround } from './bounds.js';
import { intersect } from './clip.js';
import { centerOf, hasGivenMass, momentsOf } from './mass.js';
import { inMetres } from './outlines.js';
import { connectedSets, nearestPart, withRiders } from './parts.js';
import { piecesOf, piecesOfTile, whole } from './pieces.js';
import { contains } from './regions.js';
import { Subject } from './subject.js';
import { cellsOver } from './voronoi.js';

/** @import { Body, ImageBox, Shatter, Vec2 } from '../api.js' */
/** @import { Piece } from './pieces.js' */
/** @import { Moments } from './regions.js' */

/**
 * @typedef {object} FractureOptions
 * @property {Vec2} [at] In the world: where the shards are finest. Its centre, or the blow's point.
 * @property {number} [count] About how many shards, from 1 to 1,000. 12.
 * @property {number} [seed] A whole number. The same one gives the same shards. 0.
 */

const MOST_SHARDS = 1000;
const fractureOptions = options({ at: point, count: integer(1, MOST_SHARDS), seed: bits });

/** @type {WeakSet<Shatter>} */
const used = new WeakSet();

/**
 * The bodies that were removed here because their last shape had shattered. Another of their
 * shapes may have gone in the same step, and its event is still to come.
 * @type {WeakMap<Body, { subject: Subject, all: Moments, imageBox: ImageBox }>}
 */
const emptied = new WeakMap();

/**
 * @param {Subject} subject
 * @param {readonly Piece[]} solids
 * @param {FractureOptions} given
 */
function shardsOf(subject, solids, { at, count = 12, seed = 0 }) {
  if (!solids.length) return [];
  const blow = at
    ? subject.toLocal(inMetres(at, subject.units))
    : centerOf(momentsOf(solids.map(whole)));
  const regions = solids.map(({ region }) => region);
  return cellsOver(regions, { at: blow, count, seed }).flatMap((cell) =>
    connectedSets(
      solids.flatMap((piece) => intersect(piece.region, cell).map((region) => ({ piece, region }))),
    ),
  );
}

/** @type {(body: unknown, given: unknown) => Body[]} */
function fractureBody(body, given) {
  const subject = new Subject(body, 'what', 'a body or a shatter event');
  const checked = fractureOptions(given, '', subject.units);
  const pieces = subject.allPieces();
  const solids = pieces.filter(({ isSolid }) => isSolid);
  if (!solids.length) return [subject.body];
  const riders = pieces.filter(({ isSolid }) => !isSolid).map((piece) => [whole(piece)]);
  const parts = withRiders(shardsOf(subject, solids, checked), riders);
  const changed = boundsAround(pieces.map(({ region }) => region));
  return divide(subject, pieces, parts, { isTerrain: false, changed });
}

/**
 * The solids that have shattered. Their shards do not shatter in turn, or one that was trapped
 * would break again in every step.
 * @param {Shatter} event
 * @returns {Piece[]}
 */
function shatteredPieces({ shape, tile }) {
  const grid = gridOf(shape);
  const pieces =
    tile && grid
      ? piecesOfTile(shape, grid, tile)
      : piecesOf(shape, undefined, lastSurfaceOf(shape));
  return pieces
    .filter(({ isSolid }) => isSolid)
    .map((piece) => ({ ...piece, surface: { ...piece.surface, breakImpulse: null } }));
}

/** @type {(event: Shatter, given: unknown) => Body[]} */
function fractureShattered(event, given) {
  const { body } = event.shape;
  const earlier = body.removed && hasWorld(body) ? emptied.get(body) : undefined;
  const subject = earlier?.subject ?? new Subject(body, "The event's shape.body");
  const checked = fractureOptions(given, '', subject.units);
  if (used.has(event)) throw new Error('This shatter event has had its shards already');
  if (!event.tile && !event.shape.removed) {
    throw new Error("The event's shape is back on its body, since a snapshot was restored");
  }
  const gone = shatteredPieces(event);
  const parts = withRiders(shardsOf(subject, gone, { at: event.point, ...checked }), []);
  const rest = !earlier && hasGivenMass(subject) ? subject.allPieces().map(whole) : [];
  const all = earlier?.all ?? momentsOf([...rest, ...gone.map(whole)]);
  const imageBox = earlier?.imageBox ?? subject.imageBox(gone);
  const shards = addParts(subject, parts, { all, imageBox });
  meetBlow(subject, shards, event);
  used.add(event);
  if (earlier) return shards;

  const isEmpty = !hasShapes(body);
  for (const { joint, anchor } of shards.length ? anchoredOf(subject, body.joints) : []) {
    if (isEmpty || gone.some(({ region }) => contains(region, anchor))) {
      subject.engine.moveJoint(joint, body, shards[nearestPart(parts, anchor)]);
    }
  }
  if (isEmpty) {
    emptied.set(body, { subject, all, imageBox });
    body.remove();
  } else {
    if (!subject.values.imageBox) body.imageBox = imageBox;
    if (hasGivenMass(subject)) keepShare(subject, all, rest);
  }
  return shards;
}

/**
 * Breaks a body into dynamic shards, of which it stays the largest. Given a `shatter` event, it makes
 * new bodies of the shape or the cell that has just gone, and removes a body that has no shape left.
 * @param {Body | Shatter} what
 * @param {FractureOptions} [options]
 * @returns {Body[]} The shards, the largest first.
 */
export function fracture(what, options = {}) {
  const event = /** @type {Shatter} */ (what);
  const isEvent = 'other' in Object(what) && isShape(event.shape);
  return isEvent ? fractureShattered(event, options) : fractureBody(what, options);
}
