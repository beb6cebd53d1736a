import { find } from '../common/dom.js';
import { motionsBefore, simulate, touchingPosition } from './collision.js';
import { Diagram, inside } from './diagram.js';
import { round } from './format.js';
import { NAMES } from './marks.js';
import { typeset } from './maths.js';
import { onPaper } from './paper.js';
import { replay } from './replay.js';
import { makeSliders } from './sliders.js';
import { fillTable, inputRows, totalRows } from './tables.js';
import { minus, plus } from './vector.js';
import { slides } from './working.js';

/** @import { Outcome } from './collision.js' */
/** @import { Step } from './steps.js' */

const MARGIN = 0.7; // metres between a body's centre and the diagram's edge

/**
 * @param {Step} step
 * @param {Outcome | null} outcome
 */
function verdict({ free, rough, setup }, outcome) {
  if (free) return outcome ? 'They overlap.' : 'They do not touch: there is nothing to resolve.';
  if (!outcome?.impulse) return 'They are not closing, so there is no impulse.';
  if (!rough) return 'They are closing.';
  return slides(outcome, setup) ? 'They slide.' : 'They grip.';
}

/**
 * @param {Step} step
 * @param {'a' | 'b'} name
 * @param {import('carom').Vec2} position
 */
function moveBody({ setup, free }, name, position) {
  if (free) {
    const { x, y } = inside(position, MARGIN);
    setup[name].position = { x: round(x, 2), y: round(y, 2) }; // just as its table prints it
    return;
  }
  setup[name].position = position;
  const touching = touchingPosition(setup, name);
  setup[name].position = touching;
  const backInside = minus(inside(touching, MARGIN), touching);
  for (const each of NAMES) setup[each].position = plus(setup[each].position, backInside);
}

/**
 * Fills a <figure> with a diagram, its sliders, its formulas and its totals, and keeps them in step.
 * @param {HTMLElement} figure
 * @param {Step} step
 */
export function mountFigure(figure, step) {
  const { setup } = step;
  const start = structuredClone(setup);
  figure.prepend(find('#figure-parts', HTMLTemplateElement).content.cloneNode(true));
  const play = find('.play', HTMLButtonElement, figure);
  const diagram = new Diagram(
    setup,
    (name, position) => {
      moveBody(step, name, position);
      update();
    },
    (name, velocity) => {
      setup[name].velocity = velocity;
      update();
    },
  );
  let stopReplay = () => {};

  function update() {
    stopReplay();
    const outcome = step.measure(setup);
    diagram.show(outcome ? step.marks.flatMap((marks) => marks(outcome, setup)) : []);
    const rows = outcome ? onPaper((paper) => step.working(outcome, setup, paper)) : ['j &= 0'];
    typeset(
      find('.working', HTMLElement, figure),
      `\\begin{aligned}${rows.join('\\\\[0.35em]')}\\end{aligned}`,
    );
    find('.verdict', HTMLElement, figure).textContent = verdict(step, outcome);
    const before = motionsBefore(setup);
    const turning = step.measure === simulate;
    const table = (/** @type {string} */ selector) => find(selector, HTMLTableElement, figure);
    fillTable(table('.inputs'), inputRows(setup, before, { placed: Boolean(step.free), turning }));
    fillTable(table('.totals'), totalRows(setup, [before, outcome ?? before], turning));
  }

  function reset() {
    Object.assign(setup, structuredClone(start));
    find('.sliders', HTMLElement, figure).replaceChildren(...makeSliders(step));
    moveBody(step, 'a', setup.a.position);
    update();
  }

  play.hidden = Boolean(step.free);
  find('.picture', HTMLElement, figure).append(diagram.element);
  play.addEventListener('click', () => {
    stopReplay();
    const closing = Boolean(step.measure(setup)?.impulse);
    stopReplay = replay(setup, closing, (poses) => diagram.showPoses(poses), update);
  });
  find('.reset', HTMLButtonElement, figure).addEventListener('click', reset);
  figure.addEventListener('input', update);
  reset();
}
