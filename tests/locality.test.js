// Nothing but a body's own neighbours bears on it.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { inviteBystanders } from '../bench/bystanders.js';
import { cases } from '../bench/cases.js';
import * as carom from '../bench/engines/carom.js';
import { compareSeed } from '../bench/locality-scenes.js';
import { errorOf } from '../bench/sim.js';

describe('a small game ends with the same bits alone and among others', () => {
  // One of each kind of game.
  for (let seed = 101; seed <= 112; seed++) {
    it(`with seed ${seed}`, () => {
      const { same, line } = compareSeed(carom, seed);
      assert.ok(same, line);
    });
  }
});

describe("the textbook's answers, among bystanders", () => {
  let dismiss;
  before(() => {
    dismiss = inviteBystanders();
  });
  after(() => dismiss());

  for (const [title, one] of Object.entries(cases)) {
    it(title, () => {
      const error = errorOf(carom, one);
      assert.ok(error <= one.limit, `the error is ${error}, over the limit of ${one.limit}`);
    });
  }
});
