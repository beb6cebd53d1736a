import { Member, DataOf, LiquidStyle, ShapeOptions, Vec2, Scene, WorldOptions, Body, Joint, Character, SoftBody, Field, Energy, BodyOptions, JointOptions, FieldOptions, LiquidOptions, CharacterOptions, SoftBodyOptions, WorldEvents, Unsubscribe, Filter, CastHit, Shape, Contact, Force, Blast, Snapshot } from './shared-types.js';

type LiquidValues = {
    spacing: number;
    density: number;
    viscosity: number;
    category: number;
    mask: number;
};

/**
 * A liquid that pours, as particles that each stand for a square of one spacing.
 * @extends {Member<Readonly<LiquidValues>>}
 */
declare class Liquid extends Member<Readonly<LiquidValues>> {
    /**
     * Anything of your own.
     * @type {DataOf<'liquid'>}
     */
    data: DataOf<"liquid">;
    set name(value: string | undefined);
    /** For the paths of instruments. */
    get name(): string | undefined;
    set style(value: Readonly<LiquidStyle>);
    /** How a view draws it. */
    get style(): Readonly<LiquidStyle>;
    /** Between particles. All liquids of a world have the same. */
    get spacing(): number;
    set density(value: number);
    /**
     * Kilograms a square metre, whatever the units.
     * @type {number}
     */
    get density(): number;
    set viscosity(value: number);
    /**
     * In world units squared a second. 0 is as runny as the spacing allows.
     * @type {number}
     */
    get viscosity(): number;
    set category(value: number);
    /**
     * As a shape's.
     * @type {number}
     */
    get category(): number;
    set mask(value: number);
    /**
     * The categories of the shapes that stop it.
     * @type {number}
     */
    get mask(): number;
    /** How many particles it has. */
    get count(): number;
    /** Whether any of its particles is awake. */
    get awake(): boolean;
    /**
     * Fills that area, but for what solids or liquids hold already. A tap calls it in every step.
     * @param {ShapeOptions} shape
     * @param {Vec2} position
     * @param {Vec2} [velocity]
     * @returns {number} How many particles it added.
     */
    fill(shape: ShapeOptions, position: Vec2, velocity?: Vec2): number;
    /**
     * Adds one particle, whatever is there already.
     * @param {Vec2} position
     * @param {Vec2} [velocity]
     */
    add(position: Vec2, velocity?: Vec2): void;
    /**
     * Removes its particles in that area.
     * @param {ShapeOptions} shape
     * @param {Vec2} position
     * @returns {number} How many.
     */
    drain(shape: ShapeOptions, position: Vec2): number;
    /**
     * The area of this liquid that is within that one.
     * @param {ShapeOptions} shape
     * @param {Vec2} position
     * @returns {number}
     */
    amountIn(shape: ShapeOptions, position: Vec2): number;
    /**
     * The x and y of each particle, oldest first.
     * @param {Float32Array} [out] Filled and returned, if it is long enough.
     * @param {number} [blend] 0 is the step before, and 1 is now.
     * @returns {Float32Array}
     */
    readPositions(out?: Float32Array, blend?: number): Float32Array;
    /**
     * The x and y of each particle's velocity, oldest first.
     * @param {Float32Array} [out] Filled and returned, if it is long enough.
     * @returns {Float32Array}
     */
    readVelocities(out?: Float32Array): Float32Array;
    /**
     * Its surface as closed loops of x and y. A hole runs the other way round, so either rule of
     * filling draws it.
     * @param {number} [blend]
     * @returns {Float32Array[]}
     */
    outlines(blend?: number): Float32Array[];
    /** Takes it out of the world, with its particles. A second call does nothing. */
    remove(): void;
}

