// Written by scripts/generate_javascript.py. Do not edit.

"use strict";

/** @type {Record<string, import("./reading.js").Shape>} */
const shapes = {
  AppActivation: {"instance": "string"},
  Approval: {"id": "string", "state": "string", "operation": "string", "statement": "string", "risk": "string", "reasons": ["string"], "methods": ["string"], "isOwn": "boolean", "createdAt": "string", "expiresAt": "string", "isRenewable": "boolean", "awaitedOwners?": "integer", "error?": "string", "errorCode?": "string", "gridPositions?": ["string"], "key?": "string", "renewedAs?": "string", "result?": "any"},
  Card: {"id": "string", "label": "string", "state": "string", "issuer": "string", "funding": "CardFunding", "roles": ["string"], "isFrozen": "boolean", "layers": ["CardLayer"], "meters": ["CardMeter"], "timeZone": "string", "country": "string", "createdAt": "string", "awaits?": "string", "brand?": "string", "group?": "OrganisationGroup", "holder?": "Person", "isMadeHere?": "boolean", "issuerNote?": "string", "last4?": "string", "mayShowNumber?": "boolean", "organisation?": "OrganisationLabel", "overdueReceipt?": "string", "pot?": "PotLabel", "token?": "string", "virtual?": "CardVirtual"},
  CardAlerts: {"above?": "Money", "declines?": "boolean", "everyPayment?": "boolean", "kinds?": ["string"], "nearLimit?": "boolean"},
  CardAuthorization: {"id": "string", "card": "string", "cardLabel": "string", "state": "string", "amount": "Money", "held": "Money", "captured": "Money", "refunded": "Money", "merchant": "CardAuthorizationMerchant", "createdAt": "string", "category?": "string", "categoryName?": "string", "channel?": "string", "decline?": "CardDecline", "holder?": "Person", "merchantAmount?": "Money", "note?": "string", "receipt?": "string"},
  CardAuthorizationMerchant: {"country?": "string", "id?": "string", "mcc?": "string", "name?": "string"},
  CardControls: {"allowedCategories?": ["string"], "allowedCountries?": ["string"], "blocked?": ["string"], "blockedCategories?": ["string"], "blockedCountries?": ["string"], "days?": ["string"], "hours?": "CardControlsHours", "isFrozen?": "boolean", "limits?": ["CardControlsLimit"], "maximumPayment?": "Money", "receiptDueDays?": "integer"},
  CardControlsHours: {"from": "string", "until": "string"},
  CardControlsLimit: {"period": "string", "amount?": "Money", "count?": "integer", "scope?": "string"},
  CardDecline: {"rule": "string", "explanation": "string", "period?": "string", "role?": "string", "scope?": "string", "setBy?": "Person"},
  CardFunding: {"kind": "string", "pot?": "string"},
  CardLayer: {"scope": "string", "role": "string", "controls": "CardControls", "meters?": ["CardMeter"], "notes?": ["string"], "setBy?": "Person"},
  CardMeter: {"amount?": "Money", "amountLeft?": "Money", "count?": "integer", "countLeft?": "integer", "layer?": "string", "period?": "string", "renewsAt?": "string", "role?": "string", "scope?": "string"},
  CardStatistics: {"from": "string", "through": "string", "total": "Money", "days": ["CardStatisticsDailyTotal"], "categories": ["CardStatisticsCategoryTotal"]},
  CardStatisticsCategoryTotal: {"amount": "Money", "category?": "string"},
  CardStatisticsDailyTotal: {"day": "string", "amount": "Money"},
  CardVirtual: {"cap": "Money", "expiresAt": "string", "use?": "string"},
  ControlsTrial: {"payments": "integer", "declined": "integer", "declinedAmount": "Money", "examples": ["CardAuthorization"]},
  Device: {"id": "string", "name": "string", "publicKey": "string", "createdAt": "string", "credential?": "string", "token?": "string"},
  Done: {},
  FingerprintToken: {"token": "string"},
  JointRule: {"above": "Money", "otherOwners": "integer"},
  Member: {"id": "string", "username": "string", "name": "string", "email": "string", "isEmailVerified": "boolean", "bio": "string", "language": "string", "role": "string", "isSuspended": "boolean", "karma": "integer", "balance": "Money", "createdAt": "string", "hasPassword": "boolean", "birthday?": "string", "isBalanceHidden?": "boolean", "phone?": "string", "photo?": "string"},
  Money: {"minor": "integer", "currency": "string"},
  Notice: {"id": "string", "kind": "string", "text": "string", "path": "string", "isRead": "boolean", "createdAt": "string", "actor?": "Person", "amount?": "Money", "picture?": "string", "pot?": "PotLabel"},
  Organisation: {"id": "string", "name": "string", "timeZone": "string", "country": "string", "isOwner": "boolean", "isInvited": "boolean", "members": ["OrganisationMembership"], "groups": ["OrganisationGroup"], "jointRule?": "JointRule", "replacements?": ["OwnerReplacement"]},
  OrganisationGroup: {"id": "string", "name": "string", "admin?": "Person"},
  OrganisationLabel: {"id": "string", "name": "string"},
  OrganisationMembership: {"member": "Person", "isOwner": "boolean", "isInvited": "boolean"},
  OwnerReplacement: {"owner": "Person", "successor": "Person", "dueAt": "string"},
  Pairing: {"id": "string", "state": "string", "isSubscribed": "boolean", "expiresAt": "string", "isRenewable": "boolean", "channel?": "string", "deepLink?": "string", "device?": "Device", "key?": "string", "token?": "string"},
  PairingOffer: {"member": "Person"},
  Person: {"id": "string", "username": "string", "name": "string", "photo?": "string"},
  PotLabel: {"id": "string", "recipient?": "string", "title?": "string"},
  Proposal: {"id": "string", "organisation": "OrganisationLabel", "statement": "string", "state": "string", "agreed": ["Person"], "awaitedOwners": "integer", "mayAgree": "boolean", "expiresAt": "string", "asker?": "Person", "error?": "string", "receipt?": "string"},
  SignedIn: {"sid": "string"},
};

