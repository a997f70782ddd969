import { shapes } from "./table.js";

/**
 * A primitive's name, a key of `shapes`, a list of one shape, or an object's fields. A field's
 * name ends in `?` if it may be missing.
 * @typedef {string | { 0: Shape } | { [field: string]: Shape }} Shape
 */

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Gives as much of a value as fits its shape, or `undefined` if something required does not.
 * Unknown fields and kinds are kept. A list item or an optional field that does not fit is left out.
 * @param {unknown} value
 * @param {Shape} shape
 * @param {string} path
 * @param {(path: string) => void} [onSkipped]
 * @param {Record<string, Shape>} [named] The shapes that a name may stand for.
 * @returns {any}
 */
export function read(value, shape, path, onSkipped, named = shapes) {
  if (shape === "any") return value;
  if (typeof shape === "string") {
    if (shape in named) return read(value, named[shape], path, onSkipped, named);
    return (shape === "integer" ? Number.isInteger(value) : typeof value === shape)
      ? value
      : undefined;
  }
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return undefined;
    return value
      .map((item, index) => {
        const fitting = read(item, shape[0], `${path}[${index}]`, onSkipped, named);
        if (fitting === undefined) onSkipped?.(`${path}[${index}]`);
        return fitting;
      })
      .filter((item) => item !== undefined);
  }
  if (!isObject(value)) return undefined;
  const fields = { ...value };
  for (const [key, fieldShape] of Object.entries(shape)) {
    const name = key.replace("?", "");
    fields[name] = read(value[name], fieldShape, `${path}.${name}`, onSkipped, named);
    if (fields[name] !== undefined) continue;
    if (name === key) return undefined;
    delete fields[name];
    if (value[name] !== undefined && value[name] !== null) onSkipped?.(`${path}.${name}`);
  }
  return fields;
}
