const plugin = require("cordova-plugin-colletta.CollettaPlugin");

/** Makes a `(success, failure, args)` method. What `success` throws does not reach `failure`. */
function method(run) {
  return (success, failure, args) => {
    new Promise((resolve) => resolve(run(plugin.client, ...(args ?? [])))).then(success, failure);
  };
}

/** A service whose methods take `[fields, options]`. */
function service(name, ops) {
  const methods = ops.map((op) => [op, method((client, ...args) => client[name][op](...args))]);
  return Object.fromEntries(methods);
}

module.exports = { method, service };
