import { unreadable } from "./envelope.js";
import { CollettaError } from "./error.js";
import { allShapes } from "./operations.js";
import { read } from "./reading.js";
import { jsonOf, outage, transmit, withRetries } from "./transport.js";

/**
 * @typedef {import("../types/api.js").APISettings} APISettings
 * @typedef {import("../types/api.js").RequestOptions} RequestOptions
 * @typedef {import("./transport.js").Reply} Reply
 *
 * @typedef {object} Operation
 * @property {string} name
 * @property {string} method
 * @property {string} path In which `{name}` stands for a field.
 * @property {import("./reading.js").Shape} [output] A download has none.
 * @property {Record<string, string>} [headers] Fields that travel in a header, with its name.
 * @property {boolean} [isUpload]
 * @property {boolean} [isPaged]
 */

const problemShape = {
  code: "string",
  detail: "string",
  "field?": "string",
  "retryAfterSeconds?": "integer",
};

/**
 * Gives an operation's output. Every try carries the same `rid`, so none acts twice.
 * @param {APISettings} settings
 * @param {Operation} operation
 * @param {Record<string, any>} fields
 * @param {RequestOptions & { token?: string }} options
 */
export async function perform(settings, operation, fields, options) {
  const { token, rid, signal, shareKey = settings.shareKey } = options;
  const request = requestFor(operation, fields);
  if (token !== undefined) request.headers.Authorization = `Bearer ${token}`;
  if (shareKey !== undefined) request.headers["Share-Key"] = shareKey;
  if (rid !== undefined) request.headers["Idempotency-Key"] = rid;
  // A value that no header can hold is the caller's mistake, and must not pass for the network's.
  if (Object.values(request.headers).some((value) => /[^\x20-\x7e]/.test(value))) {
    throw new TypeError("A token, a key or a signature must be one line of ASCII.");
  }
  const patience = options.timeoutSeconds ?? settings.timeoutSeconds ?? 30;
  const timeoutSeconds = patience + Number(fields.wait ?? 0);

  async function attempt() {
    const reply = await transmit(settings, { ...request, timeoutSeconds }, signal);
    if (reply.status !== 200) throw failure(reply);
    if (!operation.output) return new Blob([reply.content], { type: reply.contentType });
    return outputOf(operation, parsed(reply), settings);
  }

  // A batch's file is handed out once, so whether to ask for a file again is left to the caller.
  return operation.output ? withRetries(settings, attempt, signal) : attempt();
}

/**
 * @param {Operation} operation
 * @param {unknown} json
 * @param {APISettings} settings
 */
export function outputOf({ name, output = "any" }, json, { onSkipped }) {
  const fitting = read(json, output, methodName(name), onSkipped, allShapes);
  if (fitting === undefined) throw unreadable();
  return fitting;
}

/** @param {string} operationName */
export function methodName(operationName) {
  return operationName.charAt(0).toLowerCase() + operationName.slice(1);
}

/**
 * Puts each field where it travels: in the path, a header, the query or the body.
 * @param {Operation} operation
 * @param {Record<string, any>} fields
 * @returns {Omit<import("./transport.js").Request, "timeoutSeconds">}
 */
function requestFor(operation, fields) {
  const { method } = operation;
  const remaining = { ...fields };
  /** @param {string} name */
  const take = (name) => {
    const value = remaining[name];
    delete remaining[name];
    return value;
  };

  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => segment(name, take(name)));
  /** @type {Record<string, string>} */
  const headers = {};
  for (const [name, header] of Object.entries(operation.headers ?? {})) {
    const value = take(name);
    if (value !== undefined) headers[header] = value;
  }

  if (operation.isUpload) {
    const body = take("file");
    if (!isFileContent(body)) throw new TypeError("`file` must be a Blob, bytes or text.");
    headers["Content-Type"] = "application/octet-stream";
    return { method, path: path + query(remaining), headers, body };
  }
  if (method === "GET" || method === "DELETE") {
    return { method, path: path + query(remaining), headers };
  }
  headers["Content-Type"] = "application/json";
  return { method, path, headers, body: JSON.stringify(remaining) };
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function segment(name, value) {
  const text = String(value ?? "");
  // These vanish from an address, which could then name another operation.
  if (["", ".", ".."].includes(text)) throw new TypeError(`\`${name}\` is missing or not valid.`);
  return encodeURIComponent(text);
}

/** @param {Record<string, unknown>} fields */
function query(fields) {
  const pairs = Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => [name, value instanceof Date ? value.toISOString() : String(value)]);
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
}

/**
 * A stream is not, since a second try could not read it again.
 * @param {unknown} value
 * @returns {value is BodyInit}
 */
function isFileContent(value) {
  const isBytes = value instanceof ArrayBuffer || ArrayBuffer.isView(value);
  return isBytes || value instanceof Blob || typeof value === "string";
}

/** @param {Reply} reply */
function parsed(reply) {
  try {
    return jsonOf(reply);
  } catch (cause) {
    const status = reply.status === 200 ? undefined : reply.status;
    throw outage(reply) ?? unreadable({ status, cause });
  }
}

/** @param {Reply} reply Of any status but 200. */
function failure(reply) {
  const { status } = reply;
  if (status === 202) {
    const approval = read(parsed(reply)?.approval, "Approval", "");
    if (!approval) return unreadable({ status });
    const details = { code: "approval_required", status, approval };
    return new CollettaError("approval", "This needs approval first.", details);
  }
  const problem = read(parsed(reply), problemShape, "");
  if (!problem) return outage(reply) ?? unreadable({ status });
  const { code, detail, field, retryAfterSeconds } = problem;
  const kind = status >= 500 ? "server" : "refused";
  return new CollettaError(kind, detail, { code, field, retryAfterSeconds, status });
}
