// The pieces that the tab's sections are made of.
import { complaint, telling, typedIn } from "../parts.js";
import { h } from "../view.js";
import { counted } from "../words.js";

/** @typedef {[value: string, words: string]} Option */

/**
 * @param {string} name
 * @param {string} hint
 * @param {View[]} children
 */
export const section = (name, hint, ...children) =>
  h(
    "section",
    { key: name, class: "trying-section", "aria-label": name },
    h("div", { class: "trying-heading" }, h("h2", null, name), h("small", null, hint)),
    children,
  );

/** @param {View[]} children */
export const row = (...children) => h("div", { class: "trying-row" }, children);

/** @param {View[]} words */
export const aside = (...words) => h("p", { class: "trying-aside" }, words);

/** @param {View[]} words */
export const caution = (...words) => h("p", { class: "trying-caution" }, words);

/**
 * @param {string} words
 * @param {View[]} children
 */
export const fold = (words, ...children) => h("details", { key: words }, h("summary", null, words), children);

/** @param {Option[]} rows */
export const options = (rows) => rows.map(([value, words]) => h("option", { key: value, value }, words));

/**
 * @param {string} label
 * @param {string} value
 * @param {View} choices
 * @param {(value: string) => void} choose
 */
export const picker = (label, value, choices, choose) =>
  h(
    "select",
    { "aria-label": label, value, onchange: (/** @type {Event} */ event) => choose(typedIn(event)) },
    choices,
  );

/**
 * @param {View} words
 * @param {View} control
 */
export const labelled = (words, control) =>
  h("label", { class: "trying-labelled" }, h("span", null, words), control);

/**
 * Starts a job, and scrolls to where its answer will be.
 * @param {Trying} trying
 * @param {JobKind} kind
 * @param {object} [more]
 */
export async function startInSight(trying, kind, more) {
  await trying.start(kind, more);
  document.getElementById(`trying-${kind}`)?.closest("section")?.scrollIntoView({ block: "start" });
}

/**
 * The choice of games, and the button that starts a job and then stops it.
 * @param {Trying} trying
 * @param {JobKind} kind
 * @param {{ verb: string, games: Option[], more?: object }} how
 */
export function jobControls(trying, kind, { verb, games, more }) {
  const isRunning = trying.jobs[kind]?.running;
  const canStart = trying.isReady && trying.choices?.mapped && !trying.areBotsBusy;
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 1 || trying.starting) return; // a double click would stop what it began
    if (isRunning) return telling(() => trying.stop());
    return startInSight(trying, kind, more);
  };
  const disabled = !(isRunning || canStart || trying.starting === kind);
  return row(
    picker(`Games to ${kind}`, trying.settings[kind], options(games), (value) => trying.choose(kind, value)),
    h(
      "button",
      { type: "button", id: `trying-${kind}`, class: !isRunning && "primary", disabled, onclick },
      isRunning ? "Stop" : verb,
    ),
  );
}

/**
 * A job's progress and its answer so far, or why it has none.
 * @template {Progress} Answer
 * @param {Trying} trying
 * @param {JobKind} kind
 * @param {Job<Answer> | undefined} job
 * @param {(answer: Answer) => View} show
 */
export function jobResult(trying, kind, job, show) {
  const refusal = trying.refusals[kind] ?? job?.error;
  if (refusal) return complaint(refusal);
  if (!job || trying.starting === kind) return null;
  const { answer, running } = job;
  const why = trying.whyOutdated(job);
  const count = answer ? `${answer.played.toLocaleString("en")} of ${counted(answer.expected, "game")}` : "";
  return h(
    "div",
    { key: job.id, class: "trying-result", "aria-busy": String(running) },
    running &&
      h(
        "div",
        { key: "progress", class: "trying-progress" },
        h("progress", {
          "aria-label": "Games played",
          ...(answer && { max: answer.expected, value: answer.played }),
        }),
        h("small", null, count || "The bots are sitting down…"),
      ),
    !running &&
      !job.finished &&
      aside(answer ? `Stopped after ${count}.` : "Stopped before any game had ended."),
    answer && why && h("p", { key: "stamp", class: "trying-caution trying-stamp" }, `Out of date: ${why}`),
    answer && h("div", { key: "answer", class: why && "trying-outdated" }, show(answer)),
  );
}

/**
 * @param {string} words
 * @param {boolean | null} isGood
 */
export const verdict = (words, isGood) =>
  h("p", { key: "verdict", role: "status", class: "trying-verdict", "data-good": String(isGood) }, words);
