export * from '../../element/libraries.js';
