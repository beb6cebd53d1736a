// npm run site [-- --cards [names of examples]]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installPackages } from './lib/install.js';
import { main, root } from './lib/system.js';

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { cards: { type: 'boolean' } },
    allowPositionals: process.argv.includes('--cards'),
  });
  await installPackages();
  if (values.cards) {
    const { takeCardPictures } = await import('./site/cards.js');
    return takeCardPictures(positionals);
  }
  const { buildSite } = await import('./lib/site.js');
  await buildSite(join(root, 'site'));
  console.log('Built the site into site/');
});
