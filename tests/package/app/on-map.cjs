const api = { ...require('carom/import'), ...require('carom/phaser') };

import('./level.js').then(async ({ dropOnMap }) => console.log(await dropOnMap(api)));
