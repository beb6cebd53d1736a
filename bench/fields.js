// A step of 1,000 bodies in a mutual field, beside Box2D's step of `pyramid`. Exits 1 if it takes
// longer, if the galaxy has not kept its energy, or if many pools cost more each than a few do.
import { box, circle, World } from '../web/index.js';
import { inNewProcess } from './command.js';
import { fromTo, reportLimits } from './report.js';
import { range } from './sim.js';
import { mean, takingTurns, time } from './timing.js';

const STARS = 1000;
const STEPS = 300;
const ROUNDS = 3;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** An even disc of stars that can collide, each at about the speed of a circular orbit. */
function galaxy() {
  const world = new World({ gravity: { x: 0, y: 0 } });
  world.addField({ type: 'mutual', strength: 1 });
  for (const i of range(STARS)) {
    const radius = 3 * Math.sqrt(i + 0.5);
    const speed = Math.sqrt(i / radius);
    const [x, y] = [Math.cos(i * GOLDEN_ANGLE), Math.sin(i * GOLDEN_ANGLE)];
    world.addBody({
      position: { x: radius * x, y: radius * y },
      velocity: { x: -speed * y, y: speed * x },
      shape: circle(0.2, { restitution: 1, friction: 0 }),
      mass: 1,
    });
  }
  return world;
}

function play() {
  const world = galaxy();
  const { total, potential } = world.energy;
  const step = mean(range(STEPS).map(() => time(() => world.step())));
  return { step, drift: Math.abs((world.energy.total - total) / potential) };
}

/**
 * Times a step of separate pools, each with three crates afloat and a flow that keeps changing.
 * @param {number} count
 */
function pools(count) {
  const world = new World({ sleep: false });
  const fields = range(count).map((i) => {
    for (const x of [-1, 0, 1]) {
      world.addBody({ position: { x: 5 * i + x, y: 2.2 }, shape: box(0.5, 0.5) });
    }
    const position = { x: 5 * i, y: 0 };
    return world.addField({ type: 'fluid', density: 2, area: box(4, 4), position });
  });
  const step = () => {
    for (const field of fields) field.flow = { x: 0.1 * Math.sin(world.time), y: 0 };
    world.step();
  };
  return () => mean(range(20).map(() => time(step)));
}

const [few, many] = takingTurns([pools(50), pools(500)]);
const rounds = range(ROUNDS).map(() => ({
  ...play(),
  pyramid: inNewProcess('measure.js', './engines/box2d.js', 'pyramid').step,
}));
const step = Math.min(...rounds.map((round) => round.step));
const pyramid = Math.min(...rounds.map((round) => round.pyramid));
const detail = `${step.toPrecision(3)} ms beside ${pyramid.toPrecision(3)} ms`;
const held = reportLimits([
  [`${STARS} bodies in a mutual field, over Box2D's pyramid`, step / pyramid, 1, detail],
  ['Its change in energy, as a share of the potential', rounds[0].drift, 1e-3, `${STEPS} steps`],
  ['500 pools, over 50', many / few, 15, fromTo(few, many, 'ms')],
]);
process.exitCode = held ? 0 : 1;
