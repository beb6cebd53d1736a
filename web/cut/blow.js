// How shards meet the blow that made them.
import { distance } from '../core/units.js';
import { boundsOf, spanOf } from './bounds.js';
import { inMetres, inUnits, stored } from './outlines.js';

/** @import { Body, Shatter } from '../api.js' */
/** @import { Subject } from './subject.js' */

/** As a share of the shards' spread: the distance from the blow at which a shard gets a quarter of the speed. */
const FOCUS = 0.15;
const STILL = { x: 0, y: 0 };

/**
 * Gives the shards the blow's impulse, most of it to those nearest, and none more speed than
 * `fastest`. They then hold less energy than the blow took.
 * @param {Subject} subject
 * @param {readonly Body[]} shards
 * @param {Shatter} event
 * @param {number} fastest
 */
function spray({ units }, shards, { point, normal, impulse }, fastest) {
  const blow = inMetres(point, units);
  const centers = shards.map(({ centerOfMass }) => inMetres(centerOfMass, units));
  const focus = FOCUS * spanOf(boundsOf([blow, ...centers])) || 1;
  const shares = centers.map((center) => {
    const away = distance(center, blow) / focus;
    return 1 / ((1 + away * away) * (1 + away * away));
  });
  const mass = shards.reduce((sum, shard, i) => sum + shard.mass * shares[i], 0);
  shards.forEach((shard, i) => {
    const speed = Math.min((stored(impulse, units.length) * shares[i]) / mass, fastest);
    const { x, y } = inMetres(shard.velocity, units);
    const velocity = { x: x - speed * normal.x, y: y - speed * normal.y * units.turn };
    shard.velocity = inUnits(velocity, units);
  });
}

/**
 * A projectile has paid the shape's `breakImpulse`, which is the most that the shape may take from
 * it, so it passes through the shards. What a falling shape has broken on still bears them.
 * @param {Subject} subject
 * @param {readonly Body[]} shards
 * @param {Shatter} event
 */
export function meetBlow(subject, shards, event) {
  const { body: other } = event.other;
  if (other.removed || other.type !== 'dynamic') return;
  const velocity = inMetres(other.velocity, subject.units);
  if (distance(STILL, velocity) <= distance(STILL, subject.velocity)) return;
  for (const shard of shards) shard.ignore(other);
  // A dynamic body took the impulse when it was hit, and its shards have their share.
  if (subject.isDynamic) return;
  const { x, y } = event.normal;
  const closing =
    (subject.velocity.x - velocity.x) * x +
    (subject.velocity.y - velocity.y) * y * subject.units.turn;
  spray(subject, shards, event, Math.max(closing, 0));
}
