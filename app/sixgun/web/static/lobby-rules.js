// Mixing the rules: a variant, a provider for each slot, add-ons and house rules.
import { html } from "./dom.js";
import { editOptions } from "./lobby-options.js";
import { changesIn, complaint, option, refill, titled, untouched } from "./lobby-words.js";
import { markedName } from "./typed/club-files.js";

const less = (names, ...unwanted) => names.filter((name) => !unwanted.includes(name));

export function rulesPanel(lobby) {
  const { shelves, choice } = lobby;
  const [top, slots, addOns, houseRules, addOnCount, houseRuleCount] = ["div", "div", "div", "div", "small", "small"]
    .map((tag) => html(tag));
  const houseFold = html("details", {}, html("summary", {}, "House rules", houseRuleCount), houseRules);
  const addOnFold = html("details", {}, html("summary", {}, "Add-ons", addOnCount), addOns);

  const playing = (name) => choice.add.includes(name) || (lobby.found.plugins.includes(name) && !choice.drop.includes(name));

  // A bad option is explained by its plugin, and a clash by the control that brought it on.
  function trouble(id, plugin) {
    const { problem } = lobby.found;
    const [section, owner] = problem?.place.split(".") ?? [];
    return problem && (section === "options" ? owner === plugin : lobby.touched === id) && complaint(problem.words);
  }

  function edit(name) {
    const edited = Object.hasOwn(choice.options, name);
    const what = shelves.plugins.find((plugin) => plugin.name === name).options ? "Options" : "Rules";
    const attributes = { id: `lobby-edit-${name}`, "aria-label": `${what} of ${titled(name)}`, class: edited && "edited" };
    return html("button", { ...attributes, onclick: () => editOptions(lobby, name) }, edited ? "Edited" : what);
  }

  function variants() {
    const id = "lobby-variant";
    const chosen = shelves.variants.find((each) => (choice.variant ? each.id === choice.variant : each.name === lobby.found.variant));
    const group = (label, own) => {
      const rows = shelves.variants.filter((each) => each.own === own);
      return rows.length > 0 && html("optgroup", { label }, rows.map((each) => option(each.id, markedName(each.name, lobby.club.find("variant", each.id)), choice.variant)));
    };
    return [
      html("div", { class: "lobby-row" },
        html("label", { for: id }, "Variant"),
        html("select", { id, onchange: (event) => lobby.change(untouched(event.target.value), id) },
          option("", !choice.variant && chosen ? `As written: ${chosen.name}` : "As the scenario is written", choice.variant),
          group("Yours", true),
          group("Installed", false))),
      chosen?.summary && html("p", { class: "faded" }, chosen.summary),
      trouble(id),
      changesIn(choice) > 0 && html("p", { class: "lobby-changed" }, "With your changes. ",
        html("button", { onclick: () => lobby.change(untouched(choice.variant)).then(() => document.getElementById(id)?.focus()) }, "Undo them")),
    ].filter(Boolean);
  }

  function slot({ name, optional }) {
    const id = `lobby-slot-${name}`;
    const providers = shelves.plugins.filter((plugin) => plugin.slot === name);
    const names = providers.map((plugin) => plugin.name);
    const usual = names.find((each) => lobby.found.base.includes(each)) ?? "";
    const held = names.find((each) => choice.add.includes(each)) ?? (choice.drop.includes(usual) ? "" : usual);
    const pick = ({ target: { value } }) => {
      const [add, drop] = [less(choice.add, ...names), less(choice.drop, ...names)];
      if (value !== usual) (value ? add : drop).push(value || usual);
      lobby.change({ add, drop }, id);
    };
    return [
      html("div", { class: "lobby-row" },
        html("label", { for: id }, titled(name)),
        html("select", { id, onchange: pick, title: providers.find((plugin) => plugin.name === held)?.summary },
          names.map((each) => option(each, titled(each), held)),
          (optional || !held) && option("", "None", held)),
        held && edit(held)),
      trouble(id, held),
    ];
  }

  function tick(id, checked, onchange, name, words, ...rest) {
    return html("div", { class: "lobby-tick" },
      html("input", { type: "checkbox", id, checked, onchange, "aria-describedby": `${id}-words` }),
      html("label", { for: id }, name),
      rest,
      html("small", { id: `${id}-words` }, words));
  }

  function addOn({ name, summary }) {
    const id = `lobby-add-${name}`;
    const toggle = ({ target: { checked } }) => {
      const [add, drop, usual] = [less(choice.add, name), less(choice.drop, name), lobby.found.base.includes(name)];
      if (checked && !usual) add.push(name);
      if (!checked && (usual || !choice.add.includes(name))) drop.push(name);
      lobby.change({ add, drop }, id);
    };
    const asleep = lobby.found.asleep.includes(name) && html("em", {}, " Nothing in this scenario calls on it.");
    return [tick(id, playing(name), toggle, titled(name), [summary, asleep], playing(name) && edit(name)), trouble(id, name)];
  }

  function houseRule([name, text], number) {
    const id = `lobby-house-${number}`;
    const toggle = ({ target }) => lobby.change({ off: target.checked ? less(choice.off, name) : [...choice.off, name] }, id);
    return [tick(id, !choice.off.includes(name), toggle, name, text), trouble(id)];
  }

  function update() {
    const [extras, rules] = [shelves.plugins.filter((plugin) => !plugin.slot), lobby.found.house_rules];
    refill(top, variants());
    refill(slots, shelves.slots.map(slot));
    refill(addOns, extras.map(addOn));
    refill(houseRules, rules.map(houseRule));
    const ticked = extras.map(({ name }) => name).filter(playing);
    refill(addOnCount, `${ticked.length} of ${extras.length}`, html("span", {}, ticked.map(titled).join(", ")));
    houseRuleCount.textContent = `${rules.length - choice.off.length} of ${rules.length}`;
    houseFold.hidden = !rules.length;
    slots.hidden = addOnFold.hidden = !lobby.found.base.length;
    element.querySelector(".lobby-problem")?.scrollIntoView({ block: "nearest" });
  }

  const element = html("div", { class: "lobby-rules" }, top, slots, houseFold, addOnFold);
  return { element, update };
}
