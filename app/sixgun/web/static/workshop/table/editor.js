import { html } from "../../dom.js";
import { form } from "../forms/form.js";

/**
 * @typedef {object} TableEditor
 * @property {HTMLElement} element The map and its tools.
 * @property {Panel} panel
 * @property {(drawing: SVGElement | null) => void} overlay Lays a drawing over the terrain, in the map's own coordinates.
 */

/**
 * @param {Draft} draft
 * @returns {TableEditor}
 */
export const tableEditor = (draft) => ({
  element: html("div", { class: "table-editor" }),
  panel: { view: () => form(draft, ["sides", 0, "figures", 0]) },
  overlay() {},
});
