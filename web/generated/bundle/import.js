module.exports = require('./carom-import.min.js').import();
