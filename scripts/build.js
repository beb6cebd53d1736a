// npm run build [-- --names] [--pinned]
import { parseArgs } from 'node:util';
import { installPackages } from './lib/install.js';
import { main } from './lib/system.js';

await main(async () => {
  const { values } = parseArgs({
    options: { names: { type: 'boolean' }, pinned: { type: 'boolean' } },
  });
  await installPackages();
  const { buildWasm } = await import('./lib/wasm.js');
  await buildWasm(values);
});
