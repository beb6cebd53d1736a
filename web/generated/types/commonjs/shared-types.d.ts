type PlacedGeometry = Geometry & {
    offset: Vec2;
    angle: number;
};

type SurfaceValues = Readonly<Required<Surface>>;

/** @template V */
declare class Member<V> {
    /** True once it is removed, or its world disposed. */
    get removed(): boolean;
}

/**
 * What a renderer needs of a tile map. It follows the map's cells, and each read costs the same on a
 * map of any size. Once the shape has another `geometry`, ask it for another of these.
 */
declare class TileLayout {
    /** @readonly */
    readonly columns: number;
    /** @readonly */
    readonly rows: number;
    /** A cell's width and height. @readonly @type {Vec2} */
    readonly size: Vec2;
    /** Of the top left corner, in the body's frame. @readonly @type {Vec2} */
    readonly offset: Vec2;
    /** @readonly @type {number} */
    readonly angle: number;
    /** A number that is different whenever a cell is. */
    get revision(): number;
    /**
     * Whether the cell is one solid square. No cell outside the map is.
     * @param {number} column
     * @param {number} row
     */
    isFull(column: number, row: number): boolean;
    /**
     * The shapes that the legend puts in the cell. Like cells give the same list.
     * @param {number} column
     * @param {number} row
     * @returns {readonly ShapeOptions[]}
     */
    shapesAt(column: number, row: number): readonly ShapeOptions[];
    #private;
}

/**
 * One shape as it was given, however many convex pieces it has inside.
 * @extends {Member<SurfaceValues>}
 */
declare class Shape extends Member<Readonly<Required<Surface>>> {
    /**
     * Anything of your own.
     * @type {import('./types.js').DataOf<'shape'>}
     */
    data: DataOf<"shape">;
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
     * All its surface values: frozen, and the same object until one changes.
     * @returns {Readonly<Required<Surface>>}
     */
    get surface(): Readonly<Required<Surface>>;
    /**
     * For drawing a tile map, whose `geometry` is rebuilt after each change. Null for other shapes.
     * @returns {TileLayout | null}
     */
    get tiles(): TileLayout | null;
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
    set staticFriction(value: number | null);
    /** Holds until the pair slips; null is the same as `friction`. */
    get staticFriction(): number | null;
    set restitution(value: number | null);
    /** From 0 to 1, or null to take the other shape's. */
    get restitution(): number | null;
    set kick(value: number);
    /** A bumper: the pair parts this much faster than its restitution says. */
    get kick(): number;
    set breakImpulse(value: number | null);
    /** The most that it gives in one impact. Asked for more, it shatters; null never does. */
    get breakImpulse(): number | null;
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
    breakForce?: number | null | undefined;
    breakTorque?: number | null | undefined;
    limit?: Limit | null | undefined;
    motor?: Motor | null | undefined;
    spring?: Spring | null | undefined;
    target?: Vec2 | undefined;
    maxForce?: number | undefined;
    length?: number | undefined;
    ratio?: number | undefined;
    velocity?: Vec2 | undefined;
    angularVelocity?: number | undefined;
    maxTorque?: number | undefined;
    points?: readonly Vec2[] | undefined;
    loop?: boolean | undefined;
    joints?: readonly Joint[] | undefined;
    groundA?: Vec2 | undefined;
    groundB?: Vec2 | undefined;
};

/**
 * Holds two bodies together, or one to the world. Its position, limit and motor measure `a`
 * relative to the world, or `b` relative to `a`.
 * @extends {Member<Readonly<JointValues>>}
 */
