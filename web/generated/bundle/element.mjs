import entry from './element.js';
export const { CaromScene } = entry;
