// npm run build [-- --names] [--pinned] [--wasm]
import { parseArgs } from 'node:util';
import { installPackages } from './lib/install.js';
import { main } from './lib/system.js';

await main(async () => {
  const { values } = parseArgs({
    options: { names: { type: 'boolean' }, pinned: { type: 'boolean' }, wasm: { type: 'boolean' } },
  });
  await installPackages();
  const { buildWasm } = await import('./lib/wasm.js');
  const { buildLibraries, buildPackage } = await import('./lib/package.js');
  await buildLibraries();
  await buildWasm(values);
  // Imported only now, because it reads the layout that the wasm's build writes.
  await (await import('./lib/schema.js')).buildSchema();
  if (!values.wasm && !values.names) await buildPackage();
});
