// Numbers as the instruments write them.

import { integer } from '../../core/checks.js';
import { METRES } from '../../core/units.js';
import { parseNumber } from '../attributes.js';

export const NO_VALUE = '–';
const MOST_DECIMALS = 12;

/** @type {(text: string, usual?: number) => number} */
export const parseDecimals = (text, usual = 3) =>
  integer(0, MOST_DECIMALS)(
    parseNumber(text, 'decimals') ?? Math.min(usual, MOST_DECIMALS),
    'decimals',
    METRES,
  );

/** @type {(value: number, decimals: number, unit: string) => string} */
export function withUnit(value, decimals, unit) {
  if (!Number.isFinite(value)) return NO_VALUE;
  const digits = value.toFixed(decimals).replace(/^-(?=[0.]*$)/, '');
  return unit && !unit.startsWith('°') ? `${digits} ${unit}` : digits + unit;
}

/** The heading of an axis or a column. @type {(name: string, unit: string) => string} */
export const heading = (name, unit) => (name && unit ? `${name} (${unit})` : name || unit);
