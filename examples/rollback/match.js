import { box, circle, World } from 'carom';
import { blue, orange, teal, tint, yellow } from '../common/palette.js';

/** @typedef {{ x: number, up: boolean }} Input */

/** The game. All of its state is in the world, so a snapshot holds all there is to roll back. */
export class Match {
  world = new World();

  constructor() {
    const { world } = this;
    const floorAndRoof = [-0.5, 9].map((y) => box(18, 1, { offset: { x: 0, y } }));
    const walls = [-8.5, 8.5].map((x) => box(1, 10, { offset: { x, y: 4 } }));
    world.addBody({ type: 'static', shape: [...floorAndRoof, ...walls] });
    for (let i = 0; i < 12; i++) {
      const position = { x: ((i % 3) - 1) * 0.72, y: 0.35 + Math.floor(i / 3) * 0.7 };
      world.addBody({ position, shape: box(0.7, 0.7), density: 0.4, style: tint(teal) });
    }
    this.ball = world.addBody({
      position: { x: 0.5, y: 7 },
      shape: circle(0.9),
      density: 0.05,
      restitution: 0.85,
      style: tint(yellow),
    });
    this.players = [blue, orange].map((fill, i) =>
      world.addBody({
        position: { x: 10 * i - 5, y: 0.7 },
        shape: circle(0.7),
        mass: 2,
        linearDamping: 0.6,
        style: { fill, stroke: '#fff' },
      }),
    );
  }

  /** @param {Input[]} inputs One for each player. */
  step(inputs) {
    for (const [i, player] of this.players.entries()) {
      player.applyForce({ x: 30 * inputs[i].x, y: 0 });
      const standing = player.contacts().some(({ normal }) => normal.y < -0.5);
      if (inputs[i].up && standing) player.velocity = { x: player.velocity.x, y: 9 };
    }
    this.world.step();
  }

  /**
   * The computer's move: chase the ball, and jump when it is overhead.
   * @param {number} seat
   * @returns {Input}
   */
  chaseBall(seat) {
    const gap = this.ball.x - this.players[seat].x;
    return { x: Math.sign(gap), up: Math.abs(gap) < 1.5 };
  }
}
