// The masthead's buttons.
import { html } from "./dom.js";
import { toggleMaster } from "./play-master.js";
import { button } from "./parts.js";
import { showPlayers } from "./typed/players.js";
import { showBriefing } from "./typed/turn.js";

const KEYS = [
  ["1 to 9, 0", "choose an option or a place"],
  ["f, t", "next figure, next target"],
  ["arrows, Enter", "give a point (Shift for small steps)"],
  ["Escape", "go back"],
  ["u, r", "undo, redo"],
  ["g", "the game master's hand"],
  ["q", "stop or start asking about reactions"],
  ["Tab, Enter", "anything else"],
];

export function masthead(table) {
  const { setting, state, link, ui } = table;
  const keys = html(
    "dl",
    { class: "panel" },
    KEYS.map(([key, does]) => [html("dt", null, key), html("dd", null, does)]),
  );
  const ask = () => link.change("quiet", { quiet: false });
  const master = {
    "aria-keyshortcuts": "g",
    "aria-pressed": String(Boolean(ui.master)),
    disabled: Boolean(state.outcome),
  };
  const facts = [
    setting.variant,
    state.round && `round ${state.round}`,
    !state.player && state.side && !state.outcome && `${state.side} at the screen`,
  ];
  return [
    html(
      "h1",
      { class: "playing" },
      setting.name,
      " ",
      html("small", null, facts.filter(Boolean).join(" · ")),
    ),
    state.quiet &&
      !state.outcome &&
      button("Ask me about reactions again", ask, { class: "primary", "aria-keyshortcuts": "q" }),
    button("Undo", () => link.change("undo"), { "aria-keyshortcuts": "u", disabled: !state.can_undo }),
    !state.player && button("Redo", () => link.change("redo"), { "aria-keyshortcuts": "r", disabled: !state.can_redo }),
    !state.player && button("Game master", () => toggleMaster(table), master),
    !state.player && button("Players", () => showPlayers(table.id, link.reload)),
    state.briefing.length > 0 && button("Briefing", () => showBriefing(state.briefing)),
    html("a", { class: "button", href: `api/games/${encodeURIComponent(table.id)}/rules`, target: "_blank" }, "Rulebook"),
    html("details", { class: "keys" }, html("summary", { class: "button" }, "Keys"), keys),
  ].filter(Boolean);
}
