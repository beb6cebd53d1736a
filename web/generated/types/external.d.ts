export * from './commonjs/external.js';
