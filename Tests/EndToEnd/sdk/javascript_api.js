// Checks of the JavaScript SDK's `CollettaAPI`, for node:test. COLLETTA_URL names a fresh sandbox.
const assert = require("node:assert/strict");
const { generateKeyPairSync, randomBytes, sign } = require("node:crypto");
const { afterEach, before, test } = require("node:test");

const url = process.env.COLLETTA_URL;
const password = "a few unrelated words";
const realFetch = globalThis.fetch;
const dot = Buffer.from(process.env.COLLETTA_PICTURE, "base64");
let Colletta;
let CollettaAPI;

before(async () => {
  ({ Colletta } = await import("../../../sdk/javascript/src/index.js"));
  ({ CollettaAPI } = await import("../../../sdk/javascript/src/api.js"));
});

afterEach(() => {
  globalThis.fetch = realFetch;
});

function connect(settings) {
  return new CollettaAPI({ url, retryDelaySeconds: 0.001, ...settings });
}

function euros(minor) {
  return { minor, currency: "EUR" };
}

async function signUp() {
  const username = `member${randomBytes(4).toString("hex")}`;
  const details = { username, name: "Test Member", email: `${username}@example.org`, password };
  const { token, user } = await connect().signUp(details);
  return { api: connect({ token }), user };
}

async function lastCode(api) {
  const outbox = await api.listSandboxOutbox();
  return JSON.stringify(outbox).match(/\b\d{6}\b/)[0];
}

/** Pairs a device, and gives the function with which it decides. */
async function pair(api) {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const { id } = await api.startPairing({ termsAccepted: true });
  const { token } = await api.validatePairing({ id, code: await lastCode(api) });
  const key = publicKey.export({ type: "spki", format: "der" }).toString("base64url");
  const device = await api.pairDevice({ token, name: "Test phone", publicKey: key });
  return (approval, decision = "accept") => {
    const text = Buffer.from(`${approval.statement}\n${decision}`);
    const signature = sign("sha256", text, privateKey).toString("base64url");
    return connect().decideApproval({ id: approval.id, device: device.id, decision, signature });
  };
}

/** Notes each request. Each of `faults` meets one, and is given the function that sends it. */
function watchRequests(...faults) {
  const requests = [];
  globalThis.fetch = (address, init) => {
    requests.push({ address: new URL(address), ...init });
    const forward = () => realFetch(address, init);
    return faults.length > 0 ? faults.shift()(forward) : forward();
  };
  return requests;
}

async function loseReply(forward) {
  await (await forward()).arrayBuffer();
  throw new TypeError("fetch failed");
}

function answer(status, body) {
  return async () => new Response(body, { status });
}

function failureOf(call) {
  return call.then(
    (output) => assert.fail(`It gave ${JSON.stringify(output)}`),
    (error) => error,
  );
}

test("every operation of the document is reached with its example", async () => {
  const { paths } = await (await fetch(`${url}/v1/openapi.json`)).json();
  const guest = connect();
  for (const [template, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const name = operation.operationId.replace(/^./, (first) => first.toLowerCase());
      const fields = exampleOf(operation);
      const requests = watchRequests();

      const outcome = await guest[name](fields).catch((error) => error);

      const path = template.replace(/\{(\w+)\}/g, (_, field) => encodeURIComponent(fields[field]));
      const sent = requests.map((request) => `${request.method} ${request.address.pathname}`);
      assert.deepEqual(sent, [`${method.toUpperCase()} ${path}`]);
      // The server reads the input first, so this refusal shows that each field was in its place.
      if (operation["x-access"] !== "anyone") assert.equal(outcome.code, "not_signed_in", name);
      if (outcome instanceof Error) assert.equal(outcome.kind, "refused", `${name}: ${outcome}`);
      assert.notEqual(outcome.message, "This field is required.", `${name}: ${outcome.field}`);
    }
  }
});

function exampleOf({ parameters, requestBody }) {
  const content = requestBody?.content ?? {};
  const fields = { ...content["application/json"]?.example };
  if (content["application/octet-stream"]) fields.file = "{}";
  for (const { name, example } of parameters) {
    fields[name.charAt(0).toLowerCase() + name.slice(1).replaceAll("-", "")] = example;
  }
  return fields;
}

test("a campaign with a picture is shared, given to, listed and exported", async () => {
  const { api } = await signUp();
  const picture = await api.uploadPicture({ file: dot });
  const terms = { title: "Žluťoučký & co + 1", goal: euros(5000), pictures: [picture.id] };
  const { id } = await api.createPot({ kind: "campaign", ...terms });
  const found = await connect().listPots({ q: "Žluťoučký & co", cursor: undefined });
  assert.equal(found.items[0].id, id);
  const image = await connect().getPicture({ id: picture.id, size: "small" });
  assert.equal(image.type, "image/jpeg");
  assert.deepEqual([...new Uint8Array(await image.slice(0, 2).arrayBuffer())], [0xff, 0xd8]);

  await api.topUpSandboxWallet({ amount: euros(1500) });
  for (const minor of [100, 200, 300, 400, 500]) {
    await api.giveToPot({ id, method: "wallet", amount: euros(minor) });
  }
  const requests = watchRequests();
  const amounts = [];
  for await (const gift of api.all.listPotGifts({ id, limit: 2 })) amounts.push(gift.amount.minor);
  assert.deepEqual([amounts, requests.length], [[500, 400, 300, 200, 100], 3]);
  assert.match(await (await api.exportPotEntries({ id })).text(), /5\.00/);

  const wish = await api.createPot({ kind: "wish", title: "A kite", goal: euros(2000) });
  const { shareLink } = await api.updatePot({ id: wish.id, visibility: "friends" });
  const shareKey = new URL(shareLink).searchParams.get("k");
  assert.equal((await failureOf(connect().getPot({ id: wish.id }))).code, "not_found");
  assert.equal((await connect({ shareKey }).getPot({ id: wish.id })).title, "A kite");
  assert.equal((await connect().getPot({ id: wish.id }, { shareKey })).title, "A kite");
});

