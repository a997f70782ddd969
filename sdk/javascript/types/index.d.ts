import type { Approval, Services } from "./services.js";

export * from "./services.js";

/** Keeps the app's instance and sign-in. `localStorage` fits, and each method may return a promise. */
export interface Store {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

export interface Settings {
  /** The server's address, without `/json`. */
  url: string;
  /** Memory, unless given. Use one for each server. */
  storage?: Store;
  /** As the server's `--envelope-dom` and `--envelope-app`. */
  dom?: string;
  app?: string;
  /** The language of messages, such as `cs`. */
  language?: string;
  /** Further tries after `network` or `server`: 2. */
  retries?: number;
  /** The pause before the first retry, which then doubles: 0.5. */
  retryDelaySeconds?: number;
  /** For one try: 30. */
  timeoutSeconds?: number;
  /** Told of each part of a reply that was left out as unreadable, such as `listCards.items[2]`. */
  onSkipped?: (path: string) => void;
}

export interface CallOptions {
  /** The idempotency key; random unless given. Pass an error's `rid` to repeat its call safely. */
  rid?: string;
  /** Ends the call with the signal's reason. The server may still act. */
  signal?: AbortSignal;
  /** With it, a call that needs approval tells this function, and waits for the outcome. */
  onApproval?: (approval: Approval) => void;
}

/**
 * - `refused`: the server said no; `code` says why.
 * - `approval`: nothing was done yet; pass `approval` to `waitForApproval`.
 * - `network`: no reply came.
 * - `server`: the server, or a gateway before it, is down.
 * - `unreadable`: the reply is not what this call gives.
 *
 * After the last three the server may have acted. Only the Cordova plugin gives `storage`,
 * `biometrics` and `cancelled`.
 */
export type ErrorKind =
  | "refused"
  | "approval"
  | "network"
  | "server"
  | "unreadable"
  | "storage"
  | "biometrics"
  | "cancelled";

export interface ErrorDetails {
  /** Such as `INVALID_INPUT` from a service, or `invalid_input` from `CollettaAPI`. */
  code?: string;
  /** The input at fault. */
  field?: string;
  retryAfterSeconds?: number;
  approval?: Approval;
  /** The HTTP status, if it was not 200. */
  status?: number;
  rid?: string;
  cause?: unknown;
}

export interface CollettaError extends ErrorDetails {}
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: The constructor sets those fields.
export class CollettaError extends Error {
  constructor(kind: ErrorKind, message: string, details?: ErrorDetails);
  kind: ErrorKind;
}

export interface Colletta extends Services {}
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: The constructor sets those fields.
export class Colletta {
  constructor(settings: Settings);
  /** Whether an instance is kept, so that the app can ask for the PIN. */
  isActivated(): Promise<boolean>;
  /** Whether a sign-in is kept. `login.checkSession()` asks the server. */
  isSignedIn(): Promise<boolean>;
  /**
   * Gives what the call that was held back would have given. It is `refused` with
   * `APPROVAL_DECLINED`, `APPROVAL_EXPIRED`, or the code with which the call then failed.
   */
  waitForApproval<Result = unknown>(
    approval: Approval,
    options?: { signal?: AbortSignal },
  ): Promise<Result>;
}