declare class Joint extends Member<Readonly<JointValues>> {
    /**
     * Anything of your own.
     * @type {import('./types.js').DataOf<'joint'>}
     */
    data: DataOf<"joint">;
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
    set anchorA(value: Vec2);
    /**
     * Where its end on `a` is now. It can be set on a distance joint, whose length stays.
     * @type {Vec2}
     */
    get anchorA(): Vec2;
    set anchorB(value: Vec2);
    /**
     * Likewise for its other end.
     * @type {Vec2}
     */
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
    /**
     * Its angle, travel or length. For a pulley, the rope on the side of `a`; for a path, the way along it;
     * for a gear between joints, the first one's.
     * @returns {number}
     */
    get position(): number;
    /** The force on `a` in the last step, or now if its load has been changed since. */
    get force(): Readonly<Vec2>;
    /** The torque on `a`, likewise, about its anchor. */
    get torque(): number;
    /**
     * The pull of a distance joint, or of a pulley's rope on the side of `a`, in the last step. It is
     * negative for a push, and null for other kinds.
     * @returns {number | null}
     */
    get tension(): number | null;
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
    /** The two that a gear lies between; null for other kinds. */
    get joints(): readonly Joint[] | null;
    /** Those that a path runs through; null for other kinds. */
    get points(): readonly Vec2[] | null;
    /** Whether it is a path that closes. */
    get loop(): boolean;
    set velocity(value: Vec2 | null);
    /** What a motor joint drives towards; null for other kinds. */
    get velocity(): Vec2 | null;
    set angularVelocity(value: number | null);
    /** Likewise. */
    get angularVelocity(): number | null;
    set maxTorque(value: number | null);
    /** The most that a motor joint turns with; null for other kinds. */
    get maxTorque(): number | null;
    set maxForce(value: number | null);
    /** The most that a target or motor joint pulls with; null for other kinds. */
    get maxForce(): number | null;
    set length(value: number);
    /** Of a distance joint, a pulley's rope or a path; 0 for other kinds. */
    get length(): number;
    set breakForce(value: number | null);
    /** It is removed when its force passes this. Null never breaks. */
    get breakForce(): number | null;
    set breakTorque(value: number | null);
    /** It is removed when its torque passes this. Null never breaks. */
    get breakTorque(): number | null;
    set name(value: string | undefined);
    /** Your own. It stays readable after the joint is removed, as in a `break` listener. */
    get name(): string | undefined;
    /** Lets its bodies go, and removes any gear that uses it. A second call does nothing. */
    remove(): void;
}

type FieldValues = {
    type: FieldOptions["type"];
    mask: number;
    position: Vec2;
    area: PlacedGeometry | null;
    strength?: number | Vec2;
    by?: "mass" | "charge";
    flow?: Vec2;
} & { [K in "power" | "linear" | "quadratic" | "density" | "drag"]?: number; };

/**
 * A force law, evaluated inside the step. Setting an option wakes the bodies that it reaches. An
 * option that its type lacks reads as undefined.
 * @extends {Member<Readonly<FieldValues>>}
 */
