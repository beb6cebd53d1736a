export * from './commonjs/import.js';
