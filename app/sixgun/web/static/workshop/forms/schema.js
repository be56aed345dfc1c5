// Reading a schema: what forms a value may take, and what it starts as.
import { isTable, same } from "../paths.js";
import { normalise } from "../words.js";

/** @typedef {"choice" | "flag" | "number" | "text" | "numbers" | "list" | "table" | "anything"} Sort */

/**
 * Returns a schema with its references followed. Its own label and help win over theirs.
 * @param {Draft} draft
 * @param {Schema} schema
 * @returns {Schema}
 */
export function resolved(draft, { $ref, allOf, ...own }) {
  const keys = $ref?.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const base = keys
    ? keys.slice(1).reduce((held, key) => held[key], /** @type {Table} */ (draft.schema))
    : allOf?.[0];
  return base ? { ...resolved(draft, base), ...own } : own;
}

/**
 * @param {Schema} schema It must be resolved.
 * @returns {Sort}
 */
export function sortOf({ type, items, properties, ...rest }) {
  if (rest["x-names"] || rest.enum) return "choice";
  if (Array.isArray(items)) return "numbers";
  if (items || type === "array") return "list";
  if (properties || type === "object") return "table";
  /** @type {Record<string, Sort>} */
  const plain = { boolean: "flag", integer: "number", number: "number", string: "text" };
  return plain[String(type)] ?? "anything";
}

/**
 * Returns the forms that a value may take, resolved. A word that may stand for a list of one counts as that list.
 * @param {Draft} draft
 * @param {Schema} schema
 * @returns {Schema[]}
 */
export function shapesOf(draft, schema) {
  const { anyOf, ...own } = resolved(draft, schema);
  if (!anyOf || own.type) return [own];
  const all = anyOf.flatMap((each) => shapesOf(draft, each));
  const choices = all.filter((each) => sortOf(each) === "choice");
  const listed = all.flatMap((each) => (sortOf(each) === "list" ? shapesOf(draft, itemOf(each)) : []));
  const isAnItem = (/** @type {Schema} */ shape) =>
    sortOf(shape) === "choice"
      ? listed.some((each) => same(each, shape))
      : listed.some((each) => sortOf(each) === sortOf(shape));
  const [choice, ...more] = choices.filter((each) => !isAnItem(each));
  return all
    .filter((each) => !isAnItem(each) && !more.includes(each))
    .map((each) => ({ ...own, ...each, ...(each === choice && Object.assign({}, ...more, each)) }));
}

/**
 * @param {Schema} list
 * @returns {Schema}
 */
export const itemOf = ({ items }) => (isTable(items) ? /** @type {Schema} */ (items) : {});

/**
 * Returns the one of `shapes` that a value has, if any.
 * @param {Draft} draft
 * @param {Schema[]} shapes
 * @param {Value} value
 * @returns {Schema | undefined}
 */
export function shapeOf(draft, shapes, value) {
  if (value === undefined) return shapes[0];
  const find = (/** @type {Sort} */ sort) => shapes.find((each) => sortOf(each) === sort);
  /** @type {Record<string, Sort[]>} */
  const sorts = { boolean: ["flag"], number: ["number"], string: ["text"], object: ["table"] };
  const isNumbers =
    Array.isArray(value) && value.length > 0 && value.every((each) => typeof each === "number");
  if (Array.isArray(value)) return (isNumbers && find("numbers")) || find("list");
  const lone = find("list");
  return (
    shapes.find((each) => each.enum?.includes(value)) ??
    sorts[typeof value]?.map(find)[0] ??
    (typeof value === "string" ? shapes.find((each) => each["x-names"]) : undefined) ??
    (lone && shapeOf(draft, shapesOf(draft, itemOf(lone)), value) ? lone : undefined) ??
    (typeof value === "string" ? find("choice") : undefined)
  );
}

/**
 * Returns the schema of one key of a table, however the key is spelt, or nothing if the table has no such key.
 * @param {Schema} table
 * @param {string} key
 * @returns {Schema | undefined}
 */
export function schemaOfKey({ properties = {}, additionalProperties: others = true }, key) {
  const own = Object.keys(properties).find((each) => normalise(each) === normalise(key));
  return own ? properties[own] : others === true ? {} : others || undefined;
}

/**
 * Returns the resolved schema of whatever stands, or would stand, at a path.
 * @param {Draft} draft
 * @param {Path} path
 */
export const schemaAt = (draft, path) =>
  path.reduce((/** @type {Schema} */ schema, key) => {
    const isIndex = typeof key === "number";
    const shapes = shapesOf(draft, schema).flatMap((each) =>
      isIndex ? each : [each, ...shapesOf(draft, itemOf(each))],
    );
    const holder = shapes.find((each) => sortOf(each) === (isIndex ? "list" : "table")) ?? {};
    return resolved(draft, (isIndex ? itemOf(holder) : schemaOfKey(holder, key)) ?? {});
  }, draft.schema);
