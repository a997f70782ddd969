// The browser platform: calls go from the page to the server, through the JavaScript SDK.
const { readConfig } = require("cordova/confighelper");
const { encryptedStore } = require("cordova-plugin-colletta.encryptedStore");
const { Colletta, CollettaError, newRid, send, services } = require("cordova-plugin-colletta.sdk");
const { keys, moveSecrets } = require("cordova-plugin-colletta.secrets");

class BrowserClient extends Colletta {
  #settings;

  constructor(settings) {
    super(settings);
    this.#settings = settings;
  }

  /** A call that may give or end a secret goes through the SDK's service, which keeps them. */
  async call(srv, op, header, needsSignIn = true, options = {}) {
    const [service, known] = find(srv, op);
    const concernsSecrets = known && (needsSignIn || known.keeps);
    if (!concernsSecrets) {
      const sid = needsSignIn ? await this.#settings.storage.getItem(keys.sid) : undefined;
      const request = { srv, op, rid: options.rid ?? newRid(), sid, header: header ?? {} };
      return send(this.#settings, request, options.signal);
    }
    try {
      // The SDK passes on a field that already has the envelope's name.
      return await this[service][op](header ?? {}, options);
    } catch (error) {
      if (error instanceof CollettaError) error.field = known.aliases?.[error.field] ?? error.field;
      throw error;
    }
  }

  isPaired = () => false;
  hasBiometrics = () => false;
  enableBiometrics = needsPhone;
  loginWithBiometrics = needsPhone;
  pair = needsPhone;
  pendingApprovals = needsPhone;
  decide = needsPhone;
}

function find(srv, op) {
  for (const [service, calls] of Object.entries(services)) {
    const known = calls.find((call) => call.srv === srv && call.op === op);
    if (known) return [service, known];
  }
  return [];
}

function needsPhone() {
  throw new CollettaError("biometrics", "This needs the app on a phone.", {
    code: "NOT_SUPPORTED",
  });
}

async function preferences() {
  const config = await new Promise((resolve) => readConfig(resolve, () => resolve(undefined)));
  return {
    url: config?.getPreferenceValue("CollettaURL"),
    dom: config?.getPreferenceValue("CollettaDom"),
    app: config?.getPreferenceValue("CollettaApp"),
  };
}

async function open(settings) {
  const storage = settings.storage ?? (await defaultStore(settings.url));
  return new BrowserClient({ ...settings, storage });
}

async function defaultStore(url) {
  const store = encryptedStore(url);
  await moveSecrets(localStorage, async ({ instance, sid }) => {
    if (await store.getItem(keys.instance)) return;
    if (sid) await store.setItem(keys.sid, sid);
    await store.setItem(keys.instance, instance);
  });
  return store;
}

module.exports = { preferences, open };
