// The masthead's buttons, and the strip that shows the card just drawn, the fuses and what is held.
import { html } from "./dom.js";
import { cardsIn, holding } from "./cards.js";
import { toggleMaster } from "./play-master.js";
import { button } from "./parts.js";

const KEYS = [
  ["1 to 9, 0", "choose an option or a place"],
  ["f, t", "next figure, next target"],
  ["arrows, Enter", "give a point (Shift for small steps)"],
  ["Escape", "go back"],
  ["u", "undo"],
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
    state.side && !state.outcome && `${state.side} at the screen`,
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
    button("Undo", () => link.change("undo"), { "aria-keyshortcuts": "u", disabled: Boolean(state.outcome) }),
    button("Game master", () => toggleMaster(table), master),
    html("a", { class: "button", href: `api/games/${encodeURIComponent(table.id)}/rules`, target: "_blank" }, "Rulebook"),
    html("details", { class: "keys" }, html("summary", { class: "button" }, "Keys"), keys),
  ].filter(Boolean);
}

export function strip({ state: { lines, holdings, fuses } }) {
  const drawn =
    lines.findLast(({ tone }) => tone === "heading" || tone === "opening")?.text ?? "The game begins.";
  const cards = cardsIn(drawn);
  const held = [
    holdings.map(holding),
    fuses.map((name) => html("li", { class: "fuse" }, `Fuse burning: ${name}`)),
  ];
  return [
    html(
      "p",
      { class: "drawn" },
      cards.length ? cards : html("span", { class: "card back" }),
      html("span", null, drawn),
    ),
    html("ul", { class: "holdings", "aria-label": "Held" }, held),
  ];
}
