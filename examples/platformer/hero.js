// The hero's moves: running, jumping, crouching, climbing and digging.
import { cellAt, isLadder, MAP } from './level.js';

/** @import { Character, Shape } from 'carom' */
/** @import { Input } from '../common/controls.js' */

export const STANDING = 1.3;
const CROUCHING = 0.8;
const RUN_SPEED = 6;
const SLOW_SPEED = 3.5;
const JUMP_SPEED = 11.5;
const GRACE = 0.1; // seconds after leaving a ledge in which a jump still works
const REACH = 0.4;

/**
 * @param {Character} hero
 * @returns {(input: Input, time: number) => void} Call it before each step.
 */
export function steer(hero) {
  let canJumpUntil = 0;
  let climbs = false;
  let upIsForClimbing = false;
  return ({ x, up, down }, time) => {
    const feet = { x: hero.position.x, y: hero.position.y - hero.height / 2 + 0.01 };
    climbs = isLadder(feet) && (up || (!hero.ground && (down || climbs)));
    upIsForClimbing = up && (climbs || upIsForClimbing);
    hero.body.gravityScale = climbs ? 0 : 1;

    const crouches = (down && hero.ground) || !hero.fits({ height: STANDING });
    hero.height = crouches ? CROUCHING : STANDING;
    if (down) hero.drop();

    const y = climbs ? (Number(up) - Number(down)) * SLOW_SPEED : hero.velocity.y;
    hero.velocity = { x: x * (climbs || crouches ? SLOW_SPEED : RUN_SPEED), y };

    if (hero.ground) canJumpUntil = time + GRACE;
    if (up && !upIsForClimbing && time < canJumpUntil) {
      hero.jump(JUMP_SPEED);
      canJumpUntil = 0;
    }
  };
}

/**
 * Takes away the clay in front of the hero, or else underfoot. Returns whether there was any.
 * @param {Character} hero
 * @param {number} facing
 * @param {Shape} clay
 */
export function dig({ position: { x, y }, width, height }, facing, clay) {
  const ahead = [-0.45, 0.45].map((up) =>
    cellAt(x + facing * (width / 2 + REACH), y + up * height),
  );
  const below = [-0.5, 0.5].map((side) => cellAt(x + side * width, y - height / 2 - REACH));
  for (const cells of [ahead, below]) {
    const found = cells.filter(
      ([column, row]) => MAP[row]?.[column] && clay.getTile(column, row) === '%',
    );
    for (const [column, row] of found) clay.setTile(column, row, '.');
    if (found.length) return true;
  }
  return false;
}
