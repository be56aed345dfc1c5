// The Mix page: where the rules start from, a provider for each slot, and the add-ons.
import { menu } from "../forms/controls.js";
import { field, idOf } from "../forms/form.js";
import { action, complaint, removeButton } from "../parts.js";
import { asList, setAt } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled } from "../words.js";
import { ruleSections } from "./fit.js";
import { parentsView } from "./parents.js";

/** @type {Record<string, string>} */
const SLOT_WORDS = { activation: "Turns", attack: "Attacks", damage: "Damage", morale: "Morale" };

/**
 * Takes names out of `with` and `without`, and then adds one to either.
 * @param {Table} data
 * @param {string[]} names
 * @param {{ with?: string | false, without?: string | false }} [added]
 */
export function relist(data, names, added = {}) {
  for (const key of /** @type {const} */ (["with", "without"])) {
    const rest = asList(data[key]).filter((name) => !names.map(normalise).includes(normalise(name)));
    const list = added[key] ? [...rest, added[key]] : rest;
    setAt(data, [key], list.length ? list : undefined);
  }
}

/**
 * @param {Draft} draft
 * @param {"with" | "without"} key
 * @param {Value} name
 */
export const isListed = (draft, key, name) =>
  asList(draft.data[key]).map(normalise).includes(normalise(name));

/**
 * @param {RulesTab} tab
 * @returns {RulesPage}
 */
export function mixPage(tab) {
  const { draft } = tab;
  const installed = draft.schema.definitions?.["names.plugin"]?.["x-choices"] ?? {};
  const providersOf = (/** @type {string} */ slot) =>
    Object.keys(installed).filter((name) => draft.slots[name] === slot);
  /** The slot or add-on that was last changed, beside which a clash is explained. */
  let touched = "";

  /** Returns each mistake in the mix, with the slot or add-on that it is shown beside, if any. */
  const clashes = () =>
    draft.report.mistakes
      .filter(({ path }) => !path?.length || path[0] === "with" || path[0] === "without")
      .map(({ words }) => {
        const place = (/** @type {string} */ name) => words.search(wordsFor(installed[name].title ?? name));
        const named = Object.keys(installed).filter((name) => place(name) >= 0);
        const controls = named.sort((a, b) => place(a) - place(b)).map((name) => draft.slots[name] ?? name);
        return { words, beside: controls.includes(touched) ? touched : controls[0] };
      });

  /** @param {string} control */
  const clashesAt = (control) =>
    clashes()
      .filter(({ beside }) => beside === control)
      .map(({ words }) => complaint(words));

  /** @param {string} name */
  function optionsButton(name) {
    const words = draft.schema.properties?.options.properties?.[name] ? "Options" : "Rules";
    return action(draft.get(["options", name]) ? "Edited" : words, () => tab.showPlugin(name), {
      "aria-label": `${words} of ${titled(name)}`,
      disabled: !tab.sheet.plugins[name],
    });
  }

  /** @param {{ name: string, optional: boolean }} slot */
  function slotRow({ name: slot, optional }) {
    const names = providersOf(slot);
    const usual = names.find((name) => tab.sheet.chosen.includes(name)) ?? "";
    const held =
      names.find((name) => isListed(draft, "with", name)) ?? (isListed(draft, "without", usual) ? "" : usual);
    const choose = (/** @type {Offer | undefined} */ offer) => {
      const name = String(offer?.name ?? "");
      const mustSay = name !== usual || tab.sheet.parents.length > 1;
      touched = slot;
      draft.change((data) => relist(data, names, { with: mustSay && name, without: !name && usual }));
    };
    const offers = names.map((name) => ({ name, title: titled(name), help: installed[name].description }));
    const [label, id] = [SLOT_WORDS[slot] ?? titled(slot), `rules-slot-${slot}`];
    return h(
      "div",
      { key: slot, class: held === usual ? "rules-slot" : "rules-slot changed" },
      h("label", { for: id }, label),
      menu(draft, offers, choose, { id, value: held, none: (optional || !held) && "None" }),
      held && optionsButton(held),
      h("small", null, installed[held]?.description),
      clashesAt(slot),
    );
  }

  /** @param {string} name */
  function addOn(name) {
    const about = tab.sheet.plugins[name];
    const neededBy = about?.needed_by ?? [];
    const isImplied = tab.sheet.chosen.includes(name) || neededBy.length > 0 || about?.has_entries;
    const isOn = isListed(draft, "with", name) || (isImplied && !isListed(draft, "without", name));
    const onchange = () => {
      touched = name;
      const added = isOn ? { without: isImplied && name } : { with: !isImplied && name };
      draft.change((data) => relist(data, [name], added));
    };
    const id = `rules-add-${name}`;
    const isChanged = isListed(draft, "with", name) || isListed(draft, "without", name);
    return h(
      "div",
      { key: name, class: isChanged ? "rules-add-on changed" : "rules-add-on" },
      h("input", { type: "checkbox", id, checked: isOn, onchange, "aria-describedby": `${id}-words` }),
      h("label", { for: id }, titled(name)),
      isOn && optionsButton(name),
      h(
        "small",
        { id: `${id}-words` },
        installed[name].description,
        isOn && about?.asleep && h("em", null, " Nothing in this scenario calls on it."),
        isOn && neededBy.length > 0 && h("em", null, ` Needed by ${neededBy.map(titled).join(", ")}.`),
      ),
      clashesAt(name),
    );
  }

  /** Names in `with` or `without` that nothing else in the tab stands for. */
  function strays(/** @type {"with" | "without"} */ key) {
    const entries = ruleSections(draft).flatMap((section) => asList(draft.data[section]));
    const rules = key === "with" ? [] : [...tab.sheet.inherited, ...entries].map((each) => each.name);
    const known = [...Object.keys(installed), ...rules].map(normalise);
    const stray = (/** @type {Value} */ name) =>
      h(
        "span",
        { class: "token" },
        `${titled(key)} ${name}`,
        removeButton(String(name), () => draft.change((data) => relist(data, [name]))),
      );
    const names = asList(draft.data[key]).filter((name) => !known.includes(normalise(name)));
    return h("div", { "data-place": idOf([key]) }, names.map(stray));
  }

  function view() {
    const [units, scale] = tab.sheet.measure;
    const usualScale = (draft.data.units ? null : scale) ?? ((draft.data.units ?? units) === "cm" ? 2.54 : 1);
    return [
      draft.kind === "variant" && field(draft, ["summary"]),
      parentsView(tab),
      draft.mistakesIn(["with"]).concat(draft.mistakesIn(["without"])).length > 0 &&
        clashes().map(({ words, beside }) => !beside && complaint(words)),
      strays("with"),
      strays("without"),
      h("div", { class: "rules-slots" }, tab.sheet.slots.map(slotRow)),
      h("h2", null, "Add-ons"),
      h(
        "div",
        { class: "rules-add-ons" },
        Object.keys(installed)
          .filter((name) => !draft.slots[name])
          .sort()
          .map(addOn),
      ),
      h("h2", null, "Distances"),
      field(draft, ["units"], { inherited: units ?? "inches" }),
      field(draft, ["scale"], { inherited: usualScale }),
    ];
  }

  const own = draft.kind === "variant" ? ["extends", "summary"] : ["variant"];
  return { name: "Mix", keys: [...own, "with", "without", "units", "scale"], view };
}

/** @param {string} title Gives a pattern for it as whole words. */
const wordsFor = (title) => new RegExp(`\\b${title.replace(/[^\w ]/g, "\\$&")}\\b`);
