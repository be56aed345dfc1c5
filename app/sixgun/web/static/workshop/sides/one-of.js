// A choice among keys of which an entry may have only one, such as a zone's rectangle or circle.
import { menu } from "../forms/controls.js";
import { changeKeys } from "../forms/editing.js";
import { field, firstValue, idOf } from "../forms/form.js";
import { keyOffers } from "../forms/more.js";
import { schemaAt } from "../forms/schema.js";
import { fieldLine } from "../parts.js";
import { setAt } from "../paths.js";

/**
 * @typedef {object} Choosing
 * @property {string} label
 * @property {Record<string, string>} keys What the menu calls each key.
 * @property {string} none The words for having none of them.
 * @property {(key: string, data: Table) => Value} [first] A key's first value, if it is not the schema's.
 */

/**
 * A menu of the keys, and the field of the one that the entry has.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Choosing} choosing
 */
export function oneOf(draft, path, { label, keys, none, first }) {
  const schema = schemaAt(draft, path);
  const known = Object.keys(keys).filter((key) => schema.properties?.[key]);
  const held = known.filter((key) => (draft.get([...path, key]) ?? false) !== false);
  const offers = keyOffers(draft, schema, known).map((offer) => ({ ...offer, title: keys[offer.name] }));
  const choose = (/** @type {{ name: Value } | undefined} */ offer) =>
    changeKeys(draft, (data) => {
      const at = offer && [...path, offer.name];
      const value = at && (first?.(offer.name, data) ?? firstValue(draft, schemaAt(draft, at)));
      for (const key of known) setAt(data, [...path, key], undefined);
      if (at) setAt(data, at, value);
    });
  const id = idOf([...path, label]);
  const saysMore = (/** @type {string} */ key) => {
    const { type, enum: words } = schemaAt(draft, [...path, key]);
    return (
      held.length > 1 ||
      draft.mistakesIn([...path, key]).length ||
      !(type === "boolean" || words?.length === 1)
    );
  };
  const keyField = (/** @type {string} */ key) =>
    field(draft, [...path, key], held.length > 1 ? { removable: true } : { needed: [...path, key] });
  return [
    fieldLine(label, id, menu(draft, offers, choose, { id, none, value: held[0] })),
    held.filter(saysMore).map(keyField),
  ];
}
