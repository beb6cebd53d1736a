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
  console.log(`Carom's examples are at ${server.resolvedUrls?.local[0]}examples/`);
});
