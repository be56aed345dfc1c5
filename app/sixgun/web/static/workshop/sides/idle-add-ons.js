// What figures have that is set aside, since its add-on is not in play.
import { bringIntoPlay, isInPlay, isOnOffer } from "../forms/names.js";
import { itemOf, resolved, schemaAt, shapesOf } from "../forms/schema.js";
import { action } from "../parts.js";
import { asList, isTable } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled } from "../words.js";

/**
 * A note that names those things, with a button that puts their add-ons in play.
 * @param {Draft} draft
 * @param {Value[]} holders Figures, or sides.
 */
export function idleAddOns(draft, holders) {
  const { properties = {} } = schemaAt(draft, ["sides", 0, "figures", 0]);
  /** @type {Map<string, string>} The plugin of each thing. */
  const idle = new Map();
  const consider = (/** @type {Choice | undefined} */ { title = "", "x-plugin": plugin } = {}) =>
    plugin && isOnOffer(draft, plugin) && !isInPlay(draft, plugin) && idle.set(title, plugin);
  for (const [key, schema] of Object.entries(properties)) {
    const values = holders.filter(isTable).flatMap((holder) => asList(holder[key]));
    if (!values.length || key === "reserve") continue; // giving reserves an arrival puts their add-on in play
    const [shape] = shapesOf(draft, schema);
    const choices = shape["x-choices"] ?? resolved(draft, itemOf(shape))["x-choices"] ?? {};
    consider(resolved(draft, schema));
    for (const value of values) consider(choices[normalise(value)]);
  }
  if (!idle.size) return null;
  const plugins = [...new Set(idle.values())];
  const bring = () => draft.change((data) => plugins.map((plugin) => bringIntoPlay(draft, data, plugin)));
  return h(
    "div",
    { key: "idle", class: "sides-note" },
    h("p", null, `These rules do not use ${[...idle.keys()].join(", ")}.`),
    action(`Add ${plugins.map(titled).join(", ")} to the rules`, bring),
  );
}
