// Affine maps of the plane, named as in a canvas: x' = a x + c y + e, and y' = b x + d y + f.

/** @import { Vec2 } from '../../api.js' */

/** @typedef {{ a: number, b: number, c: number, d: number, e: number, f: number }} Affine */

/** @type {Affine} */
export const IDENTITY = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** @type {(x: number, y: number) => Affine} */
export const moved = (e, f) => ({ ...IDENTITY, e, f });

/** @type {(x: number, y: number) => Affine} */
export const scaled = (a, d) => ({ ...IDENTITY, a, d });

/** @type {(degrees: number) => Affine} */
export function turned(degrees) {
  // Rounded, so that quarter turns are exact.
  const [cos, sin] = [Math.cos, Math.sin].map((of) => +of((degrees * Math.PI) / 180).toFixed(12));
  return { ...IDENTITY, a: cos, b: sin, c: -sin, d: cos };
}

/** @type {(map: Affine, point: Vec2) => Vec2} */
export const apply = ({ a, b, c, d, e, f }, { x, y }) => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

/**
 * The last acts first.
 * @param {Affine[]} maps
 */
export const compose = (...maps) =>
  maps.reduce((m, n) => ({
    a: m.a * n.a + m.c * n.b,
    b: m.b * n.a + m.d * n.b,
    c: m.a * n.c + m.c * n.d,
    d: m.b * n.c + m.d * n.d,
    e: m.a * n.e + m.c * n.f + m.e,
    f: m.b * n.e + m.d * n.f + m.f,
  }));
