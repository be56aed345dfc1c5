// Compare it: the same games with a rule off and on.
import { h } from "../view.js";
import { capital } from "../words.js";
import { stretch } from "./bars.js";
import { aside, fold, jobControls, jobResult, options, picker, row, section } from "./controls.js";

/** @type {import("./controls.js").Option[]} */
const GAMES = [
  ["20", "A glance: 20 each way"],
  ["100", "A quick look: 100 each way"],
  ["500", "A good look: 500 each way"],
  ["2000", "A long look: 2,000 each way"],
];

/** @param {Trying} trying */
export function comparing(trying) {
  /** @type {string | null} */
  let picked = null;
  const pick = (/** @type {string} */ name) => {
    picked = name;
    trying.draft.redraw();
  };
  return () => {
    const [job, switches] = [trying.jobs.compare, trying.choices?.switches ?? []];
    const chosen = switches.find(({ name }) => name === picked) ?? switches[0];
    const groups = [...new Set(switches.map(({ group }) => group))].map((label) =>
      h(
        "optgroup",
        { key: label, label },
        options(switches.filter(({ group }) => group === label).map((each) => [each.name, each.label])),
      ),
    );
    const hint = "Add a house rule or an add-on, or change a number, and see here what it does.";
    return section(
      "Compare it",
      "with a rule off and on",
      chosen && row(picker("Rule to compare", chosen.name, groups, pick)),
      (chosen || job?.running) &&
        jobControls(trying, "compare", { verb: "Compare", games: GAMES, more: { switch: chosen?.name } }),
      jobResult(trying, "compare", job, result) ?? (!chosen && aside(hint)),
    );
  };
}

/** @param {ComparisonAnswer} answer */
function result({ arms, verdict, remarks, differences }) {
  const isMain = (/** @type {ComparedMeasure} */ { measure, clear }) =>
    clear || measure.startsWith("won by ") || measure === "turns";
  const others = differences.filter((each) => !isMain(each));
  return [
    h("h3", null, capital(arms[1])),
    h(
      "ul",
      { role: "status", class: "trying-verdict" },
      verdict.map((words) => h("li", null, words)),
    ),
    table("Differences", differences.filter(isMain)),
    aside(remarks.map(capital).join(" ")),
    fold(
      "Other measures",
      others.length > 0 && table("Other differences", others),
      aside(
        "A change in a share is in points, less the part that is put down to better dice and cards. ",
        "All the intervals hold together, 95 times in 100.",
      ),
    ),
  ];
}

/**
 * @param {string} label
 * @param {ComparedMeasure[]} measures
 */
function table(label, measures) {
  const line = (/** @type {ComparedMeasure} */ each) =>
    h(
      "tr",
      { key: each.measure, class: each.clear && "trying-clear" },
      h("th", { scope: "row" }, capital(each.measure)),
      h("td", null, each.before),
      h("td", null, each.after),
      h("td", null, each.change, each.clear && " clear", h("small", null, each.interval)),
      h("td", null, track(each)),
    );
  const headings = [
    h("td"),
    ["Without", "With", "Change, less luck"].map((words) => h("th", null, words)),
    h("td"),
  ];
  return h(
    "table",
    { class: "trying-differences", "aria-label": label },
    h("thead", null, h("tr", null, headings)),
    h("tbody", null, measures.map(line)),
  );
}

/**
 * The interval of a change, about a line at no change. A share's track reaches at least 25 points each way.
 * @param {ComparedMeasure} measure
 */
function track({ span, share }) {
  if (!span) return null;
  const reach = 2.1 * Math.max(share ? 0.25 : 1, ...span.map(Math.abs));
  const [low, change, high] = span.map((value) => 0.5 + value / reach);
  return h(
    "span",
    { class: "trying-track trying-change", "aria-hidden": "true" },
    stretch("interval", low, high),
    stretch("dot", change, change),
  );
}
