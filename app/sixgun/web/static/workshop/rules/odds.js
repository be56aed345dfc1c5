// The odds of a shot at several ranges, under the draft's rules and under its parents'.
import { menu, numbersBox } from "../forms/controls.js";
import { offersFor } from "../forms/names.js";
import { schemaAt } from "../forms/schema.js";
import { complaint } from "../parts.js";
import { asList } from "../paths.js";
import { h } from "../view.js";
import { capital, titled } from "../words.js";
import { distinct } from "./values.js";

/** @typedef {{ ways?: string[], chances?: Record<string, number>, error?: number, refusal?: string }} Odds */
/** @typedef {{ draft: Odds, parent: Odds | null, notes: string[] }} Compared */

const MILLISECONDS_OF_QUIET = 200;
const MOST_RANGES = 8;
const RESULTS = { hit: "Hit", wound: "Wounded", down: "Dead or out" };

/** @param {RulesTab} tab */
export function oddsPanel(tab) {
  const { draft } = tab;
  /** @type {Record<string, string>} */
  const chosen = { shooter: "gunman", weapon: "pistol", target: "gunman", cover: "none", way: "" };
  /** @type {Map<number, Compared & { question: object }>} The latest answer for each range. */
  const answers = new Map();
  let [ranges, trouble, isAsking] = [[2, 6, 9, 12, 18, 24], "", false];
  /** @type {{ report?: DraftReport, words?: string }} What was last asked. It is replaced when that changes. */
  let question = {};

  const namesIn = (/** @type {string} */ section) => Object.keys(tab.sheet.rows[section] ?? {});
  const sides = () =>
    asList(draft.data.sides).flatMap((side) => (typeof side.name === "string" ? side.name : []));

  /** Returns what is chosen, with something else in place of whatever the draft no longer has. */
  function shot() {
    const among = (/** @type {string[]} */ names, /** @type {string[]} */ ...wanted) =>
      wanted.find((name) => names.includes(name)) ?? names[0] ?? "";
    return /** @type {Record<string, string>} */ ({
      ...chosen,
      shooter: among(namesIn("classes"), chosen.shooter, "gunman"),
      weapon: among(namesIn("weapons"), chosen.weapon, "pistol"),
      target: among(namesIn("classes"), chosen.target, "gunman"),
      shooter_side: among(["", ...sides()], chosen.shooter_side),
      target_side: among(["", ...sides()], chosen.target_side),
    });
  }

  function distances() {
    const { weapon } = shot();
    const shoots = draft.get(["weapons", weapon, "shoots"]) ?? tab.sheet.rows.weapons?.[weapon]?.usual.shoots;
    return shoots === false ? [1] : ranges;
  }

  const nextRange = () => distances().find((inches) => answers.get(inches)?.question !== question);

  /** Asks for one range at a time, so that little is worked out for a question that has changed. */
  async function askUntilAnswered() {
    isAsking = true;
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_OF_QUIET));
    const asked = question;
    try {
      for (let inches = nextRange(); inches !== undefined && !draft.signal.aborted; inches = nextRange()) {
        const answer = await draft.ask("rules/odds", { shot: { ...shot(), inches } });
        if (asked !== question || draft.busy) break;
        answers.set(inches, { ...answer, question: asked });
        draft.redraw();
      }
    } catch (error) {
      if (asked === question) trouble = /** @type {Error} */ (error).message;
    }
    isAsking = false;
    draft.redraw();
  }

  /** @type {(key: string, label: string, offers: Offer[], none?: string) => View} */
  function choice(key, label, offers, none) {
    const choose = (/** @type {Offer | undefined} */ offer) => {
      chosen[key] = String(offer?.name ?? "");
      draft.redraw();
    };
    return h(
      "label",
      { key },
      h("small", null, label),
      menu(draft, offers, choose, { value: shot()[key], none, "aria-label": label }),
    );
  }

  /** @param {Compared[]} shown */
  function controls(shown) {
    const offers = (/** @type {string[]} */ names) => names.map((name) => ({ name, title: titled(name) }));
    const ways = distinct([
      ...shown.flatMap((each) => each.draft.ways ?? []),
      ...(chosen.way ? [chosen.way] : []),
    ]);
    const put = (/** @type {number[]} */ typed = []) => {
      if (typed.length > MOST_RANGES || !typed.every((inches) => inches >= 0)) {
        trouble = `give up to ${MOST_RANGES} numbers of inches, with commas between them`;
      } else if (typed.length) [ranges, trouble] = [distinct(typed), ""];
      draft.redraw();
    };
    const label = "Ranges in inches";
    const rangeBox = numbersBox({ draft, schema: {}, id: "rules-ranges", label, value: ranges, put });
    const sideOffers = sides().map((name) => ({ name, title: name }));
    return [
      h(
        "div",
        { class: "rules-shot" },
        choice("shooter", "Shooter", offers(namesIn("classes"))),
        choice("weapon", "With", offers(namesIn("weapons"))),
        choice("target", "Target", offers(namesIn("classes"))),
        choice(
          "cover",
          "In cover",
          offersFor(draft, schemaAt(draft, ["terrain_kinds", "any", "cover"])).offers,
        ),
      ),
      h(
        "details",
        null,
        h("summary", null, chosen.way ? `More: ${titled(chosen.way).toLowerCase()}` : "More"),
        h(
          "div",
          { class: "rules-shot" },
          choice("way", "Way of attacking", offers(ways), "The first on offer"),
          h("label", null, h("small", null, label), rangeBox),
          sideOffers.length > 0 && [
            choice("shooter_side", "Shooter's side", sideOffers, "None"),
            choice("target_side", "Target's side", sideOffers, "None"),
          ],
        ),
      ),
    ];
  }

  /** @param {number} inches */
  function row(inches) {
    const answer = answers.get(inches);
    const [now, was] = [answer?.draft, answer?.parent];
    const cells = !now ? "…" : !now.chances && !was?.chances ? (now.refusal ? "No odds" : "No attack") : null;
    return h(
      "tr",
      { key: inches, class: answer?.question !== question && "stale" },
      h("th", { scope: "row" }, `${inches}"`),
      now && !cells
        ? Object.keys(RESULTS).map((result) => chanceCell(result, now, was))
        : h("td", { colspan: 3, class: "faded" }, cells),
    );
  }

  function view() {
    const words = JSON.stringify(shot());
    if (question.report !== draft.report || question.words !== words)
      [question, trouble] = [{ report: draft.report, words }, ""];
    const isBehind = !trouble && nextRange() !== undefined;
    if (isBehind && !isAsking && !draft.busy) askUntilAnswered();
    const shown = distances().flatMap((inches) => answers.get(inches) ?? []);
    const headings = ["Range", ...Object.values(RESULTS)].map((name) => h("th", { scope: "col" }, name));
    return h(
      "section",
      { class: "rules-odds", "aria-label": "Odds", "aria-busy": String(isBehind || draft.busy) },
      h("h2", null, "The odds of a shot"),
      controls(shown),
      trouble
        ? complaint(trouble)
        : [
            h(
              "table",
              null,
              h("thead", null, h("tr", null, headings)),
              h("tbody", null, distances().map(row)),
            ),
            remarks(tab, shown, chosen.way),
          ],
    );
  }

  /** @type {(section: string, name: string) => void} */
  function follow(section, name) {
    if (section === "weapons") [chosen.weapon, chosen.way] = [name, name === chosen.weapon ? chosen.way : ""];
    else if (section === "classes" && chosen.target !== name) chosen.shooter = name;
  }

  return { view, follow };
}

