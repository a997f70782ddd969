const { Colletta, CollettaError } = require("cordova-plugin-colletta.sdk");

let client;

module.exports = {
  CollettaError,

  configure(settings) {
    client = new Colletta({ ...settings, storage: settings?.storage ?? window.localStorage });
  },

  get client() {
    if (!client) throw new TypeError("Call CollettaPlugin.configure first.");
    return client;
  },
};
