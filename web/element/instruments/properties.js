// The properties that a path may name, with their SI units. Nothing else can be read or set.

import { areaWithin, speedWithin } from './liquid-measures.js';

/**
 * @import { Body, Field, Joint, Vec2, World } from '../../index.js'
 * @typedef {object} Property
 * @property {string} unit
 * @property {(owner: any) => any} get Undefined where this owner has none.
 * @property {(owner: any, value: any) => void} [set]
 * @property {boolean} [motion] Whether the steps change it, so that a slider sets where it starts.
 * @typedef {Record<string, Property>} Properties By their paths from the owner.
 */

/** @type {(unit: string, key: string) => Property} */
const readable = (unit, key) => ({ unit, get: (owner) => owner[key] });

/** @type {(unit: string, key: string, motion?: boolean) => Property} */
const settable = (unit, key, motion) => ({
  ...readable(unit, key),
  set: (owner, value) => Object.assign(owner, { [key]: value }),
  motion,
});

/**
 * The members of a record, such as a joint's spring, which is set by replacing it.
 * @param {string} name
 * @param {Property} whole
 * @param {Record<string, [unit: string, usual?: number]>} members
 * @returns {Properties}
 */
function record(name, { get, set, motion }, members) {
  const entries = Object.entries(members).map(([key, [unit, usual]]) => {
    /** @type {Property} */
    const member = {
      unit,
      motion,
      get: (owner) => {
        const values = get(owner);
        return values ? (values[key] ?? usual) : undefined;
      },
      set: set && ((owner, value) => set(owner, { ...get(owner), [key]: value })),
    };
    return [`${name}.${key}`, member];
  });
  return Object.fromEntries(entries);
}

/** A vector, by its components or in polar form. @type {(name: string, whole: Property) => Properties} */
function vector(name, whole) {
  const { unit, get, set, motion } = whole;
  /** @type {WeakMap<object, number>} A vector that passes through zero keeps its direction. */
  const directions = new WeakMap();
  /** @param {object} owner */
  const magnitude = (owner) => {
    const value = get(owner);
    return value ? Math.hypot(value.x, value.y) : undefined;
  };
  /** @param {object} owner */
  const direction = (owner) => {
    const value = get(owner);
    if (value?.x || value?.y) return Math.atan2(value.y, value.x);
    return value ? (directions.get(owner) ?? 0) : undefined;
  };
  /** @type {(owner: object, length?: number, angle?: number) => void} */
  const setPolar = (owner, length = 0, angle = 0) => {
    // The cosine of a right angle is not quite 0 in floating point.
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) =>
      Math.abs(part) < 1e-15 ? 0 : length * part,
    );
    set?.(owner, { x, y });
    directions.set(owner, angle);
  };
  return {
    ...record(name, whole, { x: [unit], y: [unit] }),
    [`${name}.magnitude`]: {
      unit,
      motion,
      get: magnitude,
      set: set && ((owner, value) => setPolar(owner, value, direction(owner))),
    },
    [`${name}.direction`]: {
      unit: 'rad',
      motion,
      get: direction,
      set: set && ((owner, value) => setPolar(owner, magnitude(owner), value)),
    },
  };
}

/** @type {(make: (unit: string, key: string) => Property, units: Record<string, string>) => Properties} */
const numbers = (make, units) =>
  Object.fromEntries(Object.entries(units).map(([key, unit]) => [key, make(unit, key)]));

/** @type {(make: (unit: string, key: string) => Property, units: Record<string, string>) => Properties} */
const vectors = (make, units) =>
  Object.assign({}, ...Object.entries(units).map(([key, unit]) => vector(key, make(unit, key))));

/** @type {(unit: string, key: string) => Property} */
const motion = (unit, key) => settable(unit, key, true);

/** Read from a body's first shape, and set on them all. @type {(unit: string, key: string) => Property} */
const surface = (unit, key) => ({
  unit,
  get: ({ shapes: [first] }) =>
    first?.[key] === null && key === 'staticFriction' ? first.friction : first?.[key],
  set: ({ shapes }, value) => {
    for (const shape of shapes) shape[key] = value;
  },
});

/** @type {(body: Body, kind: string, divisor?: number) => Vec2} */
function sumOfForces(body, kind, divisor = 1) {
  const forces = body.forces().filter((entry) => kind === 'net' || entry.kind === kind);
  /** @param {'x' | 'y'} axis */
  const sum = (axis) => forces.reduce((total, { force }) => total + force[axis], 0) / divisor;
  return { x: sum('x'), y: sum('y') };
}

const FORCE_KINDS = [
  'net',
  'weight',
  'normal',
  'friction',
  'joint',
  'field',
  'applied',
  'damping',
  'liquid',
];
const MOVING = vectors(motion, { position: 'm', velocity: 'm/s' });

