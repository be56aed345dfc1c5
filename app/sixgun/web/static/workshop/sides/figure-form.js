import { form } from "../forms/form.js";

/**
 * The form of the figure at a path.
 * @param {Draft} draft
 * @param {Path} path
 */
export const figureForm = (draft, path) =>
  form(draft, path, { always: ["name", "class", "weapons", "traits"] });
