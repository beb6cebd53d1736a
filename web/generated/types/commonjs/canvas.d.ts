import { Vec2, Body, Unsubscribe } from './shared-types.js';
import { World } from './shared-world.js';

/**
 * Something to draw besides the bodies.
 */
type Layer = "contacts" | "impulses" | "velocities" | "forces" | "joints" | "bounds" | "sleep" | "stress" | "trails" | "grid" | "stats";
type Camera = {
    /**
     * The world point in the middle of the canvas.
     */
    center: Vec2;
    /**
     * CSS pixels for each world unit.
     */
    scale: number;
};
/**
 * A part of the world, between two corners.
 */
type Area = {
    min: Vec2;
    max: Vec2;
};
type ViewOptions = {
    /**
     * By default a yDown world maps one unit to one CSS pixel from the top
     * left; any other is fitted to its bodies.
     */
    camera?: Camera | undefined;
    /**
     * Lets a pointer drag dynamic bodies. True by default.
     */
    drag?: boolean | undefined;
    /**
     * Lets a pointer move the camera. False by default.
     */
    panZoom?: boolean | undefined;
    /**
     * `['joints']` by default.
     */
    show?: readonly Layer[] | undefined;
    /**
     * A CSS colour. By default the page shows through.
     */
    background?: string | undefined;
    /**
     * By default it suits what is behind the canvas.
     */
    theme?: "light" | "dark" | "auto" | undefined;
    /**
     * Bitmap pixels for each CSS pixel. By default the screen's, or 1
     * for an OffscreenCanvas.
     */
    pixelRatio?: number | undefined;
    /**
     * The URL that `style.image` is relative to. By default the page's.
     */
    imageBase?: string | undefined;
};

/** Draws a world on a canvas, runs it in real time, and lets a pointer drag its bodies. */
declare class View {
    /**
     * It draws nothing until start() or draw().
     * @param {World} world
     * @param {HTMLCanvasElement | OffscreenCanvas} canvas
     * @param {ViewOptions} [options]
     */
    constructor(world: World, canvas: HTMLCanvasElement | OffscreenCanvas, options?: ViewOptions);
    set camera(value: Camera);
    /**
     * The camera as it is now. Set it whole, or set its `center` or its `scale`.
     * @type {Camera}
     */
    get camera(): Camera;
    set show(layers: readonly Layer[]);
    /**
     * The layers that are drawn besides the bodies.
     * @type {readonly Layer[]}
     */
    get show(): readonly Layer[];
    set drag(value: boolean);
    /** Whether a pointer can drag dynamic bodies. */
    get drag(): boolean;
    set panZoom(value: boolean);
    /** Whether the wheel, a pinch and a drag on empty space move the camera, and not the page. */
    get panZoom(): boolean;
    set follow(body: Body | null);
    /**
     * The body that the camera keeps in the middle. It becomes null when that body is removed.
     * @type {Body | null}
     */
    get follow(): Body | null;
    set timeScale(value: number);
    /** World seconds for each real second while it runs: 0.25 is slow motion, and 0 stands still. */
    get timeScale(): number;
    /** True from start() to stop(). */
    get running(): boolean;
    /** Advances the world and draws it on every animation frame. */
    start(): this;
    /** Stops advancing the world. The picture stays, and still follows the canvas and the camera. */
    stop(): this;
    /**
     * Draws one picture, for a loop of your own.
     * @param {number} [blend] What `world.advance()` returned: 0 is the step before, and 1 is now.
     */
    draw(blend?: number): void;
    /**
     * Fits the camera to an area, or to the bodies as they are now, and keeps that in sight when the
     * canvas is resized. It ends following.
     * @param {Area} [area]
     */
    fit(area?: Area): void;
    /**
     * Listens to an event. `draw` is for drawing of your own on top, in world coordinates.
     * @template {keyof ViewEvents} K
     * @param {K} name
     * @param {(event: ViewEvents[K]) => void} listener
     * @returns {Unsubscribe}
     */
    on<K extends keyof ViewEvents>(name: K, listener: (event: ViewEvents[K]) => void): Unsubscribe;
    /**
     * The world point under a pointer. It takes a pointer event as it is. For an OffscreenCanvas,
     * give CSS pixels from its top left.
     * @param {{ clientX: number, clientY: number }} event
     * @returns {Vec2}
     */
    toWorld(event: {
        clientX: number;
        clientY: number;
    }): Vec2;
    /**
     * Where a world point is in the window: the reverse of toWorld().
     * @param {Vec2} point
     * @returns {{ clientX: number, clientY: number }}
     */
    toClient(point: Vec2): {
        clientX: number;
        clientY: number;
    };
    /** Stops, lets go of any dragged body, and gives the canvas back as it was. The world lives on. */
    dispose(): void;
    #private;
}
type ViewEvents = {
    /**
     * After each picture, for drawing of your own on top. The
     * context is in world coordinates, with a thin line in the colour of the text.
     */
    draw: CanvasRenderingContext2D;
    /**
     * A pointer took this body.
     */
    grab: Body;
    /**
     * A pointer let it go.
     */
    release: Body;
};

export { View };
export type { Area, Camera, Layer, ViewEvents, ViewOptions };
