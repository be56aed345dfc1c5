// The Rules tab: its pages, beside the odds and a list of what has been changed.
import { get } from "../../api.js";
import { form } from "../forms/form.js";
import { action, complaint } from "../parts.js";
import { h } from "../view.js";
import { changesView } from "./changes.js";
import { entriesPage } from "./entries.js";
import { mixPage } from "./mix.js";
import { oddsPanel } from "./odds.js";
import { optionsPage } from "./options.js";
import { rowsPage } from "./rows.js";

/** @type {RulesSheet} */
const NOTHING_YET = {
  variants: [],
  parents: [],
  parent_name: "",
  slots: [],
  chosen: [],
  measure: [null, null],
  plugins: {},
  rules: {},
  legend: {},
  rows: {},
  inherited: [],
  sentences: [],
  changes: null,
  recipes: [],
};

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export function rulesPanel(draft) {
  /** @type {RulesTab} */
  const tab = {
    draft,
    sheet: NOTHING_YET,
    plugin: "",
    showPlugin(name) {
      options.reveal?.(["options", name]);
      turnTo(options);
      requestAnimationFrame(() => document.querySelector(".rules-plugin.open")?.scrollIntoView());
    },
    showOddsOf: (section, name) => odds.follow(section, name),
  };
  const [odds, options] = [oddsPanel(tab), optionsPage(tab)];
  const pages = [
    mixPage(tab),
    entriesPage(tab),
    rowsPage(tab, { section: "classes", name: "Classes" }),
    rowsPage(tab, { section: "weapons", name: "Weapons" }),
    rowsPage(tab, { section: "terrain_kinds", name: "Terrain" }),
    options,
  ];
  const keys = pages.flatMap((each) => each.keys);
  const rest = draft.kind === "variant" ? otherKeysPage(draft, [...keys, "name"]) : undefined;
  if (rest) pages.push(rest);
  const pageOf = (/** @type {Path} */ [key]) => pages.find((each) => each.keys.includes(String(key))) ?? rest;
  const loader = sheetLoader(tab);
  let [page, isFolded] = [pages[0], false];
  /** @type {Path | null} */
  let followed = null;

  /** @param {RulesPage} wanted */
  function turnTo(wanted) {
    page = wanted;
    draft.redraw();
  }

  /** @param {RulesPage} each */
  function pageButton(each) {
    const isWrong = draft.report.mistakes.some(({ path }) => path?.length && pageOf(path) === each);
    return action(each.name, () => turnTo(each), {
      "aria-current": each === page && "page",
      class: isWrong && "wrong",
    });
  }

  function foldButton() {
    const toggle = () => {
      isFolded = !isFolded;
      draft.redraw();
    };
    return action(isFolded ? "Show odds" : "Hide odds", toggle, { class: "rules-fold" });
  }

  function view() {
    const { selection } = draft;
    if (selection && selection !== followed) {
      page = pageOf(selection) ?? page;
      page.reveal?.(selection);
    }
    followed = selection;
    const { isBehind, trouble } = loader();
    const isReady = tab.sheet !== NOTHING_YET;
    return h(
      "div",
      { class: isFolded ? "rules folded" : "rules", "aria-busy": String(isBehind) },
      h("nav", { "aria-label": "Parts of the rules" }, pages.map(pageButton), foldButton()),
      h(
        "div",
        { key: page.name, class: "rules-page" },
        trouble && complaint(trouble),
        isReady || page !== pages[0] ? page.view() : h("p", { class: "faded" }, "Reading the rules…"),
      ),
      h("aside", null, isReady && [odds.view(), changesView(tab)]),
    );
  }

  return { view, claims: (path) => path[0] !== "name" && pageOf(path) !== undefined };
}

/**
 * Returns a function that asks for a new sheet if the last is out of date, and says how things stand.
 * @param {RulesTab} tab
 */
function sheetLoader(tab) {
  const { draft } = tab;
  /** @type {{ report?: DraftReport, plugin?: string }} */
  let had = {};
  let [isAsking, trouble] = [false, ""];

  async function ask() {
    const wanted = { report: draft.report, plugin: tab.plugin };
    isAsking = true;
    try {
      [tab.sheet, trouble] = [await get(`${draft.route}/rules`, { plugin: wanted.plugin }), ""];
    } catch (error) {
      trouble = /** @type {Error} */ (error).message;
    }
    [had, isAsking] = [wanted, false];
    draft.redraw();
  }

  return () => {
    const isBehind = draft.busy || had.report !== draft.report || had.plugin !== tab.plugin;
    if (isBehind && !draft.busy && !isAsking) ask();
    return { isBehind, trouble };
  };
}

/**
 * @param {Draft} draft
 * @param {string[]} omit
 * @returns {RulesPage}
 */
const otherKeysPage = (draft, omit) => ({
  name: "Other",
  keys: [],
  view: () => [
    h("p", { class: "faded" }, "Anything else that every scenario under these rules is to have."),
    form(draft, [], { omit }),
  ],
});
