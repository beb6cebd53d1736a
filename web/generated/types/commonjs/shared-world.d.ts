type SurfaceValues = Readonly<Required<Surface>>;

/** @template V */
declare class Member<V> {
    /** True once it is removed, or its world disposed. */
    get removed(): boolean;
}

/**
 * One shape as it was given, however many convex pieces it has inside.
 * @extends {Member<SurfaceValues>}
 */
declare class Shape extends Member<Readonly<Required<Surface>>> {
    /** Anything of your own. */
    data: unknown;
    /** The body that it is part of, or was. */
    get body(): Body;
    /** @param {ShapeOptions} value */
    set geometry(value: ShapeOptions);
    /**
     * Its form, in the body's frame: frozen, and the same object until it changes. When it is set, the
     * contacts that still touch go on with no `end` or `begin`, and the body's mass follows.
     * @returns {Geometry & { offset: Vec2, angle: number }}
     */
    get geometry(): Geometry & {
        offset: Vec2;
        angle: number;
    };
    /**
     * The value in a cell of a tile map.
     * @param {number} column From 0, at the left.
     * @param {number} row From 0, at the top.
     * @returns {TileValue}
     */
    getTile(column: number, row: number): TileValue;
    /**
     * Changes a cell of a tile map. It costs the same on a map of any size, and wakes only what is near.
     * @param {number} column
     * @param {number} row
     * @param {TileValue} value
     */
    setTile(column: number, row: number, value: TileValue): void;
    set density(value: number);
    /** Kilograms a square metre, whatever the units. */
    get density(): number;
    set friction(value: number);
    /** Two shapes get the geometric mean of theirs. */
    get friction(): number;
    set restitution(value: number | null);
    /** From 0 to 1, or null to take the other shape's. */
    get restitution(): number | null;
    set rollingResistance(value: number);
    /** Slows round shapes that roll. */
    get rollingResistance(): number;
    set surfaceSpeed(value: number);
    /** The speed of a conveyor belt. */
    get surfaceSpeed(): number;
    set sensor(value: boolean);
    /** A sensor reports overlaps, pushes nothing and weighs nothing. */
    get sensor(): boolean;
    set detectSensors(value: boolean);
    /** Whether, as a sensor, it also reports other sensors, as a hit box does a hurt box. */
    get detectSensors(): boolean;
    set oneWay(value: boolean | Vec2);
    /** Solid only from this side; true means from above. */
    get oneWay(): boolean | Vec2;
    set category(value: number);
    /** The 32 bits that say what it is. */
    get category(): number;
    set mask(value: number);
    /** The categories that it meets. */
    get mask(): number;
    set group(value: number);
    /** Shapes of the same negative group never meet, and of the same positive group always. */
    get group(): number;
    /** Takes it off its body, whose mass follows. A second call does nothing. */
    remove(): void;
}

/**
 * What a joint keeps of its options.
 */
type JointValues = {
    collide?: boolean | undefined;
    breakForce?: number | undefined;
    limit?: Limit | null | undefined;
    motor?: Motor | null | undefined;
    spring?: Spring | null | undefined;
    target?: Vec2 | undefined;
    maxForce?: number | undefined;
    length?: number | undefined;
    ratio?: number | undefined;
    groundA?: Vec2 | undefined;
    groundB?: Vec2 | undefined;
};

/**
 * Holds two bodies together, or one to the world. Its position, limit and motor measure `a`
 * relative to the world, or `b` relative to `a`.
 * @extends {Member<Readonly<JointValues>>}
 */
