module.exports = require('./carom.min.js').canvas();
