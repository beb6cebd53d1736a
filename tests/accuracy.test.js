import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cases } from '../bench/cases.js';
import * as carom from '../bench/engines/carom.js';
import { errorOf } from '../bench/sim.js';

describe("the textbook's answers, on default settings", () => {
  for (const [title, one] of Object.entries(cases)) {
    it(title, () => {
      const error = errorOf(carom, one);
      assert.ok(error <= one.limit, `the error is ${error}, over the limit of ${one.limit}`);
    });
  }
});
