// The Sides tab.

import { append, changeAndSelect } from "../forms/editing.js";
import { field, idOf } from "../forms/form.js";
import { mistakeView } from "../forms/mending.js";
import { action } from "../parts.js";
import { asList } from "../paths.js";
import { h } from "../view.js";
import { idleAddOns } from "./idle-add-ons.js";
import { importer } from "./importing.js";
import { addSide, newFigure } from "./people.js";
import { selectionFollower } from "./rows.js";
import { sideView } from "./side.js";
import { Sources } from "./sources.js";

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export function sidesPanel(draft) {
  const sources = new Sources(draft);
  const [importView, followSelection] = [importer(draft, sources), selectionFollower(draft)];
  const lookAgain = () => {
    sources.forget();
    draft.redraw();
  };
  addEventListener("focus", lookAgain, { signal: draft.signal });

  const add = () => {
    changeAndSelect(draft, (data) => {
      const side = addSide(draft, data, "Strangers");
      append(data, [...side, "figures"], newFigure(draft));
      return side;
    });
    const id = idOf([...(draft.selection ?? []), "name"]);
    requestAnimationFrame(() => {
      const box = /** @type {HTMLInputElement | null} */ (document.getElementById(id));
      box?.focus();
      box?.select();
    });
  };

  function view() {
    const { sides = [] } = draft.data;
    if (!Array.isArray(sides)) return field(draft, ["sides"]);
    sources.refresh();
    followSelection();
    const rostered = sources.rostered();
    const holders = sides.flatMap((side, index) => [
      side,
      ...asList(side.figures),
      ...(rostered[index] ?? []),
    ]);
    return h(
      "div",
      { "data-place": idOf(["sides"]) },
      importView(),
      idleAddOns(draft, holders),
      draft.mistakesIn(["sides"]).map((each) => each.path?.length === 1 && mistakeView(draft, each)),
      sides.map((_, index) => sideView(draft, index, rostered[index])),
      h("div", { class: "sides-buttons" }, action("Add a side", add)),
    );
  }
  return { view, claims: (path) => path[0] === "sides" };
}
