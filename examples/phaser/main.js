import { CaromPlugin } from 'carom/phaser';
import * as Phaser from 'phaser';
import { find, onClick } from '../common/dom.js';
import { Level } from './level.js';

export const level = new Level('level');

new Phaser.Game({
  parent: find('.stage', HTMLElement),
  scale: { mode: Phaser.Scale.RESIZE, expandParent: false },
  backgroundColor: '#cfe8fb',
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  // The page's own buttons and keys steer, and a swipe on the level scrolls the page.
  input: { keyboard: false, mouse: false, touch: false },
  plugins: { scene: [{ key: 'carom', plugin: CaromPlugin, mapping: 'carom' }] },
  scene: level,
});

const debug = find('#debug', HTMLInputElement);
debug.addEventListener('change', () => {
  level.carom.debug = debug.checked;
});
onClick('#restart', () => level.scene.restart());
