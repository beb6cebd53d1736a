import { scenes } from '../scenes.js';
import { summarize } from '../standings.js';
import { sceneNamed } from '../suites.js';
import { chartOf, element } from './chart.js';

/** @import { Result } from '../standings.js' */
/** @import { Figures } from '../timing.js' */

// In Firefox, Box2D now and then never finishes loading. A new worker gets past that.
const LOAD_SECONDS = 20;
const LOAD_TRIES = 4;

const [form] = document.forms;
const [button] = document.getElementsByTagName('button');
const [progress] = document.getElementsByTagName('progress');
const [status] = document.getElementsByTagName('output');
const [chart] = document.getElementsByTagName('article');

/**
 * @param {string} engine
 * @param {string} scene
 * @returns {Promise<Figures>}
 */
function measure(engine, scene, tries = LOAD_TRIES) {
  status.value = `Running ${scene} in ${engine}`;
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  worker.postMessage({ engine, scene });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      worker.terminate();
      if (tries > 1) resolve(measure(engine, scene, tries - 1));
      else reject(new Error(`${engine} did not load within ${LOAD_SECONDS} s`));
    }, 1000 * LOAD_SECONDS);
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.error) reject(new Error(data.error));
      else if (data.figures) resolve(data.figures);
    };
    worker.onerror = ({ message }) => {
      clearTimeout(timer);
      reject(new Error(message ?? 'the worker did not load'));
    };
  }).finally(() => worker.terminate());
}

/**
 * @param {string[]} engines
 * @param {string[]} names
 * @param {number} rounds
 */
export async function runScenes(engines, names, rounds) {
  if (!crossOriginIsolated) {
    throw new Error(
      'Box2D has SIMD only on an isolated page. Serve this one with "npm run bench -- browser --serve".',
    );
  }
  if (names.length === 0) throw new Error('Choose at least one scene.');
  chart.replaceChildren();
  Object.assign(progress, { max: engines.length * names.length * rounds, value: 0 });
  /** @type {Result[]} */
  const results = names.map((name) => ({ name, maxFlaw: sceneNamed(name).maxFlaw, rounds: [] }));
  for (const result of results) {
    while (result.rounds.length < rounds) {
      const round = [];
      for (const engine of engines) {
        round.push(await measure(engine, result.name));
        progress.value++;
      }
      result.rounds.push(round);
    }
    chart.append(chartOf(engines, result));
  }
  status.value = engines.length > 1 ? summarize(engines, results).line : 'Done';
  return results;
}

for (const value of Object.keys(scenes)) {
  const box = Object.assign(element('input', ''), {
    type: 'checkbox',
    name: 'scene',
    value,
    checked: true,
  });
  document.getElementById('scenes')?.append(element('label', '', box, ` ${value}`));
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const chosen = new FormData(form);
  const [peers, names] = ['peer', 'scene'].map((name) => chosen.getAll(name).map(String));
  button.disabled = true;
  await runScenes(['carom', ...peers], names, Number(chosen.get('rounds'))).catch((error) => {
    status.value = error.message;
  });
  button.disabled = false;
});