declare class Joint extends Member<Readonly<JointValues>> {
    /** Anything of your own. */
    data: unknown;
    /**
     * Its kind.
     * @returns {JointOptions['type']}
     */
    get type(): JointOptions["type"];
    /** The first body that it holds, or held. */
    get a(): Body;
    /**
     * The second, or null where the world holds that end.
     * @returns {Body | null}
     */
    get b(): Body | null;
    /** Where its end on `a` is now. */
    get anchorA(): Readonly<Vec2>;
    /** Where its other end is now. */
    get anchorB(): Vec2;
    /** A pulley's wheel over `a`; null for other kinds. */
    get groundA(): Vec2 | null;
    /** A pulley's other wheel; null for other kinds. */
    get groundB(): Vec2 | null;
    /**
     * The direction in which a prismatic or wheel joint slides now; null for other kinds.
     * @returns {Vec2 | null}
     */
    get axis(): Vec2 | null;
    /** Its angle, travel or length. For a pulley, the rope on the side of `a`. */
    get position(): number;
    /** The force on `a` in the last step. */
    get force(): Readonly<Vec2>;
    /** The torque on `a` in the last step, about its anchor. */
    get torque(): number;
    set limit(value: Limit | null);
    /**
     * The range of its position.
     * @type {Limit | null}
     */
    get limit(): Limit | null;
    set motor(value: Motor | null);
    /**
     * Drives it at a speed, with a bounded force or torque.
     * @type {Motor | null}
     */
    get motor(): Motor | null;
    set spring(value: Spring | null);
    /**
     * Pulls its position towards the spring's `target`.
     * @type {Spring | null}
     */
    get spring(): Spring | null;
    set target(value: Vec2 | null);
    /**
     * Where a target joint pulls to; null for other kinds.
     * @type {Vec2 | null}
     */
    get target(): Vec2 | null;
    /** Lets its bodies go. A second call does nothing. */
    remove(): void;
}

/** Walks slopes and steps, keeps to the ground, rides platforms, pushes bodies, sets off sensors. */
declare class Character {
    /** Its position, capsule, events and `data` are this body's. */
    get body(): Body;
    /** True once it is removed, or its world disposed. */
    get removed(): boolean;
    set velocity(value: Readonly<Vec2>);
    /** Set it to steer. Each step adds gravity, moves, and leaves here what the obstacles allowed. */
    get velocity(): Readonly<Vec2>;
    /**
     * What it stands on, or null in the air.
     * @returns {Body | null}
     */
    get ground(): Body | null;
    /**
     * The normal of the ground, pointing out of it, or null in the air.
     * @returns {Vec2 | null}
     */
    get groundNormal(): Vec2 | null;
    /** Falls through the one-way platform underfoot. */
    drop(): void;
    /** Removes it with its body. A second call does nothing. */
    remove(): void;
}

type BodyValues = {
    /**
     * Undefined if it comes from the shapes.
     */
    mass: number | undefined;
    linearDamping: number;
    angularDamping: number;
    gravityScale: number;
    /**
     * The defaults for its shapes.
     */
    surface: SurfaceValues;
    character: Character | null;
};

/**
 * A rigid body. Setting a property takes effect at once, for queries too, and wakes whatever it
 * concerns. Vectors read from it are frozen.
 * @extends {Member<Readonly<BodyValues>>}
 */
