// Times the jar of 50 jellies in Carom and in Rapier, on its default solver, with 36 nodes to a disc
// in both. Then grows Carom's jar to 500. Exits 1 if a figure is past its limit.
import { parseArgs } from 'node:util';
import RAPIER from '@dimforge/rapier2d-compat';
import { World } from 'carom';
import { text } from './command.js';
import { G, range } from './sim.js';
import { fillJar, JELLY, planJar, RADIUS } from './soft-jar.js';

const { values: args } = parseArgs({
  options: { steps: text('600'), plays: text('3'), lead: text('3') },
});
const MOST_TIME_GROWTH = 20;
const MOST_MEMORY_GROWTH = 11;

/** @typedef {{ step: () => void, bytes?: () => number, free: () => void }} Jar */

/** @type {(count: number) => Jar} */
function caromJar(count) {
  const world = fillJar(new World({ sleep: false }), count);
  return { step: () => world.step(), bytes: () => world.stats.bytes, free: () => world.dispose() };
}

/**
 * Carom's own mesh of a disc, as the three-node triangles that Rapier takes.
 * @param {number} x
 * @param {number} y
 * @param {number} angle
 */
function discMesh(x, y, angle) {
  const world = new World();
  const shape = /** @type {const} */ ({ type: 'circle', radius: RADIUS });
  const soft = world.addSoftBody({ shape, position: { x, y }, angle });
  const { triangles, loops } = soft;
  const nodes = soft.readNodes();
  const masses = new Float32Array(soft.nodeCount);
  for (const first of range(triangles.length / 3)) {
    const corners = triangles.subarray(3 * first, 3 * first + 3);
    const [a, b, c] = corners.map((node) => 2 * node);
    /** @type {(p: number, q: number) => number} */
    const cross = (p, q) => (nodes[p] - nodes[a]) * (nodes[q + 1] - nodes[a + 1]);
    for (const node of corners) masses[node] += (JELLY.density * (cross(b, c) - cross(c, b))) / 6;
  }
  const [loop] = loops;
  const edges = [...loop].flatMap((node, i) => [node, loop[(i + 1) % loop.length]]);
  world.dispose();
  return { nodes, triangles, masses, edges };
}

/** @type {(count: number) => Jar} */
function rapierJar(count) {
  const world = new RAPIER.World({ x: 0, y: -G });
  const { walls, jellies } = planJar(count);
  for (const { x, y, width, height } of walls) {
    const wall = RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y);
    world.createCollider(wall.setFriction(JELLY.friction));
  }
  for (const { x, y, angle } of jellies) {
    const { nodes, triangles, masses, edges } = discMesh(x, y, angle);
    const material = new RAPIER.SoftBodyMaterial();
    material.youngModulus = JELLY.modulus;
    material.poissonRatio = JELLY.poissonRatio;
    const description = new RAPIER.SoftBodyDesc([...nodes])
      .setCells([...triangles])
      .setSurface(edges)
      .setMasses([...masses])
      .setMaterial(material)
      .setCanSleep(false)
      .setSurfaceCollider(RAPIER.ColliderDesc.ball(1).setFriction(JELLY.friction))
      .setCellModel(RAPIER.SoftBodyCellModel.Corotational);
    world.createSoftBody(description);
  }
  return { step: () => world.step(), free: () => world.free() };
}

/**
 * The mean and the worst step, each step at its least of the plays, and the memory at the end.
 * @param {(count: number) => Jar} open
 * @param {number} count
 */
function play(open, count) {
  const least = range(Number(args.steps)).map(() => Infinity);
  let bytes;
  for (const _ of range(Number(args.plays))) {
    const jar = open(count);
    for (const i of least.keys()) {
      const start = performance.now();
      jar.step();
      least[i] = Math.min(least[i], performance.now() - start);
    }
    bytes = jar.bytes?.();
    jar.free();
  }
  const mean = least.reduce((sum, time) => sum + time) / least.length;
  return { 'mean ms': +mean.toPrecision(3), 'worst ms': +Math.max(...least).toPrecision(3), bytes };
}

await RAPIER.init();
const [rapier, few, many] = [play(rapierJar, 50), play(caromJar, 50), play(caromJar, 500)];
console.table({ 'Rapier, 50': rapier, 'Carom, 50': few, 'Carom, 500': many });
const lead = rapier['mean ms'] / few['mean ms'];
const time = many['mean ms'] / few['mean ms'];
const memory = Number(many.bytes) / Number(few.bytes);
console.log(`Carom is ${lead.toFixed(1)} times as fast as Rapier.`);
console.log(
  `Ten times the jellies take ${time.toFixed(1)} times the time, and ${memory.toFixed(1)} times the memory.`,
);
const passes =
  lead >= Number(args.lead) && time <= MOST_TIME_GROWTH && memory <= MOST_MEMORY_GROWTH;
process.exit(passes ? 0 : 1);
