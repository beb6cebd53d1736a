import { World } from 'carom';
import { pink } from '../common/palette.js';
import { buildLevel } from './level.js';

const RUN_SPEED = 6;
const JUMP_SPEED = 11.5;
const GRACE = 0.1; // seconds after leaving a ledge in which a jump still works
const CHECKPOINTS = [
  { x: 3, y: 3.7 },
  { x: 24.5, y: 3.7 },
  { x: 37.5, y: 3.7 },
  { x: 51.5, y: 8.7 },
];

/** @param {() => import('../common/controls.js').Input} readInput */
export function createGame(readInput) {
  const world = new World({ gravity: { x: 0, y: -26 } });
  buildLevel(world);
  let checkpoint = CHECKPOINTS[0];
  const hero = world.addCharacter({
    position: checkpoint,
    width: 0.7,
    height: 1.3,
    maxSlope: 0.9,
    stepHeight: 0.25,
    mass: 40,
  });
  hero.body.style = { fill: pink };
  const coins = new Set(world.bodies.filter((body) => body.data === 'coin'));
  const game = { world, hero, coins, coinCount: coins.size, facing: 1, won: false };

  let canJumpUntil = 0;
  world.on('beforeStep', () => {
    const input = readInput();
    if (hero.ground) canJumpUntil = world.time + GRACE;
    const jumps = input.up && world.time < canJumpUntil;
    if (jumps) canJumpUntil = 0;
    if (input.down) hero.drop();
    hero.velocity = { x: input.x * RUN_SPEED, y: jumps ? JUMP_SPEED : hero.velocity.y };
    game.facing = input.x || game.facing;
  });

  world.on('afterStep', () => {
    checkpoint = CHECKPOINTS.find(({ x }) => x > checkpoint.x && x < hero.body.x) ?? checkpoint;
    if (hero.body.y > -3) return;
    hero.body.position = checkpoint;
    hero.velocity = { x: 0, y: 0 };
  });

  hero.body.on('enter', ({ sensor: { body } }) => {
    if (body.data === 'flag') game.won = true;
    if (coins.delete(body)) body.remove();
  });
  return game;
}
