const { service } = require("cordova-plugin-colletta.callbacks");

module.exports = service("control");
