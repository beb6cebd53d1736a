import entry from './canvas.js';
export const { View } = entry;
