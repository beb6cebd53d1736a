// Chooses what a camera that is fitted to the bodies shows.

import { wireOf } from './curves.js';
import { areaOf } from './field-areas.js';
import { Extent, silhouetteOf } from './figure.js';

/**
 * @import { Body, Joint, Vec2, World } from '../api.js'
 * @typedef {{ extent: Extent, grounded: boolean }} Framing
 *   `grounded` puts the spare height above the scene, where things fall from and bounce to.
 */

/** Margins, as a share of the longer side. With no walls or floor, bodies need room to move. */
const MARGIN = 0.04;
const OPEN_MARGIN = 0.3;

/** @type {(body: Body | null) => boolean} */
const isFree = (body) => body?.type === 'dynamic';

/**
 * The dynamic bodies that joints tie to `body`, itself included.
 * @param {Body} body
 */
export function assemblyOf(body) {
  const assembly = new Set([body]);
  for (const member of assembly) {
    for (const { a, b } of member.joints) {
      const other = a === member ? b : a;
      if (other && isFree(other)) assembly.add(other);
    }
  }
  return assembly;
}

/** @type {(joint: Joint) => boolean} */
const isMount = (joint) => joint.type !== 'target' && isFree(joint.a) !== isFree(joint.b);

/**
 * Adds the room that an assembly needs to swing from `pivot`: below it, and on its other side.
 * @type {(extent: Extent, world: World, assembly: Set<Body>, pivot: Vec2) => void}
 */
function addSwing(extent, { gravity, yDown }, assembly, pivot) {
  if (gravity.y === 0) return;
  for (const body of assembly) {
    const { x, y } = body.centerOfMass;
    const { reach } = silhouetteOf(body, yDown);
    const length = Math.hypot(x - pivot.x, y - pivot.y);
    const startsAbove = (y - pivot.y) * gravity.y < 0;
    extent.add(pivot.x, pivot.y + Math.sign(gravity.y) * length, reach);
    for (const side of [-1, 1]) {
      extent.add(pivot.x + side * (startsAbove ? length : x - pivot.x), y, reach);
    }
  }
}

/** @type {(extent: Extent, world: World) => void} */
function addJoints(extent, world) {
  /** @type {Set<Body | null>} */
  const seen = new Set();
  for (const joint of world.joints) {
    for (const point of [joint.anchorA, joint.anchorB, joint.groundA, joint.groundB]) {
      if (point && joint.type !== 'target') extent.add(point.x, point.y);
    }
    for (const { x, y } of wireOf(joint)) extent.add(x, y);
    if (!isMount(joint) || (joint.type !== 'revolute' && joint.type !== 'distance')) continue;
    const [body, pivot] = isFree(joint.a) ? [joint.a, joint.anchorB] : [joint.b, joint.anchorA];
    if (!body || seen.has(body)) continue;
    const assembly = assemblyOf(body);
    for (const member of assembly) seen.add(member);
    const mounts = [...assembly].flatMap((member) => member.joints.filter(isMount));
    if (mounts.length === 1) addSwing(extent, world, assembly, pivot);
  }
}

/**
 * Adds the areas of fields, and the room to circle a point that attracts.
 * @type {(extent: Extent, world: World) => void}
 */
function addFields(extent, world) {
  for (const field of world.fields) {
    const { x, y } = field.position;
    areaOf(field, world.yDown)?.extend(extent, x, y, 0);
    if (field.type !== 'point') continue;
    for (const body of world.bodies.filter(isFree))
      extent.add(x, y, Math.hypot(body.x - x, body.y - y));
  }
}

/** @type {(extent: Extent, world: World) => void} */
function addLiquids(extent, world) {
  for (const liquid of world.liquids) {
    const places = liquid.style.hidden ? [] : liquid.readPositions();
    for (let i = 0; i < places.length; i += 2) extent.add(places[i], places[i + 1], liquid.spacing);
  }
}

/**
 * @param {World} world
 * @returns {Framing | null} Null while there is nothing to see.
 */
export function frameBodies(world) {
  const { yDown, gravity } = world;
  const extent = new Extent();
  const fixed = new Extent();
  for (const body of world.bodies) {
    if (body.style.hidden || !body.enabled) continue;
    silhouetteOf(body, yDown).extend(isFree(body) ? extent : fixed, body.x, body.y, body.angle);
  }
  addLiquids(extent, world);
  if (extent.empty && fixed.empty) return null;
  addJoints(extent, world);
  const falls = yDown ? gravity.y > 0 : gravity.y < 0;
  const grounded = falls && (yDown ? fixed.maxY >= extent.maxY : fixed.minY <= extent.minY);
  if (!fixed.empty) {
    extent.add(fixed.minX, fixed.minY);
    extent.add(fixed.maxX, fixed.maxY);
  }
  addFields(extent, world);
  const open = fixed.empty && world.joints.length === 0;
  const side = Math.max(extent.maxX - extent.minX, extent.maxY - extent.minY);
  const margin = side * (open ? OPEN_MARGIN : MARGIN);
  extent.add(extent.minX, extent.minY, margin);
  extent.add(extent.maxX, extent.maxY, margin);
  return { extent, grounded };
}
