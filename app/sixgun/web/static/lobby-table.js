// The chosen scenario: its map, who plays each side, and the button that starts it.
import { post } from "./api.js";
import { html } from "./dom.js";
import { complaint, option, refill, sentence } from "./lobby-words.js";
import { createMap, lengthText, sideBadge } from "./map.js";
import { edit } from "./workshop/home/opening.js";

export function tablePanel(lobby) {
  const [heading, said] = [html("div"), html("div", { class: "lobby-said" })];
  const [frame, seats] = [html("div", { class: "lobby-map" }), html("div", { class: "lobby-seats" })];
  const seed = html("input", { id: "lobby-seed", inputmode: "numeric", size: 8, placeholder: "any", autocomplete: "off" });
  const start = html("button", { class: "primary", disabled: true, onclick: begin }, "Start the game");
  const players = new Map(); // a bot's name, or "" for a person, for each side that has been given out
  let drawn, scenario;

  const sides = () => lobby.found.preview?.setting.sides ?? [];
  const playerOf = (side) =>
    players.get(side.name) ?? (side === sides().find((each) => !each.neutral) ? "" : lobby.shelves.bots[0]);
  const bots = () => Object.fromEntries(sides().map((side) => [side.name, playerOf(side)]).filter(([, bot]) => bot));

  async function begin() {
    start.disabled = true;
    try {
      await lobby.settled;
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

  const editButton = (how, words) =>
    html("button", { id: `lobby-${how}`, onclick: () => edit({ kind: "scenario", [how]: lobby.choice.scenario }, lobby.choice.variant) }, words);

  function drawMap(preview) {
    const wanted = JSON.stringify(preview ?? null);
    if (drawn === wanted) return;
    drawn = wanted;
    if (!preview) return refill(frame, html("p", { class: "faded" }, "There is no map to show."));
    const map = createMap(preview.setting, {});
    // It is only a picture here, so the keyboard goes straight past it.
    refill(frame, html("div", { inert: true }, map.element));
    map.update({ figures: preview.figures, markers: preview.markers, props: preview.props, breaches: [], fuses: [] });
  }

  function update() {
    const { preview, problem, notes } = lobby.found;
    const { name, summary, own } = lobby.shelves.scenarios.find(({ id }) => id === lobby.choice.scenario) ?? {};
    if (scenario !== lobby.choice.scenario) players.clear();
    scenario = lobby.choice.scenario;
    const setting = preview?.setting;
    const size = setting && [setting.board.width, setting.board.depth].map((n) => lengthText(setting, n)).join(" by ");
    refill(heading,
      html("div", { class: "lobby-editing" }, html("h1", {}, name), Boolean(own) && editButton("open", "Edit this scenario"), editButton("copy", "Edit a copy")),
      html("p", {}, summary, " ", size && html("span", { class: "faded" }, `${size}.`)));
    refill(seats, sides().map(seat));
    refill(said,
      problem && html("p", { class: "lobby-problem" }, html("b", {}, "Not ready to start. "), sentence(problem.words)),
      notes.length > 0 && html("ul", { class: "lobby-notes", tabindex: 0, "aria-label": "Notes" },
        notes.map((note) => html("li", {}, sentence(note.replace(/^[^:]*\.toml: /, ""))))));
    drawMap(preview);
    start.disabled = Boolean(problem);
  }

  const go = html("div", { class: "lobby-go" },
    start, html("label", { title: "The same seed gives the same cards and dice." }, "Seed ", seed));
  const element = html("section", { class: "panel lobby-table" }, html("header", {}, heading, go), said, frame, seats);
  return { element, update };
}
