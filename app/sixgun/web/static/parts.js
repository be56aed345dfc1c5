// Small things that panels share.
import { html } from "./dom.js";

export const spaced = (name) => name.replaceAll("-", " ");

export const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

// `data-keep` names a control, so that it has the focus again once it is redrawn.
export const button = (words, onclick, more) =>
  html("button", { type: "button", "data-keep": words, onclick, ...more }, words);

export const prompt = (...words) => html("h2", { class: "prompt", tabindex: -1 }, words);

// Gives the first ten of these buttons the keys 1 to 9 and 0.
export function number(buttons) {
  [...buttons].forEach((each, index) => {
    const key = index < 10 ? String((index + 1) % 10) : "";
    if (key) each.setAttribute("aria-keyshortcuts", key);
    each.prepend(html("kbd", { "aria-hidden": "true" }, key));
  });
}

export function rangeAndCover(length, cover) {
  return cover && cover !== "none" ? `${length}, ${cover} cover` : length;
}
