export * from './commonjs/canvas.js';
