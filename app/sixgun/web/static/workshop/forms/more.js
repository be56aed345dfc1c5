// The menu beneath a form, which adds the keys that it does not show.
import { typedIn } from "../parts.js";
import { isTable } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled } from "../words.js";
import { menu } from "./controls.js";
import { idOf, memoryOf, putter } from "./editing.js";
import { bringIntoPlay, offersFor } from "./names.js";
import { resolved, schemaOfKey } from "./schema.js";
import { firstValue, isBlank } from "./values.js";

/** @typedef {import("./names.js").Offer} Offer */

/**
 * Returns some of a table's own keys as a menu offers them.
 * @param {Draft} draft
 * @param {Schema} schema
 * @param {string[]} keys
 * @returns {Offer[]}
 */
export const keyOffers = (draft, schema, keys) =>
  keys.map((name) => {
    const about = resolved(draft, schema.properties?.[name] ?? {});
    return { name, title: about.title ?? titled(name), help: about.description, plugin: about["x-plugin"] };
  });

/**
 * A key that has no first value worth writing is only revealed, so that it makes no mistake until it is filled in.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Schema} schema
 * @param {string[]} offered The schema's own keys that may be added.
 * @param {string[]} shown
 */
export function keyAdder(draft, path, schema, offered, shown) {
  const free = schema["x-keys"] ? offersFor(draft, { "x-names": schema["x-keys"] }) : null;
  const isNew = (/** @type {Value} */ name) => !shown.map(normalise).includes(normalise(name));
  const offers = [...keyOffers(draft, schema, offered), ...(free?.offers ?? [])].filter(({ name }) =>
    isNew(name),
  );
  const add = (/** @type {{ name: string | number, plugin?: string } | undefined} */ offer) => {
    if (!offer?.name || !isNew(offer.name)) return draft.redraw();
    const key = String(offer.name);
    const [at, value] = [[...path, key], firstValue(draft, schemaOfKey(schema, key) ?? {})];
    memoryOf(draft).explained.add(idOf(at));
    if (isBlank(value) && offered.includes(key)) {
      memoryOf(draft).revealed.add(idOf(at));
      draft.change((data) => bringIntoPlay(draft, data, offer.plugin));
    } else putter(draft, at)(value, offer.plugin);
    requestAnimationFrame(() => document.getElementById(idOf(at))?.focus());
  };
  const { additionalProperties: others = !schema.properties } = schema;
  const takesAnyKey = (others === true || isTable(others)) && (free?.isOpen ?? true);
  const onchange = (/** @type {Event} */ event) => {
    add({ name: typedIn(event).trim() });
    /** @type {HTMLInputElement} */ (event.target).value = "";
  };
  return h(
    "div",
    { class: "more" },
    offers.length > 0 && menu(draft, offers, add, { none: "More…", "aria-label": "More" }),
    takesAnyKey && h("input", { "aria-label": "Another name", placeholder: "Another name…", onchange }),
  );
}