declare class Body extends Member<Readonly<BodyValues>> {
    /** Anything of your own. */
    data: unknown;
    /** Its place in readPoses(). Fixed while the body lives; used again after its removal. */
    get index(): number;
    /** Its shapes, oldest first. */
    get shapes(): readonly Shape[];
    /** The joints that hold it, oldest first. */
    get joints(): readonly Joint[];
    /** About the centre of mass. */
    get inertia(): number;
    /** In the world. */
    get centerOfMass(): Readonly<Vec2>;
    set type(value: BodyType);
    /**
     * Dynamic bodies respond to forces, kinematic ones move as they are told, and static ones stay.
     * @type {BodyType}
     */
    get type(): BodyType;
    set position(value: Readonly<Vec2>);
    /** Of the body's origin, which is never moved to the centre of mass. */
    get position(): Readonly<Vec2>;
    set x(value: number);
    /** The position's x. */
    get x(): number;
    set y(value: number);
    /** The position's y. */
    get y(): number;
    set angle(value: number);
    /** In radians, from +x towards +y. It reads as -pi to pi. */
    get angle(): number;
    set velocity(value: Readonly<Vec2>);
    /** Of the centre of mass. */
    get velocity(): Readonly<Vec2>;
    set angularVelocity(value: number);
    /** In radians a second. */
    get angularVelocity(): number;
    set mass(value: number);
    /** What it weighs when dynamic. Setting it overrides density; the inertia scales with it. */
    get mass(): number;
    set linearDamping(value: number);
    /** The rate at which its velocity dies away, per second. */
    get linearDamping(): number;
    set angularDamping(value: number);
    /** The rate at which its spin dies away, per second. */
    get angularDamping(): number;
    set gravityScale(value: number);
    /** How much of the world's gravity it feels. */
    get gravityScale(): number;
    set fixedRotation(value: boolean);
    /** Keeps forces and contacts from turning it. */
    get fixedRotation(): boolean;
    set enabled(value: boolean);
    /** A disabled body stays where it is, touches nothing, and is not found by queries. */
    get enabled(): boolean;
    set awake(value: boolean);
    /** A body at rest falls asleep, and costs nothing until something wakes it. */
    get awake(): boolean;
    set name(value: string | undefined);
    /** For world.find() and for joints in a scene. Listeners can still read a removed body's. */
    get name(): string | undefined;
    set style(value: Style);
    /**
     * How a View draws it.
     * @type {Style}
     */
    get style(): Style;
    /**
     * Adds a shape. Surface values that it lacks are those that the body was made with.
     * @param {ShapeOptions} shape
     * @returns {Shape}
     */
    addShape(shape: ShapeOptions): Shape;
    /**
     * Pushes for the whole of the next step.
     * @param {Vec2} force
     * @param {Vec2} [at] A point in the world; by default the centre of mass.
     */
    applyForce(force: Vec2, at?: Vec2): void;
    /**
     * Turns for the whole of the next step.
     * @param {number} torque
     */
    applyTorque(torque: number): void;
    /**
     * Adds momentum at once.
     * @param {Vec2} impulse
     * @param {Vec2} [at] A point in the world; by default the centre of mass.
     */
    applyImpulse(impulse: Vec2, at?: Vec2): void;
    /**
     * Adds angular momentum at once.
     * @param {number} impulse
     */
    applyAngularImpulse(impulse: number): void;
    /**
     * Takes a kinematic body there during the next step, carrying its riders.
     * @param {Vec2} position
     * @param {number} [angle] By default its present one.
     */
    moveTo(position: Vec2, angle?: number): void;
    /**
     * Where a point of the body's own frame is in the world.
     * @param {Vec2} point
     */
    toWorld(point: Vec2): Readonly<Vec2>;
    /**
     * Where a point of the world is in the body's own frame.
     * @param {Vec2} point
     */
    toLocal(point: Vec2): Readonly<Vec2>;
    /**
     * Whether these two bodies pass through each other, unseen by each other's sensors too.
     * @param {Body} other
     * @param {boolean} [ignored]
     */
    ignore(other: Body, ignored?: boolean): void;
    /**
     * What it touches now. In each contact, `a` is this body.
     * @returns {Contact[]}
     */
    contacts(): Contact[];
    /**
     * Listens to the events that concern this body, in which it is `a`.
     * @template {keyof BodyEvents} K
     * @param {K} name
     * @param {(event: BodyEvents[K]) => void} listener
     * @returns {Unsubscribe}
     */
    on<K extends keyof BodyEvents>(name: K, listener: (event: BodyEvents[K]) => void): Unsubscribe;
    /** Removes it with its shapes and joints. A second call does nothing. */
    remove(): void;
}

/**
 * As an argument, any object with numeric x and y.
 */
type Vec2 = {
    readonly x: number;
    readonly y: number;
};
/**
 * Stops a listener.
 */
type Unsubscribe = () => void;
/**
 * One side of a collision, for resolveCollision().
 */
type Collider = {
    /**
     * Infinity makes it immovable.
     */
    mass: number;
    velocity: Vec2;
    /**
     * From 0 to 1.
     */
    restitution: number;
};
/**
 * Every term of the collision law.
 */
