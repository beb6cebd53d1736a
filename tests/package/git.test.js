import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root, run, which } from '../../scripts/lib/system.js';
import { assertLanded, installProject, pack, runNode, temporaryFolder } from './project.js';

/** A repository with what a commit of the working tree would hold. */
async function commitWorkingTree() {
  const cwd = temporaryFolder();
  const scratch = new Set([join(root, '.git'), join(root, 'build')]);
  cpSync(root, cwd, {
    recursive: true,
    filter: (path) => !scratch.has(path) && !path.endsWith('node_modules'),
  });
  const settings = [
    'user.name=Test',
    'user.email=test@example.invalid',
    'commit.gpgsign=false',
  ].flatMap((setting) => ['-c', setting]);
  for (const command of [['init'], ['add', '.'], ['commit', '-m', 'Working tree']]) {
    await run('git', [...settings, ...command], { cwd, quiet: true });
  }
  return cwd;
}

const skip = !which('git') && 'no git found';

it('installs from a git URL with every file of the tarball, and runs', { skip }, async () => {
  const project = await installProject(`git+${pathToFileURL(await commitWorkingTree())}`);
  const { files } = await pack();
  assert.deepEqual(
    files.filter((file) => !existsSync(join(project, 'node_modules', 'carom', file))),
    [],
  );
  for (const program of ['import.js', 'require.cjs', 'external.js'])
    assertLanded(await runNode(project, program));
});
