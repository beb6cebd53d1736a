// npm run format [-- files or folders]
import { installPackages } from './lib/install.js';
import { cFilesIn } from './lib/sources.js';
import { main, run, tool } from './lib/system.js';

await main(async () => {
  const paths = process.argv.slice(2);
  const cFiles = cFilesIn(paths);
  await installPackages();
  if (cFiles.length > 0) await run('clang-format', ['-i', ...cFiles]);
  await run(tool('biome'), ['check', '--write', '--no-errors-on-unmatched', ...paths]);
});
