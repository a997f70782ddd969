export class CollettaError extends Error {
  /**
   * @param {import("../types/index.js").ErrorKind} kind
   * @param {string} message
   * @param {import("../types/index.js").ErrorDetails} [details]
   */
  constructor(kind, message, details = {}) {
    super(message);
    this.name = "CollettaError";
    this.kind = kind;
    this.code = details.code;
    this.field = details.field;
    this.retryAfterSeconds = details.retryAfterSeconds;
    this.approval = details.approval;
    this.status = details.status;
    this.rid = details.rid;
    this.cause = details.cause;
  }
}
