module.exports = require('./carom.min.js').index();
