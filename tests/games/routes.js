import { box, circle } from 'carom';
import { inBothUnits } from './support.js';

const BYSTANDERS = 300;

/** Runs the test in both units, twice: alone, and among many bodies that are awake. */
export function onEveryRoute(name, test, options) {
  for (const hasCompany of [false, true]) {
    const run = (kit) => {
      const { world, add, length, to } = kit;
      for (let i = 0; hasCompany && i < BYSTANDERS; i++) {
        const drifting = { gravityScale: 0, velocity: to(0.05, 0) };
        add(i % 50, 200 + Math.floor(i / 50), circle(length(0.1)), drifting);
      }
      const ball = (x, y, more, radius = 0.5) => add(x, y, circle(length(radius)), more);
      const steps = (count, each) => {
        for (let i = 0; i < count; i++) {
          world.step();
          each?.(i);
        }
      };
      const log = (event, source = world) => {
        const events = [];
        source.on(event, (each) => events.push(each));
        return events;
      };
      /** A box of 1 m on a slope that falls to the right, and its speed downhill. */
      const incline = (angle, surface, shape = box(length(1), length(1)), gap = 0) => {
        const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
        const turned = { angle: -angle * kit.turn, ...surface };
        kit.slab(-0.5 * sin, -0.5 * cos, 60, 1, turned);
        const body = add((0.5 + gap) * sin, (0.5 + gap) * cos, shape, turned);
        const down = to(cos, -sin);
        const along = ({ x, y }) => (x * down.x + y * down.y) / length(1) ** 2;
        const push = (speed) => {
          body.velocity = to(speed * cos, -speed * sin);
        };
        return { body, push, speed: () => along(body.velocity), way: () => along(body.position) };
      };
      test({ ...kit, ball, steps, log, incline });
    };
    inBothUnits(`${name}, ${hasCompany ? 'among others' : 'alone'}`, run, options);
  }
}

export const WEIGHTLESS = { gravity: { x: 0, y: 0 } };
