// The form of one figure, which the Sides tab and the table's panel both show.
import { form } from "../forms/form.js";
import { schemaAt } from "../forms/schema.js";
import { idleAddOns } from "./idle-add-ons.js";
import { arrival } from "./reserves.js";

/**
 * The form of the figure at a path.
 * @param {Draft} draft
 * @param {Path} path
 * @returns {View}
 */
export function figureForm(draft, path) {
  const [side, figure] = [draft.get(path.slice(0, 2)), draft.get(path)];
  const { properties = {} } = schemaAt(draft, path);
  const inherited = Object.fromEntries(
    Object.entries(side ?? {}).filter(([key]) => properties[key]?.["x-plugin"]),
  );
  return [
    form(draft, path, { always: ["name", "class", "weapons", "traits", "reserve"], inherited }),
    figure?.reserve === true && arrival(draft, side, [figure]),
    idleAddOns(draft, [figure]),
  ];
}
