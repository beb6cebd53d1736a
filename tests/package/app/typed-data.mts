import { circle, World } from 'carom';

declare module 'carom' {
  interface DataTypes {
    body: { health: number };
    joint?: string;
  }
}

const world = new World();
const ball = world.addBody({ shape: circle(1, { data: 5 }), data: { health: 3 } });
ball.on('hit', ({ b }) => b.data.health--);
const pin = world.addJoint({ type: 'weld', a: ball, anchor: ball.position, data: 'bolt' });
export const label: string | undefined = pin.data;
const hero = world.addCharacter({ position: ball.position, width: 1, height: 2 });
hero.data.health = hero.mass;

// @ts-expect-error a body's data has its type
world.addBody({ data: 'ball' });
// @ts-expect-error a shape's data is still unknown
ball.shapes[0].data.health;