type Resolution = {
    /**
     * Vb - Va.
     */
    relativeVelocity: Vec2;
    /**
     * (Vb - Va) . n, negative when closing.
     */
    normalVelocity: number;
    /**
     * ea * eb.
     */
    restitution: number;
    /**
     * j; 0 when the two already part, or neither can move.
     */
    impulse: number;
    /**
     * `shift` is the move that undoes the overlap.
     */
    a: {
        velocity: Vec2;
        shift: Vec2;
    };
    b: {
        velocity: Vec2;
        shift: Vec2;
    };
};
/**
 * What a shape is made of, and what it meets.
 */
type Surface = {
    /**
     * Kilograms a square metre, whatever the units; 1.
     */
    density?: number | undefined;
    /**
     * 0.6; two shapes get the geometric mean.
     */
    friction?: number | undefined;
    /**
     * 0 to 1; two shapes get the product. Left unset (null),
     * the other shape's value is used; both unset give 0.
     */
    restitution?: number | null | undefined;
    /**
     * Slows round shapes that roll; 0.
     */
    rollingResistance?: number | undefined;
    /**
     * For conveyor belts: positive carries what is on top to +x; 0.
     */
    surfaceSpeed?: number | undefined;
    /**
     * Reports overlaps, pushes nothing, weighs nothing.
     */
    sensor?: boolean | undefined;
    /**
     * As a sensor, it also reports other sensors; false.
     */
    detectSensors?: boolean | undefined;
    /**
     * Solid only from this side; true means from above.
     */
    oneWay?: boolean | Vec2 | undefined;
    /**
     * 32 bits; 1.
     */
    category?: number | undefined;
    /**
     * The categories that it meets; all.
     */
    mask?: number | undefined;
    /**
     * Equal and negative: never meet; equal and positive: always; 0.
     */
    group?: number | undefined;
};
/**
 * The form of a shape. See circle(), box(), capsule(), polygon(), chain() and tiles().
 */
type Geometry = {
    type: "circle";
    radius: number;
} | {
    type: "box";
    width: number;
    height: number;
    cornerRadius?: number;
} | {
    type: "capsule";
    length: number;
    radius: number;
} | {
    type: "polygon";
    points: readonly Vec2[];
    holes?: readonly (readonly Vec2[])[];
} | {
    type: "chain";
    points: readonly Vec2[];
    loop?: boolean;
} | {
    type: "tiles";
    rows: Rows;
    size: number | Vec2;
    legend?: Legend;
};
/**
 * A number, or one character.
 */
type TileValue = string | number;
type Rows = readonly (string | readonly TileValue[])[];
/**
 * What stands in a cell of each value, in cells from its centre: box(1, 1) fills it. Null is empty.
 */
type Legend = {
    readonly [value: TileValue]: ShapeOptions | readonly ShapeOptions[] | null;
};
/**
 * A cell of a tile map.
 */
type Tile = {
    column: number;
    row: number;
    value: TileValue;
};
/**
 * A shape's surface, its place in the body's frame, and anything of your own.
 */
type ShapeExtras = Surface & {
    offset?: Vec2;
    angle?: number;
    data?: unknown;
};
type ShapeOptions = Geometry & ShapeExtras;
type BodyType = "dynamic" | "static" | "kinematic";
/**
 * How a View draws a body.
 */
type Style = {
    /**
     * A CSS colour.
     */
    fill?: string | undefined;
    /**
     * A CSS colour.
     */
    stroke?: string | undefined;
    /**
     * A URL.
     */
    image?: string | undefined;
    label?: string | undefined;
    hidden?: boolean | undefined;
};
type BodySettings = {
    /**
     * 'dynamic'.
     */
    type?: BodyType | undefined;
    shape?: ShapeOptions | readonly ShapeOptions[] | undefined;
    /**
     * Of the body's origin, which is never moved to the centre of mass.
     */
    position?: Vec2 | undefined;
    angle?: number | undefined;
    /**
     * Of the centre of mass.
     */
    velocity?: Vec2 | undefined;
    angularVelocity?: number | undefined;
    /**
     * Overrides density; the inertia scales with it.
     */
    mass?: number | undefined;
    /**
     * Per second; 0.
     */
    linearDamping?: number | undefined;
    /**
     * Per second; 0.
     */
    angularDamping?: number | undefined;
    /**
     * 1.
     */
    gravityScale?: number | undefined;
    /**
     * False.
     */
    fixedRotation?: boolean | undefined;
    /**
     * True.
     */
    enabled?: boolean | undefined;
    /**
     * True; false starts it asleep.
     */
    awake?: boolean | undefined;
    /**
     * For world.find(), and for joints in a scene.
     */
    name?: string | undefined;
    style?: Style | undefined;
    /**
     * Anything of your own.
     */
    data?: unknown;
};
/**
 * Surface values here are the defaults for the body's shapes.
 */
