// npm start [-- --port 5173]
import { parseArgs } from 'node:util';
import { installPackages } from './lib/install.js';
import { main, root } from './lib/system.js';

await main(async () => {
  const { values } = parseArgs({ options: { port: { type: 'string', default: '5173' } } });
  await installPackages();
  const { createServer } = await import('vite');
  const server = await createServer({ root, server: { port: Number(values.port) } });
  await server.listen();
  const address = `${server.resolvedUrls?.local[0]}examples/`;
  console.log(`Carom's site is at ${address}`);
  // The docs take some seconds to build, so start before anyone asks for them.
  await fetch(`${address}docs/`);
});
