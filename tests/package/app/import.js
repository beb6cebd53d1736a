import * as carom from 'carom';
import { drop } from './drop.js';

console.log(drop(carom));
