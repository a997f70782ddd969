import { CollettaError } from "./error.js";
import { isObject, read } from "./reading.js";
import { jsonOf, outage, transmit, withRetries } from "./transport.js";

/**
 * @typedef {import("../types/index.js").Settings} Settings
 * @typedef {{ srv: string, op: string, rid: string, sid?: string, header: Record<string, any> }} Req
 */

const serverFaults = ["INTERNAL_ERROR", "UNAVAILABLE"];

/**
 * Gives the header of a reply that succeeded. Every try carries the same `rid`, so none acts twice.
 * @param {Settings} settings
 * @param {Req} request
 * @param {AbortSignal} [signal]
 */
export async function send(settings, request, signal) {
  const { dom = "default", app = "colletta" } = settings;
  const post = {
    method: "POST",
    path: "/json",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ req: { dom, app, ...request } }),
    timeoutSeconds: (settings.timeoutSeconds ?? 30) + Number(request.header.wait ?? 0),
  };
  const attempt = async () => opened(await transmit(settings, post, signal), request);
  return withRetries(settings, attempt, signal);
}

export function newRid() {
  // Node 18 has no global `crypto`. The server binds a key to its caller, so it need only be unique.
  const bytes =
    globalThis.crypto?.getRandomValues(new Uint8Array(16)) ??
    Uint8Array.from({ length: 16 }, () => Math.random() * 256);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {import("./transport.js").Reply} response
 * @param {Req} request
 */
function opened(response, request) {
  if (response.status !== 200) throw outage(response) ?? unreadable({ status: response.status });
  let reply;
  try {
    reply = jsonOf(response).res;
  } catch (cause) {
    throw unreadable({ cause });
  }
  const header = reply?.header;
  if (!isObject(header)) throw unreadable();
  if (header.err !== undefined && header.err !== null) throw failure(header);
  if (reply.op !== request.op) throw unreadable();
  return header;
}

/** @param {Record<string, unknown>} header */
function failure(header) {
  const shape = {
    err: "string",
    "message?": "string",
    "field?": "string",
    "retryAfterSeconds?": "integer",
    "approval?": "Approval",
  };
  const fitting = read(header, shape, "");
  if (!fitting || (fitting.err === "APPROVAL_REQUIRED" && !fitting.approval)) return unreadable();
  const { err: code, message = code, field, retryAfterSeconds, approval } = fitting;
  const kind = approval ? "approval" : serverFaults.includes(code) ? "server" : "refused";
  return new CollettaError(kind, message, { code, field, retryAfterSeconds, approval });
}

/** @param {import("../types/index.js").ErrorDetails} [details] */
export function unreadable(details) {
  return new CollettaError("unreadable", "The server's reply could not be read.", details);
}
