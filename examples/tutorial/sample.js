import { circle, resolveCollision, World } from 'carom';

const a = { mass: 1, velocity: { x: 5, y: 0 }, restitution: 0.5 };
const b = { mass: 2, velocity: { x: 0, y: 0 }, restitution: 0.4 };
const normal = { x: 1, y: 0 };
console.log(resolveCollision({ a, b, normal }).impulse); // 4

const world = new World({ gravity: { x: 0, y: 0 } });
world.addBody({ ...a, shape: circle(1), position: { x: -3, y: 0 } });
world.addBody({ ...b, shape: circle(1) });
world.on('hit', ({ impulse }) => console.log(impulse)); // 4
world.step(0.25);
