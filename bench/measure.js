// Times one scene in one engine, in this process, and prints the figures as JSON.
import { sceneNamed } from './suites.js';
import { measureScene } from './timing.js';

const [enginePath, name, ownUrl, start] = process.argv.slice(2);
const scene = ownUrl ? (await import(ownUrl)).scenes[name] : sceneNamed(name);
console.log(JSON.stringify(await measureScene(await import(enginePath), scene, start === 'warm')));
process.exit(0);
