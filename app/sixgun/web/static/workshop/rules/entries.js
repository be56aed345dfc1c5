// The House rules page: the draft's own rules, actions, cards and so on, and those that it inherits.
import { menu } from "../forms/controls.js";
import { idOf } from "../forms/form.js";
import { mistakeView } from "../forms/mending.js";
import { action, removeButton } from "../parts.js";
import { asList, copyOf, isTable, setAt } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled, unusedName } from "../words.js";
import { builder, nounOf } from "./builder.js";
import { HOUSE_RULES, mayHave, ruleSections } from "./fit.js";
import { isListed, relist } from "./mix.js";
import { chooseRecipe } from "./recipes.js";
import { FIRST_RULE, NO_EFFECT_YET } from "./trigger.js";
import { asWritten } from "./values.js";

/** @type {Record<string, Table>} What a new entry of each section starts with. */
const FIRST = {
  [HOUSE_RULES]: FIRST_RULE,
  actions: NO_EFFECT_YET,
  cards: NO_EFFECT_YET,
  tables: { die: "d6", rows: [{ roll: "1-3" }, { roll: "4-6" }] },
};

/**
 * @param {RulesTab} tab
 * @returns {RulesPage}
 */
export function entriesPage(tab) {
  const { draft } = tab;
  const sections = ruleSections(draft);
  /** The ID of the entry that is being edited. */
  let opened = "";

  /** @type {(list: RuleEntry[], section: string, name: Value) => RuleEntry | undefined} */
  const among = (list, section, name) =>
    list.find((each) => each.section === section && normalise(each.name) === normalise(name));

  /** @type {(section: string, entry: Table) => void} */
  function add(section, entry) {
    const entries = asList(draft.data[section]);
    opened = idOf([section, entries.length]);
    draft.set([section], [...entries, copyOf(entry)]);
    requestAnimationFrame(() => {
      const card = document.querySelector(".rules-entry.open");
      card?.scrollIntoView({ block: "nearest" });
      if (!card?.contains(document.activeElement))
        card?.querySelector("button")?.focus({ preventScroll: true });
    });
  }

  /** @param {string} section */
  function addNew(section) {
    const taken = [...tab.sheet.inherited, ...sections.flatMap((each) => asList(draft.data[each]))];
    const name = unusedName(
      `New ${nounOf(section)}`,
      taken.map((each) => each.name),
    );
    add(section, { name, ...FIRST[section] });
  }

  /** @param {Value} name */
  function onOrOff(name) {
    const isOff = isListed(draft, "without", name);
    const onchange = () => draft.change((data) => relist(data, [name], { without: !isOff && name }));
    return h("input", {
      type: "checkbox",
      "aria-label": `Play with ${name}`,
      checked: !isOff,
      onchange,
      disabled: !name,
    });
  }

  /** @type {(section: string, entry: Value, index: number) => View} */
  function own(section, entry, index) {
    const path = Array.isArray(draft.data[section]) ? [section, index] : [section];
    if (!isTable(entry) || path.length === 1) return asWritten(draft, path);
    const [isOpen, mistakes] = [opened === idOf(path), draft.mistakesIn(path)];
    const name = String(entry.name ?? `Unnamed ${nounOf(section)}`);
    const replaces = among(tab.sheet.inherited, section, name);
    const toggle = () => {
      opened = isOpen ? "" : idOf(path);
      draft.redraw();
    };
    const remove = () => {
      opened = "";
      draft.change((data) => {
        setAt(data, path, undefined);
        if (!replaces) relist(data, [name]);
      });
    };
    const words = isListed(draft, "without", name)
      ? "Switched off."
      : among(tab.sheet.sentences, section, name)?.words;
    return h(
      "section",
      {
        key: idOf(path),
        class: isOpen ? "rules-entry open" : "rules-entry",
        "aria-label": name,
        "data-place": idOf(path),
      },
      h(
        "header",
        null,
        onOrOff(entry.name),
        h("h3", null, name, replaces && h("small", null, ` in place of ${tab.sheet.parent_name}'s`)),
        action(isOpen ? "Done" : "Edit", toggle, {
          "aria-label": `${isOpen ? "Done with" : "Edit"} ${name}`,
        }),
        removeButton(name, remove),
      ),
      isOpen && builder(draft, path),
      h(
        "div",
        { key: "said", class: "rules-said" },
        words && h("p", { class: mistakes.length ? "rules-sentence faded" : "rules-sentence" }, words),
        mistakes.map((each) => mistakeView(draft, each)),
      ),
    );
  }

  /** @param {RulesSheet["inherited"][number]} entry */
  function inherited({ section, name, words, data }) {
    if (
      among(
        asList(draft.data[section]).map((each) => ({ ...each, section })),
        section,
        name,
      )
    )
      return null;
    return h(
      "section",
      { key: `${section} ${name}`, class: "rules-entry", "aria-label": name },
      h(
        "header",
        null,
        onOrOff(name),
        h("h3", null, name, section !== HOUSE_RULES && h("small", null, ` ${nounOf(section)}`)),
        sections.includes(section) &&
          action("Change", () => add(section, data), { "aria-label": `Change ${name}` }),
      ),
      h("p", { class: isListed(draft, "without", name) ? "rules-sentence faded" : "rules-sentence" }, words),
    );
  }

  function view() {
    const others = sections
      .filter((name) => name !== HOUSE_RULES && mayHave(draft, name, {}))
      .map((name) => ({
        name,
        title: titled(nounOf(name)),
        help: draft.schema.properties?.[name].description,
      }));
    const written = sections.filter((section) => asList(draft.data[section]).length);
    const fromParents = tab.sheet.inherited.map(inherited).filter(Boolean);
    return [
      h(
        "div",
        { class: "rules-line" },
        action("New house rule", () => addNew(HOUSE_RULES), { class: "primary" }),
        action("Add a recipe…", () => chooseRecipe(tab), { disabled: !tab.sheet.recipes.length }),
        menu(draft, others, (offer) => offer && addNew(String(offer.name)), {
          "aria-label": "Something else",
          none: "Something else…",
        }),
      ),
      written.map((section) => [
        section !== HOUSE_RULES && h("h2", { key: section }, titled(section)),
        asList(draft.data[section]).map((entry, index) => own(section, entry, index)),
      ]),
      fromParents.length > 0 && [h("h2", { key: "inherited" }, `From ${tab.sheet.parent_name}`), fromParents],
      !written.length &&
        !fromParents.length &&
        h(
          "p",
          { class: "faded" },
          "There are no house rules yet. Build one from menus, or start from a recipe.",
        ),
    ];
  }

  const reveal = (/** @type {Path} */ path) => {
    opened = idOf(path.slice(0, 2));
  };
  return { name: "House rules", keys: sections, view, reveal };
}
