import { CollettaError } from "./error.js";

/** @typedef {import("../types/index.js").Settings} Settings */

const longestPauseSeconds = 10;

/**
 * Tries again after a failure of the kind `network` or `server`.
 * @template Result
 * @param {Settings} settings
 * @param {() => Promise<Result>} attempt
 * @param {AbortSignal} [signal]
 */
export async function withRetries({ retries = 2, retryDelaySeconds = 0.5 }, attempt, signal) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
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

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path With its query.
 * @property {Record<string, string>} headers
 * @property {BodyInit} [body]
 * @property {number} timeoutSeconds
 *
 * @typedef {{ status: number, contentType: string, content: ArrayBuffer }} Reply
 */

/**
 * One try, which lasts until the whole reply is read.
 * @param {Settings} settings
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export async function transmit({ url, language }, request, signal) {
  if (signal?.aborted) throw signal.reason;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, request.timeoutSeconds * 1000);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(url.replace(/\/+$/, "") + request.path, {
      method: request.method,
      headers: { ...request.headers, ...(language && { "Accept-Language": language }) },
      body: request.body,
      credentials: "omit",
      // Following one would hand the PIN or the token to wherever it leads.
      redirect: "manual",
      signal: controller.signal,
    });
    const contentType = response.headers.get("Content-Type") ?? "";
    return { status: response.status, contentType, content: await response.arrayBuffer() };
  } catch (cause) {
    if (signal?.aborted) throw signal.reason;
    throw new CollettaError("network", "The server could not be reached.", { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * @param {Reply} reply
 * @returns {any}
 */
export function jsonOf({ content }) {
  return JSON.parse(new TextDecoder().decode(content));
}

/**
 * Nothing, unless the status is that of a gateway whose server is down or busy.
 * @param {Reply} reply
 */
export function outage({ status }) {
  if (status < 500 && status !== 429) return undefined;
  return new CollettaError("server", "The server is not available.", { status });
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
