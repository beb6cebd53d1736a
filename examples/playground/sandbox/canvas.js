// What a program gets as `carom/canvas`.
export * from 'carom/canvas';
export { PlayerView as View } from './player.js';
