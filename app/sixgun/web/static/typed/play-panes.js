// On a phone, the question shares its place with the story and the figures. These buttons swap them.

import { html } from "../dom.js";
import { button } from "../parts.js";

const PANES = { story: "Story", figures: "Figures" };

/**
 * @param {HTMLElement} screen
 * @param {string} pane a key of `PANES`, or empty for the question
 */
export function showPane(screen, pane = "") {
  screen.dataset.pane = pane;
  for (const each of screen.querySelectorAll(".panes button")) {
    each.setAttribute("aria-pressed", String(each.getAttribute("value") === pane));
  }
}

/** @param {HTMLElement} screen */
export function paneButtons(screen) {
  const buttons = Object.entries(PANES).map(([pane, words]) =>
    button(words, () => showPane(screen, screen.dataset.pane === pane ? "" : pane), {
      value: pane,
      "aria-pressed": String(screen.dataset.pane === pane),
    }),
  );
  return html("div", { class: "panes" }, buttons);
}
