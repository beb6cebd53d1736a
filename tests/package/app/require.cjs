const carom = require('carom');

import('./drop.js').then(({ drop }) => console.log(drop(carom)));
