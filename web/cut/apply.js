// Makes the world follow a cut. If a step fails, what has been added is removed again.
import { hasShapes } from '../core/insides.js';
import { ZERO } from '../core/units.js';
import { boundsAround } from './bounds.js';
import { chunksOf, mayBeChunked } from './chunks.js';
import { gridStep, subtract } from './clip.js';
import { balanceOf, centerOf, hasGivenMass, momentsOf, sharesOf } from './mass.js';
import { inMetres, inUnits, polygonOf } from './outlines.js';
import { groupedBy, nearestPart, partsOf } from './parts.js';
import { isWhole, whole } from './pieces.js';
import { checkedPolygons, copiedShapes } from './shapes.js';

/** @import { Body, BodyOptions, ImageBox, Joint, Vec2 } from '../api.js' */
/** @import { PlacedGeometry } from '../core/geometry.js' */
/** @import { Bounds } from './bounds.js' */
/** @import { Part } from './parts.js' */
/** @import { Piece } from './pieces.js' */
/** @import { Moments, Region } from './regions.js' */
/** @import { Subject } from './subject.js' */

/** @typedef {{ joint: Joint, anchor: Vec2 }} Anchored */

/**
 * The joints that hold the body at a point, with that point in its frame.
 * @param {Subject} subject
 * @param {readonly Joint[]} joints
 * @returns {Anchored[]}
 */
export const anchoredOf = (subject, joints) =>
  joints
    .filter(({ _descriptor: { options } }) => options.anchor || options.anchorA)
    .map((joint) => {
      const anchor = joint.a === subject.body ? joint.anchorA : joint.anchorB;
      return { joint, anchor: subject.toLocal(inMetres(anchor, subject.units)) };
    });

/**
 * A new body's origin is its centre of mass, on the grid so that its corners move exactly.
 * @param {Subject} subject
 * @param {Part} part
 * @param {Moments} all
 * @param {ImageBox} imageBox
 * @returns {BodyOptions}
 */
function optionsFor(subject, part, all, imageBox) {
  const { body, units, values, angle, fixedRotation, enabled } = subject;
  const moments = momentsOf(part);
  const center = centerOf(moments);
  const step = gridStep(boundsAround(part.map(({ region }) => region)));
  const origin = { x: Math.round(center.x / step) * step, y: Math.round(center.y / step) * step };
  const shift = inUnits(origin, units);
  return {
    ...values.surface,
    shape: part.flatMap((fragment) => copiedShapes(subject, fragment, origin)),
    position: inUnits(subject.toWorld(origin), units),
    angle,
    angularVelocity: subject.spin * units.turn,
    ...sharesOf(subject, all, moments),
    linearDamping: values.linearDamping,
    angularDamping: values.angularDamping,
    gravityScale: values.gravityScale,
    fixedRotation,
    enabled,
    imageBox: { ...imageBox, x: imageBox.x - shift.x, y: imageBox.y - shift.y },
    style: values.style,
    data: body.data,
  };
}

/**
 * Adds a dynamic body for each part, and then runs `finish`. If either fails, they go again.
 * @param {Subject} subject
 * @param {readonly Part[]} parts
 * @param {{ all: Moments, imageBox: ImageBox, finish?: () => void }} cut
 */
export function addParts(subject, parts, { all, imageBox, finish }) {
  const { body, engine } = subject;
  const wanted = parts.map((part) => optionsFor(subject, part, all, imageBox));
  const ignored = parts.length && !body.removed ? engine.ignoredBy(body) : [];
  /** @type {Body[]} */
  const added = [];
  try {
    for (const options of wanted) {
      const part = engine.addPart(body, options);
      added.push(part);
      subject.passMotionTo(part);
      for (const other of ignored) part.ignore(other);
    }
    finish?.();
  } catch (error) {
    for (const part of added) part.remove();
    throw error;
  }
  return added;
}

/**
 * Returns the call that leaves the body with only this part of these pieces. A tile map stays one:
 * a cell that has changed is emptied, and what is left of it becomes shapes of its own.
 * @param {Subject} subject
 * @param {readonly Piece[]} pieces
 * @param {Part} kept
 * @param {{ isTerrain: boolean, changed: Bounds | null }} cut Only what is near `changed` wakes.
 */
