// A soft body's own part of a scene: its material, how it is deformed, and what holds it.

import { liveBody } from '../core/body-calls.js';
import { described, integer, listOf, options, orNull, placeOf } from '../core/checks.js';
import { borrow, c, i32, ok, staging } from '../core/engine.js';
import { readResults } from '../core/events.js';
import { shapeOptions } from '../core/geometry.js';
import { offset, point, strength, velocity } from '../core/quantities.js';
import { createSoftBody } from '../core/soft-body.js';
import { Attachment, attach, glue, readGrips } from '../core/soft-grips.js';
import { DEFAULT_MATERIAL, softOptionsWith } from '../core/soft-options.js';
import { getVec, putVec, ZERO } from '../core/units.js';
import {
  CaromGluedNode,
  CaromGripKind,
  CaromNodeValue,
  CaromSoftInfo,
  CaromVec,
  MAX_GRIPS,
  MAX_SOFT_NODES,
} from '../generated/layout.js';

/** @import { Rule } from '../core/checks.js' */
/** @import { Core } from '../core/core.js' */
/** @import { Body, SoftBody, Vec2 } from '../core/types.js' */

/** @type {<T>(rule: Rule<T>) => Rule<readonly T[]>} */
const forNodes = (rule) => listOf(rule, 1, MAX_SOFT_NODES);

/** Checked once all the bodies are there. */
const later = (/** @type {Rule<unknown>} */ rule) => described(rule, (value) => value);

export const sceneSoftBody = softOptionsWith({
  deformed: options({ nodes: forNodes(offset), velocities: forNodes(velocity) }, 'nodes'),
  attachments: listOf(
    options({
      to: later(orNull(liveBody)),
      shape: later(shapeOptions),
      position: point,
      nodes: forNodes(integer(0, MAX_SOFT_NODES - 1)),
      points: forNodes(point),
    }),
    0,
    MAX_GRIPS,
  ),
  pulls: listOf(options({ point, target: point, maxForce: strength }, 'point'), 0, MAX_GRIPS),
});

/**
 * @param {readonly unknown[] | undefined} list
 * @param {number} count
 * @param {string} place
 */
function checkLength(list, count, place) {
  if (list && list.length !== count) {
    throw new RangeError(`${place} has ${list.length} entries for ${count} nodes`);
  }
}

/**
 * @param {SoftBody} soft
 * @param {{ nodes: readonly Vec2[], velocities?: readonly Vec2[] }} deformed
 * @param {string} place
 */
function deform(
  { body: { _core: core, _handle: handle }, nodeCount },
  { nodes, velocities },
  place,
) {
  checkLength(nodes, nodeCount, `${place}.nodes`);
  checkLength(velocities, nodeCount, `${place}.velocities`);
  staging(() => {
    const words = CaromVec.WORDS * nodeCount;
    const at = borrow(2 * words);
    nodes.forEach((node, i) => {
      putVec(at + CaromVec.WORDS * i, node, core.units.vector);
      putVec(at + words + CaromVec.WORDS * i, velocities?.[i] ?? ZERO, core.units.vector);
    });
    ok(c.carom_soft_write_nodes(core.handle, handle, 4 * at, 4 * (at + words)), place);
  });
}

/**
 * Makes it, and returns it with the function that fastens it once all the bodies are there.
 * @param {Core} core
 * @param {unknown} entry
 * @param {string} place
 */
export function readSoftBody(core, entry, place) {
  const {
    deformed,
    attachments = [],
    pulls = [],
    ...given
  } = sceneSoftBody(entry, place, core.units);
  const soft = createSoftBody(core, given, place);
  if (deformed) deform(soft, deformed, placeOf(place, 'deformed'));
  /** @param {(reference: unknown, place: string) => Body | undefined} find */
  const fasten = (find) => {
    for (const [i, { to: reference, nodes, points, shape, position }] of attachments.entries()) {
      const own = `${place}.attachments[${i}]`;
      const to = find(reference, `${own}.to`) ?? null;
      if (nodes) checkLength(points, nodes.length, `${own}.points`);
      if (nodes) glue(soft, { to, nodes, points }, own);
      else attach(soft, { to, shape, position }, own);
    }
    for (const { point: held, target = held, maxForce } of pulls) {
      soft.pull(held, { maxForce }).target = target;
    }
  };
  return { body: soft.body, fasten };
}