declare class Field extends Member<Readonly<FieldValues>> {
    /**
     * Anything of your own.
     * @type {import('./types.js').DataOf<'field'>}
     */
    data: DataOf<"field">;
    /** Which law it is. */
    get type(): "point" | "drag" | "uniform" | "mutual" | "magnetic" | "fluid";
    set name(value: string | undefined);
    /** For the paths of instruments. */
    get name(): string | undefined;
    set mask(value: number);
    /**
     * The categories that it acts on.
     * @type {number}
     */
    get mask(): number;
    set position(value: Vec2);
    /**
     * Where its area is, and a point field's centre.
     * @type {Vec2}
     */
    get position(): Vec2;
    set area(value: ShapeOptions | null);
    /**
     * The shape that it fills, or null for everywhere. It is the same frozen object until it is set.
     * @type {ShapeOptions | null}
     */
    get area(): ShapeOptions | null;
    set strength(value: any);
    /**
     * A vector in a uniform field, and a number in a point, mutual or magnetic one.
     * @type {any}
     */
    get strength(): any;
    set by(value: "mass" | "charge" | undefined);
    /**
     * What a uniform, point or mutual field acts on.
     * @type {'mass' | 'charge' | undefined}
     */
    get by(): "mass" | "charge" | undefined;
    set power(value: number | undefined);
    /**
     * The power of the distance by which a point field falls.
     * @type {number | undefined}
     */
    get power(): number | undefined;
    set linear(value: number | undefined);
    /**
     * A drag field's force for each unit of speed.
     * @type {number | undefined}
     */
    get linear(): number | undefined;
    set quadratic(value: number | undefined);
    /**
     * A drag field's force for each unit of speed squared.
     * @type {number | undefined}
     */
    get quadratic(): number | undefined;
    set flow(value: Vec2 | undefined);
    /**
     * The velocity of the wind or the current.
     * @type {Vec2 | undefined}
     */
    get flow(): Vec2 | undefined;
    set density(value: number | undefined);
    /**
     * A fluid's, in kilograms a square metre, whatever the units.
     * @type {number | undefined}
     */
    get density(): number | undefined;
    set drag(value: number | undefined);
    /**
     * A fluid's: the rate at which a body that floats in it slows, per second.
     * @type {number | undefined}
     */
    get drag(): number | undefined;
    /** Takes it out of the world. A second call does nothing. */
    remove(): void;
}

/** Some nodes of a soft body, glued to a rigid body or to the world. */
declare class Attachment extends Grip {
    /** What it holds on to; null is the world. */
    get to(): Body | null;
}
/** A spring that draws a point of a soft body to a target, as a finger would. */
declare class Pull extends Grip {
    /** Where the material that it has hold of is now, in the world. */
    get point(): Readonly<Vec2>;
    set target(value: Readonly<Vec2>);
    /** Where it draws the point to, in the world. */
    get target(): Readonly<Vec2>;
    set maxForce(value: number);
    /** The most that it pulls with. */
    get maxForce(): number;
}

declare class Grip {
    /**
     * True once it is removed, or either of its bodies is.
     * @returns {boolean}
     */
    get removed(): boolean;
    /** Lets go. A second call does nothing. */
    remove(): void;
}

/** A body of an elastic material, which bends, bulges and springs back. */
declare class SoftBody {
    /**
     * Stands for it in events, contacts, queries and `world.bodies`. Its position, angle, velocity,
     * mass and `awake` are those of the whole, and setting one or applying an impulse acts on the whole.
     */
    get body(): Body;
    /** True once it is removed, or its world disposed. */
    get removed(): boolean;
    set modulus(value: number);
    /** Young's modulus in plane stress, in newtons a metre whatever the world's units. */
    get modulus(): number;
    set poissonRatio(value: number);
    /** How much it bulges when squeezed, from 0 to 0.49. */
    get poissonRatio(): number;
    set damping(value: number);
    /** In seconds: the viscous stress is this times the modulus times the rate of strain. */
    get damping(): number;
    /** What it covers now. */
    get area(): number;
    /** How many nodes its mesh has. */
    get nodeCount(): number;
    /**
     * The x and y of each node at rest, in the body's frame.
     * @returns {Float32Array}
     */
    get restNodes(): Float32Array;
    /**
     * Three nodes for each triangle of its mesh.
     * @returns {Uint32Array}
     */
    get triangles(): Uint32Array;
    /**
     * The nodes round its outside, and then round each hole.
     * @returns {readonly Uint32Array[]}
     */
    get loops(): readonly Uint32Array[];
    /**
     * What attach() has made, oldest first.
     * @returns {readonly Attachment[]}
     */
    get attachments(): readonly Attachment[];
    /**
     * What pull() has made, oldest first.
     * @returns {readonly Pull[]}
     */
    get pulls(): readonly Pull[];
    /**
     * The x and y of each node in the world.
     * @param {Float32Array} [out] Filled and returned, if it is long enough.
     * @param {number} [blend] 0 is the step before, and 1 is now.
     * @returns {Float32Array}
     */
    readNodes(out?: Float32Array, blend?: number): Float32Array;
    /**
     * The x and y of each node's velocity.
     * @param {Float32Array} [out] Filled and returned, if it is long enough.
     * @returns {Float32Array}
     */
    readVelocities(out?: Float32Array): Float32Array;
    /**
     * Von Mises' stress at each node, in the modulus's newtons a metre.
     * @param {Float32Array} [out] Filled and returned, if it is long enough.
     * @returns {Float32Array}
     */
    readStresses(out?: Float32Array): Float32Array;
    /**
     * Glues the nodes in an area to a rigid body, or with null to the world.
     * @param {Body | null} to
     * @param {ShapeOptions} shape
     * @param {Vec2} position Of the area, in the world.
     * @returns {Attachment}
     */
    attach(to: Body | null, shape: ShapeOptions, position: Vec2): Attachment;
    /**
     * Takes hold of the material at a point, and draws it to the pull's `target`.
     * @param {Vec2} point In the world.
     * @param {{ maxForce?: number }} [options] By default, twenty times its weight on Earth.
     * @returns {Pull}
     */
    pull(point: Vec2, options?: {
        maxForce?: number;
    }): Pull;
    /** Removes it with its body. A second call does nothing. */
    remove(): void;
}
type Material = {
    modulus: number;
    poissonRatio: number;
    damping: number;
};
/**
 * What its body's values hold of a soft body, so that a restore brings it back.
 */
