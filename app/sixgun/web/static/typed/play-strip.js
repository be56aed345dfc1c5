// The strip that shows the card just drawn, the fuses and what is held.
import { cardsIn, holding } from "../cards.js";
import { html } from "../dom.js";

/** @param {{ state: { lines: { text: string, tone: string }[], holdings: string[], fuses: string[] } }} table */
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