/** @type {(result: string, now: Odds, was?: Odds | null) => View} */
function chanceCell(result, now, was) {
  const words = (/** @type {Odds} */ { chances, error }) =>
    chances ? `${error ? "≈" : ""}${(chances[result] * 100).toFixed(error ? 0 : 1)}%` : "none";
  if (!was || was.refusal || words(was) === words(now)) return h("td", null, words(now));
  const isMore = (now.chances?.[result] ?? 0) > (was.chances?.[result] ?? 0);
  return h(
    "td",
    { class: isMore ? "more-likely" : "less-likely" },
    h("s", null, words(was).replace("%", "")),
    " ",
    h("b", null, words(now)),
  );
}

/**
 * @param {RulesTab} tab
 * @param {Compared[]} shown
 * @param {string} way The way of attacking that was chosen, if any.
 */
function remarks({ draft, sheet }, shown, way) {
  const waysUnder = (/** @type {"draft" | "parent"} */ rules) =>
    distinct(
      shown.flatMap((each) => (each[rules]?.chances ? titled(way || each[rules].ways?.[0] || "") : [])),
    ).join(", ");
  const [ours, theirs] = [waysUnder("draft"), waysUnder("parent")];
  const error = Math.max(0, ...shown.flatMap((each) => [each.draft.error ?? 0, each.parent?.error ?? 0]));
  const refusals = shown.flatMap(({ draft: own, parent }) => [
    own.refusal && `There are no odds: ${own.refusal}`,
    !own.refusal && parent?.refusal && `There are none under ${sheet.parent_name}: ${parent.refusal}`,
  ]);
  const notes = [
    ours &&
      `Way of attacking: ${ours}${theirs && theirs !== ours ? ` (${theirs} under ${sheet.parent_name})` : ""}.`,
    error
      ? `Those with ≈ are from trials, and good to ${Math.ceil(error * 100)} points.`
      : shown.some((each) => each.draft.chances) && "These are exact. The dead count as wounded.",
    sheet.parent_name && `Where ${sheet.parent_name} differs, its chance is struck out.`,
    draft.report.mistakes.length > 0 && "Whatever has a mistake is left out.",
    ...shown.flatMap((each) => each.notes),
  ];
  return [
    distinct(refusals).map((words) => words && complaint(capital(words))),
    h("small", null, distinct(notes).filter(Boolean).join(" ")),
  ];
}
