import { Collider, Vec2, Resolution, ShapeExtras, ShapeOptions } from './shared-world.js';
export { type Body, type BodyEvents, type BodyOptions, type BodySettings, type BodyType, type CastHit, type Character, type CharacterOptions, type Contact, type Emitter, type Filter, type Geometry, type Hit, type Joint, type JointOptions, type Limit, type Motor, type Overlap, type Pair, type Scene, type Shape, type Snapshot, type Spring, type Style, type Surface, type Unsubscribe, World, type WorldEvents, type WorldOptions } from './shared-world.js';

/**
 * Resolves one collision and returns every term of the derivation. It is computed in C, by the
 * code that the world uses.
 * @param {{ a: Collider, b: Collider, normal: Vec2, depth?: number }} collision
 *   `normal` points from a to b and may have any length but zero.
 * @returns {Resolution}
 */
declare function resolveCollision(collision: {
    a: Collider;
    b: Collider;
    normal: Vec2;
    depth?: number;
}): Resolution;

/**
 * A circle around the body's origin.
 * @param {number} radius
 * @param {ShapeExtras} [extras]
 * @returns {ShapeOptions}
 */
declare function circle(radius: number, extras?: ShapeExtras): ShapeOptions;
/**
 * A rectangle around the body's origin. Rounded corners stay within its width and height.
 * @param {number} width
 * @param {number} height
 * @param {ShapeExtras & { cornerRadius?: number }} [extras]
 * @returns {ShapeOptions}
 */
declare function box(width: number, height: number, extras?: ShapeExtras & {
    cornerRadius?: number;
}): ShapeOptions;
/**
 * A capsule along y.
 * @param {number} length Between the centres of its two ends.
 * @param {number} radius
 * @param {ShapeExtras} [extras]
 * @returns {ShapeOptions}
 */
declare function capsule(length: number, radius: number, extras?: ShapeExtras): ShapeOptions;
/**
 * Any simple outline: concave, of either winding, with repeated or collinear points. It stays
 * where it is given.
 * @param {readonly Vec2[]} points
 * @param {ShapeExtras & { holes?: readonly (readonly Vec2[])[] }} [extras]
 * @returns {ShapeOptions}
 */
declare function polygon(points: readonly Vec2[], extras?: ShapeExtras & {
    holes?: readonly (readonly Vec2[])[];
}): ShapeOptions;
/**
 * A thin line, solid on both sides and smooth at its joins. It has no mass.
 * @param {readonly Vec2[]} points
 * @param {ShapeExtras & { loop?: boolean }} [extras]
 * @returns {ShapeOptions}
 */
declare function chain(points: readonly Vec2[], extras?: ShapeExtras & {
    loop?: boolean;
}): ShapeOptions;
/**
 * A map of square cells, with its top left corner at the body's origin.
 * @param {readonly (string | readonly number[])[]} rows
 *   From the top down. Empty cells are ' ', '.', '0' and 0.
 * @param {number} size The side of one cell.
 * @param {ShapeExtras} [extras]
 * @returns {ShapeOptions}
 */
declare function tiles(rows: readonly (string | readonly number[])[], size: number, extras?: ShapeExtras): ShapeOptions;

export { type Collider, type Resolution, type ShapeExtras, type ShapeOptions, type Vec2, box, capsule, chain, circle, polygon, resolveCollision, tiles };
