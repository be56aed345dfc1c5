// The Options page: each plugin's numbers and charts, and its rules in words.
import { idOf } from "../forms/form.js";
import { action, typedIn } from "../parts.js";
import { h } from "../view.js";
import { counted, titled } from "../words.js";
import { markView, optionViews } from "./option-fields.js";
import { asWritten, distinct, keysOf, unlessATable } from "./values.js";

/**
 * @param {RulesTab} tab
 * @returns {RulesPage}
 */
export function optionsPage(tab) {
  const { draft } = tab;
  const { options, ...top } = draft.schema.properties ?? {};
  const atTheTop = Object.keys(top).filter(
    (key) =>
      options.properties?.[top[key]["x-plugin"] ?? ""]?.properties?.[key] && top[key].type?.[0] !== "array",
  );
  let wanted = "";

  /** @param {string} name */
  function plugin(name) {
    const [schema, path] = [options.properties?.[name], ["options", name]];
    if (!schema && draft.get(path) !== undefined) return asWritten(draft, path);
    const isOpen = Boolean(wanted) || tab.plugin === name;
    const words = wanted.toLowerCase().split(/\s+/).filter(Boolean);
    const fields = schema && isOpen ? optionViews(tab, name, { schema, words, atTheTop }) : [];
    if (wanted && !fields.length) return null;
    const toggle = () => {
      tab.showPlugin(isOpen && !wanted ? "" : name);
    };
    const own = atTheTop.filter((key) => top[key]["x-plugin"] === name && key in draft.data);
    const changes = keysOf(draft.get(path)).length + own.length;
    const about = tab.sheet.plugins[name];
    const state = [
      !about ? "not in play" : about.asleep && "nothing in this scenario calls on it",
      changes > 0 && counted(changes, "change"),
    ];
    return h(
      "section",
      { key: name, class: isOpen ? "rules-plugin open" : "rules-plugin", "data-place": idOf(path) },
      h(
        "header",
        null,
        action(titled(name), toggle, { "aria-expanded": String(isOpen) }),
        h("em", null, state.filter(Boolean).join("; ")),
        h("small", null, draft.schema.definitions?.["names.plugin"]?.["x-choices"]?.[name]?.description),
      ),
      isOpen && [unlessATable(draft, path), fields, !wanted && inWords(tab.sheet, name, !fields.length)],
    );
  }

  function view() {
    const { plugins, legend } = tab.sheet;
    const written = atTheTop.filter((key) => key in draft.data).map((key) => top[key]["x-plugin"] ?? "");
    const names = distinct([...Object.keys(plugins), ...keysOf(draft.data.options), ...written]);
    const providersFirst = [...names.filter((name) => draft.slots[name]), ...names];
    const sections = distinct(providersFirst).map(plugin);
    const oninput = (/** @type {Event} */ event) => {
      wanted = typedIn(event).trimStart();
      draft.redraw();
    };
    const search = { type: "search", "aria-label": "Find an option", placeholder: "Find an option…" };
    return [
      h(
        "div",
        { class: "rules-line" },
        h("input", { ...search, value: wanted, oninput }),
        Object.entries(legend).map(([mark, means]) => h("small", null, markView(mark, legend), ` ${means}`)),
      ),
      unlessATable(draft, ["options"]),
      sections.some(Boolean) ? sections : h("p", { class: "faded" }, "No option of the rules in play fits."),
    ];
  }

  /** @param {Path} path */
  function reveal([key, name]) {
    [tab.plugin, wanted] = [String((key === "options" ? name : top[key]["x-plugin"]) ?? ""), ""];
  }

  return { name: "Options", keys: ["options", ...atTheTop], view, reveal };
}

/**
 * @param {RulesSheet} sheet
 * @param {string} plugin
 * @param {boolean} open
 */
function inWords({ rules, legend }, plugin, open) {
  /** In a rule of mixed origin, each run of sentences starts with its mark. */
  const paragraph = (/** @type {RuleInWords} */ { id, mark, standing, sentences }) => {
    const isMixed = sentences.some((each) => each.mark && each.mark !== mark);
    const told = sentences.map((each, index) => {
      const isNew = isMixed && each.mark !== sentences[index - 1]?.mark;
      return [" ", isNew && each.mark && [markView(each.mark, legend), "\u00a0"], each.text];
    });
    return h("p", null, h("b", null, id), " ", h("i", { class: "faded" }, `${standing}.`), told);
  };
  return (
    rules[plugin]?.length > 0 &&
    h(
      "details",
      { class: "rules-words", open },
      h("summary", null, "Its rules in words"),
      rules[plugin].map(paragraph),
    )
  );
}
