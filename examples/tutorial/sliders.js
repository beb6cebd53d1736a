import { NAMES } from './marks.js';

const RANGES = {
  mass: { min: '0.5', max: '10', step: '0.5', unit: ' kg', title: 'Mass' },
  restitution: { min: '0', max: '1', step: '0.05', unit: '', title: 'Restitution' },
  angularVelocity: { min: '-10', max: '10', step: '0.5', unit: ' rad/s', title: 'Spin' },
  friction: { min: '0', max: '1', step: '0.05', unit: '', title: 'Friction' },
};

/**
 * @template {keyof typeof RANGES} Key
 * @param {Record<Key, number>} target
 * @param {Key} key
 * @param {string} owner A body's name, or nothing.
 */
function slider(target, key, owner = '') {
  const { unit, title, ...range } = RANGES[key];
  const name = owner ? `${title} of ${owner}` : title;
  const input = Object.assign(
    document.createElement('input'),
    { type: 'range', ariaLabel: name, autocomplete: 'off' },
    range,
  );
  const reading = document.createElement('span');
  const read = () => {
    target[key] = input.valueAsNumber;
    reading.textContent = input.value + unit;
  };
  input.valueAsNumber = target[key];
  input.addEventListener('input', read);
  read();
  const label = Object.assign(document.createElement('label'), { className: owner });
  label.append(name, reading, input);
  return label;
}

/**
 * Sliders that write straight into a figure's setup.
 * @param {import('./steps.js').Step} step
 */
export function makeSliders({ setup, rough }) {
  return [
    ...NAMES.map((name) => slider(setup[name], 'mass', name)),
    ...NAMES.map((name) => slider(setup[name], 'restitution', name)),
    ...(rough ? [slider(setup.a, 'angularVelocity', 'a'), slider(setup, 'friction')] : []),
  ];
}
