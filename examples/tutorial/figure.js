import { find } from '../common/dom.js';
import { motionsBefore, simulate, touchingPosition } from './collision.js';
import { Diagram, inside } from './diagram.js';
import { fillLedger, totals } from './ledger.js';
import { NAMES } from './marks.js';
import { typeset } from './maths.js';
import { replay } from './replay.js';
import { makeSliders } from './sliders.js';
import { minus, plus } from './vector.js';
import { frictionImpulse } from './working.js';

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
  const limit = setup.friction * outcome.impulse;
  return frictionImpulse(outcome, setup) < limit - 0.005 ? 'They grip.' : 'They slide.';
}

/**
 * @param {Step} step
 * @param {'a' | 'b'} name
 * @param {import('carom').Vec2} position
 */
function moveBody({ setup, free }, name, position) {
  setup[name].position = free ? inside(position, MARGIN) : position;
  if (free) return;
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
  figure.prepend(find('#figure-parts', HTMLTemplateElement).content.cloneNode(true));
  const play = find('button', HTMLButtonElement, figure);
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
    const rows = outcome ? step.working(outcome, setup) : ['j &= 0'];
    typeset(
      find('.working', HTMLElement, figure),
      `\\begin{aligned}${rows.join('\\\\[0.2em]')}\\end{aligned}`,
    );
    find('.verdict', HTMLElement, figure).textContent = verdict(step, outcome);
    const before = motionsBefore(setup);
    const moments = [totals(setup, before), totals(setup, outcome ?? before)];
    fillLedger(find('table', HTMLTableElement, figure), moments, step.measure === simulate);
  }

  play.hidden = Boolean(step.free);
  play.before(diagram.element);
  play.addEventListener('click', () => {
    stopReplay();
    const closing = Boolean(step.measure(setup)?.impulse);
    stopReplay = replay(setup, closing, (poses) => diagram.showPoses(poses), update);
  });
  find('.sliders', HTMLElement, figure).append(...makeSliders(step));
  figure.addEventListener('input', update);
  moveBody(step, 'a', setup.a.position);
  update();
}
