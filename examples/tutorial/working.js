// The formulas under each figure, as rows of TeX with the engine's numbers in them.

import { number, pair } from './format.js';
import { cross, minus } from './vector.js';

/** @import { Outcome, Setup } from './collision.js' */
/** @typedef {(outcome: Outcome, setup: Setup) => string[]} Working */

const tex = String.raw;
/** @type {(value: number, unit: string) => string} */
const result = (value, unit) => tex`\mathbf{${number(value)}} \; \mathrm{${unit}}`;
/** @type {(value: number) => string} */
const impulse = (value) => result(value, tex`N\,s`);
/** @type {(name: 'a' | 'b', value: number) => string} */
const tinted = (name, value) => tex`\htmlClass{${name}}{${number(value)}}`;
/** @type {(setup: Setup) => string} */
const inverseMasses = ({ a, b }) => `1/${tinted('a', a.mass)} + 1/${tinted('b', b.mass)}`;
/** @type {(outcome: Outcome) => string} */
const numerator = (o) => `-(1 + ${number(o.restitution)}) (${number(o.normalVelocity)})`;

/** @type {Working} */
export const normal = (o) => [tex`\n &= ${pair(o.normal)}`, `d &= ${result(o.depth, 'm')}`];

/** @type {Working} */
export const approach = (o, { a, b }) => [
  tex`\V_\B - \V_\A &= \htmlClass{b}{${pair(b.velocity)}} - \htmlClass{a}{${pair(a.velocity)}}`,
  tex`v_n &= \htmlClass{relative}{${pair(o.relativeVelocity)}} \cdot \htmlClass{normal}{${pair(o.normal)}}`,
  `&= ${result(o.normalVelocity, 'm/s')}`,
];

/** @type {Working} */
export function restitution(o, { a, b }) {
  const law =
    o.impulse > 0 ? tex`-${number(o.restitution)} \times (${number(o.normalVelocity)})` : 'v_n';
  return [
    tex`e &= ${tinted('a', a.restitution)} \times ${tinted('b', b.restitution)} = ${result(o.restitution, '')}`,
    `v_n' &= ${law} = ${result(o.partingSpeed ?? 0, 'm/s')}`,
  ];
}

/** @type {Working} */
export const change = (o, { a, b }) => [
  tex`\V_\A' &= ${pair(a.velocity)} - \frac{${number(o.impulse)}}{${tinted('a', a.mass)}} \n`,
  tex`&= \mathbf{${pair(o.a.velocity)}}`,
  tex`\V_\B' &= ${pair(b.velocity)} + \frac{${number(o.impulse)}}{${tinted('b', b.mass)}} \n`,
  tex`&= \mathbf{${pair(o.b.velocity)}}`,
];

/** @type {Working} */
export function solve(o, setup) {
  const law = o.impulse > 0 ? tex`\frac{${numerator(o)}}{${inverseMasses(setup)}} =` : '';
  return [
    `j &= ${law} ${impulse(o.impulse)}`,
    tex`\V_\A' &= ${pair(o.a.velocity)}`,
    tex`\V_\B' &= ${pair(o.b.velocity)}`,
  ];
}

/** @type {Working} */
export const overlap = (o, setup) =>
  /** @type {const} */ (['a', 'b']).flatMap((name) => [
    tex`\Delta P_{\htmlClass{${name}}{${name}}} &= ${name === 'a' ? '-' : '+'}
      \frac{1/${tinted(name, setup[name].mass)}}{${inverseMasses(setup)}} \times ${number(o.depth)} \, \n`,
    tex`&= \mathbf{${pair(o[name].shift ?? { x: 0, y: 0 })}}`,
  ]);

/** @type {Working} */
export function spin(o, setup) {
  const leverage = number(cross(minus(o.point, setup.b.position), o.normal));
  const inertia = tinted('b', o.b.inertia);
  return [
    tex`k_\B &= ${leverage} \; \mathrm{m} \qquad I_\B = ${inertia} \; \mathrm{kg\,m^2}`,
    tex`j &= \frac{${numerator(o)}}{${inverseMasses(setup)} + (${leverage})^2 / ${inertia}}`,
    `&= ${impulse(o.impulse)}`,
    tex`\omega_\B' &= ${result(o.b.angularVelocity, 'rad/s')}`,
  ];
}

/**
 * The momentum that b gained across the normal.
 * @param {Outcome} o
 * @param {Setup} setup
 */
export const frictionImpulse = (o, { b }) =>
  Math.abs(b.mass * cross(o.normal, minus(o.b.velocity, b.velocity)));

/** @type {Working} */
export const friction = (o, setup) => [
  tex`\mu \, j &= ${number(setup.friction)} \times ${number(o.impulse)} = ${impulse(setup.friction * o.impulse)}`,
  `|j_t| &= ${impulse(frictionImpulse(o, setup))}`,
  tex`\omega_\A' &= ${number(o.a.angularVelocity)} \qquad \omega_\B' = ${number(o.b.angularVelocity)} \; \mathrm{rad/s}`,
];
