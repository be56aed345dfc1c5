// Menus that stand in a sentence.
import { choiceBox, menu } from "../forms/controls.js";
import { putter } from "../forms/editing.js";
import { firstValue, idOf } from "../forms/form.js";
import { namesOf, offersFor } from "../forms/names.js";
import { itemOf, shapesOf, sortOf } from "../forms/schema.js";
import { removeButton } from "../parts.js";
import { asList } from "../paths.js";
import { h } from "../view.js";
import { normalise } from "../words.js";

/**
 * Returns the schema of one name, if a value may be a list of names.
 * @param {Draft} draft
 * @param {Schema} schema
 */
export const listedName = (draft, schema) =>
  shapesOf(draft, schema)
    .filter((shape) => sortOf(shape) === "list")
    .flatMap((shape) => shapesOf(draft, itemOf(shape)))
    .find((item) => sortOf(item) === "choice");

/** @param {Value} value */
export const isNames = (value) => asList(value).every((each) => typeof each === "string");

/**
 * @typedef {object} Names
 * @property {string} label
 * @property {Schema} [schema] That of one name.
 * @property {Offer[]} [offers] In place of the schema's.
 * @property {Offer[]} [alone] Further `offers`, which cannot be one of several.
 * @property {string[]} [shown] In place of what the draft has.
 * @property {string} [joiner] The word between names. Without it, there is only one.
 * @property {import("./values.js").Slot["put"]} [put] Is given a list.
 */

/**
 * A menu for each of the names at a path, and one more to add another.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Names} how
 */
export function nameMenus(draft, path, how) {
  const { label, schema = {}, alone = [], joiner, put = putter(draft, path) } = how;
  const names = how.shown ?? asList(draft.get(path));

  /** @type {(index: number, name: string, none: string) => View} */
  function box(index, name, none) {
    const value = names[index];
    /** @type {import("./values.js").Slot["put"]} */
    const putOne = (chosen, plugin) => {
      const list = [...names.slice(0, index), ...asList(chosen), ...names.slice(index + 1)];
      put(list.length ? list : names, plugin);
    };
    const id = idOf([...path, index]);
    if (!how.offers) return choiceBox({ draft, schema, value, label: name, id, put: putOne }, none);
    const offers = [...(index || names.length > 1 ? [] : alone), ...how.offers];
    const held = offers.find((offer) => normalise(offer.name) === normalise(value));
    const all = held || value === undefined ? offers : [{ name: value, title: value }, ...offers];
    return menu(draft, all, (offer) => putOne(offer?.name, offer?.plugin), {
      id,
      "aria-label": name,
      title: held?.help,
      value: held?.name ?? value ?? "",
      none: value === undefined && none,
    });
  }

  const one = (/** @type {Value} */ name, /** @type {number} */ index) => [
    index > 0 && h("span", null, joiner),
    box(index, index ? `${label} ${index + 1}` : label, "Choose…"),
    names.length > 1 && removeButton(String(name), () => put(names.filter((_, at) => at !== index))),
  ];
  return [
    (names.length ? names : [undefined]).map(one),
    Boolean(joiner) &&
      names.length > 0 &&
      h(
        "span",
        { key: `another ${names.length}`, class: "rules-another" },
        box(names.length, `${label}: ${joiner}`, `${joiner}…`),
      ),
  ];
}

/**
 * Whether there is anything to name, for a fact or an effect that needs a name.
 * @param {Draft} draft
 * @param {Schema} schema
 */
export const hasNamesToOffer = (draft, schema) =>
  shapesOf(draft, schema).some((shape) => {
    const [keys, item] = [shape["x-keys"], sortOf(shape) === "choice" ? shape : listedName(draft, shape)];
    if (keys) return namesOf(draft, keys)?.length !== 0;
    const { offers, isOpen } = item ? offersFor(draft, item) : { offers: [], isOpen: true };
    return isOpen || offers.length > 0;
  });

/**
 * Returns a first value in which the first name on offer is already chosen.
 * @param {Draft} draft
 * @param {Schema} schema
 * @param {Value} [forAKey] The value of that name, where the names are a table's keys.
 */
export function firstChoice(draft, schema, forAKey = 1) {
  const [[shape], item] = [shapesOf(draft, schema), listedName(draft, schema)];
  const first = (/** @type {Schema} */ names) => asList(offersFor(draft, names).offers[0]?.name);
  if (shape["x-keys"])
    return Object.fromEntries(first({ "x-names": shape["x-keys"] }).map((key) => [key, forAKey]));
  if (item) return first(item);
  return (shape["x-names"] && first({ "x-names": shape["x-names"] })[0]) || firstValue(draft, schema);
}
