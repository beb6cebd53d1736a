import assert from 'node:assert/strict';
import { it } from 'node:test';
import { circle, World } from 'carom';
import { Formula } from '../../web/element/instruments/formula.js';
import { period } from '../../web/element/instruments/period.js';
import { Recording } from '../../web/element/instruments/recording.js';
import { Timeline } from '../../web/element/timeline.js';
import { assertNear } from './kit.js';

/** A ball swings about the origin as 3 cos(2 t). Returns the formula's value after that long. */
function resultOf(text, seconds = 0) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  world.addField({ name: 'trap', type: 'point', strength: 4, power: -1 });
  world.addBody({ name: 'ball', shape: circle(0.1), position: { x: 3, y: 0 }, mass: 2 });
  world.addBody({ name: '2 kg (pi)', type: 'static', position: { x: 7, y: 9 } });
  const { quantities, evaluate } = new Formula(world, text);
  const read = () => quantities.map((quantity) => quantity.read());
  const run = [read()];
  while (run.length <= 60 * seconds) {
    world.step();
    run.push(read());
  }
  return evaluate(read(), run);
}

it('does arithmetic as print does', () => {
  for (const [text, value] of Object.entries({
    '1 + 2 * 3 - 4 / 8': 6.5,
    '10 - 2 - 3': 5,
    '-2^2 + 2^3^2 + 2^-1': 508.5,
    '(1 + 2) * .5e1': 15,
    'cos(pi) + sqrt(abs(-16)) * ln(exp(2))': 7,
    '(1 + 1 > 1) + (3 < 2)': 1,
    'ball.mass*trap.strength-ball.x': 5,
    'if(ball.x > 2, ball.x + 1)': 4,
    '2 kg (pi).x / 2': 3.5,
  })) {
    assertNear(resultOf(text), value, 1e-12);
  }
});

it('measures a run between its steps', () => {
  for (const [text, value] of Object.entries({
    'period(ball.x)': Math.PI,
    'start(ball.x)': 3,
    'max(ball.speed) - min(ball.x)': 9,
    'mean(ball.x)': (1.5 * Math.sin(16)) / 8,
    'when(ball.x < 0)': Math.PI / 4,
    'when(ball.x > 0)': (3 * Math.PI) / 4,
    'when(world.time > 1, ball.x)': 3 * Math.cos(2),
  })) {
    assertNear(resultOf(text, 8), value, 1e-3);
  }
});

it('times a swing that dies down, from rest or from a kick, for as long as it is watched', () => {
  for (const decay of [0, 0.03, 0.15, 0.35]) {
    for (const phase of [0, -Math.PI / 2, 1]) {
      for (const seconds of [6, 9.3, 14, 60]) {
        const times = Array.from({ length: 60 * seconds }, (_, step) => step / 60);
        const swing = (t) => Math.fround(5 + Math.exp(-decay * t) * Math.cos(2 * t + phase));
        assertNear(period(times.map(swing), times), Math.PI, 0.003);
      }
    }
  }
});

it('keeps its results when a long run is thinned', () => {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const ball = world.addBody({ name: 'ball', velocity: { x: 1, y: 0 } });
  const formula = new Formula(world, 'when(ball.x > 0.11, ball.speed) + max(ball.speed)');
  const player = { world, timeline: new Timeline(world) };
  const recording = new Recording(player, formula.quantities, (run) => formula.decisive(run));
  const speeds = { 9: 3, 11: 7, 12: 0 };
  for (let step = 0; step < 30000; step++) {
    if (step in speeds) ball.velocity = { x: speeds[step], y: 0 };
    world.step();
  }
  const run = recording.past();
  assert.ok(run.length <= 10000);
  assert.equal(formula.evaluate(run.at(-1), run), 1 + 7);
});

it('has no value for what has yet to happen', () => {
  for (const text of [
    'period(ball.x)',
    'period(ball.mass)',
    'when(ball.x > 4) > 1',
    'if(ball.x > 4, 1)',
    'if(period(ball.x) > 0, 1)',
  ])
    assert.equal(resultOf(text, 3), Number.NaN, text);
});

it('says what is wrong, and runs no code', () => {
  for (const [text, message] of Object.entries({
    '1 +': /needs a number or a path before its end/,
    '(1': /needs "\)"/,
    'ball.x ball.y': /needs an operator before "ball.y"/,
    'sqr(2)': /Did you mean "sqrt"/,
    'bal.x': /Did you mean "ball"/,
    'ball.velocity': /not one number/,
    'when(ball.x)': /needs "<" or ">"/,
    'if(ball.x > 1)': /needs ","/,
    'max(min(ball.x))': /inside another measure/,
    'constructor(1)': /no function is named/,
    'ball.constructor': /has no property/,
    ['('.repeat(1e5)]: /at most 400 characters/,
  })) {
    assert.throws(() => resultOf(text), { message }, text.slice(0, 20));
  }
});
