// Prints the milliseconds from importing an engine to the end of a small world's first step.
import { box, circle, openSim } from './sim.js';

const start = performance.now();
const sim = openSim(await import(`./engines/${process.argv[2]}.js`));
sim.fixed(box(20, 1), 0, 0);
sim.add(circle(0.5), 0, 1);
sim.step();
console.log(performance.now() - start);
process.exit(0);
