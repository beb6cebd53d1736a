// What each figure draws over its two bodies.

import { arrow, label, outline, path, pose, spinArrow } from './svg.js';
import { minus, perpendicular, plus, ZERO } from './vector.js';

/** @import { Vec2 } from 'carom' */
/** @typedef {(outcome: import('./collision.js').Outcome, setup: import('./collision.js').Setup) => SVGElement[]} Marks */

export const NAMES = /** @type {const} */ (['a', 'b']);
export const ARROW_SECONDS = 0.55; // a velocity is drawn as the way covered in this time

/** @type {(from: Vec2, velocity: Vec2) => Vec2} */
export const tipOf = (from, velocity) => plus(from, velocity, ARROW_SECONDS);

/** @type {Marks} */
export const normalLine = ({ point, normal }) => [
  path([plus(point, normal, -10), plus(point, normal, 10)], 'normal faint'),
];

/** @type {Marks} */
export function normalArrow({ point, normal }) {
  const tip = plus(point, normal);
  return [
    arrow(point, tip, 'normal'),
    label(plus(tip, perpendicular(normal), 0.28), 'n', 'normal'),
  ];
}

/** @type {Marks} */
export function depth({ point, normal, depth }) {
  const ends = [-0.5, 0.5].map((side) => plus(point, normal, side * depth));
  const lowered = ends.map((end) => plus(end, perpendicular(normal), -1.2));
  return [
    ...ends.map((end, i) => path([end, lowered[i]], 'faint')),
    path(lowered, 'thick'),
    label(plus(point, perpendicular(normal), -1.5), 'd'),
  ];
}

/** @type {Marks} */
export function relativeVelocity({ point, normal, relativeVelocity, normalVelocity }) {
  const tip = tipOf(point, relativeVelocity);
  const foot = plus(point, normal, normalVelocity * ARROW_SECONDS);
  return [
    path([point, foot], 'normal thick'),
    path([foot, tip], 'faint'),
    arrow(point, tip, 'relative'),
  ];
}

/** @type {Marks} */
export const afterwards = (outcome, setup) =>
  NAMES.flatMap((name) => {
    const { position } = setup[name];
    const { velocity, angularVelocity } = outcome[name];
    return [
      arrow(position, tipOf(position, velocity), name, 'dashed'),
      spinArrow(position, 1.25, angularVelocity, name, 'dashed'),
    ];
  });

/** @type {Marks} */
export const changes = (outcome, setup) =>
  NAMES.map((name) => {
    const { position, velocity } = setup[name];
    return arrow(tipOf(position, velocity), tipOf(position, outcome[name].velocity), 'normal');
  });

/** @type {Marks} */
export const shifted = (outcome, setup) =>
  NAMES.map((name) => {
    const { shape, position } = setup[name];
    const transform = pose(plus(position, outcome[name].shift ?? ZERO));
    return outline(shape, { class: `${name} dashed`, transform });
  });

/** @type {Marks} */
export const lever = ({ point }, { b }) => [
  arrow(b.position, point, 'relative'),
  label(plus(plus(b.position, minus(point, b.position), 0.55), { x: 0.25, y: 0 }), 'r', 'relative'),
];
