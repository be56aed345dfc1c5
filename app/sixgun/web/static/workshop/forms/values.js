// The value that a key starts with, and a value in words.
import { asList, copyOf, isTable } from "../paths.js";
import { titled } from "../words.js";
import { offersFor } from "./names.js";
import { exampleOf, itemOf, shapesOf, sortOf } from "./schema.js";

/**
 * Returns a first value for a key that is added.
 * @param {Draft} draft
 * @param {Schema} schema
 * @returns {Value}
 */
export function firstValue(draft, schema) {
  const [shape] = shapesOf(draft, schema);
  const sort = sortOf(shape);
  if (sort === "flag") return !shape.default;
  if (shape.default !== undefined) return copyOf(shape.default);
  if (sort === "number") return Math.min(Math.max(1, shape.minimum ?? 1), shape.maximum ?? Infinity);
  if (sort === "numbers" || sort === "tuple")
    return asList(shape.items).map((each) => firstValue(draft, each));
  if (sort === "choice") {
    const { offers, isOpen } = offersFor(draft, shape);
    return isOpen ? "" : (offers[0]?.name ?? "");
  }
  if (sort === "list") {
    if (sortOf(shapesOf(draft, itemOf(shape))[0]) === "choice") return [];
    const item = firstValue(draft, itemOf(shape));
    return shape.isLoneAsWell ? item : [item];
  }
  if (sort !== "table") return exampleOf(shape) ?? "";
  return Object.fromEntries(
    (shape.required ?? []).map((key) => [key, firstValue(draft, shape.properties?.[key] ?? {})]),
  );
}

/** @param {Value} value Whether it is a text, a list or a table with nothing in it. */
export const isBlank = (value) => value === "" || (value instanceof Object && !Object.keys(value).length);

/**
 * Returns any value in a few words, such as `side Law, at least 2`.
 * @param {Value} value
 * @returns {string}
 */
export function inWords(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isTable(value)) return Array.isArray(value) ? value.map(inWords).join(", ") : String(value ?? "");
  return Object.entries(value)
    .map(([key, each]) => titled(key).toLowerCase() + (each === true ? "" : ` ${inWords(each)}`))
    .join(", ");
}
