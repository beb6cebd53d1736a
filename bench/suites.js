// Every timed scene, by its suite and by its name.
import { drawScene } from './drawn-scenes.js';
import { scenes as games } from './game-scenes.js';
import { scenes as hard } from './hard-scenes.js';
import { scenes as calm } from './scenes.js';
import { range } from './sim.js';

/**
 * The names of each suite's scenes.
 * @param {number} first The first seed of the drawn scenes.
 * @param {number} count
 * @returns {Record<string, string[]>}
 */
export const suitesOf = (first, count) => ({
  drawn: range(count).map((i) => `seed${first + i}`),
  hard: Object.keys(hard),
  calm: Object.keys(calm),
  games: Object.keys(games),
});

/** @param {string} name */
export const sceneNamed = (name) =>
  /^seed\d+$/.test(name) ? drawScene(Number(name.slice(4))) : { ...calm, ...hard, ...games }[name];
