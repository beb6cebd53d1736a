// Times one scene in one engine, in this process, and prints the figures as JSON.
import { measureScene } from './timing.js';

const [enginePath, scenesPath, name] = process.argv.slice(2);
const { scenes } = await import(scenesPath);
console.log(JSON.stringify(await measureScene(await import(enginePath), scenes[name])));
process.exit(0);