type BodyOptions = BodySettings & Surface;
/**
 * On a body's own listeners and in its contacts(), `a` is that body.
 */
type Pair = {
    a: Body;
    b: Body;
    shapeA: Shape;
    shapeB: Shape;
};
/**
 * The normal points from a to b. `impulse` is the momentum that passed along it in the last step.
 */
type Contact = Pair & {
    point: Vec2;
    normal: Vec2;
    depth: number;
    impulse: number;
    tile: Tile | null;
};
/**
 * One impact, with the velocities just before it. `impulse` is the impact's own j.
 */
type Hit = Contact & {
    relativeVelocity: Vec2;
    normalVelocity: number;
    restitution: number;
};
type Overlap = {
    sensor: Shape;
    visitor: Shape;
};
/**
 * Each begin gets exactly one end and each enter one leave, also on removal, teleport or a new
 * filter.
 */
type BodyEvents = {
    begin: Contact;
    end: Pair;
    hit: Hit;
    enter: Overlap;
    leave: Overlap;
    sleep: Body;
    wake: Body;
};
/**
 * `beforeStep` and `afterStep` give the step's dt. `overflow` gives a body that was stopped at the
 * limit of position or speed; where nobody listens for it, step() throws a RangeError.
 */
type WorldEvents = BodyEvents & {
    break: Joint;
    overflow: Body;
    beforeStep: number;
    afterStep: number;
};
type Emitter<Events> = {
    on<K extends keyof Events>(name: K, listener: (event: Events[K]) => void): Unsubscribe;
};
type Limit = {
    min: number;
    max: number;
};
/**
 * `maxForce` is a torque where the joint turns.
 */
type Motor = {
    speed: number;
    maxForce: number;
};
type Spring = {
    /**
     * In hertz.
     */
    frequency: number;
    /**
     * 0 swings for ever, and 1 just does not overshoot; 0.
     */
    dampingRatio?: number | undefined;
    /**
     * The position that it seeks; 0, or a distance joint's length.
     */
    target?: number | undefined;
};
/**
 * Anchors and axes are in world coordinates at creation. Without `b`, the world holds the other
 * end. A joint's position, limit and motor measure `a` relative to the world, or `b` relative to
 * `a`; 0 at creation, but for a length.
 *
 * - `distance` is a rod; with `spring` a spring; with `limit` alone a rope.
 * - `target` pulls a point of `a` towards `target`, with a bounded force: dragging.
 * - In a `gear`, `b` turns -ratio times as far as `a`.
 * - `anchorB` beside `anchor`, `angle`, and a pulley's `length` make a joint in mid-motion.
 */
type JointOptions = {
    a: Body;
    b?: Body;
    collide?: boolean;
    breakForce?: number;
    data?: unknown;
} & ({
    type: "revolute";
    anchor: Vec2;
    anchorB?: Vec2;
    angle?: number;
    limit?: Limit;
    motor?: Motor;
    spring?: Spring;
} | {
    type: "prismatic" | "wheel";
    anchor: Vec2;
    axis: Vec2;
    anchorB?: Vec2;
    angle?: number;
    limit?: Limit;
    motor?: Motor;
    spring?: Spring;
} | {
    type: "distance";
    anchorA: Vec2;
    anchorB: Vec2;
    length?: number;
    limit?: Limit;
    motor?: Motor;
    spring?: Spring;
} | {
    type: "weld";
    anchor: Vec2;
    anchorB?: Vec2;
    angle?: number;
    spring?: Spring;
} | {
    type: "target";
    anchor: Vec2;
    target?: Vec2;
    maxForce?: number;
    spring?: Spring;
} | {
    type: "pulley";
    anchorA: Vec2;
    anchorB: Vec2;
    groundA: Vec2;
    groundB: Vec2;
    ratio?: number;
    length?: number;
} | {
    type: "gear";
    ratio: number;
    angle?: number;
});
/**
 * What a query may find.
 */
