import { CollettaError } from "./error.js";
import { isObject, read } from "./reading.js";

/**
 * @typedef {import("../types/index.js").Settings} Settings
 * @typedef {{ srv: string, op: string, rid: string, sid?: string, header: Record<string, any> }} Req
 */

const serverFaults = ["INTERNAL_ERROR", "UNAVAILABLE"];
const longestPauseSeconds = 10;

/**
 * Gives the header of a reply that succeeded. Every try carries the same `rid`, so none acts twice.
 * @param {Settings} settings
 * @param {Req} request
 * @param {AbortSignal} [signal]
 */
export async function send(settings, request, signal) {
  const { dom = "default", app = "colletta", retries = 2, retryDelaySeconds = 0.5 } = settings;
  const body = JSON.stringify({ req: { dom, app, ...request } });
  const timeoutSeconds = (settings.timeoutSeconds ?? 30) + Number(request.header.wait ?? 0);
  for (let tries = 0; ; tries++) {
    try {
      return opened(await post(settings, body, timeoutSeconds, signal), request);
    } catch (error) {
      if (!(error instanceof CollettaError)) throw error;
      const mayPass = error.kind === "network" || error.kind === "server";
      const asked = error.retryAfterSeconds ?? 0;
      if (!mayPass || tries >= retries || asked > longestPauseSeconds) throw error;
      // The jitter keeps apps that failed together from returning together.
      const backoff = retryDelaySeconds * 2 ** tries * (0.75 + Math.random() / 2);
      await pause(Math.max(asked, Math.min(backoff, longestPauseSeconds)), signal);
    }
  }
}

export function newRid() {
  // Node 18 has no global `crypto`. The server binds a key to its caller, so it need only be unique.
  const bytes =
    globalThis.crypto?.getRandomValues(new Uint8Array(16)) ??
    Uint8Array.from({ length: 16 }, () => Math.random() * 256);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Settings} settings
 * @param {string} body
 * @param {number} timeoutSeconds
 * @param {AbortSignal} [signal]
 */
async function post({ url, language }, body, timeoutSeconds, signal) {
  if (signal?.aborted) throw signal.reason;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeoutSeconds * 1000);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(`${url.replace(/\/+$/, "")}/json`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(language && { "Accept-Language": language }),
      },
      body,
      credentials: "omit",
      // Following one would hand the PIN to wherever it leads.
      redirect: "manual",
      signal: controller.signal,
    });
    return { status: response.status, text: await response.text() };
  } catch (cause) {
    if (signal?.aborted) throw signal.reason;
    throw new CollettaError("network", "The server could not be reached.", { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * @param {{ status: number, text: string }} response
 * @param {Req} request
 */
function opened({ status, text }, request) {
  if (status >= 500 || status === 429) {
    throw new CollettaError("server", "The server is not available.", { status });
  }
  if (status !== 200) throw unreadable({ status });
  let reply;
  try {
    reply = JSON.parse(text).res;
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

/**
 * @param {number} seconds
 * @param {AbortSignal} [signal] Ends it early.
 * @returns {Promise<void>}
 */
function pause(seconds, signal) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, seconds * 1000);
    signal?.addEventListener("abort", end);
  });
}
