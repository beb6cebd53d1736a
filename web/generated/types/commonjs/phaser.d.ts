import { WorldOptions, BodyOptions, Body, CharacterOptions, Character, Surface } from './shared-types.js';
import { World } from './shared-world.js';
import Phaser from 'phaser';

/**
 * A world in pixels for each scene. In the game's config:
 * `plugins: { scene: [{ key: 'carom', plugin: CaromPlugin, mapping: 'carom' }] }`.
 */
declare class CaromPlugin {
    /** @param {Phaser.Scene} scene */
    constructor(scene: Phaser.Scene);
    /** Phaser calls this on every scene plug-in. The constructor has done all that is needed. */
    boot(): void;
    /**
     * The scene's world, with y down and 50 pixels to the metre. A restart makes a new one.
     * @returns {World}
     */
    get world(): World;
    set debug(value: boolean);
    /** Whether to draw the shapes and joints over the scene. */
    get debug(): boolean;
    set timeScale(value: number);
    /** World seconds for each of the scene's. 0 stops the world, and leaves the scene running. */
    get timeScale(): number;
    /**
     * Makes the scene's world with these options. Call it before anything else uses the world.
     * @param {Omit<WorldOptions, 'yDown'>} options
     * @returns {World}
     */
    configure(options: Omit<WorldOptions, "yDown">): World;
    /**
     * Adds a body at the object's centre. The object follows it, whatever its origin and scale, and
     * destroying the object removes it.
     * @param {Phaser.GameObjects.GameObject} object
     * @param {BodyOptions} [options] The shape is the object's box unless given.
     * @returns {Body}
     */
    add(object: Phaser.GameObjects.GameObject, options?: BodyOptions): Body;
    /**
     * As `add`, for a character. The object's rotation stays yours.
     * @param {Phaser.GameObjects.GameObject} object
     * @param {Partial<CharacterOptions>} [options] Its size is the object's unless given.
     * @returns {Character}
     */
    addCharacter(object: Phaser.GameObjects.GameObject, options?: Partial<CharacterOptions>): Character;
    /**
     * Adds one static body for the layer's colliding tiles, with their collision shapes. It follows
     * the methods that change the layer's tiles, and destroying the layer removes it.
     * @param {Phaser.Tilemaps.TilemapLayer} layer
     * @param {Surface} [surface]
     * @returns {Body}
     */
    addLayer(layer: Phaser.Tilemaps.TilemapLayer, surface?: Surface): Body;
    /**
     * Reads all of a layer's tiles again. Call it after you set a tile's own members, such as `index`,
     * `flipX` or `properties`, or restore a snapshot from before the layer changed.
     * @param {Phaser.Tilemaps.TilemapLayer} layer
     */
    updateLayer(layer: Phaser.Tilemaps.TilemapLayer): void;
    /**
     * As `add`, for a body that is already in the scene's world, such as one from a Tiled map.
     * @param {Phaser.GameObjects.GameObject} object
     * @param {Body} body
     */
    attach(object: Phaser.GameObjects.GameObject, body: Body): void;
    /**
     * The body that an object follows.
     * @param {Phaser.GameObjects.GameObject} object
     * @returns {Body | undefined}
     */
    bodyOf(object: Phaser.GameObjects.GameObject): Body | undefined;
    /**
     * The object or the layer that a body belongs to.
     * @param {Body} body
     * @returns {Phaser.GameObjects.GameObject | undefined}
     */
    objectOf(body: Body): Phaser.GameObjects.GameObject | undefined;
    #private;
}

export { CaromPlugin };
