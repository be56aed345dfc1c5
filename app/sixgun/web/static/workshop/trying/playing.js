// Play it: a person or a bot for each side, on the screen or at a real table.
import { habits } from "../../habits.js";
import { sideBadge } from "../../map-sides.js";
import { action, typedIn } from "../parts.js";
import { h } from "../view.js";
import { fold, labelled, options, picker, row, section } from "./controls.js";

/** @param {Trying} trying */
export function playing(trying) {
  const { draft } = trying;
  /** @type {Map<string, string>} A bot's name, or "" for a person, for each side that has been given out. */
  const players = new Map();
  let [place, seed, isStarting] = ["screen", "", false];

  return () => {
    const { sides = [], bots = [] } = trying.choices ?? {};
    const mapped = !trying.isReady || trying.choices?.mapped;
    const isReal = place === "table" || !mapped;
    const first = sides.find(({ neutral }) => !neutral);
    const playerOf = (/** @type {(typeof sides)[0]} */ side) =>
      players.get(side.name) ?? (side === first || isReal ? "" : bots[0]);

    const start = async () => {
      if (isStarting) return;
      isStarting = true;
      try {
        const game = await draft.ask("play", {
          scenario: trying.scenario,
          bots: Object.fromEntries(sides.map((side) => [side.name, playerOf(side)]).filter(([, bot]) => bot)),
          seed,
          ...(isReal && { real_table: habits }),
        });
        location.hash = `#/${game.mapped ? "play" : "fight"}/${encodeURIComponent(game.id)}`;
      } finally {
        isStarting = false;
      }
    };
    const seat = (/** @type {(typeof sides)[0]} */ side) =>
      labelled(
        [sideBadge({ sides }, side.name), side.name],
        picker(
          `Who plays ${side.name}`,
          playerOf(side),
          [options([["", "A person"]]), options(bots.map((bot) => [bot, `Bot: ${bot}`]))],
          (bot) => players.set(side.name, bot),
        ),
      );
    const places = [
      mapped && options([["screen", "On the screen"]]),
      options([["table", "At a real table"]]),
    ];
    const move = (/** @type {string} */ value) => {
      place = value;
      draft.redraw();
    };
    const onchange = (/** @type {Event} */ event) => {
      seed = typedIn(event);
    };
    return section(
      "Play it",
      "as it stands, saved or not",
      sides.map(seat),
      row(
        picker("Where to play", isReal ? "table" : "screen", places, move),
        action("Start the game", start, { class: "primary", disabled: !trying.isReady }),
      ),
      fold(
        "Repeat a game",
        labelled("Seed", h("input", { inputmode: "numeric", placeholder: "any", value: seed, onchange })),
      ),
    );
  };
}
