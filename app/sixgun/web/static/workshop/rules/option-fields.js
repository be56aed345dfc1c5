// One plugin's options, as lines, charts and grids.
import { choiceBox, numberBox, textBox } from "../forms/controls.js";
import { putter } from "../forms/editing.js";
import { field, firstValue, idOf } from "../forms/form.js";
import { itemOf, resolved, schemaOfKey, shapesOf, sortOf } from "../forms/schema.js";
import { complaint, removeButton, typedIn } from "../parts.js";
import { asList, isTable, same } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled } from "../words.js";
import * as values from "./values.js";

/** @typedef {{ path: Path, key: string, schema: Schema, label: string, inherited: Value, mark?: string }} Option */

/**
 * @param {string | undefined} mark
 * @param {Record<string, string>} legend
 */
export const markView = (mark, legend) =>
  mark && h("abbr", { class: `rules-mark rules-mark-${mark}`, title: legend[mark] }, mark);

/**
 * Returns a view of each option that has all of `words` in its label or help.
 * @param {RulesTab} tab
 * @param {string} plugin
 * @param {{ schema: Schema, words: string[], atTheTop: string[] }} how `atTheTop` may be at the top of a file.
 * @returns {View[]}
 */
export function optionViews({ draft, sheet }, plugin, { schema: whole, words, atTheTop }) {
  const [about, root] = [sheet.plugins[plugin], ["options", plugin]];
  const dotted = (/** @type {Path} */ path) => path.slice(2).map(normalise).join(".");
  const mark = (/** @type {Option} */ option) => markView(option.mark, sheet.legend);
  const isATable = (/** @type {Option} */ { schema }) => sortOf(shapesOf(draft, schema)[0]) === "table";

  /** @type {(table: { path: Path, schema: Schema }) => Option[]} */
  function within({ path: start, schema: given }) {
    const [table] = shapesOf(draft, given);
    const prefix = start.length > 2 ? `${dotted(start)}.` : "";
    const inherited = Object.keys(about?.options ?? {}).flatMap((each) =>
      each.startsWith(prefix) ? each.slice(prefix.length).split(".")[0] : [],
    );
    const keys = [...values.keysOf(table.properties), ...values.keysOf(draft.get(start))];
    const others = inherited.filter((key) => !keys.map(normalise).includes(key));
    return values.distinct([...keys, ...others]).map((key) => {
      const [path, schema] = [[...start, key], resolved(draft, schemaOfKey(table, key) ?? {})];
      const told = about?.options[dotted(path)];
      const label = (table.properties?.[key] && schema.title) || titled(key);
      return {
        path,
        key,
        schema,
        label,
        inherited: told ? (told.usual ?? undefined) : schema.default,
        mark: told?.mark,
      };
    });
  }

  /** @type {(option: Option) => boolean} */
  function fits(option) {
    const text = `${titled(plugin)} ${option.label} ${option.schema.description ?? ""}`.toLowerCase();
    return words.every((word) => text.includes(word)) || (isATable(option) && within(option).some(fits));
  }

  /** @type {(option: Option, overruledBy?: string) => View} */
  function line(option, overruledBy = about?.overruled[dotted(option.path)]) {
    const { path, schema, label, inherited } = option;
    const isWritten = draft.get(path) !== undefined;
    const isIdle = overruledBy || (about && path.length === 3 && !option.mark);
    if (isIdle && !isWritten) return null;
    return h(
      "div",
      { key: idOf(path), class: "rules-option" },
      h("span", null, mark(option)),
      field(draft, path, { schema: values.forInherited(schema), label, inherited, removable: isWritten }),
      overruledBy && complaint(`This does nothing while ${overruledBy} is set.`),
    );
  }

  /** @type {(option: Option, content: View, help?: string) => View} */
  const block = ({ path, label, schema }, content, help) =>
    h(
      "div",
      { key: idOf(path), class: "rules-chart", "data-place": idOf(path) },
      h("h3", null, label),
      h("small", null, values.plainly([schema.description, help].filter(Boolean).join(" "))),
      content,
    );

  /** Whether a list has a result for each face of a die. */
  const isByFace = (/** @type {Option} */ { path, schema, inherited }) =>
    Boolean(schema["x-unit"]?.includes("face")) &&
    Array.isArray(inherited) &&
    asList(draft.get(path) ?? inherited).length === inherited.length;

  /** @type {(option: Option, rows: Option[]) => View} */
  function chart(option, rows) {
    const faces = asList(rows[0].inherited).map((_, index) => h("th", { scope: "col" }, index + 1));
    const row = (/** @type {Option} */ each) =>
      h(
        "tr",
        { "data-place": idOf(each.path) },
        h("th", { scope: "row" }, mark(each), " ", each === option ? "Result" : titled(each.key)),
        faceCells(draft, each),
        h("td", null, values.putBack(draft, each.path, each)),
      );
    const headings = [h("th", { scope: "col" }, "Roll"), faces, h("td")];
    const content = [
      values.grid(option.label, headings, rows.map(row)),
      values.mistakesWithin(draft, option.path),
    ];
    return block(option, content, rows[0] !== option ? rows[0].schema.description : "");
  }

  /** @type {(option: Option, rows: Option[]) => View} */
  function rowsOfNumbers(option, rows) {
    const columns = new Map(rows.flatMap(within).map(({ key, schema }) => [key, schema]));
    const row = (/** @type {Option} */ each) => {
      const cells = new Map(within(each).map((one) => [one.key, one]));
      const name = titled(each.key);
      const isNew = [...cells.values()].every((one) => !one.mark);
      return h(
        "tr",
        { key: each.key },
        h("th", { scope: "row" }, name, isNew && removeButton(name, () => draft.set(each.path, undefined))),
        [...columns.keys()].map((key) => {
          const one = cells.get(key);
          return one ? values.cell(draft, one.path, { ...one, label: `${name}: ${titled(key)}` }) : h("td");
        }),
      );
    };
    const headings = [...columns].map(([key, schema]) =>
      values.heading(key, { ...schema, title: schema.title?.replace(/ \(.*\)$/, "") }),
    );
    return [
      values.grid(option.label, [h("td"), headings], rows.map(row)),
      values.mistakesWithin(draft, option.path),
    ];
  }

  /** @type {(option: Option) => View} */
  function view(option) {
    if (!isATable(option)) return isByFace(option) ? chart(option, [option]) : line(option);
    const [rows, written] = [within(option), draft.get(option.path)];
    if (written !== undefined && !isTable(written)) return values.asWritten(draft, option.path);
    const isAChart = rows.every((row) => isByFace(row) && row.inherited.length === rows[0].inherited.length);
    if (rows.length && isAChart) return chart(option, rows);
    const isAGrid =
      rows.length > 0 && rows.every((row) => isATable(row) && !values.unlessATable(draft, row.path));
    const content = isAGrid ? rowsOfNumbers(option, rows) : [rows.map(view), ownMistakes(draft, option.path)];
    return block(option, [content, rowAdder(draft, option, rows)]);
  }

  /** An option that is written at the top of the file is edited there. */
  const wherever = (/** @type {Option} */ option) =>
    atTheTop.includes(option.key) &&
    option.key in draft.data &&
    draft.schema.properties?.[option.key]["x-plugin"] === plugin
      ? [line({ ...option, path: [option.key] }), line(option, `the other ${option.label}`)]
      : view(option);

  const views = within({ path: root, schema: whole }).filter(fits).map(wherever).filter(Boolean);
  return [...(isTable(draft.get(root)) ? ownMistakes(draft, root) : []), ...views];
}

