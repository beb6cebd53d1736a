import * as carom from 'carom';
import { drop } from './drop.js';

postMessage(drop(carom));
