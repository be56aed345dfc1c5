// Forms made from the schema, which edit a place in the draft and show its mistakes.
import { action, removeButton } from "../parts.js";
import { asList, copyOf, isTable, same, valueAt } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled } from "../words.js";
import * as controls from "./controls.js";
import { idOf, memoryOf, putter } from "./editing.js";
import { mistakeView } from "./mending.js";
import { keyAdder } from "./more.js";
import { isOnOffer } from "./names.js";
import { itemOf, resolved, schemaAt, schemaOfKey, shapeName, shapeOf, shapesOf, sortOf } from "./schema.js";
import { firstValue, inWords } from "./values.js";

export { firstValue, idOf };

/** @typedef {FormOptions} Options */
/** @typedef {import("./controls.js").Slot} Slot */

const SINGLE_CONTROLS = {
  flag: controls.tickBox,
  number: controls.numberBox,
  text: controls.textBox,
  numbers: controls.measures,
  anything: controls.anythingBox,
};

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
  /** @type {Slot["put"]} */
  const put = (given, plugin) => putter(draft, path, { ...options, label })(given ?? options.blank, plugin);
  const offers = shapes.map((each, name) => ({ name, title: shapeName(draft, each) }));
  const reshape = (/** @type {{ name: Value } | undefined} */ offer) =>
    put(firstValue(draft, { ...shapes[offer?.name], default: undefined }));
  const attributes = {
    class: "shape",
    "aria-label": `${label}: given as`,
    value: shape && shapes.indexOf(shape),
  };
  return [
    shapes.length > 1 && controls.menu(draft, offers, reshape, attributes),
    controlOfShape({ draft, schema: shape ?? {}, value, usual, label, id: idOf(path), put }, path, options),
  ];
}

/**
 * @param {Slot} given
 * @param {Path} path
 * @param {Options} options
 */
function controlOfShape(given, path, { inherited, always, needed }) {
  /** @type {Slot} What is inherited anyway is not written. */
  const slot = {
    ...given,
    put: (value, plugin) => given.put(same(value, inherited) ? undefined : value, plugin),
  };
  const { draft, schema } = slot;
  const sort = sortOf(schema);
  if (sort === "table") return form(draft, path, { schema, inherited, always, needed });
  if (sort === "tuple") return rowOfControls(given, path);
  if (sort === "choice") return controls.choiceBox(slot, same(needed, path) ? "Choose…" : "Not given");
  if (sort !== "list") return SINGLE_CONTROLS[sort](slot);
  const [item, ...others] = shapesOf(draft, itemOf(schema));
  const { minItems: count = 0, maxItems } = schema;
  const isWords = !others.length && ["choice", "text"].includes(sortOf(item));
  if (isWords && count > 1 && count === maxItems && asList(slot.value).length <= count)
    return controls.numberedWords({ ...slot, schema: item }, count);
  if (sortOf(item) === "choice" && !others.length) return controls.chips({ ...slot, schema: item }, maxItems);
  if (sortOf(item) === "number" && others.every((each) => sortOf(each) === "text"))
    return controls.numbersBox({ ...slot, put: (numbers) => slot.put(numbers ?? (inherited && [])) });
  return listOfControls(given, path);
}

/**
 * A fixed count of values that are not all numbers.
 * @param {Slot} slot
 * @param {Path} path
 */
function rowOfControls({ draft, schema, value, usual, label, id, put }, path) {
  const begin = () => put(copyOf(usual) ?? firstValue(draft, schema));
  if (value === undefined) return action("Change…", begin, { id, "aria-label": `Change ${label}` });
  return asList(schema.items).map((item, index) =>
    control(draft, [...path, index], {
      schema: item,
      label: `${label} ${index + 1}`,
      needed: [...path, index],
    }),
  );
}

/**
 * @param {Slot} slot
 * @param {Path} path
 */
function listOfControls({ draft, schema, value, usual, label, id, put }, path) {
  const [item, items] = [itemOf(schema), asList(value)];
  if (value === undefined && usual !== undefined) {
    const change = action("Change…", () => put(copyOf(usual)), { id, "aria-label": `Change ${label}` });
    return [h("span", { class: "usual" }, inWords(usual)), change];
  }
  const row = (/** @type {Value} */ _, /** @type {number} */ index) => {
    const [at, name] = [Array.isArray(value) ? [...path, index] : path, `${label} ${index + 1}`];
    const rest = items.filter((_, other) => other !== index);
    return h(
      "li",
      null,
      h("div", { class: "control" }, control(draft, at, { schema: item, label: name, needed: at })),
      removeButton(name, () => put(rest.length || usual !== undefined ? rest : undefined)),
    );
  };
  const add = () => put([...items, firstValue(draft, item)]);
  return h(
    "div",
    { class: "items" },
    h("ol", null, items.map(row)),
    action("Add", add, {
      "aria-label": `Add to ${label}`,
      disabled: items.length >= (schema.maxItems ?? Infinity),
    }),
  );
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Options} options
 */