test("an API key and an app's own sign-in stand in for a token", async () => {
  const { api, user } = await signUp();
  const key = await api.createAPIKey({ name: "Website", scopes: ["profile:read"] });
  const website = connect({ token: async () => key.token });
  assert.equal((await website.getMe()).id, user.id);
  assert.equal((await failureOf(website.getWallet())).code, "forbidden");

  const app = new Colletta({ url });
  const ofApp = new CollettaAPI(app);
  const credentials = { user: user.email, pin: "4821" };
  await app.login.registerUser({ user: user.email });
  await app.login.activateUser({ ...credentials, pinAgain: "4821", otp: await lastCode(api) });
  await app.login.login(credentials);
  assert.equal((await ofApp.getMe()).id, user.id);
  await api.endOtherSessions();
  assert.equal((await failureOf(ofApp.getMe())).code, "not_signed_in");
  assert.equal(await app.isSignedIn(), false);
});

test("a lost reply is asked for again, except for a file, and nothing is done twice", async () => {
  const { api } = await signUp();
  const topUp = { amount: euros(100) };
  watchRequests(loseReply, answer(502, "<html>Down</html>"));
  await api.topUpSandboxWallet(topUp);

  watchRequests(loseReply, loseReply, loseReply);
  const { kind, rid } = await failureOf(api.topUpSandboxWallet(topUp));
  await api.topUpSandboxWallet(topUp, { rid });
  assert.deepEqual([kind, (await api.getMe()).balance], ["network", euros(200)]);

  const requests = watchRequests(loseReply);
  const lost = await failureOf(api.downloadPayoutBatch({ id: "any" }));
  assert.deepEqual([lost.kind, requests.length], ["network", 1]);
});

test("each failure has its kind, and a caller's mistake sends nothing", async () => {
  const { api } = await signUp();
  const refused = await failureOf(api.createPot({ kind: "wish", title: "A kite", goal: euros(0) }));
  const { kind, code, field, status } = refused;
  assert.deepEqual([kind, code, field, status], ["refused", "invalid_input", "goal", 422]);

  const busy = answer(503, JSON.stringify({ code: "unavailable", detail: "Busy." }));
  watchRequests(busy, busy, busy);
  assert.equal((await failureOf(api.getMe())).kind, "server");
  const nonsense = [
    answer(200, "<html>"),
    answer(200, "{}"),
    answer(202, "{}"),
    answer(404, "null"),
  ];
  for (const fault of nonsense) {
    watchRequests(fault);
    assert.equal((await failureOf(api.getMe())).kind, "unreadable");
  }

  const requests = watchRequests();
  // Without its id, this would be the address that ends all other sign-ins.
  for (const id of [undefined, "", "."]) await assert.rejects(api.endSession({ id }), TypeError);
  await assert.rejects(api.uploadPicture({}), TypeError);
  await assert.rejects(connect({ token: "two\nlines" }).getMe(), TypeError);
  await assert.rejects(api.getMe({}, { signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.deepEqual(requests, []);
});

test("an approval is waited for, also where its result is a secret or ends the account", async () => {
  const { api, user } = await signUp();
  const decide = await pair(api);
  const card = { label: "Kit", funding: { kind: "wallet" } };
  const held = await failureOf(api.createCard(card));
  assert.equal(held.kind, "approval");
  await decide(held.approval);
  assert.equal((await api.waitForApproval(held.approval)).label, "Kit");

  const onApproval = (approval) => decide(approval, "decline");
  assert.equal((await failureOf(api.createCard(card, { onApproval }))).code, "approval_declined");

  const expired = await failureOf(api.createCard({ ...card, label: "Late" }));
  await api.advanceSandboxClock({ advanceSeconds: 301 });
  await decide(await api.renewApproval({ id: expired.approval.id }));
  assert.equal((await api.waitForApproval(expired.approval)).label, "Late");

  const approving = { onApproval: (approval) => decide(approval) };
  const key = await api.createAPIKey({ name: "Website", scopes: ["profile:read"] }, approving);
  assert.equal((await connect({ token: key.token }).getMe()).id, user.id);

  for (const { id } of (await api.listCards()).items) await api.removeCard({ id }, approving);
  const leaving = await failureOf(api.deleteAccount({ currentPassword: password }));
  await decide(leaving.approval);
  assert.deepEqual(await api.waitForApproval(leaving.approval), {});
});
