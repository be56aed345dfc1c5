// The rules to play by: a variant and its house rules. They are changed in the workshop.
import { html } from "./dom.js";
import { option, refill } from "./lobby-words.js";
import { markedName } from "./typed/club-files.js";
import { edit } from "./workshop/home/opening.js";

export function rulesPanel(lobby) {
  const { shelves, choice } = lobby;
  const [top, houseRules, count] = [html("div"), html("dl"), html("small")];
  const houseFold = html("details", { hidden: true }, html("summary", {}, "House rules", count), houseRules);

  function variants() {
    const id = "lobby-variant";
    const chosen = shelves.variants.find((each) => each.id === (choice.variant || lobby.found.variant_id));
    const group = (label, own) => {
      const rows = shelves.variants.filter((each) => each.own === own);
      return rows.length > 0 && html("optgroup", { label }, rows.map((each) => option(each.id, markedName(each.name, lobby.club.find("variant", each.id)), choice.variant)));
    };
    return [
      html("select", { id, "aria-label": "Variant", onchange: (event) => lobby.change({ variant: event.target.value }) },
        option("", !choice.variant && chosen ? `As written: ${chosen.name}` : "As the scenario is written", choice.variant),
        group("Yours", true),
        group("Installed", false)),
      chosen?.summary && html("p", { class: "faded" }, chosen.summary),
      chosen && html("button", { id: "lobby-change", onclick: () => edit({ kind: "variant", open: chosen.id }) }, "Change these rules"),
    ].filter(Boolean);
  }

  function update() {
    const rules = lobby.found.house_rules;
    refill(top, variants());
    refill(houseRules, rules.map(([name, text]) => [html("dt", {}, name), html("dd", {}, text)]));
    count.textContent = rules.length;
    houseFold.hidden = !rules.length;
  }

  const element = html("section", { class: "panel lobby-rules" }, html("h2", {}, "Rules"), html("div", {}, top, houseFold));
  return { element, update };
}
