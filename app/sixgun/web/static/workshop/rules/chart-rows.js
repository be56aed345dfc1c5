// The rows of a club's own table, as a grid.
import { control, idOf } from "../forms/form.js";
import { schemaAt } from "../forms/schema.js";
import { action, removeButton } from "../parts.js";
import { asList, isTable } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled } from "../words.js";
import { stepsView } from "./steps.js";
import * as values from "./values.js";

const OF_WOUNDS = ["roll", "severity", "location", "conditions"];
const OF_OTHERS = ["roll", "say", "then"];

/**
 * @param {Draft} draft
 * @param {Path} path That of the table.
 * @param {Fit} fit
 */
export function chartRows(draft, path, fit) {
  const [table, rowsPath] = [draft.get(path), [...path, "rows"]];
  if (table.rows !== undefined && !Array.isArray(table.rows)) return values.asWritten(draft, rowsPath);
  const [rows, listed] = [asList(table.rows), asList(table.columns).map(normalise)];
  const columns = values.distinct([
    ...listed,
    ...(table.replaces ? OF_WOUNDS : OF_OTHERS),
    ...rows.flatMap(values.keysOf),
  ]);
  const schemaOf = (/** @type {string} */ key) => schemaAt(draft, [...rowsPath, 0, key]);

  /** @type {(index: number, key: string) => View} */
  function cell(index, key) {
    const isAList = Array.isArray(rows[index]);
    const at = [...rowsPath, index, isAList ? listed.indexOf(key) : key];
    if (isAList && !listed.includes(key)) return h("td");
    const label = `Row ${index + 1}: ${schemaOf(key).title ?? titled(key)}`;
    const blank = isAList ? (key === "conditions" ? [] : "") : undefined;
    const box = () =>
      key === "roll"
        ? values.bandsBox(values.slotAt(draft, at, { label, blank }))
        : control(draft, at, { schema: schemaOf(key), label, blank });
    return h(
      "td",
      { class: draft.mistakesIn(at).length > 0 && "wrong", "data-place": idOf(at) },
      key === "then" ? stepsView(draft, at, fit, `Row ${index + 1}: `) : box(),
    );
  }

  const row = (/** @type {Value} */ written, /** @type {number} */ index) =>
    h(
      "tr",
      { "data-place": idOf([...rowsPath, index]) },
      isTable(written) || (Array.isArray(written) && written.length === listed.length)
        ? columns.map((key) => cell(index, key))
        : h("td", { colspan: columns.length }, values.asWritten(draft, [...rowsPath, index])),
      h(
        "td",
        null,
        removeButton(`row ${index + 1}`, () => draft.set([...rowsPath, index], undefined)),
      ),
    );
  const blankRow = Array.isArray(rows.at(-1))
    ? listed.map((key) => (key === "conditions" ? [] : ""))
    : { roll: "" };
  const headings = columns.map((key) => values.heading(key, schemaOf(key)));
  return h(
    "div",
    { class: "rules-chart", "data-place": idOf(rowsPath) },
    values.grid("Rows", [headings, h("td")], rows.map(row)),
    action("Add a row", () => draft.set(rowsPath, [...rows, blankRow])),
  );
}
