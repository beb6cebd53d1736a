module.exports = require('./carom.min.js').element();
