// The set-up screen: a scenario on the left, its table in the middle, and the rules and games on the right.
import { get, post } from "./api.js";
import { html, notify } from "./dom.js";
import { gamesPanel } from "./lobby-games.js";
import { rulesPanel } from "./lobby-rules.js";
import { tablePanel } from "./lobby-table.js";
import { refill } from "./lobby-words.js";
import { mistakeMark, otherFiles, watchFiles } from "./typed/club-files.js";

const FIRST = "main-street";
let remembered; // the choice outlasts a game, so that the next is one click away

export async function show(page, bar, id, signal) {
  let refresh;
  const club = await watchFiles(signal, () => refresh?.());
  const shelves = await get("lobby/shelves");
  if (signal.aborted) return;
  const listed = (shelf, wanted) => shelves[shelf].find((each) => each.id === wanted);
  const first = () => listed("scenarios", FIRST) ?? shelves.scenarios[0];
  const whatIsGone = (choice) => ({
    ...(!listed("scenarios", choice?.scenario) && { scenario: first()?.id ?? "" }),
    ...((!choice || (choice.variant && !listed("variants", choice.variant))) && { variant: "" }),
  });
  remembered = { ...remembered, ...whatIsGone(remembered) };

  // What the panels share. `found` is what the server makes of `choice`, once `settled` is.
  let asked = 0;
  const lobby = {
    shelves,
    club,
    signal,
    choice: remembered,
    found: null,
    panels: [],
    settled: null,
    change: (changes) => (lobby.settled = check(changes)),
  };

  async function check(changes) {
    const turn = ++asked;
    Object.assign(lobby.choice, changes);
    root.setAttribute("aria-busy", "true");
    const found = await post("lobby/check", { choice: lobby.choice }).catch((error) => notify(error.message));
    if (signal.aborted) return;
    if (turn !== asked) return lobby.settled;
    if (found) {
      lobby.found = found;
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
  const rules = rulesPanel(lobby);
  const files = scenarios(lobby);
  lobby.panels.push(files, table, rules);
  refresh = async () => {
    Object.assign(shelves, await get("lobby/shelves"));
    await lobby.change(whatIsGone(lobby.choice));
  };
  const root = html("div", { class: "lobby" }, files.element, table.element, html("div", { class: "lobby-column" }, rules.element, gamesPanel()));
  bar.append(
    html("span", { class: "lobby-welcome" }, "Pick a fight, choose your side, and start."),
    html("a", { class: "button", href: "#/companion" }, "At a real table…"),
    html("a", { class: "button", href: "#/workshop" }, "Workshop"));
  page.append(root);
  files.update();
  await lobby.change({});
}

function scenarios(lobby) {
  const row = ({ id, name, summary, own }) =>
    html("div", { class: "lobby-file" },
      html("label", { title: summary },
        html("input", {
          type: "radio",
          name: "scenario",
          id: `lobby-scenario-${id}`,
          value: id,
          checked: id === lobby.choice.scenario,
          onchange: () => lobby.change({ scenario: id }),
        }),
        html("span", {}, name, own && lobby.shelves.scenarios.some((other) => other.name === name && other.id !== id) && ` (${id})`)),
      mistakeMark(lobby.club.find("scenario", id)));
  const [heading, yours, installed] = [html("h2", {}, "Your files"), html("div", { class: "lobby-yours" }), html("div")];
  let drawn;

  function update() {
    const { scenarios } = lobby.shelves;
    const wanted = JSON.stringify([scenarios, lobby.club.files]);
    if (drawn === wanted) return;
    drawn = wanted;
    const useVariant = (id) => lobby.change({ variant: id });
    refill(yours, scenarios.filter(({ own }) => own).map(row), otherFiles(lobby.club.files, useVariant));
    refill(installed, scenarios.filter(({ own }) => !own).map(row));
    heading.hidden = yours.hidden = !yours.childElementCount;
  }

  new ResizeObserver(() => {
    const chosen = installed.querySelector(":checked")?.closest("label");
    if (chosen) installed.scrollTop = chosen.offsetTop - (installed.clientHeight - chosen.offsetHeight) / 2;
  }).observe(installed);

  const element = html("section", { class: "panel lobby-scenarios", role: "group", "aria-label": "Scenario" },
    heading, yours, html("h2", {}, "Scenarios"), installed);
  return { element, update };
}
