// Controls for numbers that are inherited, where only a difference is written.
import { anythingBox, chips, choiceBox, numberBox, textBox, tickBox } from "../forms/controls.js";
import { control, field, idOf } from "../forms/form.js";
import { bringIntoPlay } from "../forms/names.js";
import { itemOf, shapeOf, shapesOf, sortOf } from "../forms/schema.js";
import { action, complaint, typedIn } from "../parts.js";
import { asList, isTable, same, setAt } from "../paths.js";
import { h } from "../view.js";
import { capital, titled } from "../words.js";

/** @typedef {import("../forms/controls.js").Slot} Slot */
/**
 * @typedef {object} Inherited
 * @property {Schema} schema
 * @property {string} label
 * @property {Value} [usual] What holds if the draft is silent.
 * @property {boolean} [isNeeded] Whether the draft must say it.
 * @property {Slot["put"]} [put] By default, a value that is the usual one is left out of the draft.
 */

/**
 * Returns a function that sets a value, and puts in play any add-on that it needs.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Value} [usual]
 * @returns {Slot["put"]}
 */
export const setter = (draft, path, usual) => (value, plugin) =>
  draft.change((data) => {
    setAt(data, path, same(value, usual) ? undefined : value);
    bringIntoPlay(draft, data, plugin);
  });

/** @param {string} text */
export const numberOrText = (text) => (text && Number.isFinite(Number(text)) ? Number(text) : text);

/**
 * A box for numbers or words with commas between them.
 * @param {Pick<Slot, "id" | "label" | "value" | "usual" | "put">} slot
 * @param {(items: string[]) => Value} read
 */
export function listBox({ id, label, value, usual, put }, read) {
  const text = asList(value ?? usual)
    .map((each) => (typeof each === "object" ? JSON.stringify(each) : each))
    .join(", ");
  const onchange = (/** @type {Event} */ event) => {
    const items = typedIn(event)
      .split(/[,;]/)
      .map((each) => each.trim())
      .filter(Boolean);
    put(read(items));
  };
  const size = Math.min(Math.max(text.length, 4), 60);
  const attributes = { id, "aria-label": label, autocomplete: "off", class: value === undefined && "usual" };
  return h("input", { ...attributes, size, value: text, onchange });
}

/** @param {string[]} items Numbers, or bands such as `4-6`. A lone one is not made a list. */
export const oneOrSeveral = (items) => (items.length > 1 ? items.map(numberOrText) : numberOrText(items[0]));

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Inherited} inherited
 * @returns {View}
 */
export function valueBox(draft, path, { schema, label, usual, put = setter(draft, path, usual) }) {
  const value = draft.get(path);
  const shape = shapeOf(draft, shapesOf(draft, schema), value ?? usual) ?? {};
  const slot = { draft, schema: shape, value, usual, label, put, id: idOf(path) };
  const [sort, item] = [sortOf(shape), shapesOf(draft, itemOf(shape))[0]];
  const holdsPlainValues = asList(value).every((each) => typeof each !== "object");
  if (sort === "choice") return choiceBox(slot, "—");
  if (sort === "flag") return tickBox(slot);
  if (sort === "number") return numberBox(slot);
  if (sort === "text") return textBox(slot);
  if (sort === "anything" || (sort === "list" && !holdsPlainValues && sortOf(item) !== "table"))
    return anythingBox(slot);
  if (sort === "list" && sortOf(item) === "choice") return chips({ ...slot, schema: item });
  const orNothing = (/** @type {Value[]} */ items) => (items.length || usual ? items : undefined);
  if (sort === "list" && sortOf(item) === "text") return listBox(slot, orNothing);
  if (sort === "list" && sortOf(item) === "number")
    return listBox(slot, (items) => orNothing(items.flatMap((each) => each.split(/\s+/)).map(numberOrText)));
  return control(draft, path, { schema, label, inherited: usual });
}

/**
 * A button that takes out what the draft says, if it says anything.
 * @param {Draft} draft
 * @param {Path} path
 * @param {{ label: string, usual?: Value }} inherited
 */
export function putBack(draft, path, { label, usual }) {
  const was = typeof usual === "boolean" ? (usual ? "yes" : "no") : asList(usual).join(", ");
  const more = { class: "remove", "aria-label": `Put back ${label}`, title: `Put back ${was || "nothing"}` };
  return draft.get(path) !== undefined && action("↺", () => draft.set(path, undefined), more);
}

/**
 * One cell of a grid, marked if the draft changes it.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Inherited} inherited
 */
export function cell(draft, path, inherited) {
  const state = draft.mistakesIn(path).length ? "wrong" : draft.get(path) !== undefined && "changed";
  return h(
    "td",
    { key: idOf(path), class: state, "data-place": idOf(path) },
    h("span", null, valueBox(draft, path, inherited), !inherited.isNeeded && putBack(draft, path, inherited)),
  );
}

/**
 * A table that scrolls within the page.
 * @param {string} label
 * @param {View} headings
 * @param {View} rows
 */
export const grid = (label, headings, rows) =>
  h(
    "div",
    { class: "rules-grid" },
    h("table", { "aria-label": label }, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
  );

/**
 * @param {string} key
 * @param {Schema} schema
 */
export const heading = (key, { title = titled(key), description, "x-unit": unit }) =>
  h(
    "th",
    { key, scope: "col", title: description },
    title,
    unit && !title.endsWith(unit) && h("small", null, unit),
  );

/**
 * The mistakes within a path, each after the keys that lead to it from there.
 * @param {Draft} draft
 * @param {Path} path
 */
export const mistakesWithin = (draft, path) =>
  draft.mistakesIn(path).map((each) => {
    const keys = each.path?.slice(path.length).filter((key) => typeof key === "string") ?? [];
    return complaint([...keys.map(titled), capital(each.words)].join(": "));
  });

/**
 * A field for what stands where a table should, so that it can be mended or removed.
 * @param {Draft} draft
 * @param {Path} path
 */
export const unlessATable = (draft, path) =>
  draft.get(path) !== undefined && !isTable(draft.get(path)) && asWritten(draft, path);

/**
 * @param {Draft} draft
 * @param {Path} path
 */
export const asWritten = (draft, path) =>
  field(draft, path, { schema: {}, label: titled(path[path.length - 1]), removable: true });

/** @param {Value} value */
export const keysOf = (value) => (isTable(value) ? Object.keys(value) : []);

/**
 * @template Item
 * @param {Item[]} items
 */
export const distinct = (items) => [...new Set(items)];

/** @param {string} help Without its backticks, or any sentence about the terminal. */
export const plainly = (help = "") => help.replace(/ See `sixgun [^.]*\./, "").replaceAll("`", "");
