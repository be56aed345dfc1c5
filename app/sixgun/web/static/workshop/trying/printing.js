// Print it: the kit, the play sheet and the rulebook, each in a tab of its own.
import { telling } from "../parts.js";
import { h } from "../view.js";
import { titled } from "../words.js";
import { fold, labelled, options, picker, row, section } from "./controls.js";

const PLAY_SHEET = "reference";

/**
 * A link to one of the draft's pages. If the server lacks a change yet, the new tab waits for it.
 * @param {Trying} trying
 * @param {string} words
 * @param {string} page
 * @param {Record<string, string>} query Empty values are left out.
 * @param {Table} [more]
 */
export function pageLink({ draft }, words, page, query, more) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const href = new URL(`api/${draft.route}/pages/${page}?${given}`, location.href).href;
  const onclick = (/** @type {Event} */ event) => {
    if (draft.isKept) return;
    event.preventDefault();
    const tab = open("");
    telling(() =>
      draft.settled().then(
        () => tab?.location.replace(href),
        (error) => {
          tab?.close();
          throw error;
        },
      ),
    );
  };
  return h("a", { href, target: "_blank", onclick, ...more }, words);
}

/** @param {Trying} trying */
export function printing(trying) {
  /** @type {Set<string>} */
  const leftOut = new Set();
  let reader = "";

  return () => {
    const { sides = [], papers = [], parts = [] } = trying.choices ?? {};
    const { scenario, settings } = trying;
    const side = sides.some(({ name }) => name === reader) ? reader : "";
    const wanted = parts.filter((part) => !leftOut.has(part));
    const kit = { scenario, side, paper: settings.paper };

    /** @type {(words: string, page: string, query: Record<string, string>, can?: boolean) => View} */
    const link = (words, page, query, can = true) =>
      trying.isReady && can
        ? pageLink(trying, words, page, query, { class: "button" })
        : h("button", { type: "button", disabled: true }, words);
    const tick = (/** @type {string} */ part) => {
      const onchange = () => {
        if (!leftOut.delete(part)) leftOut.add(part);
        trying.draft.redraw();
      };
      const box = h("input", { type: "checkbox", checked: !leftOut.has(part), onchange });
      return h("label", null, box, part === PLAY_SHEET ? "Play sheet" : titled(part));
    };
    const readers = [options([["", "The game master"]]), options(sides.map(({ name }) => [name, name]))];
    const hand = (/** @type {string} */ name) => {
      reader = name;
      trying.draft.redraw();
    };
    return section(
      "Print it",
      "each opens in a new tab",
      row(
        picker("Paper", settings.paper, options(papers.map(({ name, label }) => [name, label])), (paper) =>
          trying.choose("paper", paper),
        ),
        link("Kit", "kit", { ...kit, only: leftOut.size ? wanted.join() : "" }, wanted.length > 0),
        link("Play sheet", "kit", { ...kit, only: PLAY_SHEET }),
        link("Rulebook", "rulebook", side ? { scenario, side } : {}),
      ),
      fold(
        "Whose copy, and what is in the kit",
        labelled("A copy for", picker("A copy for", side, readers, hand)),
        h("div", { class: "trying-ticks", role: "group", "aria-label": "Parts of the kit" }, parts.map(tick)),
      ),
    );
  };
}