export function planReshape(subject, pieces, kept, { isTerrain, changed }) {
  const { body, engine } = subject;
  const left = groupedBy(kept, ({ piece }) => piece);
  const altered = pieces.filter((piece) => !left.get(piece)?.every(isWhole));
  const outlines = altered
    .filter(({ cell }) => !cell)
    .map((piece) => ({
      shape: piece.shape,
      regions: (left.get(piece) ?? []).flatMap(({ region }) =>
        isTerrain && mayBeChunked(piece) ? chunksOf(region) : region,
      ),
    }));
  const emptied = new Map(altered.flatMap(({ cell, shape }) => (cell ? [[cell, shape]] : [])));
  const remains = kept
    .filter(({ piece: { cell } }) => cell && emptied.has(cell))
    .flatMap((fragment) => copiedShapes(subject, fragment, ZERO));
  /** @param {(region: Region) => PlacedGeometry | PlacedGeometry[]} polygonsOf */
  const replace = (polygonsOf) =>
    engine.replaceShapes(
      body,
      outlines.map(({ shape, regions }) => ({ shape, geometries: regions.flatMap(polygonsOf) })),
      changed && subject.boundsInWorld(changed),
    );
  return () => {
    // A check costs as much as the change, and seldom finds anything, so it waits for a refusal.
    if (!replace((region) => polygonOf(region, subject.units))) {
      replace((region) => checkedPolygons(subject, region));
    }
    for (const shape of remains) body.addShape(shape);
    for (const [{ column, row }, map] of emptied) {
      map.setTile(column, row, typeof map.getTile(column, row) === 'string' ? ' ' : 0);
    }
  };
}

/**
 * Makes the body into these parts, of which it stays the first.
 * @param {Subject} subject
 * @param {readonly Piece[]} pieces All that the parts were cut from.
 * @param {readonly Part[]} parts
 * @param {{ isTerrain: boolean, changed: Bounds }} cut For terrain, `pieces` need not be all it has.
 * @returns {Body[]}
 */
export function divide(subject, pieces, parts, cut) {
  const { body, engine } = subject;
  const [kept = [], ...loose] = parts;
  const imageBox = subject.imageBox();
  const weighsAll = cut.isTerrain && hasGivenMass(subject);
  const all = momentsOf((weighsAll ? subject.allPieces() : pieces).map(whole));
  const anchored = loose.length ? anchoredOf(subject, body.joints) : [];
  const finish = planReshape(subject, pieces, kept, cut);
  const bodies = [body, ...addParts(subject, loose, { all, imageBox, finish })];
  if (!hasShapes(body)) {
    body.remove();
    return bodies.slice(1);
  }
  for (const { joint, anchor } of anchored) {
    const holder = bodies[nearestPart(parts, anchor)];
    if (holder !== body) engine.moveJoint(joint, body, holder);
  }
  if (!subject.values.imageBox) body.imageBox = imageBox;
  if (hasGivenMass(subject))
    keepShare(subject, all, weighsAll ? subject.allPieces().map(whole) : kept);
  if (!cut.isTerrain) {
    if (!subject.isDynamic) body.type = 'dynamic';
    subject.passMotionTo(body);
  }
  return bodies;
}

/**
 * Gives the body its share of what was given for the whole.
 * @type {(subject: Subject, all: Moments, kept: Part) => void}
 */
export function keepShare(subject, all, kept) {
  const moments = momentsOf(kept);
  if (!moments.mass) return;
  Object.assign(subject.body, sharesOf(subject, all, moments), balanceOf(subject, all, kept));
}

/**
 * Takes the cutter's area out of these pieces.
 * @param {Subject} subject
 * @param {readonly Piece[]} pieces
 * @param {readonly Region[]} cutter
 * @returns {Body[] | null} Null if it meets none of them.
 */
export function takeOut(subject, pieces, cutter) {
  const remains = pieces.map((piece) => (piece.isSolid ? subtract(piece.region, cutter) : null));
  if (!remains.some(Boolean)) return null;
  const fragments = pieces.flatMap(
    (piece, i) => remains[i]?.map((region) => ({ piece, region })) ?? whole(piece),
  );
  const isTerrain = !subject.isDynamic;
  const parts = isTerrain ? [fragments] : partsOf(pieces, fragments);
  const changed = boundsAround(isTerrain ? cutter : pieces.map(({ region }) => region));
  return divide(subject, pieces, parts, { isTerrain, changed });
}
