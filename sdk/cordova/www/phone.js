// Android and iOS: calls go through `cordova/exec` to the connector, and secrets stay behind it.
const exec = require("cordova/exec");
const {
  CollettaError,
  newRid,
  read,
  services,
  unreadable,
} = require("cordova-plugin-colletta.sdk");
const { moveSecrets } = require("cordova-plugin-colletta.secrets");

const allCalls = Object.values(services).flat();

class PhoneClient {
  #onSkipped;

  constructor({ onSkipped }) {
    this.#onSkipped = onSkipped;
    for (const [name, calls] of Object.entries(services)) {
      const connector = `Colletta${name[0].toUpperCase()}${name.slice(1)}Connector`;
      const methods = calls.map((call) => [call.op, this.#run.bind(this, connector, call)]);
      this[name] = Object.fromEntries(methods);
    }
  }

  call(srv, op, header, needsSignIn = true, options = {}) {
    const { rid = newRid(), signal } = options;
    const args = [JSON.stringify(header ?? {}), rid, srv, op, Boolean(needsSignIn)];
    const reply = native("CollettaConnector", "call", args, signal);
    return reply.catch((error) => this.#outcomeOfApproval(error, options));
  }

  isActivated = () => answer("isActivated");
  isSignedIn = () => answer("isSignedIn");
  isPaired = () => answer("isPaired");
  hasBiometrics = () => answer("hasBiometrics");
  enableBiometrics = (reason) => perform("enableBiometrics", { reason });
  loginWithBiometrics = (user, reason) => perform("loginWithBiometrics", { user, reason });
  pair = (link, name) => perform("pair", { link, name });
  pendingApprovals = (wait) => perform("pendingApprovals", { wait });
  decide = (approval, decision, reason) => perform("decide", { approval, decision, reason });

  async waitForApproval(approval, { signal } = {}) {
    const result = await perform("waitForApproval", { approval }, signal);
    const call = allCalls.find((each) => each.operation === approval.operation);
    return call ? this.#output(call, result) : result;
  }

  async #run(connector, call, fields, options = {}) {
    const { aliases = {} } = call;
    const { rid = newRid(), signal } = options;
    const header = Object.fromEntries(
      Object.entries(fields ?? {}).map(([name, value]) => [aliases[name] ?? name, value]),
    );
    try {
      const reply = await native(connector, call.op, [JSON.stringify(header), rid], signal);
      return this.#output(call, reply);
    } catch (error) {
      if (!(error instanceof CollettaError)) throw error;
      error.rid = rid;
      error.field =
        Object.keys(aliases).find((name) => aliases[name] === error.field) ?? error.field;
      // The server may name an inner step, and the result is read as this call's.
      if (error.approval) error.approval.operation = call.operation;
      return this.#outcomeOfApproval(error, options);
    }
  }

  /** Waits if the call was held back and has `onApproval`. Any other error is thrown again. */
  #outcomeOfApproval(error, options) {
    if (!error.approval || !options.onApproval) throw error;
    options.onApproval(error.approval);
    return this.waitForApproval(error.approval, options).catch((failure) => {
      // With this key, a repeat of the call finds the same approval.
      if (failure instanceof CollettaError) failure.rid = error.rid;
      throw failure;
    });
  }

  #output(call, reply) {
    if (call.keeps) return {};
    const output = read(reply, call.output, call.op, this.#onSkipped);
    if (output === undefined) throw unreadable();
    return output;
  }
}

function preferences() {
  return native("CollettaConnector", "preferences", []);
}

async function open(settings) {
  const { storage, onSkipped, ...forConnector } = settings;
  await native("CollettaConnector", "configure", [JSON.stringify(forConnector)]);
  const adopt = (secrets) => perform("adopt", secrets);
  if (storage) await moveSecrets(storage, adopt);
  await moveSecrets(localStorage, adopt);
  return new PhoneClient({ onSkipped });
}

async function answer(question) {
  return (await perform(question, {})).value;
}

function perform(action, fields, signal) {
  return native("CollettaConnector", "performAction", [action, JSON.stringify(fields)], signal);
}

/** A connector answers with JSON text. `signal` ends the wait, but not the connector's work. */
function native(connector, action, args, signal) {
  let abort;
  const reply = new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    abort = () => reject(signal.reason);
    signal?.addEventListener("abort", abort);
    exec(resolve, (text) => reject(failure(text)), connector, action, args);
  });
  return reply.then(JSON.parse).finally(() => signal?.removeEventListener("abort", abort));
}

function failure(text) {
  try {
    const { kind, message, ...details } = JSON.parse(text);
    return new CollettaError(kind, message, details);
  } catch {
    // Cordova's own failures are plain text, such as "Class not found".
    return new CollettaError("unreadable", `The connector failed: ${text}`);
  }
}

module.exports = { preferences, open };
