// The sums under each figure, as rows of TeX. Each starts from the engine's numbers for the terms
// of the other steps, and from the table of the two bodies.

import { exact, exactPair, measured, number } from './format.js';
import { NAMES } from './marks.js';
import { cross, dot, length, minus, plus, ZERO } from './vector.js';

/** @import { Actor, Outcome, Setup } from './collision.js' */
/** @typedef {(outcome: Outcome, setup: Setup, paper: import('./paper.js').Paper) => string[]} Working */

const tex = String.raw;
const SIDES = { a: -1, b: 1 };

/** @type {(text: string, unit: string) => string} */
const inUnit = (text, unit) => tex`${text} \; \mathrm{${unit}}`;
/** @type {(text: string, unit: string) => string} */
const result = (text, unit) => inUnit(tex`\mathbf{${text}}`, unit);
/** @type {(kind: string, text: string) => string} */
const tinted = (kind, text) => tex`\htmlClass{${kind}}{${text}}`;
/** @type {(name: 'a' | 'b', setup: Setup) => string} */
const massOf = (name, setup) => tinted(name, exact(setup[name].mass));
/** @type {(setup: Setup) => string} */
const inverseMasses = (setup) => `1/${massOf('a', setup)} + 1/${massOf('b', setup)}`;
/** @type {(normal: import('carom').Vec2) => string} */
const normalRow = (normal) => tex`\n &= ${tinted('normal', exactPair(normal))}`;
/** @type {(speed: number) => string} */
const speedRow = (speed) => `v_n &= ${inUnit(exact(speed), 'm/s')}`;
/** @type {(actor: Actor) => number} */
const radiusOf = ({ shape }) => (shape.type === 'circle' ? shape.radius : Number.NaN);
const IMPULSE = tex`N\,s`;

/** The product of two sliders' values, which needs no rounding. @param {Setup} setup */
function restitutionOf({ a, b }) {
  const e = a.restitution * b.restitution;
  const factors = tex`${tinted('a', exact(a.restitution))} \times ${tinted('b', exact(b.restitution))}`;
  return { e, row: `e &= ${factors} = ${exact(e)}` };
}

/** @type {Working} */
export function normal(o, { a, b }, paper) {
  const offset = minus(b.position, a.position);
  const distance = paper.carry(length(offset));
  const depth = paper.answer(radiusOf(a) + radiusOf(b) - distance, o.depth);
  // Discs with one centre can part in any direction, and the engine picks one.
  const direction = distance
    ? `${exactPair(offset)} / ${exact(distance)} \\\\ &= ${result(paper.answerPair(plus(ZERO, offset, 1 / distance), o.normal), '')}`
    : exactPair(o.normal);
  return [
    tex`P_\B - P_\A &= ${exactPair(offset)}`,
    tex`|P_\B - P_\A| &= ${inUnit(exact(distance), 'm')}`,
    tex`\n &= ${direction}`,
    `d &= ${tinted('a', exact(radiusOf(a)))} + ${tinted('b', exact(radiusOf(b)))} - ${exact(distance)}`,
    `&= ${result(depth, 'm')}`,
  ];
}

/** @type {Working} */
export function approach(o, { a, b }, paper) {
  const relative = minus(b.velocity, a.velocity);
  const n = paper.carryPair(o.normal);
  return [
    normalRow(n),
    tex`\V_\B - \V_\A &= ${tinted('b', exactPair(b.velocity))} - ${tinted('a', exactPair(a.velocity))}`,
    `&= ${tinted('relative', exactPair(relative))}`,
    tex`v_n &= ${tinted('relative', exactPair(relative))} \cdot \n`,
    `&= ${result(paper.answer(dot(relative, n), o.normalVelocity), 'm/s')}`,
  ];
}

/** @type {Working} */
export function restitution(o, setup, paper) {
  const { e, row } = restitutionOf(setup);
  const speed = paper.carry(o.normalVelocity);
  if (!o.impulse) return [speedRow(speed), row, "v_n' &= v_n"];
  return [
    speedRow(speed),
    row,
    tex`v_n' &= -${exact(e)} \times (${exact(speed)})`,
    `&= ${result(paper.answer(-e * speed, o.partingSpeed ?? 0, true), 'm/s')}`,
  ];
}

/**
 * What an impulse of `j` does to both velocities.
 * @type {(j: number, ...rest: Parameters<Working>) => string[]}
 */
function velocitiesAfter(j, o, setup, paper) {
  return NAMES.flatMap((name) => {
    const { velocity, mass } = setup[name];
    const after = plus(velocity, paper.carryPair(o.normal), (SIDES[name] * j) / mass);
    const change = tex`${name === 'a' ? '-' : '+'} \frac{${exact(j)}}{${massOf(name, setup)}} \n`;
    return [
      tex`\V_{${tinted(name, name)}}' &= ${tinted(name, exactPair(velocity))} ${change}`,
      `&= ${result(paper.answerPair(after, o[name].velocity), 'm/s')}`,
    ];
  });
}

