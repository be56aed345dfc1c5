// Reading and changing a file's data by path.

/**
 * @param {Value} value
 * @returns {value is Table}
 */
export const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Returns a value as a list, as the files' readers take it.
 * @param {Value} value
 * @returns {Value[]}
 */
export const asList = (value) => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

/**
 * @template Data
 * @param {Data} value
 * @returns {Data}
 */
export const copyOf = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/**
 * @param {Value} one
 * @param {Value} other
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether `path` is `start`, or leads to something within it.
 * @param {Path | null} path
 * @param {Path} start
 */
export const isWithin = (path, start) => path !== null && start.every((key, index) => path[index] === key);

/**
 * @param {Value} data
 * @param {Path} path
 * @returns {Value}
 */
export const valueAt = (data, path) =>
  path.reduce(
    (held, key) => (held instanceof Object && Object.hasOwn(held, key) ? held[key] : undefined),
    data,
  );

/**
 * Sets a value, making the tables and lists on the way. `undefined` removes it, and what that leaves empty.
 * @param {Value} data
 * @param {Path} path
 * @param {Value} value
 */
export function setAt(data, [key, ...rest], value) {
  if (rest.length) {
    const wantsList = typeof rest[0] === "number";
    let inner = valueAt(data, [key]);
    if (!(wantsList ? Array.isArray(inner) : isTable(inner))) inner = wantsList ? asList(inner) : {};
    setAt(inner, rest, value);
    const isLeftEmpty = value === undefined && !Object.keys(inner).length && !Array.isArray(data);
    setAt(data, [key], isLeftEmpty ? undefined : inner);
  } else if (value !== undefined) {
    Object.defineProperty(data, key, { value, writable: true, enumerable: true, configurable: true });
  } else if (Array.isArray(data)) data.splice(Number(key), 1);
  else delete data[key];
}
