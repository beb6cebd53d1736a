import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { listFiles, root } from '../../scripts/lib/system.js';

it('the canvas, the element, the importers and cutting read no private member of the engine', () => {
  const files = listFiles('web', /^web\/(canvas|cut|element|import)\/.*\.js$/);
  const reaching = files.filter((file) =>
    /(?<!this)\._[a-z]/.test(readFileSync(join(root, file), 'utf8')),
  );
  assert.ok(files.length > 0);
  assert.deepEqual(reaching, []);
});
