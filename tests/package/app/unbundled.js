import { View } from './node_modules/carom/web/canvas/index.js';
import './node_modules/carom/web/element/index.js';
import { exercise } from './exercise.js';
import * as carom from './node_modules/carom/web/index.js';

globalThis.result = await exercise({ ...carom, View });
