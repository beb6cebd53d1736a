export * from '../../import/libraries.js';
