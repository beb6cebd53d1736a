/** @import { Body, World } from 'carom' */

/**
 * A game loop, for a page that moves its own camera or draws its own bodies.
 * @param {World} world
 * @param {(blend: number) => void} draw Called in each frame, once the world has advanced.
 * @returns {(body: Body) => { x: number, y: number, angle: number }} Where to draw a body in this
 *   frame, which is between its last two steps.
 */
export function runLoop(world, draw) {
  let poses = world.readPoses();
  let lastTime = 0;
  /** @param {number} time In milliseconds. */
  function frame(time) {
    const blend = world.advance((time - (lastTime || time)) / 1000);
    lastTime = time;
    poses = world.readPoses(poses, blend);
    draw(blend);
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
  return ({ index }) => ({
    x: poses[3 * index],
    y: poses[3 * index + 1],
    angle: poses[3 * index + 2],
  });
}
