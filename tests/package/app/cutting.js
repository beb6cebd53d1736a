/** How many parts each kind of cut makes of a plank. */
export function cutUp({ World, box, circle, carve, fracture, slice }) {
  const world = new World();
  const plank = () => world.addBody({ shape: box(4, 0.5) });
  return [
    slice(plank(), { x: 0, y: -1 }, { x: 0, y: 1 }),
    carve(plank(), circle(1), { x: 0, y: 0 }),
    fracture(plank(), { count: 5 }),
  ].map(({ length }) => length);
}
