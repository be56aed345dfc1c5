// The set-up screen: a scenario on the left, its table in the middle, and the rules on the right.
import { get, post } from "./api.js";
import { html, notify } from "./dom.js";
import { gamesPanel } from "./lobby-games.js";
import { rulesPanel } from "./lobby-rules.js";
import { savePanel } from "./lobby-save.js";
import { studyPanel } from "./lobby-study.js";
import { tablePanel } from "./lobby-table.js";
import { asLabelled, untouched } from "./lobby-words.js";

const FIRST = "main-street";
let remembered; // the choice outlasts a game, so that the next is one click away

export async function show(page, bar, id, signal) {
  const shelves = await get("lobby/shelves");
  if (signal.aborted) return;
  const listed = (shelf, wanted) => shelves[shelf].find((each) => each.id === wanted);
  const first = listed("scenarios", FIRST) ?? shelves.scenarios[0];
  if (!listed("scenarios", remembered?.scenario) || (remembered.variant && !listed("variants", remembered.variant))) {
    remembered = { scenario: first?.id ?? "", ...untouched("") };
  }

  // What the panels share. `found` is what the server makes of `choice`, once `settled` is;
  // `touched` is the ID of the control last used.
  let asked = 0;
  const lobby = {
    shelves,
    signal,
    choice: remembered,
    found: null,
    touched: "",
    panels: [],
    settled: null,
    change: (changes, touched = "") => (lobby.settled = check(changes, touched)),
  };

  async function check(changes, touched) {
    const turn = ++asked;
    Object.assign(lobby.choice, changes);
    root.setAttribute("aria-busy", "true");
    const found = await post("lobby/check", { choice: lobby.choice }).catch((error) => notify(error.message));
    if (signal.aborted) return;
    if (turn !== asked) return lobby.settled;
    if (found) {
      if (found.problem) found.problem.words = asLabelled(found.problem.words, shelves.plugins);
      Object.assign(lobby, { found, touched });
      redraw();
    }
    root.setAttribute("aria-busy", "false");
  }

  // A control that is drawn afresh keeps the focus, by its ID.
  function redraw() {
    const focused = document.activeElement;
    for (const panel of lobby.panels) panel.update();
    if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
  }

  const table = tablePanel(lobby);
  const [rules, save] = [rulesPanel(lobby), savePanel(lobby)];
  const study = studyPanel(lobby, table.bots);
  lobby.panels.push(table, rules, save, study);
  const root = html("div", { class: "lobby" },
    html("div", { class: "lobby-column" }, scenarios(lobby), gamesPanel()),
    table.element,
    html("div", { class: "lobby-column" },
      html("section", { class: "panel lobby-mix" }, html("h2", {}, "Rules"), rules.element, save.element),
      study.element));
  bar.append("Pick a fight, choose your side, and start.", html("a", { class: "button", href: "#/companion" }, "At a real table…"));
  page.append(root);
  root.querySelector(".lobby-scenarios :checked")?.scrollIntoView({ block: "center" });
  await lobby.change({});
}

function scenarios(lobby) {
  const row = ({ id, name, summary, own }) =>
    html("label", { title: summary },
      html("input", {
        type: "radio",
        name: "scenario",
        value: id,
        checked: id === lobby.choice.scenario,
        onchange: () => lobby.change({ scenario: id, off: [] }),
      }),
      html("span", {}, name),
      own && html("small", {}, "yours"));
  return html("section", { class: "panel lobby-scenarios" },
    html("h2", { id: "lobby-scenarios" }, "Scenario"),
    html("div", { role: "radiogroup", "aria-labelledby": "lobby-scenarios" }, lobby.shelves.scenarios.map(row)));
}
