import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cases } from '../bench/course.js';
import * as carom from '../bench/engines/carom.js';
import { errorOf } from '../bench/sim.js';

/** Over their limits, for the reasons in docs/solver.md. None may grow past the error given here. */
const SHORTFALLS = {
  'Loop-the-loop of 2000 segments: least height, in radii [bench]': 0.22,
  'Smooth half-pipe of 4000 segments: height after 10 passes [bench]': 0.38,
  'Ball leaves a smooth dome: angle at the end event, degrees [bench]': 7,
  'Pendulum catches on a peg (rope swapped by script): energy kept [bench]': 0.03,
  'Spring (20 g, 25 N/m): driven at resonance': 0.03,
  'Galton board, pegs 0.03 m apart: rms spread, in pitches': 0.5,
};

describe('a mechanics course, on default settings', () => {
  it('falls short in at most 5% of its cases', () => {
    assert.ok(Object.keys(SHORTFALLS).length <= 0.05 * Object.keys(cases).length);
  });

  for (const [title, one] of Object.entries(cases)) {
    it(title in SHORTFALLS ? `${title}: no further off than is documented` : title, () => {
      const error = errorOf(carom, one);
      const limit = SHORTFALLS[title] ?? one.limit;
      assert.ok(error <= limit, `the error is ${error}, over ${limit}`);
    });
  }
});
