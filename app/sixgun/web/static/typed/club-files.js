// The club's own files, each marked with the mistakes that `sixgun check` finds, and kept up to date.
import { get } from "../api.js";
import { html } from "../dom.js";
import { button } from "../parts.js";
import { campaignAddress } from "../workshop/home/opening.js";
import { openDialog } from "./dialog.js";

/**
 * @typedef {{ id: string, kind: string, own: boolean, version: string, mistakes: string[] }} ClubFile
 * @typedef {object} Club
 * @property {ClubFile[]} files
 * @property {(kind: string, id: string) => ClubFile | undefined} find In a pack, two kinds may share an ID.
 * @property {() => Promise<void>} look Asks the server now.
 */

const MILLISECONDS_BETWEEN_LOOKS = 2000;

/**
 * Fetches the files, and then calls `onChange` whenever one is added, changed or removed.
 * @param {AbortSignal} signal Fires when the screen is left.
 * @param {() => unknown} onChange
 * @returns {Promise<Club>}
 */
export async function watchFiles(signal, onChange) {
  const fetchFiles = async () => /** @type {{ files: ClubFile[] }} */ (await get("lobby/files")).files;
  let [shown, latest] = ["", Promise.resolve()];

  async function compare() {
    const files = await fetchFiles();
    if (signal.aborted || JSON.stringify(files) === shown) return;
    club.files = files;
    await onChange();
    shown = JSON.stringify(files);
  }

  /** @type {Club} */
  const club = {
    files: await fetchFiles(),
    find: (kind, id) => club.files.find((file) => file.id === id && (file.own || file.kind === kind)),
    look() {
      // If the server does not answer, the list stays as it is until a later look.
      latest = latest.then(compare).catch(() => {});
      return latest;
    },
  };
  shown = JSON.stringify(club.files);

  async function keepLooking() {
    if (signal.aborted) return;
    if (!document.hidden) await club.look();
    setTimeout(keepLooking, MILLISECONDS_BETWEEN_LOOKS);
  }
  setTimeout(keepLooking, MILLISECONDS_BETWEEN_LOOKS);
  return club;
}

/** @param {ClubFile} file */
const countOf = ({ mistakes }) => `${mistakes.length} mistake${mistakes.length === 1 ? "" : "s"}`;

/**
 * Returns a name for a menu, which says if the file has mistakes.
 * @param {string} name
 * @param {ClubFile} [file]
 */
export const markedName = (name, file) => (file?.mistakes.length ? `${name} (${countOf(file)})` : name);

/**
 * Returns a button that counts a file's mistakes and opens the list of them, if it has any.
 * @param {ClubFile} [file]
 */
export function mistakeMark(file) {
  if (!file?.mistakes.length) return null;
  const open = () =>
    openDialog(file.id).body.append(
      ...file.mistakes.map((words) => html("p", { class: "lobby-problem" }, words)),
      html("p", { class: "faded" }, "Mend the file and save it, and the mark goes."),
    );
  return button(countOf(file), open, { class: "mistakes", "aria-label": `${countOf(file)} in ${file.id}` });
}

/**
 * @param {ClubFile} file
 * @param {Child} name
 */
const row = (file, name) =>
  html(
    "div",
    { class: "lobby-file" },
    html("span", null, name, " ", html("small", null, file.kind)),
    mistakeMark(file),
  );

/**
 * Returns a row for each file that is no scenario, if it is in the folder or has mistakes. Those come first.
 * @param {ClubFile[]} files
 * @param {(id: string) => unknown} useVariant
 */
export const otherFiles = (files, useVariant) =>
  files
    .filter((file) => file.kind !== "scenario" && (file.own || file.mistakes.length))
    .sort((one, other) => Math.sign(other.mistakes.length) - Math.sign(one.mistakes.length))
    .map((file) => {
      const use = button(file.id, () => useVariant(file.id), { class: "as-link", title: "Use these rules" });
      const link = file.kind === "campaign" && html("a", { href: campaignAddress(file.id) }, file.id);
      return row(file, file.kind === "variant" ? use : link || file.id);
    });

/**
 * Returns a row for each file that has mistakes.
 * @param {ClubFile[]} files
 */
export const brokenFiles = (files) =>
  files.filter((file) => file.mistakes.length).map((file) => row(file, file.id));
