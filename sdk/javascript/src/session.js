/** @typedef {"instance" | "sid"} Secret */

/** The app's instance and sign-in, as the calls of the login service leave them. */
export class Session {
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