type SoftValues = {
    owner: SoftBody;
    material: Material;
    /**
     * As it was given.
     */
    spacing: number | undefined;
    grips: readonly (Attachment | Pull)[];
};

/** Walks slopes and steps, keeps to the ground, rides platforms, pushes bodies, sets off sensors. */
declare class Character {
    /** Its shape, its events and its `data` are this body's. */
    get body(): Body;
    /** True once it is removed, or its world disposed. */
    get removed(): boolean;
    set position(value: Readonly<Vec2>);
    /** Of its middle. */
    get position(): Readonly<Vec2>;
    set width(value: number);
    /** When it is set, the feet stay, and so do the body, its listeners and its ground. */
    get width(): number;
    set height(value: number);
    /** When it is set, the feet stay, and so do the body, its listeners and its ground. */
    get height(): number;
    set outline(value: "box" | "capsule");
    /** Either may be wider than it is high. */
    get outline(): "box" | "capsule";
    set maxSlope(value: number);
    /** The steepest ground that it can walk on. */
    get maxSlope(): number;
    set stepHeight(value: number);
    /** The highest step that it walks up. Until it is given, it follows the height. */
    get stepHeight(): number;
    set mass(value: number);
    /** Its body's. */
    get mass(): number;
    set category(value: number);
    /** Its shape's. */
    get category(): number;
    set mask(value: number);
    /** Its shape's. */
    get mask(): number;
    set name(value: string | undefined);
    /** Its body's. */
    get name(): string | undefined;
    set style(value: Style);
    /** Its body's. */
    get style(): Style;
    set data(value: DataOf<"body">);
    /**
     * Its body's.
     * @type {import('./types.js').DataOf<'body'>}
     */
    get data(): DataOf<"body">;
    set velocity(value: Readonly<Vec2>);
    /** Set it to steer. Each step adds gravity, moves, and leaves here what the obstacles allowed. */
    get velocity(): Readonly<Vec2>;
    set carry(value: Readonly<Vec2>);
    /** The velocity that it keeps from a platform or a belt, beside its own. */
    get carry(): Readonly<Vec2>;
    set up(value: Vec2 | null);
    /**
     * It stands along this, and slopes, steps and jumps are measured from it. null is against gravity.
     * It may be set to any length but zero, and is read with a length of 1.
     * @returns {Vec2 | null}
     */
    get up(): Vec2 | null;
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
    /**
     * The shape that it stands on, or null in the air.
     * @returns {Shape | null}
     */
    get groundShape(): Shape | null;
    /** The normal of a wall or a steep slope that stopped it in the last step, or null. */
    get wall(): Vec2 | null;
    /** The normal of a ceiling that stopped it in the last step, or null. */
    get ceiling(): Vec2 | null;
    /**
     * Whether there is room to take this size here: may it stand up?
     * @param {{ width?: number, height?: number }} size
     */
    fits(size: {
        width?: number;
        height?: number;
    }): boolean;
    /**
     * Leaves the ground upwards, this much faster than it was rising. It works in the air too.
     * @param {number} speed
     */
    jump(speed: number): void;
    /** Falls through the one-way platform underfoot. */
    drop(): void;
    /** Removes it with its body. A second call does nothing. */
    remove(): void;
}
type Form = {
    outline?: "capsule" | "box";
    width: number;
    height: number;
    maxSlope?: number;
    stepHeight?: number;
};

