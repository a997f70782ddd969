export { Colletta } from "./client.js";
export { CollettaError } from "./error.js";
