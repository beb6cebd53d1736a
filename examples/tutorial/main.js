import { find } from '../common/dom.js';
import { guardSliders } from '../common/sliders.js';
import { mountFigure } from './figure.js';
import { typeset } from './maths.js';
import sample from './sample.js?raw';
import { STEPS } from './steps.js';

for (const element of document.querySelectorAll('.tex')) {
  if (element instanceof HTMLElement) typeset(element, element.textContent ?? '');
}
for (const [id, step] of Object.entries(STEPS)) mountFigure(find(`#${id}`, HTMLElement), step);
find('#sample', HTMLElement).textContent = sample;
guardSliders();