/** A simulation: bodies, the joints between them, and time. */
declare class World {
    /**
     * Makes a world from the bytes of save().
     * @param {Uint8Array | ArrayBuffer} bytes
     * @returns {World}
     */
    static load(bytes: Uint8Array | ArrayBuffer): World;
    /**
     * Makes a world from a scene, from its JSON text, or from the bytes of its file.
     * @param {Scene | string | ArrayBuffer | ArrayBufferView} scene
     * @returns {World}
     */
    static fromJSON(scene: Scene | string | ArrayBuffer | ArrayBufferView): World;
    /** @param {WorldOptions} [options] */
    constructor(options?: WorldOptions);
    /** World units in a metre. */
    get unitsPerMeter(): number;
    /** Whether y grows downwards, as on a canvas. */
    get yDown(): boolean;
    /** The seconds in a step of advance(), and by default of step(). */
    get timeStep(): number;
    /** True after dispose(). */
    get disposed(): boolean;
    set gravity(value: Vec2);
    /**
     * In world units a second squared.
     * @type {Vec2}
     */
    get gravity(): Vec2;
    /** The seconds simulated so far. */
    get time(): number;
    /**
     * Where the point that began as 0, 0 is now: the sum of all shifts.
     * @returns {Vec2}
     */
    get origin(): Vec2;
    /**
     * All bodies, oldest first, those of characters too. Safe to loop over while removing.
     * @returns {readonly Body[]}
     */
    get bodies(): readonly Body[];
    /**
     * All joints, oldest first.
     * @returns {readonly Joint[]}
     */
    get joints(): readonly Joint[];
    /**
     * All characters, oldest first.
     * @returns {readonly Character[]}
     */
    get characters(): readonly Character[];
    /**
     * All soft bodies, oldest first.
     * @returns {readonly SoftBody[]}
     */
    get softBodies(): readonly SoftBody[];
    /**
     * All force fields, oldest first.
     * @returns {readonly Field[]}
     */
    get fields(): readonly Field[];
    /**
     * All liquids, oldest first.
     * @returns {readonly Liquid[]}
     */
    get liquids(): readonly Liquid[];
    /**
     * That of the dynamic bodies, the springs and the strain of soft bodies.
     * @returns {Energy}
     */
    get energy(): Energy;
    /** Of the dynamic bodies. */
    get momentum(): Readonly<Vec2>;
    /** Of the dynamic bodies, about the origin. */
    get angularMomentum(): number;
    /** Of the dynamic bodies; the origin if there are none. */
    get centerOfMass(): Readonly<Vec2>;
    /** Counts of what it holds. `contacts` counts touching pairs of convex pieces. */
    get stats(): {
        bodies: number;
        awake: number;
        contacts: number;
        joints: number;
        bytes: number;
    };
    /**
     * Adds a body with its shapes.
     * @param {BodyOptions} options
     * @returns {Body}
     */
    addBody(options: BodyOptions): Body;
    /**
     * Adds a joint. Anchors and axes are in world coordinates.
     * @param {JointOptions} options
     * @returns {Joint}
     */
    addJoint(options: JointOptions): Joint;
    /**
     * Adds a force law, which is evaluated inside each step.
     * @param {FieldOptions} options
     * @returns {Field}
     */
    addField(options: FieldOptions): Field;
    /**
     * Adds a liquid, with no particles yet.
     * @param {LiquidOptions} [options]
     * @returns {Liquid}
     */
    addLiquid(options?: LiquidOptions): Liquid;
    /**
     * Adds a character, with a body of its own.
     * @param {CharacterOptions} options
     * @returns {Character}
     */
    addCharacter(options: CharacterOptions): Character;
    /**
     * Adds a body of an elastic material, with a body of its own that stands for it.
     * @param {SoftBodyOptions} options
     * @returns {SoftBody}
     */
    addSoftBody(options: SoftBodyOptions): SoftBody;
    /**
     * The oldest body with this name.
     * @param {string} name
     * @returns {Body | undefined}
     */
    find(name: string): Body | undefined;
    /**
     * Listens to an event. Listeners run after the step, in a fixed order, and may change anything.
     * Only `beforeContact` runs within it, and may change nothing but its argument.
     * @template {keyof WorldEvents} K
     * @param {K} name
     * @param {(event: WorldEvents[K]) => void} listener
     * @returns {Unsubscribe}
     */
    on<K extends keyof WorldEvents>(name: K, listener: (event: WorldEvents[K]) => void): Unsubscribe;
    /**
     * Runs one step. If a listener throws, the others still run, and then this throws that error.
     * @param {number} [dt] In seconds, at most 0.25. 0 changes nothing.
     */
    step(dt?: number): void;
    /**
     * Runs the fixed steps that `elapsed` seconds call for, with a bounded catch-up.
     * @param {number} elapsed
     * @returns {number} The blend to draw with.
     */
    advance(elapsed: number): number;
    /**
     * The x, y and angle of every body, at 3 * body.index, with 0 in unused places.
     * @param {Float32Array} [out] Filled and returned, if it is long enough.
     * @param {number} [blend] 0 is the step before, and 1 is now.
     * @returns {Float32Array}
     */
    readPoses(out?: Float32Array, blend?: number): Float32Array;
    /**
     * The x, y, angle, velocity's x and y, and angular velocity of every body, at 6 * body.index.
     * @param {Float32Array} [out] Filled and returned, if it is long enough.
     * @returns {Float32Array}
     */
    readMotion(out?: Float32Array): Float32Array;
    /**
     * The reverse of readMotion(). A body whose six numbers are as they were is left alone.
     * @param {ArrayLike<number>} motion
     * @param {Iterable<Body>} [bodies] Those to write; by default all.
     */
    writeMotion(motion: ArrayLike<number>, bodies?: Iterable<Body>): void;
    /**
     * Adds `offset` to every position, to bring play back near the origin. Nothing wakes, no event is
     * sent, and a character keeps its ground.
     * @param {Vec2} offset
     */
    shift(offset: Vec2): void;
    /**
     * The first shape on a line. A ray does not hit a shape that it starts in.
     * @param {Vec2} from
     * @param {Vec2} to
     * @param {Filter} [filter]
     * @returns {CastHit | null}
     */
    castRay(from: Vec2, to: Vec2, filter?: Filter): CastHit | null;
    /**
     * Every shape on a line, nearest first.
     * @param {Vec2} from
     * @param {Vec2} to
     * @param {Filter} [filter]
     * @returns {CastHit[]}
     */
    castRayAll(from: Vec2, to: Vec2, filter?: Filter): CastHit[];
    /**
     * The first thing that a moving shape would touch.
     * @param {ShapeOptions} shape
     * @param {Vec2} from
     * @param {Vec2} to
     * @param {Filter} [filter]
     * @returns {CastHit | null}
     */
    castShape(shape: ShapeOptions, from: Vec2, to: Vec2, filter?: Filter): CastHit | null;
    /**
     * The shapes that hold a point.
     * @param {Vec2} point
     * @param {Filter} [filter]
     * @returns {Shape[]}
     */
    queryPoint(point: Vec2, filter?: Filter): Shape[];
    /**
     * The shapes that a shape at `position` would overlap.
     * @param {ShapeOptions} shape
     * @param {Vec2} position
     * @param {Filter} [filter]
     * @returns {Shape[]}
     */
    queryShape(shape: ShapeOptions, position: Vec2, filter?: Filter): Shape[];
    /**
     * Every pair of shapes that touch now.
     * @param {{ all?: boolean }} [options] With `all`, one for each direction in which two shapes
     *   touch, such as a tile map's floor and its wall.
     * @returns {Contact[]}
     */
    contacts(options?: {
        all?: boolean;
    }): Contact[];
    /**
     * The free-body diagrams of all dynamic bodies, for the price of one.
     * @returns {Map<Body, Force[]>}
     */
    forces(): Map<Body, Force[]>;
    /**
     * Gives each body `impulse` at the centre, fading to 0 at `radius`, by its nearest point.
     * @param {Blast} options
     * @returns {{ body: Body, impulse: Vec2 }[]} Those that it pushed.
     */
    explode(options: Blast): {
        body: Body;
        impulse: Vec2;
    }[];
    /**
     * The shape that is nearest to a point, if any is within reach.
     * @param {Vec2} point
     * @param {number} reach
     * @param {Filter} [filter]
     * @returns {{ body: Body, shape: Shape, point: Vec2, distance: number } | null}
     */
    nearest(point: Vec2, reach: number, filter?: Filter): {
        body: Body;
        shape: Shape;
        point: Vec2;
        distance: number;
    } | null;
    /**
     * Where the body will be after each step of that time. The world is left as it was, and no
     * listener runs but those of `beforeContact`.
     * @param {Body} body
     * @param {number} seconds
     * @returns {Vec2[]}
     */
    predict(body: Body, seconds: number): Vec2[];
    /**
     * Copies the state, for rollback.
     * @param {Snapshot} [reuse] An old snapshot, whose memory is used again.
     * @returns {Snapshot}
     */
    snapshot(reuse?: Snapshot): Snapshot;
    /**
     * Goes back to a snapshot, in place and bit for bit. Objects removed since come back as
     * themselves, and those added since count as removed.
     * @param {Snapshot} snapshot
     */
    restore(snapshot: Snapshot): void;
    /** Sixteen hexadecimal digits that are equal for equal states, on every machine. */
    hash(): string;
    /**
     * The world as bytes, with names, styles and JSON `data`. They open in every later release, and
     * in the same release the world goes on bit for bit.
     * @returns {Uint8Array}
     */
    save(): Uint8Array;
    /**
     * The world as a scene that a person can read and edit.
     * @returns {Scene}
     */
    toJSON(): Scene;
    /** Frees its memory now. Optional: a world that is no longer reachable is freed too. */
    dispose(): void;
}

export { Liquid, World };
