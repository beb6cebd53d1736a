import { number, pair } from './format.js';
import { NAMES } from './marks.js';
import { cross, length, plus, ZERO } from './vector.js';

/** @import { Motion, Setup } from './collision.js' */

/**
 * Adds up both bodies. Angular momentum is taken about the middle of the diagram.
 * @param {Setup} setup
 * @param {{ a: Motion, b: Motion }} motions
 */
export function totals(setup, motions) {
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
 * @param {HTMLTableElement} table
 * @param {ReturnType<typeof totals>[]} moments Before and after.
 * @param {boolean} turning Whether to list angular momentum too.
 */
export function fillLedger(table, moments, turning) {
  const rows = [
    ['In total', 'Before', 'After'],
    ['Momentum', ...moments.map(({ momentum }) => pair(momentum))],
    ['Energy', ...moments.map(({ energy }) => `${number(energy)} J`)],
  ];
  if (turning)
    rows.push(['Angular momentum', ...moments.map((sum) => number(sum.angularMomentum))]);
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
