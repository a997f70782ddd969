const { CollettaError } = require("cordova-plugin-colletta.sdk");

/**
 * The browser's store: IndexedDB, with each value under an AES key that scripts cannot export.
 * Each server has entries of its own, so that none is sent another's secrets.
 */
function encryptedStore(url) {
  const server = url.replace(/\/+$/, "");
  return {
    getItem: (name) => reported(read([server, name])),
    setItem: (name, value) => reported(write([server, name], value)),
    removeItem: (name) => reported(remove([server, name])),
  };
}

async function read(entry) {
  const sealed = await transact("readonly", (secrets) => secrets.get(entry));
  if (!sealed) return undefined;
  const { key, iv, data } = sealed;
  return new TextDecoder().decode(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, data));
}

async function write(entry, value) {
  const usages = ["encrypt", "decrypt"];
  const key = await crypto.subtle.generateKey({ name: "AES-GCM", length: 256 }, false, usages);
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const text = new TextEncoder().encode(value);
  const data = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, text);
  await transact("readwrite", (secrets) => secrets.put({ key, iv, data }, entry));
}

function remove(entry) {
  return transact("readwrite", (secrets) => secrets.delete(entry));
}

function reported(work) {
  return work.catch((cause) => {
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
