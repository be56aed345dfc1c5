// Forms made from the schema, which edit a place in the draft and show its mistakes.
import { action, complaint, removeButton, typedIn } from "../parts.js";
import { asList, copyOf, isTable, same, setAt, valueAt } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled } from "../words.js";
import * as controls from "./controls.js";
import { bringIntoPlay, isOnOffer, kindAt, offersFor, renameEverywhere } from "./names.js";
import { itemOf, resolved, schemaAt, schemaOfKey, shapeOf, shapesOf, sortOf } from "./schema.js";

/**
 * @typedef {object} Options
 * @property {Schema} [schema] By default, the file's schema at the path.
 * @property {Value} [inherited] What holds where the draft is silent, in place of the schema's defaults.
 * @property {string} [label]
 * @property {boolean} [removable] Whether a field has a button that takes its key out.
 * @property {string[] | "all"} [always] The keys that a form shows first, even if the draft lacks them.
 * @property {string[]} [omit] The keys that a form leaves to something else.
 */

/** @type {Record<import("./schema.js").Sort, string>} */
const SORTS = {
  choice: "one of",
  flag: "yes or no",
  number: "a number",
  text: "text",
  numbers: "a point",
  list: "a list",
  table: "in detail",
  anything: "anything",
};

/** @param {Path} path The ID of the control that edits it. */
export const idOf = (path) => `at${JSON.stringify(path)}`.replace(/\s/g, "_");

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
  if (sort === "numbers") return asList(shape.items).map(() => 1);
  if (sort === "choice") return offersFor(draft, shape).offers[0]?.name ?? "";
  if (sort === "list")
    return sortOf(shapesOf(draft, itemOf(shape))[0]) === "choice" ? [] : [firstValue(draft, itemOf(shape))];
  if (sort !== "table") return "";
  return Object.fromEntries(
    (shape.required ?? []).map((key) => [key, firstValue(draft, shape.properties?.[key] ?? {})]),
  );
}

/**
 * The control for a value, with no label. If the value may take several forms, a menu of them comes first.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Options} [options]
 * @returns {View}
 */
export function control(draft, path, options = {}) {
  const { schema = schemaAt(draft, path), label = labelOf(draft, path, options) } = options;
  const shapes = shapesOf(draft, schema);
  const [value, usual] = [draft.get(path), options.inherited ?? shapes[0].default];
  const shape = shapeOf(draft, shapes, value ?? usual);
  /** @type {import("./controls.js").Slot} */
  const slot = { draft, schema: shape ?? {}, value, usual, label, id: idOf(path), put: putter(draft, path) };
  const offers = shapes.map((each, name) => ({ name, title: SORTS[sortOf(each)] }));
  const reshape = (/** @type {{ name: Value } | undefined} */ offer) =>
    draft.set(path, firstValue(draft, { ...shapes[offer?.name], default: undefined }));
  const attributes = {
    class: "shape",
    "aria-label": `${label}: given as`,
    value: shape && shapes.indexOf(shape),
  };
  return [
    shapes.length > 1 && controls.menu(draft, offers, reshape, attributes),
    controlOfShape(slot, path, options),
  ];
}

/**
 * @param {import("./controls.js").Slot} slot
 * @param {Path} path
 * @param {Options} options
 */
function controlOfShape(slot, path, { inherited, always }) {
  const sort = sortOf(slot.schema);
  if (sort === "table") return form(slot.draft, path, { schema: slot.schema, inherited, always });
  if (sort !== "list") {
    const { choiceBox, tickBox, numberBox, textBox, measures, anythingBox } = controls;
    return {
      choice: choiceBox,
      flag: tickBox,
      number: numberBox,
      text: textBox,
      numbers: measures,
      anything: anythingBox,
    }[sort](slot);
  }
  const [item, ...others] = shapesOf(slot.draft, itemOf(slot.schema));
  if (sortOf(item) === "choice" && !others.length) return controls.chips({ ...slot, schema: item });
  if (sortOf(item) === "number" && others.every((each) => sortOf(each) === "text"))
    return controls.numbersBox(slot);
  return listOfControls(slot, path);
}

/**
 * Returns a function that sets a value. A thing that is renamed is renamed wherever it is spoken of.
 * @param {Draft} draft
 * @param {Path} path
 * @returns {import("./controls.js").Slot["put"]}
 */
const putter = (draft, path) => (value, plugin) =>
  draft.change((data) => {
    const [from, thing] = [valueAt(data, path), path.slice(0, -1)];
    const isAName = path[thing.length] === "name" && typeof thing[thing.length - 1] === "number";
    if (isAName && typeof from === "string" && typeof value === "string") {
      renameEverywhere(draft, data, { kind: kindAt(thing), from, to: value });
    }
    setAt(data, path, value);
    bringIntoPlay(draft, data, plugin);
  });

/**
 * @param {import("./controls.js").Slot} slot
 * @param {Path} path
 */
function listOfControls({ draft, schema, value, usual, label, put }, path) {
  const item = itemOf(schema);
  if (value === undefined && usual !== undefined) {
    return action("Change…", () => put(copyOf(usual)), { "aria-label": `Change ${label}` });
  }
  const row = (/** @type {Value} */ _, /** @type {number} */ index) => {
    const [at, name] = [Array.isArray(value) ? [...path, index] : path, `${label} ${index + 1}`];
    return h(
      "li",
      null,
      h("div", null, control(draft, at, { schema: item, label: name })),
      removeButton(name, () => draft.set(at, undefined)),
    );
  };
  const add = () => put([...asList(value), firstValue(draft, item)]);
  return h(
    "div",
    { class: "items" },
    h("ol", null, asList(value).map(row)),
    action("Add", add, { "aria-label": `Add to ${label}` }),
  );
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Options} options
 */
