// Small pieces that the Rules tab's pages share.
import { numbersBox } from "../forms/controls.js";
import { putter } from "../forms/editing.js";
import { control, field, idOf, putBackButton } from "../forms/form.js";
import { complaint } from "../parts.js";
import { isTable } from "../paths.js";
import { h } from "../view.js";
import { capital, titled } from "../words.js";

/** @typedef {import("../forms/controls.js").Slot} Slot */

/**
 * Returns the slot of a control that stands in a sentence.
 * @param {Draft} draft
 * @param {Path} path
 * @param {FormOptions & { label: string }} options
 * @returns {Slot}
 */
export function slotAt(draft, path, options) {
  const { schema = {}, label, blank } = options;
  /** @type {Slot["put"]} */
  const put = (value, plugin) => putter(draft, path, options)(value ?? blank, plugin);
  return { draft, schema, label, value: draft.get(path), id: idOf(path), put };
}

/** @param {Slot} slot Numbers, or bands such as `4-6`. A lone one is not made a list. */
export const bandsBox = (slot) => numbersBox({ ...slot, schema: { isLoneAsWell: true } });

/**
 * Returns a schema as a form is to show it. The parents' value takes the place of its default, even if they have none.
 * @param {Schema} schema
 * @returns {Schema}
 */
export const forInherited = (schema) => ({
  ...schema,
  default: undefined,
  description: plainly(schema.description),
});

/**
 * A button that takes out what the draft says, if it says anything.
 * @param {Draft} draft
 * @param {Path} path
 * @param {FormOptions} options
 */
export const putBack = (draft, path, { label = "", inherited }) =>
  draft.get(path) !== undefined && putBackButton(label, inherited, () => draft.set(path, undefined));

/**
 * One cell of a grid, marked if the draft changes it.
 * @param {Draft} draft
 * @param {Path} path
 * @param {FormOptions & { schema: Schema }} options
 */
export function cell(draft, path, options) {
  const box = control(draft, path, { ...options, schema: forInherited(options.schema) });
  const state = draft.mistakesIn(path).length ? "wrong" : draft.get(path) !== undefined && "changed";
  return h(
    "td",
    { key: idOf(path), class: state, "data-place": idOf(path) },
    h("span", null, box, !options.needed && putBack(draft, path, options)),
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
