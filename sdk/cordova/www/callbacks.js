const { client } = require("cordova-plugin-colletta.client");

/** Makes a `(success, failure, args)` method. What `success` throws does not reach `failure`. */
function method(run) {
  return (success, failure, args) => {
    new Promise((resolve) => resolve(run(...(args ?? [])))).then(success, failure);
  };
}

/** A service whose methods take `[fields, options]`. */
function service(name) {
  return Object.fromEntries(Object.entries(client[name]).map(([op, run]) => [op, method(run)]));
}

module.exports = { method, service };
