// plugin.xml makes this phone.js or browser.js.
const platform = require("cordova-plugin-colletta.platform");
const { CollettaError, services } = require("cordova-plugin-colletta.sdk");

const actions = [
  "call",
  "isActivated",
  "isSignedIn",
  "waitForApproval",
  "hasBiometrics",
  "enableBiometrics",
  "loginWithBiometrics",
  "pair",
  "isPaired",
  "pendingApprovals",
  "decide",
];

// The SDK's own, so that every platform behaves alike.
const defaults = {
  dom: "default",
  app: "colletta",
  retries: 2,
  retryDelaySeconds: 0.5,
  timeoutSeconds: 30,
};

let configured = {};
let opening;

/** What is set here comes before the preferences of config.xml. */
function configure(settings = {}) {
  if (settings.url !== undefined && !isHTTP(settings.url)) {
    throw new TypeError("Colletta needs an HTTP `url`.");
  }
  configured = settings;
  opening = undefined;
}

async function open(chosen) {
  const settings = { ...defaults, ...present(await platform.preferences()), ...present(chosen) };
  if (!isHTTP(settings.url)) {
    const message = "Set the preference CollettaURL, or call CollettaPlugin.configure.";
    throw new CollettaError("refused", message, { code: "NOT_CONFIGURED" });
  }
  return platform.open(settings);
}

function present(settings) {
  const entries = Object.entries(settings);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined && value !== null));
}

function isHTTP(url) {
  return /^https?:\/\//.test(url);
}

/** Gives the platform's client. One that could not be opened is tried again by the next call. */
function opened() {
  if (opening) return opening;
  const attempt = open(configured);
  attempt.catch(() => {
    if (opening === attempt) opening = undefined;
  });
  opening = attempt;
  return attempt;
}

/** The services and actions with promises. Each call waits until the platform's client is open. */
const client = {};
for (const action of actions) {
  client[action] = async (...args) => (await opened())[action](...args);
}
for (const [name, calls] of Object.entries(services)) {
  client[name] = {};
  for (const { op } of calls) {
    client[name][op] = async (...args) => (await opened())[name][op](...args);
  }
}

module.exports = { client, configure, opened };
