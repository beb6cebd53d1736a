export * from './commonjs/index.js';
