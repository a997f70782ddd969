const { CollettaError } = require("cordova-plugin-colletta.sdk");

/** The browser's store: IndexedDB, with each value under an AES key that scripts cannot export. */
const encryptedStore = {
  getItem: reported(async (name) => {
    const sealed = await transact("readonly", (secrets) => secrets.get(name));
    if (!sealed) return undefined;
    const { key, iv, data } = sealed;
    return new TextDecoder().decode(
      await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, data),
    );
  }),

  setItem: reported(async (name, value) => {
    const usages = ["encrypt", "decrypt"];
    const key = await crypto.subtle.generateKey({ name: "AES-GCM", length: 256 }, false, usages);
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const text = new TextEncoder().encode(value);
    const data = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, text);
    await transact("readwrite", (secrets) => secrets.put({ key, iv, data }, name));
  }),

  removeItem: reported((name) => transact("readwrite", (secrets) => secrets.delete(name))),
};

function reported(work) {
  return (...args) =>
    work(...args).catch((cause) => {
      throw new CollettaError("storage", "The browser could not keep the sign-in.", { cause });
    });
}

/** Gives the result of one request, once its transaction is committed. */
async function transact(mode, makeRequest) {
  const database = await openDatabase();
  try {
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction("secrets", mode);
      const request = makeRequest(transaction.objectStore("secrets"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("colletta");
    request.onupgradeneeded = () => request.result.createObjectStore("secrets");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

module.exports = { encryptedStore };
