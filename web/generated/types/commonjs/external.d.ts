export { arc, box, capsule, chain, circle, polygon, resolveCollision, tiles } from './index.js';
export { type Attachment, type Blast, type Body, type BodyEvents, type BodyOptions, type BodySettings, type BodyType, type CastHit, type Character, type CharacterOptions, type Collider, type Contact, type DataOf, type DataTypes, type Emitter, type Energy, type Field, type FieldOptions, type Filter, type Force, type Geometry, type Hit, type ImageBox, type Joint, type JointOptions, type Legend, type Limit, type LiquidOptions, type LiquidStyle, type Motor, type Overlap, type Pair, type PendingContact, type Pull, type Resolution, type Rows, type Scene, type SceneLiquid, type Shape, type ShapeExtras, type ShapeOptions, type Shatter, type Snapshot, type SoftBody, type SoftBodyOptions, type SoftMaterialOptions, type Spring, type Style, type Surface, type Tile, type TileLayout, type TileValue, type Unsubscribe, type Vec2, type WorldEvents, type WorldOptions } from './shared-types.js';
export { type Liquid, World } from './shared-world.js';

/**
 * Loads the engine. Await it once, before anything else. Later calls do nothing.
 * @param {string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module} source
 *   `carom/carom.wasm` of this same release: its URL, its bytes, or the compiled module. Node
 *   cannot fetch a file's URL, and a host that forbids compiling takes only the module.
 * @returns {Promise<void>}
 */
declare function init(source: string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module): Promise<void>;

export { init };
