import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';
import 'carom/element';
import { exercise } from './exercise.js';

globalThis.result = await exercise({ World, View, box, circle });
