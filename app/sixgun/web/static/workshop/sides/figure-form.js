// The form of one figure, which the Sides tab and the table's panel both show.
import { form } from "../forms/form.js";
import { idleAddOns } from "./idle-add-ons.js";

/**
 * The form of the figure at a path.
 * @param {Draft} draft
 * @param {Path} path
 * @returns {View}
 */
export const figureForm = (draft, path) => [
  form(draft, path, { always: ["name", "class", "weapons", "traits", "reserve"] }),
  idleAddOns(draft, [draft.get(path)]),
];