type BodyValues = {
    /**
     * Undefined if it comes from the shapes.
     */
    mass: number | undefined;
    linearDamping: number;
    angularDamping: number;
    gravityScale: number;
    /**
     * If it was given, like the next.
     */
    inertia?: number | undefined;
    localCenter?: Vec2 | undefined;
    charge: number;
    imageBox?: Readonly<{
        x: number;
        y: number;
        width: number;
        height: number;
    }> | undefined;
    /**
     * The defaults for its shapes.
     */
    surface: SurfaceValues;
    character: Character | null;
    /**
     * Its character's.
     */
    form?: Form | undefined;
    /**
     * If it stands for a soft body.
     */
    soft?: SoftValues | undefined;
};

/**
 * A rigid body. Setting a property takes effect at once, for queries too, and wakes whatever it
 * concerns. Vectors read from it are frozen.
 * @extends {Member<Readonly<BodyValues>>}
 */
declare class Body extends Member<Readonly<BodyValues>> {
    /**
     * Anything of your own.
     * @type {import('./types.js').DataOf<'body'>}
     */
    data: DataOf<"body">;
    /** Its place in readPoses(). Fixed while the body lives; used again after its removal. */
    get index(): number;
    /** Its shapes, oldest first. */
    get shapes(): readonly Shape[];
    /** The joints that hold it, oldest first. */
    get joints(): readonly Joint[];
    set inertia(value: number);
    /** About the centre of mass. Once it is set, it no longer follows the shapes or the mass. */
    get inertia(): number;
    set localCenter(value: Vec2);
    /**
     * The centre of mass in the body's frame. Once it is set, it no longer follows the shapes.
     * @type {Vec2}
     */
    get localCenter(): Vec2;
    set charge(value: number);
    /** What magnetic fields act on, and others with `by: 'charge'`. */
    get charge(): number;
    /** Of the centre of mass. */
    get speed(): number;
    /** Its mass times its velocity. */
    get momentum(): Readonly<Vec2>;
    /** Of its travel and its spin. */
    get kineticEnergy(): number;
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
    set imageBox(value: ImageBox | null);
    /**
     * Where `style.image` lies in its frame. The picture is then clipped to the shapes. With null it
     * covers the box around them. A cut sets this, so that each part shows its own part.
     * @type {ImageBox | null}
     */
    get imageBox(): ImageBox | null;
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
     * The velocity of the body's point that is now at this point of the world.
     * @param {Vec2} point
     * @returns {Vec2}
     */
    velocityAt(point: Vec2): Vec2;
    /**
     * Whether these two bodies pass through each other, unseen by each other's sensors too.
     * @param {Body} other
     * @param {boolean} [ignored]
     */
    ignore(other: Body, ignored?: boolean): void;
    /**
     * What it touches now. In each contact, `a` is this body.
     * @param {{ all?: boolean }} [options] With `all`, one for each direction in which two shapes
     *   touch, such as a tile map's floor and its wall.
     * @returns {Contact[]}
     */
    contacts(options?: {
        all?: boolean;
    }): Contact[];
    /**
     * Its free-body diagram, which adds up to its mass times its acceleration: before the first step,
     * asleep, and after a restore too. It is empty unless the body is dynamic and enabled.
     * @returns {Force[]}
     */
    forces(): Force[];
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
 * Augment this with `body`, `shape`, `joint`, `field` or `liquid` to give their `data` a type.
 */
interface DataTypes {}
type DataOf<Kind extends string> = Kind extends keyof DataTypes ? DataTypes[Kind] : unknown;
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
     * Holds until the pair slips, and `friction` acts from
     * then on. Combined like it; null, the same as `friction`.
     */
    staticFriction?: number | null | undefined;
    /**
     * A bumper: the pair parts this much faster than its restitution says; 0.
     */
    kick?: number | undefined;
    /**
     * The most that it gives in one impact. Asked for more, it
     * is removed, and the other body goes on. A tile map loses the cell that was struck; null.
     */
    breakImpulse?: number | null | undefined;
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
 * The form of a shape. See circle(), box(), capsule(), polygon(), chain(), arc() and tiles().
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
    smooth?: boolean;
} | {
    type: "arc";
    radius: number;
    from: number;
    to: number;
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
    data?: DataOf<"shape">;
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
/**
 * A rectangle in a body's frame, from its corner with the least x and y.
 */
type ImageBox = Readonly<{
    x: number;
    y: number;
    width: number;
    height: number;
}>;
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
     * About the centre of mass; by default from the shapes and the mass.
     */
    inertia?: number | undefined;
    /**
     * The centre of mass in the body's frame; by default the shapes'.
     */
    localCenter?: Vec2 | undefined;
    /**
     * For fields; 0.
     */
    charge?: number | undefined;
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
     * Where `style.image` lies. By default, over the shapes.
     */
    imageBox?: Readonly<{
        x: number;
        y: number;
        width: number;
        height: number;
    }> | null | undefined;
    /**
     * Anything of your own.
     */
    data?: DataOf<"body">;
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
 * A pair that touches or is about to. What a `beforeContact` listener sets holds for that step. It
 * may read the world, and any call that would change the world throws.
 */
type PendingContact = Readonly<Pair & {
    point: Vec2;
    normal: Vec2;
    normalVelocity: number;
    tile: Tile | null;
}> & {
    enabled: boolean;
    friction: number;
    restitution: number;
    surfaceSpeed: number;
};
/**
 * `shape` has passed its `breakImpulse` and is removed, or, if it is a tile map, has lost `tile`.
 * The normal points from it to `other`.
 */
type Shatter = {
    shape: Shape;
    other: Shape;
    point: Vec2;
    normal: Vec2;
    impulse: number;
    tile: Tile | null;
};
/**
 * Each begin gets exactly one end and each enter one leave, also on removal, teleport or a new
 * filter.
 */
type BodyEvents = {
    begin: Contact;
    end: Pair;
    hit: Hit;
    beforeContact: PendingContact;
    shatter: Shatter;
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
/**
 * With `restitution` it rebounds from either end, by the collision law; 0.
 */
type Limit = {
    min: number;
    max: number;
    restitution?: number;
};
/**
 * `maxForce` is a torque where the joint turns.
 */
type Motor = {
    speed: number;
    maxForce: number;
};
/**
 * In one of two forms:
 * - `frequency` is in hertz. A `dampingRatio` of 0 swings for ever, and 1 just does not overshoot.
 * - `stiffness` is a force for each unit of length, or a torque for each radian, and `damping` is
 *   the same for each unit of speed. These stay when masses change.
 *
 * `target` is the position that it seeks: 0, or a distance joint's length. `maxForce` is a torque
 * where the joint turns.
 */
type Spring = ({
    frequency: number;
    dampingRatio?: number;
    stiffness?: undefined;
    damping?: undefined;
} | {
    stiffness: number;
    damping?: number;
    frequency?: undefined;
    dampingRatio?: undefined;
}) & {
    target?: number;
    maxForce?: number;
};
/**
 * Anchors and axes are in world coordinates at creation. Without `b`, the world holds the other
 * end. A joint's position, limit and motor measure `a` relative to the world, or `b` relative to
 * `a`; 0 at creation, but for a length.
 *
 * - `distance` is a rod; with `spring` a spring; with `limit` alone a rope.
 * - `target` pulls a point of `a` towards `target`, with a bounded force: dragging.
 * - In a `gear`, `b` turns -ratio times as far as `a`. Between `joints`, the second's position
 *   changes by -ratio times the first's.
 * - `motor` drives the velocity, with a bounded force and torque. With none given it is friction.
 * - `path` keeps the centre of mass of `a` on the smooth curve through world points. Its position is
 *   the way from the first point. Given as an option, it picks the lap or the branch to start on.
 * - `anchorB` beside `anchor`, `angle`, and a pulley's `length` make a joint in mid-motion.
 */
type JointOptions = {
    collide?: boolean;
    breakForce?: number | null;
    breakTorque?: number | null;
    name?: string;
    data?: DataOf<"joint">;
} & ({
    type: "gear";
    joints: readonly [Joint, Joint];
    ratio: number;
} | ({
    a: Body;
    b?: Body;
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
} | {
    type: "motor";
    velocity?: Vec2;
    angularVelocity?: number;
    maxForce: number;
    maxTorque?: number;
} | {
    type: "path";
    points: readonly Vec2[];
    loop?: boolean;
    position?: number;
    limit?: Limit;
    motor?: Motor;
    spring?: Spring;
})));
/**
 * A force law. It acts on dynamic bodies with a shape in `mask`. With `area`, a shape at `position`,
 * it acts on those whose centre of mass is inside, or as a fluid on the part that is inside.
 * Strengths are in world units, and q is a body's mass unless `by` says its charge.
 *
 * - `uniform`: q strength.
 * - `point`: q strength / r^power, towards `position`. The power is 2.
 * - `mutual`: strength q1 q2 / r^2. Masses attract, and like charges repel.
 * - `magnetic`: charge strength (vy, -vx).
 * - `drag`: -(linear + quadratic |u|) u, where u is the velocity less the flow.
 * - `fluid`: buoyancy, and -drag u times the displaced mass. `drag` is 1 a second.
 */
type FieldOptions = {
    name?: string;
    mask?: number;
    area?: ShapeOptions | null;
    position?: Vec2;
    data?: DataOf<"field">;
} & ({
    type: "uniform";
    strength: Vec2;
    by?: "mass" | "charge";
} | {
    type: "point";
    strength: number;
    power?: number;
    by?: "mass" | "charge";
} | {
    type: "mutual";
    strength: number;
    by?: "mass" | "charge";
} | {
    type: "magnetic";
    strength: number;
} | {
    type: "drag";
    linear?: number;
    quadratic?: number;
    flow?: Vec2;
} | {
    type: "fluid";
    area: ShapeOptions;
    density: number;
    drag?: number;
    flow?: Vec2;
});
type LiquidStyle = {
    fill?: string;
    hidden?: boolean;
};
type LiquidOptions = {
    /**
     * Between particles; 0.05 m. All liquids of a world have the first's.
     */
    spacing?: number | undefined;
    /**
     * Kilograms a square metre, as a shape's; 1.
     */
    density?: number | undefined;
    /**
     * World units squared a second; 0, as runny as the spacing allows.
     */
    viscosity?: number | undefined;
    category?: number | undefined;
    mask?: number | undefined;
    name?: string | undefined;
    style?: LiquidStyle | undefined;
    data?: DataOf<"liquid">;
};
/**
 * `positions` and `velocities` hold x and y of single particles.
 */
type SceneLiquid = LiquidOptions & {
    fill?: {
        shape: ShapeOptions;
        position?: Vec2;
        velocity?: Vec2;
    }[];
    positions?: number[];
    velocities?: number[];
};
/**
 * One arrow of a free-body diagram. It acts at `point`, in the world.
 */
type Force = {
    kind: "weight" | "normal" | "friction" | "joint" | "field" | "applied" | "damping" | "liquid";
    force: Vec2;
    point: Vec2;
    source: Body | Joint | Field | null;
};
/**
 * `potential` is gravity's, 0 at the origin, and that of the uniform, point and mutual fields.
 * `elastic` is the springs'.
 */
type Energy = Readonly<{
    kinetic: number;
    potential: number;
    elastic: number;
    total: number;
}>;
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
    /**
     * Only shapes that pass this are found.
     */
    where?: ((shape: Shape) => boolean) | undefined;
};
type Blast = {
    position: Vec2;
    radius: number;
    impulse: number;
    /**
     * The categories that it pushes; all.
     */
    mask?: number | undefined;
    /**
     * Other bodies shelter what is behind them; false.
     */
    occlude?: boolean | undefined;
    /**
     * The impulse is for each unit of exposed width; false.
     */
    perLength?: boolean | undefined;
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
     * Of its middle.
     */
    position: Vec2;
    /**
     * 'capsule'. Either may be wider than it is high.
     */
    outline?: "box" | "capsule" | undefined;
    width: number;
    /**
     * With a capsule's caps.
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
     * That of its shape at density 1.
     */
    mass?: number | undefined;
    category?: number | undefined;
    mask?: number | undefined;
    velocity?: Vec2 | undefined;
    /**
     * The velocity that it keeps from a platform or a belt.
     */
    carry?: Vec2 | undefined;
    /**
     * It stands along this. null, the default, is against gravity.
     */
    up?: Vec2 | null | undefined;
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
    data?: DataOf<"body">;
};
type SoftMaterialOptions = {
    /**
     * Any shape with an inside: concave, and with holes.
     */
    shape: ShapeOptions;
    /**
     * About how far apart its nodes are. By default, what gives a disc 36
     * nodes and a thin part three across.
     */
    spacing?: number | undefined;
    /**
     * Young's, in plane stress, in newtons a metre whatever the units; 200
     * times the density, which is a jelly.
     */
    modulus?: number | undefined;
    /**
     * From 0 to 0.49; 0.45.
     */
    poissonRatio?: number | undefined;
    /**
     * In seconds: the viscous stress is this times the modulus times the
     * rate of strain; 0.03, at which a pile comes to rest.
     */
    damping?: number | undefined;
};
type SoftBodyOptions = SoftMaterialOptions & Omit<BodyOptions, "shape" | "type" | "inertia" | "localCenter" | keyof Surface> & Pick<Surface, "density" | "friction" | "category" | "mask" | "group">;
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
    softBodies?: object[] | undefined;
    fields?: FieldOptions[] | undefined;
    liquids?: SceneLiquid[] | undefined;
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

export { Attachment, Body, Character, Field, Joint, Member, Pull, Shape, SoftBody, TileLayout };
export type { Blast, BodyEvents, BodyOptions, BodySettings, BodyType, CastHit, CharacterOptions, Collider, Contact, DataOf, DataTypes, Emitter, Energy, FieldOptions, Filter, Force, Geometry, Hit, ImageBox, JointOptions, Legend, Limit, LiquidOptions, LiquidStyle, Motor, Overlap, Pair, PendingContact, Resolution, Rows, Scene, SceneLiquid, ShapeExtras, ShapeOptions, Shatter, Snapshot, SoftBodyOptions, SoftMaterialOptions, Spring, Style, Surface, Tile, TileValue, Unsubscribe, Vec2, WorldEvents, WorldOptions };
