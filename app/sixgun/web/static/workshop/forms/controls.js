// The controls for single values. They know nothing of where a value stands in the draft.
import { removeButton, typedIn } from "../parts.js";
import { asList, same } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled } from "../words.js";
import { commandHandlers } from "./command-menu.js";
import { isInPlay, offersFor } from "./names.js";
import { exampleOf, sortOf } from "./schema.js";

/**
 * @typedef {object} Slot
 * @property {Draft} draft
 * @property {Schema} schema The resolved schema of one shape.
 * @property {Value} value
 * @property {Value} [usual] What holds if the value is left out.
 * @property {(value: Value, plugin?: string) => void} put `plugin` is an add-on that the value needs.
 * @property {string} label
 * @property {string} id
 */

/** @type {Record<number, string[]>} */
const MEASURES = { 2: ["x", "y"], 3: ["x", "y", "radius"], 4: ["x", "y", "width", "depth"] };
const LONG_TEXTS = /(briefing|description)"\]$/;

/**
 * @param {Slot} slot
 * @param {(text: string) => Value} read
 */
const typing = ({ id, label, put }, read) => ({
  id,
  "aria-label": label,
  autocomplete: "off",
  onchange: (/** @type {Event} */ event) =>
    put(typedIn(event).trim() ? read(typedIn(event).trim()) : undefined),
});

/** @param {string} text What is no number stays text, so that the mistake is shown and nothing is lost. */
const numberIn = (text) => (Number.isFinite(Number(text)) ? Number(text) : text);

/** @param {Slot} slot */
export function textBox(slot) {
  const attributes = {
    ...typing(slot, String),
    value: slot.value,
    placeholder: slot.usual ?? exampleOf(slot.schema),
  };
  return LONG_TEXTS.test(slot.id) ? h("textarea", { ...attributes, rows: 3 }) : h("input", attributes);
}

/** @param {Slot} slot */
export function numberBox(slot) {
  const { type, minimum: min, maximum: max } = slot.schema;
  const { onchange, ...attributes } = typing(slot, numberIn);
  return h("input", {
    type: "number",
    step: type === "integer" ? 1 : "any",
    min,
    max,
    ...attributes,
    value: slot.value ?? slot.usual,
    class: slot.value === undefined && "usual",
    onchange: (/** @type {Event} */ event) =>
      typedIn(event) && Number(typedIn(event)) === slot.usual ? slot.put(undefined) : onchange(event),
  });
}

/** @param {Slot} slot A list of numbers, typed with commas between them. */
export const numbersBox = (slot) =>
  h("input", {
    ...typing(slot, (text) => {
      const items = text
        .replace(/(\d)\s+(?=-?\d)/g, "$1,")
        .split(/\s*[,;]\s*/)
        .filter(Boolean)
        .map(numberIn);
      return slot.schema.isLoneAsWell && items.length === 1 ? items[0] : items;
    }),
    value: asList(slot.value ?? slot.usual).join(", "),
    class: slot.value === undefined && "usual",
    placeholder: "2, 6, 12",
  });

/** @param {Slot} slot A point, a circle, a rectangle or any other fixed count of numbers. */
export function measures(slot) {
  const count = asList(slot.schema.items).length;
  const names = (slot.schema["x-unit"] === "inches" || count === 2) && MEASURES[count];
  const values = Array.from({ length: count }, (_, index) => asList(slot.value ?? slot.usual)[index]);
  const box = (/** @type {Value} */ value, /** @type {number} */ index) => {
    const name = names ? names[index] : String(index + 1);
    const put = (/** @type {Value} */ typed) =>
      slot.put(values.map((old, at) => (at === index ? typed : old) ?? 0));
    const [id, label] = [index ? `${slot.id}${index}` : slot.id, `${slot.label}: ${name}`];
    return h(
      "span",
      null,
      h("small", null, name),
      numberBox({ ...slot, schema: {}, usual: undefined, id, label, value, put }),
    );
  };
  return h("span", { class: "measures" }, values.map(box));
}

/** @param {Slot} slot */
export function tickBox({ id, label, value, usual, put }) {
  const onchange = (/** @type {Event} */ event) => {
    const { checked } = /** @type {HTMLInputElement} */ (event.target);
    put(checked === usual ? undefined : checked);
  };
  return h("input", { type: "checkbox", id, "aria-label": label, checked: value ?? usual, onchange });
}

/** @param {Slot} slot A value that the schema does not describe, or that does not fit it. */
export function anythingBox(slot) {
  const read = (/** @type {string} */ text) => {
    try {
      return JSON.parse(text, (_, value) => value ?? undefined) ?? text;
    } catch {
      return text;
    }
  };
  const value = typeof slot.value === "string" ? slot.value : JSON.stringify(slot.value);
  return h("input", { ...typing(slot, read), value });
}

/**
 * A menu that gives the chosen offer to `choose`. Offers that would put an add-on in play are grouped last.
 * One with no `value` is a menu of commands.
 * @param {Draft} draft
 * @param {import("./names.js").Offer[]} offers
 * @param {(offer: import("./names.js").Offer | undefined) => void} choose
 * @param {Table & { none?: string | false }} attributes `none` is the words for choosing nothing.
 */
