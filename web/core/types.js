// The public types. This module has no code.

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./shape.js').Shape} Shape */
/** @typedef {import('./joint.js').Joint} Joint */
/** @typedef {import('./field.js').Field} Field */
/** @typedef {import('./liquid.js').Liquid} Liquid */
/** @typedef {import('./character.js').Character} Character */
/** @typedef {import('./tile-layout.js').TileLayout} TileLayout */
/** @typedef {import('./soft-body.js').SoftBody} SoftBody */
/** @typedef {import('./soft-grips.js').Attachment} Attachment */
/** @typedef {import('./soft-grips.js').Pull} Pull */

/**
 * As an argument, any object with numeric x and y.
 * @typedef {{ readonly x: number, readonly y: number }} Vec2
 */

/**
 * Augment this with `body`, `shape`, `joint`, `field` or `liquid` to give their `data` a type.
 * @typedef {{}} DataTypes
 */

/**
 * @template {string} Kind
 * @typedef {Kind extends keyof DataTypes ? DataTypes[Kind] : unknown} DataOf
 */

/**
 * Stops a listener.
 * @typedef {() => void} Unsubscribe
 */

/**
 * One side of a collision, for resolveCollision().
 * @typedef {object} Collider
 * @property {number} mass Infinity makes it immovable.
 * @property {Vec2} velocity
 * @property {number} restitution From 0 to 1.
 */

/**
 * Every term of the collision law.
 * @typedef {object} Resolution
 * @property {Vec2} relativeVelocity Vb - Va.
 * @property {number} normalVelocity (Vb - Va) . n, negative when closing.
 * @property {number} restitution ea * eb.
 * @property {number} impulse j; 0 when the two already part, or neither can move.
 * @property {{ velocity: Vec2, shift: Vec2 }} a `shift` is the move that undoes the overlap.
 * @property {{ velocity: Vec2, shift: Vec2 }} b
 */

/**
 * What a shape is made of, and what it meets.
 * @typedef {object} Surface
 * @property {number} [density] Kilograms a square metre, whatever the units; 1.
 * @property {number} [friction] 0.6; two shapes get the geometric mean.
 * @property {number | null} [staticFriction] Holds until the pair slips, and `friction` acts from
 *   then on. Combined like it; null, the same as `friction`.
 * @property {number} [kick] A bumper: the pair parts this much faster than its restitution says; 0.
 * @property {number | null} [breakImpulse] The most that it gives in one impact. Asked for more, it
 *   is removed, and the other body goes on. A tile map loses the cell that was struck; null.
 * @property {number | null} [restitution] 0 to 1; two shapes get the product. Left unset (null),
 *   the other shape's value is used; both unset give 0.
 * @property {number} [rollingResistance] Slows round shapes that roll; 0.
 * @property {number} [surfaceSpeed] For conveyor belts: positive carries what is on top to +x; 0.
 * @property {boolean} [sensor] Reports overlaps, pushes nothing, weighs nothing.
 * @property {boolean} [detectSensors] As a sensor, it also reports other sensors; false.
 * @property {boolean | Vec2} [oneWay] Solid only from this side; true means from above.
 * @property {number} [category] 32 bits; 1.
 * @property {number} [mask] The categories that it meets; all.
 * @property {number} [group] Equal and negative: never meet; equal and positive: always; 0.
 */

/**
 * The form of a shape. See circle(), box(), capsule(), polygon(), chain(), arc() and tiles().
 * @typedef {{ type: 'circle', radius: number }
 *   | { type: 'box', width: number, height: number, cornerRadius?: number }
 *   | { type: 'capsule', length: number, radius: number }
 *   | { type: 'polygon', points: readonly Vec2[], holes?: readonly (readonly Vec2[])[] }
 *   | { type: 'chain', points: readonly Vec2[], loop?: boolean, smooth?: boolean }
 *   | { type: 'arc', radius: number, from: number, to: number }
 *   | { type: 'tiles', rows: Rows, size: number | Vec2, legend?: Legend }} Geometry
 */

/**
 * A number, or one character.
 * @typedef {string | number} TileValue
 */

/** @typedef {readonly (string | readonly TileValue[])[]} Rows */

/**
 * What stands in a cell of each value, in cells from its centre: box(1, 1) fills it. Null is empty.
 * @typedef {{ readonly [value: TileValue]: ShapeOptions | readonly ShapeOptions[] | null }} Legend
 */

/**
 * A cell of a tile map.
 * @typedef {{ column: number, row: number, value: TileValue }} Tile
 */

