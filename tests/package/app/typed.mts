import {
  type Body,
  type BodyOptions,
  box,
  type CastHit,
  circle,
  type Hit,
  type Joint,
  type Vec2,
  World,
} from 'carom';
import { carve, type FractureOptions, fracture, slice } from 'carom/cut';
import { traceOutline } from 'carom/import';

const world = new World({ gravity: { x: 0, y: -10 } });
const floor: BodyOptions = { type: 'static', shape: box(20, 1) };
world.addBody(floor);
world.addBody({ shape: traceOutline([], { tolerance: 1 }) });
const ball: Body = world.addBody({ shape: circle(0.5), restitution: 0.8 });
const origin: Vec2 = ball.position;
export const stop: () => void = ball.on('hit', (hit) => (hit satisfies Hit).impulse.toFixed());
export const pin: Joint = world.addJoint({ type: 'revolute', a: ball, anchor: origin });
export const nearest: CastHit | null = world.castRay(origin, { x: 1, y: 1 });
export const motion: Float32Array = world.readMotion();
world.writeMotion([...motion], new Set([ball]));
world.shift(ball.velocityAt(world.origin));
export const tension: number | null = pin.tension;
pin.anchorB = origin;
export const poses: Float32Array = world.readPoses();
export const halves: Body[] = slice(ball, origin, { x: 1, y: 1 });
export const left: Body[] = carve(ball, circle(1), origin);
world.on('shatter', (event) => fracture(event, { count: 5 } satisfies FractureOptions));

// @ts-expect-error only a body or a shatter event can be fractured
fracture(pin);
// @ts-expect-error data is unknown until it is given a type
ball.data.health;
// @ts-expect-error no such type of body
world.addBody({ type: 'floating' });
// @ts-expect-error no such event
ball.on('explode', () => {});
// @ts-expect-error a hit has no such field
ball.on('hit', (hit) => hit.force);
// @ts-expect-error vectors are read-only
ball.position.x = 1;
// @ts-expect-error a revolute joint needs an anchor
world.addJoint({ type: 'revolute', a: ball });