export function menu(draft, offers, choose, { none, ...attributes }) {
  const option = (/** @type {import("./names.js").Offer} */ { name, title, help }) =>
    h("option", { key: name, value: name, title: help }, title);
  const later = offers.filter(({ plugin }) => !isInPlay(draft, plugin));
  const onchange = (/** @type {Event} */ event) =>
    choose(offers.find(({ name }) => String(name) === typedIn(event)));
  return h(
    "select",
    { ...attributes, ...("value" in attributes ? { onchange } : commandHandlers(onchange)) },
    typeof none === "string" && h("option", { value: "" }, none),
    offers.filter((offer) => !later.includes(offer)).map(option),
    [...new Set(later.map(({ plugin }) => plugin))].map((plugin) =>
      h(
        "optgroup",
        { key: plugin, label: `With the add-on ${titled(plugin ?? "")}` },
        later.filter((offer) => offer.plugin === plugin).map(option),
      ),
    ),
  );
}

/**
 * One name or word from a list.
 * @param {Slot} slot
 * @param {string} [none] The words for choosing nothing, where nothing is usual.
 */
export function choiceBox(slot, none = "Choose…") {
  const { draft, schema, value, usual, put, id, label } = slot;
  const { offers, isOpen } = offersFor(draft, schema);
  if (isOpen) {
    const pluginOf = (/** @type {Value} */ typed) =>
      offers.find(({ name }) => normalise(name) === normalise(typed))?.plugin;
    const box = h("input", {
      ...typing({ ...slot, put: (typed) => put(typed, pluginOf(typed)) }, String),
      value,
      placeholder: usual ?? none,
      list: `${id}-list`,
    });
    return [
      box,
      h(
        "datalist",
        { id: `${id}-list` },
        offers.map(({ name }) => h("option", { value: name })),
      ),
    ];
  }
  const shown = value ?? usual;
  const held =
    shown === undefined ? undefined : offers.find(({ name }) => normalise(name) === normalise(shown));
  if (shown !== undefined && !held)
    offers.unshift({ name: shown, title: shown === "" ? none : String(shown) });
  return menu(draft, offers, (offer) => put(offer?.name === usual ? undefined : offer?.name, offer?.plugin), {
    id,
    "aria-label": label,
    title: held?.help,
    value: held?.name ?? shown ?? "",
    none: usual === undefined && shown !== "" && none,
  });
}

/**
 * A fixed count of words, such as one for each face of a die.
 * @param {Slot} slot Its schema is that of one word.
 * @param {number} count
 */
export function numberedWords(slot, count) {
  const words = Array.from({ length: count }, (_, index) => asList(slot.value ?? slot.usual)[index] ?? "");
  const box = (/** @type {Value} */ value, /** @type {number} */ index) => {
    /** @type {Slot["put"]} */
    const put = (word, plugin) => {
      const changed = words.map((old, at) => (at === index ? (word ?? old) : old));
      slot.put(same(changed, slot.usual) ? undefined : changed, plugin);
    };
    const [id, label] = [index ? `${slot.id}${index}` : slot.id, `${slot.label}: ${index + 1}`];
    const one = { ...slot, usual: undefined, id, label, value, put };
    return h(
      "span",
      null,
      h("small", null, index + 1),
      sortOf(slot.schema) === "text" ? textBox(one) : choiceBox(one),
    );
  };
  return h("span", { class: "numbered" }, words.map(box));
}

/**
 * Several names or words from a list.
 * @param {Slot} slot Its schema is that of one item.
 * @param {number} [most]
 */
export function chips(slot, most = Infinity) {
  const values = asList(slot.value ?? slot.usual);
  const { offers, isOpen } = offersFor(slot.draft, slot.schema);
  /** @type {Slot["put"]} */
  const add = (typed, plugin) => {
    const names = isOpen && typed ? typed.split(/\s*[,;]\s*/).filter(Boolean) : asList(typed);
    if (names.length) slot.put([...values, ...names], plugin);
  };
  const clear = (/** @type {Event} */ event) => {
    /** @type {HTMLInputElement} */ (event.target).value = "";
  };
  const chip = (/** @type {Value} */ name, /** @type {number} */ index) => {
    const { title = String(name), help } =
      offers.find((offer) => normalise(offer.name) === normalise(name)) ?? {};
    const rest = values.filter((_, at) => at !== index);
    const remove = () => slot.put(rest.length || asList(slot.usual).length ? rest : undefined);
    return h("span", { class: "token", title: help }, title, removeButton(title, remove));
  };
  const { draft, id, label } = slot;
  const another = isOpen
    ? h(
        "span",
        { onchange: clear },
        choiceBox({ ...slot, value: undefined, usual: undefined, put: add }, "Add…"),
      )
    : menu(draft, offers, (offer) => add(offer?.name, offer?.plugin), {
        id,
        "aria-label": label,
        none: "Add…",
      });
  return h(
    "span",
    { class: "tokens" },
    values.map(chip),
    values.length < most && h("span", { key: "another" }, another),
  );
}
