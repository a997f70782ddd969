import { newRid, send, unreadable } from "./envelope.js";
import { CollettaError } from "./error.js";
import { read } from "./reading.js";
import { Session } from "./session.js";
import { services } from "./table.js";

/**
 * @typedef {import("../types/index.js").Approval} Approval
 * @typedef {import("../types/index.js").CallOptions} CallOptions
 *
 * @typedef {object} Call
 * @property {string} srv
 * @property {string} op
 * @property {string} operation
 * @property {import("./reading.js").Shape} output
 * @property {Record<string, string>} [aliases] The envelope's names for fields, where they differ.
 * @property {boolean} [takesInstance]
 * @property {import("./session.js").Secret} [keeps] The field of the output that is stored.
 */

const allCalls = Object.values(services).flat();
const [getApproval] = allCalls.filter((call) => call.op === "getApproval");
export const pollSeconds = 25;

/**
 * What each `Colletta` shares with a `CollettaAPI` that is made from it.
 * @type {WeakMap<object, { settings: import("../types/index.js").Settings, session: Session }>}
 */
export const apps = new WeakMap();

export class Colletta {
  #settings;
  #session;

  /** @param {import("../types/index.js").Settings} settings */
  constructor(settings) {
    if (!/^https?:\/\//.test(settings?.url)) throw new TypeError("Colletta needs an HTTP `url`.");
    this.#settings = settings;
    this.#session = new Session(settings.storage);
    apps.set(this, { settings, session: this.#session });
    for (const [name, calls] of Object.entries(services)) {
      const methods = calls.map((call) => [call.op, this.#run.bind(this, call)]);
      Object.assign(this, { [name]: Object.fromEntries(methods) });
    }
  }

  async isActivated() {
    return Boolean(await this.#session.get("instance"));
  }

  async isSignedIn() {
    return Boolean(await this.#session.get("sid"));
  }

  /**
   * @param {Approval} approval
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<any>}
   */
  async waitForApproval({ id, key, operation }, { signal } = {}) {
    const call = allCalls.find((each) => each.operation === operation);
    // An activation is read by its key alone, and a sign-in that has ended would be refused.
    const sid = call?.keeps ? undefined : await this.#session.get("sid");
    for (;;) {
      const fields = { id, key, wait: pollSeconds };
      const approval = await this.#exchange(getApproval, fields, sid, { signal });
      if (approval.renewedAs) {
        id = approval.renewedAs;
        key = undefined;
        continue;
      }
      if (approval.state === "pending") continue;
      if (approval.state !== "accepted") {
        const code = (approval.errorCode ?? `approval_${approval.state}`).toUpperCase();
        throw new CollettaError("refused", approval.error ?? "It was not approved.", { code });
      }
      return call ? this.#output(call, approval.result) : approval.result;
    }
  }

  /**
   * @param {Call} call
   * @param {Record<string, unknown>} [fields]
   * @param {CallOptions} [options]
   */
  async #run(call, fields = {}, options = {}) {
    const sid = await this.#session.get("sid");
    const instance = call.takesInstance ? await this.#session.get("instance") : undefined;
    // The app is signed out even if the server cannot be told.
    if (call.op === "logout") await this.#session.forget("sid", sid);
    try {
      return await this.#exchange(call, { ...fields, instance }, sid, options);
    } catch (error) {
      if (!(error instanceof CollettaError)) throw error;
      // As when a first try ended the sign-in, and its reply was lost.
      if (call.op === "logout" && error.code === "SESSION_EXPIRED") return {};
      if (instance && error.code === "ACTIVATION_REQUIRED") {
        await this.#session.forget("instance", instance);
      }
      if (!error.approval) throw error;
      // The server may name an inner step, and the result is read as this call's.
      error.approval.operation = call.operation;
      if (!options.onApproval) throw error;
      options.onApproval(error.approval);
      return this.waitForApproval(error.approval, options).catch((failure) => {
        // With this key, a repeat of the call finds the same approval.
        if (failure instanceof CollettaError) failure.rid = error.rid;
        throw failure;
      });
    }
  }

  /**
   * @param {Call} call
   * @param {Record<string, unknown>} fields
   * @param {string | undefined} sid
   * @param {CallOptions} options
   */
  async #exchange(call, fields, sid, { rid = newRid(), signal }) {
    const { srv, op, aliases = {} } = call;
    const header = Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [aliases[name] ?? name, value]),
    );
    try {
      const reply = await send(this.#settings, { srv, op, rid, sid, header }, signal);
      return await this.#output(call, reply);
    } catch (error) {
      if (error instanceof CollettaError) {
        error.rid = rid;
        error.field =
          Object.keys(aliases).find((name) => aliases[name] === error.field) ?? error.field;
        if (error.code === "SESSION_EXPIRED") await this.#session.forget("sid", sid);
      }
      throw error;
    }
  }

  /**
   * @param {Call} call
   * @param {unknown} reply
   */
  #output(call, reply) {
    const output = read(reply, call.output, call.op, this.#settings.onSkipped);
    if (output === undefined) throw unreadable();
    return this.#session.keep(call.keeps, output);
  }
}
