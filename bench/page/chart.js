import { bestOf, flawsOf, leadOf } from '../standings.js';
import { sceneNamed } from '../suites.js';

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * One scene's bars: a step's time in each engine, as a share of the slowest.
 * @param {string[]} engines
 * @param {import('../standings.js').Result} result
 */
export function chartOf(engines, result) {
  const times = bestOf(result, 'step');
  const flaws = flawsOf(result);
  const rows = times.map((ms, e) => {
    const bar = element('div', `bar ${engines[e]}`);
    bar.style.width = `${(100 * ms) / Math.max(...times)}%`;
    const label = `${ms.toPrecision(3)} ms${flaws[e] <= result.maxFlaw ? '' : ', flawed'}`;
    return element(
      'div',
      'row',
      element('span', '', engines[e]),
      element('div', '', bar),
      element('span', '', label),
    );
  });
  const lead = engines.length > 1 ? `: ${leadOf(times).toFixed(2)}x` : '';
  return element(
    'section',
    '',
    element('h2', '', result.name + lead),
    element('p', '', sceneNamed(result.name).about),
    ...rows,
  );
}
