// What stays on show beside the map: the stakes, the card just drawn, the fuses and what is held.
import { cardsIn, holding } from "../cards.js";
import { html } from "../dom.js";
import { paneButtons, showPane } from "./play-panes.js";
import { drawStakes } from "./stakes.js";

/**
 * @typedef {object} State
 * @property {string | null} side
 * @property {{ text: string, tone: string }[]} lines
 * @property {string[]} holdings
 * @property {string[]} fuses
 * @property {import("./stakes.js").Stakes} stakes
 * @property {unknown} decision
 * @property {unknown} curtain
 * @property {unknown} outcome
 * @property {unknown} fault
 */

/**
 * A list that shows only whole items, and a button for those that it has no room for.
 * @param {HTMLLIElement[]} items
 * @param {boolean} open whether it starts with all of them on show
 */
function foldingList(items, open) {
  const toggle = html("button", { type: "button" });
  const last = html("li", { class: "more", hidden: true }, toggle);
  const list = html("ul", { class: open ? "notes open" : "notes" }, items, last);
  const overflows = () => list.scrollHeight > list.clientHeight + 1;

  function fit() {
    const opened = list.classList.contains("open");
    for (const item of items) item.hidden = false;
    last.hidden = true;
    last.hidden = !(opened || overflows());
    toggle.setAttribute("aria-expanded", String(opened));
    toggle.textContent = "Fewer";
    for (let count = 1; !opened && !last.hidden && count <= items.length; count++) {
      items[items.length - count].hidden = true;
      toggle.textContent = `${count} more`;
      if (!overflows()) break;
    }
  }

  new ResizeObserver(fit).observe(list);
  // The button is small, so a tap anywhere in the list will do.
  list.addEventListener("click", () => {
    if (!last.hidden) list.classList.toggle("open");
    fit();
  });
  return list;
}

/** @param {State} state */
function drawnCard({ lines }) {
  const words =
    lines.findLast(({ tone }) => tone === "heading" || tone === "opening")?.text ?? "The game begins.";
  const cards = cardsIn(words);
  const shown = cards.length ? cards : html("span", { class: "card back" });
  return html("p", { class: "drawn" }, shown, html("span", null, words));
}

/**
 * The fuses and the cards that are face up are never folded away. The side's own lines come before others.
 * @param {State} state
 * @param {boolean} open
 */
function held({ holdings, fuses, side }, open) {
  const own = (/** @type {string} */ line) => Number(Boolean(side && line.includes(side)));
  const items = [...holdings].sort((one, other) => own(other) - own(one)).map(holding);
  const hands = items.filter((item) => item.querySelector("[role=img]"));
  const burning = fuses.map((name) => html("li", { class: "fuse" }, `Fuse burning: ${name}`));
  return html(
    "div",
    { class: "holdings", role: "group", "aria-label": "Held" },
    html("ul", { class: "hands" }, hands, burning),
    foldingList(
      items.filter((item) => !hands.includes(item)),
      open,
    ),
  );
}

/**
 * What the player had opened stays open, and a state that wants an answer brings the question forward.
 * @param {{ element: HTMLElement, setting: Sided, state: State }} table
 */
export function strip({ element, setting, state }) {
  const stakes = drawStakes(setting, state.stakes);
  stakes.open = Boolean(element.querySelector(".stakes[open]"));
  if (state.decision || state.curtain || state.outcome || state.fault) showPane(element);
  const holdings = held(state, Boolean(element.querySelector(".notes.open")));
  return [stakes, html("div", { class: "dock" }, drawnCard(state), holdings, paneButtons(element))];
}
