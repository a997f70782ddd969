const { method } = require("cordova-plugin-colletta.callbacks");
const { client, configure } = require("cordova-plugin-colletta.client");
const { CollettaError } = require("cordova-plugin-colletta.sdk");

module.exports = { CollettaError, configure, client, call: method(client.call) };
