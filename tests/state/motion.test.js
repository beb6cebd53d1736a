// readMotion() and writeMotion(), as a server and its clients use them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { circle, World } from 'carom';
import { everyFeature } from '../api/every-feature.js';
import { addBall, addBox, at, floored, near, run, space } from '../api/support.js';
import { inBothUnits } from '../games/support.js';

const numbersOf = ({ x, y, angle, velocity, angularVelocity }) => [
  x,
  y,
  angle,
  velocity.x,
  velocity.y,
  angularVelocity,
];

for (const options of [{}, { unitsPerMeter: 37, yDown: true }]) {
  it(`${JSON.stringify(options)} reads each body at its index, and writing that back changes nothing`, () => {
    const { world } = everyFeature(options);
    run(world, 100);
    const gone = world.bodies[3].index;
    world.bodies[3].remove();
    const motion = world.readMotion();
    for (const body of world.bodies) {
      for (const [i, want] of numbersOf(body).entries())
        near(motion[6 * body.index + i], want, 1e-6 * Math.abs(want));
    }
    assert.deepEqual([...motion.subarray(6 * gone, 6 * gone + 6)], [0, 0, 0, 0, 0, 0]);
    const before = world.save();
    for (const form of [
      motion,
      Float64Array.from(motion),
      JSON.parse(JSON.stringify([...motion])),
    ]) {
      world.writeMotion(form);
      world.writeMotion(form, new Set(world.bodies));
      assert.deepEqual(world.save(), before);
    }
  });
}

it('fills an array that is long enough, and clears the rest of it', () => {
  const world = space();
  assert.equal(world.readMotion().length, 0);
  addBall(world, 1, 2);
  const roomy = new Float32Array(8).fill(9);
  assert.equal(world.readMotion(roomy), roomy);
  assert.deepEqual([...roomy], [1, 2, 0, 0, 0, 0, 0, 0]);
  assert.equal(world.readMotion(new Float32Array(5)).length, 6);
  assert.throws(() => world.readMotion([]), /TypeError: out must be a Float32Array/);
});

inBothUnits('writes the chosen bodies alone, for queries too', ({ world, to, length, add }) => {
  const shape = circle(length(0.5), { offset: to(0.25, 0) });
  const [first, second] = [add(0, 0, shape), add(3, 0, shape)];
  const numbers = [...Object.values(to(9, 4)), 0.5, ...Object.values(to(1, -2)), 3];
  world.writeMotion([...numbers, ...numbers], [second]);
  world.writeMotion([], []);
  for (const [i, got] of numbersOf(second).entries()) near(got, numbers[i]);
  assert.deepEqual(numbersOf(first), [0, 0, 0, 0, 0, 0]);
  assert.ok(world.queryPoint(to(9, 4))[0].body === second);
});

it('wakes what a changed body held up or now meets, and nothing else', () => {
  const { world } = floored();
  const shelf = addBox(world, 0, 3, { type: 'static' });
  const [onShelf, far] = [addBox(world, 0, 4), addBox(world, 20, 0.5)];
  run(world, 120);
  const motion = world.readMotion();
  motion[6 * shelf.index] = 5;
  world.writeMotion(motion);
  assert.deepEqual([onShelf.awake, far.awake], [true, false]);
  run(world, 120);
  near(onShelf.y, 0.5, 0.01);
});

/** A small game: a pushed crate, a stack, a bouncing ball, a pendulum, and a hero who jumps. */
function game({ world, to, length, add, slab, crate }) {
  slab(0, -0.5, 80, 1);
  crate(-6, 0.5, { name: 'pushed' });
  for (let i = 0; i < 3; i++) crate(6, 0.5 + i);
  add(10, 2, circle(length(0.3)), { restitution: 0.7, velocity: to(1, 0) });
  const bob = add(-12, 5, circle(length(0.3)));
  world.addJoint({ type: 'revolute', a: bob, anchor: to(-14, 5) });
  world.addCharacter({ position: to(-30, 0.9), width: length(0.6), height: length(1.8) });
  return (each, tick) => {
    const [hero] = each.characters;
    each.find('pushed').applyForce(to(9 - Math.abs((tick % 80) - 40) / 4, 0));
    hero.velocity = at(length(3), hero.velocity.y);
    if (tick % 10 === 0 && hero.ground) hero.jump(length(2));
    each.step();
  };
}

inBothUnits(
  'a client that writes the motion of six steps ago and steps again is with the server',
  (kit) => {
    const { world: server, length, to } = kit;
    const play = game(kit);
    server.step();
    const client = World.load(server.save());
    const packets = [];
    for (let tick = 0; tick < 180; tick++) {
      packets.push(server.readMotion());
      play(server, tick);
      play(client, tick);
      // What the client could not foresee.
      if (tick % 50 === 20) client.find('pushed').applyImpulse(to(2, 3));
      if (tick < 5) continue;
      client.writeMotion(packets[tick - 5]);
      for (let again = tick - 5; again <= tick; again++) play(client, again);
      for (const [i, body] of client.bodies.entries())
        near(body.position, server.bodies[i].position, length(3e-3));
    }
  },
);

it('refuses motion that is too short or holds no number, names the place, and changes nothing', () => {
  const world = space();
  const [first, second, gone] = [addBall(world, 0, 0), addBall(world, 2, 0), addBall(world, 4, 0)];
  gone.remove();
  const good = Array(12).fill(1);
  const before = world.hash();
  const faults = [
    [
      [good.slice(1)],
      /RangeError: motion is too short: it has 11 numbers, and the body at index 1 needs 12/,
    ],
    [[good.slice(6), [second]], /too short/],
    [
      [Float32Array.from(good.with(10, Number.NaN))],
      /motion\[10\], the velocity\.y of the body at index 1, .*NaN/,
    ],
    [[good.with(6, 1e39)], /RangeError: motion\[6\], the x of/],
    [[good.with(8, null)], /TypeError: motion\[8\], the angle/],
    [[good.with(8, '1')], /TypeError: motion\[8\]/],
    [[new ArrayBuffer(48)], /TypeError: motion must be a Float32Array/],
    [[new Uint8Array(48)], /TypeError: motion must be a Float32Array/],
    [[good, first], /TypeError: bodies must be a list/],
    [[good, [first, gone]], /bodies\[1\] is a body that was removed/],
    [[good, [addBall(space(), 0, 0)]], /bodies\[0\] is a body of another world/],
  ];
  for (const [args, pattern] of faults) {
    assert.throws(() => world.writeMotion(...args), pattern);
    assert.equal(world.hash(), before);
  }
  world.writeMotion(good);
  assert.equal(second.angle, 1);
});
