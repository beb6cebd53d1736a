// The two tables of a figure: what goes in, and the totals before and after.

import { exact, exactPair, measured, number, pair } from './format.js';
import { NAMES } from './marks.js';
import { cross, length, plus, ZERO } from './vector.js';

/** @import { Actor, Motion, Setup } from './collision.js' */
/** @typedef {{ a: Motion, b: Motion }} Motions */

/** @type {(actor: Actor) => string} */
function sizeOf({ shape }) {
  if (shape.type === 'box') return `${shape.width} × ${shape.height} m`;
  return shape.type === 'circle' ? `R = ${shape.radius} m` : '';
}

/**
 * What the sums use of each body, and the sliders do not show.
 * @param {Setup} setup
 * @param {Motions} before
 * @param {{ placed: boolean, turning: boolean }} needs
 */
export function inputRows(setup, before, { placed, turning }) {
  /** @type {(title: string, cell: (name: 'a' | 'b') => string) => string[]} */
  const row = (title, cell) => [title, ...NAMES.map(cell)];
  const rows = [
    row('Body', (name) => name),
    row('Velocity', (name) => exactPair(setup[name].velocity)),
  ];
  if (placed || turning) {
    rows.push(row('Position', (name) => pair(setup[name].position)));
    rows.push(row('Size', (name) => sizeOf(setup[name])));
  }
  if (turning)
    rows.push(row('Inertia', (name) => `${exact(measured(before[name].inertia))} kg m²`));
  return rows;
}

/**
 * Adds up both bodies. Angular momentum is taken about the middle of the diagram.
 * @param {Setup} setup
 * @param {Motions} motions
 */
function totals(setup, motions) {
  const sum = { momentum: ZERO, energy: 0, angularMomentum: 0 };
  for (const name of NAMES) {
    const { mass, position } = setup[name];
    const { velocity, angularVelocity, inertia } = motions[name];
    sum.momentum = plus(sum.momentum, velocity, mass);
    sum.energy += (mass * length(velocity) ** 2 + inertia * angularVelocity ** 2) / 2;
    sum.angularMomentum += mass * cross(position, velocity) + inertia * angularVelocity;
  }
  return sum;
}

/**
 * @param {Setup} setup
 * @param {Motions[]} moments Before and after.
 * @param {boolean} turning Whether to list angular momentum too.
 */
export function totalRows(setup, moments, turning) {
  const sums = moments.map((motions) => totals(setup, motions));
  const rows = [
    ['In total', 'Before', 'After'],
    ['Momentum', ...sums.map(({ momentum }) => pair(momentum))],
    ['Energy', ...sums.map(({ energy }) => `${number(energy)} J`)],
  ];
  if (turning) rows.push(['Angular momentum', ...sums.map((sum) => number(sum.angularMomentum))]);
  return rows;
}

/**
 * @param {HTMLTableElement} table
 * @param {string[][]} rows The first row and the first column are headings.
 */
export function fillTable(table, rows) {
  table.replaceChildren();
  for (const [i, texts] of rows.entries()) {
    const cells = texts.map((text, k) =>
      Object.assign(document.createElement(i && k ? 'td' : 'th'), {
        textContent: text.replaceAll('-', '−'),
      }),
    );
    table.insertRow().append(...cells);
  }
}
