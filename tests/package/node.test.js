import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertCut } from './pages.js';
import { assertLanded, installProject, runNode } from './project.js';

const project = await installProject();

const NODES = { 'this Node': [] };
// Before 20.19, require() could not load an ES module. The flag brings that back.
if (process.features.require_module)
  NODES['an early Node 20'] = ['--no-experimental-require-module'];

async function namesInSource() {
  const entries = [
    'carom',
    'carom/canvas',
    'carom/cut',
    'carom/element',
    'carom/external',
    'carom/import',
    'carom/phaser',
  ];
  const names = await Promise.all(
    entries.map(async (entry) => [entry, Object.keys(await import(entry))]),
  );
  return Object.fromEntries(names);
}

for (const [name, flags] of Object.entries(NODES)) {
  describe(`the tarball in ${name}`, () => {
    const node = (...args) => runNode(project, ...flags, ...args);

    it('runs by import', async () => assertLanded(await node('import.js')));
    it('runs by require', async () => assertLanded(await node('require.cjs')));
    it('reads a map', async () => assert.equal(await node('on-map.cjs'), 40));
    it('cuts', async () => assertCut(await node('cut.cjs')));
    it('gives the very same exports to import and require', async () => {
      const shared = await node('both.js');
      for (const [entry, names] of Object.entries(await namesInSource())) {
        assert.deepEqual(shared[entry], names, entry);
      }
    });
    for (const form of ['bytes', 'module']) {
      it(`runs carom/external on the plain wasm's ${form}`, async () =>
        assertLanded(await node('external.js', form)));
    }
  });
}