type Filter = {
    /**
     * The categories to find; all.
     */
    mask?: number | undefined;
    ignore?: Body | readonly Body[] | undefined;
    /**
     * Whether to find sensors too; false.
     */
    sensors?: boolean | undefined;
};
/**
 * `fraction` is the part of the way from `from` to `to`.
 */
type CastHit = {
    body: Body;
    shape: Shape;
    point: Vec2;
    normal: Vec2;
    fraction: number;
    tile: Tile | null;
};
type CharacterOptions = {
    /**
     * The centre of an upright capsule.
     */
    position: Vec2;
    width: number;
    /**
     * With both caps; at least the width.
     */
    height: number;
    /**
     * The steepest ground that it can walk on; pi / 4.
     */
    maxSlope?: number | undefined;
    /**
     * The highest step that it walks up; a quarter of its height.
     */
    stepHeight?: number | undefined;
    /**
     * That of its capsule at density 1.
     */
    mass?: number | undefined;
    category?: number | undefined;
    mask?: number | undefined;
    velocity?: Vec2 | undefined;
    /**
     * Its body's.
     */
    name?: string | undefined;
    /**
     * Its body's.
     */
    style?: Style | undefined;
    /**
     * Its body's.
     */
    data?: unknown;
};
type WorldOptions = {
    /**
     * 1; say 50 to work in pixels. Scales every tolerance and the
     * default gravity.
     */
    unitsPerMeter?: number | undefined;
    /**
     * False; true as on a canvas. Decides what "down" and "above" mean.
     */
    yDown?: boolean | undefined;
    /**
     * 9.81 m/s^2 down.
     */
    gravity?: Vec2 | undefined;
    /**
     * 1/60.
     */
    timeStep?: number | undefined;
    /**
     * 4; more for more precision.
     */
    substeps?: number | undefined;
    /**
     * True.
     */
    sleep?: boolean | undefined;
    /**
     * 'product'.
     */
    restitutionRule?: "min" | "max" | "product" | "average" | undefined;
};
/**
 * What a person would write by hand: the same options as the calls take. A joint names its bodies
 * by `name` or by place.
 */
type Scene = {
    version?: 1 | undefined;
    world?: WorldOptions | undefined;
    bodies?: BodyOptions[] | undefined;
    joints?: object[] | undefined;
    characters?: object[] | undefined;
    /**
     * Pairs of bodies that pass through each other.
     */
    ignored?: (string | number)[][] | undefined;
};
/**
 * Opaque, and only for the world that made it.
 */
type Snapshot = {
    readonly byteLength: number;
};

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
     * Adds a character, with a body of its own.
     * @param {CharacterOptions} options
     * @returns {Character}
     */
    addCharacter(options: CharacterOptions): Character;
    /**
     * The oldest body with this name.
     * @param {string} name
     * @returns {Body | undefined}
     */
    find(name: string): Body | undefined;
    /**
     * Listens to an event. Listeners run after the step, in a fixed order, and may change anything.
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
     * @returns {Contact[]}
     */
    contacts(): Contact[];
    /**
     * Gives each body `impulse` at the centre, fading to 0 at `radius`, by its nearest point.
     * @param {{ position: Vec2, radius: number, impulse: number }} options
     */
    explode(options: {
        position: Vec2;
        radius: number;
        impulse: number;
    }): void;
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

export { Body, Character, Joint, Shape, World };
export type { BodyEvents, BodyOptions, BodySettings, BodyType, CastHit, CharacterOptions, Collider, Contact, Emitter, Filter, Geometry, Hit, JointOptions, Legend, Limit, Motor, Overlap, Pair, Resolution, Rows, Scene, ShapeExtras, ShapeOptions, Snapshot, Spring, Style, Surface, Tile, TileValue, Unsubscribe, Vec2, WorldEvents, WorldOptions };
