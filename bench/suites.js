// Every timed scene, by its suite and by its name.
import { drawScene } from './drawn-scenes.js';
import { scenes as games } from './game-scenes.js';
import { scenes as hard } from './hard-scenes.js';
import { scenes as calm } from './scenes.js';
import { range } from './sim.js';
import { drawScene as drawSmall } from './small-scenes.js';

/**
 * The names of each suite's scenes.
 * @param {number} first The first seed of the small and the drawn scenes.
 * @param {number} [count] By default, two seeds for each of the twelve small games, and twelve drawn.
 * @returns {Record<string, string[]>}
 */
export const suitesOf = (first, count) => ({
  small: range(count ?? 24).map((i) => `small${first + i}`),
  drawn: range(count ?? 12).map((i) => `seed${first + i}`),
  hard: Object.keys(hard),
  calm: Object.keys(calm),
  games: Object.keys(games),
});

/** @param {string} name */
export function sceneNamed(name) {
  const [, kind, seed] = name.match(/^(small|seed)(\d+)$/) ?? [];
  if (!kind) return { ...calm, ...hard, ...games }[name];
  return (kind === 'small' ? drawSmall : drawScene)(Number(seed));
}
