const api = { ...require('carom'), ...require('carom/cut') };

import('./cutting.js').then(({ cutUp }) => console.log(JSON.stringify(cutUp(api))));