/** @type {Record<string, import("./client.js").Call[]>} */
const services = {
  login: [
    {"srv": "register", "op": "activateUser", "operation": "ActivateApp", "output": "AppActivation", "aliases": {"pin": "private:pwd", "pinAgain": "private:vpwd"}, "keeps": "instance"},
    {"srv": "COMMON", "op": "changePwd", "operation": "ChangePIN", "output": "Done", "aliases": {"pin": "private:pwd", "newPIN": "private:npwd", "pinAgain": "private:vpwd"}},
    {"srv": "COMMON", "op": "checkSession", "operation": "GetMe", "output": "Member"},
    {"srv": "COMMON", "op": "confirmApproval", "operation": "ConfirmApproval", "output": "Approval", "aliases": {"code": "private:code"}},
    {"srv": "COMMON", "op": "decideApproval", "operation": "DecideApproval", "output": "Approval"},
    {"srv": "register", "op": "enableFingerprint", "operation": "EnableFingerprint", "output": "FingerprintToken"},
    {"srv": "COMMON", "op": "getApproval", "operation": "GetApproval", "output": "Approval"},
    {"srv": "COMMON", "op": "getPairing", "operation": "GetPairing", "output": "Pairing"},
    {"srv": "COMMON", "op": "getPairingOffer", "operation": "GetPairingOffer", "output": "PairingOffer", "aliases": {"token": "private:token"}},
    {"srv": "COMMON", "op": "listDevices", "operation": "ListDevices", "output": {"items": ["Device"], "next?": "string"}},
    {"srv": "COMMON", "op": "listPendingApprovals", "operation": "ListPendingApprovals", "output": {"items": ["Approval"], "next?": "string"}},
    {"srv": "register", "op": "login", "operation": "SignInWithPIN", "output": "SignedIn", "aliases": {"pin": "private:pwd"}, "takesInstance": true, "keeps": "sid"},
    {"srv": "register", "op": "loginFingerprint", "operation": "SignInWithFingerprint", "output": "SignedIn", "aliases": {"token": "private:token"}, "takesInstance": true, "keeps": "sid"},
    {"srv": "register", "op": "logout", "operation": "SignOut", "output": "Done"},
    {"srv": "COMMON", "op": "pairDevice", "operation": "PairDevice", "output": "Device", "aliases": {"token": "private:token"}},
    {"srv": "register", "op": "registerUser", "operation": "RequestAppCode", "output": "Done"},
    {"srv": "COMMON", "op": "remindOfApproval", "operation": "RemindOfApproval", "output": "Approval"},
    {"srv": "COMMON", "op": "removeDevice", "operation": "RemoveDevice", "output": "Done"},
    {"srv": "COMMON", "op": "renewApproval", "operation": "RenewApproval", "output": "Approval"},
    {"srv": "COMMON", "op": "renewPairing", "operation": "RenewPairing", "output": "Pairing"},
    {"srv": "COMMON", "op": "startPairing", "operation": "StartPairing", "output": "Pairing"},
    {"srv": "COMMON", "op": "validatePairing", "operation": "ValidatePairing", "output": "Pairing", "aliases": {"code": "private:code"}},
    {"srv": "COMMON", "op": "withdrawApproval", "operation": "WithdrawApproval", "output": "Approval"},
  ],
  cardInfo: [
    {"srv": "cardinfo", "op": "createCard", "operation": "CreateCard", "output": "Card"},
    {"srv": "cardinfo", "op": "getCard", "operation": "GetCard", "output": "Card"},
    {"srv": "cardinfo", "op": "getCardStatistics", "operation": "GetCardStatistics", "output": "CardStatistics"},
    {"srv": "cardinfo", "op": "listCardAuthorizations", "operation": "ListCardAuthorizations", "output": {"items": ["CardAuthorization"], "next?": "string"}},
    {"srv": "cardinfo", "op": "listCards", "operation": "ListCards", "output": {"items": ["Card"], "next?": "string"}},
    {"srv": "cardinfo", "op": "removeCard", "operation": "RemoveCard", "output": "Done"},
    {"srv": "cardinfo", "op": "setCardState", "operation": "SetCardState", "output": "Card"},
  ],
  control: [
    {"srv": "control", "op": "getCard", "operation": "GetCard", "output": "Card"},
    {"srv": "control", "op": "setCardControls", "operation": "SetCardControls", "output": "Card"},
    {"srv": "control", "op": "tryCardControls", "operation": "TryCardControls", "output": "ControlsTrial"},
  ],
  alert: [
    {"srv": "alert", "op": "getCardAlerts", "operation": "GetCardAlerts", "output": "CardAlerts"},
    {"srv": "alert", "op": "listNotifications", "operation": "ListNotifications", "output": {"items": ["Notice"], "next?": "string"}},
    {"srv": "alert", "op": "readNotification", "operation": "ReadNotification", "output": "Notice"},
    {"srv": "alert", "op": "setCardAlerts", "operation": "SetCardAlerts", "output": "CardAlerts"},
  ],
  virtualCard: [
    {"srv": "virtualcard", "op": "createCard", "operation": "CreateCard", "output": "Card"},
    {"srv": "virtualcard", "op": "getCard", "operation": "GetCard", "output": "Card"},
    {"srv": "virtualcard", "op": "listCards", "operation": "ListCards", "output": {"items": ["Card"], "next?": "string"}},
    {"srv": "virtualcard", "op": "removeCard", "operation": "RemoveCard", "output": "Done"},
    {"srv": "virtualcard", "op": "setCardState", "operation": "SetCardState", "output": "Card"},
  ],
  company: [
    {"srv": "smeprofiling", "op": "agreeToProposal", "operation": "AgreeToProposal", "output": "Proposal"},
    {"srv": "smeprofiling", "op": "assignCard", "operation": "AssignCard", "output": "Card"},
    {"srv": "smeprofiling", "op": "createCard", "operation": "CreateCard", "output": "Card"},
    {"srv": "smeprofiling", "op": "createGroup", "operation": "CreateGroup", "output": "OrganisationGroup"},
    {"srv": "smeprofiling", "op": "createOrganisation", "operation": "CreateOrganisation", "output": "Organisation"},
    {"srv": "smeprofiling", "op": "deleteGroup", "operation": "DeleteGroup", "output": "Done"},
    {"srv": "smeprofiling", "op": "getCard", "operation": "GetCard", "output": "Card"},
    {"srv": "smeprofiling", "op": "getCardAlerts", "operation": "GetCardAlerts", "output": "CardAlerts"},
    {"srv": "smeprofiling", "op": "getCardStatistics", "operation": "GetCardStatistics", "output": "CardStatistics"},
    {"srv": "smeprofiling", "op": "getOrganisation", "operation": "GetOrganisation", "output": "Organisation"},
    {"srv": "smeprofiling", "op": "getOrganisationControls", "operation": "GetOrganisationControls", "output": {"items": ["CardLayer"], "next?": "string"}},
    {"srv": "smeprofiling", "op": "inviteToOrganisation", "operation": "InviteToOrganisation", "output": "Organisation"},
    {"srv": "smeprofiling", "op": "joinOrganisation", "operation": "JoinOrganisation", "output": "Organisation"},
    {"srv": "smeprofiling", "op": "listCardAuthorizations", "operation": "ListCardAuthorizations", "output": {"items": ["CardAuthorization"], "next?": "string"}},
    {"srv": "smeprofiling", "op": "listCards", "operation": "ListCards", "output": {"items": ["Card"], "next?": "string"}},
    {"srv": "smeprofiling", "op": "listNotifications", "operation": "ListNotifications", "output": {"items": ["Notice"], "next?": "string"}},
    {"srv": "smeprofiling", "op": "listOrganisations", "operation": "ListOrganisations", "output": {"items": ["Organisation"], "next?": "string"}},
    {"srv": "smeprofiling", "op": "listProposals", "operation": "ListProposals", "output": {"items": ["Proposal"], "next?": "string"}},
    {"srv": "smeprofiling", "op": "readNotification", "operation": "ReadNotification", "output": "Notice"},
    {"srv": "smeprofiling", "op": "rejectProposal", "operation": "RejectProposal", "output": "Proposal"},
    {"srv": "smeprofiling", "op": "removeCard", "operation": "RemoveCard", "output": "Done"},
    {"srv": "smeprofiling", "op": "removeFromOrganisation", "operation": "RemoveFromOrganisation", "output": "Done"},
    {"srv": "smeprofiling", "op": "removeJointRule", "operation": "RemoveJointRule", "output": "Organisation"},
    {"srv": "smeprofiling", "op": "setCardAlerts", "operation": "SetCardAlerts", "output": "CardAlerts"},
    {"srv": "smeprofiling", "op": "setCardControls", "operation": "SetCardControls", "output": "Card"},
    {"srv": "smeprofiling", "op": "setCardState", "operation": "SetCardState", "output": "Card"},
    {"srv": "smeprofiling", "op": "setJointRule", "operation": "SetJointRule", "output": "Organisation"},
    {"srv": "smeprofiling", "op": "setOrganisationControls", "operation": "SetOrganisationControls", "output": {"items": ["CardLayer"], "next?": "string"}},
    {"srv": "smeprofiling", "op": "setOrganisationOwner", "operation": "SetOrganisationOwner", "output": "Organisation"},
    {"srv": "smeprofiling", "op": "tryCardControls", "operation": "TryCardControls", "output": "ControlsTrial"},
    {"srv": "smeprofiling", "op": "updateGroup", "operation": "UpdateGroup", "output": "OrganisationGroup"},
  ],
};

