// Small things that the workshop's home and a campaign's page share.
import { openDialog } from "../../typed/dialog.js";
import { action, typedIn } from "../parts.js";
import { h, render } from "../view.js";
import { capital } from "../words.js";

/** @typedef {{ id: string, name: string, summary?: string, own?: boolean }} Listed */
/** @typedef {{ scenarios: Listed[], variants: Listed[], bots: string[] }} Shelves */

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} words It gets a capital and a full stop. A file's name keeps its case. */
export const sentence = (words) =>
  (/^\S+\.\w/.test(words) ? words : capital(words)) + (/[.?!]$/.test(words) ? "" : ".");

/** @param {string} words */
export const refusal = (words) => h("p", { class: "mistake", role: "alert" }, sentence(words));

/**
 * @param {string} title
 * @param {View[]} contents
 */
export const card = (title, ...contents) =>
  h("section", { key: title, class: "panel", "aria-label": title }, h("h2", null, title), contents);

/**
 * A labelled menu. If some rows are the club's `own`, those come first under a heading.
 * @param {string} label
 * @param {Listed[]} rows One whose ID is "" is first of all.
 * @param {string} value
 * @param {(id: string) => unknown} choose
 */
export function picker(label, rows, value, choose) {
  const options = (/** @type {Listed[]} */ some) =>
    some.map(({ id, name }) => h("option", { value: id }, name));
  const [own, installed] = [true, false].map((isOwn) => rows.filter((row) => row.own === isOwn));
  const groups = own.length
    ? [
        h("optgroup", { label: "Yours" }, options(own)),
        h("optgroup", { label: "Installed" }, options(installed)),
      ]
    : options(installed);
  const onchange = (/** @type {Event} */ event) => choose(typedIn(event));
  const ungrouped = options(rows.filter((row) => row.own === undefined));
  return labelled(label, h("select", { value, onchange, "aria-label": label }, ungrouped, groups));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => unknown} type
 * @param {string} [placeholder]
 */
export function textBox(label, value, type, placeholder) {
  const oninput = (/** @type {Event} */ event) => type(typedIn(event));
  return labelled(label, h("input", { value, oninput, placeholder, maxlength: 60, autocomplete: "off" }));
}

/**
 * @param {string} label
 * @param {View} control
 */
const labelled = (label, control) => h("label", { class: "club-field" }, h("span", null, label), control);

/**
 * Opens a dialog whose one button calls `act` once. It stays open, and says why, if `act` throws.
 * @param {{ title: string, yes: string, view: (redraw: () => void) => View, act: () => unknown }} form
 */
export function askThen({ title, yes, view, act }) {
  const { body, dialog } = openDialog(title, "Cancel");
  let [isBusy, refused] = [false, ""];
  async function attempt() {
    if (isBusy) return;
    isBusy = true;
    try {
      await act();
      dialog.close();
    } catch (error) {
      [isBusy, refused] = [false, /** @type {Error} */ (error).message];
      draw();
    }
  }
  function draw() {
    const button = action(yes, attempt, { class: "primary" });
    render(body, view(draw), refused && refusal(refused), h("div", { class: "choices" }, button));
  }
  body.className = "club-form";
  body.onkeydown = (event) => {
    if (event.key === "Enter" && /** @type {Element} */ (event.target).matches("input:not([type])"))
      attempt();
  };
  draw();
  /** @type {HTMLElement | null} */ (body.querySelector("input, select"))?.focus();
}
