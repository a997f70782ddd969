// Runs the JavaScript SDK for a test: one command for each line of input, and one line of output.
const { createInterface } = require("node:readline");

async function serve() {
  const { Colletta, CollettaError } = await import("../../../sdk/javascript/src/index.js");
  const stored = new Map();
  // As slow to answer as a keychain.
  const later = (work) => new Promise((resolve) => setTimeout(() => resolve(work())));
  const storage = {
    getItem: (key) => later(() => stored.get(key)),
    setItem: (key, value) => later(() => stored.set(key, value)),
    removeItem: (key) => later(() => stored.delete(key)),
  };
  let colletta;

  async function run({ settings, service, op, args }) {
    if (!settings) return (service ? colletta[service] : colletta)[op](...args);
    colletta = new Colletta({ ...settings, storage });
  }

  for await (const line of createInterface({ input: process.stdin })) {
    const outcome = await run(JSON.parse(line)).then(
      (output) => ({ output }),
      (error) => {
        if (!(error instanceof CollettaError)) throw error;
        return { error: { ...error, message: error.message } };
      },
    );
    console.log(JSON.stringify(outcome));
  }
}

serve();
