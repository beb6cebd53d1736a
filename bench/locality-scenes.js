// What a body does must not depend on bodies that it never comes near. A small game is played alone,
// and again in one world with others far away, which are built before it and after it.
import { drawScene as drawLarge } from './drawn-scenes.js';
import { openSim, range, worst } from './sim.js';
import { drawScene } from './small-scenes.js';

/** @import { Engine, Scene, Sim } from './types.js' */

const STEPS = 300;
/** Metres from one scene to the next. */
const SPACING = 200;

/** @type {(sim: Sim, dx: number) => Sim} */
const movedBy = (sim, dx) => ({
  ...sim,
  add: (shape, x, y, options) => sim.add(shape, x + dx, y, options),
  fixed: (shape, x, y, options) => sim.fixed(shape, x + dx, y, options),
  pin: (a, b, x, y, parts) => sim.pin(a, b, x + dx, y, parts),
});

/**
 * @param {Engine} engine
 * @param {Scene[]} scenes
 * @param {number} subject The index of the scene that stays at the origin, and whose end is returned.
 */
function playTogether(engine, scenes, subject) {
  const sim = openSim(engine, { sleep: true });
  const built = scenes.map((scene, i) => scene.build(movedBy(sim, SPACING * (i - subject))));
  for (const frame of range(STEPS)) {
    for (const { tick } of built) tick?.(frame);
    sim.step();
  }
  const states = built[subject].bodies.map(sim.state);
  sim.free();
  return states;
}

/**
 * Whether the seed's game ends with the same bits alone and among others, and how far apart in metres.
 * Every third seed has a large scene among the others, and so takes much longer.
 * @param {Engine} engine
 * @param {number} seed
 */
export function compareSeed(engine, seed) {
  const scene = drawScene(seed);
  const [before, ...after] =
    seed % 3
      ? range(2 + (seed % 5)).map((i) => drawScene(1000 * seed + i))
      : [drawScene(-seed >>> 0), drawLarge(seed)];
  const alone = playTogether(engine, [scene], 0);
  const among = playTogether(engine, [before, scene, ...after], 1);
  const apart = worst(alone.map(({ x, y }, i) => Math.hypot(x - among[i].x, y - among[i].y)));
  return {
    same: JSON.stringify(alone) === JSON.stringify(among),
    apart,
    line: `seed ${seed}, ${scene.about}: ${apart.toPrecision(2)} m apart`,
  };
}
