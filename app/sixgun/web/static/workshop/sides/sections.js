// One of a scenario's sections, as a list of rows. Any plugin's is shown, by its schema alone.
import { field, form, idOf } from "../forms/form.js";
import { mistakeView } from "../forms/mending.js";
import { kindAt } from "../forms/names.js";
import { schemaAt } from "../forms/schema.js";
import { inWords } from "../forms/values.js";
import { action } from "../parts.js";
import { isTable } from "../paths.js";
import { h } from "../view.js";
import { capital, titled } from "../words.js";
import { nameOf } from "./people.js";
import { foldingRow } from "./rows.js";
import { addEntry } from "./things.js";

/** What the map shows better than a row could. */
const DRAWN = ["name", "at", "rect", "circle", "facing", "moves"];

/**
 * @param {Draft} draft
 * @param {string} key
 * @param {SectionManner} [manner]
 */
export function sectionView(draft, key, manner = {}) {
  const { title = titled(key), description } = schemaAt(draft, [key]);
  const [entries = [], noun] = [draft.data[key], kindAt([key, 0])];
  if (!Array.isArray(entries)) return field(draft, [key], { schema: {}, label: title, removable: true });
  const row = (/** @type {Value} */ entry, /** @type {number} */ index) => {
    const [path, own] = [[key, index], isTable(entry) ? manner : {}];
    const rest = Object.entries(isTable(entry) ? entry : {}).filter(([each]) => !DRAWN.includes(each));
    const said = own.summary?.(draft, entry);
    return foldingRow(draft, path, {
      name: said ?? (nameOf(entry) || `${capital(noun)} ${index + 1}`),
      detail: said ? nameOf(entry) : inWords(Object.fromEntries(rest)),
      body: () => own.form?.(draft, path) ?? form(draft, path, { always: ["name"] }),
    });
  };
  return h(
    "section",
    { key, class: "sides-section", "aria-label": title, "data-place": idOf([key]) },
    h(
      "header",
      null,
      h("h2", { title: description }, title),
      manner.adder?.(draft) ?? action("Add", () => addEntry(draft, key), { "aria-label": `Add to ${title}` }),
    ),
    !entries.length && h("p", { class: "faded" }, description),
    draft.mistakesIn([key]).map((each) => each.path?.length === 1 && mistakeView(draft, each)),
    h("ul", { class: "sides-rows" }, entries.map(row)),
  );
}
