export * from './commonjs/cut.js';
