import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { carom } from '../../bench/water/carom.js';
import { LIMITS, scenes } from '../../bench/water/scenes.js';

describe('the scenes of water', () => {
  for (const [name, holds] of Object.entries(LIMITS)) {
    it(`${name} is within its limit`, () => {
      const result = scenes[name](carom);
      assert.ok(holds(result), JSON.stringify(result));
    });
  }
});
