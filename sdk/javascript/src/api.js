import { apps, pollSeconds } from "./client.js";
import { newRid } from "./envelope.js";
import { CollettaError } from "./error.js";
import { operations } from "./operations.js";
import { methodName, outputOf, perform } from "./rest.js";

export { CollettaError };

/**
 * @typedef {import("../types/api.js").APISettings} APISettings
 * @typedef {import("../types/api.js").Approval} Approval
 * @typedef {import("../types/api.js").RequestOptions} RequestOptions
 * @typedef {import("./rest.js").Operation} Operation
 */

export class CollettaAPI {
  /** @type {APISettings} */
  #settings;
  /** The sign-in of the `Colletta` that it was made from, if it was. */
  #session;

  /** @param {APISettings | import("../types/index.js").Colletta} source */
  constructor(source) {
    const app = apps.get(source);
    this.#settings = app?.settings ?? /** @type {APISettings} */ (source);
    this.#session = app?.session;
    if (!/^https?:\/\//.test(this.#settings?.url)) {
      throw new TypeError("CollettaAPI needs an HTTP `url`, or a `Colletta`.");
    }
    const all = {};
    for (const [name, operation] of Object.entries(operations)) {
      Object.assign(this, { [name]: this.#run.bind(this, operation) });
      if (operation.isPaged) Object.assign(all, { [name]: this.#items.bind(this, operation) });
    }
    Object.assign(this, { all });
  }

  /**
   * @param {Approval} approval
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<any>}
   */
  async waitForApproval(approval, { signal } = {}) {
    let latest = await this.#decided(approval, signal);
    if (latest.renewedAs) latest = await this.#decided({ id: latest.renewedAs }, signal);
    if (latest.state !== "accepted") {
      const code = latest.errorCode ?? `approval_${latest.state}`;
      throw new CollettaError("refused", latest.error ?? "It was not approved.", { code });
    }
    const operation = operations[methodName(approval.operation)];
    return operation ? outputOf(operation, latest.result, this.#settings) : latest.result;
  }

  /**
   * @param {Pick<Approval, "id" | "key">} approval
   * @param {AbortSignal} [signal]
   */
  async #decided(approval, signal) {
    let latest = await this.#poll(approval, signal);
    while (latest.state === "pending") latest = await this.#poll(approval, signal);
    return latest;
  }

  /**
   * @param {Pick<Approval, "id" | "key">} approval
   * @param {AbortSignal} [signal]
   * @returns {Promise<Approval>}
   */
  async #poll({ id, key }, signal) {
    const fields = { id, key, wait: pollSeconds };
    try {
      return await this.#send(operations.getApproval, fields, { signal });
    } catch (error) {
      if (!(key && isSignedOut(error))) throw error;
      // What was approved may have ended the sign-in, as deleting the account does.
      return perform(this.#settings, operations.getApproval, fields, { signal });
    }
  }

  /**
   * @param {Operation} operation
   * @param {Record<string, unknown>} [fields]
   * @param {RequestOptions} [options]
   */
  async #run(operation, fields = {}, options = {}) {
    const rid = operation.method === "GET" ? undefined : (options.rid ?? newRid());
    try {
      return await this.#send(operation, fields, { ...options, rid }).catch((error) => {
        if (!(error instanceof CollettaError && error.approval)) throw error;
        // The server may name an inner step, and the result is read as this call's.
        error.approval.operation = operation.name;
        if (!options.onApproval) throw error;
        options.onApproval(error.approval);
        return this.waitForApproval(error.approval, options);
      });
    } catch (error) {
      // With this key, a repeat of the call finds the same reply or the same approval.
      if (error instanceof CollettaError) error.rid = rid;
      throw error;
    }
  }

  /**
   * @param {Operation} operation
   * @param {{ cursor?: string }} [fields]
   * @param {RequestOptions} [options]
   */
  async *#items(operation, fields = {}, options = {}) {
    let { cursor } = fields;
    do {
      const page = await this.#run(operation, { ...fields, cursor }, options);
      yield* page.items;
      cursor = page.next;
    } while (cursor);
  }

  /**
   * @param {Operation} operation
   * @param {Record<string, unknown>} fields
   * @param {RequestOptions} options
   */
  async #send(operation, fields, options) {
    const token = await this.#token();
    try {
      return await perform(this.#settings, operation, fields, { ...options, token });
    } catch (error) {
      if (isSignedOut(error)) await this.#session?.forget("sid", token);
      throw error;
    }
  }

  async #token() {
    if (this.#session) return this.#session.get("sid");
    const { token } = this.#settings;
    return (typeof token === "function" ? await token() : token) ?? undefined;
  }
}

/** @param {unknown} error */
function isSignedOut(error) {
  return error instanceof CollettaError && error.code === "not_signed_in";
}
