// Plays the scenes of water in LiquidFun's SIMD build.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { DT, G, S } from './kit.js';

/**
 * @param {number} iterations Of the particles, in each step.
 * @returns {Promise<import('./kit.js').Make>}
 */
export async function liquidFun(iterations) {
  const require = createRequire(import.meta.url);
  const dist = fileURLToPath(new URL('../node_modules/liquidfun-wasm/dist/umd/', import.meta.url));
  const B = await require(`${dist}Box2D.simd.js`)({
    wasmBinary: readFileSync(`${dist}Box2D.simd.wasm`),
  });
  const v = new B.b2Vec2(0, 0);
  const w = new B.b2Vec2(0, 0);
  /** @type {(x: number, y: number, to?: any) => any} */
  const vec = (x, y, to = v) => {
    to.Set(x, y);
    return to;
  };
  /** @type {(body: any, line: number[]) => void} */
  const addEdge = (body, [ax, ay, bx, by]) => {
    const edge = new B.b2EdgeShape();
    edge.SetTwoSided(vec(ax, ay), vec(bx, by, w));
    body.CreateFixture(edge, 0);
  };
  return ({ walls, water = [], box }) => {
    const world = new B.b2World(vec(0, -G));
    const ground = world.CreateBody(new B.b2BodyDef());
    for (const wall of walls) addEdge(ground, wall);
    const def = new B.b2ParticleSystemDef();
    def.radius = S / 1.5; // LiquidFun's rest spacing is 0.75 diameters.
    const system = world.CreateParticleSystem(def);
    const particle = new B.b2ParticleDef();
    /** @type {import('./kit.js').Sim['add']} */
    const add = (x, y, vx = 0, vy = 0) => {
      particle.position = vec(x, y);
      particle.velocity = vec(vx, vy);
      system.CreateParticle(particle);
    };
    for (const [x, y] of water) add(x, y);
    /** @type {any} */
    let body;
    if (box) {
      const bodyDef = new B.b2BodyDef();
      bodyDef.type = box.density ? B.b2_dynamicBody : B.b2_kinematicBody;
      bodyDef.position = vec(box.x, box.y);
      bodyDef.allowSleep = false;
      body = world.CreateBody(bodyDef);
      const shape = new B.b2PolygonShape();
      shape.SetAsBox(box.hw, box.hh);
      const solid = body.CreateFixture(shape, box.density);
      if (box.cup) {
        // The box gives the mass, and three of its sides the shape.
        solid.SetSensor(true);
        const { hw, hh } = box;
        for (const line of [
          [-hw, hh, -hw, -hh],
          [-hw, -hh, hw, -hh],
          [hw, -hh, hw, hh],
        ])
          addEdge(body, line);
      }
    }
    return {
      add,
      step: () => world.Step(DT, 8, 3, iterations),
      gravity: (x, y) => world.SetGravity(vec(x, y)),
      positions() {
        const at = B.getPointer(system.GetPositionBuffer()) >> 2;
        return B.HEAPF32.slice(at, at + 2 * system.GetParticleCount());
      },
      box: () => [body.GetPosition().x, body.GetPosition().y, body.GetAngle()],
      drive(vx, vy, spin) {
        body.SetLinearVelocity(vec(vx, vy));
        body.SetAngularVelocity(spin);
      },
      free: () => B.destroy(world),
    };
  };
}
