// Shares out what was given for a whole body, and so does not follow from its shapes: its mass, its
// charge, its inertia and its centre of mass.
import { MIN_INERTIA, MIN_MASS } from '../generated/layout.js';
import { boundsAround, boundsOf, overlaps } from './bounds.js';
import { inMetres, inUnits, stored } from './outlines.js';
import { addMoments } from './regions.js';

/** @import { Vec2 } from '../api.js' */
/** @import { Part } from './parts.js' */
/** @import { Moments } from './regions.js' */
/** @import { Subject } from './subject.js' */

/** By the shapes' densities. @type {(part: Part) => Moments} */
export function momentsOf(part) {
  const sum = { mass: 0, x: 0, y: 0, polar: 0 };
  for (const { piece, region } of part) {
    if (piece.isSolid) addMoments(sum, region, piece.surface.density);
  }
  return sum;
}

/** @type {(moments: Moments) => Vec2} */
export const centerOf = ({ mass, x, y }) => ({ x: x / mass, y: y / mass });

/** About the centre. @type {(moments: Moments) => number} */
const inertiaOf = ({ mass, x, y, polar }) => polar - (x * x + y * y) / mass;

/** @param {Subject} subject */
export const hasGivenMass = ({ values }) =>
  !!(values.mass || values.charge || values.inertia || values.localCenter);

/**
 * A part's share of the mass and the charge, if those were given.
 * @param {Subject} subject
 * @param {Moments} all
 * @param {Moments} part
 */
export function sharesOf({ values: { mass, charge } }, all, part) {
  const share = Math.min(part.mass / all.mass, 1);
  return {
    ...(mass && { mass: Math.max(share * mass, MIN_MASS) }),
    ...(charge && { charge: share * charge }),
  };
}

/**
 * The inertia and centre of the part that stays the body, if either was given. New parts take
 * theirs from their shapes, and this one keeps the whole difference that the given values made, so
 * the totals hold and a small cut makes a small change. If no such part could exist, it too gets
 * the values of its shapes.
 * @param {Subject} subject
 * @param {Moments} all
 * @param {Part} part
 */
export function balanceOf({ values, units }, all, part) {
  if (!values.inertia && !values.localCenter) return {};
  const scale = (values.mass ?? all.mass) / all.mass;
  const center = values.localCenter ? inMetres(values.localCenter, units) : centerOf(all);
  const inertia = values.inertia ? stored(values.inertia, units.area) / scale : inertiaOf(all);
  const own = momentsOf(part);
  const rest = {
    mass: own.mass,
    x: own.x + all.mass * center.x - all.x,
    y: own.y + all.mass * center.y - all.y,
    polar: own.polar + inertia + all.mass * (center.x * center.x + center.y * center.y) - all.polar,
  };
  const bounds = boundsAround([
    ...part.map(({ region }) => region),
    { bounds: boundsOf([center]) },
  ]);
  const isPossible = inertiaOf(rest) > 0 && overlaps(bounds, boundsOf([centerOf(rest)]));
  const moments = isPossible ? rest : own;
  return {
    inertia: Math.max(inertiaOf(moments) * scale, MIN_INERTIA) * units.area,
    ...(values.localCenter && { localCenter: inUnits(centerOf(moments), units) }),
  };
}
