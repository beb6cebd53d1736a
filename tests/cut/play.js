// A game that makes every kind of cut. It runs in Node and in browsers, and uses no trigonometry.
import { box, capsule, circle, polygon, World } from 'carom';
import { carve, fracture, slice } from 'carom/cut';

export function createGame(metre = 1, turn = 1) {
  const world = new World({ unitsPerMeter: metre, yDown: turn < 0 });
  const at = (x, y) => ({ x: x * metre, y: y * metre * turn });
  const top = Array.from({ length: 300 }, (_, i) => at(15 - i / 10, ((i * i) % 7) / 70));
  const shape = polygon([at(-15, -4), at(15, -4), ...top]);
  world.addBody({ name: 'terrain', type: 'static', shape, style: { image: 'soil.png' } });
  const plank = world.addBody({
    name: 'plank',
    shape: box(4 * metre, 0.3 * metre),
    position: at(0, 3),
    mass: 9,
  });
  for (const x of [-1.5, 1.5]) {
    world.addJoint({ type: 'distance', a: plank, anchorA: at(x, 3), anchorB: at(x, 5) });
  }
  const round = [circle(0.5 * metre), capsule(metre, 0.3 * metre, { angle: turn })];
  world.addBody({ name: 'rock', shape: round, position: at(6, 2), angularVelocity: 3 * turn });
  world.addBody({
    type: 'static',
    shape: box(0.2 * metre, 2 * metre),
    position: at(-6, 2),
    breakImpulse: metre,
  });
  world.addBody({
    shape: circle(0.2 * metre),
    position: at(-9, 2.3),
    velocity: at(12, 0),
    mass: 1,
  });
  return { world, at, metre };
}

/** Half a second, with cuts that differ from round to round. */
export function playRound({ world, at, metre }, round) {
  const stop = world.on('shatter', (event) => fracture(event, { seed: round }));
  slice(world.find('plank'), at(0.3 - round, -1), at(0.1 - round, 6));
  const rock = world.find('rock');
  fracture(rock, { count: 2 + round, at: rock.position });
  for (let i = 0; i < 30; i++) {
    carve(
      world.find('terrain'),
      circle((0.3 + i / 100) * metre),
      at(i * 0.7 - 10 + round / 5, -round / 2),
    );
    world.step();
  }
  stop();
  return world.hash();
}

export function play(...units) {
  const game = createGame(...units);
  return [0, 1, 2].map((round) => playRound(game, round));
}
