// Written by scripts/generate_javascript.py. Do not edit.

const { service } = require("cordova-plugin-colletta.callbacks");

module.exports = service("control", [
  "getCard",
  "setCardControls",
  "tryCardControls"
]);