/**
 * @param {SoftBody} soft
 * @param {number} value A CaromNodeValue.
 * @param {(vector: Vec2) => Vec2} tidy
 */
const nodeVectors = (soft, value, tidy) =>
  staging(() => {
    const at = soft._stageNodes(value, 1);
    return Array.from({ length: soft.nodeCount }, (_, i) =>
      tidy(getVec(at + CaromVec.WORDS * i, soft.body._core.units.vector)),
    );
  });

/**
 * @param {SoftBody} soft
 * @param {Map<unknown, string | number>} references
 * @param {(vector: Vec2) => Vec2} tidy
 */
export function softPartOf(soft, references, tidy) {
  const { _core: core, _handle: handle } = soft.body;
  const { material, spacing } = soft._values;
  const grips = readGrips(soft);
  const attachments = grips
    .filter(({ kind }) => kind === CaromGripKind.glue)
    .map(({ number, other }) => {
      const count = c.carom_soft_read_glue(core.handle, handle, number);
      const glued = readResults(core, count, CaromGluedNode.WORDS, (_, at) => ({
        node: i32[at + CaromGluedNode.node],
        point: tidy(getVec(at + CaromGluedNode.point, core.units.vector)),
      }));
      return {
        to: other ? references.get(core.bodies.get(other)) : undefined,
        nodes: glued.map(({ node }) => node),
        points: glued.map((each) => each.point),
      };
    });
  const pulls = grips
    .filter(({ kind }) => kind === CaromGripKind.pull)
    .map((pull) => ({
      point: tidy(pull.point),
      target: tidy(pull.target),
      maxForce: pull.maxForce,
    }));
  const velocities = nodeVectors(soft, CaromNodeValue.ownVelocity, tidy);
  const deformed = i32[soft._read(CaromSoftInfo.isDeformed)]
    ? {
        nodes: nodeVectors(soft, CaromNodeValue.ownPosition, tidy),
        velocities: velocities.some(({ x, y }) => x || y) ? velocities : undefined,
      }
    : undefined;
  /** @param {keyof typeof DEFAULT_MATERIAL} key */
  const changed = (key) => (material[key] === DEFAULT_MATERIAL[key] ? undefined : material[key]);
  return {
    spacing,
    modulus: material.modulus,
    poissonRatio: changed('poissonRatio'),
    damping: changed('damping'),
    attachments: attachments.length ? attachments : undefined,
    pulls: pulls.length ? pulls : undefined,
    deformed,
  };
}

/**
 * Gives a body's grips the numbers that they have in a saved image, which its world now is. Returns
 * whether the image has the same soft body, or likewise none.
 * @param {Body} body
 */
export function adoptSoftBody(body) {
  const soft = body._live().soft?.owner;
  const isSoft = c.carom_soft_read_grips(body._core.handle, body._handle) >= 0;
  if (!soft || !isSoft) return !soft && !isSoft;
  // A scene makes the attachments first.
  const saved = readGrips(soft).sort((a, b) => a.kind - b.kind);
  const grips = soft._grips;
  return (
    i32[soft._read(CaromSoftInfo.nodeCount)] === soft.nodeCount &&
    saved.length === grips.length &&
    grips.every((grip, i) => {
      grip._number = saved[i].number;
      return grip instanceof Attachment
        ? saved[i].kind === CaromGripKind.glue && saved[i].other === (grip.to?._handle ?? 0)
        : saved[i].kind === CaromGripKind.pull;
    })
  );
}