/** @type {Properties} */
const OF_BODY = {
  ...MOVING,
  speed: MOVING['velocity.magnitude'],
  ...numbers(motion, { x: 'm', y: 'm', angle: 'rad', angularVelocity: 'rad/s' }),
  ...numbers(settable, {
    mass: 'kg',
    inertia: 'kg m²',
    charge: 'C',
    gravityScale: '',
    linearDamping: '1/s',
    angularDamping: '1/s',
  }),
  ...vectors(settable, { localCenter: 'm' }),
  ...numbers(surface, {
    density: 'kg/m²',
    friction: '',
    staticFriction: '',
    restitution: '',
    rollingResistance: '',
    surfaceSpeed: 'm/s',
    kick: 'm/s',
  }),
  ...numbers(readable, { kineticEnergy: 'J' }),
  ...vectors(readable, { centerOfMass: 'm', momentum: 'kg m/s' }),
  ...vector('acceleration', { unit: 'm/s²', get: (body) => sumOfForces(body, 'net', body.mass) }),
  ...Object.assign(
    {},
    ...FORCE_KINDS.map((kind) =>
      vector(`forces.${kind}`, { unit: 'N', get: (body) => sumOfForces(body, kind) }),
    ),
  ),
};

/** @type {(world: World, body: Body) => Properties} */
export function ofBody(world, body) {
  const soft = world.softBodies.find((each) => each.body === body);
  const own = {
    ...OF_BODY,
    'liquid.area': { unit: 'm²', get: () => areaWithin(world, body) },
    'liquid.speed': { unit: 'm/s', get: () => speedWithin(world, body) },
  };
  if (!soft) return own;
  /** @type {(unit: string, key: string) => Property} */
  const material = (unit, key) => ({
    unit,
    get: () => Reflect.get(soft, key),
    set: (_, value) => Reflect.set(soft, key, value),
  });
  return { ...own, ...numbers(material, { modulus: 'N/m', poissonRatio: '', damping: 's' }) };
}

/** @type {Properties} */
export const OF_WORLD = {
  ...numbers(readable, { time: 's', angularMomentum: 'kg m²/s' }),
  ...vectors(settable, { gravity: 'm/s²' }),
  ...vectors(readable, { momentum: 'kg m/s', centerOfMass: 'm' }),
  ...record('energy', readable('', 'energy'), {
    kinetic: ['J'],
    potential: ['J'],
    elastic: ['J'],
    total: ['J'],
  }),
};

/** @type {Properties} */
export const OF_LIQUID = {
  ...numbers(settable, { density: 'kg/m²', viscosity: 'm²/s' }),
  count: readable('', 'count'),
  area: { unit: 'm²', get: ({ count, spacing }) => count * spacing ** 2 },
};

const SLIDING = { position: 'm', speed: 'm/s', force: 'N', stiffness: 'N/m', damping: 'N s/m' };
const TURNING = {
  position: 'rad',
  speed: 'rad/s',
  force: 'N m',
  stiffness: 'N m/rad',
  damping: 'N m s/rad',
};

/** @param {Joint} joint @returns {Properties} */
export function ofJoint(joint) {
  const { type } = joint.joints?.[0] ?? joint;
  const { position, force, stiffness, damping } = ['revolute', 'weld', 'gear'].includes(type)
    ? TURNING
    : SLIDING;
  const motor = type === 'revolute' || type === 'wheel' ? TURNING : SLIDING;
  return {
    ...numbers(readable, { position, torque: 'N m' }),
    ...vectors(readable, { force: 'N' }),
    ...numbers(settable, { length: 'm', breakForce: 'N', breakTorque: 'N m' }),
    ...numbers(settable, { maxForce: 'N', maxTorque: 'N m', angularVelocity: 'rad/s' }),
    ...vectors(settable, { target: 'm', velocity: 'm/s' }),
    ...record('limit', settable('', 'limit'), {
      min: [position],
      max: [position],
      restitution: ['', 0],
    }),
    ...record('motor', settable('', 'motor'), { speed: [motor.speed], maxForce: [motor.force] }),
    ...record('spring', settable('', 'spring'), {
      stiffness: [stiffness],
      damping: [damping, 0],
      frequency: ['Hz'],
      dampingRatio: ['', 0],
      target: [position, Number.NaN],
      maxForce: [force, Number.NaN],
    }),
  };
}

const FLOW = vector('flow', settable('m/s', 'flow'));
const PLACE = vector('position', settable('m', 'position'));

/** @type {Record<Field['type'], Properties>} A strength's unit depends on what it acts by. */
const OF_FIELDS = {
  uniform: vectors(settable, { strength: '' }),
  point: { strength: settable('', 'strength'), power: settable('', 'power') },
  mutual: numbers(settable, { strength: '' }),
  magnetic: numbers(settable, { strength: 'T' }),
  drag: {
    ...FLOW,
    linear: settable('kg/s', 'linear'),
    quadratic: settable('kg/m', 'quadratic'),
  },
  fluid: {
    ...FLOW,
    density: settable('kg/m²', 'density'),
    drag: settable('1/s', 'drag'),
  },
};

/** @param {Field} field @returns {Properties} */
export const ofField = ({ type }) => ({ ...PLACE, ...OF_FIELDS[type] });
