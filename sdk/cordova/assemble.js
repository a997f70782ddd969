// Fills lib/ with the three libraries that the plugin is built on: here, or in the folder given.
// Cordova installs only what is inside a plugin's folder, and has npm run this first.
const { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { dirname, join, relative, resolve, sep } = require("node:path");

const repository = resolve(__dirname, "../..");
const javascript = join(repository, "sdk/javascript/src");
const usedModules = ["client.js", "envelope.js", "error.js", "reading.js", "table.js"];
const copies = {
  "sdk/javascript/types": "javascript/types",
  "sdk/android/src/main/java/colletta/sdk": "android/sdk",
  "sdk/android/src/phone/java/colletta/sdk": "android/sdk",
  "Sources/1-Public/CollettaAPI": "ios/CollettaAPI",
  "Sources/1-Public/CollettaClient": "ios/CollettaClient",
  "Sources/1-Public/CollettaKit": "ios/CollettaKit",
};

function assemble(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [original, copy] of Object.entries(copies)) {
    cpSync(join(repository, original), join(folder, copy), { recursive: true });
  }
  writeFileSync(join(folder, "javascript/sdk.js"), bundle());
}

/** Cordova loads CommonJS, so each ES module becomes a function that gives its exports. */
function bundle() {
  const definitions = new Map();
  const exported = usedModules.map((name) => `...${define(join(javascript, name), definitions)}`);
  return [
    '"use strict";',
    "const modules = {};",
    ...definitions.values(),
    `module.exports = { ${exported.join(", ")} };\n`,
  ].join("\n\n");
}

/** Adds a module after those that it imports, and gives the expression for its exports. */
function define(path, definitions) {
  const reference = `modules["${relative(javascript, path).replaceAll(sep, "/")}"]`;
  if (definitions.has(path)) return reference;
  const names = [];
  const body = readFileSync(path, "utf8")
    .replace(/^import (\{[\w\s,]+\}) from "(\..+)";/gm, (_, imported, source) => {
      return `const ${imported} = ${define(resolve(dirname(path), source), definitions)};`;
    })
    .replace(/^export ((?:const|class|(?:async )?function\*?) (\w+))/gm, (_, declaration, name) => {
      names.push(name);
      return declaration;
    });
  const leftOver = body.match(/^(import|export)\b.*/m);
  if (leftOver) throw new Error(`${path} cannot be bundled: ${leftOver[0]}`);
  definitions.set(path, `${reference} = (() => {\n${body}\nreturn { ${names.join(", ")} };\n})();`);
  return reference;
}

assemble(join(process.argv[2] ?? __dirname, "lib"));
