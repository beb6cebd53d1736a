import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { near } from '../api/support.js';

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));

export const schema = JSON.parse(
  readFileSync(new URL(import.meta.resolve('carom/scene.schema.json')), 'utf8'),
);
export const fitsSchema = new Ajv({ strictTypes: false }).compile(schema);

/** Equal but for the rounding of numbers. */
export function nearlyEqual(got, want, tolerance, place = 'value') {
  if (typeof want === 'number') return near(got ?? 0, want, tolerance);
  if (typeof want !== 'object' || !want) return assert.equal(got, want, place);
  assert.deepEqual(Object.keys(got), Object.keys(want), place);
  for (const key in want) nearlyEqual(got[key], want[key], tolerance, `${place}.${key}`);
}

/** What the public API tells of a world's bodies and joints, in an order that files keep. */
export function describeWorld(world) {
  const heroes = world.characters.map(({ body }) => body);
  const bodies = [...world.bodies.filter((body) => !heroes.includes(body)), ...heroes];
  const pick = (object, keys) =>
    Object.fromEntries(keys.split(' ').map((key) => [key, object[key]]));
  const surface =
    'density friction staticFriction kick breakImpulse restitution rollingResistance surfaceSpeed sensor detectSensors oneWay category mask group';
  return {
    ...pick(world, 'gravity unitsPerMeter yDown timeStep'),
    bodies: bodies.map((body) => ({
      ...pick(body, 'type position angle mass inertia linearDamping angularDamping gravityScale'),
      ...pick(
        body,
        'charge localCenter angularVelocity fixedRotation enabled awake name style data',
      ),
      velocity: (world.characters[heroes.indexOf(body)] ?? body).velocity,
      shapes: body.shapes.map((shape) => pick(shape, `geometry data ${surface}`)),
    })),
    fields: world.fields.map((field) =>
      pick(
        field,
        'type name mask position area strength by power linear quadratic density drag flow',
      ),
    ),
    liquids: world.liquids.map((liquid) => ({
      ...pick(liquid, 'name spacing density viscosity category mask style data'),
      positions: [...liquid.readPositions()],
      velocities: [...liquid.readVelocities()],
    })),
    joints: world.joints.map((joint) => ({
      ...pick(
        joint,
        'name length breakForce type anchorA anchorB axis position limit motor spring target groundA data',
      ),
      ends: [bodies.indexOf(joint.a), bodies.indexOf(joint.b)],
    })),
  };
}