class CollettaError extends Error {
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

/**
 * A primitive's name, a key of `shapes`, a list of one shape, or an object's fields. A field's
 * name ends in `?` if it may be missing.
 * @typedef {string | { 0: Shape } | { [field: string]: Shape }} Shape
 */

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Gives as much of a value as fits its shape, or `undefined` if something required does not.
 * Unknown fields and kinds are kept. A list item or an optional field that does not fit is left out.
 * @param {unknown} value
 * @param {Shape} shape
 * @param {string} path
 * @param {(path: string) => void} [onSkipped]
 * @returns {any}
 */
function read(value, shape, path, onSkipped) {
  if (shape === "any") return value;
  if (typeof shape === "string") {
    if (shape in shapes) return read(value, shapes[shape], path, onSkipped);
    return (shape === "integer" ? Number.isInteger(value) : typeof value === shape)
      ? value
      : undefined;
  }
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return undefined;
    return value
      .map((item, index) => {
        const fitting = read(item, shape[0], `${path}[${index}]`, onSkipped);
        if (fitting === undefined) onSkipped?.(`${path}[${index}]`);
        return fitting;
      })
      .filter((item) => item !== undefined);
  }
  if (!isObject(value)) return undefined;
  const fields = { ...value };
  for (const [key, fieldShape] of Object.entries(shape)) {
    const name = key.replace("?", "");
    fields[name] = read(value[name], fieldShape, `${path}.${name}`, onSkipped);
    if (fields[name] !== undefined) continue;
    if (name === key) return undefined;
    delete fields[name];
    if (value[name] !== undefined && value[name] !== null) onSkipped?.(`${path}.${name}`);
  }
  return fields;
}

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
async function send(settings, request, signal) {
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

function newRid() {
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
function unreadable(details) {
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

/** @typedef {"instance" | "sid"} Secret */

/** The app's instance and sign-in, as the calls of the login service leave them. */
class Session {
  /** @param {import("../types/index.js").Store} [storage] */
  constructor(storage = inMemory()) {
    this.storage = storage;
  }

  /** @param {Secret} name */
  async get(name) {
    return (await this.storage.getItem(`colletta.${name}`)) ?? undefined;
  }

  /**
   * Keeps the secret that a call gave, and returns what its caller sees.
   * @param {Secret | undefined} name
   * @param {Record<string, any>} output
   */
  async keep(name, output) {
    if (!name) return output;
    // The new instance may be another member's.
    if (name === "instance") await this.storage.removeItem("colletta.sid");
    await this.storage.setItem(`colletta.${name}`, output[name]);
    return {};
  }

  /**
   * A slow call must not forget what a later one has stored, so it names the value that it sent.
   * @param {Secret} name
   * @param {string | undefined} value
   */
  async forget(name, value) {
    if ((await this.get(name)) === value) await this.storage.removeItem(`colletta.${name}`);
  }
}

/** @returns {import("../types/index.js").Store} */
function inMemory() {
  const values = new Map();
  return {
    getItem: (key) => values.get(key),
    setItem: (key, value) => values.set(key, value),
    removeItem: (key) => values.delete(key),
  };
}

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
const pollSeconds = 25;

class Colletta {
  #settings;
  #session;

  /** @param {import("../types/index.js").Settings} settings */
  constructor(settings) {
    if (!/^https?:\/\//.test(settings?.url)) throw new TypeError("Colletta needs an HTTP `url`.");
    this.#settings = settings;
    this.#session = new Session(settings.storage);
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

module.exports = { Colletta, CollettaError };
