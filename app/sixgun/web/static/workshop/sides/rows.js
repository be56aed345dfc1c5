// A list's rows, each of which says in one line what it is, and unfolds when it is selected.
import { idOf } from "../forms/form.js";
import { action, removeButton } from "../parts.js";
import { isWithin } from "../paths.js";
import { h } from "../view.js";

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {{ name: string, detail?: string, body: () => View }} row
 */
export function foldingRow(draft, path, { name, detail, body }) {
  const isOpen = isWithin(draft.selection, path);
  const isWrong = draft.mistakesIn(path).length > 0;
  return h(
    "li",
    { key: idOf(path), class: isOpen ? "sides-row open" : "sides-row", "data-place": idOf(path) },
    h(
      "div",
      { class: "sides-line" },
      action(
        [h("b", null, name), " ", h("span", null, detail), isWrong && h("em", null, "to mend")],
        () => draft.select(isOpen ? null : path),
        { "aria-expanded": String(isOpen) },
      ),
      removeButton(name, () => remove(draft, path)),
    ),
    isOpen && h("div", { class: "sides-body" }, body()),
  );
}

/**
 * @param {Draft} draft
 * @param {Path} path
 */
function remove(draft, path) {
  if (isWithin(draft.selection, path.slice(0, -1))) draft.select(null);
  draft.set(path, undefined);
}

/**
 * Returns a function for a panel's `view` to call, which scrolls to a row that has just unfolded,
 * or that has just come to ask when its reserve arrives.
 * @param {Draft} draft
 */
export function selectionFollower(draft) {
  let followed = "";
  return () => {
    const selected = idOf([...(draft.selection ?? []), draft.get(draft.selection ?? [])?.reserve]);
    if (selected !== followed)
      requestAnimationFrame(() =>
        document.querySelector(".sides-row.open")?.scrollIntoView({ block: "nearest" }),
      );
    followed = selected;
  };
}