/**
 * @param {Draft} draft
 * @param {Path} path
 */
const ownMistakes = (draft, path) =>
  draft
    .mistakesIn(path)
    .filter((each) => same(each.path, path))
    .map(({ words }) => complaint(words));

/**
 * @param {Draft} draft
 * @param {Option} option
 */
function faceCells(draft, { path, schema, label, inherited }) {
  const results = asList(draft.get(path) ?? inherited);
  const [item] = shapesOf(draft, itemOf(shapesOf(draft, schema)[0]));
  const box = sortOf(item) === "choice" ? choiceBox : sortOf(item) === "number" ? numberBox : textBox;
  return results.map((value, face) => {
    const usual = inherited[face];
    /** @type {import("./values.js").Slot["put"]} */
    const put = (result, plugin) => {
      const changed = results.map((old, at) => (at === face ? (result ?? usual) : old));
      putter(draft, path)(same(changed, inherited) ? undefined : changed, plugin);
    };
    const slot = { draft, schema: item, id: idOf([...path, face]), label: `${label}: ${face + 1}` };
    return h("td", { class: !same(value, usual) && "changed" }, box({ ...slot, value, usual, put }));
  });
}

/**
 * A box for the name of another row, if the option takes any.
 * @param {Draft} draft
 * @param {Option} option
 * @param {Option[]} rows
 */
function rowAdder(draft, { path, schema, label }, rows) {
  const others = shapesOf(draft, schema)[0].additionalProperties;
  if (!isTable(others)) return null;
  const onchange = (/** @type {Event} */ event) => {
    const name = normalise(typedIn(event));
    if (name && !rows.some(({ key }) => normalise(key) === name))
      draft.set([...path, name], firstValue(draft, /** @type {Schema} */ (others)));
  };
  return h("input", {
    key: rows.length,
    "aria-label": `Add to ${label}`,
    placeholder: "Add another by name…",
    onchange,
  });
}
