module.exports = require('./carom.min.js').phaser();