/**
 * A shape's surface, its place in the body's frame, and anything of your own.
 * @typedef {Surface & { offset?: Vec2, angle?: number, data?: DataOf<'shape'> }} ShapeExtras
 */

/** @typedef {Geometry & ShapeExtras} ShapeOptions */

/** @typedef {'dynamic' | 'static' | 'kinematic'} BodyType */

/**
 * How a View draws a body.
 * @typedef {object} Style
 * @property {string} [fill] A CSS colour.
 * @property {string} [stroke] A CSS colour.
 * @property {string} [image] A URL.
 * @property {string} [label]
 * @property {boolean} [hidden]
 */

/**
 * A rectangle in a body's frame, from its corner with the least x and y.
 * @typedef {Readonly<{ x: number, y: number, width: number, height: number }>} ImageBox
 */

/**
 * @typedef {object} BodySettings
 * @property {BodyType} [type] 'dynamic'.
 * @property {ShapeOptions | readonly ShapeOptions[]} [shape]
 * @property {Vec2} [position] Of the body's origin, which is never moved to the centre of mass.
 * @property {number} [angle]
 * @property {Vec2} [velocity] Of the centre of mass.
 * @property {number} [angularVelocity]
 * @property {number} [mass] Overrides density; the inertia scales with it.
 * @property {number} [inertia] About the centre of mass; by default from the shapes and the mass.
 * @property {Vec2} [localCenter] The centre of mass in the body's frame; by default the shapes'.
 * @property {number} [charge] For fields; 0.
 * @property {number} [linearDamping] Per second; 0.
 * @property {number} [angularDamping] Per second; 0.
 * @property {number} [gravityScale] 1.
 * @property {boolean} [fixedRotation] False.
 * @property {boolean} [enabled] True.
 * @property {boolean} [awake] True; false starts it asleep.
 * @property {string} [name] For world.find(), and for joints in a scene.
 * @property {Style} [style]
 * @property {ImageBox | null} [imageBox] Where `style.image` lies. By default, over the shapes.
 * @property {DataOf<'body'>} [data] Anything of your own.
 */

/**
 * Surface values here are the defaults for the body's shapes.
 * @typedef {BodySettings & Surface} BodyOptions
 */

/**
 * On a body's own listeners and in its contacts(), `a` is that body.
 * @typedef {{ a: Body, b: Body, shapeA: Shape, shapeB: Shape }} Pair
 */

/**
 * The normal points from a to b. `impulse` is the momentum that passed along it in the last step.
 * @typedef {Pair & { point: Vec2, normal: Vec2, depth: number, impulse: number,
 *   tile: Tile | null }} Contact
 */

/**
 * One impact, with the velocities just before it. `impulse` is the impact's own j.
 * @typedef {Contact & { relativeVelocity: Vec2, normalVelocity: number, restitution: number }} Hit
 */

/** @typedef {{ sensor: Shape, visitor: Shape }} Overlap */

/**
 * A pair that touches or is about to. What a `beforeContact` listener sets holds for that step. It
 * may read the world, and any call that would change the world throws.
 * @typedef {Readonly<Pair & { point: Vec2, normal: Vec2, normalVelocity: number, tile: Tile | null }>
 *   & { enabled: boolean, friction: number, restitution: number, surfaceSpeed: number }} PendingContact
 */

/**
 * `shape` has passed its `breakImpulse` and is removed, or, if it is a tile map, has lost `tile`.
 * The normal points from it to `other`.
 * @typedef {{ shape: Shape, other: Shape, point: Vec2, normal: Vec2, impulse: number,
 *   tile: Tile | null }} Shatter
 */

/**
 * Each begin gets exactly one end and each enter one leave, also on removal, teleport or a new
 * filter.
 * @typedef {object} BodyEvents
 * @property {Contact} begin
 * @property {Pair} end
 * @property {Hit} hit
 * @property {PendingContact} beforeContact
 * @property {Shatter} shatter
 * @property {Overlap} enter
 * @property {Overlap} leave
 * @property {Body} sleep
 * @property {Body} wake
 */

/**
 * `beforeStep` and `afterStep` give the step's dt. `overflow` gives a body that was stopped at the
 * limit of position or speed; where nobody listens for it, step() throws a RangeError.
 * @typedef {BodyEvents
 *   & { break: Joint, overflow: Body, beforeStep: number, afterStep: number }} WorldEvents
 */

