import { trackControls } from '../common/controls.js';

// In pixels a second.
const RUN_SPEED = 190;
const JUMP_SPEED = 500;
const SWIM_SPEED = 110;

const readInput = trackControls();

/**
 * Steers the hero once a step, and so alike at any frame rate.
 * @param {import('carom').World} world
 * @param {import('carom').Character} hero
 * @param {Phaser.GameObjects.Image} sprite
 * @param {Phaser.Geom.Rectangle} pool
 */
export function steer(world, hero, sprite, pool) {
  world.on('beforeStep', () => {
    const input = readInput();
    const swims = pool.contains(hero.body.x, hero.body.y + sprite.height / 4);
    const strokes = swims && input.up !== input.down;
    const y = strokes ? (input.up ? -2 : 1) * SWIM_SPEED : hero.velocity.y;
    if (input.down) hero.drop();
    hero.velocity = { x: input.x * (swims ? SWIM_SPEED : RUN_SPEED), y };
    if (input.up && !strokes && hero.ground) hero.jump(JUMP_SPEED);
    if (input.x) sprite.flipX = input.x < 0;
  });
}
