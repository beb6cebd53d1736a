import { Vec2, Body, ShapeOptions } from './shared-types.js';
import { World } from './shared-world.js';

/**
 * Adds an orthogonal Tiled map, with its top left corner at the origin and the right way up. A tile
 * layer becomes one static body, and an object with an area or a polyline a body of its own. A
 * fault names its file and place, and leaves the world as it was.
 * @param {World} world
 * @param {string | object} map TMX or JSON, as text or its bytes, or parsed JSON.
 * @param {TiledOptions} [options]
 * @returns {Promise<Body[]>} In the map's order.
 */
declare function addTiledMap(world: World, map: string | object, options?: TiledOptions): Promise<Body[]>;
/**
 * An object of a map, in world units.
 */
type MapObject = {
    id: number;
    name: string;
    class: string;
    /**
     * Its layer's name.
     */
    layer: string;
    /**
     * Its centre, or a polygon's or a polyline's own origin.
     */
    position: Vec2;
    angle: number;
    width: number;
    height: number;
    /**
     * With its template's and its tile's.
     */
    properties: Record<string, unknown>;
    /**
     * Null for a point, a text, and whatever is not solid.
     */
    body: Body | null;
};
type TiledOptions = {
    /**
     * The solid layers or groups, by name. By default, all but
     * those whose property `solid` or `collides` is false.
     */
    layers?: readonly string[] | undefined;
    /**
     * World units for each pixel; 1.
     */
    scale?: number | undefined;
    /**
     * Gives the
     * contents of a tileset or a template, by its path from the map's folder.
     */
    load?: ((path: string) => Promise<string | object> | string | object) | undefined;
    /**
     * What errors call the map, such as its file's name.
     */
    name?: string | undefined;
    /**
     * Called for each object of each layer, solid
     * or not, once all the bodies are added.
     */
    onObject?: ((object: MapObject) => void) | undefined;
};

type TraceOptions = {
    /**
     * How far the result may stray, in the drawing's own units. 1 for
     * an image, and otherwise 1/200 of the drawing's longer side.
     */
    tolerance?: number | undefined;
    /**
     * The point of the drawing that becomes the body's origin; 0, 0.
     */
    origin?: Vec2 | undefined;
    /**
     * World units for each of the drawing's; 1. A negative y turns
     * an image or a path the right way up in a world whose y points up.
     */
    scale?: number | Vec2 | undefined;
};
type FillRule = "nonzero" | "evenodd";

/**
 * The polygons that a sprite's solid pixels cover, in pixels from its top left corner, y down.
 * @param {{ width: number, height: number, data: ArrayLike<number> }} image RGBA, as an ImageData.
 * @param {TraceOptions & { alpha?: number }} [options] `alpha` is the least that is solid, from 0
 *   to 255; 128.
 * @returns {ShapeOptions[]} A body's `shape`. Empty if the image is clear.
 */
declare function traceImage(image: {
    width: number;
    height: number;
    data: ArrayLike<number>;
}, options?: TraceOptions & {
    alpha?: number;
}): ShapeOptions[];

/**
 * The polygons that a stroke encloses, once its end is joined to its start. It may cross itself.
 * @param {readonly Vec2[]} points
 * @param {TraceOptions & { fillRule?: FillRule }} [options]
 * @returns {ShapeOptions[]} A body's `shape`. Empty if the stroke encloses nothing.
 */
declare function traceOutline(points: readonly Vec2[], options?: TraceOptions & {
    fillRule?: FillRule;
}): ShapeOptions[];

/**
 * The polygons that an SVG path fills.
 * @param {string} pathData The `d` attribute of a `<path>`.
 * @param {TraceOptions & { fillRule?: FillRule }} [options]
 * @returns {ShapeOptions[]} A body's `shape`. Empty if the path fills nothing.
 */
declare function traceSVG(pathData: string, options?: TraceOptions & {
    fillRule?: FillRule;
}): ShapeOptions[];

export { addTiledMap, traceImage, traceOutline, traceSVG };
export type { MapObject, TiledOptions, TraceOptions };
