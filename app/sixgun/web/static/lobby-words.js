// Small things that the panels of the set-up screen share.
import { html } from "./dom.js";

// A file's name keeps its case.
export const sentence = (words) => (/^\S+\.\w/.test(words) ? words : words.charAt(0).toUpperCase() + words.slice(1));

export const complaint = (words) => html("p", { class: "lobby-problem", role: "alert" }, sentence(words));

export const option = (value, words, chosen) => html("option", { value, selected: value === chosen }, words);

export const refill = (element, ...children) => element.replaceChildren(...html("div", {}, children).childNodes);