const labelOf = (draft, path, { label, schema = schemaAt(draft, path) }) =>
  label ?? resolved(draft, schema).title ?? titled(path[path.length - 1]);

/** @type {(label: string, inherited: Value, putBack: () => void) => View} */
export const putBackButton = (label, inherited, putBack) =>
  action("↺", putBack, {
    class: "remove",
    "aria-label": `Put back ${label}`,
    title: `Put back ${inWords(inherited) || "nothing"}`,
  });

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
  const isForm = sortOf(shape) === "table";
  const holdsForms = isForm || shapesOf(draft, itemOf(shape)).some((each) => sortOf(each) === "table");
  const isInAForm = (/** @type {Mistake} */ { path: at }) =>
    isForm || (holdsForms && !same(at, path) && isTable(draft.get(at?.slice(0, path.length + 1) ?? [])));
  const mistakes = draft.mistakesIn(path).filter((each) => !isInAForm(each));
  const isChanged = value !== undefined && options.inherited !== undefined && !holdsForms;
  const { revealed, explained } = memoryOf(draft);
  const classes = {
    field: true,
    nested: holdsForms,
    changed: isChanged,
    wrong: mistakes.length,
    explained: explained.has(id),
  };
  const remove = () => {
    revealed.delete(id);
    putter(draft, path, { needed: options.needed, label })(undefined);
  };
  const explain = () => {
    if (!explained.delete(id)) explained.add(id);
    draft.redraw();
  };
  return h(
    "div",
    {
      key: id,
      class: Object.entries(classes)
        .flatMap(([name, is]) => (is ? [name] : []))
        .join(" "),
      "data-place": id,
    },
    h(
      "div",
      { class: "caption" },
      h("label", { for: id, title: schema.description }, label),
      schema.description &&
        action("?", explain, {
          class: "explain",
          "aria-label": "Help",
          "aria-expanded": String(explained.has(id)),
          title: schema.description,
        }),
    ),
    h(
      "div",
      { class: "control" },
      control(draft, path, { ...options, schema, label }),
      schema["x-unit"] && !holdsForms && sortOf(shape) !== "choice" && h("small", null, schema["x-unit"]),
    ),
    isChanged
      ? putBackButton(label, options.inherited, remove)
      : options.removable &&
          (value !== undefined || options.inherited === undefined) &&
          removeButton(label, remove),
    schema.description && h("small", { class: "help" }, schema.description),
    mistakes.map((each) => mistakeView(draft, each)),
  );
}

/**
 * A table's fields: those that it must have or has, and a menu of the others.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Options} [options]
 * @returns {View}
 */
export function form(draft, path, options = {}) {
  const { inherited, always = [], omit = [] } = options;
  const [schema, value] = [resolved(draft, options.schema ?? schemaAt(draft, path)), draft.get(path)];
  if (value !== undefined && !isTable(value))
    return field(draft, path, { schema: {}, label: "As written", needed: path });
  const { properties = {}, required = [] } = schema;
  const written = Object.keys(value ?? {});
  const standIns = written.map((key) => properties[key]?.["x-same-as"]);
  const offered = Object.keys(properties).filter((key) => {
    const { "x-plugin": plugin, "x-same-as": other } = resolved(draft, properties[key]);
    return !other && !standIns.includes(key) && !omit.includes(key) && isOnOffer(draft, plugin);
  });
  const asWritten = (/** @type {string} */ key) => written[standIns.indexOf(key)] ?? key;
  const fixed = [...(always === "all" ? Object.keys(properties) : always), ...required]
    .filter((key) => offered.includes(key) || standIns.includes(key))
    .map(asWritten);
  const revealed = offered.filter((key) => memoryOf(draft).revealed.has(idOf([...path, key])));
  const named = [...fixed, ...written, ...(isTable(inherited) ? Object.keys(inherited) : []), ...revealed];
  const spelling = (/** @type {string} */ key) =>
    written.find((each) => normalise(each) === normalise(key)) ?? key;
  const shown = [...new Set(named.map(spelling))].filter((key) => !omit.includes(key));
  const isElsewhere = (/** @type {Value} */ key) =>
    options.fieldsOnly || shown.includes(key) || (omit.includes(key) && written.includes(key));
  const isNeeded = (/** @type {string} */ key) =>
    valueAt(inherited, [key]) === undefined && required.includes(key);
  return h(
    "div",
    { class: "form", "data-place": idOf(path) },
    draft.mistakesIn(path).map((each) => !isElsewhere(each.path?.[path.length]) && mistakeView(draft, each)),
    shown.map((key) =>
      field(draft, [...path, key], {
        schema: schemaOfKey(schema, key) ?? {},
        inherited: valueAt(inherited, [key]),
        removable: !fixed.includes(key),
        always: always === "all" ? always : [],
        needed: isNeeded(key) ? [...path, key] : options.needed,
        also: options.also,
      }),
    ),
    keyAdder(draft, path, schema, offered, shown),
  );
}
