import { World } from 'carom';
import { pink } from '../common/palette.js';
import { dig, STANDING, steer } from './hero.js';
import { buildLevel } from './level.js';

const DIG_TIME = 0.25;
const CHECKPOINTS = [
  { x: 3, y: 3.7 },
  { x: 24.5, y: 3.7 },
  { x: 37.5, y: 3.7 },
  { x: 51.5, y: 8.7 },
];

/** @param {() => import('../common/controls.js').Input} readInput */
export function createGame(readInput) {
  const world = new World({ gravity: { x: 0, y: -26 } });
  const clay = buildLevel(world);
  let checkpoint = CHECKPOINTS[0];
  const hero = world.addCharacter({
    position: checkpoint,
    width: 0.7,
    height: STANDING,
    maxSlope: 0.9,
    stepHeight: 0.25,
    mass: 40,
  });
  hero.body.style = { fill: pink };
  const coins = new Set(world.bodies.filter((body) => body.data === 'coin'));
  const game = { world, hero, clay, coins, coinCount: coins.size, facing: 1, won: false };

  const move = steer(hero);
  let canDigFrom = 0;
  world.on('beforeStep', () => {
    const input = readInput();
    move(input, world.time);
    game.facing = input.x || game.facing;
    if (input.dig && world.time >= canDigFrom && dig(hero, game.facing, clay)) {
      canDigFrom = world.time + DIG_TIME;
    }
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
