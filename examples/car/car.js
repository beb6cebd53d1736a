import { circle, polygon } from 'carom';
import { blue } from '../common/palette.js';
import { points } from '../common/points.js';

const WHEEL_SPEED = 25; // radians a second
const ENGINE_TORQUE = 330;
const IDLE_TORQUE = 60;
const TILT_TORQUE = 150;
const AXLES = points([-1.1, -0.5], [1.15, -0.5]);
const OUTLINE = points(
  [-1.7, -0.25],
  [1.75, -0.25],
  [1.75, 0.15],
  [1.55, 0.3],
  [0.8, 0.4],
  [0.3, 0.95],
  [-1, 0.95],
  [-1.35, 0.4],
  [-1.7, 0.35],
);
const WINDOW = points([0.58, 0.42], [0.22, 0.82], [-0.92, 0.82], [-1.16, 0.42]);

/**
 * @param {import('carom').World} world
 * @param {() => import('../common/controls.js').Input} readInput
 */
export function addCar(world, readInput) {
  const chassis = world.addBody({
    position: { x: 0, y: 1 },
    shape: polygon(OUTLINE, { holes: [WINDOW] }),
    mass: 150,
    angularDamping: 0.5,
    style: { fill: blue },
  });
  const wheels = AXLES.map((axle) =>
    world.addBody({
      position: chassis.toWorld(axle),
      shape: circle(0.48),
      mass: 20,
      friction: 1.5,
      style: { fill: '#39414f', stroke: '#9ba6b8' },
    }),
  );
  const suspension = wheels.map((wheel) =>
    world.addJoint({
      type: 'wheel',
      a: chassis,
      b: wheel,
      anchor: wheel.position,
      axis: { x: 0, y: 1 },
      spring: { frequency: 4, dampingRatio: 0.8 },
      limit: { min: -0.25, max: 0.25 },
    }),
  );

  function turnUpright() {
    const still = { angle: 0, velocity: { x: 0, y: 0 }, angularVelocity: 0 };
    Object.assign(chassis, still, { y: chassis.y + 1.5 });
    for (const [i, wheel] of wheels.entries()) {
      Object.assign(wheel, still, { position: chassis.toWorld(AXLES[i]) });
    }
  }

  world.on('beforeStep', () => {
    const { x: throttle, up } = readInput();
    // Rolling to the right is clockwise, which is negative.
    const motor = {
      speed: -throttle * WHEEL_SPEED,
      maxForce: throttle ? ENGINE_TORQUE : IDLE_TORQUE,
    };
    for (const joint of suspension) joint.motor = motor;
    if (wheels.every((wheel) => !wheel.contacts().length))
      chassis.applyTorque(throttle * TILT_TORQUE);
    if (up && Math.abs(chassis.angle) > 1) turnUpright();
  });
  return chassis;
}
