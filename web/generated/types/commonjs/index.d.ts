import { Collider, Vec2, Resolution, ShapeExtras, ShapeOptions, Rows, Legend } from './shared-types.js';
export { type Attachment, type Blast, type Body, type BodyEvents, type BodyOptions, type BodySettings, type BodyType, type CastHit, type Character, type CharacterOptions, type Contact, type DataOf, type DataTypes, type Emitter, type Energy, type Field, type FieldOptions, type Filter, type Force, type Geometry, type Hit, type ImageBox, type Joint, type JointOptions, type Limit, type LiquidOptions, type LiquidStyle, type Motor, type Overlap, type Pair, type PendingContact, type Pull, type Scene, type SceneLiquid, type Shape, type Shatter, type Snapshot, type SoftBody, type SoftBodyOptions, type SoftMaterialOptions, type Spring, type Style, type Surface, type Tile, type TileLayout, type TileValue, type Unsubscribe, type WorldEvents, type WorldOptions } from './shared-types.js';
export { type Liquid, World } from './shared-world.js';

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
 * A thin line, solid on both sides with no snag at its joins. It has no mass. With `smooth`, it is
 * a curve through the points, with no corners to lose speed at.
 * @param {readonly Vec2[]} points
 * @param {ShapeExtras & { loop?: boolean, smooth?: boolean }} [extras]
 * @returns {ShapeOptions}
 */
declare function chain(points: readonly Vec2[], extras?: ShapeExtras & {
    loop?: boolean;
    smooth?: boolean;
}): ShapeOptions;
/**
 * A thin, true curve about the shape's offset, solid on both sides. It has no mass.
 * @param {number} radius
 * @param {number} from An angle.
 * @param {number} to Another, on either side of `from`. A full turn or more closes the ring.
 * @param {ShapeExtras} [extras]
 * @returns {ShapeOptions}
 */
declare function arc(radius: number, from: number, to: number, extras?: ShapeExtras): ShapeOptions;
/**
 * A map of cells, with its top left corner at the body's origin.
 * @param {Rows} rows From the top down. A value that the legend lacks fills its cell, but ' ', '.',
 *   '0', 0 and negative numbers are empty.
 * @param {number | Vec2} size The side of one cell, or its width and height.
 * @param {ShapeExtras & { legend?: Legend }} [extras]
 * @returns {ShapeOptions}
 */
declare function tiles(rows: Rows, size: number | Vec2, extras?: ShapeExtras & {
    legend?: Legend;
}): ShapeOptions;

export { type Collider, type Legend, type Resolution, type Rows, type ShapeExtras, type ShapeOptions, type Vec2, arc, box, capsule, chain, circle, polygon, resolveCollision, tiles };