/**
 * @template Events
 * @typedef {{
 *   on<K extends keyof Events>(name: K, listener: (event: Events[K]) => void): Unsubscribe
 * }} Emitter
 */

/**
 * With `restitution` it rebounds from either end, by the collision law; 0.
 * @typedef {{ min: number, max: number, restitution?: number }} Limit
 */

/**
 * `maxForce` is a torque where the joint turns.
 * @typedef {{ speed: number, maxForce: number }} Motor
 */

/**
 * In one of two forms:
 * - `frequency` is in hertz. A `dampingRatio` of 0 swings for ever, and 1 just does not overshoot.
 * - `stiffness` is a force for each unit of length, or a torque for each radian, and `damping` is
 *   the same for each unit of speed. These stay when masses change.
 *
 * `target` is the position that it seeks: 0, or a distance joint's length. `maxForce` is a torque
 * where the joint turns.
 * @typedef {(
 *   | { frequency: number, dampingRatio?: number, stiffness?: undefined, damping?: undefined }
 *   | { stiffness: number, damping?: number, frequency?: undefined, dampingRatio?: undefined }
 * ) & { target?: number, maxForce?: number }} Spring
 */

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
 * @typedef {{ collide?: boolean, breakForce?: number | null,
 *   breakTorque?: number | null, name?: string, data?: DataOf<'joint'> } & (
 *   | { type: 'gear', joints: readonly [Joint, Joint], ratio: number }
 *   | { a: Body, b?: Body } & (
 *   | { type: 'revolute', anchor: Vec2, anchorB?: Vec2, angle?: number,
 *       limit?: Limit, motor?: Motor, spring?: Spring }
 *   | { type: 'prismatic' | 'wheel', anchor: Vec2, axis: Vec2, anchorB?: Vec2, angle?: number,
 *       limit?: Limit, motor?: Motor, spring?: Spring }
 *   | { type: 'distance', anchorA: Vec2, anchorB: Vec2, length?: number,
 *       limit?: Limit, motor?: Motor, spring?: Spring }
 *   | { type: 'weld', anchor: Vec2, anchorB?: Vec2, angle?: number, spring?: Spring }
 *   | { type: 'target', anchor: Vec2, target?: Vec2, maxForce?: number, spring?: Spring }
 *   | { type: 'pulley', anchorA: Vec2, anchorB: Vec2, groundA: Vec2, groundB: Vec2,
 *       ratio?: number, length?: number }
 *   | { type: 'gear', ratio: number, angle?: number }
 *   | { type: 'motor', velocity?: Vec2, angularVelocity?: number, maxForce: number,
 *       maxTorque?: number }
 *   | { type: 'path', points: readonly Vec2[], loop?: boolean, position?: number,
 *       limit?: Limit, motor?: Motor, spring?: Spring }
 * ))} JointOptions
 */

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
 * @typedef {{ name?: string, mask?: number, area?: ShapeOptions | null, position?: Vec2,
 *   data?: DataOf<'field'> } & (
 *   | { type: 'uniform', strength: Vec2, by?: 'mass' | 'charge' }
 *   | { type: 'point', strength: number, power?: number, by?: 'mass' | 'charge' }
 *   | { type: 'mutual', strength: number, by?: 'mass' | 'charge' }
 *   | { type: 'magnetic', strength: number }
 *   | { type: 'drag', linear?: number, quadratic?: number, flow?: Vec2 }
 *   | { type: 'fluid', area: ShapeOptions, density: number, drag?: number, flow?: Vec2 }
 * )} FieldOptions
 */

/** @typedef {{ fill?: string, hidden?: boolean }} LiquidStyle */

/**
 * @typedef {object} LiquidOptions
 * @property {number} [spacing] Between particles; 0.05 m. All liquids of a world have the first's.
 * @property {number} [density] Kilograms a square metre, as a shape's; 1.
 * @property {number} [viscosity] World units squared a second; 0, as runny as the spacing allows.
 * @property {number} [category]
 * @property {number} [mask]
 * @property {string} [name]
 * @property {LiquidStyle} [style]
 * @property {DataOf<'liquid'>} [data]
 */

/**
 * `positions` and `velocities` hold x and y of single particles.
 * @typedef {LiquidOptions & { fill?: { shape: ShapeOptions, position?: Vec2, velocity?: Vec2 }[],
 *   positions?: number[], velocities?: number[] }} SceneLiquid
 */

