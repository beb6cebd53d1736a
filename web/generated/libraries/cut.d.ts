export * from '../../cut/libraries.js';
