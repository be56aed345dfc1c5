// Reading a schema: what forms a value may take, and what it starts as.
import { asList, isTable, same } from "../paths.js";
import { normalise } from "../words.js";

/** @typedef {"choice" | "flag" | "number" | "text" | "numbers" | "tuple" | "list" | "table" | "anything"} Sort */

/**
 * Returns `read`, remembering what it makes of each schema, since every redraw asks again.
 * @template Made
 * @param {(draft: Draft, schema: Schema) => Made} read
 * @returns {(draft: Draft, schema: Schema) => Made}
 */
function remembered(read) {
  const made = new WeakMap();
  return (draft, schema) => made.get(schema) ?? made.set(schema, read(draft, schema)).get(schema);
}

export const resolved = remembered(withReferencesFollowed);
export const shapesOf = remembered(findShapes);

/**
 * Returns a schema with its references followed. Its own label and help win over theirs.
 * @param {Draft} draft
 * @param {Schema} schema
 * @returns {Schema}
 */
function withReferencesFollowed(draft, { $ref, allOf, ...own }) {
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
  if (Array.isArray(items))
    return items.every((each) => each.type === "number" || each.type === "integer") ? "numbers" : "tuple";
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
function findShapes(draft, schema) {
  const { anyOf, ...own } = resolved(draft, schema);
  if (!anyOf || own.type) return [own];
  const all = anyOf.flatMap((each) => shapesOf(draft, each));
  const choices = all.filter((each) => sortOf(each) === "choice");
  const listed = all.flatMap((each) => (sortOf(each) === "list" ? shapesOf(draft, itemOf(each)) : []));
  const isAnItem = (/** @type {Schema} */ shape) =>
    sortOf(shape) === "choice"
      ? listed.some((each) => same([each.enum, each["x-names"]], [shape.enum, shape["x-names"]]))
      : listed.some((each) => sortOf(each) === sortOf(shape));
  const [choice, ...more] = choices.filter((each) => !isAnItem(each));
  const words = [choice, ...more].flatMap((each) => each?.enum ?? []);
  const oneChoice = Object.assign({}, ...more, choice, words.length && { enum: words });
  const isLoneAsWell = all.length > 2 && all.some((each) => sortOf(each) === "number" && isAnItem(each));
  return all
    .filter((each) => !isAnItem(each) && !more.includes(each))
    .map((each) => ({ ...own, ...(each === choice ? oneChoice : each) }))
    .map((each) => (isLoneAsWell && sortOf(each) === "list" ? { ...each, isLoneAsWell } : each));
}

/** @param {Schema} schema Returns a text that fits its pattern, if it has one. */
export function exampleOf({ pattern }) {
  try {
    return pattern ? ["2+", "d6"].find((text) => new RegExp(pattern).test(text)) : undefined;
  } catch {
    return undefined; // a plugin's pattern may be one that only Python reads
  }
}

/**
 * Returns what a menu of forms calls one of them.
 * @param {Draft} draft
 * @param {Schema} shape
 * @returns {string}
 */
export function shapeName(draft, shape) {
  const [sort, [item]] = [sortOf(shape), shapesOf(draft, itemOf(shape))];
  const isNamed = Boolean(shape["x-names"] ?? item["x-names"]);
  return {
    choice: isNamed ? "by name" : "in a word",
    flag: "yes or no",
    number: "a number",
    text: { "2+": "a range", d6: "dice" }[exampleOf(shape) ?? ""] ?? "text",
    numbers: asList(shape.items).length === 2 ? "a point" : "numbers",
    tuple: "a row",
    list: isNamed ? "by name" : shape.isLoneAsWell ? "a number" : "a list",
    table: "in detail",
    anything: "anything",
  }[sort];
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
  if (Array.isArray(value)) {
    const fixed = value.every((each) => typeof each === "number") && find("numbers");
    const rows = [fixed, find("tuple")].filter((each) => each && asList(each.items).length === value.length);
    return rows[0] || find("list");
  }
  const lone = find("list");
  return (
    shapes.find((each) => each.enum?.includes(value)) ??
    sorts[typeof value]?.map(find)[0] ??
    (typeof value === "string" ? shapes.find((each) => each["x-names"]) : undefined) ??
    (lone && shapeOf(draft, shapesOf(draft, itemOf(lone)), value) ? lone : undefined) ??
    (typeof value === "string" ? find("choice") : undefined) ??
    find("anything")
  );
}

/**
 * Returns the schema of one key of a table, however the key is spelt, or nothing if the table has no such key.
 * @param {Schema} table
 * @param {string} key
 * @returns {Schema | undefined}
 */
export function schemaOfKey({ properties = {}, additionalProperties: others = true }, key) {
  const own = ownKey({ properties }, key);
  return own ? properties[own] : others === true ? {} : others || undefined;
}

/**
 * Returns a key as a table's schema spells it, if it is one of the table's own.
 * @param {Schema} table
 * @param {string} key
 */
export const ownKey = ({ properties = {} }, key) =>
  Object.hasOwn(properties, key)
    ? key
    : Object.keys(properties).find((each) => normalise(each) === normalise(key));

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
    const find = (/** @type {Sort} */ sort) => shapes.find((each) => sortOf(each) === sort);
    if (!isIndex) return resolved(draft, schemaOfKey(find("table") ?? {}, key) ?? {});
    const list = find("list");
    return resolved(
      draft,
      (list ? itemOf(list) : asList((find("tuple") ?? find("numbers"))?.items)[key]) ?? {},
    );
  }, draft.schema);
