// The tab in which a draft is simulated, balanced, compared, played and printed, as it stands.
import { action, complaint } from "../parts.js";
import { h } from "../view.js";
import { capital } from "../words.js";
import { balancing } from "./balancing.js";
import { comparing } from "./comparing.js";
import { caution, labelled, options, picker } from "./controls.js";
import { fallsDrawing } from "./falls.js";
import { playing } from "./playing.js";
import { printing } from "./printing.js";
import { simulating } from "./simulating.js";
import { Trying } from "./trying.js";

/**
 * @param {Draft} draft
 * @param {import("../table/editor.js").TableEditor | null} table A variant has none.
 * @returns {Panel}
 */
export function tryingPanel(draft, table) {
  const trying = new Trying(draft);
  const [balance, compare, play, print] = [balancing, comparing, playing, printing].map((make) =>
    make(trying),
  );
  let [isShown, drawn] = [false, ""];

  /** Lays the latest falls over the map, or takes them off, and returns whether any are there. */
  function showFalls() {
    const [setting, job] = [trying.choices, trying.jobs.simulate];
    const falls = (isShown && table && !job?.outdated && job?.answer?.falls) || [];
    const wanted =
      setting && falls.some(([, spots]) => spots.length) ? `${job?.id} ${job?.answer?.played}` : "";
    if (wanted !== drawn) {
      const across = Math.max(draft.get(["table", "width"]), draft.get(["table", "depth"])) || 0;
      table?.overlay(setting && wanted ? fallsDrawing(setting, falls, across) : null);
    }
    drawn = wanted;
    return Boolean(drawn);
  }

  // The screen's own watcher comes later, and calls `view` only if this tab is open.
  draft.watch(() => {
    isShown = false;
    queueMicrotask(() => {
      if (isShown) return;
      trying.rest();
      showFalls();
    });
  });

  function view() {
    isShown = true;
    trying.follow();
    const showsFalls = showFalls();
    return h(
      "div",
      { class: "trying" },
      h("header", null, !table && scenarioPicker(trying), hindrance(trying)),
      trying.choices && [
        h("div", { key: "fairness" }, simulating(trying, showsFalls), table && balance()),
        h("div", { key: "comparing" }, compare()),
        h("div", { key: "using" }, play(), print()),
      ],
    );
  }
  return { view };
}

/** @param {Trying} trying */
function scenarioPicker(trying) {
  const rows = options(trying.scenarios.map(({ id, name }) => [id, name]));
  const label = "Try these rules on";
  return labelled(
    label,
    picker(label, trying.scenario, rows, (id) => trying.choose("scenario", id)),
  );
}

/**
 * Why some or all of the tab cannot be used now.
 * @param {Trying} trying
 */
function hindrance(trying) {
  const { choices, elsewhere, trouble } = trying;
  const [mistake] = trying.draft.report.mistakes;
  const problem = mistake ? `Mend this first. ${capital(mistake.full)}` : choices?.problem;
  return [
    (trouble || problem) && complaint(trouble || problem || ""),
    trying.isReady &&
      choices?.mapped === false &&
      caution(
        "This scenario has no map, so bots cannot play it alone. You can play it at a real table, and print it.",
      ),
    elsewhere &&
      caution(
        `The bots are busy with ${elsewhere}. `,
        action("Stop them", () => trying.stop()),
      ),
  ];
}
