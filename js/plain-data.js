// Copies an argument as plain data. An exception that passes through WebAssembly leaks its stack
// and memory, so a caller's getters, proxies and iterators all run here, before the engine does.

const MOST_ITEMS = 2 ** 21;
const MOST_VALUES = 2 ** 23;
const DEEPEST = 32;
/** Past the reader's limit, so that the engine still refuses such a text as too long. */
const LONGEST_TEXT = 2 ** 25;
/** Stands for a cycle. No field takes it, so it is an error only where the engine reads it. */
const ENDLESS = Symbol("endless");

/** An argument is past one of the limits. */
export class Excess extends RangeError {
  /**
   * @param {"values" | "items"} of
   * @param {number} most
   */
  constructor(of, most) {
    super();
    this.of = of;
    this.most = most;
  }
}

/**
 * @param {unknown} argument
 * @returns {unknown}
 */
export function plainData(argument) {
  if (typeof argument === "string" && argument.length <= LONGEST_TEXT) return argument;
  /** @type {Map<object, { copied: unknown, size: number }>} */
  const seen = new Map();
  let size = 0;

  /** @type {(value: unknown, depth: number) => unknown} */
  const copy = (value, depth) => {
    const known = typeof value === "object" && value !== null ? seen.get(value) : undefined;
    size += known?.size ?? 1;
    if (size > MOST_VALUES) throw new Excess("values", MOST_VALUES);
    if (known) return known.copied;
    if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
    if (typeof value === "function") return ENDLESS;
    if (typeof value !== "object" || value === null) return value;
    if (depth === DEEPEST) return ENDLESS;
    const [entry, before] = [{ copied: /** @type {unknown} */ (ENDLESS), size: 1 }, size];
    seen.set(value, entry);
    entry.copied = copyObject(value, (member) => copy(member, depth + 1));
    entry.size += size - before;
    return entry.copied;
  };
  return copy(argument, 0);
}

/**
 * @param {object} value
 * @param {(member: unknown) => unknown} copy
 * @returns {object}
 */
function copyObject(value, copy) {
  if (ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === "Uint8Array") {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  if (Symbol.iterator in value) {
    return Array.from(/** @type {Iterable<unknown>} */ (value), (item, at) => {
      if (at === MOST_ITEMS) throw new Excess("items", MOST_ITEMS);
      return copy(item);
    });
  }
  return Object.fromEntries(fieldNames(value).map((key) => [key, copy(Reflect.get(value, key))]));
}

/**
 * An object's own fields, and the getters of its classes.
 * @param {object} value
 * @returns {string[]}
 */
function fieldNames(value) {
  const names = Object.keys(value);
  let parent = Object.getPrototypeOf(value);
  for (let depth = 0; parent && Object.getPrototypeOf(parent) && depth < DEEPEST; depth++) {
    for (const [name, field] of Object.entries(Object.getOwnPropertyDescriptors(parent))) {
      if (field.get || field.enumerable) names.push(name);
    }
    parent = Object.getPrototypeOf(parent);
  }
  return names;
}
