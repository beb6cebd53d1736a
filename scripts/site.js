// npm run site
import { join } from 'node:path';
import { installPackages } from './lib/install.js';
import { main, root } from './lib/system.js';

await main(async () => {
  await installPackages();
  const { buildSite } = await import('./lib/site.js');
  await buildSite(join(root, 'site'));
  console.log('Built the site into site/');
});
