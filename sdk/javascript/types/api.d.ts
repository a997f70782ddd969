import type { CallOptions, Colletta, Settings } from "./index.js";
import type { Approval, Lists, Operations } from "./operations.js";

export { CollettaError, type ErrorKind } from "./index.js";
export * from "./operations.js";

/** Nothing stands for a guest. */
export type Token = string | null | undefined;

export interface APISettings extends Omit<Settings, "storage" | "dom" | "app"> {
  /** An API key or a sign-in's token. A function is asked before each call. */
  token?: Token | (() => Token | Promise<Token>);
  /** The key of a share link, which opens its campaign, wish or list. */
  shareKey?: string;
}

export interface RequestOptions extends CallOptions {
  /** In place of the setting. */
  shareKey?: string;
  /** In place of the setting, as for a large file. */
  timeoutSeconds?: number;
}

/** What an upload takes. Node's `Buffer` is a view. */
export type FileContent = Blob | ArrayBuffer | ArrayBufferView | string;

export interface CollettaAPI extends Operations {
  /** The paged operations again, each giving the items of all its pages as they are asked for. */
  all: Lists;
}
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: The constructor sets those fields.
export class CollettaAPI {
  /** Given a `Colletta`, it has that one's settings, and acts as whoever is signed in there. */
  constructor(source: APISettings | Colletta);
  /**
   * Gives what the call that was held back would have given. It is `refused` with
   * `approval_declined`, `approval_expired`, or the code with which the call then failed.
   */
  waitForApproval<Result = unknown>(
    approval: Approval,
    options?: { signal?: AbortSignal },
  ): Promise<Result>;
}