/**
 * One arrow of a free-body diagram. It acts at `point`, in the world.
 * @typedef {object} Force
 * @property {'weight' | 'normal' | 'friction' | 'joint' | 'field' | 'applied' | 'damping'
 *   | 'liquid'} kind
 * @property {Vec2} force
 * @property {Vec2} point
 * @property {Body | Joint | Field | null} source
 */

/**
 * `potential` is gravity's, 0 at the origin, and that of the uniform, point and mutual fields.
 * `elastic` is the springs'.
 * @typedef {Readonly<{ kinetic: number, potential: number, elastic: number, total: number }>} Energy
 */

/**
 * What a query may find.
 * @typedef {object} Filter
 * @property {number} [mask] The categories to find; all.
 * @property {Body | readonly Body[]} [ignore]
 * @property {boolean} [sensors] Whether to find sensors too; false.
 * @property {(shape: Shape) => boolean} [where] Only shapes that pass this are found.
 */

/**
 * @typedef {object} Blast
 * @property {Vec2} position
 * @property {number} radius
 * @property {number} impulse
 * @property {number} [mask] The categories that it pushes; all.
 * @property {boolean} [occlude] Other bodies shelter what is behind them; false.
 * @property {boolean} [perLength] The impulse is for each unit of exposed width; false.
 */

/**
 * `fraction` is the part of the way from `from` to `to`.
 * @typedef {{ body: Body, shape: Shape, point: Vec2, normal: Vec2, fraction: number,
 *   tile: Tile | null }} CastHit
 */

/**
 * @typedef {object} CharacterOptions
 * @property {Vec2} position Of its middle.
 * @property {'capsule' | 'box'} [outline] 'capsule'. Either may be wider than it is high.
 * @property {number} width
 * @property {number} height With a capsule's caps.
 * @property {number} [maxSlope] The steepest ground that it can walk on; pi / 4.
 * @property {number} [stepHeight] The highest step that it walks up; a quarter of its height.
 * @property {number} [mass] That of its shape at density 1.
 * @property {number} [category]
 * @property {number} [mask]
 * @property {Vec2} [velocity]
 * @property {Vec2} [carry] The velocity that it keeps from a platform or a belt.
 * @property {Vec2 | null} [up] It stands along this. null, the default, is against gravity.
 * @property {string} [name] Its body's.
 * @property {Style} [style] Its body's.
 * @property {DataOf<'body'>} [data] Its body's.
 */

/**
 * @typedef {object} SoftMaterialOptions
 * @property {ShapeOptions} shape Any shape with an inside: concave, and with holes.
 * @property {number} [spacing] About how far apart its nodes are. By default, what gives a disc 36
 *   nodes and a thin part three across.
 * @property {number} [modulus] Young's, in plane stress, in newtons a metre whatever the units; 200
 *   times the density, which is a jelly.
 * @property {number} [poissonRatio] From 0 to 0.49; 0.45.
 * @property {number} [damping] In seconds: the viscous stress is this times the modulus times the
 *   rate of strain; 0.03, at which a pile comes to rest.
 */

/**
 * @typedef {SoftMaterialOptions
 *   & Omit<BodyOptions, 'shape' | 'type' | 'inertia' | 'localCenter' | keyof Surface>
 *   & Pick<Surface, 'density' | 'friction' | 'category' | 'mask' | 'group'>} SoftBodyOptions
 */

/**
 * @typedef {object} WorldOptions
 * @property {number} [unitsPerMeter] 1; say 50 to work in pixels. Scales every tolerance and the
 *   default gravity.
 * @property {boolean} [yDown] False; true as on a canvas. Decides what "down" and "above" mean.
 * @property {Vec2} [gravity] 9.81 m/s^2 down.
 * @property {number} [timeStep] 1/60.
 * @property {number} [substeps] 4; more for more precision.
 * @property {boolean} [sleep] True.
 * @property {'product' | 'average' | 'min' | 'max'} [restitutionRule] 'product'.
 */

/**
 * What a person would write by hand: the same options as the calls take. A joint names its bodies
 * by `name` or by place.
 * @typedef {object} Scene
 * @property {1} [version]
 * @property {WorldOptions} [world]
 * @property {BodyOptions[]} [bodies]
 * @property {object[]} [joints]
 * @property {object[]} [characters]
 * @property {object[]} [softBodies]
 * @property {FieldOptions[]} [fields]
 * @property {SceneLiquid[]} [liquids]
 * @property {(string | number)[][]} [ignored] Pairs of bodies that pass through each other.
 */

/**
 * Opaque, and only for the world that made it.
 * @typedef {{ readonly byteLength: number }} Snapshot
 */

export {};
