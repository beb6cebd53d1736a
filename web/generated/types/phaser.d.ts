export * from './commonjs/phaser.js';
