export * from './commonjs/element.js';
