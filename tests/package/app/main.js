import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';
import { carve, fracture, slice } from 'carom/cut';
import 'carom/element';
import { addTiledMap, traceSVG } from 'carom/import';
import { CaromPlugin } from 'carom/phaser';
import { exercise } from './exercise.js';

globalThis.result = await exercise({
  World,
  View,
  box,
  circle,
  carve,
  fracture,
  slice,
  addTiledMap,
  traceSVG,
  CaromPlugin,
});
