module.exports = require('./carom-cut.min.js').cut();
