import { View } from './node_modules/carom/web/canvas/index.js';
import './node_modules/carom/web/element/index.js';
import { exercise } from './exercise.js';
import * as cutting from './node_modules/carom/web/cut/index.js';
import * as importers from './node_modules/carom/web/import/index.js';
import * as carom from './node_modules/carom/web/index.js';
import { CaromPlugin } from './node_modules/carom/web/phaser/index.js';

globalThis.result = await exercise({ ...carom, ...cutting, ...importers, View, CaromPlugin });
