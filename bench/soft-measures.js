// What the benchmarks and tests of soft bodies measure, from the public API alone.

/** @import { SoftBody, Vec2, World } from 'carom' */

/**
 * The places of the nodes on a soft body's outline.
 * @param {SoftBody} soft
 * @returns {Vec2[]}
 */
export function outlineOf(soft) {
  const nodes = soft.readNodes();
  return soft.loops.flatMap((loop) =>
    Array.from(loop, (node) => ({ x: nodes[2 * node], y: nodes[2 * node + 1] })),
  );
}

const AROUND = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * How many nodes of outlines lie in another body, and are still in it `depth` further each way.
 * What a soft body is attached to does not count, nor what is joined to that.
 * @param {World} world
 */
export function nodesInside(world, depth = 0) {
  let count = 0;
  for (const soft of world.softBodies) {
    const held = soft.attachments.flatMap(({ to }) => (to ? [to] : []));
    const joined = held.flatMap((body) => body.joints.flatMap(({ a, b }) => (b ? [a, b] : [a])));
    const filter = { ignore: [soft.body, ...held, ...joined] };
    for (const { x, y } of outlineOf(soft)) {
      count += +AROUND.every(
        ([dx, dy]) => world.queryPoint({ x: x + depth * dx, y: y + depth * dy }, filter).length,
      );
    }
  }
  return count;
}

/**
 * The root of the mean squared distance of its nodes from their places at rest in its body's frame.
 * @param {SoftBody} soft
 */
export function shapeError(soft) {
  const { restNodes, nodeCount, body } = soft;
  const nodes = soft.readNodes();
  let sum = 0;
  for (let i = 0; i < nodeCount; i++) {
    const { x, y } = body.toWorld({ x: restNodes[2 * i], y: restNodes[2 * i + 1] });
    sum += (nodes[2 * i] - x) ** 2 + (nodes[2 * i + 1] - y) ** 2;
  }
  return Math.sqrt(sum / nodeCount);
}
