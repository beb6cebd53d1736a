module.exports = require('./carom.min.js').external();
