// The lesson's sums, typed into a calculator just as they are printed.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { touchingPosition } from '../../examples/tutorial/collision.js';
import { onPaper } from '../../examples/tutorial/paper.js';
import { STEPS } from '../../examples/tutorial/steps.js';

const NUMBER = String.raw`-?[\d.]+`;
const PAIR = String.raw`\((${NUMBER}), (${NUMBER})\)`;

/** Each equation as its sides, with no colours, units or spacing. */
function equations(rows) {
  const text = rows
    .join('\n')
    .replace(/\\(?:mathrm|text)\{[^}]*\}|\\[;,]|\\quad|\\\\/g, '')
    .replace(/\\(?:htmlClass\{\w+\}|mathbf)\{([^{}]*)\}/g, '$1')
    .replace(/\n&/g, '')
    .replaceAll('&', '');
  return text.split('\n').map((line) => line.split('=').map((side) => side.trim()));
}

/** A side's value as a list: one number, or two for a vector. */
function calculate(side, normal) {
  const sum = side
    .replace(/\\frac\{([^}]*)\}\{([^}]*)\}/g, '(($1) / ($2))')
    .replace(/([\d)]) +\\n/, '$1 * \\n')
    .replace('\\n', normal)
    .replace(new RegExp(`${PAIR} \\\\cdot ${PAIR}`), '($1) * ($3) + ($2) * ($4)')
    .replace(new RegExp(`${PAIR} \\\\times ${PAIR}`), '($1) * ($4) - ($2) * ($3)')
    .replace(/\\times|(?<=\)) (?=\()/g, '*')
    .replace('^', '**');
  const axes = new RegExp(PAIR).test(sum) ? ['($1)', '($2)'] : [''];
  return axes.map((axis) => new Function(`return ${sum.replace(new RegExp(PAIR, 'g'), axis)}`)());
}

/** Checks every sum of a figure, and gives the printed results by their symbols. */
function check(step, setup) {
  const outcome = step.measure(setup);
  if (!outcome) return null;
  const lines = equations(onPaper((paper) => step.working(outcome, setup, paper)));
  const printed = Object.fromEntries(lines.map((sides) => [sides[0], sides.at(-1)]));
  for (const sides of lines.filter(({ length }) => length === 3)) {
    const worked = calculate(sides[1], printed['\\n']);
    for (const [i, text] of sides[2].match(new RegExp(NUMBER, 'g')).entries()) {
      const half = 0.5 * 10 ** -Math.max(2, text.split('.')[1]?.length ?? 0);
      assert.ok(Math.abs(worked[i] - text) <= half + 1e-12, `${sides.join(' = ')}: ${worked}`);
    }
  }
  return { printed, outcome };
}

/** What the engine says for each symbol that is a figure's answer. */
const ANSWERS = {
  normal: (o) => ({ '\\n': o.normal, d: o.depth }),
  approach: (o) => ({ v_n: o.normalVelocity }),
  restitution: (o) => ({ e: o.restitution, ...(o.impulse && { "v_n'": o.partingSpeed }) }),
  impulse: (o) => ({ "\\V_{a}'": o.a.velocity, "\\V_{b}'": o.b.velocity }),
  solve: (o) => ({ j: o.impulse, ...ANSWERS.impulse(o) }),
  overlap: (o) => ({ '\\Delta P_{a}': o.a.shift, '\\Delta P_{b}': o.b.shift }),
  spin: (o) => ({ j: o.impulse, "\\omega_\\B'": o.b.angularVelocity }),
  friction: (o) => ({ j: o.impulse }),
};

const grid = (min, max, parts) => fc.integer({ min, max }).map((count) => count / parts);
const vector = (each) => fc.record({ x: each, y: each });
const actor = fc.record({
  position: vector(grid(-120, 120, 100)),
  velocity: vector(grid(-70, 70, 10)),
  mass: grid(1, 20, 2),
  restitution: grid(0, 20, 20),
});

function arrange(step, a, b, friction) {
  const setup = { a: { ...step.setup.a, ...a }, b: { ...step.setup.b, ...b }, friction };
  if (!step.free) setup.a.position = touchingPosition(setup, 'a');
  return setup;
}

describe('the lesson’s sums', () => {
  for (const [id, step] of Object.entries(STEPS)) {
    it(`${id}: they check on a calculator, and give the engine’s answers`, () => {
      let checked = 0;
      const holds = fc.property(actor, actor, grid(0, 20, 20), (a, b, friction) => {
        const seen = check(step, arrange(step, a, b, step.rough ? friction : 0));
        if (!seen) return;
        checked++;
        for (const [symbol, value] of Object.entries(ANSWERS[id](seen.outcome))) {
          const wanted = typeof value === 'number' ? [value] : [value.x, value.y];
          for (const [i, got] of calculate(seen.printed[symbol]).entries()) {
            const tolerance = 0.0055 + 2e-4 * Math.abs(got);
            assert.ok(Math.abs(got - wanted[i]) < tolerance, `${symbol}: ${got}, not ${wanted[i]}`);
          }
        }
      });
      fc.assert(holds, { seed: 16, numRuns: 300 });
      assert.ok(checked > 80, `${checked} were checked`);
    });
  }

  it('a small product does not read as 0', () => {
    const dull = { restitution: 0.05 };
    const { printed } = check(STEPS.restitution, arrange(STEPS.restitution, dull, dull, 0));
    assert.equal(printed.e, '0.0025');
    assert.match(printed["v_n'"], /^0\.0+[1-9]\d$/);
  });
});
