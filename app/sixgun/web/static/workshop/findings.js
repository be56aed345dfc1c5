// The foot of the editor: the draft's mistakes, each of which leads to its place, its notes, and whether it is saved.
import { get } from "../api.js";
import { mendButton } from "./forms/mending.js";
import { action, complaint } from "./parts.js";
import { h } from "./view.js";
import { capital, counted } from "./words.js";

/** Where the map is above the panel, there is no room to keep the list unfolded. */
const STACKED = matchMedia("(max-width: 56rem)");

/**
 * @param {Draft} draft
 * @param {(path: Path) => void} goTo
 */
export function findings(draft, goTo) {
  const { mistakes, notes, file, saved } = draft.report;
  const mistake = (/** @type {Mistake} */ { path, full, words }) =>
    h(
      "li",
      { class: "mistake" },
      path?.length ? action(capital(full), () => goTo(path)) : capital(full),
      mendButton(draft, { path, full, words }),
    );
  const state = mistakes.length ? `${counted(mistakes.length, "thing")} to mend` : "Ready to play";
  const keeping =
    saved && draft.isKept ? `Saved as ${file}` : file ? `Not yet saved to ${file}` : "Not yet saved";
  return h(
    "footer",
    { class: "findings", "aria-label": "Mistakes and notes" },
    troubleView(draft),
    h(
      "details",
      { open: !STACKED.matches, class: mistakes.length ? "wrong" : !notes.length && "empty" },
      h(
        "summary",
        null,
        h("b", null, state, notes.length > 0 && `, with ${counted(notes.length, "note")}`),
        h("span", { class: "first" }, capital(mistakes[0]?.full ?? notes[0] ?? "")),
        h("span", { role: "status" }, keeping),
      ),
      h(
        "ul",
        null,
        mistakes.map(mistake),
        notes.map((note) => h("li", { class: "note" }, capital(note))),
      ),
    ),
  );
}

/** @param {Draft} draft */
function troubleView(draft) {
  const catchUp = async () => draft.adopt(await get(draft.route));
  return (
    draft.trouble &&
    h(
      "div",
      null,
      complaint(`Your last change is not kept yet: ${draft.trouble.message}`),
      draft.trouble.status === 409 && action("Show it as it is now", catchUp),
    )
  );
}
