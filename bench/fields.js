// A step of 1,000 bodies in a mutual field, beside Box2D's step of `pyramid`. Exits 1 if it takes
// longer, or if the galaxy has not kept its energy.
import { circle, World } from '../web/index.js';
import { inNewProcess } from './command.js';
import { reportLimits } from './report.js';
import { range } from './sim.js';
import { mean, time } from './timing.js';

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
]);
process.exitCode = held ? 0 : 1;
