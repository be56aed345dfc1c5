// The table editor: the map, its tools and the Table tab.
import { get } from "../../api.js";
import { html, notify } from "../../dom.js";
import { action } from "../parts.js";
import { same } from "../paths.js";
import { h, render } from "../view.js";
import { editingOf } from "./editing.js";
import { giveTable } from "./edits.js";
import { onKey } from "./keys.js";
import { tablePanel } from "./panel.js";
import { watchPointer } from "./pointer.js";
import { createShading } from "./shading.js";
import { createSurface } from "./surface.js";
import { toolbar } from "./toolbar.js";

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
export function tableEditor(draft) {
  const editing = editingOf(draft);
  const surface = createSurface(editing);
  const shading = createShading(editing, surface);
  const element = html("div", { class: "table-editor" });
  let [askedAt, isAsking, isAnswered] = [-1, false, false];

  async function askForLayout() {
    if (isAsking || draft.busy || askedAt === draft.report.revision) return;
    [askedAt, isAsking] = [draft.report.revision, true];
    try {
      /** @type {Layout} */
      const layout = await get(`${draft.route}/table`);
      // A prop with a mistake is set aside by the server, and keeps the look that it had.
      const isSetAside = (/** @type {MapPiece} */ { name }) =>
        draft.report.mistakes.length > 0 && !layout.props.some((each) => each.name === name);
      layout.props.push(...editing.layout.props.filter(isSetAside));
      if (!same(layout, editing.layout)) editing.layout = layout;
    } catch (error) {
      if (!draft.signal.aborted) notify(/** @type {Error} */ (error).message);
    }
    [isAsking, isAnswered] = [false, true];
    draft.redraw();
  }

  function draw() {
    askForLayout();
    shading.update();
    element.setAttribute("aria-busy", String(draft.busy || isAsking || shading.isBusy()));
    if (!editing.hasTable) return render(element, noTable(editing));
    render(element, toolbar(editing), surface.frame, shading.legend());
    if (isAnswered) surface.draw();
  }

  watchPointer(editing, surface);
  surface.frame.addEventListener(
    "keydown",
    (event) => event.target === surface.frame && onKey(editing, event),
  );
  draft.watch(draw);
  draw();
  return {
    element,
    panel: tablePanel(editing),
    overlay: (drawing) => surface.overlay.replaceChildren(...(drawing ? [drawing] : [])),
  };
}

/** @param {Editing} editing */
const noTable = (editing) =>
  h(
    "div",
    { key: "none", class: "table-none" },
    h(
      "p",
      null,
      "This scenario is for a real table. It needs one of its own to be played on the screen, or by bots.",
    ),
    action("Give it a table", () => giveTable(editing), { class: "primary" }),
  );
