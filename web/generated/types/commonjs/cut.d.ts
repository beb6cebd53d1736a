import { Vec2, Body, Shatter, ShapeOptions } from './shared-types.js';

/**
 * Breaks a body into dynamic shards, of which it stays the largest. Given a `shatter` event, it makes
 * new bodies of the shape or the cell that has just gone, and removes a body that has no shape left.
 * @param {Body | Shatter} what
 * @param {FractureOptions} [options]
 * @returns {Body[]} The shards, the largest first.
 */
declare function fracture(what: Body | Shatter, options?: FractureOptions): Body[];
type FractureOptions = {
    /**
     * In the world: where the shards are finest. Its centre, or the blow's point.
     */
    at?: Vec2 | undefined;
    /**
     * About how many shards, from 1 to 1,000. 12.
     */
    count?: number | undefined;
    /**
     * A whole number. The same one gives the same shards. 0.
     */
    seed?: number | undefined;
};

/**
 * Parts a body wherever the segment runs right through it.
 * @param {Body} body
 * @param {Vec2} from In the world.
 * @param {Vec2} to
 * @returns {Body[]} The bodies that there now are of this one, the largest first. That first one is
 *   the body itself.
 */
declare function slice(body: Body, from: Vec2, to: Vec2): Body[];

/**
 * Takes an area out of a body, with any joint that is anchored there. On terrain, it costs the same
 * whatever the terrain's size, and wakes only what is near.
 * @param {Body} body
 * @param {ShapeOptions} shape Any with an inside.
 * @param {Vec2} position In the world.
 * @returns {Body[]} The bodies that there now are of this one, the largest first. That first one is
 *   the body itself. If nothing is left, it is removed and the list is empty.
 */
declare function carve(body: Body, shape: ShapeOptions, position: Vec2): Body[];
/**
 * Divides the large polygons of a static or kinematic body into small ones, as its first crater
 * would. Calling this while a level loads takes that work out of the game. Nothing wakes.
 * @param {Body} body
 * @returns {void}
 */
declare function subdivide(body: Body): void;

export { carve, fracture, slice, subdivide };
export type { FractureOptions };
