// The chosen scenario: its map, who plays each side, and the button that starts it.
import { post } from "./api.js";
import { html } from "./dom.js";
import { complaint, option, refill, sentence } from "./lobby-words.js";
import { createMap, lengthText, sideBadge } from "./map.js";

export function tablePanel(lobby) {
  const [heading, said] = [html("header"), html("div", { class: "lobby-said" })];
  const [frame, seats] = [html("div", { class: "lobby-map" }), html("div", { class: "lobby-seats" })];
  const seed = html("input", { id: "lobby-seed", inputmode: "numeric", size: 8, placeholder: "any", autocomplete: "off" });
  const start = html("button", { class: "primary", disabled: true, onclick: begin }, "Start the game");
  const players = new Map(); // a bot's name, or "" for a person, for each side that has been given out
  let drawn;

  const sides = () => lobby.found.preview?.setting.sides ?? [];
  const playerOf = (side) =>
    players.get(side.name) ?? (side === sides().find((each) => !each.neutral) ? "" : lobby.shelves.bots[0]);
  const bots = () => Object.fromEntries(sides().map((side) => [side.name, playerOf(side)]).filter(([, bot]) => bot));

  async function begin() {
    start.disabled = true;
    try {
      const { id } = await post("lobby/start", { choice: lobby.choice, bots: bots(), seed: seed.value });
      location.hash = `#/play/${encodeURIComponent(id)}`;
    } catch (error) {
      refill(said, complaint(error.message));
      start.disabled = false;
    }
  }

  const seat = (side, number) =>
    html("div", { class: "lobby-seat" },
      html("label", { for: `lobby-seat-${number}` }, sideBadge(lobby.found.preview.setting, side.name), side.name),
      html("select", { id: `lobby-seat-${number}`, onchange: (event) => players.set(side.name, event.target.value) },
        option("", "A person", playerOf(side)),
        lobby.shelves.bots.map((bot) => option(bot, `Bot: ${bot}`, playerOf(side)))));

  function drawMap(preview) {
    if (drawn === (drawn = JSON.stringify(preview ?? null))) return;
    if (!preview) return refill(frame, html("p", { class: "faded" }, "There is no map to show."));
    const map = createMap(preview.setting, {});
    // It is only a picture here, so the keyboard goes straight past it.
    refill(frame, html("div", { inert: true }, map.element));
    map.update({ figures: preview.figures, markers: preview.markers, breaches: [], fuses: [] });
  }

  function update() {
    const { preview, problem, notes } = lobby.found;
    const { name, summary } = lobby.shelves.scenarios.find(({ id }) => id === lobby.choice.scenario) ?? {};
    const setting = preview?.setting;
    const size = setting && [setting.board.width, setting.board.depth].map((n) => lengthText(setting, n)).join(" by ");
    refill(heading, html("h1", {}, name), size && html("span", { class: "faded" }, `A table of ${size}`), html("p", {}, summary));
    refill(seats, sides().map(seat));
    refill(said,
      problem && html("p", { class: "lobby-problem" }, html("b", {}, "Not ready to start: "), problem.words),
      notes.length > 0 && html("ul", { class: "lobby-notes", tabindex: 0, "aria-label": "Notes" },
        notes.map((note) => html("li", {}, sentence(note.replace(/^[^:]*\.toml: /, ""))))));
    drawMap(preview);
    start.disabled = Boolean(problem);
  }

  const go = html("div", { class: "lobby-go" },
    html("label", { title: "The same seed gives the same cards and dice." }, html("span", {}, "Seed"), seed), start);
  const element = html("section", { class: "panel lobby-table" }, heading, frame, said, html("footer", {}, seats, go));
  return { element, update, bots };
}
