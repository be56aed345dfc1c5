// The club's files, each with the way into its editor.
import { mistakeMark } from "../../typed/club-files.js";
import { beginCampaign } from "../campaign/beginning.js";
import { action } from "../parts.js";
import { h } from "../view.js";
import { capital, titled } from "../words.js";
import { campaignAddress, edit } from "./opening.js";
import { card } from "./parts.js";

/** @typedef {import("../../typed/club-files.js").Club} Club */
/** @typedef {import("../../typed/club-files.js").ClubFile} ClubFile */
/** @typedef {import("./parts.js").Shelves} Shelves */

/** @type {Record<string, string>} What players call each kind of file, in the order of the list. */
const KINDS = {
  scenario: "scenario",
  variant: "rules",
  campaign: "campaign",
  roster: "roster",
  results: "a fight's results",
  style: "a bot's style",
};

/** @type {WeakMap<ClubFile, View>} Kept, so that a redraw leaves a mark its focus. */
const marks = new WeakMap();

/**
 * @param {Club} club
 * @param {Shelves} shelves
 */
export function fileLists(club, shelves) {
  const rank = (/** @type {ClubFile} */ file) => Object.keys(KINDS).indexOf(file.kind);
  const sorted = [...club.files].sort((one, other) => rank(one) - rank(other));
  const [own, packed] = [true, false].map((isOwn) =>
    sorted.filter((file) => file.own === isOwn).map((file) => row(file, club, shelves)),
  );
  const none = "None yet. What you save is listed here, with any file that you put in the club's folder.";
  return [
    card("Your files", own.length ? h("ul", { class: "club-rows" }, own) : h("p", { class: "faded" }, none)),
    packed.length > 0 && card("In installed packs", h("ul", { class: "club-rows" }, packed)),
  ];
}

/**
 * @param {ClubFile} file
 * @param {Club} club
 * @param {Shelves} shelves
 */
function row(file, club, shelves) {
  const { id, kind, own } = file;
  const isEdited = kind === "scenario" || kind === "variant";
  const name =
    (isEdited && shelves[`${kind}s`].find((each) => each.id === id)?.name) ||
    titled(id.replace(/\.\w+$/, ""));
  const named = (/** @type {string} */ words) => ({ "aria-label": `${words}: ${id}` });
  const button = (/** @type {string} */ words, /** @type {() => unknown} */ act) =>
    action(words, act, named(words));
  const download = `api/workshop/files?${new URLSearchParams({ file: id })}`;
  if (!marks.has(file)) marks.set(file, mistakeMark(file));
  return h(
    "li",
    { key: `${kind} ${id}` },
    h("div", null, h("b", null, name), h("small", null, capital(KINDS[kind] ?? kind), ` · ${id}`)),
    marks.get(file),
    own && h("a", { class: "button", href: download, download: id, ...named("Download") }, "Download"),
    isEdited && button(kind === "scenario" ? "Copy" : "Build on", () => edit({ kind, copy: id })),
    isEdited && own && button("Edit", () => edit({ kind, open: id })),
    kind === "campaign" && h("a", { class: "button", href: campaignAddress(id), ...named("Open") }, "Open"),
    kind === "roster" && button("Begin a campaign", () => beginCampaign(club, shelves, id)),
  );
}
