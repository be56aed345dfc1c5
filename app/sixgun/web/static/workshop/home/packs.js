// Downloading the club's folder as a pack, and opening a pack into it.
import { get, post } from "../../api.js";
import { openDialog } from "../../typed/dialog.js";
import { action, dialogChoice, uploadButton } from "../parts.js";
import { h, render } from "../view.js";
import { counted } from "../words.js";
import { refusal, sentence, textBox } from "./parts.js";

/** @typedef {import("../../typed/club-files.js").Club} Club */
/** @typedef {{ files: string[], left_out: { file: string, why: string }[], notes: string[] }} Contents */
/** @typedef {Contents & { name: string, same: string[], in_the_way?: Record<string, string> }} Opened */

const LIMITS = { accept: ".zip,application/zip", mostMegabytes: 20 };
const MOST_NAMES_UNFOLDED = 6;

/** @param {Club} club */
export const packButtons = (club) => [
  uploadButton("Open a pack…", LIMITS, (upload) => openPack(club, { upload })),
  action("Download ours…", offerPack),
];

async function offerPack() {
  /** @type {Contents} */
  const contents = await get("workshop/pack/contents");
  if (document.querySelector("dialog")) return; // it was opened by the first of two clicks
  const { body } = openDialog("Download your files as a pack");
  let name = "Our club";
  const rename = (/** @type {string} */ typed) => {
    name = typed;
    draw();
  };
  function draw() {
    const href = `api/workshop/pack?${new URLSearchParams({ name })}`;
    const link = /[\p{L}\p{N}]/u.test(name)
      ? h("div", { class: "choices" }, h("a", { class: "button primary", href, download: true }, "Download"))
      : refusal("give it a name, with a letter or a digit");
    render(
      body,
      contents.files.length
        ? [textBox("Name", name, rename), link, names("In the pack, secret rules and all", contents.files)]
        : h("p", null, "There is nothing to put in a pack yet. Save a scenario or some rules first."),
      omissions(contents),
    );
  }
  body.className = "club-form";
  draw();
}

/**
 * @param {Club} club
 * @param {{ upload: { name: string }, over?: Record<string, string>, keep_both?: boolean }} asked
 * @returns {Promise<void>}
 */
async function openPack(club, asked) {
  /** @type {Opened} */
  let opened;
  try {
    opened = await post("workshop/pack", asked);
  } catch (error) {
    const { message, status } = /** @type {Refusal} */ (error);
    const { body } = openDialog(`${asked.upload.name} was not opened`);
    return render(body, refusal(message), status === 400 && h("p", null, "Your files are as they were."));
  }
  if (opened.in_the_way)
    return askAbout(opened.in_the_way, (how) => openPack(club, { upload: asked.upload, ...how }));
  await club.look();
  const { body } = openDialog(`Opened the pack ${opened.name}`);
  body.className = "club-form";
  render(
    body,
    opened.files.length
      ? names("Now among your files", opened.files)
      : h("p", null, "It has nothing new for you."),
    opened.same.length > 0 && names("You had these already", opened.same),
    omissions(opened),
  );
}

/**
 * @param {Record<string, string>} versions The club's files that have the names of the pack's.
 * @param {(how: object) => unknown} again
 */
function askAbout(versions, again) {
  const { body, dialog } = openDialog("Some names are taken", "Cancel");
  body.className = "club-form";
  render(
    body,
    names("The pack has other files with the names of yours", Object.keys(versions)),
    h("p", null, "Nothing has been written. If you keep both, the pack's get a number."),
    h(
      "div",
      { class: "choices" },
      dialogChoice(dialog, "Keep both", () => again({ keep_both: true }), { class: "primary" }),
      dialogChoice(dialog, "Replace mine", () => again({ over: versions })),
    ),
  );
}

/**
 * @param {string} heading
 * @param {string[]} files
 */
const names = (heading, files) =>
  h(
    "details",
    { open: files.length <= MOST_NAMES_UNFOLDED },
    h("summary", null, heading, " ", h("small", null, counted(files.length, "file"))),
    h("p", { class: "faded" }, files.join(", ")),
  );

/** @param {Contents} contents */
function omissions({ left_out, notes }) {
  const reasons = [...new Set(left_out.map(({ why }) => why))];
  const leftOutFor = (/** @type {string} */ reason) =>
    left_out.filter(({ why }) => why === reason).map(({ file }) => file);
  return [
    notes.map((note) => h("p", { class: "club-note" }, sentence(note))),
    reasons.length > 0 && h("h3", null, "Left out"),
    reasons.map((reason) => names(sentence(reason), leftOutFor(reason))),
  ];
}
