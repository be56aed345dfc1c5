// The workshop's home: beginning something new, the drafts, and the club's files.
import { get, post } from "../../api.js";
import { html } from "../../dom.js";
import { watchFiles } from "../../typed/club-files.js";
import { confirmThen } from "../../typed/dialog.js";
import { beginCampaign } from "../campaign/beginning.js";
import { action, telling } from "../parts.js";
import { h, render } from "../view.js";
import { fileLists } from "./files.js";
import { edit } from "./opening.js";
import { packButtons } from "./packs.js";
import { card, picker, WHEN } from "./parts.js";

/** @typedef {{ id: string, kind: string, name: string, file: string, changed: number }} DraftRow */

/** @type {ShowScreen} */
export async function show(page, bar, _id, signal) {
  const club = await watchFiles(signal, () => load());
  const root = html("div", { class: "club club-home" });
  const from = { scenario: "", variant: "" };
  /** @type {import("./parts.js").Shelves} */
  let shelves;
  /** @type {DraftRow[]} */
  let drafts;

  async function load() {
    [shelves, { drafts }] = await Promise.all([get("lobby/shelves"), get("workshop/drafts")]);
    if (!shelves.scenarios.some(({ id }) => id === from.scenario)) from.scenario = "";
    if (!shelves.variants.some(({ id }) => id === from.variant)) from.variant = "";
    draw();
  }

  /**
   * @param {"scenario" | "variant"} kind
   * @param {{ title: string, about: string, blank: string, button: string }} words
   */
  function maker(kind, { title, about, blank, button }) {
    const rows = [{ id: "", name: blank }, ...shelves[`${kind}s`]];
    const choose = (/** @type {string} */ id) => {
      from[kind] = id;
      draw();
    };
    return card(
      title,
      h("p", { class: "faded" }, rows.find(({ id }) => id === from[kind])?.summary || about),
      picker("Start from", rows, from[kind], choose),
      action(button, () => edit({ kind, copy: from[kind] }), { class: "primary" }),
    );
  }

  const draw = () =>
    render(
      root,
      h(
        "div",
        { class: "club-makers" },
        maker("scenario", {
          title: "A scenario",
          about: "Lay out a table, muster the sides, and say what they fight for.",
          blank: "A bare table",
          button: "New scenario",
        }),
        maker("variant", {
          title: "Rules",
          about: "Mix the games, change their numbers, and add house rules.",
          blank: "The usual rules",
          button: "New rules",
        }),
        card(
          "A campaign",
          h(
            "p",
            { class: "faded" },
            "Keep the gangs from fight to fight, with their wounds, kills and loot.",
          ),
          action("Begin a campaign…", () => beginCampaign(club, shelves)),
        ),
        card(
          "Packs",
          h("p", { class: "faded" }, "Swap scenarios and rules with another club, as one zip file."),
          packButtons(club),
        ),
      ),
      drafts.length > 0 &&
        card(
          "Not yet saved",
          h(
            "ul",
            { class: "club-rows" },
            drafts.map((draft) => draftRow(draft, load)),
          ),
        ),
      fileLists(club, shelves),
    );

  await load();
  if (signal.aborted) return;
  bar.append(
    html("h1", { class: "club-title" }, "Workshop"),
    html("a", { class: "button", href: "#/" }, "Play a game"),
  );
  page.append(root);
}

/**
 * @param {DraftRow} draft
 * @param {() => unknown} reload
 */
function draftRow({ id, kind, name, file, changed }, reload) {
  const words = file
    ? `Your changes are lost. ${file} stays as it is.`
    : "It has never been saved, so all of it is lost.";
  const discard = () => telling(() => post(`workshop/drafts/${id}/discard`, {}).finally(reload));
  const ask = () => confirmThen({ title: `Throw away ${name}?`, words, yes: "Throw it away" }, discard);
  const what = file
    ? `Changes to ${file}`
    : ({ variant: "New rules", scenario: "New scenario" }[kind] ?? `.drafts/${id}.json`);
  return h(
    "li",
    { key: id },
    h("div", null, h("b", null, name), h("small", null, `${what} · ${WHEN.format(changed * 1000)}`)),
    h("a", { class: "button", href: `#/draft/${id}`, "aria-label": `Go on with ${name}` }, "Go on"),
    action("Throw away", ask, { "aria-label": `Throw away ${name}` }),
  );
}
