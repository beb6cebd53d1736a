import entry from './phaser.js';
export const { CaromPlugin } = entry;
