// Every engine must give the hashes that Node gives in the same run. None is written down here.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { build } from 'esbuild';
import { missingCTools, withCmakeBuild } from '../../scripts/lib/cmake.js';
import { root, which } from '../../scripts/lib/system.js';
import { browserSuite } from '../support/browser.js';
import { record } from './recorder.js';
import { play } from './scene.js';

const seen = { shapes: new Set(), joints: new Set(), asleep: 0, grounded: 0, contacts: 0 };

function look(world) {
  for (const body of world.bodies) {
    for (const shape of body.shapes) seen.shapes.add(shape.geometry.type);
    if (body.type === 'dynamic' && body.enabled && !body.awake) seen.asleep++;
  }
  for (const joint of world.joints) seen.joints.add(joint.type);
  if (world.characters[0].ground) seen.grounded++;
  seen.contacts = Math.max(seen.contacts, world.stats.contacts);
}

const { result: inNode, calls } = record(() =>
  play({ onStep: (world, step) => step % 60 === 0 && look(world) }),
);

const lines = (output) => output.toString().trim().split('\n');

it('the scene uses every shape and joint, and never comes to rest', () => {
  assert.equal([...seen.shapes].sort().join(), 'arc,box,capsule,chain,circle,polygon,tiles');
  assert.equal(
    [...seen.joints].sort().join(),
    'distance,gear,motor,path,prismatic,pulley,revolute,target,weld,wheel',
  );
  assert.ok(seen.asleep > 0 && seen.grounded > 0 && seen.contacts > 50, JSON.stringify(seen));
  assert.equal(new Set(inNode).size, 30);
});

it('the native build gives the hashes that Node gives', { skip: missingCTools() }, async () => {
  const output = await withCmakeBuild('native', { target: 'replay' }, (folder) =>
    execFileSync(join(folder, 'replay'), { input: calls }),
  );
  assert.deepEqual(lines(output), inNode);
});

const jsc = process.env.CAROM_JSC || which('jsc');
const skip = !jsc && 'no jsc found: install it, or set CAROM_JSC to its path';

it('JavaScriptCore gives the hashes that Node gives', { skip }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'carom-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'scene.js');
  const contents = `import { play } from './scene.js'; print(play().join('\\n'));`;
  const resolveDir = join(root, 'tests', 'determinism');
  await build({ stdin: { contents, resolveDir }, bundle: true, outfile, tsconfigRaw: {} });
  assert.deepEqual(lines(execFileSync(jsc, [outfile])), inNode);
});

for (const browser of ['chromium', 'firefox']) {
  const define = ({ open }) =>
    it('gives the hashes that Node gives', async () => {
      const { page } = await open('/tests/support/blank.html');
      const script = `import('/tests/determinism/scene.js').then(({ play }) => play())`;
      assert.deepEqual(await page.evaluate(script), inNode);
    });
  browserSuite(browser, define, { browser });
}
