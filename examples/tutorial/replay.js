import { stage } from './collision.js';
import { plus } from './vector.js';

const RUN_UP = 0.5; // seconds
const FOLLOW_THROUGH = 0.8;
const SLOWDOWN = 0.55;

/**
 * Runs a figure in a real world, from a little before the impact.
 * @param {import('./collision.js').Setup} setup
 * @param {boolean} closing Bodies that already part have no run-up.
 * @param {(poses: Float32Array) => void} onFrame
 * @param {() => void} onEnd
 * @returns {() => void} Stops it early.
 */
export function replay(setup, closing, onFrame, onEnd) {
  const { world, a, b } = stage(setup);
  const runUp = closing ? RUN_UP : 0;
  for (const body of [a, b]) body.position = plus(body.position, body.velocity, -runUp);

  let lastTime = 0;
  let request = requestAnimationFrame(function frame(time) {
    const blend = world.advance((SLOWDOWN * (time - (lastTime || time))) / 1000);
    lastTime = time;
    onFrame(world.readPoses(undefined, blend));
    if (world.time < runUp + FOLLOW_THROUGH) request = requestAnimationFrame(frame);
    else onEnd();
  });
  return () => cancelAnimationFrame(request);
}