/** @type {Working} */
export function change(o, setup, paper) {
  const j = paper.carry(o.impulse);
  return [
    normalRow(paper.carryPair(o.normal)),
    tex`j &= ${inUnit(exact(j), IMPULSE)} \quad \text{(step 5)}`,
    ...velocitiesAfter(j, o, setup, paper),
  ];
}

/**
 * The law for j, with a further term in its denominator if a body can turn.
 * @type {(extra: { value: number, text: string }, ...rest: Parameters<Working>) => { j: number, rows: string[] }}
 */
function impulseLaw(extra, o, setup, paper) {
  const { e, row } = restitutionOf(setup);
  const speed = paper.carry(o.normalVelocity);
  if (!o.impulse) return { j: 0, rows: [speedRow(speed), row, 'j &= 0'] };
  const j = paper.carry((-(1 + e) * speed) / (1 / setup.a.mass + 1 / setup.b.mass + extra.value));
  paper.answer(j, o.impulse); // it is printed in full, since the next sums use it
  const law = tex`\frac{-(1 + ${exact(e)}) (${exact(speed)})}{${inverseMasses(setup)} ${extra.text}}`;
  return { j, rows: [speedRow(speed), row, `j &= ${law}`, `&= ${result(exact(j), IMPULSE)}`] };
}

/** @type {Working} */
export function solve(o, setup, paper) {
  const { j, rows } = impulseLaw({ value: 0, text: '' }, o, setup, paper);
  return [normalRow(paper.carryPair(o.normal)), ...rows, ...velocitiesAfter(j, o, setup, paper)];
}

/** @type {Working} */
export function overlap(o, setup, paper) {
  const [n, depth] = [paper.carryPair(o.normal), paper.carry(o.depth)];
  const shifts = NAMES.flatMap((name) => {
    const share = 1 / setup[name].mass / (1 / setup.a.mass + 1 / setup.b.mass);
    const shift = plus(ZERO, n, SIDES[name] * share * depth);
    const fraction = tex`\frac{1/${massOf(name, setup)}}{${inverseMasses(setup)}}`;
    return [
      tex`\Delta P_{${tinted(name, name)}} &= ${name === 'a' ? '-' : '+'} ${fraction} \times ${exact(depth)} \, \n`,
      `&= ${result(paper.answerPair(shift, o[name].shift ?? ZERO), 'm')}`,
    ];
  });
  return [normalRow(n), `d &= ${inUnit(exact(depth), 'm')}`, ...shifts];
}

/** @type {Working} */
export function spin(o, setup, paper) {
  const [n, r] = [o.normal, minus(o.point, setup.b.position)].map((each) => paper.carryPair(each));
  const k = paper.carry(cross(r, n));
  const inertia = measured(o.b.inertia);
  const over = tinted('b', exact(inertia));
  const turning = { value: k ** 2 / inertia, text: `+ (${exact(k)})^2 / ${over}` };
  const { j, rows } = impulseLaw(turning, o, setup, paper);
  return [
    normalRow(n),
    tex`k_\B &= ${tinted('relative', exactPair(r))} \times \n`,
    `&= ${inUnit(exact(k), 'm')}`,
    ...rows,
    tex`\omega_\B' &= ${exact(j)} \times (${exact(k)}) / ${over}`,
    `&= ${result(paper.answer((j * k) / inertia, o.b.angularVelocity), 'rad/s')}`,
  ];
}

/**
 * The momentum that b gained across the normal.
 * @param {Outcome} o
 * @param {Setup} setup
 */
const frictionImpulse = (o, { b }) =>
  Math.abs(b.mass * cross(o.normal, minus(o.b.velocity, b.velocity)));

/** Whether friction is at its limit. @type {(outcome: Outcome, setup: Setup) => boolean} */
export const slides = (o, setup) => frictionImpulse(o, setup) >= setup.friction * o.impulse - 0.005;

/** @type {Working} */
export function friction(o, setup, paper) {
  const { j, rows } = impulseLaw({ value: 0, text: '' }, o, setup, paper);
  const limit = paper.answer(setup.friction * j, setup.friction * o.impulse, true);
  // At the limit the two are one number, and must read as one.
  const used = slides(o, setup) ? limit : number(frictionImpulse(o, setup));
  return [
    normalRow(paper.carryPair(o.normal)),
    ...rows,
    tex`\mu \, j &= ${exact(setup.friction)} \times ${exact(j)} = ${result(limit, IMPULSE)}`,
    `|j_t| &= ${result(used, IMPULSE)}`,
    ...NAMES.map(
      (name) =>
        tex`\omega_{${tinted(name, name)}}' &= ${inUnit(number(o[name].angularVelocity), 'rad/s')}`,
    ),
  ];
}