const labelOf = (draft, path, { label, schema = schemaAt(draft, path) }) =>
  label ?? resolved(draft, schema).title ?? titled(path[path.length - 1]);

/**
 * A control with its label, unit, help and mistakes.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Options} [options]
 * @returns {View}
 */
export function field(draft, path, options = {}) {
  const schema = resolved(draft, options.schema ?? schemaAt(draft, path));
  const [label, id, value] = [labelOf(draft, path, { ...options, schema }), idOf(path), draft.get(path)];
  const shape = shapeOf(draft, shapesOf(draft, schema), value ?? options.inherited ?? schema.default) ?? {};
  const holdsForms = [shape, ...shapesOf(draft, itemOf(shape))].some((each) => sortOf(each) === "table");
  const isForm = sortOf(shape) === "table";
  const mistakes = draft.mistakesIn(path).filter((each) => !holdsForms || (!isForm && same(each.path, path)));
  const isChanged = value !== undefined && options.inherited !== undefined && !holdsForms;
  const classes = ["field", holdsForms && "nested", isChanged && "changed", mistakes.length && "wrong"];
  const remove = () => draft.set(path, undefined);
  return h(
    "div",
    { key: id, class: classes.filter(Boolean).join(" "), "data-place": id },
    h("label", { for: id, title: schema.description }, label),
    h(
      "div",
      { class: "control" },
      control(draft, path, { ...options, schema, label }),
      schema["x-unit"] && !holdsForms && sortOf(shape) !== "choice" && h("small", null, schema["x-unit"]),
    ),
    isChanged
      ? action("↺", remove, {
          class: "remove",
          "aria-label": `Put back ${label}`,
          title: `Put back ${wordsFor(options.inherited)}`,
        })
      : options.removable && value !== undefined && removeButton(label, remove),
    schema.description && h("small", { class: "help" }, schema.description),
    mistakes.map(({ words }) => complaint(words)),
  );
}

/** @param {Value} value */
const wordsFor = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : asList(value).join(", "));

/**
 * A table's fields: those that it must have or has, and a menu of the others.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Options} [options]
 * @returns {View}
 */
export function form(
  draft,
  path,
  { schema: given = schemaAt(draft, path), inherited, always = [], omit = [] } = {},
) {
  const schema = resolved(draft, given);
  const { properties = {}, required = [] } = schema;
  const written = isTable(draft.get(path)) ? Object.keys(draft.get(path)) : [];
  const standIns = written.map((key) => properties[key]?.["x-same-as"]);
  const offered = Object.keys(properties).filter((key) => {
    const { "x-plugin": plugin, "x-same-as": other } = resolved(draft, properties[key]);
    return !other && !standIns.includes(key) && !omit.includes(key) && isOnOffer(draft, plugin);
  });
  const fixed = [...(always === "all" ? offered : always), ...required].filter((key) =>
    offered.includes(key),
  );
  const named = [...fixed, ...written, ...(isTable(inherited) ? Object.keys(inherited) : [])];
  const spelling = (/** @type {string} */ key) =>
    written.find((each) => normalise(each) === normalise(key)) ?? key;
  const shown = [...new Set(named.map(spelling))].filter((key) => !omit.includes(key));
  const isElsewhere = (/** @type {Value} */ key) =>
    shown.includes(key) || (omit.includes(key) && written.includes(key));
  return h(
    "div",
    { class: "form", "data-place": idOf(path) },
    draft.mistakesIn(path).map((each) => !isElsewhere(each.path?.[path.length]) && complaint(each.words)),
    shown.map((key) =>
      field(draft, [...path, key], {
        schema: schemaOfKey(schema, key) ?? {},
        inherited: valueAt(inherited, [key]),
        removable: !fixed.includes(key),
        always: always === "all" ? always : [],
      }),
    ),
    keyAdder(draft, path, schema, offered, shown),
  );
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Schema} schema
 * @param {string[]} offered The schema's own keys that may be added.
 * @param {string[]} shown
 */
function keyAdder(draft, path, schema, offered, shown) {
  const free = schema["x-keys"] ? offersFor(draft, { "x-names": schema["x-keys"] }) : null;
  const offers = offered
    .map((name) => {
      const {
        title = titled(name),
        description,
        "x-plugin": plugin,
      } = resolved(draft, schema.properties?.[name] ?? {});
      return /** @type {import("./names.js").Offer} */ ({ name, title, help: description, plugin });
    })
    .concat(free?.offers ?? [])
    .filter(({ name }) => !shown.map(normalise).includes(normalise(name)));
  const add = (/** @type {{ name: string | number, plugin?: string } | undefined} */ offer) => {
    if (!offer?.name || shown.map(normalise).includes(normalise(offer.name))) return draft.redraw();
    const key = String(offer.name);
    putter(draft, [...path, key])(firstValue(draft, schemaOfKey(schema, key) ?? {}), offer.plugin);
  };
  const takesAnyKey = isTable(schema.additionalProperties) && (free?.isOpen ?? true);
  const onchange = (/** @type {Event} */ event) => add({ name: typedIn(event).trim() });
  return h(
    "div",
    { class: "more" },
    offers.length > 0 && controls.menu(draft, offers, add, { none: "More…", "aria-label": "More" }),
    takesAnyKey &&
      h("input", { key: shown.length, "aria-label": "Another name", placeholder: "Another name…", onchange }),
  );
}
