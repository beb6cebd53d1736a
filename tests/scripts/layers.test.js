import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { listFiles, root } from '../../scripts/lib/system.js';

it("the canvas, the element and the importers use only the engine's public members", () => {
  const files = listFiles('web', /^web\/(canvas|element|import)\/.*\.js$/);
  const reaching = files.filter((file) =>
    /(?<!this)\._[a-z]/.test(readFileSync(join(root, file), 'utf8')),
  );
  assert.ok(files.length > 0);
  assert.deepEqual(reaching, []);
});
