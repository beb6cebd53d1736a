/** Drops a ball on a floor, with the API of whichever entry it is given. */
export function drop({ World, box, circle }) {
  const world = new World();
  world.addBody({ type: 'static', shape: box(20, 1) });
  const ball = world.addBody({ position: { x: 0, y: 5 }, shape: circle(0.5) });
  for (let i = 0; i < 180; i++) world.step();
  return ball.y;
}
