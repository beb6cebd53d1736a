// Times one scene in one engine. Each gets a new worker, as each gets a new process in Node.
import { sceneNamed } from '../suites.js';
import { measureScene } from '../timing.js';

/** @type {Record<string, () => Promise<import('../types.js').Engine>>} */
const engines = {
  carom: () => import('../engines/carom.js'),
  box2d: () => import('../engines/box2d.js'),
  rapier: () => import('../engines/rapier.js'),
  'rapier-simd': () => import('../engines/rapier-simd.js'),
  planck: () => import('../engines/planck.js'),
};

addEventListener('message', async ({ data: { engine, scene } }) => {
  try {
    const loaded = await engines[engine]();
    postMessage({ loaded: true });
    postMessage({ figures: await measureScene(loaded, { ...sceneNamed(scene), extras: false }) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
