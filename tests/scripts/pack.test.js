import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { pack } from '../../scripts/lib/pack.js';
import { packer } from '../../web/generated/wasm.js';
import { unpack } from '../../web/packing/unpack.js';

const wasm = Buffer.from(packer, 'base64');

it('unpacks what the build packs, with repeats near and far', () => {
  const phrases = fc.array(fc.uint8Array({ minLength: 1, maxLength: 400, size: 'max' }), {
    minLength: 6,
    maxLength: 6,
  });
  const picks = fc.array(fc.tuple(fc.nat(5), fc.nat(400)), { maxLength: 60, size: 'max' });
  const roundTrips = fc.property(phrases, picks, (known, chosen) => {
    const bytes = Buffer.concat(chosen.map(([which, length]) => known[which].subarray(0, length)));
    assert.deepEqual(Buffer.from(unpack(wasm, pack(wasm, bytes), bytes.length)), bytes);
  });
  fc.assert(roundTrips, { seed: 1, numRuns: 20 });
});
