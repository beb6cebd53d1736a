// npm run site
import { join } from 'node:path';
import { installPackages } from './lib/install.js';
import { main, root } from './lib/system.js';

await main(async () => {
  await installPackages();
  const { buildSite, sitePages } = await import('./lib/site.js');
  await buildSite(join(root, 'site'));
  console.log(`Built ${sitePages().length} pages into site/`);
});
