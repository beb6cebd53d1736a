// The vocabulary that scenes, cases and engines share.

/**
 * A polygon has `points`, a capsule `length` and `radius`, a circle `radius`, and a box the rest.
 * @typedef {{ points: { x: number, y: number }[] }
 *   | { length: number, radius: number }
 *   | { radius: number, x?: number, y?: number }
 *   | { width: number, height: number, x: number, y: number }} Shape
 */

/**
 * A closed line around an empty inside, given clockwise. Only Carom's and Box2D's adapters know it,
 * or `group`, `awake`, a pin's parts and walkers.
 * @typedef {{ loop: { x: number, y: number }[] }} Loop
 */

/**
 * @typedef {object} PinParts
 * @property {{ min: number, max: number }} [limit]
 * @property {{ speed: number, maxForce: number }} [motor]
 * @property {{ frequency: number, dampingRatio: number }} [spring]
 */

/**
 * An upright capsule that a game steers: a character in Carom, and a body in Box2D.
 * @template B
 * @typedef {{ body: B, steer: (vx: number, vy: number) => void }} Walker
 */

/**
 * @typedef {object} BodyOptions
 * @property {'dynamic' | 'static' | 'kinematic'} type
 * @property {number} angle
 * @property {number} vx
 * @property {number} vy
 * @property {number} spin
 * @property {number} density
 * @property {number} friction
 * @property {number} bounce The restitution of two such bodies together, whatever the mixing rule.
 * @property {boolean} ghost Ghosts pass through each other.
 * @property {number} group So do the bodies of one negative group.
 * @property {boolean} awake
 * @property {boolean} bullet Turns on what a peer needs for fast bodies.
 */

/** @typedef {{ x: number, y: number, angle: number, vx: number, vy: number, spin: number }} State */
/** @typedef {{ gravity: number, sleep: boolean }} WorldOptions */

/**
 * A world of one engine, whose bodies are of type B.
 * @template B
 * @template [S=Shape]
 * @typedef {object} Adapter
 * @property {(options: BodyOptions & { shapes: S[], x: number, y: number }) => B} add
 * @property {(a: B, b: B, x: number, y: number, parts?: PinParts) => unknown} pin
 * @property {(x: number, y: number, width: number, height: number) => Walker<B>} [walker]
 * @property {(body: B) => unknown} remove
 * @property {(dt: number) => void} step
 * @property {(body: B) => State} state
 * @property {(bodies: B[]) => number} sumPoses
 * @property {(x: number, y: number, dx: number, dy: number) => number} [ray]
 * @property {() => void} [rollback]
 * @property {() => void} free
 */

/** @typedef {{ create: (options: WorldOptions) => Adapter<any, any> }} Engine */
/** @typedef {ReturnType<typeof import('./sim.js').openSim>} Sim */
/** @typedef {Partial<WorldOptions> & { dt?: number }} SimOptions */
/** @typedef {(options?: SimOptions) => Sim} Open */
/** @typedef {{ limit: number, error: (open: Open) => number }} Case */

/**
 * @typedef {object} Scene
 * @property {string} about
 * @property {SimOptions} [world]
 * @property {boolean} [extras]
 * @property {number} steps
 * @property {number} maxFlaw
 * @property {(sim: Sim) => { bodies: unknown[], tick?: (frame: number) => void, flaw: () => number }} build
 */

export {};
