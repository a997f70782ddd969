// Buttons that ask the browser for a key, a signature or a push subscription, and send it with their form.
// They arrive hidden and are shown where they can work.
{
  // ES256, EdDSA and RS256, by their COSE numbers.
  const algorithms = [-7, -8, -257];

  /** @typedef {Record<string, string>} Fields */
  /** @typedef {{ challenge: string, relyingParty: string, userHandle?: string }} Challenge */

  /** @param {ArrayBuffer | null} buffer */
  const encode = (buffer) =>
    btoa(String.fromCharCode(...new Uint8Array(buffer ?? new ArrayBuffer(0))))
      .replaceAll("+", "-")
      .replaceAll("/", "_")
      .replaceAll("=", "");

  /** @param {string} base64url */
  const decode = (base64url) =>
    Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
      character.charCodeAt(0),
    );

  /**
   * @param {HTMLFormElement} form
   * @returns {Promise<Challenge>}
   */
  const fetchChallenge = async (form) => {
    const body = new URLSearchParams();
    for (const { type, name, value } of form.querySelectorAll("input")) {
      if (type === "hidden") body.append(name, value);
    }
    const response = await fetch("/passkeys/challenge", { method: "POST", body });
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return response.json();
  };

  /**
   * @param {Challenge} challenge
   * @param {DOMStringMap} names
   * @returns {Promise<Fields>}
   */
  const createPasskey = async ({ challenge, relyingParty, userHandle }, { site, user = "" }) => {
    const credential = await navigator.credentials.create({
      publicKey: {
        challenge: decode(challenge),
        rp: { id: relyingParty, name: site ?? relyingParty },
        user: { id: decode(userHandle ?? ""), name: user, displayName: user },
        pubKeyCredParams: algorithms.map((alg) => ({ type: "public-key", alg })),
        authenticatorSelection: {
          residentKey: "required",
          requireResidentKey: true,
          userVerification: "required",
        },
        attestation: "none",
      },
    });
    const { rawId, response } = /** @type {PublicKeyCredential} */ (credential);
    const attestation = /** @type {AuthenticatorAttestationResponse} */ (response);
    return {
      credential: encode(rawId),
      clientDataJSON: encode(attestation.clientDataJSON),
      attestationObject: encode(attestation.attestationObject),
    };
  };

  /**
   * @param {Challenge} challenge
   * @param {string} [only] The id of the one passkey that will do.
   * @returns {Promise<Fields>}
   */
  const signWithPasskey = async ({ challenge, relyingParty }, only) => {
    const credential = await navigator.credentials.get({
      publicKey: {
        challenge: decode(challenge),
        rpId: relyingParty,
        userVerification: "required",
        allowCredentials: only ? [{ type: "public-key", id: decode(only) }] : [],
      },
    });
    const { rawId, response } = /** @type {PublicKeyCredential} */ (credential);
    const assertion = /** @type {AuthenticatorAssertionResponse} */ (response);
    return {
      credential: encode(rawId),
      clientDataJSON: encode(assertion.clientDataJSON),
      authenticatorData: encode(assertion.authenticatorData),
      signature: encode(assertion.signature),
    };
  };

  /**
   * This browser's approval keys, each under its public key or its passkey's id.
   * @template Value
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest<Value>} act
   * @returns {Promise<Value>}
   */
  const keyStore = (mode, act) =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open("approval-keys");
      opening.onupgradeneeded = () => opening.result.createObjectStore("keys");
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("keys", mode);
        const request = act(transaction.objectStore("keys"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      };
    });

  /**
   * The key is stored before the server hears of it, so that no device is paired that cannot sign.
   * @param {DOMStringMap} data
   * @returns {Promise<Fields>}
   */
  const pairDevice = async (data) => {
    navigator.storage?.persist?.();
    if (data.pair === "passkey") {
      // A handle of its own keeps it from replacing the passkey that signs its member in.
      const userHandle = encode(crypto.getRandomValues(new Uint8Array(16)).buffer);
      const challenge = {
        challenge: data.challenge ?? "",
        relyingParty: location.hostname,
        userHandle,
      };
      const fields = await createPasskey(challenge, data);
      await keyStore("readwrite", (store) => store.put("passkey", fields.credential));
      return fields;
    }
    const pair = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, false, [
      "sign",
    ]);
    const publicKey = encode(await crypto.subtle.exportKey("spki", pair.publicKey));
    await keyStore("readwrite", (store) => store.put(pair.privateKey, publicKey));
    return { publicKey };
  };

  /**
   * What is signed is read from what is shown.
   * @param {string} decision
   * @param {{ id: string, key: string }} device
   * @param {CryptoKey | "passkey"} key
   * @returns {Promise<Fields>}
   */
  const signStatement = async (decision, device, key) => {
    const lines = [...document.querySelectorAll("#statement > div")].map((line) =>
      [...line.children].map((part) => part.textContent).join(": "),
    );
    const text = new TextEncoder().encode([...lines, decision].join("\n"));
    if (key === "passkey") {
      const challenge = encode(await crypto.subtle.digest("SHA-256", text));
      const proof = await signWithPasskey(
        { challenge, relyingParty: location.hostname },
        device.key,
      );
      return { ...proof, device: device.id, decision };
    }
    const signature = await crypto.subtle.sign({ name: "ECDSA", hash: "SHA-256" }, key, text);
    return { device: device.id, decision, signature: encode(signature) };
  };

  /**
   * @param {string} serverKey
   * @returns {Promise<Fields>}
   */
  const subscribe = async (serverKey) => {
    // Safari asks only while the click is fresh, so this comes before any waiting.
    const permission = await Notification.requestPermission();
    if (permission !== "granted") throw new Error(`Notification permission is ${permission}`);
    // Without a registration, `ready` would wait for ever.
    await navigator.serviceWorker.register("/sw.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    // A browser keeps one subscription, and refuses another under a different key.
    const former = await pushManager.getSubscription();
    if (former && encode(former.options.applicationServerKey) !== serverKey) {
      await former.unsubscribe();
    }
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: decode(serverKey),
    });
    return {
      address: subscription.endpoint,
      p256dh: encode(subscription.getKey("p256dh")),
      auth: encode(subscription.getKey("auth")),
    };
  };

  /**
   * @param {HTMLButtonElement} button
   * @param {(form: HTMLFormElement) => Promise<Fields>} obtain
   */
  const connect = (button, obtain) => {
    const { form } = button;
    if (!form) return;
    const failure = document.createElement("p");
    failure.className = "field-error";
    failure.setAttribute("role", "alert");
    failure.textContent = button.dataset.failed ?? "";

    button.hidden = false;
    button.addEventListener("click", async () => {
      if (button.hasAttribute("aria-busy")) return;
      failure.remove();
      button.setAttribute("aria-busy", "true");
      try {
        for (const [name, value] of Object.entries(await obtain(form))) {
          // Going back restores the page with the fields of the last attempt.
          form.querySelector(`input[name=${name}]`)?.remove();
          form.append(
            Object.assign(document.createElement("input"), { type: "hidden", name, value }),
          );
        }
        form.submit();
      } catch {
        button.removeAttribute("aria-busy");
        button.after(failure);
      }
    });
  };

  /** @param {HTMLElement} buttons */
  const offerSigning = async (buttons) => {
    for (const device of JSON.parse(buttons.dataset.devices ?? "[]")) {
      const key = await keyStore("readonly", (store) => store.get(device.key));
      if (!key) continue;
      for (const button of buttons.querySelectorAll("button")) {
        button.dataset.failed = buttons.dataset.failed;
        connect(button, () => signStatement(button.dataset.decide ?? "", device, key));
      }
      buttons.hidden = false;
      return;
    }
  };

  const signing = document.querySelector("[data-devices]");
  if (signing instanceof HTMLElement) offerSigning(signing);

  const hasPasskeys = "PublicKeyCredential" in window;
  const hasPush = "PushManager" in window && "Notification" in window;
  for (const button of document.querySelectorAll("button")) {
    const { pair, passkey, pushKey } = button.dataset;
    if (pair === "passkey" ? hasPasskeys : pair && crypto.subtle) {
      connect(button, () => pairDevice(button.dataset));
    }
    if (hasPasskeys && passkey === "create") {
      connect(button, async (form) => createPasskey(await fetchChallenge(form), button.dataset));
    }
    if (hasPasskeys && passkey === "get") {
      connect(button, async (form) => signWithPasskey(await fetchChallenge(form)));
    }
    if (hasPush && pushKey) connect(button, () => subscribe(pushKey));
  }
}
